"""Keeps the monkey inside the product and a folder of its own, and makes the product's own chance repeatable."""

import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from relictable.app import dialogs
from relictable.app.bot_process import BotProcess
from relictable.tabletop.sound.speaker import speaker

_PACKS = Path(__file__).parents[2] / "samples" / "packs"
_SCHEMES = ("http", "https", "file", "mailto")


class Dialog(QObject):
    """Stands in for the system's file dialog."""

    FileMode, AcceptMode = QFileDialog.FileMode, QFileDialog.AcceptMode
    fileSelected = Signal(str)
    filterSelected = Signal(str)

    def __init__(self, cage, parent, title, folder, kinds):
        super().__init__(parent)
        self._cage, self.title, self.name = cage, title, None

    def selectFile(self, name):
        self.name = name

    def open(self):
        self._cage.dialog = self

    def setAttribute(self, _):
        """It has no looks."""

    setFileMode = setAcceptMode = setDefaultSuffix = setAttribute


class Cage(QObject):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.dialog = None
        """One that waits for an answer."""

    @Slot(QUrl)
    def refuse(self, url):
        raise AssertionError(f"The product tried to open {url.toString()}.")

    def answer(self, path):
        dialog, self.dialog = self.dialog, None
        if path is not None:
            dialog.fileSelected.emit(str(path))
        dialog.deleteLater()


@contextmanager
def caged(rng):
    start = BotProcess.__init__
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        cage = Cage(Path(shutil.copytree(_PACKS, Path(folder, "files"))))
        stand_in = staticmethod(lambda *arguments: Dialog(cage, *arguments))
        maker = type("Maker", (), {"__call__": stand_in, "FileMode": Dialog.FileMode, "AcceptMode": Dialog.AcceptMode})
        for each in (
            patch.object(dialogs, "QFileDialog", maker()),
            patch.object(speaker(), "play", lambda effects, settings: None),
            patch("secrets.randbits", rng.getrandbits),
            patch("secrets.choice", rng.choice),
            # A busy machine must not pass for a bot that hangs.
            patch.object(BotProcess, "__init__", lambda bots, parent, time_limit=0: start(bots, parent, 600)),
        ):
            stack.enter_context(each)
        for scheme in _SCHEMES:
            QDesktopServices.setUrlHandler(scheme, cage, "refuse")
            stack.callback(QDesktopServices.unsetUrlHandler, scheme)
        yield cage
