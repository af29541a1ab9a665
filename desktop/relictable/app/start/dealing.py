"""Starting a game in the window."""

import secrets
from contextlib import suppress
from pathlib import Path

from relictable.app.listings import unfinished
from relictable.app.naming import default_name
from relictable.core.errors import DataError, SetupError
from relictable.core.game import Game
from relictable.core.setup import HUMAN, Pack, Setup
from relictable.games.registry import get_game
from relictable.play import saves
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.packs import dealt
from relictable.play.packs.shelf import packs_in_use
from relictable.play.seen import seen_before
from relictable.play.settings import Settings


def dealt_match(setup: Setup, title: str, name: str) -> Match:
    """A deal that is given, such as the day's. `name` is its person's, or "" for the default."""
    game = get_game(setup.game)
    chairs = [
        Chair((kind == HUMAN and name) or default_name(game, seat, kind), kind) for seat, kind in enumerate(setup.seats)
    ]
    match = Match(game, setup, chairs)
    match.title = title
    return match


def already_begun(match: Match, settings: Settings) -> Path | None:
    """The unfinished game in which the same person is playing this given deal."""
    for listing in unfinished(settings):
        if listing.header and (listing.header.title, listing.header.names) == (match.title, match.names):
            with suppress(saves.SaveError):
                if saves.load(listing.path).match.setup == match.setup:
                    return listing.path
    return None


def new_match(
    game: Game, chairs: tuple[Chair, ...], options: dict[str, str], packs: tuple[Pack, ...] | None = None
) -> Match:
    """A fresh deal, with these packs or else those that are in use. Raises `SetupError`."""
    seats = tuple(chair.kind for chair in chairs)
    setup = Setup(game.id, seats, options, secrets.randbits(32), seen_before(game.id))
    try:
        return Match(game, dealt(setup, packs_in_use(game.id) if packs is None else packs), chairs)
    except DataError as error:
        raise SetupError(f"A pack in use is damaged. Put it away under Packs. {error}") from None


def rematch_of(match: Match) -> Match:
    """A person who conceded left a computer in the chair, and gets it back."""
    chairs = (Chair(each.name, HUMAN) if seat in match.conceded else each for seat, each in enumerate(match.chairs))
    return new_match(match.game, tuple(chairs), dict(match.setup.options), match.setup.packs)
