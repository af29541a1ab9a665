"""The glow of pieces that can act breathes a few times, and then keeps still so that an idle table costs nothing."""

import math
import time

from PySide6.QtCore import QObject, QTimer

from relictable.tabletop.sprite import Sprite

_PERIOD = 1.4
_SECONDS = 3 * _PERIOD


class Pulse(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sprites: list[Sprite] = []
        self._began = 0.0
        self.clock = QTimer(self, interval=50)
        self.clock.timeout.connect(self._breathe)

    def follow(self, sprites: list[Sprite], moving: bool) -> None:
        if sprites != self._sprites:
            self._end()
            self._sprites, self._began = sprites, time.monotonic()
            if sprites and moving:
                self.clock.start()

    def _breathe(self) -> None:
        elapsed = time.monotonic() - self._began
        if elapsed >= _SECONDS:
            self._end()
            return
        for sprite in self._sprites:
            sprite.dim_glow(0.9 + 0.1 * math.cos(elapsed / _PERIOD * math.tau))

    def _end(self) -> None:
        self.clock.stop()
        for sprite in self._sprites:
            sprite.dim_glow(1)
