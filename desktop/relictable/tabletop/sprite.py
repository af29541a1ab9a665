"""One piece in the scene. Its items are plain pixmaps, so Qt paints them without calling Python."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from relictable.tabletop import art
from relictable.tabletop.layout import Face, Piece, Point, paint_nothing
from relictable.tabletop.pictures import Pictures

_LAYER_STEP = 1e-5
_CARD_HEIGHT = 180
_TOKEN_SIZE = 64
_BADGE_ROOM = 18
_PANEL_BADGE_RISE = 99
"""A panel's badge must also clear the pieces that lie on the panel."""
_EYE_HEIGHT = 700
_SHADOW_SIZE = 100
_SHADOW_CORE = 76
"""The size of a shadow's face. The rest lies in the face's spill, so that no clear margin is painted at each frame."""
_SHADOW_DROP = 10, 22


class Pose(NamedTuple):
    x: float
    y: float
    turn: float = 0
    scale: float = 1
    opacity: float = 1
    yaw: float = 0
    """How far its right edge dips, in degrees. At 90 it is seen edge on."""
    pitch: float = 0
    """How far its lower edge dips."""
    lift: float = 0
    """From 0 on the table to 1 in the hand. It casts a shadow to match."""


def pose_of(piece: Piece) -> Pose:
    return Pose(piece.x, piece.y, piece.turn)


def _paint_shadow(painter: QPainter, rect: QRectF, radius: float) -> None:
    rect = art.box(rect.center().x(), rect.center().y(), _SHADOW_SIZE)
    for layer in range(-7, 7):
        art.draw(painter, art.rounded(art.inset(rect, layer * 1.5), radius - layer * 1.5), art.fade(art.BLACK, 0.045))


_CARD_SHADOW, _TOKEN_SHADOW = (Face(_paint_shadow, _SHADOW_CORE, _SHADOW_CORE, (radius,)) for radius in (12, 50))


def _show(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    if item.pixmap().cacheKey() != pixmap.cacheKey():
        item.setPixmap(pixmap)
        item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)


