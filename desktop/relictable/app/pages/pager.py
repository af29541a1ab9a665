"""Turns the pages of a long list."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF

from relictable.app.controls import Act, Button
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, label

T = TypeVar("T")


class Pager:
    """Its buttons stand at the page's foot. Page Up, Page Down and the wheel do the same."""

    def __init__(self, page: Page, length: int, show: Act, words: tuple[str, str] = ("Back", "Next")) -> None:
        self._page, self._length, self._show, self._words = page, length, show, words
        self._pages = 1
        self.number = 0
        page.turned.connect(self.turn)

    def turn(self, step: int) -> None:
        if 0 <= self.number + step < self._pages:
            self.number += step
            self._show()

    def pageful(self, things: Sequence[T], left: float) -> list[tuple[int, T]]:
        """Adds the buttons if there is more than one page, and gives this page's things with their places."""
        page = self._page
        self._pages = max(1, math.ceil(len(things) / self._length))
        self.number = min(self.number, self._pages - 1)
        if self._pages > 1:
            for words, step, x in zip(self._words, (-1, 1), (left, left + 320), strict=True):
                button = page.add(Button(words, partial(self.turn, step)), QRectF(x, page.foot, 130, 54), words.lower())
                button.setEnabled(0 <= self.number + step < self._pages)
            count = label(f"Page {self.number + 1} of {self._pages}", 22, THEME.muted, align="centre")
            page.add(count, QRectF(left + 136, page.foot, 178, 54))
        first = self.number * self._length
        return list(enumerate(things[first : first + self._length], first))
