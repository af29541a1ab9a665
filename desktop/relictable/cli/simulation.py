"""`relictable sim`."""

import sys
from argparse import Namespace
from typing import Any

from relictable.cli.output import DONE, FAILED, complain, print_json, print_table
from relictable.core.sentences import counted
from relictable.core.setup import Setup
from relictable.play.files import make_folder
from relictable.play.packs import game_for, with_pack_file

MAX_JOBS = 61  # The most worker processes that Windows can wait for.


def simulate(arguments: Namespace) -> int:
    # The process pool and the progress bar are imported late, to keep them out of the window's start-up.
    from tqdm import tqdm

    from relictable.play.arena import Series, for_the_rules
    from relictable.play.arena_pool import play_series
    from relictable.play.arena_totals import SeriesTotals
    from relictable.play.thinking import warning_for

    setup = with_pack_file(Setup(arguments.game, arguments.seats, arguments.options, arguments.seed))
    series = Series(setup, arguments.games, arguments.rotate, arguments.save)
    series.check()
    for remark in game_for(setup).idle_options(for_the_rules(setup), arguments.options):
        complain(remark)
    if warning := warning_for(setup.game, setup.seats):
        complain(warning)
    if series.save_to is not None:
        make_folder(series.save_to)

    totals = SeriesTotals(series)
    hidden = sys.stderr is None or not sys.stderr.isatty()
    outcomes = play_series(series, min(arguments.jobs, MAX_JOBS))
    for outcome in tqdm(outcomes, total=series.games, unit="game", disable=hidden):
        totals.add(outcome)
        if outcome.fault:
            with tqdm.external_write_mode(sys.stderr):
                seats = ",".join(outcome.setup.seats)
                complain(f"The game with seed {outcome.setup.seed} and seats {seats} is unfinished: {outcome.fault}")
    report = totals.report()
    (print_json if arguments.json else _print_report)(report)
    return FAILED if report["unfinished"] else DONE


def _print_report(report: dict[str, Any]) -> None:
    print(
        f"{counted(report['games'], 'game')}: {report['unfinished']} unfinished, {counted(report['draws'], 'draw')}, "
        f"{counted(report['decisions'], 'decision')} in {report['cpu_seconds']:.1f} s of CPU time"
    )
    rows = [
        (
            f"{number} {seat['kind']}",
            f"{seat['wins']:.1f} ({seat['wins'] / report['games']:.1%})",
            "-" if seat["mean_score"] is None else f"{seat['mean_score']:.1f}",
            f"{seat['p95_think_ms']:.1f} ms",
        )
        for number, seat in enumerate(report["seats"], 1)
    ]
    print_table([("Seat", "Wins", "Mean score", "Thinking (95th percentile)"), *rows])
