"""Buttons, and the trays that hold them beside a piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art
from relictable.tabletop.geometry import Obstacles, around, centre_of, clearest, flow
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Area, Button, Face, Offer, Piece, Point, Zoom, face
from relictable.tabletop.marks import REVEAL_BADGE
from relictable.tabletop.pictures import paint_face, scaled

BUTTON_HEIGHT = 42
GAP = 8
_TRAY_BUTTON_HEIGHT = 50
_TRAY_WIDTH = 820
_LONGEST_LABEL = 460
_PADDING = 14
_EYE_ROOM = 28
REVEAL_NOTE = "This reveals something, so it cannot be undone."


class Command(Enum):
    UNDO = auto()
    REDO = auto()
    TAKE_BACK = auto()
    CANCEL = auto()
    LOG = auto()
    LOG_BACK = auto()
    LOG_ON = auto()
    LOOK_INSIDE = auto()
    CLOSE = auto()
    UNCOVER = auto()
    COVER = auto()
    SKIP = auto()
    SCORES = auto()
    REVIEW = auto()
    EPILOGUE = auto()
    REMATCH = auto()
    LEAVE = auto()


Does = Command | Offer | Button | Callable[[], object]


@dataclass(frozen=True, slots=True)
class Look:
    label: str = ""
    icon: Face | str | None = None
    primary: bool = False
    reveals: bool = False
    state: art.ButtonState = "normal"


@dataclass(frozen=True, slots=True)
class Control:
    """A piece of the toolkit's own. Without `does` it is a panel or a picture, which still stops the mouse if named."""

    piece: Piece
    does: Does | None = None
    look: Look | None = None
    scale: float = 1

    def in_state(self, state: art.ButtonState) -> Piece:
        if self.look is None or self.look.state == "disabled":
            return self.piece
        size = self.piece.face.width / self.scale, self.piece.face.height / self.scale
        return replace(self.piece, face=scaled(face(_paint_button, *size, replace(self.look, state=state)), self.scale))

    def at(self, x: float, y: float, z: float) -> "Control":
        return replace(self, piece=replace(self.piece, x=x, y=y, z=z))

    @property
    def width(self) -> float:
        return self.piece.face.width


def enlarged(controls: Sequence[Control], about: Point, scale: float) -> list[Control]:
    """The same arrangement at the player's text size. The point `about` stays where it is."""
    if scale == 1:
        return list(controls)

    def larger(piece: Piece) -> Piece:
        x, y = about[0] + (piece.x - about[0]) * scale, about[1] + (piece.y - about[1]) * scale
        return replace(piece, face=scaled(piece.face, scale), x=x, y=y)

    return [replace(each, piece=larger(each.piece), scale=each.scale * scale) for each in controls]


def fitting_scale(width: float, height: float) -> float:
    """The player's text size, or as much of it as keeps something of this size on the canvas."""
    return max(1, min(art.SIGHT.text_scale, (CANVAS_WIDTH - 20) / width, (CANVAS_HEIGHT - 20) / height))


def _icon_width(icon: Face | str, height: float) -> float:
    return icon.width * min(1, (height - 8) / icon.height) if isinstance(icon, Face) else 25


def _paint_button(painter: QPainter, rect: QRectF, look: Look) -> None:
    art.paint_button(painter, rect, primary=look.primary, state=look.state)
    ink = art.DISABLED_INK if look.state == "disabled" else art.INK if look.primary else art.CREAM
    inside = art.inset(rect, _PADDING if look.label else 0, 0).translated(0, 1.5 * (look.state == "pressed"))
    y = inside.center().y()
    if look.reveals:
        paint_face(painter, REVEAL_BADGE, rect.right() - 22, y, scale=0.8)
        inside.adjust(0, 0, -_EYE_ROOM, 0)
    if look.icon is not None:
        width = _icon_width(look.icon, rect.height())
        x = inside.left() + width / 2 if look.label else inside.center().x()
        if isinstance(look.icon, Face):
            paint_face(painter, look.icon, x, y, scale=width / look.icon.width)
        else:
            art.paint_icon(painter, art.box(x, y, width), look.icon, ink)
        inside.adjust(width + GAP, 0, 0, 0)
    art.paint_text(painter, inside, look.label, 22, ink, art.Typeface.HEAVY)


def button(key: str, does: Does, look: Look, name: str = "", hint: str = "", height: float = BUTTON_HEIGHT) -> Control:
    """A button as wide as its label, which is still to be placed with `Control.at`."""
    label = min(_LONGEST_LABEL, art.text_width(look.label, 22, art.Typeface.HEAVY))
    icon = 0 if look.icon is None else _icon_width(look.icon, height)
    width = label + 2 + 2 * _PADDING + (icon and icon + GAP) if look.label else max(height + 4, icon + 20)
    width += _EYE_ROOM * look.reveals
    name = name or look.label or hint
    hint = " ".join(filter(None, [hint if hint != name else "", REVEAL_NOTE * look.reveals]))
    zoom = Zoom(None, name, hint) if hint or not look.label or label == _LONGEST_LABEL else None
    piece = Piece(f"@{key}", face(_paint_button, 2 * round(width / 2), height, look), 0, 0, name, zoom=zoom)
    return Control(piece, does, look)


