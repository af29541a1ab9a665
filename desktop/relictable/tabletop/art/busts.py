"""People's heads and shoulders, each put together from a list of features."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop.art.icons import paint_icon
from relictable.tabletop.art.palette import BRASS, CREAM, GOLD, WHITE, Ramp, darken, fade, lighten
from relictable.tabletop.art.scenes import SKIES
from relictable.tabletop.art.shapes import Point, arch, box, curve, ellipse, polygon, rounded
from relictable.tabletop.art.strokes import diagonal, draw, light, line, placed, radial

_LINE = "#22150c"
_LENS = ("#e8faff", "#6cb4d4")


@dataclass(frozen=True)
class Bust:
    """Colours, and features (keys of `_FEATURES` and `_BEHIND`) in the order that they are drawn."""

    skin: str
    hair: str
    coat: str
    features: tuple[str, ...]
    hat: str = CREAM
    sky: str = "dawn"


def _part(painter: QPainter, path: QPainterPath, colour: str) -> None:
    ramp = (lighten(colour, 0.22), colour, darken(colour, 0.2))
    draw(painter, path, diagonal(path.boundingRect(), ramp), _LINE, 1.2)


def _mirrored(*half: Point) -> QPainterPath:
    """A smooth, symmetrical shape from its right half, which starts and ends on the centre line."""
    path = curve(half)
    path.connectPath(curve([(-x, y) for x, y in reversed(half)]))
    path.closeSubpath()
    return path


def _dome(half_width: float, top: float, bottom: float) -> QPainterPath:
    return arch(QRectF(-half_width, top, 2 * half_width, bottom - top), (bottom - top) * 0.9, 0.5)


def _long_hair(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -21), (17, -21), (17, 2), (22, 24), (0, 22)), who.hair)


def _bob(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -21), (17, -21), (19, 4), (17, 14), (0, 12)), who.hair)


def _bun(painter: QPainter, who: Bust) -> None:
    _part(painter, ellipse(0, -22, 7.5, 6.5), who.hair)


def _curls(painter: QPainter, who: Bust) -> None:
    for x, y in ((0, -19), (9, -17), (14, -9), (14, 0)):
        for side in (-1, 1):
            _part(painter, ellipse(side * x, y, 7), who.hair)


def _parting(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -20), (14, -20), (15, -4), (13, 2), (11, -8), (0, -13)), who.hair)


def _cropped(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -19), (14, -19), (14, -4), (12, 1), (11, -12), (0, -10)), who.hair)


def _beard(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, 12), (7, 12), (10, 5), (13, -3), (14, 12), (7, 23), (0, 23)), who.hair)


def _moustache(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, 5.5), (4, 3.5), (7, 8), (13, 5), (7, 11.5), (0, 8)), who.hair)


def _spectacles(painter: QPainter, _: Bust) -> None:
    for side in (-1, 1):
        draw(painter, ellipse(side * 5.4, -1.5, 4.3), fade(WHITE, 0.3), _LINE, 1.2)
    line(painter, (-1, -2), (1, -2), _LINE, 1.2)


def _goggles(painter: QPainter, _: Bust) -> None:
    _part(painter, rounded(box(0, -13, 29, 4), 1), "#3a2a20")
    for side in (-1, 1):
        draw(painter, ellipse(side * 6, -13, 5, 4.2), None, _LINE, 3.6)
        draw(painter, ellipse(side * 6, -13, 5, 4.2), _LENS, BRASS, 1.7)


def _earrings(painter: QPainter, _: Bust) -> None:
    for side in (-1, 1):
        draw(painter, ellipse(side * 13, 8, 2.8), None, GOLD, 1.5)


def _scarf(painter: QPainter, _: Bust) -> None:
    _part(painter, polygon([(3, 22), (10, 21), (14, 34), (6, 34)]), "#d8402c")
    _part(painter, rounded(box(0, 20.5, 21, 6.5), 3), "#d8402c")


def _bow_tie(painter: QPainter, _: Bust) -> None:
    _part(painter, polygon([(0, 22), (7, 19), (7, 27), (0, 24), (-7, 27), (-7, 19)]), "#b02838")


def _hat_band(painter: QPainter, who: Bust, half_width: float) -> None:
    _part(painter, rounded(box(0, -13, 2 * half_width, 4), 0.5), darken(who.hat, 0.55))


def _brim(painter: QPainter, who: Bust, half_width: float) -> None:
    _part(painter, _mirrored((0, -11.5), (12, -11.5), (half_width + 5, -14), (half_width - 4, -7), (0, -7.5)), who.hat)


def _bush_hat(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -24), (9, -29), (12, -20), (13, -11), (0, -11)), who.hat)
    _hat_band(painter, who, 12)
    _brim(painter, who, 25)


def _bowler(painter: QPainter, who: Bust) -> None:
    _part(painter, _dome(13, -27, -10), who.hat)
    _hat_band(painter, who, 13)
    _brim(painter, who, 18)


def _sun_helmet(painter: QPainter, who: Bust) -> None:
    _part(painter, ellipse(0, -27, 2.5, 2), who.hat)
    _part(painter, _dome(15, -27, -10), who.hat)
    _hat_band(painter, who, 15)
    _part(painter, _mirrored((0, -11.5), (16, -12), (26, -3), (12, -8), (0, -7.5)), who.hat)


def _lamp_helmet(painter: QPainter, who: Bust) -> None:
    _part(painter, _dome(15, -25, -9), who.hat)
    _part(painter, rounded(box(0, -9, 35, 3.6), 2), who.hat)
    light(painter, 0, -17, 16, "#fff6b0", 0.9)
    draw(painter, ellipse(0, -17, 4.6), (WHITE, "#ffe880"), _LINE, 1.6)


def _flying_cap(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -22), (16, -22), (17, 2), (13, 17), (10, -2), (11, -9), (0, -8)), who.hat)


def _peaked_cap(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, -25), (12, -25), (22, -18), (12, -12), (0, -12)), who.hat)
    _part(painter, _mirrored((0, -14), (13, -14), (15, -9), (8, -6), (0, -6.5)), "#26283a")
    draw(painter, ellipse(0, -18, 3), BRASS, _LINE, 0.9)


def _fez(painter: QPainter, who: Bust) -> None:
    _part(painter, polygon([(-9, -27), (9, -27), (12.5, -11), (-12.5, -11)]), who.hat)
    draw(painter, curve([(0, -27), (13, -29), (14, -15)]), None, GOLD, 1.6)


def _headscarf(painter: QPainter, who: Bust) -> None:
    _part(painter, polygon([(12, -9), (22, -3), (17, 1), (19, 8), (12, 2)]), who.hat)
    _part(painter, _mirrored((0, -22), (15, -22), (15, -2), (9, -10), (0, -10)), who.hat)
    draw(painter, curve([(-11, -12), (0, -18), (11, -12)]), None, CREAM, 1.3, (0.1, 2.4))


def _nurse_cap(painter: QPainter, who: Bust) -> None:
    _part(painter, polygon([(-13, -24), (0, -27), (13, -24), (11, -13), (0, -15), (-11, -13)]), who.hat)
    paint_icon(painter, box(0, -20.5, 10), "monstera-leaf", "#1f8550")


def _braids(painter: QPainter, who: Bust) -> None:
    for side in (-1, 1):
        for y in (27, 22, 17, 12, 7, 2):
            _part(painter, ellipse(side * (13.5 + y * 0.06), y, 3.4, 3.8), who.hair)


def _fur(painter: QPainter, _: Bust) -> None:
    for x, y in ((24, 27), (18, 23.5), (12, 23), (7, 26), (2.5, 29)):
        for side in (-1, 1):
            _part(painter, ellipse(side * x, y, 5.2, 4.6), "#d8cdb8")


def _iron_cap(painter: QPainter, who: Bust) -> None:
    _part(painter, _dome(14.5, -25, -9), who.hat)
    _part(painter, rounded(box(0, -17, 4, 16), 1.5), "#c89a48")
    _part(painter, rounded(box(0, -10, 31, 4.4), 1.5), "#c89a48")


def _horns(painter: QPainter, _: Bust) -> None:
    for side in (-1, 1):
        horn = curve([(side * x, y) for x, y in ((12, -11), (28, -12), (20, -25), (19, -17), (10, -19))])
        horn.closeSubpath()
        _part(painter, horn, "#f4ead0")


def _wings(painter: QPainter, _: Bust) -> None:
    feathers = (13, -9), (22, -10), (19, -13), (24, -16), (19, -18), (21, -24), (11, -19)
    for side in (-1, 1):
        _part(painter, polygon([(side * x, y) for x, y in feathers]), "#f0f4fa")


def _circlet(painter: QPainter, _: Bust) -> None:
    _part(painter, rounded(box(0, -11.5, 27, 3), 1.5), "#e0b450")
    draw(painter, ellipse(0, -11.5, 2.6), _LENS, _LINE, 1)


_Feature = Callable[[QPainter, Bust], None]
_BEHIND: dict[str, _Feature] = {"long hair": _long_hair, "bob": _bob, "bun": _bun, "curls": _curls}
_FEATURES: dict[str, _Feature] = {
    "parting": _parting,
    "cropped": _cropped,
    "beard": _beard,
    "moustache": _moustache,
    "spectacles": _spectacles,
    "goggles": _goggles,
    "earrings": _earrings,
    "scarf": _scarf,
    "bow tie": _bow_tie,
    "bush hat": _bush_hat,
    "bowler": _bowler,
    "sun helmet": _sun_helmet,
    "lamp helmet": _lamp_helmet,
    "flying cap": _flying_cap,
    "peaked cap": _peaked_cap,
    "fez": _fez,
    "headscarf": _headscarf,
    "nurse's cap": _nurse_cap,
    "braids": _braids,
    "fur": _fur,
    "iron cap": _iron_cap,
    "horns": _horns,
    "wings": _wings,
    "circlet": _circlet,
}


def _paint_shoulders(painter: QPainter, who: Bust) -> None:
    _part(painter, _mirrored((0, 19), (10, 19), (25, 24), (27, 42), (0, 42)), who.coat)
    _part(painter, polygon([(-8, 19), (8, 19), (0, 36)]), CREAM)
    _part(painter, _mirrored((0, 10), (6, 10), (6, 21), (0, 25)), darken(who.skin, 0.12))
    for side in (-1, 1):
        _part(painter, polygon([(side * 7, 18), (side * 14, 25), (side * 2, 36)]), lighten(who.coat, 0.15))


def _paint_face(painter: QPainter, who: Bust) -> None:
    for side in (-1, 1):
        _part(painter, ellipse(side * 12.5, 1, 2.6, 3.8), who.skin)
    _part(painter, _mirrored((0, -17), (13, -17), (13, 3), (9, 16), (0, 17)), who.skin)
    for side in (-1, 1):
        draw(painter, ellipse(side * 7.5, 5, 3, 2), fade("#e0503c", 0.2))
        draw(painter, ellipse(side * 5.3, -1.2, 2.6, 1.8), "#fffaf0")
        draw(painter, ellipse(side * 5.1, -1.2, 1.5, 1.8), _LINE)
        draw(painter, curve([(side * 2.6, -1.8), (side * 5.3, -4), (side * 8.2, -1.6)]), None, _LINE, 0.9)
        brow = curve([(side * 2.6, -5.2), (side * 5.5, -6.6), (side * 8.6, -5)])
        draw(painter, brow, None, darken(who.hair, 0.35), 1.3)
    draw(painter, curve([(0.6, 0), (3.4, 5.5), (-1, 5)]), None, darken(who.skin, 0.45), 1)
    draw(painter, curve([(-4, 9.3), (0, 12.4), (4, 9.3)]), None, "#6a1e18", 1.3)


def paint_bust(painter: QPainter, rect: QRectF, who: Bust, backdrop: Ramp | None = None) -> None:
    """Head and shoulders filling `rect`, against a halo in the colours of their sky, or of `backdrop`."""
    sky, centre = SKIES[who.sky], rect.center()
    with placed(painter, clip=rect):
        halo = radial(centre.x(), centre.y(), rect.height() * 0.62, backdrop or (sky.horizon, sky.zenith))
        painter.fillRect(rect, halo)
        with placed(painter, centre.x(), centre.y(), scale=rect.height() / 66):
            for feature in who.features:
                if feature in _BEHIND:
                    _BEHIND[feature](painter, who)
            _paint_shoulders(painter, who)
            _paint_face(painter, who)
            for feature in who.features:
                if feature not in _BEHIND:
                    _FEATURES[feature](painter, who)
