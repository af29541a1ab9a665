"""The view that shows pieces. It compares each new list with the last by key, and animates the difference."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QWidget

from relictable.play.settings import Settings
from relictable.tabletop import art, gaits
from relictable.tabletop.cues import Cues
from relictable.tabletop.depths import CARRIED, CONTROLS, FLYING, NOTES, SCRIM
from relictable.tabletop.easel import Easel
from relictable.tabletop.flights import Flights
from relictable.tabletop.layout import Face, Piece, Point
from relictable.tabletop.marks import Glow, glow_face
from relictable.tabletop.moments import Moment
from relictable.tabletop.motion import Leg, Spell, slowness
from relictable.tabletop.pictures import Lens
from relictable.tabletop.pulse import Pulse
from relictable.tabletop.sprite import Pose, Sprite, pose_of

_DEAL_GAP_MS = 60


def _aloft(depth: float) -> float:
    """Over the prompt bar, and under an open sheet."""
    return max(depth, FLYING + depth / 4)


class Stage(Easel):
    def __init__(self, render_backdrop: Callable[[Face | None, Lens], QImage], parent: QWidget) -> None:
        super().__init__(render_backdrop, parent)
        self._scrim = self._scene.addRect(QRectF(0, 0, 1e5, 1e5), Qt.PenStyle.NoPen, QColor(4, 6, 10, 165))
        self._scrim.setZValue(SCRIM)
        self._scrim.hide()
        self._layers: dict[str, dict[str, Sprite]] = {}
        self._carried: Sprite | None = None
        self._calm = self._high_contrast = False
        self._swing: gaits.Swing | None = None
        self._flights = Flights(self._scene, self.pictures, self.motion, CONTROLS - 1)
        self._pulse = Pulse(self)

    def _clocks(self) -> tuple[QTimer, ...]:
        return self._pulse.clock, *super()._clocks()

    def _passing(self) -> Sequence[Sprite]:
        return self._flights.sprites

    def apply_settings(self, settings: Settings) -> None:
        self.motion.finish()
        self.motion.slowness = slowness(settings)
        self._calm = self._flights.calm = settings.reduced_motion
        art.SIGHT.adopt(settings.text_size, settings.high_contrast)
        if settings.high_contrast != self._high_contrast:
            self._high_contrast = settings.high_contrast
            self.draw_afresh()

    def shutdown(self) -> None:
        self.motion.finish()
        for timer in self._clocks():
            timer.stop()
        for layer in list(self._layers):
            self.show_pieces(layer, ())
        self.pictures.clear()
        self._backdrop_item.setPixmap(QPixmap())

    def set_scrim(self, shown: bool) -> None:
        self._scrim.setVisible(shown)

    # Pieces

    def draw_now(self, layer: str) -> None:
        for sprite in self._layers[layer].values():
            sprite.redraw()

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
            was = sprite.pose
            if cues is None or sprite is self._carried or (self._calm and not fresh):
                self._put(sprite, rest)
            elif fresh:
                self._enter(sprite, piece, cues, min(dealt, 8) * _DEAL_GAP_MS)
                dealt += piece.key in cues.entrances
            else:
                self._move(sprite, piece, cues)
            sprite.set_face(piece.face)
            if cues is None and sprite is not self._carried:
                sprite.linger(was)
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
        if cues.hides(key) or key == cues.restored:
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

    def at_moment(self, milliseconds: float, then: Callable[[], None]) -> None:
        """Calls that far into the moment just begun, or when it is cut short; at once if none is showing."""
        if self._flights.in_a_moment:
            self.motion.run(then, Spell(milliseconds, then))
        else:
            then()

    def hold_back(self, layer: str, key: str, milliseconds: float) -> None:
        if sprite := self.sprites(layer).get(key):
            self._flights.hide(sprite, milliseconds)

    def end_moment(self) -> bool:
        """False if there was none."""
        playing = self._flights.in_a_moment
        if playing:
            self.motion.finish()
        return playing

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

    def dropped(self, layer: str) -> tuple[str, Point] | None:
        """The piece that has been let go of and not yet sent anywhere, and where it is."""
        for key, sprite in self.sprites(layer).items():
            if sprite.pose.lift and sprite is not self._carried and not self.motion.moves(sprite):
                return key, (sprite.pose.x, sprite.pose.y)
        return None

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
