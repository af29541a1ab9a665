"""What the window calls a game and those who sit at it, and the faces that it gives them."""

from relictable.core.game import Game
from relictable.core.setup import HUMAN
from relictable.tables.registry import get_entry
from relictable.tabletop import art


def short_name(game: Game) -> str:
    return get_entry(game.id).short_name or game.name.rpartition(" ")[2]


def default_name(game: Game, seat: int, kind: str) -> str:
    if kind == game.opponent:
        return game.opponent_name
    names = get_entry(game.id).computer_names
    return f"Player {seat + 1}" if kind == HUMAN else names[seat % len(names)]


def kind_words(game: Game, kind: str) -> str:
    if kind == game.opponent:
        return "Solo opponent"
    return "Person" if kind == HUMAN else f"{kind.capitalize()} computer"


def player_kinds(game: Game) -> dict[str, str]:
    """What any chair can be given to, in words. Random play is only a yardstick, so it is not offered."""
    return {kind: kind_words(game, kind) for kind in (HUMAN, *game.levels) if kind != "random"}


def likeness(game: Game, kind: str, seat: int) -> str | art.Bust | None:
    """The printed opponent has a face of its own; anyone else has the seat's."""
    entry = get_entry(game.id)
    if kind == game.opponent:
        return entry.opponent_icon or entry.icon
    return entry.faces[seat] if entry.faces else None
