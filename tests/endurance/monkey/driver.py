"""Chooses the monkey's next deed, does it, and checks the window."""

import faulthandler
import multiprocessing
import random
import time
from collections import Counter, deque
from contextlib import contextmanager

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from relictable.app.self_test.hands import LEFT, PLAIN, Hands, settle, wait_until
from relictable.app.self_test.watch import watching
from relictable.app.window import MainWindow
from relictable.core.setup import HUMAN
from relictable.tabletop import art
from relictable.tabletop.screen import TableScreen
from tests.endurance.monkey import about_window, at_table
from tests.endurance.monkey.cage import caged
from tests.endurance.monkey.scene import Inspector
from tests.endurance.windows import start_qt

MOMENTS = {"an animation": 0.02, "a drag": 0.04, "thinking": 0.01, "a timer": 0.15}
"""With the chance of an upset in each, which is higher in the rarer ones."""
UPSETS = {
    at_table.escape: "Esc",
    at_table.go_back_or_on: "undo or redo",
    about_window.resize: "resizing",
    about_window.open_menu: "a menu",
    about_window.close_window: "closing",
}
"""Each must come in each of the moments. Left to chance, the rare ones would seldom meet."""
_MOOD_LENGTH = 150
_IS_APART = multiprocessing.parent_process() is not None
"""It has a process of its own, in which a crash or a deed that never returns prints where it was, and ends it."""
_OUTSIDE = "occurs outside target window"
"""QTest’s own remark on the monkey, which is meant to drag things there."""


@contextmanager
def new_monkey(seed):
    """Any failure inside is given the seed and the last actions."""
    start_qt()
    if _IS_APART:
        faulthandler.enable()
    with watching() as faults, caged(random.Random(f"product {seed}")) as cage:
        monkey = Monkey(seed, faults, cage)
        try:
            monkey.open_window()
            yield monkey
            monkey.discard_window()
            monkey.check_faults()
        except Exception as error:
            error.add_note("\n".join([*faults, monkey.story()]))
            raise
        finally:
            monkey.discard_window()
            art.SIGHT.adopt(100, high_contrast=False)


