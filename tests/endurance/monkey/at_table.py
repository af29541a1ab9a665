"""What the monkey does at a table. Each deed may give a few words on what it did."""

from contextlib import suppress

from PySide6.QtCore import Qt

from relictable.app.self_test.hands import RIGHT, Hands, Stuck, wait_until
from relictable.play.thinking import choose
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Button, Offer

_KEYS = (
    "Tab Tab Tab Shift+Tab Return Return Space Left Right Up Down Shift+Left Shift+Right PgUp PgDown "
    "F2 F3 F4 F5 F6 Shift+F6 A N R H S T L I P 1 2 Backspace"
)
_NOTICING_SECONDS = 0.8
_LEAVING = (Command.LEAVE, Command.REMATCH, Command.REVIEW)


def _spot(monkey, pieces=None):
    """On a piece, mostly; else anywhere."""
    rng, presenter = monkey.rng, monkey.screen.presenter
    pieces = pieces or (rng.random() < 0.85 and presenter.reachable())
    if not pieces:
        return "nothing", (rng.uniform(-40, CANVAS_WIDTH + 40), rng.uniform(0, CANVAS_HEIGHT))
    piece = rng.choice(pieces)
    across, down = (rng.uniform(-0.4, 0.4) * side for side in (piece.face.width, piece.face.height))
    return piece.key, (piece.x + across, piece.y + down)


def _live_spot(monkey):
    """As often as not, on something that can act."""
    presenter = monkey.screen.presenter
    live = (each for each in presenter.reachable() if each.movable or presenter.chooser.involves(each.key))
    return _spot(monkey, list(live) if monkey.rng.random() < 0.6 else None)


def hover(monkey):
    key, point = _spot(monkey)
    monkey.hands.hover(point)
    return key


def click(monkey):
    key, point = _live_spot(monkey)
    monkey.let_go()
    shifted = monkey.rng.random() < 0.1
    monkey.hands.click(point, keys=Qt.KeyboardModifier.ShiftModifier if shifted else Qt.KeyboardModifier.NoModifier)
    return key


def click_a_button(monkey):
    controls = monkey.screen.presenter.controls.values()
    key, point = _spot(monkey, [each.piece for each in controls if each.does and each.does not in _LEAVING])
    monkey.let_go()
    monkey.hands.click(point)
    return key


def double_click(monkey):
    key, point = _live_spot(monkey)
    monkey.let_go()
    monkey.hands.double_click(point)
    return key


def right_click(monkey):
    key, point = _spot(monkey)
    monkey.hands.click(point, RIGHT)
    return key


def lift(monkey):
    """It keeps hold, so that the next deeds come in mid-drag."""
    monkey.let_go()
    hands, (key, point) = monkey.hands, _live_spot(monkey)
    monkey.holding = True
    hands.press(point)
    hands.hover((point[0] + 25, point[1] - 25))
    return f"{key} to {hover(monkey)}"


def drop(monkey):
    presenter = monkey.screen.presenter
    lit = [presenter.pieces[key] for key in presenter.chooser.targets(presenter.carried) if key in presenter.pieces]
    hands, (key, point) = monkey.hands, _spot(monkey, lit if monkey.rng.random() < 0.4 else None)
    monkey.holding = False
    hands.hover(point)
    hands.release(point)
    return key


def drag(monkey):
    words = lift(monkey)
    return f"{words}, then {drop(monkey)}" if monkey.screen else words


def escape(monkey):
    monkey.press("Esc")


def key(monkey):
    return monkey.press(monkey.rng.choice(_KEYS.split()))


def go_back_or_on(monkey):
    return monkey.press(monkey.rng.choice(["Ctrl+Z", "Ctrl+Shift+Z"]))


def peek(monkey):
    hands, held = monkey.hands, monkey.rng.choice([Qt.Key.Key_P, Qt.Key.Key_1, Qt.Key.Key_2])
    hands.hold(held, down=True)
    monkey.check()
    words = monkey.rng.choice([hover, click, go_back_or_on])(monkey)
    hands.hold(held, down=False)
    return words


