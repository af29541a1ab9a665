"""The trainer's command. docs/computer-players.md has the recipe for the shipped weights."""

import argparse
import multiprocessing
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from relictable.core.errors import DataError

GAMES = ("arnak", "valhalla")
_GENERATIONS_A_SAVE = 3


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description="Learn a Hard level's weights.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path, help="where the run is kept; one that is there already is resumed")
    parser.add_argument("--games", type=int, required=True, help="stop at this many, counting earlier ones")
    parser.add_argument("--start", type=Path, help="weights to go on from, in a new run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=1e-3, help="the learning rate")
    parser.add_argument("--decay", type=float, default=0.7, help="the λ of TD(λ)")
    parser.add_argument("--replays", type=int, default=24, help="how often a position is learned from")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play; the outcome is the same")
    arguments = parser.parse_args()
    if arguments.seed < 0:
        parser.error("--seed cannot be negative")
    return arguments


def main() -> int:
    arguments = _arguments()
    # The matrices are small, so more threads would only spin. NumPy reads this when it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from relictable.bots.learning.network import Weights
    from relictable.bots.learning.trainer import Mapper, Plan, Trainer, prepare_worker, spare_the_collector

    spare_the_collector()
    plan = Plan(arguments.game, arguments.seed, arguments.rate, arguments.decay, replays=arguments.replays)
    try:
        with ExitStack() as stack:
            start = arguments.start and Weights.load(stack.enter_context(arguments.start.open("rb")))
            trainer = Trainer(arguments.folder, plan, start)
            if trainer.games >= arguments.games:
                print(f"The weights have seen {trainer.games} games already. To go on, give --games more than that.")
                return 0
            mapper: Mapper = map
            if arguments.jobs > 1:
                context = multiprocessing.get_context("spawn")
                pool = context.Pool(arguments.jobs, prepare_worker)
                mapper = stack.enter_context(pool).imap
            progress = stack.enter_context(tqdm(initial=trainer.games, total=arguments.games, unit="game"))
            generations = 0
            while trainer.games < arguments.games:
                line = trainer.generation(arguments.games, mapper)
                progress.set_postfix({name: value for name, value in line.items() if name != "games"}, refresh=False)
                progress.update(trainer.games - progress.n)
                generations += 1
                if generations % _GENERATIONS_A_SAVE == 0 or trainer.games == arguments.games:
                    trainer.save()
    except (DataError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. The same command resumes from the last checkpoint.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
