"""What the monkey does on pages, in menus and dialogs, and to the window itself."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from relictable.app.self_test.hands import LEFT, PLAIN, RIGHT, settle, wait_until
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games, get_game
from relictable.play import library, saves
from relictable.play.match import Match
from relictable.play.thinking import think
from tests.harness import mixed_setup

_KEYS = "Tab Tab Tab Shift+Tab Return Space Left Right Up Down PgUp PgDown Home End F5 Backspace Del F2 Ctrl+A Ctrl+V"
_TEXTS = ("Ann", "<b>&amp;", "Zoë 🗿", "  ", "=1+1", "x" * 400, "../up", "שלום", "7", "%s {0}")
_RARE = {"start": 0.2, "all-games": 0.3, "rematch": 0.2, "concede": 0.3, "quit": 0.1, "open": 0.3, "full-screen": 0.3}
_OFTEN = {"hint": 4, "log": 3, "take-back": 2, "chairs": 2, "replay": 2, "settings": 2, "review": 3}
_MOVES_LEFT = 8
_SIZES = ((960, 562), (960, 562), (1024, 600), (1000, 760), (1366, 768), (1400, 562))


def _anywhere(monkey):
    window = monkey.window
    return QPoint(monkey.rng.randrange(1, window.width()), monkey.rng.randrange(30, window.height()))


def _on_a_control(monkey):
    window = monkey.window
    controls = {
        name: each for name, each in (window.overlay or window.start_screen).controls().items() if each.isVisible()
    }
    if not controls or monkey.rng.random() < 0.08:
        return "anywhere", _anywhere(monkey)
    name = monkey.rng.choice(sorted(controls))
    if name == "close":  # Which would otherwise end most visits before they began.
        name = monkey.rng.choice(sorted(controls))
    across, down = (round(side * monkey.rng.uniform(0.2, 0.8)) for side in controls[name].size().toTuple())
    return name, controls[name].mapTo(window, QPoint(across, down))


def click_on_page(monkey):
    monkey.let_go()
    name, spot = _on_a_control(monkey)
    click, button = monkey.rng.choices([QTest.mouseClick, QTest.mouseDClick], [5, 1])[0], monkey.rng.random() < 0.92
    click(monkey.window.windowHandle(), LEFT if button else RIGHT, PLAIN, spot)
    return f"{name} by {click.__name__}"


def drag_on_page(monkey):
    monkey.let_go()
    handle, (name, spot), end = monkey.window.windowHandle(), _on_a_control(monkey), _anywhere(monkey)
    QTest.mousePress(handle, LEFT, PLAIN, spot)
    settle()
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    return name


def hover_on_page(monkey):
    name, spot = _on_a_control(monkey)
    QTest.mouseMove(monkey.window.windowHandle(), spot)
    return name


def key_on_page(monkey):
    return monkey.press(monkey.rng.choice(_KEYS.split()))


def leave_page(monkey):
    monkey.press("Esc")


def type_text(monkey):
    typing, text = QInputMethodEvent(), monkey.rng.choice(_TEXTS)
    typing.setCommitString(text)
    QCoreApplication.sendEvent(QApplication.focusWidget() or monkey.window, typing)
    return text[:20]


def turn_wheel(monkey):
    turn = monkey.rng.choice([-360, -120, 30, 120])
    QTest.wheelEvent(monkey.window.windowHandle(), QPointF(_anywhere(monkey)), QPoint(0, turn))
    return turn


def _a_command(monkey, usable):
    names = [name for name, action in monkey.window.menus.items() if action.isEnabled() and usable(action)]
    weights = [_RARE.get(name) or _OFTEN.get(name) or (0.3 if ":" in name else 1) for name in names]
    name = monkey.rng.choices(names, weights)[0]
    return name, monkey.window.menus[name]


def shortcut(monkey):
    name, action = _a_command(monkey, lambda action: action.shortcuts())
    monkey.note(f"  {name}")
    monkey.press(action.shortcut().toString())


def open_menu(monkey):
    monkey.let_go()
    bar = monkey.window.menuBar()
    title = monkey.rng.choice(bar.actions())
    QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(title).center())
    return title.text()


def in_a_menu(monkey):
    menu = QApplication.activePopupWidget()
    rng, names = monkey.rng, {action: name for name, action in monkey.window.menus.items()}
    actions = [action for action in menu.actions() if action.isEnabled() and not action.isSeparator()]
    if not actions or rng.random() < 0.15:
        QTest.keyClick(menu, rng.choice([Qt.Key.Key_Escape, Qt.Key.Key_Escape, Qt.Key.Key_Down, Qt.Key.Key_Right]))
        return "a key"
    action = rng.choices(actions, [(_RARE | _OFTEN).get(names.get(each), 1) for each in actions])[0]
    monkey.note(f"  {action.text()}")
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    return None


def answer_dialog(monkey):
    """After a moment, in which the game goes on beneath it."""
    cage, rng = monkey.cage, monkey.rng
    linger(monkey)
    files = [*sorted(cage.folder.iterdir()), *(each.path for each in library.recent()), cage.folder / "missing.relic"]
    path = cage.folder / f"copy of {cage.dialog.name}" if cage.dialog.name else rng.choice(files)
    monkey.note(f"  {cage.dialog.title}: {path.name}")
    cage.answer(path if rng.random() < 0.8 else None)


def linger(monkey):
    monkey.wait(monkey.rng.choice([0.02, 0.05, 0.1, 0.4]))


def rest(monkey):
    if screen := monkey.screen:
        wait_until(
            lambda: screen.director.waiting or not screen.stage.motion.busy, "the table to rest", monkey.patience
        )


def resize(monkey):
    size = (1920, 1080) if monkey.rng.random() < 0.04 else monkey.rng.choice(_SIZES)
    monkey.window.setWindowState(Qt.WindowState.WindowNoState)
    monkey.window.resize(*size)
    return size


def look_away(monkey):
    """To another program's window, or by minimising."""
    window, other, state = monkey.window, QWidget(), monkey.window.windowState()
    if monkey.rng.random() < 0.5:
        window.showMinimized()
    other.show()
    other.activateWindow()
    linger(monkey)
    other.deleteLater()
    window.setWindowState(state)


