"""Fixtures for tests that open windows. Qt is imported only when one is used.

`qt_app` fails its test on any Qt warning, and on any exception in an event handler. `open_table(match)` shows a table
and returns the `Hands` that play on it with real mouse and key events.
"""

import os

import pytest


@pytest.fixture
def heard(monkeypatch):
    """The sound effects that would have been played."""
    from relictable.tabletop.sound.speaker import speaker

    effects = []
    monkeypatch.setattr(speaker(), "play", lambda some, settings: effects.extend(() if settings.muted else some))
    return effects


@pytest.fixture
def said(monkeypatch):
    """Stands in for a screen reader, and gives what is announced to it."""
    from relictable.tabletop.access import voice

    words = []
    monkeypatch.setattr(voice, "listening", lambda: True)
    monkeypatch.setattr(voice, "announce", lambda source, text: words.extend(filter(None, [text])))
    return words


@pytest.fixture
def qt_app(heard):
    # Windows of tests that run side by side on one display would take the focus from one another.
    os.environ["QT_QPA_PLATFORM"] = os.environ.get("RELICTABLE_TEST_PLATFORM", "offscreen")
    from relictable.app.launch import application
    from relictable.app.self_test.hands import settle
    from relictable.app.self_test.watch import watching
    from relictable.tabletop import art

    with watching(logs=False) as faults:
        yield application()
        settle()
    art.SIGHT.adopt(100, high_contrast=False)
    assert not faults, "\n".join(faults)


class QuickBots:
    """Thinks in this process. With `held` set, it answers only when `answer` is called."""

    def __init__(self):
        self.held = False
        self.question = None

    def ask(self, task, reply):
        from PySide6.QtCore import QTimer

        self.question = task, reply
        if not self.held:
            QTimer.singleShot(0, self.answer)

    work = ask

    def answer(self):
        from relictable.play.thinking import think

        if self.question is not None:
            (task, reply), self.question = self.question, None
            reply(task() if callable(task) else think(task))

    def cancel(self):
        self.question = None


@pytest.fixture
def bots():
    return QuickBots()


@pytest.fixture
def open_table(qt_app, home, bots):
    from relictable.app.self_test.hands import Hands, settle, wait_until
    from relictable.play.settings import Settings
    from relictable.tables.registry import table_for
    from relictable.tabletop.screen import TableScreen

    screens = []

    def open_one(match, table=None, size=(960, 540), path=None, thinker=None, **settings):
        chosen = Settings(**{"animation_speed": "off", **settings})
        path = path or home / f"game-{len(screens) + 1}.relic"
        screen = TableScreen(match, table or table_for(match), path, chosen, thinker or bots)
        screens.append(screen)
        screen.resize(*size)
        screen.show()
        screen.activateWindow()
        screen.setFocus()
        wait_until(lambda: screen.playing and (screen.hasFocus() or screen.typist.line.hasFocus()), "the table")
        return Hands(screen)

    yield open_one
    for screen in screens:
        screen.shutdown()
        screen.close()
        screen.deleteLater()
    settle()
