"""Artifact's laps and computer seats: python -m tests.benchmarks.artifact [--games N] [--only PART] [--lap N ...]

Exits 1 if a target is missed. With --lap, it tries those laps in place of the real ones, for tuning.
"""

import argparse
import statistics
import sys

from relictable.bots.registry import get_bot
from relictable.core.chance import Rng
from relictable.core.setup import Setup
from relictable.games.artifact.options import RECALL
from relictable.games.registry import get_game
from relictable.play.arena import MOVE_LIMIT
from tests.benchmarks.targets import check_targets
from tests.harness import mixed_setup

RANDOM_GAMES = 2000


def play(game_id, seats, options, seed, lap=None, events=None):
    """The bots read nothing hidden, which the harness checks, so resampling for each move is left out for speed."""
    state, rng = get_game(game_id).start(Setup(game_id, seats, options, seed)), Rng(seed)
    if lap:
        state.lap = lap
    while (seat := state.acting_seat()) is not None:
        state.apply(get_bot(game_id, seats[seat]).decide(state, seat, rng), events)
    return state


def laps(settings):
    met = {}
    print("Seats  Artifacts  Length  Lap  Median turns (10th to 90th)  Returns  No lap")
    for seats, artifacts in ((2, "12"), (2, "24"), (3, "12"), (3, "24"), (4, "24"), (5, "24"), (6, "24")):
        if settings.seats not in (None, seats):
            continue
        for length, lap in [("full", each) for each in settings.lap] or [("full", None), ("short", None)]:
            options, events = {"artifacts": artifacts, "length": length}, []
            games = [play("artifact", ("normal",) * seats, options, seed, lap, events) for seed in settings.seeds]
            turns = [game.turns + 1 for game in games]
            median, tenths = statistics.median(turns), statistics.quantiles(turns, n=10)
            returns = sum(getattr(event, "what", "") == "return" for event in events) / len(games)
            stalled = sum(game.winner() is None for game in games) / len(games)
            spread = f"{median:g} ({tenths[0]:.0f} to {tenths[-1]:.0f})"
            print(
                f"{seats:5}  {artifacts:>9}  {length:6}  {games[0].lap:3}  {spread:27}  {returns:7.1f}  {stalled:6.1%}"
            )
            name, (fewest, most) = f"{seats} seats, {artifacts}, {length}", (50, 70) if length == "full" else (22, 38)
            met[f"{name}: a median of {fewest} to {most} turns"] = fewest <= median <= most
            met[f"{name}: under 2% without a lap"] = stalled < 0.02
    return met


def recall(settings):
    met = {}
    for level, wanted in RECALL.items():
        events = []
        for seed in settings.seeds[:100]:
            play("artifact", (level,) * 3, {"answering": "typed,table,choice"}, seed, events=events)
        marks = [event.about for event in events if getattr(event, "what", "") == "marks"]
        right, asked = (sum(int(each[place]) for each in marks) for place in (0, 1))
        print(f"{level} recalls {right / asked:.1%} of {asked} answers")
        met[f"{level} recalls about {wanted}%"] = abs(100 * right / asked - wanted) < 3
    return met


def random_games(settings):
    """Every mode of both games, one in four being the memory game. tests.harness checks each step too, but slowly."""
    longest = 0
    for seed in range(RANDOM_GAMES):
        game = get_game("artifact" if seed % 4 else "artifact-memory")
        state, rng, moves = game.start(mixed_setup(game, seed)), Rng(seed), 0
        while (legal := state.legal_moves()) and moves < MOVE_LIMIT:
            state.apply(rng.choice(legal))
            moves += 1
        state.check()
        if state.result() is None:
            return {f"the random game with seed {seed} finishes": False}
        longest = max(longest, moves)
    print(f"{RANDOM_GAMES} random games finished, the longest in {longest} moves")
    return {}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", type=int, default=100_000, help="the laps were tuned on seeds from 0")
    parser.add_argument("--only", choices=("laps", "recall", "random_games"))
    parser.add_argument("--seats", type=int, help="only the laps for this many seats")
    parser.add_argument("--lap", type=int, nargs="+", default=[])
    settings = parser.parse_args()
    settings.seeds = range(settings.seed, settings.seed + settings.games)
    return check_targets((laps, recall, random_games), settings.only, settings)


if __name__ == "__main__":
    sys.exit(main())