def close_window(monkey):
    monkey.window.close()


def continue_game(monkey):
    if unfinished := library.recent(finished=False):
        monkey.window.open_file(unfinished[0].path)
    else:
        new_game(monkey)


def new_game(monkey, game=None, late=False):
    """With any options, and people and levels mixed. The start screen's own ways in are reached by clicking on it."""
    rng = monkey.rng
    game = game or (monkey.favourite if rng.random() < 0.85 else rng.choice(all_games()))
    setup = mixed_setup(game, rng.getrandbits(30))
    kinds = [kind if kind == game.opponent else rng.choices(*monkey.seat_kinds)[0] for kind in setup.seats]
    if HUMAN not in kinds and rng.random() < 0.9:
        kinds[rng.choice([seat for seat, kind in enumerate(kinds) if kind != game.opponent])] = HUMAN
    shorter = {key: value for key, value in (("wins", "1"), ("length", "short")) if key in setup.options}
    setup = replace(setup, seats=tuple(kinds), options=setup.options | (shorter if rng.random() < 0.8 else {}))
    monkey.note(f"  {setup}")
    match = _near_its_end(game, setup) if late else Match(game, setup)
    monkey.window.leave_for(lambda: monkey.window.begin(match))


def _near_its_end(game, setup):
    whole, match = Match(game, setup), Match(game, setup)
    while whole.prompt():
        whole.play(think(whole.bot_task("easy")))
    for move in whole.history.moves[:-_MOVES_LEFT]:
        match.play(move)
    return match


def game_at_a_timer(monkey):
    """Timers are rare in mixed games, so this sits down at a card that is being studied."""
    game, rng = get_game("artifact"), monkey.rng
    match = Match(game, Setup(game.id, (HUMAN, "easy"), {"earning": "challenges", "study": "30"}, rng.getrandbits(30)))
    while (prompt := match.prompt()) and not (prompt.time_limit and prompt.seat == 0):
        match.play(think(match.bot_task("easy")))
    monkey.let_go()
    monkey.window.leave_for(lambda: monkey.window.begin(match))


def check_reopened(path, match):
    opened = saves.load(path).match
    assert opened.history.state == match.history.state, "The game reopens in another position."
    assert (opened.chairs, opened.result()) == (match.chairs, match.result()), "The game reopens with other players."


ON_A_PAGE = {click_on_page: 30, hover_on_page: 12, key_on_page: 28, drag_on_page: 3, type_text: 5, leave_page: 9}
ANYWHERE = {
    turn_wheel: 2,
    linger: 2,
    rest: 0.5,
    shortcut: 0.5,
    open_menu: 1.2,
    type_text: 0.5,
    resize: 0.4,
    look_away: 0.3,
    close_window: 0.12,
}
