"""Takes the pictures in docs/pictures from the real window. It needs a display of 1920×1200 or more:

python -m tests.pictures [GAME…]
"""

import os
import sys
import tempfile
from pathlib import Path

from relictable.app.launch import application
from relictable.app.self_test.hands import settle, wait_until
from relictable.app.window import MainWindow
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.thinking import think
from tests.seating import seated

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = 1600, 925
SEED = 3


def half_played(game):
    """The first seat's turn, about half-way through a game that Normal has played for it."""
    seats = (HUMAN, game.opponent) if game.opponent else seated(game, HUMAN, "easy", "normal", "normal")
    setup = Setup(game.id, seats, seed=SEED)
    whole, turns, last_seat = Match(game, setup), [], None
    while (prompt := whole.prompt()) is not None:
        if prompt.seat == 0 != last_seat and not prompt.automatic and not prompt.aside:
            turns.append(whole.move_count)
        last_seat = last_seat if prompt.automatic and prompt.seat == 0 else prompt.seat
        whole.play(think(whole.bot_task("normal")))
    match = Match(game, setup)
    match.set_chair(0, Chair("You", HUMAN))
    for move in whole.history.moves[: turns[len(turns) // 2]]:
        match.play(move)
    return match


def save(window, name):
    FOLDER.mkdir(exist_ok=True)
    window.grab().save(str(FOLDER / f"{name}.jpg"), quality=88)


def main(wanted):
    application()
    window = MainWindow()
    window.resize(*SIZE)
    window.show()
    wait_until(window.windowHandle().isExposed, "the window")
    for game in all_games():
        if game.id in wanted or not wanted:
            window.open_match(half_played(game))
            screen = window.table_screen
            wait_until(lambda screen=screen: screen.playing, "the table")
            screen.presenter.dismiss_notes()
            screen.presenter.refresh()
            wait_until(lambda screen=screen: screen.stage.at_rest, "the pieces to settle")
            save(window, game.id)
    window.show_start()
    wait_until(lambda: "thumbnail" in window.start_screen.controls(), "the thumbnail")
    settle()
    save(window, "library")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELICTABLE_HOME"] = home
        main(sys.argv[1:])
