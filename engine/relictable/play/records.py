"""The results of finished games. They are kept apart from the saves, so deleting a game leaves its result."""

import io
import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from relictable.core.chance import derive_seed
from relictable.core.data import decode, encode, require
from relictable.core.errors import DataError
from relictable.core.setup import HUMAN
from relictable.play.files import MEGABYTE, SaveError, is_moment, make_folder, read_bytes, reason_of
from relictable.play.home import records_file
from relictable.play.locks import turn_at
from relictable.play.match import Match

FORMAT = 1
MAX_BYTES = 32 * MEGABYTE
_SHORTEST_LINE, _LONGEST_LINE = 64, 16_384
_LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Record:
    """One person's result in one game."""

    id: str
    """The same whenever this seat's game is recorded, so that it counts once."""
    ended_at: float
    game: str
    name: str
    opponent: str
    """The printed opponent, or else the strongest computer level at the table, or else `human`."""
    opponent_level: str
    seats: int
    score: int
    place: int
    conceded: bool = False
    assisted: bool = False
    particulars: dict[str, str] = field(default_factory=dict)
    """What else records are grouped by, such as the temple, in words."""
    pack: str = ""
    """The names of the packs that the game was played with. Such results are set apart."""

    def __post_init__(self) -> None:
        require(is_moment(self.ended_at) and abs(self.score) < 10**9, "The time or the score is impossible.")

    @property
    def won(self) -> bool:
        return self.place == 1


@dataclass(frozen=True, slots=True)
class Records:
    results: tuple[Record, ...]
    """The earliest first."""
    unread: int
    """How many lines are damaged, or from a newer release. They stay in the file."""


def records_of(match: Match) -> list[Record]:
    """One for each person, once the game is over."""
    result, game, setup = match.result(), match.game, match.setup
    if result is None:
        return []
    kinds = [HUMAN if seat in match.conceded else chair.kind for seat, chair in enumerate(match.chairs)]
    # A computer that plays on for a person is nobody's opponent.
    faced = {HUMAN if first == HUMAN else kind for first, kind in zip(setup.seats, kinds, strict=True)}
    opponent = next(kind for kind in (game.opponent, *reversed(game.levels), HUMAN) if kind in faced)
    assert opponent is not None
    level = setup.options.get(game.opponent_level, "") if opponent == game.opponent else ""
    packs = [pack.name[:_LONGEST_NAME] or "Pack" for pack in setup.packs]
    table = (*match.names, *map("=".join, sorted(setup.options.items())), *packs)
    played = derive_seed(game.id, setup.seed, *table, *match.conceded, *map(str, match.history.moves))
    return [
        Record(
            f"{played:016x}-{seat + 1}",
            round(time.time()),
            game.id,
            match.names[seat],
            opponent,
            level,
            len(kinds),
            result.scores[seat],
            result.places[seat],
            seat in match.conceded,
            match.assisted,
            dict(game.particulars(setup, match.history.state, seat)),
            " + ".join(packs),
        )
        for seat, kind in enumerate(kinds)
        if kind == HUMAN
    ]


def add_records(records: Sequence[Record]) -> None:
    """Adds those that are not there yet. Raises `SaveError`."""
    path = records_file()
    with turn_at(path):
        old = _content()
        # A line that a crash has torn may hold the id, and yet not count.
        named = (line for each in records if (key := each.id.encode()) in old for line in _lines(old) if key in line)
        known = {record.id for record in map(_record_in, named) if record}
        if lines := [json.dumps({"format": FORMAT, **encode(each)}) for each in records if each.id not in known]:
            torn = "\n" if old and not old.endswith(b"\n") else ""
            _append(path, (torn + "".join(f"{line}\n" for line in lines)).encode())


def _append(path: Path, content: bytes) -> None:
    """The file is only ever added to, so no crash can harm an earlier line."""
    make_folder(path.parent)
    size = None
    try:
        with path.open("ab") as file:
            size = file.tell()
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if size is not None:
            with suppress(OSError):  # A full disk takes half a line.
                os.truncate(path, size)
        raise SaveError(f"Cannot write {path}. {reason_of(error)}") from None


def load_records() -> Records:
    """A damaged line costs no other. Raises `SaveError` if the file cannot be read at all."""
    found: dict[str, Record] = {}
    unread = 0
    for record in map(_record_in, _lines(_content())):
        if record is None:
            unread += 1
        else:
            found.setdefault(record.id, record)
    return Records(tuple(sorted(found.values(), key=lambda record: record.ended_at)), unread)


def _record_in(line: bytes) -> Record | None:
    if _SHORTEST_LINE <= len(line) <= _LONGEST_LINE:
        with suppress(DataError, ValueError, RecursionError):
            data = json.loads(line)
            if isinstance(data, dict) and data.pop("format", None) == FORMAT:
                return decode(Record, data, "record")
    return None


def _lines(content: bytes) -> Iterator[bytes]:
    return filter(bytes.strip, io.BytesIO(content))


def _content() -> bytes:
    path = records_file()
    try:
        return read_bytes(path, MAX_BYTES) if os.access(path, os.F_OK) else b""
    except DataError as error:
        raise SaveError(f"Cannot read {path}. {error}") from None
