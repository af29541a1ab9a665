"""Walks a window through every screen that is not a table, giving each one's name while it is shown."""

from relictable.games.registry import all_games


def app_sights(player):
    window = player.window
    for game in all_games():
        window.show_start()
        window.start_screen.pick(game.id)
        yield f"start-{game.id}"
