"""The bar under the menus that says when saving fails, and when it works again."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QMainWindow, QPushButton, QSizePolicy, QToolBar

from relictable.tabletop.access import voice

_NEWS_MS = 3000
_NEWS_MS_A_LETTER = 90
_BY_KEYBOARD = " To keep it elsewhere, choose Save a copy in the Game menu."


class SavingBar(QToolBar):
    """It covers nothing and never takes the focus, so play goes on. The Game menu does what its button does."""

    def __init__(self, window: QMainWindow, save_elsewhere: Callable[[], object]) -> None:
        super().__init__("Saving", window)
        self.setMovable(False)
        self._headline, self._cause = QLabel(), QLabel()
        self._headline.setObjectName("headline")
        self._cause.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._cause.setMinimumWidth(1)  # In a narrow window it gives way, and the button stays.
        for label in (self._headline, self._cause):
            label.setTextFormat(Qt.TextFormat.PlainText)
            self.addWidget(label)
        self.button = QPushButton("Save elsewhere…")
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.clicked.connect(lambda: save_elsewhere())
        self._offer = self.addWidget(self.button)
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self.hide)
        self.hide()
        window.addToolBar(self)

    @property
    def text(self) -> str:
        return f"{self._headline.text()} {self._cause.text()}".strip() if not self.isHidden() else ""

    def warn(self, headline: str, fault: str, offers_elsewhere: bool) -> None:
        """Stays until something else is shown."""
        self._clock.stop()
        # A fault ends in its cause. The path before that would crowd it out, and is in the log.
        cause = fault.rpartition(". ")[2]
        self._show(headline, f"{cause} You can play on.", True, offers_elsewhere)

    def tell(self, news: str) -> None:
        """Goes by itself: at once, if there is no news."""
        if news:
            self._show("", news, False, False)
            self._clock.start(_NEWS_MS + _NEWS_MS_A_LETTER * len(news))
        else:
            self.hide()

    def _show(self, headline: str, words: str, alarming: bool, offers_elsewhere: bool) -> None:
        before = self.text
        self._headline.setText(headline)
        self._cause.setText(words)
        self._offer.setVisible(offers_elsewhere)
        self.setProperty("alarming", alarming)
        self.style().unpolish(self)
        self.style().polish(self)
        self.show()
        if self.text != before:
            voice.announce(self, self.text + _BY_KEYBOARD * offers_elsewhere)
