"""The lid of Arnak's box: a golden temple rising from the jungle at dusk."""

import math
import random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop import art

# The picture is drawn this high, with x = 0 in the middle. A wider lid shows more of the island.
_HEIGHT = 500
_SUN = (0, 250)
_HORIZON = 318
_LEAF_OUTLINE = "#082418"


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with art.filling(painter, rect, _HEIGHT) as frame:
        reach = frame.right()
        _paint_sky(painter, reach)
        _paint_distance(painter, reach)
        _paint_canopy(painter, reach, 338, "#6f8a48", 15, 0.05)
        _paint_ruins(painter)
        _paint_canopy(painter, reach, 376, "#3f7a44", 22, 0.1)
        _paint_palms(painter, reach)
        _paint_canopy(painter, reach, 412, "#1f5636", 30, 0.12)
        _paint_canopy(painter, reach, 462, "#0e3424", 36, 0.14)
        _paint_foreground(painter, reach)


def _paint_sky(painter: QPainter, reach: float) -> None:
    sky = QRectF(-reach, 0, 2 * reach, _HEIGHT)
    painter.fillRect(sky, art.linear((0, 0), (0, _HORIZON), ("#7c2c30", "#cf6436", "#f4a650", "#ffdc8c")))
    x, y = _SUN
    rays, length = QPainterPath(), reach + _HEIGHT
    for ray in range(18):
        edges = (ray * math.tau / 18 + turn for turn in (0.09, 0.25))
        rays.addPath(art.polygon([_SUN, *((x + length * math.cos(a), y + length * math.sin(a)) for a in edges)]))
    art.draw(painter, rays, art.radial(x, y, 520, (art.fade(art.WHITE, 0.24), art.fade(art.WHITE, 0))))
    art.light(painter, x, y, 330, "#fff0b0", 0.9)
    art.draw(painter, art.ellipse(x, y + 8, 104), (art.fade("#fffbe0", 0.85), art.fade("#ffe49a", 0.3)))
    for across, down, width in ((-330, 128, 130), (-250, 172, 90), (310, 96, 120), (372, 196, 100), (-420, 70, 80)):
        for shift, drop, share in ((0, 0, 1), (width * 0.4, 9, 0.7)):
            cloud = art.ellipse(across + shift, down + drop, width * share, 7)
            art.draw(painter, cloud, (art.fade("#ffe0b0", 0.05), art.fade("#ffe0b0", 0.32)))
    art.paint_icon(painter, art.box(min(reach - 64, 262), 164, 84), "airplane", "#4e1c14", turn=-12)
    for across, down, span in ((-196, 186, 11), (-168, 204, 8), (-222, 210, 7), (178, 222, 7)):
        for side in (-1, 1):
            wing = [(across, down), (across + side * span * 0.5, down - span * 0.7), (across + side * span, down - 3)]
            art.draw(painter, art.curve(wing), None, "#5e2416", 1.8)


def _paint_distance(painter: QPainter, reach: float) -> None:
    """Ranges that pale into the haze. They are laid out for the widest lid, so every lid shows the same peaks."""
    half = max(reach, 460)
    for top, rise, fill, peaks in ((292, 92, ("#c8743e", "#f8c878"), 11), (322, 62, ("#96603a", "#dcae62"), 15)):
        land = QRectF(-half, top, 2 * half, 90)
        art.paint_ridge(painter, land, rise, fill, f"arnak{top}", peaks, jagged=True)
    art.light(painter, 0, 290, 220, "#fff0b0", 0.6)


def _paint_ruins(painter: QPainter) -> None:
    art.paint_object(painter, art.box(-212, 318, 104), "ancient-ruins", "canvas", "#4a3018", 14)
    art.paint_object(painter, art.box(214, 310, 108), "colombian-statue", "canvas", "#4a3018", 14)
    art.paint_object(painter, art.box(0, 268, 250), "mayan-pyramid", "gold", "#3a2210", 14)


def _paint_canopy(painter: QPainter, reach: float, top: float, colour: str, size: float, climb: float) -> None:
    """A bank of treetops, lit from the sun's side, which climbs towards the edges."""
    chance = random.Random(top)
    step = size * 0.95
    crowns = []
    for index in range(math.ceil(reach / step) + 2):
        for side in (-1, 1):
            x = side * (index + chance.uniform(-0.3, 0.3)) * step
            y = top + size * 0.6 - climb * min(abs(x), 480) * (abs(x) / 480) + chance.uniform(-0.35, 0.35) * size
            crowns.append((y, x, size * chance.uniform(0.7, 1.2)))
    skyline = sorted((x, y) for y, x, _ in crowns)
    shade = art.darken(colour, 0.2)
    art.draw(painter, art.polygon([*skyline, (skyline[-1][0], _HEIGHT), (skyline[0][0], _HEIGHT)]), shade)
    lit = art.mix(colour, "#f0f080", 0.3), colour, shade
    for y, x, radius in sorted(crowns):
        glint = art.radial(x - math.copysign(radius * 0.25, x), y - radius * 0.55, radius * 1.5, lit)
        art.draw(painter, art.ellipse(x, y, radius, radius * 0.86), glint)


def _paint_palms(painter: QPainter, reach: float) -> None:
    for side, size in ((-1, 236.0), (1, 206.0)):
        if reach > 380:
            inner = art.box(side * (reach - 138), 318, size * 0.62)
            art.paint_icon(painter, inner, "palm-tree", ("#2c5c38", "#1a4630"), flip=side < 0)
        size *= min(1, 0.4 + reach / 700)
        trunk = art.box(side * (reach - 52), 396 - size / 2, size)
        art.paint_icon(painter, trunk, "palm-tree", ("#1a4a32", "#0c2c20"), flip=side > 0)


def _paint_foreground(painter: QPainter, reach: float) -> None:
    leaf, dark_leaf = art.TINTS["jade"][1:], ("#2f9464", "#14583c")
    if reach > 380:
        art.paint_object(painter, art.box(reach - 134, 378, 108), "tiger-head", "red", "#1c0c08", 18)
        art.paint_object(painter, art.box(136 - reach, 384, 96), "parrot-head", "red", "#1c0c08", 18)
        for side in (-1, 1):
            art.paint_icon(
                painter,
                art.box(side * (reach - 136), 456, 104),
                "monstera-leaf",
                dark_leaf,
                _LEAF_OUTLINE,
                12,
                side * 150,
            )
    for side, plant, turn in ((-1, "monstera-leaf", 40), (1, "fern", 0)):
        art.paint_icon(
            painter, art.box(side * (reach - 52), 462, 130), "fern", dark_leaf, _LEAF_OUTLINE, 12, flip=side < 0
        )
        art.paint_icon(painter, art.box(side * (reach - 30), 390, 108), plant, leaf, _LEAF_OUTLINE, 12, turn)
