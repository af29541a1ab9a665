"""A seeded monkey at the real window. To run one part again: python -m tests.endurance.monkey SEED [ACTIONS]"""

from collections import Counter
from functools import partial

from relictable.games.registry import all_games
from tests.endurance.monkey import about_window
from tests.endurance.monkey.driver import MOMENTS, UPSETS, new_monkey
from tests.endurance.trials import slices

ACTIONS = 100_000
PART = 2_500
_AT_TIMERS, _FRESH_TIMER_EVERY = 0.04, 25
"""The last share of a part is spent at timed cards, with a fresh one after so many actions."""


def parts(share):
    return [[seed, stop - start] for seed, (start, stop) in enumerate(slices(ACTIONS * share, PART))]


def run(part):
    """The seed also says which game it mostly plays. As long games seldom end, half the parts begin near an end."""
    seed, actions = part
    games = all_games()
    with new_monkey(seed) as monkey:
        monkey.favourite = games[seed % len(games)]
        if seed // len(games) % 2:
            monkey.do(partial(about_window.new_game, game=monkey.favourite, late=True))
        while (left := actions - monkey.counts["actions"]) > 0:
            if left <= _AT_TIMERS * actions and left % _FRESH_TIMER_EVERY == 0 and not monkey.is_detained():
                monkey.do(about_window.game_at_a_timer)
            else:
                monkey.act()
    return monkey.counts


def report(results):
    total = sum(map(Counter, results), Counter())
    finished = {game.name: total[f"finished {game.id}"] for game in all_games()}
    yield (
        f"{total['actions']:,} actions with no fault, stall or wrong scene: {total['at a table']:,} at a table, "
        f"{total['on a page']:,} on pages and in menus, and {total['reopenings']:,} reopenings. "
        f"{total['moves']:,} moves were played, and the resting scene was compared {total['resting scenes']:,} times."
    )
    yield "Actions during " + ", ".join(f"{moment}: {total[f'during {moment}']:,}" for moment in MOMENTS) + "."
    rarest = min((f"{upset} during {moment}" for upset in UPSETS.values() for moment in MOMENTS), key=total.__getitem__)
    yield f"Of {', '.join(UPSETS.values())} in each of those moments, the rarest was {rarest}: {total[rarest]:,} times."
    yield "Games played to their end: " + ", ".join(f"{name} {count}" for name, count in finished.items()) + "."
    if total["actions"] >= ACTIONS:
        assert all(finished.values()), "Some game was never finished."
        assert total[rarest], f"There was never {rarest}."
