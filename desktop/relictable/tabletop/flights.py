"""Shows what only passes over the table: flights, and the moments that are made of them."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from relictable.tabletop.gaits import FADE_MS
from relictable.tabletop.moments import Flight, Moment
from relictable.tabletop.motion import Leg, Motion, Spell, smooth
from relictable.tabletop.pictures import Pictures
from relictable.tabletop.sprite import Sprite

_SHADE_MS = 220
_LEAST_PAUSE_MS = 500


def stilled(flight: Flight) -> Flight:
    """For reduced motion: it fades in and out where it would have paused."""
    pause = max((leg for leg in flight.legs if leg.to.opacity), key=lambda leg: leg.milliseconds)
    unseen, shown = pause.to._replace(opacity=0), max(_LEAST_PAUSE_MS, pause.milliseconds)
    return Flight(flight.face, unseen, (Leg(pause.to, FADE_MS), Leg(pause.to, shown), Leg(unseen, FADE_MS)))


class Flights:
    def __init__(self, scene: QGraphicsScene, pictures: Pictures, motion: Motion, shade_depth: float) -> None:
        self._scene = scene
        self._pictures = pictures
        self._motion = motion
        self.calm = False
        self.sprites: list[Sprite] = []
        self._shade = scene.addRect(QRectF(0, 0, 1e5, 1e5), Qt.PenStyle.NoPen, QColor(4, 6, 14))
        self._shade.setZValue(shade_depth)
        self._shade.setOpacity(0)

    def launch(self, flights: Iterable[Flight], depth: float) -> None:
        if not self._motion.slowness:
            return
        for index, flight in enumerate((stilled(each) for each in flights if each.tells) if self.calm else flights):
            sprite = Sprite(self._scene, self._pictures, flight.face, flight.start)
            sprite.set_depth(depth + index * 1e-3)
            self.sprites.append(sprite)
            self._motion.send(sprite, flight.legs, partial(self._remove, sprite))

    def _remove(self, sprite: Sprite) -> None:
        self.sprites.remove(sprite)
        sprite.remove()

    @property
    def in_a_moment(self) -> bool:
        return self._motion.moves(self)

    def play(self, moment: Moment, depth: float, hidden: Iterable[tuple[Sprite, float]]) -> None:
        if not self._motion.slowness or (self.calm and not any(each.tells for each in moment.flights)):
            return
        self.launch(moment.flights, depth)
        for sprite, until in hidden:
            self.hide(sprite, until)
        # The light returns as the last picture that tells something is put down.
        dark = max((each.milliseconds for each in moment.flights if each.tells), default=0)
        shade = moment.shade * (not self.calm)

        def darken(elapsed: float) -> None:
            self._shade.setOpacity(shade * smooth(max(0, min(1, elapsed / _SHADE_MS, (dark - elapsed) / _SHADE_MS))))

        self._motion.run(self, Spell(moment.milliseconds, partial(self._shade.setOpacity, 0), darken))

    def hide(self, sprite: Sprite, milliseconds: float) -> None:
        if not self.calm:
            self._motion.stop((self, sprite))
            sprite.veil(True)
            self._motion.run((self, sprite), Spell(milliseconds, partial(sprite.veil, False)))
