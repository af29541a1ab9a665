"""The icon language: one small picture for each resource, way of travelling and kind of action."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art
from relictable.tabletop.art import INK, WHITE, Ramp, Typeface, box, draw, ellipse, line, polygon, rounded, star

# Every glyph is designed in a square of this size, centred on the origin.
_SIZE = 32
_RIM = "#fdf3da"
_CAR, _BOAT = "#4f6b1e", "#1c63a6"


def _lit(ramp: Ramp) -> art.Paint:
    return art.linear((-9, -14), (9, 14), ramp)


def _blank_coin(painter: QPainter) -> None:
    draw(painter, ellipse(0, 1.5, 15), "#5e3a08")
    draw(painter, ellipse(0, 0, 14.5), _lit(("#fff3b0", "#f5c032", "#c98612")), "#5e3a08", 1.4)
    draw(painter, ellipse(0, 0, 11.3), None, art.fade("#b0740e", 0.7), 1.1)


def _coin(painter: QPainter) -> None:
    _blank_coin(painter)
    draw(painter, star(0, 0.4, 8, 5, 0.45), "#a86c0c")


def _blank_compass(painter: QPainter) -> None:
    draw(painter, star(0, 0, 17, 8, 0.8), "#0a3238")
    draw(painter, ellipse(0, 0, 13.2), _lit(("#3fc5bd", "#0d666e")), "#e4fff8", 1.5)


def _compass(painter: QPainter) -> None:
    _blank_compass(painter)
    draw(painter, star(0, 0, 12, 4, 0.22), "#0a4a52")
    draw(painter, polygon([(8.5, -8.5), (3, 3), (-3, -3)]), "#ffd24a")
    draw(painter, polygon([(-8.5, 8.5), (3, 3), (-3, -3)]), WHITE)
    draw(painter, ellipse(0, 0, 1.6), "#0a3f46")


def _tablet(painter: QPainter) -> None:
    slab = polygon([(-12, -12), (-8, -15), (6, -15), (12, -9), (12, 13), (9, 15), (-12, 15)])
    draw(painter, slab, _lit(("#f0d9b4", "#b48a5a")), "#45290f", 1.8)
    for row in range(4):
        y = -8 + row * 5.6
        line(painter, (-7, y), (7, y), "#63401c", 2, (1.4 + row % 2 * 1.5, 1.7))


def _arrowhead(painter: QPainter) -> None:
    lit_edge = [(-5, 16), (-4, 8), (-12, 10), (-7, -6), (0, -18)]
    flint = polygon([*lit_edge, (7, -6), (12, 10), (4, 8), (5, 16)])
    with art.placed(painter, 1, -1, turn=28):
        draw(painter, flint, "#2f68c9")
        draw(painter, polygon([*lit_edge, (0, 16)]), "#9ccbff")
        draw(painter, flint, None, "#0d2350", 1.8)


def _jewel(painter: QPainter) -> None:
    # A deeper red would vanish on a dark ground for someone who has no red cones.
    art.paint_icon(painter, box(0, 1, 33), "cut-diamond", ("#ffe4e4", "#ff6a80", "#ea3556"), "#570616", 44)


def _idol(painter: QPainter) -> None:
    art.paint_icon(painter, box(0, 0, 32), "colombian-statue", art.GILT, "#3d2406", 36)


def _lightning(painter: QPainter) -> None:
    draw(painter, polygon([(5, -15), (-9, 3), (-1, 3), (-5, 15), (9, -4), (1, -4)]), ("#fff6a8", "#ffc81e"), INK, 1.8)


def _tile(painter: QPainter, colour: str) -> None:
    draw(painter, rounded(box(0, 0, 31.5), 8.5), art.darken(colour, 0.6))
    draw(painter, rounded(box(0, 0, 28.5), 7), (art.lighten(colour, 0.15), art.darken(colour, 0.2)), _RIM, 1.3)


def _travel(icon: str, colour: str, painter: QPainter) -> None:
    _tile(painter, colour)
    art.paint_icon(painter, box(0, 0, 23), icon, WHITE)


def _either(painter: QPainter) -> None:
    _tile(painter, _BOAT)
    with art.placed(painter, clip=polygon([(-17, -17), (17, -17), (-17, 17)])):
        _tile(painter, _CAR)
    line(painter, (-12, 12), (12, -12), _RIM, 1)
    art.paint_icon(painter, box(-5, -6, 15), "jeep", WHITE)
    art.paint_icon(painter, box(6, 5.5, 14), "sailboat", WHITE)


def _card(painter: QPainter, colour: str, rim: str = _RIM) -> None:
    face = rounded(box(0, 0, 23, 29), 4)
    draw(painter, face, None, INK, 3.2)
    draw(painter, face, (art.lighten(colour, 0.2), colour), rim, 1.3)


def _card_action(colour: str, strokes: tuple[tuple[art.Point, ...], ...], ink: str, painter: QPainter) -> None:
    with art.placed(painter, -2.5, 0, turn=-12):
        draw(painter, rounded(box(0, 0, 22, 28), 4), "#e2cc9c", INK, 1.2)
    with art.placed(painter, 1.5, 0, turn=4):
        _card(painter, colour)
        for stroke in strokes:
            draw(painter, art.polyline(stroke), None, ink, 3.8)


def _card_kind(icon: str, colour: str, painter: QPainter) -> None:
    _card(painter, colour)
    art.paint_icon(painter, box(0, 0, 21), icon, _RIM)


def _fear(painter: QPainter) -> None:
    _card(painter, "#2e1230", "#e8b6d0")
    art.paint_icon(painter, box(0, 0, 25), "terror", WHITE)


def _assistant(metal: Ramp, painter: QPainter) -> None:
    draw(painter, rounded(box(0, 0, 29), 7), metal, INK, 1.5)
    draw(painter, ellipse(0, -4.5, 5.5), INK)
    draw(painter, art.arch(QRectF(-9.5, 2, 19, 9.5), 8, 1), INK)


def _medal(icon: str, colour: str, painter: QPainter) -> None:
    draw(painter, ellipse(0, 0, 16), art.darken(colour, 0.6))
    draw(painter, ellipse(0, 0, 14.5), (art.lighten(colour, 0.12), art.darken(colour, 0.2)), "#e9d5a4", 1.2)
    art.paint_icon(painter, box(0, 0, 22), icon, "#fff3d6")


def _site(label: str, metal: Ramp, painter: QPainter) -> None:
    doorway = art.arch(box(0, 0, 28), 11, 3)
    draw(painter, doorway, None, INK, 4.4)
    draw(painter, doorway, ("#2f7458", "#123c30"), metal, 2)
    if label:
        art.paint_text(painter, box(0, 1, 26), label, 20, metal[0], Typeface.TITLE, floor=12)
    else:
        art.paint_icon(painter, box(0, 1, 21), "mayan-pyramid", metal[0])


def _research(painter: QPainter) -> None:
    _medal("magnifying-glass", "#1f5a6a", painter)
    draw(painter, polygon([(10, 1), (17, 9), (13, 9), (13, 15), (7, 15), (7, 9), (3, 9)]), "#ffd24a", INK, 1.3)


def _overcome(painter: QPainter) -> None:
    _PAINTERS["guardian"](painter)
    tick = art.polyline([(3, 9), (7.5, 13.5), (15, 3.5)])
    draw(painter, tick, None, INK, 6.4)
    draw(painter, tick, None, "#8cf08a", 3.6)


def _gift(kind: str, painter: QPainter) -> None:
    with art.placed(painter, -2):
        _PAINTERS[kind](painter)
    draw(painter, ellipse(9.5, 9, 6.5), "#2a8a4a", INK, 1.2)
    line(painter, (6, 9), (13, 9), WHITE, 2.2)
    line(painter, (9.5, 5.5), (9.5, 12.5), WHITE, 2.2)


def _rescue(painter: QPainter) -> None:
    lifebuoy = ellipse(0, 0, 12.5)
    draw(painter, lifebuoy, "#dfe6ea", INK, 7.4)
    draw(painter, lifebuoy, None, WHITE, 5)
    draw(painter, lifebuoy, None, "#d8402c", 5, (1, 2.93))
    draw(painter, ellipse(0, -3, 3.8), INK)
    draw(painter, art.arch(QRectF(-6, 1.5, 12, 7), 6, 1), INK)


def _in_suitcase(resource: str, painter: QPainter) -> None:
    draw(painter, rounded(box(0, -11, 14, 9), 3), None, INK, 4)
    draw(painter, rounded(box(0, -11, 14, 9), 3), None, "#c89050", 2)
    draw(painter, rounded(box(0, 3, 32, 26), 4), ("#a8683a", "#5a3016"), INK, 1.5)
    with art.placed(painter, 0, 3, scale=0.68):
        _PAINTERS[resource](painter)


def _marked(name: str, mark: str, painter: QPainter) -> None:
    """One glyph with another, small, at its foot."""
    with art.placed(painter, -2, -2, scale=0.9):
        _PAINTERS[name](painter)
    with art.placed(painter, 8, 8, scale=0.56):
        _PAINTERS[mark](painter)


def _exile_self(painter: QPainter) -> None:
    _card(painter, "#26201e", "#ff8f70")
    art.paint_text(painter, box(0, -7, 23, 14), "this", 13, _RIM, Typeface.HEAVY, floor=8)
    for lean in (-1, 1):
        line(painter, (-4.5 * lean, 1), (4.5 * lean, 10), "#ff8f70", 3.4)


_DARK = "#3a2c1e"
_PAINTERS: dict[str, Callable[[QPainter], None]] = {
    "coin": _coin,
    "compass": _compass,
    "tablet": _tablet,
    "arrowhead": _arrowhead,
    "jewel": _jewel,
    "idol": _idol,
    "lightning": _lightning,
    "boot": partial(_travel, "leather-boot", "#7a4a26"),
    "car": partial(_travel, "jeep", _CAR),
    "boat": partial(_travel, "sailboat", _BOAT),
    "plane": partial(_travel, "commercial-airplane", "#5a4f8f"),
    "either": _either,
    "draw": partial(_card_action, "#2a8a4a", (((-6, 0), (6, 0)), ((0, -6), (0, 6))), WHITE),
    "discard": partial(_card_action, "#b8621a", (((0, -8), (0, 7)), ((-6, 2), (0, 8), (6, 2))), WHITE),
    "exile": partial(_card_action, "#26201e", (((-5, -6), (5, 6)), ((5, -6), (-5, 6))), "#ff8f70"),
    "fear": _fear,
    "item": partial(_card_kind, "dig-dug", "#5e3410"),
    "artifact": partial(_card_kind, "amphora", "#343a8c"),
    "assistant": partial(_assistant, art.PARCHMENT),
    "silver": partial(_assistant, art.SILVER),
    "gold": partial(_assistant, art.TINTS["gold"]),
    "upgrade": partial(_medal, "upgrade", "#2a5a8c"),
    "refresh": partial(_medal, "cycle", "#246a44"),
    "worker": partial(_medal, "meeple", _DARK),
    "guardian": partial(_medal, "tiger-head", "#8c2420"),
    "glass": partial(_medal, "magnifying-glass", _DARK),
    "notebook": partial(_medal, "open-book", _DARK),
    "camp": partial(_medal, "camping-tent", "#4a5a24"),
    "pass": partial(_medal, "hourglass", _DARK),
    "look": partial(_medal, "semi-closed-eye", _DARK),
    "research": _research,
    "overcome": _overcome,
    "rescue": _rescue,
    "free_item": partial(_gift, "item"),
    "free_artifact": partial(_gift, "artifact"),
    "site": partial(_site, "", art.TINTS["stone"]),
    "level1": partial(_site, "I", art.TINTS["stone"]),
    "level2": partial(_site, "II", art.BRASS),
    "eagle": partial(_medal, "eagle-emblem", "#8a5220"),
    "snack": partial(_medal, "sandwich", "#a8641c"),
    "ritual": partial(_medal, "candles", "#5a3494"),
    "archive": partial(_medal, "archive-research", "#2c486c"),
    "erupt": partial(_medal, "volcano", "#b0401c"),
    "suitcase compass": partial(_in_suitcase, "compass"),
    "suitcase tablet": partial(_in_suitcase, "tablet"),
    "ready": partial(_marked, "guardian", "refresh"),
    "bury": partial(_marked, "silver", "discard"),
    "idol_effect": partial(_marked, "idol", "lightning"),
    "idol_exile": partial(_marked, "idol", "exile"),
    "exile_self": _exile_self,
}
GLYPHS = tuple(_PAINTERS)
_NARROW = {
    "tablet": 0.84,
    "arrowhead": 0.86,
    "fear": 0.84,
    "item": 0.84,
    "artifact": 0.84,
    "lightning": 0.62,
    "exile_self": 0.84,
}


def glyph_width(name: str) -> float:
    """How wide the glyph is, as a share of its height."""
    return _NARROW.get(name, 1.0)


def _paint_glyph(painter: QPainter, rect: QRectF, name: str, number: int | None) -> None:
    with art.fitted(painter, rect, _SIZE):
        if number is None:
            _PAINTERS[name](painter)
            return
        {"coin": _blank_coin, "compass": _blank_compass}.get(name, _PAINTERS[name])(painter)
        colour, outline = (INK, None) if name == "coin" else (WHITE, "#06282c")
        art.paint_text(painter, box(0, 0, 26), str(number), 24, colour, Typeface.HEAVY, outline=outline, floor=12)


def paint_glyph(painter: QPainter, rect: QRectF, name: str, number: int | None = None) -> None:
    """One of GLYPHS, perhaps with a number written across it."""
    art.stamp(painter, rect, _paint_glyph, name, number, spill=rect.height() * 0.15)