class Sprite:
    def __init__(self, scene: QGraphicsScene, pictures: Pictures, face: Face, pose: Pose) -> None:
        self._scene = scene
        self._pictures = pictures
        self.face = face
        self.pose = self.rest = pose
        self._depth = self._glow_drop = 0.0
        self.outdated = False
        """Its face or a mark is still to be drawn. Meanwhile it shows what it showed before, or nothing."""
        self.badge_at: Point | None = None
        self._upright = QPixmap()
        self._turned: tuple[float, QPixmap] | None = None
        self._kept: tuple[QPixmap, tuple[float, QPixmap] | None] | None = None
        self._veiled = self._lingering = False
        self._body = self._new_item()
        self._shadow: QGraphicsPixmapItem | None = None
        self._marks: dict[str, tuple[Face, QGraphicsPixmapItem]] = {}
        self.redraw()

    def _new_item(self) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._scene.addItem(item)
        return item

    def remove(self) -> None:
        self.set_mark("glow", None)
        self.set_mark("badge", None)
        self._drop_shadow()
        self._scene.removeItem(self._body)

    def _drop_shadow(self) -> None:
        if self._shadow is not None:
            self._scene.removeItem(self._shadow)
            self._shadow = None

    def veil(self, veiled: bool) -> None:
        self._veiled = veiled
        self.place(self.pose)

    def keep_face(self) -> None:
        """It goes on looking as it does now, whatever face it is given, until `show_face`."""
        self._kept = self._kept or (self._upright, self._turned)

    def show_face(self) -> None:
        self._kept = None
        self.place(self.pose)

    def set_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self.redraw()

    def linger(self, pose: Pose) -> None:
        """Its old picture stays there until the new one is drawn, or words that change width would jump aside."""
        self._lingering = self.outdated and pose != self.rest
        if self._lingering:
            self.place(pose)

    def redraw(self) -> None:
        self.outdated = False
        pixmap = self._fetch(self.face)
        if pixmap is not None and pixmap.cacheKey() != self._upright.cacheKey():
            self._upright, self._turned = pixmap, None
        if pixmap is not None and self._lingering:
            self.pose, self._lingering = self.rest, False
        if self.rest.turn and (turned := self._pictures.ready(self.face, self.rest.turn)) is not None:
            self._turned = self.rest.turn, turned
        for face, item in self._marks.values():
            _show(item, self._fetch(face) or item.pixmap())
        self.place(self.pose)

    def _fetch(self, face: Face) -> QPixmap | None:
        pixmap = self._pictures.soon(face)
        self.outdated |= pixmap is None
        return pixmap

    @property
    def marked(self) -> bool:
        return bool(self._marks)

    def pictures(self) -> list[tuple[Face, float]]:
        """The faces that it shows at rest, each with the angle at which it is drawn."""
        return [(self.face, self.rest.turn), *((face, 0) for face, _ in self._marks.values())]

    def mark(self, role: str) -> Face | None:
        return self._marks[role][0] if role in self._marks else None

    def set_mark(self, role: str, face: Face | None) -> None:
        """The role is "glow", which lies behind the piece, or "badge", which sits on its left edge."""
        if face == self.mark(role):
            return
        if role in self._marks:
            self._scene.removeItem(self._marks.pop(role)[1])
        if face is not None:
            item = self._new_item()
            _show(item, self._fetch(face) or QPixmap())
            self._marks[role] = face, item
            self._stack_marks()
            self.place(self.pose)

    def dim_glow(self, strength: float) -> None:
        if "glow" in self._marks:
            self._marks["glow"][1].setOpacity(0 if self._veiled else self.pose.opacity * strength)

    def set_depth(self, depth: float) -> None:
        if depth != self._depth:
            self._depth = depth
            self._body.setZValue(depth)
            self._stack_marks()

    def drop_glow(self, drop: float) -> None:
        """Lowers the glow, so that it lies under the piece's neighbours and not across them."""
        if drop != self._glow_drop:
            self._glow_drop = drop
            self._stack_marks()

    def _stack_marks(self) -> None:
        if self._shadow is not None:
            self._shadow.setZValue(self._depth - 2 * _LAYER_STEP)
        rise = _PANEL_BADGE_RISE if self._is_panel else _LAYER_STEP
        for role, (_, item) in self._marks.items():
            item.setZValue(self._depth + (rise if role == "badge" else -_LAYER_STEP - self._glow_drop))

    @property
    def _is_panel(self) -> bool:
        return self.face.width > self.face.height >= _CARD_HEIGHT

    @property
    def blurred(self) -> bool:
        """It rests at an angle, and is still being shown by turning its upright pixels."""
        return bool(self.rest.turn) and self.pose == self.rest and (self._turned or (0,))[0] != self.rest.turn

    def sharpen(self) -> None:
        self._turned = self.rest.turn, self._pictures.get(self.face, self.rest.turn)
        self.place(self.pose)

    def place(self, pose: Pose) -> None:
        self.pose = pose
        x, y = self._pictures.lens.to_pixels(pose.x, pose.y)
        shape = self._shape()
        upright, turned = self._kept or (self._upright, self._turned)
        if turned and turned[0] == pose.turn and pose.scale == 1 and not (pose.yaw or pose.pitch):
            _show(self._body, turned[1])
            self._put(self._body, x, y, QTransform())
        else:
            _show(self._body, upright)
            self._put(self._body, x, y, shape)
        if pose.lift > 0 and self.face.paint is not paint_nothing:
            self._cast_shadow(shape)
        else:
            self._drop_shadow()
        for role, (_, item) in self._marks.items():
            if role == "glow":
                self._put(item, x, y, shape)
            else:
                spot = shape.map(self._badge_spot())
                inside = max(_BADGE_ROOM, pose.x + spot.x()), max(_BADGE_ROOM, pose.y + spot.y())
                self._put(item, *self._pictures.lens.to_pixels(*inside), QTransform())

    def _shape(self) -> QTransform:
        pose = self.pose
        shape = QTransform().rotate(pose.turn).scale(pose.scale, pose.scale)
        if not (pose.yaw or pose.pitch):
            return shape
        yaw, pitch = math.radians(pose.yaw), math.radians(pose.pitch)
        eye = max(_EYE_HEIGHT, 2 * self.face.width) * self._pictures.lens.scale
        across, down = max(0.02, math.cos(yaw)), max(0.02, math.cos(pitch))
        return QTransform(across, 0, math.sin(yaw) / eye, 0, down, math.sin(pitch) / eye, 0, 0, 1) * shape

    def _cast_shadow(self, shape: QTransform) -> None:
        pose, width, height = self.pose, self.face.width, self.face.height
        small = max(width, height) <= _TOKEN_SIZE
        if self._shadow is None:
            self._shadow = self._new_item()
            self._stack_marks()
        _show(self._shadow, self._pictures.get(_TOKEN_SHADOW if small else _CARD_SHADOW))
        across, down = (pose.lift * way * (0.6 if small else 1) for way in _SHADOW_DROP)
        # Qt paints in perspective several times more slowly, and on something so soft it would not be seen.
        flat = QTransform(shape.m11(), shape.m12(), shape.m21(), shape.m22(), 0, 0)
        shape = QTransform.fromScale(width / _SHADOW_SIZE, height / _SHADOW_SIZE) * flat
        self._put(self._shadow, *self._pictures.lens.to_pixels(pose.x + across, pose.y + down), shape, pose.lift)

    def _badge_spot(self) -> QPointF:
        """On the top left corner; outside it for a token; and for a card lower down, clear of what its corner shows."""
        if self.badge_at:
            return QPointF(*self.badge_at)
        width, height = self.face.width, self.face.height
        inset = -5 if min(width, height) < _TOKEN_SIZE else 3
        is_card = height >= _CARD_HEIGHT and not self._is_panel
        return QPointF(inset - width / 2, -0.1 * height if is_card else inset - height / 2)

    def _put(self, item: QGraphicsPixmapItem, x: float, y: float, shape: QTransform, strength: float = 1) -> None:
        item.setPos(round(x), round(y))
        item.setTransform(shape)
        item.setOpacity(0 if self._veiled else self.pose.opacity * min(1, strength))
