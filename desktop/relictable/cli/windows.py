"""The commands that open a window. Each checks its input before Qt is imported."""

import secrets
from argparse import Namespace
from pathlib import Path

from relictable.cli.display import explaining_qt_failure, require_display
from relictable.cli.output import DONE, FAILED, complain
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play.files import SaveError, make_folder
from relictable.play.match import Match
from relictable.play.packs import with_pack_file
from relictable.play.reports import read_report
from relictable.play.saves import SUFFIX, load
from relictable.play.seen import seen_before


def open_start_screen(arguments: Namespace) -> int:
    return _open_window(arguments, None, None)


def open_from_desktop(arguments: Namespace) -> int:
    """The window reads the file, so that it can itself say what is wrong with it."""
    return _open_window(arguments, None, arguments.file and arguments.file.absolute())


def open_new_game(arguments: Namespace) -> int:
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    seen = seen_before(arguments.game) if arguments.seed is None else ()  # A seed alone must fix the deal.
    game = get_game(arguments.game)
    setup = Setup(game.id, arguments.seats, game.suggestions | arguments.options, seed, seen)
    setup = with_pack_file(setup)
    match = Match(game, setup)
    for remark in match.game.idle_options(setup, arguments.options):
        complain(remark)
    return _open_window(arguments, match, None, may_hand_over=False)


def open_saved_game(arguments: Namespace) -> int:
    path: Path = arguments.file
    try:
        opened = load(path)
    except SaveError as error:
        if error.backup is None:
            raise
        raise SaveError(f'{error}\nIts previous copy is good. To open that: relictable "{error.backup}"') from None
    if opened.notice:
        complain(opened.notice)
    # A previous copy goes on as a game of its own, so that neither it nor its original is overwritten.
    return _open_window(arguments, opened.match, path.absolute() if path.suffix.lower() == SUFFIX else None)


def _open_window(arguments: Namespace, match: Match | None, path: Path | None, may_hand_over: bool = True) -> int:
    require_display()
    from relictable.app.instance import Instance

    with Instance() as instance:
        if may_hand_over and instance.hand_over(getattr(arguments, "file", None)):
            return DONE
        with explaining_qt_failure(arguments.argv):
            from relictable.app.launch import run_window

            return run_window(match, path, instance=instance)


def self_test(arguments: Namespace) -> int:
    games = all_games() if arguments.game is None else [get_game(arguments.game)]
    if arguments.screenshots is not None:
        make_folder(arguments.screenshots)
    require_display("Without one, run this command under xvfb-run.")
    from relictable.app.self_test.run import run_self_test

    return run_self_test([game.id for game in games], arguments.size, arguments.screenshots, arguments.keyboard)


def reproduce_report(arguments: Namespace) -> int:
    report = read_report(arguments.file)
    require_display("Without one, run this command under xvfb-run.")
    from relictable.app.reproduction import reproduce

    faults, reported = reproduce(report), f"{report.fault.error} in {report.fault.place}"
    for fault in faults:
        print(fault.details)
    if report.fault in faults:
        print(f"The fault came again: {reported}.")
    else:
        print(f"The fault did not come again{', but another did' if faults else ''}. It was {reported}.")
    return FAILED if faults else DONE
