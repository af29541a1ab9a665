"""The menu bar: its words and shortcuts. `commands.py` says what each entry does."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from relictable.app.pages.settings import SPEEDS
from relictable.app.style import NAME
from relictable.tabletop.layout import CORRECTING_KEY

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    words: str
    keys: tuple[Key | str, ...] = ()
    role: Role = Role.NoRole


SWITCHES = ("high_contrast", "reduced_motion", "muted")
"""Settings that the entry of the same name turns on and off."""
_SPEED = _Entry("speed", "Animation &speed")
_LINE = _Entry("", "")
_MENUS = {
    "&Game": (
        _Entry("start", "&Start screen", (Key.New,)),
        _Entry("open", "&Open…", (Key.Open,)),
        _Entry("all-games", "Saved &games…", ("Ctrl+G",)),
        _Entry("copy", "Save a co&py…", (Key.SaveAs, "Ctrl+Shift+S")),
        _LINE,
        _Entry("open-pack", "Open a pac&k…"),
        _Entry("packs", "Packs a&nd corrections…"),
        _LINE,
        _Entry("deals", "&Daily deal…"),
        _Entry("share", "Sh&are this deal…"),
        _LINE,
        _Entry("rematch", "&Rematch"),
        _Entry("chairs", "Change a c&hair…"),
        _Entry("concede", "&Concede…"),
        _LINE,
        _Entry("quit", "E&xit" if sys.platform == "win32" else "&Quit", ("Ctrl+Q",), Role.QuitRole),
    ),
    "&Edit": (
        _Entry("undo", "&Undo", ("Ctrl+Z", Key.Undo)),
        _Entry("redo", "&Redo", (Key.Redo, "Ctrl+Shift+Z")),
        _Entry("take-back", "&Take back anyway"),
        _LINE,
        _Entry("correct", "&Correct this card…", (CORRECTING_KEY,)),
        _LINE,
        _Entry("settings", "&Settings…", ("Ctrl+,",), Role.PreferencesRole),
    ),
    "&View": (
        _Entry("log", "&Log", ("Ctrl+L",)),
        _Entry("replay", "Re&play"),
        _Entry("review", "Re&view"),
        _Entry("missed", "Missed &questions"),
        _Entry("records", "&Records"),
        _LINE,
        _Entry("full-screen", "&Full screen", (Key.FullScreen,) if sys.platform == "darwin" else ("F11",)),
        _Entry("larger", "Lar&ger text", (Key.ZoomIn, "Ctrl+=")),
        _Entry("smaller", "S&maller text", (Key.ZoomOut,)),
        _Entry("high_contrast", "&High contrast"),
        _Entry("reduced_motion", "Re&duced motion"),
        _SPEED,
        _Entry("muted", "M&ute", ("Ctrl+Shift+M",)),
    ),
    "&Help": (
        _Entry("hint", "&Hint", ("Ctrl+T",)),
        _Entry("learn", "&Learn to play"),
        _Entry("rules", "&Rules, icons and cards", ("F1", Key.HelpContents)),
        _Entry("controls", "&Using the table", ("Shift+F1",)),
        _Entry("keys", "&Keys", ("?",)),
        _Entry("about", f"&About {NAME}", role=Role.AboutRole),
    ),
}


def _shortcuts(keys: tuple[Key | str, ...]) -> list[QKeySequence]:
    """Each only once: Qt ignores a shortcut that is bound twice."""
    found: dict[str, QKeySequence] = {}
    for key in keys:
        for sequence in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
            found.setdefault(sequence.toString(), sequence)
    return list(found.values())


def build_menus(window: QMainWindow, commands: Mapping[str, Callable[[], object]]) -> dict[str, QAction]:
    actions: dict[str, QAction] = {}

    def add(menu: QMenu, entry: _Entry) -> QAction:
        action = actions[entry.name] = QAction(entry.words, window)
        action.setShortcuts(_shortcuts(entry.keys))
        action.setMenuRole(entry.role)
        action.triggered.connect(lambda: commands[entry.name]())
        menu.addAction(action)
        return action

    for title, entries in _MENUS.items():
        menu = window.menuBar().addMenu(title)
        for entry in entries:
            if entry is _LINE:
                menu.addSeparator()
            elif entry is _SPEED:
                speeds, group = menu.addMenu(entry.words), QActionGroup(window)
                for speed in SPEEDS:
                    group.addAction(add(speeds, _Entry(f"speed:{speed}", f"&{speed.capitalize()}"))).setCheckable(True)
            else:
                add(menu, entry)
    for name in ("full-screen", *SWITCHES):
        actions[name].setCheckable(True)
    return actions
