"""The public Python API, documented in docs/command.md. Every other module is internal and may change."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from relictable.bots.bot import Bot
from relictable.core.chance import Rng
from relictable.core.errors import IllegalMove, UserError
from relictable.core.game import State
from relictable.core.moves import Move, parse_move
from relictable.core.setup import Setup
from relictable.games.registry import get_game
from relictable.play import saves
from relictable.play.match import Match
from relictable.play.packs import with_pack_file
from relictable.play.thinking import think

__all__ = [
    "Bot",
    "IllegalMove",
    "Move",
    "Rng",
    "State",
    "UserError",
    "computer_move",
    "new_game",
    "open_game",
    "parse_move",
    "save_game",
]


def new_game(game: str, seats: Sequence[str], options: Mapping[str, str] | None = None, seed: int = 0) -> Match:
    return Match(get_game(game), with_pack_file(Setup(game, tuple(seats), options or {}, seed)))


def open_game(path: str | PathLike[str]) -> Match:
    return saves.load(Path(path)).match


def save_game(match: Match, path: str | PathLike[str]) -> None:
    saves.save(match, Path(path))


def computer_move(match: Match) -> Move:
    """The move that the acting seat's computer level chooses; for a person's seat, Normal's."""
    return think(match.bot_task())
