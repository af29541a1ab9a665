"""The view that shows pieces. It compares each new list with the last by key, and animates the difference.

The scene is measured in device pixels and every resting picture lies on a whole pixel, so painting is plain copying
and stays sharp at any scale factor.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from relictable.play.settings import Settings
from relictable.tabletop import art
from relictable.tabletop.cues import Cues, Flight
from relictable.tabletop.guard import Guarded
from relictable.tabletop.layout import Face, Piece, Point
from relictable.tabletop.marks import Glow, glow_face
from relictable.tabletop.motion import Leg, Motion, slowness
from relictable.tabletop.pictures import Lens, Pictures
from relictable.tabletop.sprite import Pose, Sprite, pose_of

# Depths. A table's own pieces lie below 1000.
FLYING = 1000
CONTROLS = 2000
SCRIM = 2900
OVERLAY = 3000
CARRIED = 4000
NOTES = 5000

_GLIDE_MS = 280
_FADE_MS = 160
_FLIP_MS = 320
_DEAL_GAP_MS = 60
_SHORT_HOP = 60
_PULSE_PERIOD = 1.4
_PULSE_SECONDS = 3 * _PULSE_PERIOD
_RESIZE_SETTLE_MS = 90
_DRAWING_SECONDS_A_FRAME = 0.005


class Stage(QGraphicsView, Guarded):
    def __init__(self, render_backdrop: Callable[[Face | None, Lens], QImage], parent: QWidget) -> None:
        super().__init__(parent)
        self.pictures = Pictures()
        self.motion = Motion(self)
        self._render_backdrop = render_backdrop
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop_item = self._scene.addPixmap(QPixmap())
        self._backdrop_item.setZValue(-1e6)
        self._backdrop: tuple[Face | None, Lens] | None = None
        self._scrim = self._scene.addRect(QRectF(), Qt.PenStyle.NoPen, QColor(4, 6, 10, 165))
        self._scrim.setZValue(SCRIM)
        self._scrim.hide()
        self._layers: dict[str, dict[str, Sprite]] = {}
        self._depths: dict[Sprite, float] = {}
        self._carried: Sprite | None = None
        self._calm = self._high_contrast = False
        self._postponed: Callable[[], None] | None = None
        self._pulsing: list[Sprite] = []
        self._pulse_began = 0.0
        self._pulse_clock = self._timer(self._pulse, 50, once=False)
        self._drawing_clock = self._timer(self._catch_up, 1, once=False)
        self._sharpen_clock = self._timer(self._sharpen, 25, once=False)
        self._resize_clock = self._timer(self.refocus, _RESIZE_SETTLE_MS, once=True)

        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _timer(self, slot: Callable[[], None], interval: int, once: bool) -> QTimer:
        timer = QTimer(self, interval=interval, singleShot=once)
        timer.timeout.connect(slot)
        return timer

    def _clocks(self) -> tuple[QTimer, ...]:
        return self._pulse_clock, self._drawing_clock, self._sharpen_clock, self._resize_clock

    def apply_settings(self, settings: Settings) -> None:
        self.motion.finish()
        self.motion.slowness = slowness(settings)
        self._calm = settings.reduced_motion
        art.SIGHT.adopt(settings.text_size, settings.high_contrast)
        if settings.high_contrast != self._high_contrast:
            self._high_contrast = settings.high_contrast
            self.draw_afresh()

    def draw_afresh(self) -> None:
        self.pictures.clear()
        self._redraw()

    def _redraw(self) -> None:
        shown, self._backdrop = self._backdrop, None
        if shown is not None:
            self.set_backdrop(shown[0])
        for sprite in self._depths:
            sprite.redraw()
        if self._depths:
            self._sharpen_clock.start()

    def shutdown(self) -> None:
        self.motion.finish()
        for timer in self._clocks():
            timer.stop()
        for layer in list(self._layers):
            self.show_pieces(layer, ())
        self.pictures.clear()
        self._backdrop_item.setPixmap(QPixmap())

    # Size

    def _lens_now(self) -> Lens:
        ratio = self.devicePixelRatioF()
        return Lens(max(1, math.ceil(self.width() * ratio)), max(1, math.ceil(self.height() * ratio)))

    def to_canvas(self, position: QPointF) -> Point:
        ratio = self.devicePixelRatioF()
        return self._lens_now().to_canvas(position.x() * ratio, position.y() * ratio)

    def to_widget(self, point: Point) -> QPointF:
        return QPointF(*self._lens_now().to_pixels(*point)) / self.devicePixelRatioF()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._backdrop is not None:
            # While the window's edge is being dragged, the old pixels are stretched.
            lens = self.pictures.lens
            self.setTransform(QTransform.fromScale(self.width() / lens.width, self.height() / lens.height))
            self._resize_clock.start()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._backdrop is not None:
            self._resize_clock.start()
        return super().event(event)

    def refocus(self) -> None:
        """Draws everything afresh for the present size and scale factor."""
        lens, ratio = self._lens_now(), self.devicePixelRatioF()
        self.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        self.setSceneRect(0, 0, self.width() * ratio, self.height() * ratio)
        self._scrim.setRect(0, 0, lens.width, lens.height)
        if lens != self.pictures.lens:
            self.motion.finish()
            self.pictures.refocus(lens)
            self._redraw()

    def set_backdrop(self, face: Face | None) -> None:
        if self._backdrop != (face, self.pictures.lens):
            self._backdrop = face, self.pictures.lens
            self._backdrop_item.setPixmap(QPixmap.fromImage(self._render_backdrop(*self._backdrop)))

    def set_scrim(self, shown: bool) -> None:
        self._scrim.setVisible(shown)

    # Pieces

    @property
    def at_rest(self) -> bool:
        """Nothing is moving, and no clock is running."""
        return not self.motion.busy and not any(clock.isActive() for clock in self._clocks())

    @property
    def drawn(self) -> bool:
        """Every piece shows its present face."""
        return not self._drawing_clock.isActive()

    @contextmanager
    def in_haste(self, afterwards: Callable[[], None]) -> Iterator[None]:
        """Leaves new pictures, and the work of `afterwards`, for the next frames, so that movement starts at once."""
        with self.pictures.rationed(0):
            yield
        self._postponed = afterwards
        self._drawing_clock.start()

    def cut(self) -> None:
        """Puts every piece in its place, fully drawn, at once."""
        self.motion.finish()
        while not self.drawn:
            self._catch_up()

    def draw_now(self, layer: str) -> None:
        for sprite in self._layers[layer].values():
            sprite.redraw()

    def _catch_up(self) -> None:
        with self.pictures.rationed(_DRAWING_SECONDS_A_FRAME):
            postponed, self._postponed = self._postponed, None
            if postponed is not None:
                postponed()
            outdated = [sprite for sprite in self._depths if sprite.outdated]
            for sprite in sorted(outdated, key=self._depths.__getitem__, reverse=True):
                sprite.redraw()
                if sprite.outdated:
                    return
        self._drawing_clock.stop()

    def sprites(self, layer: str) -> Mapping[str, Sprite]:
        return self._layers.get(layer, {})

    def show_pieces(self, layer: str, pieces: Sequence[Piece], cues: Cues | None = None) -> None:
        """Makes a layer hold these pieces: at once, or by gliding, fading and flying if there are cues."""
        old = self._layers.get(layer, {})
        new = self._layers[layer] = {}
        dealt = 0
        # Counting within each level keeps most depths the same from move to move, and so spares repainting.
        levels: Counter[float] = Counter()
        for piece in pieces:
            if piece.key in new:
                raise ValueError(f"Two pieces have the key {piece.key!r}.")
            levels[piece.z] += 1
            sprite, rest = old.pop(piece.key, None), pose_of(piece)
            fresh = sprite is None
            sprite = new[piece.key] = sprite or Sprite(self._scene, self.pictures, piece.face, rest)
            sprite.set_face(piece.face)
            self._depths[sprite] = piece.z + levels[piece.z] * 1e-4
            if cues is None or sprite is self._carried:
                self._put(sprite, rest)
            elif fresh and piece.key in cues.entrances and not self._calm:
                self._enter(sprite, cues.entrances[piece.key], min(dealt, 8) * _DEAL_GAP_MS)
                dealt += 1
            elif piece.key in cues.flips and not self._calm:
                sprite.place(sprite.pose._replace(breadth=0))
                self._glide(sprite, rest, _FLIP_MS)
            elif fresh:
                sprite.place(rest._replace(opacity=0))
                self._glide(sprite, rest, _FADE_MS)
            elif self.motion.moves(sprite) and rest == sprite.rest:
                continue
            elif sprite.pose == rest or self._calm:
                self._put(sprite, rest)
            else:
                self._glide(sprite, rest, _GLIDE_MS)
        for key, sprite in old.items():
            self._dismiss(sprite, cues, key)
        for flight in cues.flights if cues and self.motion.slowness else ():
            self._fly(flight)
        if any(piece.turn for piece in pieces):
            self._sharpen_clock.start()

    def _put(self, sprite: Sprite, rest: Pose) -> None:
        sprite.rest = rest
        if sprite is not self._carried:
            self.motion.stop(sprite)
            self._land(sprite)
            if sprite.pose != rest:
                sprite.place(rest)

    def _land(self, sprite: Sprite) -> None:
        sprite.set_depth(self._depths[sprite])

    def _glide(self, sprite: Sprite, rest: Pose, milliseconds: float) -> None:
        far = math.dist(sprite.pose[:2], rest[:2]) > _SHORT_HOP
        sprite.rest = rest
        sprite.set_depth(self._depths[sprite] + FLYING * far)
        self.motion.send(sprite, [Leg(rest, milliseconds)], partial(self._land, sprite))

    def _enter(self, sprite: Sprite, start: Pose, delay: float) -> None:
        sprite.place(start)
        sprite.set_depth(self._depths[sprite] + FLYING)
        legs = Leg(start, delay), Leg(start._replace(opacity=1), 40), Leg(sprite.rest, _GLIDE_MS + 80)
        self.motion.send(sprite, legs, partial(self._land, sprite))

    def _dismiss(self, sprite: Sprite, cues: Cues | None, key: str) -> None:
        depth = self._depths.pop(sprite)
        if sprite is self._carried:
            self._carried = None
        sprite.set_mark("glow", None)
        sprite.set_mark("badge", None)
        if cues is None:
            self.motion.stop(sprite)
            sprite.remove()
        elif key in cues.exits and not self._calm:
            end = cues.exits[key]
            sprite.set_depth(depth + FLYING)
            self.motion.send(sprite, [Leg(end._replace(opacity=1), _GLIDE_MS + 60), Leg(end, 90)], sprite.remove)
        else:
            self.motion.send(sprite, [Leg(sprite.pose._replace(opacity=0), _FADE_MS)], sprite.remove)

    def _fly(self, flight: Flight) -> None:
        start, legs = flight.start, flight.legs
        if self._calm:
            # It fades in and out where it would have paused.
            pause = next((leg.to for leg in legs[::-1] if leg.to.opacity), start)
            start = pause._replace(opacity=0)
            legs = Leg(pause, _FADE_MS), Leg(pause, 500), Leg(start, _FADE_MS)
        sprite = Sprite(self._scene, self.pictures, flight.face, start)
        self._depths[sprite] = SCRIM - 1
        self._land(sprite)
        self.motion.send(sprite, legs, partial(self._dismiss, sprite, None, ""))

    def _sharpen(self) -> None:
        """Redraws one tilted piece at its angle, in a spare moment."""
        if not self.motion.busy and self.drawn and self._carried is None:
            sprite = next((sprite for sprite in self._depths if sprite.blurred), None)
            if sprite is None:
                self._sharpen_clock.stop()
            else:
                sprite.sharpen()

    # Carrying

    def carry(self, sprite: Sprite, point: Point) -> None:
        self._carried = sprite
        self.motion.stop(sprite)
        sprite.set_depth(CARRIED)
        sprite.place(Pose(*point) if self._calm else Pose(*point, turn=3, scale=1.05))

    def let_go(self) -> None:
        """The next `show_pieces` takes the piece from where it was dropped to where it belongs."""
        self._carried = None

    # Marks

    def mark(self, layer: str, pieces: Sequence[Piece], glows: Mapping[str, Glow], badges: Mapping[str, Face]) -> None:
        sprites = self._layers[layer]
        hands = sorted((piece for piece in pieces if piece.hand), key=lambda card: -self._depths[sprites[card.key]])
        floors: dict[str | float, float] = {card.hand: self._depths[sprites[card.key]] for card in hands}
        for piece in pieces:
            sprite, glow, badge = sprites[piece.key], glows.get(piece.key), badges.get(piece.key)
            if glow or badge or sprite.marked:
                depth = self._depths[sprite]
                floor = floors.setdefault(piece.hand or piece.z, depth) if glow in (Glow.ABLE, Glow.RECENT) else depth
                sprite.drop_glow(max(0, depth - floor))
                sprite.set_mark("glow", glow and glow_face(piece, glow))
                sprite.badge_at = piece.badge_at
                sprite.set_mark("badge", badge)
        able = [sprites[key] for key, glow in glows.items() if glow is Glow.ABLE and key in sprites]
        if able != self._pulsing:
            self._end_pulse()
            self._pulsing, self._pulse_began = able, time.monotonic()
            if able and self.motion.slowness and not self._calm:
                self._pulse_clock.start()

    def _pulse(self) -> None:
        elapsed = time.monotonic() - self._pulse_began
        if elapsed >= _PULSE_SECONDS:
            self._end_pulse()
            return
        for sprite in self._pulsing:
            sprite.dim_glow(0.9 + 0.1 * math.cos(elapsed / _PULSE_PERIOD * math.tau))

    def _end_pulse(self) -> None:
        self._pulse_clock.stop()
        for sprite in self._pulsing:
            sprite.dim_glow(1)
