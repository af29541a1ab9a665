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
from relictable.tabletop import art, gaits
from relictable.tabletop.cues import Cues
from relictable.tabletop.flights import Flights
from relictable.tabletop.guard import Guarded
from relictable.tabletop.layout import Face, Piece, Point
from relictable.tabletop.marks import Glow, glow_face
from relictable.tabletop.moments import Moment
from relictable.tabletop.motion import Leg, Motion, slowness
from relictable.tabletop.pictures import Lens, Pictures
from relictable.tabletop.pulse import Pulse
from relictable.tabletop.sprite import Pose, Sprite, pose_of

# Depths. A table's own pieces lie below 1000.
CONTROLS = 2000
FLYING = 2500
SCRIM = 2900
OVERLAY = 3000
CARRIED = 4000
NOTES = 5000

_DEAL_GAP_MS = 60
_RESIZE_SETTLE_MS = 30
_DRAWING_SECONDS_A_FRAME = 0.004
_DRAFTING_SECONDS = 0.02


def _aloft(depth: float) -> float:
    """Over the prompt bar, and under an open sheet."""
    return max(depth, FLYING + depth / 4)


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
        self._swing: gaits.Swing | None = None
        self._drafting: Iterator[None] = iter(())
        self._flights = Flights(self._scene, self.pictures, self.motion, CONTROLS - 1)
        self._pulse = Pulse(self)
        self._drawing_clock = self._timer(self._catch_up, 1, once=False)
        self._sharpen_clock = self._timer(self._sharpen, 25, once=False)
        self._resize_clock = self._timer(self._draft_on, _RESIZE_SETTLE_MS, once=True)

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
        return self._pulse.clock, self._drawing_clock, self._sharpen_clock, self._resize_clock

    def apply_settings(self, settings: Settings) -> None:
        self.motion.finish()
        self.motion.slowness = slowness(settings)
        self._calm = self._flights.calm = settings.reduced_motion
        art.SIGHT.adopt(settings.text_size, settings.high_contrast)
        if settings.high_contrast != self._high_contrast:
            self._high_contrast = settings.high_contrast
            self.draw_afresh()

    def draw_afresh(self) -> None:
        self.pictures.clear()
        self._redraw()
        if self._resize_clock.isActive():
            self._await_size()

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
            self._await_size()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._backdrop is not None:
            self._await_size()
        return super().event(event)

    def _await_size(self) -> None:
        self._drafting = self._draft()
        self._resize_clock.start(_RESIZE_SETTLE_MS)

    def _draft(self) -> Iterator[None]:
        """Draws the table for its new size out of sight, a picture at a time, so that a further resize cuts in."""
        lens = self._lens_now()
        if lens != self.pictures.lens and self._backdrop is not None:
            draft, scenery = self.pictures.draft(lens), self._backdrop[0]
            for picture in [picture for sprite in self._depths for picture in sprite.pictures()]:
                draft.get(*picture)
                yield
            self._backdrop_item.setPixmap(QPixmap.fromImage(self._render_backdrop(scenery, lens)))
            wanted, self._backdrop = self._backdrop[0], (scenery, lens)
            self.motion.finish()
            self.pictures.adopt(draft)
            self.set_backdrop(wanted)
            # A tilted card's upright picture is not needed until the card moves.
            with self.pictures.rationed(0):
                for sprite in self._depths:
                    sprite.redraw()
            self._drawing_clock.start()
            self._sharpen_clock.start()
        self.refocus()

    def _draft_on(self) -> None:
        deadline = time.perf_counter() + _DRAFTING_SECONDS
        for _ in self._drafting:
            if time.perf_counter() > deadline:
                self._resize_clock.start(0)
                return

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
            outdated.sort(key=self._depths.__getitem__, reverse=True)
            for sprite in (*outdated, *(sprite for sprite in self._flights.sprites if sprite.outdated)):
                sprite.redraw()
                if sprite.outdated:
                    break
            else:
                self._drawing_clock.stop()
        # Otherwise the frame that fell due meanwhile could wait for a second spell of drawing.
        if self.motion.busy:
            self.motion.tick()

    def sprites(self, layer: str) -> Mapping[str, Sprite]:
        return self._layers.get(layer, {})

    def show_pieces(self, layer: str, pieces: Sequence[Piece], cues: Cues | None = None) -> None:
        """Makes a layer hold these pieces: at once, or by gliding, fading and flying if there are cues."""
        if cues and cues.moment:
            self.end_moment()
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
            self._depths[sprite] = piece.z + levels[piece.z] * 1e-4
            if cues is None or sprite is self._carried or (self._calm and not fresh):
                self._put(sprite, rest)
            elif fresh:
                self._enter(sprite, piece, cues, min(dealt, 8) * _DEAL_GAP_MS)
                dealt += piece.key in cues.entrances
            else:
                self._move(sprite, piece, cues)
            sprite.set_face(piece.face)
        for key, sprite in old.items():
            self._dismiss(sprite, cues, key)
        if cues:
            self._flights.launch(cues.flights, SCRIM - 2)
            if cues.moment:
                self.play(cues.moment, layer)
        if any(piece.turn for piece in pieces):
            self._sharpen_clock.start()

    def swap(self, layer: str, one: str, other: str) -> None:
        """Two pieces that look alike exchange their sprites."""
        sprites = self._layers[layer]
        sprites[one], sprites[other] = sprites[other], sprites[one]

    def _put(self, sprite: Sprite, rest: Pose) -> None:
        sprite.rest = rest
        if sprite is not self._carried:
            self.motion.stop(sprite)
            self._land(sprite)
            if sprite.pose != rest:
                sprite.place(rest)

    def _land(self, sprite: Sprite) -> None:
        sprite.set_depth(self._depths[sprite])

    def _send(self, sprite: Sprite, legs: Sequence[Leg], flying: bool) -> None:
        sprite.rest = legs[-1].to
        sprite.set_depth(_aloft(self._depths[sprite]) if flying else self._depths[sprite])
        self.motion.send(sprite, legs, partial(self._land, sprite))

    def _enter(self, sprite: Sprite, piece: Piece, cues: Cues, delay: float) -> None:
        rest, start = sprite.rest, None if self._calm else cues.entrances.get(piece.key)
        wait = 0 if self._calm else cues.wait(piece.key)
        if cues.hides(piece.key) and not self._calm:
            self._put(sprite, rest)
        elif start:
            sprite.place(start)
            self._send(sprite, [Leg(start, wait or delay), *gaits.enter(piece.face, start, rest)], flying=True)
        else:
            sprite.place(rest._replace(opacity=0, yaw=-90 * (piece.key in cues.flips and not self._calm)))
            self._send(sprite, [Leg(sprite.pose, wait), Leg(rest, gaits.FADE_MS * (1 + bool(sprite.pose.yaw)))], False)

    def _move(self, sprite: Sprite, piece: Piece, cues: Cues) -> None:
        key, rest, wait = piece.key, pose_of(piece), cues.wait(piece.key)
        if cues.hides(key):
            self._put(sprite, rest)
            return
        if key in cues.flips:
            legs = gaits.flip(piece.face, rest)
        elif key in cues.beats and rest == sprite.rest:
            legs, wait = gaits.beat(piece.face, rest, cues.beats[key]), 0
        elif self.motion.moves(sprite) and rest == sprite.rest:
            return
        elif sprite.pose != rest or wait:
            legs = gaits.glide(piece.face, sprite.pose, rest)
        else:
            self._put(sprite, rest)
            return
        if wait:
            legs.insert(0, Leg(sprite.pose, wait, then=None if key in cues.flips else Sprite.show_face))
        self.motion.stop(sprite)
        if any(leg.then for leg in legs):
            sprite.keep_face()
        self._send(sprite, legs, bool(sprite.pose.lift) or gaits.is_far(sprite.pose, rest))

    def _dismiss(self, sprite: Sprite, cues: Cues | None, key: str) -> None:
        depth = self._depths.pop(sprite)
        if sprite is self._carried:
            self._carried = None
        sprite.set_mark("glow", None)
        sprite.set_mark("badge", None)
        if cues is None or cues.hides(key):
            self.motion.stop(sprite)
            sprite.remove()
        elif key in cues.exits and not self._calm:
            sprite.set_depth(_aloft(depth))
            self.motion.send(sprite, gaits.leave(sprite.pose, cues.exits[key]), sprite.remove)
        else:
            legs = (
                Leg(sprite.pose, cues.wait(key) * (not self._calm)),
                Leg(sprite.pose._replace(opacity=0), gaits.FADE_MS),
            )
            self.motion.send(sprite, legs, sprite.remove)

    def play(self, moment: Moment, layer: str) -> None:
        """A moment of the table stays under an open sheet."""
        sprites, covered = self._layers[layer], layer == "table" and self._scrim.isVisible()
        hidden = [(sprites[key], until) for key, until in moment.hides.items() if key in sprites]
        with self.pictures.rationed(0):
            self._flights.play(moment, SCRIM - 1 if covered else NOTES + 10, hidden)
        self._drawing_clock.start()

    def hold_back(self, layer: str, key: str, milliseconds: float) -> None:
        if sprite := self.sprites(layer).get(key):
            self._flights.hide(sprite, milliseconds)

    def end_moment(self) -> bool:
        """False if there was none."""
        playing = self._flights.in_a_moment
        if playing:
            self.motion.finish()
        return playing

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
        if sprite is not self._carried:
            self.motion.stop(sprite)
        self._carried = sprite
        sprite.set_depth(CARRIED)
        if self._calm:
            sprite.place(Pose(*point, lift=1))
            return
        if self._swing is None or not self.motion.moves(sprite):
            self._swing = gaits.Swing(sprite, point)
            self.motion.run(sprite, self._swing)
        self._swing.follow(point)

    def let_go(self) -> None:
        """The next `show_pieces` takes the piece from where it was dropped to where it belongs."""
        self.motion.stop(self._carried)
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
        self._pulse.follow(able, moving=bool(self.motion.slowness) and not self._calm)
