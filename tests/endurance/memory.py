"""Fifty games are played to their end in one window. Memory is read from /proc, so this needs Linux."""

import os
from functools import partial
from pathlib import Path

from relictable.core.setup import HUMAN
from relictable.games.registry import all_games
from tests.endurance.monkey import about_window, at_table
from tests.endurance.monkey.driver import new_monkey

GAMES = 50
FIRST = 5
GROWTH = 0.2


def parts(share):
    return [[0, max(2 * FIRST, round(GAMES * share))]]


def run(part):
    """Gives the megabytes in use after each game, back on the start screen."""
    seed, count = part
    games, sizes = all_games(), []
    with new_monkey(seed) as monkey:
        monkey.seat_kinds = (HUMAN, "easy"), (1, 5)
        monkey.window.resize(1366, 768)
        monkey.window.menus["speed:fast"].trigger()
        for number in range(count):
            play_through(monkey, games[number % len(games)])
            monkey.press("Ctrl+N")
            monkey.wait(3)  # For the sweep, and for the fresh process that follows it.
            assert monkey.window.table_screen is None
            sizes.append(megabytes(os.getpid()) + megabytes(monkey.window.bots.pid))
    return sizes


def report(results):
    (sizes,) = results
    early, late = sizes[FIRST - 1], sizes[-1]
    line = f"{early:.0f} MB after {FIRST} games and {late:.0f} MB after {len(sizes)}: {late / early - 1:+.0%}."
    assert abs(late - early) <= GROWTH * early, line
    yield f"{line} That is the window and the computer seats’ process together."


def megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) if pid else 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def play_through(monkey, game):
    """With animations begun and pieces looked at, but no pauses."""
    monkey.do(partial(about_window.new_game, game=game))
    screen = monkey.window.table
    while screen.match.acting_seat() is not None:
        if screen.director.waiting and not screen.director.curtain.lingering:
            screen.director.skip()
            at_table.await_the_computer(monkey)
        else:
            monkey.do(at_table.play_with_care if monkey.rng.random() < 0.8 else at_table.hover)
    monkey.press("Ctrl+L")
    monkey.wait(1)