def run_out_of_time(monkey):
    if (clock := monkey.screen.director.clock).running:
        clock._left = 0.02
        clock.tick()


def play(monkey):
    """Tries for a legal move from wherever the noise has left things."""
    monkey.let_go()
    with suppress(Stuck):
        return _go_on(monkey)


def play_with_care(monkey):
    """Tidies up as a player would, after which the move must work: otherwise the window has locked up."""
    with suppress(Stuck):
        _tidy(monkey)
        return _go_on(monkey)
    # The table ignores a click that comes too soon after a change to have been meant, and a timer may have run out.
    monkey.wait(_NOTICING_SECONDS)
    monkey.note("  again")
    _tidy(monkey)
    return _go_on(monkey)


def _tidy(monkey):
    monkey.let_go()
    screen = monkey.window.table
    presenter, chooser = screen.presenter, screen.presenter.chooser
    for _ in range(8):
        talking = any(each.speaking and each is not screen.director.guide for each in presenter.companions)
        picked = chooser.selected or chooser.menu or chooser.warned or presenter.notice
        if talking or picked or presenter.overlays.modal or presenter.overlays.log:
            monkey.press("Esc")
    screen.stage.motion.finish()


def _go_on(monkey):
    screen, hands = monkey.screen, monkey.hands
    if screen is None:
        return None
    director = screen.director
    if director.curtain.lingering:
        return hands.push(Command.COVER)
    if director.guide and director.guide.halts():
        return click_a_button(monkey)
    if director.waiting or screen.match.acting_seat() is None:
        return monkey.press("Space") if screen.presenter.focused is None else monkey.press("Esc")
    if director.curtain.awaited is not None:
        return hands.push(Command.UNCOVER)
    if director.clock.paused:
        return hands.click("@resume")
    return _decide(monkey, screen, hands)


def _decide(monkey, screen, hands: Hands):
    match, presenter, rng = screen.match, screen.presenter, monkey.rng
    buttons = [each.does for each in presenter.controls.values() if isinstance(each.does, Button)]
    actions = [each for each in (*presenter.layout.offers, *buttons) if not screen.director.objection(each.moves)]
    field = presenter.layout.typing
    # Random moves alone would pass at once, or haggle for ever.
    level = "easy" if rng.random() < 0.8 else "random"
    move = choose(match.setup, match.history.state, level, rng.getrandbits(20))
    if field is not None and move in field.samples:
        screen.typist.line.clear()
        hands.type(field.samples[move])
        return f"typing {move}"
    fitting = [each for each in actions if each.moves[0] == move] or (screen.director.guide and actions)
    if not fitting:
        if screen.director.guide:
            return click_a_button(monkey)
        raise Stuck(f"The table has no way to play {move}.")
    action = rng.choice(fitting)
    dragging = isinstance(action, Offer) and rng.random() < 0.7
    monkey.note(f"  {'dragging' if dragging else 'clicking'} for {action.moves[0]}")
    hands.perform(action, dragging)
    return None


def await_the_computer(monkey):
    screen = monkey.screen
    director, count = screen.director, screen.match.move_count
    if not (director.curtain.lingering or (director.guide and director.guide.halts())):
        if monkey.rng.random() < 0.7:
            director.hurry()
        wait_until(
            lambda: monkey.check_faults() or screen.match.move_count != count or not director.waiting,
            "the computer’s move",
            monkey.patience,
        )


NOISE = {
    hover: 22,
    click: 14,
    click_a_button: 4,
    double_click: 6,
    right_click: 5,
    drag: 8,
    lift: 6,
    escape: 9,
    key: 18,
    go_back_or_on: 3,
    peek: 1,
    run_out_of_time: 0.3,
}
IN_MID_DRAG = {drop: 25, hover: 25, escape: 12, right_click: 8, key: 10, go_back_or_on: 6}
