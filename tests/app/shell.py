"""A player's way round the main window, by mouse and key events at the places where things are shown."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from relictable.app.self_test.hands import LEFT, PLAIN, click_widget, settle, wait_until
from relictable.app.window import MainWindow
from relictable.core.setup import Setup
from relictable.games.registry import get_game
from relictable.play import library, saves
from relictable.play.match import Match
from tests.seating import played_on, seated


class Player:
    def __init__(self):
        self.window = None
        self.reopen()

    def reopen(self):
        self.quit()
        window = self.window = MainWindow()
        window.settings.animation_speed = "off"
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(960, 562)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow, "the window")

    def quit(self):
        if self.window is not None:
            self.window.shut_down()
            self.window.close()
            self.window.deleteLater()
            settle()

    def click(self, *names):
        for name in names:
            click_widget(self.window.control(name))

    def pick(self, name, value):
        self.click(name)
        menu = self.window.control(name).menu
        self._choose(menu, next(action for action in menu.actions() if action.data() == value))

    def menu(self, name):
        action, bar = self.window.menus[name], self.window.menuBar()
        title = next(title for title in bar.actions() if action in title.menu().actions())
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(title).center())
        self._choose(title.menu(), action)

    def _choose(self, menu, action):
        assert menu.isVisible()
        assert action.isEnabled()
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        settle()
        # With no window manager, nothing hands the keyboard back when a menu closes.
        if QApplication.activeModalWidget() is None:
            self.window.activateWindow()
            settle()

    def press(self, keys):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))
        settle()

    def type(self, name, text):
        self.click(name)
        self.press("Ctrl+A")
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    @property
    def match(self):
        wait_until(lambda: self.window.table_screen and self.window.table_screen.playing, "the table")
        return self.window.table_screen.match


def saved_game(seed, seats=("human", "human"), path=None):
    """An unfinished game, saved twice so that it has a previous copy."""
    match = Match(get_game("valhalla"), Setup("valhalla", seats, {}, seed))
    path = path or library.new_path("valhalla")
    for _ in range(2):
        match.play(match.legal_moves()[0])
        saves.save(match, path)
    return path


def game_under_way(game_id, people=1, seed=3):
    """Three seats if it can, played at random until the first has a decision some way into the game."""
    moves = 6 if game_id == "lost-legacy" else 40  # A seat may be out of a round soon after.
    game = get_game(game_id)
    setup = Setup(game_id, seated(game, *("human",) * people, *("easy",) * (3 - people)), {}, seed)

    def deciding(match):
        return match.acting_seat() == 0 and not match.prompt().automatic and not match.prompt().shared

    return played_on(lambda: Match(game, setup), moves, deciding)
