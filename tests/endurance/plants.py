"""Faults to plant in the program. Each is met only in one position or by one gesture, so no report finds it by luck.

A plant is given a game at a choice, and gives the patch that holds the fault and the deed that leads a player to it.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from unittest.mock import patch

from relictable.app.bot_process import BotProcess
from relictable.app.pages.replay import ReplayPage
from relictable.app.pages.settings import SettingsPage
from relictable.app.self_test.hands import RIGHT
from relictable.play.history import advance
from relictable.play.thinking import think
from relictable.tables.registry import table_for
from relictable.tabletop import pictures
from relictable.tabletop.actions import Actions
from relictable.tabletop.chrome import log
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.pointer import Pointer
from relictable.tabletop.table import context_for
from tests.endurance import misdeeds

SECRET = "the ace of spades"


@dataclass
class Plant:
    patch: object
    provoke: Callable = lambda player, hands: None
    refuses: bool = False
    """The position must stay as it was."""


def _faulty(owner, name, when):
    sound = getattr(owner, name)

    def method(*arguments, **named):
        if when(*arguments, **named):
            raise LookupError(SECRET)
        return sound(*arguments, **named)

    return patch.object(owner, name, method)


def _a_gesture(match):
    """A person's way to a move, and the position that its first step leads to."""
    layout = table_for(match).layout(context_for(match, 0))
    action = next(each for each in (*layout.offers, *layout.buttons) if len(each.moves) == 1)

    def make(player, hands):
        if action in layout.offers:
            hands.take(action, by_dragging=True)
        for _ in range(2):
            if player.window.overlay is None and hands.button_for(action):
                hands.push(action)

    return action.moves[0], advance(match.history.state, action.moves[0]), make


def _in_the_move(match, move):
    before = match.history.state
    return _faulty(
        type(before), "apply", lambda state, made, events=None: events == [] and (made, state) == (move, before)
    )


def rules(match):
    move, _, make = _a_gesture(match)
    return Plant(_in_the_move(match, move), make, refuses=True)


def rules_for_a_computer(match):
    return Plant(_in_the_move(match, think(match.bot_task())))


def impossible_position(match):
    _, (_, after), make = _a_gesture(match)
    return Plant(_faulty(type(after), "check", lambda state: state == after), make, refuses=True)


def narration(match):
    _, (entry, _), make = _a_gesture(match)
    told = list(entry.step.seen_by(None))
    return Plant(_faulty(type(match.game), "narrate", lambda game, events: list(events) == told), make)


def layout(match):
    _, _, make = _a_gesture(match)
    before = match.view(0), match.prompt()
    return Plant(_faulty(type(table_for(match)), "layout", lambda _, it: (it.view, it.prompt) != before), make)


def painting(match):
    """In the enlarged view of a piece or, if none has one, in the log."""
    piece = next((each for each in table_for(match).layout(context_for(match, 0)).pieces[::-1] if each.zoom), None)
    if piece is None:
        fault = _faulty(pictures, "render_face", lambda face, *_: face.paint.__module__ == log.__name__)
        return Plant(fault, lambda player, hands: player.press("Ctrl+L"))
    fault = _faulty(pictures, "render_face", lambda face, *_: piece.zoom in face.args)
    return Plant(fault, lambda player, hands: hands.hover((piece.x, piece.y)))


def mouse_handler(match):
    def provoke(player, hands):
        hands.push(Command.LOG)
        hands.click((300, 300), RIGHT)

    fault = _faulty(Pointer, "right_click", lambda pointer, at: pointer._presenter.overlays.log and at[0] < 400)
    return Plant(fault, provoke, refuses=True)


def page(match):
    return Plant(_faulty(SettingsPage, "paint_scenery", lambda *_: True), lambda player, hands: player.press("Ctrl+,"))


def drop_down(match):
    def provoke(player, hands):
        match.assisted = True
        player.window.table.director.save()
        player.menu("replay")
        player.pick("view", player.window.control("view").menu.actions()[-1].data())

    return Plant(_faulty(ReplayPage, "_choose_view", lambda *_: True), provoke)


def thread(match):
    def toggle_log(actions):
        worker = threading.Thread(target=misdeeds.throw)
        worker.start()
        worker.join()

    return Plant(patch.object(Actions, "toggle_log", toggle_log), lambda player, hands: player.press("Ctrl+L"))


def bot(match):
    seed, work = match.bot_task().seed, BotProcess.work

    def ask(process, task, reply):
        work(process, misdeeds.throw if task.seed == seed else task, reply)

    return Plant(patch.object(BotProcess, "ask", ask))


def hint(match):
    match.assisted, work = True, BotProcess.work
    fault = patch.object(BotProcess, "work", lambda process, job, reply: work(process, misdeeds.throw, reply))
    return Plant(fault, lambda player, hands: player.press("Ctrl+T"), refuses=True)


FOR_A_COMPUTER = (rules_for_a_computer, bot)
PLANTS = {
    plant.__name__: plant
    for plant in (
        *(rules, impossible_position, narration, layout, painting, mouse_handler, page, drop_down, thread, hint),
        *FOR_A_COMPUTER,
    )
}
