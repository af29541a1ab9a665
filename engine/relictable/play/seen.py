"""The cards that players at this machine have met, so that a new game can deal the others first."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from relictable.core.data import decode, encode
from relictable.play.files import Unreadable, read_kept, write_safely
from relictable.play.home import seen_file
from relictable.play.locks import turn_at

_MOST_A_GAME = 2000


@dataclass(slots=True)
class _Record:
    format: int = 1
    games: dict[str, tuple[str, ...]] = field(default_factory=dict)


def _read() -> _Record:
    """A missing or damaged record costs only a few repeated cards, so it counts as empty."""
    return read_kept(seen_file(), lambda data: decode(_Record, data, "seen")) or _Record()


def seen_before(game_id: str) -> tuple[str, ...]:
    """For `Setup.seen`."""
    with suppress(Unreadable):
        return _read().games.get(game_id, ())
    return ()


def note_seen(game_id: str, met: Sequence[str]) -> None:
    """Makes these the most recently seen. Raises `SaveError`."""
    with turn_at(seen_file()):
        record = _read()
        latest = dict.fromkeys(met)
        earlier = (each for each in record.games.get(game_id, ()) if each not in latest)
        record.games[game_id] = (*earlier, *latest)[-_MOST_A_GAME:]
        write_safely(seen_file(), json.dumps(encode(record)) + "\n")
