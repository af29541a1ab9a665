"""Saved games, in the format of docs/file-formats.md."""

import json
import os
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from relictable.core.data import decode, encode, require
from relictable.core.errors import DataError, IllegalMove, UserError
from relictable.core.game import State
from relictable.core.moves import parse_move
from relictable.core.setup import Setup
from relictable.play.chairs import Chair
from relictable.play.files import (
    MAX_BYTES,
    SaveError,
    backup_of,
    damaged,
    is_moment,
    read_bytes,
    read_json,
    too_large,
    write_safely,
)
from relictable.play.history import History
from relictable.play.locks import turn_at
from relictable.play.match import Match
from relictable.play.packs import game_for

__all__ = ["FORMAT", "SUFFIX", "Header", "Opened", "SaveError", "load", "read_header", "rename", "save", "verify"]

FORMAT = 1
SUFFIX = ".relic"
MAX_MOVES = 50_000
MAX_TITLE_LENGTH = 80

_MAX_HEADER_BYTES = 8192
_A_DAY = 86_400
_TOO_LONG = f"It has more than {MAX_MOVES:,} moves."


@dataclass(frozen=True, slots=True)
class Header:
    """What a list of games shows. It is stored on the first line, so that listing need not read whole files."""

    game: str
    game_name: str
    summary: str
    names: tuple[str, ...]
    turn: str | None
    """The name of the seat that is to move; None once the game is over."""
    finished: bool
    assisted: bool
    saved_at: float
    """Unix time."""
    title: str = ""

    def __post_init__(self) -> None:
        require(is_moment(self.saved_at), "The time of saving is impossible.")


@dataclass(frozen=True, slots=True)
class Opened:
    match: Match
    notice: str | None = None
    """Says so if the last steps of an effect no longer play, and the game resumed just before them."""


@dataclass(frozen=True, slots=True)
class _Stored:
    format: int
    header: Header
    setup: Setup
    chairs: tuple[Chair, ...]
    assisted: bool
    conceded: tuple[int, ...]
    ended_early: bool
    moves: list[str]
    snapshot: Any
    moves_after: list[str]
    time_left: dict[str, float] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)
    handovers: tuple[tuple[int, int], ...] = ()


class _Newer(DataError):
    pass


_recently_written: deque[bytes] = deque(maxlen=1)


def save(match: Match, path: Path, *, keep_previous: bool = True) -> str:
    """Gives what it wrote. Raises `SaveError`, leaving the file as it was."""
    if match.move_count > MAX_MOVES:
        raise SaveError(f"Cannot write {path}. {_TOO_LONG}")
    count, settled = match.history.last_settled() or (0, None)
    moves = [str(move) for move in match.history.moves]
    stored = _Stored(
        format=FORMAT,
        header=_header_of(match),
        setup=match.setup,
        chairs=match.chairs,
        assisted=match.assisted,
        conceded=match.conceded,
        ended_early=match.ended_early,
        moves=moves[:count],
        snapshot=None,
        moves_after=moves[count:],
        time_left=match.time_left,
        typed=match.typed,
        handovers=match.handovers,
    )
    # The snapshot is plain data already, and large, so it is spared a second encoding.
    fields = encode(stored) | {"snapshot": None if settled is None else settled.to_data()}
    return _write(path, fields, keep_previous)


def rename(path: Path, title: str) -> None:
    """Changes nothing else, not even the time of saving. Raises `SaveError`."""
    with turn_at(path):
        load(path)
        data = read_json(path)
        header = data["header"] | {"title": title[:MAX_TITLE_LENGTH]}
        _write(path, {"format": data["format"], "header": header} | data | {"header": header}, keep_previous=True)


def _write(path: Path, fields: dict[str, Any], keep_previous: bool) -> str:
    version, *lines = (f'"{key}": {json.dumps(value)}' for key, value in fields.items())
    text = f"{{{version}, " + ",\n".join(lines) + "}\n"
    if len(text) > MAX_BYTES:  # It could never be opened.
        raise SaveError(f"Cannot write {path}. {too_large(MAX_BYTES)}")
    write_safely(path, text, _check_old if keep_previous else None)
    _recently_written.append(text.encode())
    return text


def _header_of(match: Match) -> Header:
    seat = match.acting_seat()
    turn = None if seat is None else match.names[seat]
    game = match.game
    return Header(
        game.id, game.name, match.summary(), match.names, turn, seat is None, match.assisted, time.time(), match.title
    )


