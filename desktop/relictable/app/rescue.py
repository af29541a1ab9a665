"""What the window does about a fault of its own: it saves the game, writes a report, and tells the player."""

import copy
import logging
import platform
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import PySide6
from PySide6.QtCore import QTimer

from relictable.app.bot_process import OVERRAN, STOPPED
from relictable.app.dialogs import ask_to_save
from relictable.app.packs.editing import EditingPage
from relictable.app.pages.page import Message
from relictable.app.release import version
from relictable.app.trail import Trail
from relictable.play import reports, saves
from relictable.play.files import read_json
from relictable.play.match import Match
from relictable.play.reports import Fault, Input, Report

if TYPE_CHECKING:
    from relictable.app.window import MainWindow

TITLE = "Something went wrong"
_WHEREABOUTS = {
    "relictable.games": " in a game’s rules",
    "relictable.bots": " while the computer was thinking",
    "relictable.table": " while showing the table",
}

_log = logging.getLogger(__name__)


def rescue(window: "MainWindow", trail: Trail, fault: Fault) -> None:
    """The fault may have come in the middle of painting, so the window itself is touched only later."""
    scene, inputs = trail.so_far()
    report = Report(reports.FORMAT, _system(), fault, scene)
    where = next((words for package, words in _WHEREABOUTS.items() if fault.place.startswith(package)), "")
    if (screen := window.table_screen) is not None:
        director, match = screen.director, screen.match
        director.save()
        if director.guide is None:
            game, played = _game_before(match, director.changed_from)
        else:  # A lesson arranges its own position, which may be one that no saved game could hold.
            game, played = None, tuple(map(str, match.history.moves))
        report = replace(report, game=game, moves=played)
        if director.broken_move is not None:
            report, inputs = replace(report, moves=(*played, str(director.broken_move))), type(inputs)()
            where = " in a move, so that move was not made"
    QTimer.singleShot(0, window, partial(_finish, window, report, inputs, where))


def _system() -> dict[str, str]:
    return {
        "release": version(),
        "platform": platform.platform(),
        "python": platform.python_version(),
        "qt": PySide6.__version__,
    }


def _game_before(match: Match, count: int) -> tuple[dict[str, Any] | None, tuple[str, ...]]:
    """The game when it had that many moves, and those since: a fault may lie in how a move is shown."""
    for point in (count, match.move_count):
        # The fault may be one that stops the game from being rewound, or even stored.
        with suppress(Exception), tempfile.TemporaryDirectory() as folder:
            earlier, path = copy.copy(match), Path(folder, "game")
            if point < match.move_count and match.history_fault() is None:
                earlier.history = match.history.until(point)
            saves.save(earlier, path)
            return read_json(path), tuple(map(str, match.history.moves[earlier.move_count :]))
    return None, ()


def _finish(window: "MainWindow", report: Report, inputs: Iterable[Input], where: str) -> None:
    report = replace(report, inputs=tuple(inputs))
    try:
        _log.warning("The report is %s", reports.keep_report(report))
    except saves.SaveError as error:
        _log.warning("%s", error)
    # A slow machine or the system can cause these, and the table has said all that the player needs to know.
    if report.fault not in (OVERRAN, STOPPED):
        _explain(window, report, where)


def _explain(window: "MainWindow", report: Report, where: str) -> None:
    page = window.overlay
    if isinstance(page, EditingPage) and page.unsaved:
        page.tell("Relic Table met a fault of its own. Save your changes, and it will say more.")
        page.destroyed.connect(lambda: QTimer.singleShot(0, window, partial(_explain, window, report, where)))
        return
    offer = "Save the report…", partial(_ask_where, window, report)
    window.show_page(Message(TITLE, _explanation(window, where), offer, close="Carry on"))


def _explanation(window: "MainWindow", where: str) -> str:
    """It does not quote the error, which might name a hidden card."""
    screen = window.table_screen
    if screen is None or screen.save_path is None:
        game = "Your saved games are safe."
    elif screen.director.unsaved:
        game = "This game could not be saved just now. Saving is tried again, and it can be saved elsewhere."
    else:
        game = "Your game is saved. If the table misbehaves, go to the start screen and continue from there."
    return (
        f"Relic Table met a fault of its own{where}. It was nothing that you did.\n\n{game}\n\n"
        "A report lets whoever looks after Relic Table see the fault happen again. It holds the game, with the "
        "players’ names, your settings, and your last clicks and keys in this window. Nothing is sent anywhere."
    )


def _ask_where(window: "MainWindow", report: Report) -> None:
    def write(path: Path) -> None:
        try:
            reports.write_report(report, path)
        except saves.SaveError as error:
            again = "Try elsewhere…", partial(_ask_where, window, report)
            window.show_page(Message("The report was not saved", str(error), again))
        else:
            window.show_page(Message("The report is saved", f"Send this file to whoever gave you Relic Table:\n{path}"))

    kinds = f"Reports (*{reports.SUFFIX})"
    ask_to_save(window, "Save the report", f"Relic Table fault{reports.SUFFIX}", kinds, write)
