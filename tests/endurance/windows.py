"""What the trials that open a window share."""

import logging
import os
from contextlib import contextmanager

from relictable.app.launch import application
from relictable.app.self_test.hands import Hands, wait_until
from relictable.core.setup import Setup
from relictable.games.registry import get_game
from relictable.play.match import Match
from relictable.play.thinking import choose
from tests.app.shell import Player
from tests.seating import seated


def start_qt():
    os.environ["QT_QPA_PLATFORM"] = os.environ.get("RELICTABLE_TEST_PLATFORM", "offscreen")
    return application()


@contextmanager
def new_player():
    start_qt()
    player = Player()
    player.window.settings.muted = True
    try:
        yield player
    finally:
        player.quit()


def sit_down(player, match):
    player.window.open_match(match)
    wait_until(lambda: player.window.table.playing and player.window.table.stage.drawn, "the table")
    return Hands(player.window.table)


def game_at_a_choice(game_id, seed, seat):
    """A person (seat 0) and an Easy computer, some way into a game, where that seat has a free choice."""
    options = {"earning": "die"} if game_id == "artifact" else {}
    game = get_game(game_id)
    for deal in range(100 * seed, 100 * seed + 100):
        match = Match(game, Setup(game_id, seated(game, "human", "easy"), options, deal))
        while prompt := match.prompt():
            free = len(match.legal_moves()) > 1 and not (prompt.automatic or prompt.shared or prompt.time_limit)
            if match.move_count > 2 + seed % 5 and prompt.seat == seat and free and match.history.state.settled:
                return match
            match.play(choose(match.setup, match.history.state, "random", match.move_count))
    raise AssertionError(f"Seat {seat} never has a choice in {game_id}.")


class _Lines(logging.Handler):
    def __init__(self):
        super().__init__()
        self.lines = []

    def emit(self, record):
        self.lines.append(record.getMessage())


@contextmanager
def logged():
    handler = _Lines()
    logging.getLogger("relictable").addHandler(handler)
    try:
        yield handler.lines
    finally:
        logging.getLogger("relictable").removeHandler(handler)