def load(path: Path) -> Opened:
    """Never changes the file. Raises `SaveError`, which offers the previous copy if that one is good."""
    try:
        return _open(path)
    except DataError as error:
        offered = not isinstance(error, _Newer) and path.name and _is_good(backup_of(path))
        raise SaveError(f"Cannot open {path}. {error}", backup_of(path) if offered else None) from None


def verify(path: Path) -> str | None:
    """Why the game's moves do not lead to its stored position, or None if they do. Raises `SaveError`."""
    opened = load(path)
    return opened.match.history_fault() or opened.notice


def read_header(path: Path) -> Header:
    """Raises `DataError`."""
    data = _first_line_of(path)
    if not data or "header" not in data:  # Damaged, or merely laid out afresh by an editor.
        data = read_json(path)
    _check_format(data)
    try:
        return decode(Header, data.get("header"), "header")
    except DataError as error:
        raise damaged(error) from None


def _first_line_of(path: Path) -> Any:
    """None unless the file also ends as a whole one does."""
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file():
            with path.open("rb") as file:
                line = file.readline(_MAX_HEADER_BYTES)
                if file.seek(-2, os.SEEK_END) < MAX_BYTES and file.read() == b"}\n":
                    return json.loads(line.rstrip().removesuffix(b",") + b"}")
    return None


def _check_old(path: Path) -> None:
    """Opening a game costs more than the rest of a move, so a file that is still just as we wrote it is trusted."""
    if read_bytes(path) not in _recently_written:
        _open(path)


def _is_good(path: Path) -> bool:
    try:
        _open(path)
    except DataError:
        return False
    return True


def _check_format(data: Any) -> None:
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise DataError("It is not a Relic Table saved game, or is damaged: it has no format version.")
    if version > FORMAT:
        raise _Newer(f"It is from a newer release of Relic Table (format {version}; this one reads up to {FORMAT}).")


def _open(path: Path) -> Opened:
    data = read_json(path)
    _check_format(data)
    try:
        return _resume(decode(_Stored, data, "save"))
    except UserError as error:
        raise damaged(error) from None
    except Exception as error:  # A forged position may get past a game's own checks and then break its rules.
        raise damaged(f"Its position is impossible ({type(error).__name__}: {error}).") from None


def _resume(stored: _Stored) -> Opened:
    game = game_for(stored.setup)
    setup = game.checked(stored.setup)
    require(len(stored.moves) + len(stored.moves_after) <= MAX_MOVES, _TOO_LONG)
    require(stored.snapshot is not None or not stored.moves, "It has moves but no snapshot.")
    conceded = set(stored.conceded)
    require(len(conceded) == len(stored.conceded), "A seat conceded twice.")
    require(conceded < set(range(len(setup.seats))), "The seats that conceded are impossible.")
    require(conceded or not stored.ended_early, "It ended early although nobody conceded.")

    state = game.start(setup) if stored.snapshot is None else game.load(setup, stored.snapshot)
    history = History(game, setup, state, [parse_move(text) for text in stored.moves])
    notice = None
    for move in [parse_move(text) for text in stored.moves_after]:
        try:
            history.play(move)
        except IllegalMove as error:
            notice = f"Move {len(history.moves) + 1} ({move}) no longer plays, so the game resumes before it. {error}"
            break
    check_playable(history.state, len(setup.seats))

    match = Match(game, setup, stored.chairs, history)
    match.assisted, match.conceded, match.ended_early = stored.assisted, stored.conceded, stored.ended_early
    require(all(0 <= seconds <= _A_DAY for seconds in stored.time_left.values()), "A timer is impossible.")
    require(all(0 <= seat < len(setup.seats) for seat, _ in stored.handovers), "A change of chairs is impossible.")
    match.time_left, match.typed, match.handovers = stored.time_left, stored.typed, stored.handovers
    match.title = stored.header.title[:MAX_TITLE_LENGTH]
    return Opened(match, notice)


def check_playable(state: State, seats: int) -> None:
    """Asks now all that a table will ask, so that a bad position is refused instead of breaking the window."""
    state.check()
    prompt = state.prompt()
    require(prompt is None or (0 <= prompt.seat < seats and state.legal_moves()), "Nobody can move in its position.")
    scores = state.standings().scores
    require(len(scores) == seats, "Its position is for another number of seats.")
    require(max(map(abs, scores)) < 10**6, "A score is impossible.")
    state.summary()
    for seat in range(seats):
        state.view(seat)
