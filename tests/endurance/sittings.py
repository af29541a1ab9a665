"""What the trials of saving do at a table, and how they read what was stored."""

import json
import logging
import os

from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import saves
from relictable.play.home import settings_file
from relictable.play.match import Match
from relictable.play.records import load_records
from relictable.play.settings import Settings, save_settings
from tests.seating import seated

_DECKS = "trial/decks"


def go_offscreen():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    logging.getLogger("relictable").addHandler(logging.NullHandler())


def settle_in():
    """Settings under which nobody waits for an animation or a curtain."""
    save_settings(Settings("off", open_hands=True, muted=True, lessons_offered=tuple(each.id for each in all_games())))


def new_match(rng, games=None):
    """For two people, some way in."""
    game = rng.choice(games or all_games())
    match = Match(game, Setup(game.id, seated(game, "human", "human"), game.suggestions, rng.below(2**32)))
    for _ in range(rng.below(12)):
        match.play(rng.choice(match.legal_moves()))
        if match.prompt() is None:
            return new_match(rng, games)
    return match


def make_a_move(window, rng):
    director = window.table.director
    if moves := director.match.legal_moves():
        if director.deciding:
            director.play((rng.choice(moves),))
        else:
            director.enact([rng.choice(moves)])


def end_the_game(window):
    if window.table.match.prompt():
        window.table.concede(0)


def add_favourite(window, name):
    window.settings.favourites.setdefault(_DECKS, {})[name] = "a,b"
    window.store_settings()


def line_of(match):
    """All that tells one moment of a game from another, as JSON data."""
    return [match.setup.seed, list(match.conceded), [str(move) for move in match.history.moves]]


def stored_line(path):
    """The file itself must open, and its moves lead to its position. The previous copy does not count."""
    opened = saves.load(path)
    assert (fault := opened.notice or opened.match.history_fault()) is None, fault
    return line_of(opened.match)


def stored_favourites():
    """Read strictly, since the program would pass over damage."""
    return set(json.loads(settings_file().read_bytes())["favourites"].get(_DECKS, ()))


def stored_results():
    records = load_records()
    assert not records.unread, "a line of the records is damaged"
    return {each.id for each in records.results}
