"""Records, summed up for the Records page and written out as CSV."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from relictable.core.errors import SetupError
from relictable.core.game import Game
from relictable.core.setup import HUMAN
from relictable.games.registry import get_game
from relictable.play.csv_text import BYTE_ORDER_MARK, csv_text
from relictable.play.records import Record


@dataclass(frozen=True, slots=True)
class Tally:
    heading: str
    games: int
    wins: int
    best: int | None
    """None if every one of the games was conceded."""


def tally(heading: str, records: Sequence[Record]) -> Tally:
    best = max((each.score for each in records if not each.conceded), default=None)
    return Tally(heading, len(records), sum(each.won for each in records), best)


def tallies(records: Iterable[Record], heading_of: Callable[[Record], str | None]) -> list[Tally]:
    """One for each heading, the most played first. A record with no heading is left out."""
    groups: dict[str, list[Record]] = {}
    for record in records:
        if heading := heading_of(record):
            groups.setdefault(heading, []).append(record)
    return sorted((tally(*group) for group in groups.items()), key=lambda each: (-each.games, each.heading))


def game_words(record: Record) -> str:
    with suppress(SetupError):
        return get_game(record.game).name
    return record.game


def opponent_words(record: Record) -> str:
    with suppress(SetupError):
        return _rung_words(get_game(record.game), record.opponent, record.opponent_level)
    return record.opponent


def _rung_words(game: Game, opponent: str, level: str) -> str:
    if opponent == game.opponent:
        return f"{game.opponent_name} {level}".strip()
    return "People" if opponent == HUMAN else f"{opponent.capitalize()} computer"


def ladder(game: Game, records: Iterable[Record]) -> list[tuple[str, bool]]:
    """Each opponent, the printed one's levels first, and whether one of the records beats it."""
    levels = next((option.values for option in game.options if option.key == game.opponent_level), ("",))
    rungs = [(game.opponent, level) for level in levels if game.opponent] + [(each, "") for each in game.levels[1:]]
    beaten = {(each.opponent, each.opponent_level) for each in records if each.won and each.game == game.id}
    return [(_rung_words(game, *rung).removesuffix(" computer"), rung in beaten) for rung in rungs]


def as_csv(records: Sequence[Record]) -> str:
    particulars = sorted({heading for record in records for heading in record.particulars})
    headings = ("Date", "Player", "Game", "Opponent", "Seats", "Score", "Place", "Won", "Conceded", "Assisted")
    packs = ["Pack"] * any(record.pack for record in records)

    def row_of(each: Record) -> list[str | int]:
        return [
            f"{datetime.fromtimestamp(each.ended_at):%Y-%m-%d %H:%M}",
            *(each.name, game_words(each), opponent_words(each)),
            *(each.seats, each.score, each.place),
            *("yes" if flag else "no" for flag in (each.won, each.conceded, each.assisted)),
            *(each.pack for _ in packs),
            *(each.particulars.get(heading, "") for heading in particulars),
        ]

    return BYTE_ORDER_MARK + csv_text([[*headings, *packs, *particulars], *map(row_of, records)])
