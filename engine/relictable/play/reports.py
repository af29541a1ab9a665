"""Reports of the program's own faults, in the format of docs/file-formats.md. Each holds what reproduces one."""

import json
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from relictable.core.data import decode, encode, require
from relictable.core.errors import DataError, IllegalMove
from relictable.core.moves import parse_move
from relictable.play.files import SaveError, read_json, write_safely
from relictable.play.home import logs_folder

FORMAT = 1
SUFFIX = ".relic-report"
MAX_INPUTS = 1000
MAX_WAIT_MS = 1000
REPORTS_KEPT = 10

_LONGEST_TEXT = 16_000
_MOST_PIXELS = 16_384


def shortened(text: str) -> str:
    """Without its middle, if it is very long, and with only such characters as can be written."""
    if len(text) > _LONGEST_TEXT:
        text = f"{text[: _LONGEST_TEXT // 2]}\n[…]\n{text[-_LONGEST_TEXT // 2 :]}"
    return text.encode(errors="replace").decode()


@dataclass(frozen=True, slots=True)
class Fault:
    """Two are the same if the same kind of error arose in the same function."""

    error: str
    place: str
    """As in `relictable.games.arnak.state:apply`."""
    details: str = field(default="", compare=False)

    @staticmethod
    def of(error: BaseException) -> "Fault":
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        places = [f"{frame.f_globals.get('__name__')}:{frame.f_code.co_name}" for frame in frames]
        ours = [place for place in places if place.startswith("relictable.")] or places or [""]
        details = "".join(traceback.format_exception(error))
        with suppress(RuntimeError):  # The home folder would give away the player's name.
            details = details.replace(str(Path.home() / "_")[:-1], str(Path("~", "_"))[:-1])
        return Fault(type(error).__name__, ours[-1], shortened(details))


@dataclass(frozen=True, slots=True)
class Input:
    kind: Literal["press", "double", "release", "move", "wheel", "key", "key-up", "resize", "command", "pick"]
    wait: int = 0
    """Milliseconds since the input before."""
    x: int = 0
    y: int = 0
    code: int = 0
    """Qt's number for the button or key, how far the wheel turned, or which entry of a list was picked."""
    modifiers: int = 0
    text: str = ""

    def __post_init__(self) -> None:
        require(0 <= self.wait <= MAX_WAIT_MS, "An input’s wait is impossible.")
        require(max(abs(self.x), abs(self.y)) <= _MOST_PIXELS, "An input is far outside the window.")
        require(abs(self.code) < 2**31 and 0 <= self.modifiers < 2**31, "An input’s key or button is impossible.")


@dataclass(frozen=True, slots=True)
class Scene:
    """How the window stood before the inputs, beyond what the game says."""

    width: int
    height: int
    settings: dict[str, Any] = field(default_factory=dict)
    lesson: str = ""
    """The game's id and the chapter's name, as in `valhalla/Looking ahead`."""
    lesson_step: int = 0
    uncovered: bool = False
    log: bool = False
    sheet: str | None = None
    focused: str | None = None
    hand: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(all(0 < side <= _MOST_PIXELS for side in (self.width, self.height)), "The window’s size is impossible.")


@dataclass(frozen=True, slots=True)
class Report:
    format: int
    system: dict[str, str]
    fault: Fault
    scene: Scene
    game: dict[str, Any] | None = None
    """A saved game, from just before `moves`."""
    moves: tuple[str, ...] = ()
    """The last to be played, or in a lesson all, and any that met the fault."""
    inputs: tuple[Input, ...] = ()

    def __post_init__(self) -> None:
        require(max(len(self.inputs), len(self.moves)) <= MAX_INPUTS, f"It has over {MAX_INPUTS} inputs or moves.")


def write_report(report: Report, path: Path) -> None:
    """Raises `SaveError`."""
    lines = (f'"{key}": {json.dumps(value)}' for key, value in encode(report).items())
    write_safely(path, "{" + ",\n".join(lines) + "}\n")


def read_report(path: Path) -> Report:
    """Its game is checked only when it is opened. Raises `SaveError`."""
    try:
        data = read_json(path)
        version = data.get("format") if isinstance(data, dict) and "fault" in data else None
        require(type(version) is int and version >= 1, "It is not a Relic Table report.")
        require(data["format"] <= FORMAT, f"It is from a newer release of Relic Table (format {version}).")
        report = decode(Report, data, "report")
        for move in report.moves:
            parse_move(move)
    except (DataError, IllegalMove) as error:
        raise SaveError(f"Cannot open {path}. {error}") from None
    return report


def keep_report(report: Report) -> Path:
    """Beside the log, where only the latest stay. Raises `SaveError`."""
    folder = logs_folder()
    path = folder / f"fault-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{time.time_ns() % 10**9:09}{SUFFIX}"
    write_report(report, path)
    for old in sorted(set(folder.glob(f"fault-*{SUFFIX}")) - {path}, reverse=True)[REPORTS_KEPT - 1 :]:
        with suppress(OSError):
            old.unlink()
    return path
