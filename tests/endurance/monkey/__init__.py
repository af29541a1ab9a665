"""A seeded monkey at the real window. To run one part again: python -m tests.endurance.monkey SEED [ACTIONS]"""

from collections import Counter

from relictable.games.registry import all_games
from tests.endurance.monkey.driver import new_monkey
from tests.endurance.trials import slices

ACTIONS = 100_000
PART = 2_500
_MOMENTS = ("an animation", "a drag", "thinking", "a timer")


def parts(share):
    return [[seed, stop - start] for seed, (start, stop) in enumerate(slices(ACTIONS * share, PART))]


def run(part):
    """The seed also says which game it mostly plays."""
    seed, actions = part
    games = all_games()
    with new_monkey(seed) as monkey:
        monkey.favourite = games[seed % len(games)]
        while monkey.counts["actions"] < actions:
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
    yield "Actions during " + ", ".join(f"{moment}: {total[f'during {moment}']:,}" for moment in _MOMENTS) + "."
    yield "Games played to their end: " + ", ".join(f"{name} {count}" for name, count in finished.items()) + "."
    if total["actions"] >= ACTIONS:
        assert all(finished.values()), "Some game was never finished."
        assert all(total[f"during {moment}"] for moment in _MOMENTS), "Some kind of moment never came."