def choice(key: str, does: Offer | Button, reveals: bool, in_bar: bool = False) -> Control:
    """The button for one of a table's offers or buttons."""
    look = Look(does.label, does.icon, isinstance(does, Button) and does.primary, reveals)
    name = does.label or does.hint or "Choose this"
    return button(key, does, look, name, does.hint, BUTTON_HEIGHT if in_bar else _TRAY_BUTTON_HEIGHT)


def row_width(controls: Sequence[Control], gap: float = GAP) -> float:
    return sum(control.width + gap for control in controls) - gap if controls else 0


def in_a_row(controls: Sequence[Control], centre: Point, z: float, gap: float = GAP) -> list[Control]:
    left = centre[0] - row_width(controls, gap) / 2
    placed = []
    for control in controls:
        placed.append(control.at(left + control.width / 2, centre[1], z))
        left += control.width + gap
    return placed


def _paint_tray(painter: QPainter, rect: QRectF, towards: Point) -> None:
    """A dark plate with a beak that points at its piece."""
    x = min(max(rect.center().x() + towards[0], rect.left() + 24), rect.right() - 24)
    y = min(max(rect.center().y() + towards[1], rect.top() + 24), rect.bottom() - 24)
    if abs(towards[1]) - rect.height() / 2 > abs(towards[0]) - rect.width() / 2:
        edge, out = (rect.bottom() - 1, 12) if towards[1] > 0 else (rect.top() + 1, -12)
        beak = [(x - 12, edge), (x, edge + out), (x + 12, edge)]
    else:
        edge, out = (rect.right() - 1, 12) if towards[0] > 0 else (rect.left() + 1, -12)
        beak = [(edge, y - 12), (edge + out, y), (edge, y + 12)]
    plate = art.rounded(rect, 16).united(art.polygon(beak))
    art.shadow(painter, plate, 8)
    art.glow(painter, plate, art.TARGET, 8, 6)
    art.draw(painter, plate, ("#f2241a10", "#f2100b06"), art.BRASS, 2)


def tray(
    key: str, buttons: Sequence[Control], beside: Area, obstacles: Obstacles, z: float, bar: Area | None = None
) -> list[Control]:
    rows = [[buttons[i] for i in row] for row in flow([each.width for each in buttons], _TRAY_WIDTH, GAP)]
    step = max(each.piece.face.height for each in buttons) + GAP
    width, height = max(map(row_width, rows)) + 2 * GAP + 2, len(rows) * step + GAP + 2
    target, scale = centre_of(beside), fitting_scale(width, height)
    across, down = width * scale, height * scale
    # On a neighbour in the same row, the buttons would seem to be that neighbour's.
    row = (beside[0] - across, beside[1], beside[2] + 2 * across, beside[3])
    spots = around(beside, across, down)
    if bar and bar[1] < beside[1]:
        spots.append((target[0], bar[1] - down / 2 - GAP))
    # Above or below, it may also be flush with either side.
    spots += [(x + side * (across - beside[2]) / 2, y) for x, y in spots[:2] for side in (-1, 1) if across > beside[2]]
    x, y = clearest(spots, across, down, [*obstacles, (beside, 30), (row, 150)], target)
    plate = face(_paint_tray, width, height, (round((target[0] - x) / scale), round((target[1] - y) / scale)))
    controls = [Control(Piece(f"@{key}", plate, x, y, "Choices", z))]
    for index, each in enumerate(rows):
        controls += in_a_row(each, (x, y + (index - (len(rows) - 1) / 2) * step), z + 1)
    return enlarged(controls, (x, y), scale)


def paint_plate(painter: QPainter, rect: QRectF, theme: art.Theme, title: str = "") -> None:
    """The panel of a sheet, a note or the log."""
    art.paint_panel(painter, rect, theme.panel, theme.edge, 18)
    if title:
        art.paint_title(painter, QRectF(rect.left() + 80, rect.top() + 16, rect.width() - 160, 48), title, 34)
        paint_rule(painter, rect.left() + 28, rect.right() - 28, rect.top() + 74, theme)


def paint_rule(painter: QPainter, left: float, right: float, y: float, theme: art.Theme) -> None:
    """A line that fades at both ends."""
    clear, metal = art.fade(theme.edge[1], 0), art.fade(theme.edge[1], 0.8)
    art.line(painter, (left, y), (right, y), art.linear((left, y), (right, y), (clear, metal, metal, clear)), 1.5)


def close_button(area: Area, z: float, does: Command = Command.CLOSE) -> Control:
    control = button(f"close {does.name}", does, Look(icon="cross-mark"), "Close")
    return control.at(area[0] + area[2] - 44, area[1] + 40, z)
