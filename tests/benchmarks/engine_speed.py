"""Compares the engine's speed with catanatron's, in random four-player games.

    pip install -e ".[benchmark]"
    python -m tests.benchmarks.engine_speed [--samples 5] [--seconds 2]

Each sample is a process of its own, and the two engines take turns. Both are timed from set-up to the last move, and
forced moves count for neither. Exits with 1 if Arnak's median is under five times catanatron's.
"""

import argparse
import gc
import json
import statistics
import subprocess
import sys
import time

TARGET = 5
ARNAK_GAMES_A_SECOND, CATAN_GAMES_A_SECOND = 200, 15
"""Roughly. They size the samples."""


def catan_sample(games: int, seed: int) -> dict:
    from catanatron import Color, Game, RandomPlayer

    gc.set_threshold(20_000)  # As our command does.
    decisions = 0

    def decide(player, game, actions):
        nonlocal decisions
        decisions += len(actions) > 1
        return player.decide(game, actions)

    started = time.process_time()
    for number in range(games):
        Game([RandomPlayer(colour) for colour in Color], seed=seed + number + 1).play(decide_fn=decide)
    return {"games": games, "decisions": decisions, "cpu_seconds": time.process_time() - started}


def report_of(*command: object) -> dict:
    return json.loads(
        subprocess.run([sys.executable, "-m", *map(str, command)], check=True, capture_output=True).stdout
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=2, help="of each sample, roughly")
    parser.add_argument("--catan", type=int, nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.catan:
        print(json.dumps(catan_sample(*arguments.catan)))
        return 0

    reports = {"arnak": [], "catanatron": []}
    ours, theirs = ARNAK_GAMES_A_SECOND * arguments.seconds, CATAN_GAMES_A_SECOND * arguments.seconds
    sim = ("relictable.cli", "sim", "arnak", "--seats", "random,random,random,random", "--jobs", 1, "--json")
    for sample in range(arguments.samples):
        reports["arnak"].append(report_of(*sim, "--games", ours, "--seed", sample * ours))
        reports["catanatron"].append(report_of(__spec__.name, "--catan", theirs, sample * theirs))
    medians = {}
    for engine, samples in reports.items():
        rates = [each["decisions"] / each["cpu_seconds"] for each in samples]
        games = statistics.median(each["games"] / each["cpu_seconds"] for each in samples)
        medians[engine], spread = statistics.median(rates), f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{engine}: {medians[engine]:,.0f} decisions ({spread}) and {games:.1f} games a CPU second")
    ratio = medians["arnak"] / medians["catanatron"]
    print(f"ratio: {ratio:.2f} (target: {TARGET})")
    return int(ratio < TARGET)


if __name__ == "__main__":
    sys.exit(main())
