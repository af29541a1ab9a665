"""How far each person at this machine has seen into each deal.

A code, the daily deal, Play on from here and a copy of a file all give a second game with the same shuffle. Whoever has
seen more of a deal than a game of it has shown knows what is coming, so that game counts as assisted.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile

from relictable.core.chance import derive_seed
from relictable.core.data import decode, encode
from relictable.core.errors import UserError
from relictable.core.moves import Move
from relictable.play.files import Unreadable, read_kept, write_safely
from relictable.play.history import Entry
from relictable.play.home import deals_file
from relictable.play.locks import turn_at
from relictable.play.match import Match

_MOST_DEALS = 1000
_EVERYTHING = "all"


@dataclass(slots=True)
class _Record:
    format: int = 1
    deals: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _Point:
    """How much a game has shown."""

    moves: tuple[Move, ...]
    seconds: float | None
    """What is left of a timed look that is under way."""

    @staticmethod
    def of(match: Match) -> "_Point":
        limit = prompt.time_limit if (prompt := match.prompt()) else None
        return _Point(tuple(match.history.moves), match.time_left.get(limit.key, limit.seconds) if limit else None)

    @property
    def line(self) -> str:
        line = f"{len(self.moves)} {derive_seed('line', *map(str, self.moves)):016x}"
        return line if self.seconds is None else f"{line} {self.seconds}"

    def includes(self, line: str) -> bool:
        with suppress(ValueError):
            count, digest, *seconds = line.split()
            # A running clock is stored to the second.
            if seconds and int(count) == len(self.moves) and (self.seconds or 0) >= float(seconds[0]) + 1:
                return False
            return f"{count} {digest}" == _Point(self.moves[: int(count)], None).line
        return False


class Sitting:
    """One spell at a game's table. `check` comes before each save, and `note` after it, before anything is shown.

    So no way of ending the program hides what was seen, and a crash never leaves the note ahead of its own game.
    """

    def __init__(self, match: Match) -> None:
        self._match, self._point, self._handovers = match, _Point.of(match), match.handovers
        self._going_on = match.acting_seat() is not None
        self._foreseen = foreseen(match)
        self._chosen = False
        self._line: str | None = None
        """What its people have seen, if that is more than when they sat down."""
        self._noted: str | None = None

    def check(self) -> bool:
        """Marks the game if its people have seen ahead, as they may have in another window. True if that is news."""
        match = self._match
        if self._going_on and not self._foreseen:
            self._foreseen = not all(line == self._noted or self._point.includes(line) for line in _lines_for(match))
        news = self._going_on and self._foreseen and not match.assisted
        match.assisted |= news
        return news

    def note(self) -> None:
        match, before = self._match, self._point
        self._point, self._going_on = _Point.of(match), match.acting_seat() is not None
        self._line = self._seen_since(before) or self._line
        if self._line is not None and self._line != self._noted and _note(match, self._line):
            self._noted = self._line

    def _seen_since(self, before: _Point) -> str | None:
        match, now, prompt = self._match, self._point, self._match.prompt()
        if prompt is None or match.helped:
            return _EVERYTHING
        old = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before.moves, now.moves, strict=False))))
        fresh = list(islice(match.history.backwards(), len(now.moves) - old))
        since = next((back for back, entry in enumerate(fresh) if entry.step.revealed), None)
        # Until a person chooses something, every game of the deal goes the same way.
        self._chosen = self._chosen or match.handovers != self._handovers or self._any_choice(fresh)
        if self._foreseen:
            # What plays by itself would be shown at the next sitting, without a further choice.
            runs_on = prompt.automatic or prompt.seat not in match.people
            return _EVERYTHING if match.tests_memory or (self._chosen and (since is not None or runs_on)) else None
        if now.seconds is not None and prompt.seat in match.people:
            return now.line
        if since is not None and (self._chosen or match.handovers or self._any_choice(match.history.backwards())):
            return _Point(now.moves[: len(now.moves) - since], None).line
        return None

    def _any_choice(self, entries: Iterable[Entry]) -> bool:
        players = self._match.players
        return bool(players) and any(entry.step.seat in players and entry.chosen for entry in entries)


def foreseen(match: Match) -> bool:
    """Whether one of its people has seen something of its deal that it has not shown."""
    return not all(map(_Point.of(match).includes, _lines_for(match)))


def give_away(match: Match) -> None:
    """From now on, its people have foreseen every game of its deal."""
    _note(match, _EVERYTHING)


def _keys_of(match: Match) -> list[str]:
    return [f"{derive_seed(match.game.id, match.setup.seed, match.names[seat]):016x}" for seat in match.players]


def _lines_for(match: Match) -> set[str]:
    with suppress(Unreadable):
        deals = _read().deals
        return {deals[key] for key in _keys_of(match) if key in deals}
    return set()


def _read() -> _Record:
    return read_kept(deals_file(), lambda data: decode(_Record, data, "deals")) or _Record()


def _note(match: Match, line: str) -> bool:
    with suppress(UserError), turn_at(deals_file()):  # At worst, a later game of this deal is not set apart.
        deals, news = _read().deals, dict.fromkeys(_keys_of(match), line)
        if not news.items() <= deals.items():
            latest = dict([*(deals | news).items()][-_MOST_DEALS:])
            write_safely(deals_file(), json.dumps(encode(_Record(deals=latest))), flush=False)
        return True
    return False