class Monkey:
    patience = 120
    """Seconds to wait for the window, on a busy machine."""
    browsing_share = 0.15
    seat_kinds = (HUMAN, "random", "easy", "normal", "hard"), (35, 25, 35, 4, 1)

    def __init__(self, seed, faults, cage):
        self.seed, self.faults, self.cage = seed, faults, cage
        self.rng = random.Random(seed)
        self.window = self.favourite = None
        self.holding = False
        """The left button is down."""
        self.counts = Counter()
        self.diary = deque(maxlen=40)
        self._inspector = Inspector(random.Random(seed))
        self._purpose = 0.2
        self._browsing = False
        """It goes through the menus, and stays on the pages that it finds."""
        self._followed, self._moves, self._over_for = None, 0, 0

    # For deeds

    @property
    def screen(self):
        """The table, if a game is going on it with no page over it."""
        screen = self.window.table_screen
        return screen if screen and screen.playing and self.window.overlay is None else None

    @property
    def hands(self):
        return Hands(self.window.table)

    def is_detained(self):
        """By a dialog or a menu, which a player would have to answer first."""
        return self.cage.dialog is not None or QApplication.activePopupWidget() is not None

    def note(self, words):
        self.diary.append(words)

    def press(self, keys):
        chord = QKeySequence(keys)[0]
        QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
        settle()
        return keys

    def let_go(self):
        if self.holding:
            self.holding = False
            QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, QPoint(1, self.window.height() - 1))
            settle()

    def wait(self, seconds):
        end = time.monotonic() + seconds
        wait_until(lambda: time.monotonic() > end, "a moment")

    # The window

    def open_window(self):
        window = self.window = MainWindow()
        about_window.resize(self)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow, "the window", self.patience)

    def discard_window(self):
        if self.window is not None:
            self.let_go()
            window, self.window, self.cage.dialog = self.window, None, None
            window.shut_down()
            window.hide()
            window.deleteLater()
            settle()

    def _reopen(self, match, path):
        self.discard_window()
        if path is not None:
            about_window.check_reopened(path, match)
        self.open_window()
        self.counts["reopenings"] += 1
        if path is not None and self.rng.random() < 0.9:
            self.window.open_file(path)

    # Acting

    def act(self):
        if self.counts["actions"] % _MOOD_LENGTH == 0:
            self._change_mood()
        self.do(self._choose())

    def do(self, deed):
        table, counts = self.window.table_screen, self.counts
        match, path = (table.match, table.save_path) if table else (None, None)
        self._count_moment(deed)
        if _IS_APART:
            faulthandler.dump_traceback_later(5 * self.patience, exit=True)
        self.note(f"{counts['actions']}: {getattr(deed, '__name__', deed)}")
        if (words := deed(self)) is not None:
            self.diary[-1] += f" {words}"
        settle()
        if not self.window.isVisible():
            self._reopen(match, path)
        self._refocus()
        self.check()
        self._follow_game()
        if self.screen and self.screen.director.waiting and self.rng.random() < 0.5:
            at_table.await_the_computer(self)
            self.check()

    def _change_mood(self):
        """Animations take real time, so most moods have them quick or off."""
        self._purpose = self.rng.choice([0.05, 0.15, 0.3, 0.5])
        self._browsing = self.counts["actions"] > 0 and self.rng.random() < self.browsing_share
        speed = self.rng.choices(["off", "fast", "normal", "slow"], [70, 20, 8, 2])[0]
        self.window.menus[f"speed:{speed}"].trigger()

    def _choose(self):
        rng, window = self.rng, self.window
        if self.cage.dialog is not None:
            return about_window.answer_dialog
        if isinstance(QApplication.activePopupWidget(), QMenu):
            return about_window.in_a_menu
        if self._browsing and rng.random() < (0.02 if window.overlay else 0.3 if self.screen else 0.1):
            return about_window.open_menu
        if self._browsing and self.screen is None:
            deeds = about_window.ON_A_PAGE | {about_window.leave_page: 1.5}
        elif self.screen is None:
            if window.overlay is None and rng.random() < 0.15:
                return rng.choice([about_window.new_game, about_window.continue_game])
            deeds = about_window.ON_A_PAGE
        elif self._over_for > 25 or (self.screen.director.guide and rng.random() < 0.01):
            return about_window.new_game
        elif any(rng.random() < MOMENTS[moment] for moment in self._moments()):
            return rng.choice(list(UPSETS))
        elif self.holding:
            deeds = at_table.IN_MID_DRAG
        elif rng.random() < (0.08 if self.screen.director.clock.running else self._purpose):
            return rng.choice([at_table.play, at_table.play_with_care])
        else:
            deeds = at_table.NOISE
        deeds = deeds | about_window.ANYWHERE
        return rng.choices(list(deeds), deeds.values())[0]

    def _refocus(self):
        """With no window manager, nothing else hands the keyboard back."""
        if QApplication.activePopupWidget() is None and not self.window.isActiveWindow():
            self.window.activateWindow()
            settle()
        if (table := self.window.table_screen) is not None:
            wait_until(lambda: self.check_faults() or table.playing, "the table", self.patience)

    # Watching

    def check_faults(self):
        self.faults[:] = [each for each in self.faults if _OUTSIDE not in each]
        assert not self.faults, "There was a fault or a warning."

    def check(self):
        self.check_faults()
        window = self.window
        tables = [window.table_screen, *(window.overlay.findChildren(TableScreen) if window.overlay else ())]
        if table := next((each for each in reversed(tables) if each and each.playing), None):
            self.counts["resting scenes"] += self._inspector.check(table, window.settings, self.holding)

    def _moments(self):
        if (screen := self.screen) is None:
            return []
        dragging = screen.presenter.carried is not None
        under_way = screen.stage.motion.busy, dragging, self.window.bots.busy, screen.director.clock.running
        return [moment for moment, now in zip(MOMENTS, under_way, strict=True) if now]

    def _count_moment(self, deed):
        screen, counts = self.screen, self.counts
        counts["actions"] += 1
        counts["at a table" if screen and not QApplication.activePopupWidget() else "on a page"] += 1
        for moment in self._moments():
            counts[f"during {moment}"] += 1
            if deed in UPSETS:
                counts[f"{UPSETS[deed]} during {moment}"] += 1

    def _follow_game(self):
        if (table := self.window.table_screen) is None:
            return
        match, over = table.match, table.match.acting_seat() is None
        if match is not self._followed:
            self._followed, self._moves, self._over_for = match, match.move_count, int(over)
        self.counts["moves"] += max(0, match.move_count - self._moves)
        self.counts[f"finished {match.game.id}"] += over and not self._over_for and not match.ended_early
        self._moves = match.move_count
        self._over_for += over or bool(self._over_for)

    def story(self):
        """Timers and thinking take real time, so a seed may not run the same way twice. Hence the moves as well."""
        lines = [f"The monkey’s seed was {self.seed}. Its last actions:", *self.diary]
        if table := self.window and self.window.table_screen:
            lines += [f"The moves: {'; '.join(map(str, table.match.history.moves))}", str(table.match.setup)]
        return "\n".join(lines)
