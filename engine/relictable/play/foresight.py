"""How far each person at this machine has seen into each deal.

A code, the daily deal, Play on from here and a copy of a file all give a second game with the same shuffle. Whoever has
seen more of a deal than a game of it has shown knows what is coming, so that game counts as assisted.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile

from relictable.core.chance import derive_seed
from relictable.core.data import decode, encode
from relictable.core.errors import UserError
from relictable.core.moves import Move
from relictable.play.files import Unreadable, read_kept, write_safely
from relictable.play.home import deals_file
from relictable.play.locks import turn_at
from relictable.play.match import Match

_MOST_DEALS = 1000
_EVERYTHING = "all"


@dataclass(slots=True)
class _Record:
    format: int = 1
    deals: dict[str, str] = field(default_factory=dict)


class Sitting:
    """One spell at a game's table."""

    def __init__(self, match: Match) -> None:
        self._match, self._moves = match, tuple(match.history.moves)

    def end(self) -> None:
        match, moves = self._match, self._match.history.moves
        if match.acting_seat() is None or match.helped:
            give_away(match)
            return
        old = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(self._moves, moves, strict=False))))
        fresh = list(islice(match.history.backwards(), len(moves) - old))
        # Until a person chooses something, every game of the deal goes the same way.
        if any(entry.chosen and entry.step.seat in match.people for entry in fresh):
            since = next((back for back, entry in enumerate(fresh) if entry.step.revealed), None)
            if since is not None:
                _note(match, _EVERYTHING if foreseen(match) else _line_of(moves[: len(moves) - since]))


def foreseen(match: Match) -> bool:
    """Whether one of its people has seen something of its deal that it has not shown."""
    with suppress(Unreadable):
        deals, moves = _read().deals, match.history.moves
        return not all(_leads_to(deals[key], moves) for key in _keys_of(match) if key in deals)
    return False


def give_away(match: Match) -> None:
    """From now on, its people have foreseen every game of its deal."""
    _note(match, _EVERYTHING)


def _keys_of(match: Match) -> list[str]:
    names = (match.names[seat] for seat in (*match.people, *match.conceded))
    return [f"{derive_seed(match.game.id, match.setup.seed, name):016x}" for name in names]


def _line_of(moves: Sequence[Move]) -> str:
    return f"{len(moves)} {derive_seed('line', *map(str, moves)):016x}"


def _leads_to(line: str, moves: Sequence[Move]) -> bool:
    with suppress(ValueError):
        return line == _line_of(moves[: int(line.partition(" ")[0])])
    return False


def _read() -> _Record:
    return read_kept(deals_file(), lambda data: decode(_Record, data, "deals")) or _Record()


def _note(match: Match, line: str) -> None:
    with suppress(UserError), turn_at(deals_file()):  # At worst, a later game of this deal is not set apart.
        deals, news = _read().deals, dict.fromkeys(_keys_of(match), line)
        if not news.items() <= deals.items():
            latest = dict([*(deals | news).items()][-_MOST_DEALS:])
            write_safely(deals_file(), json.dumps(encode(_Record(deals=latest))))
