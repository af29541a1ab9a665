"""Makes faults happen, at length, and prints the figures of docs/reliability.md.

    python -m tests.endurance [TRIAL ...] [--share 0.1] [--jobs 2] [--keep FILE]

A trial is a module or package here with three functions:

    parts(share)     its independent, seeded parts, as JSON values. Each takes a minute or so
    run(part)        runs one in a process of its own, and gives its counts as a JSON value. It raises on a fault
    report(results)  gives lines of figures from every part's counts. It raises if, together, they miss a target
"""

import argparse
import json
import multiprocessing
import os
import pkgutil
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from tests.endurance.trials import run_in_new_home, trial


def trial_names():
    modules = [each.name for each in pkgutil.iter_modules([Path(__file__).parent])]
    return [name for name in modules if not name.startswith(("_", "test_")) and hasattr(trial(name), "parts")]


def run_apart(name, part):
    """So that a crash costs one part, and no part inherits another's memory or files."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(run_in_new_home, name, part).result()


def run_trial(name, parts, jobs, kept, log):
    """Gives whether it passed."""
    keys = {json.dumps([name, part]): part for part in parts}
    with ThreadPoolExecutor(jobs) as threads:
        running = {threads.submit(run_apart, name, part): key for key, part in keys.items() if key not in kept}
        try:
            for done in tqdm(as_completed(running), name, len(running), leave=False, disable=None):
                if error := done.exception():
                    print(f"FAILED: {running[done]}", *traceback.format_exception(error), sep="\n", flush=True)
                else:
                    print(json.dumps([running[done], done.result()]), file=log)
                    kept[running[done]] = json.loads(json.dumps(done.result()))
        finally:
            threads.shutdown(cancel_futures=True)
    if not keys.keys() <= kept.keys():
        return False
    try:
        for line in trial(name).report([kept[key] for key in keys]):
            print(f"{name}: {line}", flush=True)
    except AssertionError as error:
        print(f"MISSED: {name}: {error}", flush=True)
        return False
    return True


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="TRIAL", help="all of them, unless some are named")
    parser.add_argument("--share", type=float, default=1, help="of each trial's full size")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a file of the parts that have passed, from which a run resumes")
    arguments = parser.parse_args(argv)
    known = trial_names()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"there is no trial {min(unknown)}. The trials are: {', '.join(known)}")
    with (arguments.keep or Path(os.devnull)).open("a", buffering=1) as log:
        kept = dict(map(json.loads, arguments.keep.read_text().splitlines() if arguments.keep else ()))
        passed = [
            run_trial(name, trial(name).parts(arguments.share), arguments.jobs, kept, log)
            for name in arguments.names or known
        ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
