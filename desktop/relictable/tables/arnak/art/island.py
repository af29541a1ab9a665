"""The island: a height field coloured from deep sea to jungle, then a river, trails and trees from back to front."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from relictable.tabletop import art
from relictable.tabletop.art import Field, Point, Ramp

# The island is designed at this size and stretched to its rectangle.
_WIDTH, _HEIGHT = 1400, 540
_MOUNTAIN_FOOT = 78
_TREE_SPACING = 15
_CANOPY_TONES = 5
_DETAIL_STEP = 0.4

_Tree = tuple[art.Stamp, float, float]


@dataclass(frozen=True)
class _Climate:
    seed: int
    sea: Ramp  # From the deeps to the surf.
    land: Ramp  # From the beach to the interior.
    canopy: Ramp
    blossom: Ramp
    rock: Ramp  # Sunlit face, shaded face.
    haze: str
    river: tuple[Point, ...]


_CLIMATES = {
    "bird": _Climate(
        seed=11,
        sea=("#0a3c5c", "#0f6486", "#2aa5ae", "#8fe4d2"),
        land=("#f0dea8", "#dcc27e", "#86a850", "#478842", "#2a6a3e"),
        canopy=("#1a5a3c", "#6ca63a"),
        blossom=("#e0883a", "#d8607a", "#e0c040"),
        rock=("#e6dcc0", "#56687a"),
        haze="#e8f4ee",
        river=(
            (690, 30),
            (660, 100),
            (706, 160),
            (650, 240),
            (712, 310),
            (668, 380),
            (760, 430),
            (800, 490),
            (790, 560),
        ),
    ),
    "snake": _Climate(
        seed=23,
        sea=("#101c48", "#17407a", "#22869a", "#84d4cc"),
        land=("#d8c4a0", "#b49c78", "#66884e", "#2f6a52", "#1c4c48"),
        canopy=("#123f46", "#3f9468"),
        blossom=("#a45cc8", "#e0608a", "#e88a4a"),
        rock=("#e4b4a4", "#463c64"),
        haze="#d8a8e8",
        river=(
            (650, 30),
            (730, 90),
            (630, 160),
            (740, 230),
            (630, 300),
            (730, 370),
            (600, 430),
            (520, 480),
            (540, 560),
        ),
    ),
}


def _elevation(width: int, height: int, seed: int) -> Field:
    """Height above the sea: a rounded slab, roughened, which runs off the top of the map."""
    across = np.linspace(0, _WIDTH, width, dtype=np.float32)[None, :]
    down = np.linspace(0, _HEIGHT, height, dtype=np.float32)[:, None]
    distance = (np.abs((across - 668) / 674) ** 7 + np.abs((down - 200) / 336) ** 7) ** (1 / 7)
    roughness = art.fractal_noise(width, height, 110 * width / _WIDTH, seed, octaves=5)
    return np.asarray(1 - distance + roughness * 0.014, dtype=np.float32)


def _terrain(elevation: Field, climate: _Climate) -> QImage:
    levels = (-0.13, -0.06, -0.022, -0.003, 0.0, 0.004, 0.03, 0.05, 0.12, 0.5)
    colours = (*climate.sea, art.WHITE, *climate.land)
    rgb = art.colour_ramp(elevation, list(zip(levels, colours, strict=True)))
    at_sea = elevation < 0
    depth = elevation[at_sea]
    rgb[at_sea] += ((np.sin(depth * 380) - 0.8).clip(0, 1) * 170 * np.exp(depth * 24))[:, None]
    return art.to_image(rgb)


def _paint_tree(painter: QPainter, rect: QRectF, colour: str) -> None:
    with art.fitted(painter, rect, 20):
        art.draw(painter, art.ellipse(3, 4.5, 11, 8.5), art.fade("#06241a", 0.4))
        leaves = (art.mix(colour, "#eaff9a", 0.3), colour, art.mix(colour, "#03200f", 0.45))
        for x, y, radius in ((-5, 1.5, 6.8), (5, 2, 6.6), (0, -2.5, 8)):
            art.draw(painter, art.ellipse(x, y, radius), art.radial(x - 3, y - 4, 12, leaves))


def _paint_palm(painter: QPainter, rect: QRectF, colour: str, flip: bool) -> None:
    art.draw(painter, art.ellipse(rect.center().x() + 5, rect.bottom() - 1, 11, 4), art.fade(art.BLACK, 0.2))
    art.paint_icon(
        painter, rect, "palm-tree", (art.mix(colour, "#e8f880", 0.5), colour, "#7a5a2c"), "#16381f", 16, flip=flip
    )


def _paint_peak(painter: QPainter, x: float, y: float, size: float, lean: float, climate: _Climate) -> None:
    sunlit, shade = climate.rock
    foot, melt = y + 12, art.fade(climate.land[-1], 0)
    west = [(x - size, foot), (x - size * 0.45, y - size * 0.4), (x + lean * size, y - size)]
    east = [(x + size * 0.5, y - size * 0.3), (x + size, foot)]
    crease = [(x - size * 0.08, y - size * 0.45), (x + size * 0.14, y - size * 0.25), (x, foot)]
    art.draw(painter, art.polygon(west + east), (shade, art.mix(shade, climate.land[-1], 0.5), melt))
    art.draw(painter, art.polygon(west + crease), (sunlit, art.mix(sunlit, climate.land[-1], 0.55), melt))


def _paint_mountains(painter: QPainter, climate: _Climate) -> None:
    chance = random.Random(climate.seed)
    for foot, tallest in ((34, 46), (56, 56), (_MOUNTAIN_FOOT, 60)):
        x = chance.uniform(70, 110)
        while x < 1280:
            size = chance.uniform(0.6, 1) * tallest
            if foot < 50 or abs(x - climate.river[0][0]) > size:
                _paint_peak(painter, x, foot + chance.uniform(-6, 6), size, chance.uniform(-0.2, 0.2), climate)
            x += size * chance.uniform(0.9, 1.7)


def _trails(clearings: tuple[Point, ...], chance: random.Random) -> list[QPainterPath]:
    """A winding path between each pair of neighbours."""
    trails = []
    for start, end in combinations(clearings, 2):
        across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
        if (down < 40 and across < 360) or (down < 180 and across < 130):
            bend = (start[0] + end[0]) / 2 + chance.uniform(-40, 40), (start[1] + end[1]) / 2 + chance.uniform(-30, 30)
            trails.append(art.curve([start, bend, end]))
    return trails


def _paint_ways(painter: QPainter, climate: _Climate, clearings: tuple[Point, ...]) -> None:
    river, trails = art.curve(climate.river), _trails(clearings, random.Random(climate.seed))
    for trail in trails:
        art.draw(painter, trail, None, art.fade("#d9c286", 0.45), 8)
        art.draw(painter, trail, None, art.fade("#5a4420", 0.7), 2, (2, 3.5))
    for colour, width in ((climate.land[1], 28), (climate.sea[2], 21), (art.fade(climate.sea[3], 0.75), 8)):
        art.draw(painter, river, None, art.linear((0, 24), (0, 60), (art.fade(colour, 0), colour)), width)


def _open_ground(climate: _Climate, clearings: tuple[Point, ...]) -> QImage:
    """A map, one pixel to a unit, of where no tree may stand."""
    river, trails = art.curve(climate.river), _trails(clearings, random.Random(climate.seed))

    def paint_open_ground(mask: QPainter, _: QRectF) -> None:
        mask.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        art.draw(mask, river, None, art.BLACK, 46)
        for trail in trails:
            art.draw(mask, trail, None, art.BLACK, 26)
        for x, y in clearings:
            art.draw(mask, art.ellipse(x, y + 10, 92, 48), art.BLACK)

    return art.render(paint_open_ground, _WIDTH, _HEIGHT)


def _jungle(climate: _Climate, elevation: Field, open_ground: QImage) -> Iterator[_Tree]:
    chance = random.Random(climate.seed)
    columns, rows = _WIDTH // _TREE_SPACING, _HEIGHT // _TREE_SPACING
    lushness = art.fractal_noise(columns, rows, 7, climate.seed, octaves=2)
    samples_down, samples_across = elevation.shape
    for row in range(_MOUNTAIN_FOOT // _TREE_SPACING - 1, rows):
        for column in range(columns):
            x, y = (column + chance.random()) * _TREE_SPACING, (row + chance.random()) * _TREE_SPACING
            height = elevation[int(y / _HEIGHT * samples_down), int(x / _WIDTH * samples_across)]
            if height < 0.035 or open_ground.pixel(int(x), int(y)) or chance.random() < 0.1:
                continue
            if height < 0.08 or chance.random() < 0.035:
                if height >= 0.08 or chance.random() < 0.35:
                    size = chance.choice((32, 40))
                    yield art.Stamp(_paint_palm, size, (climate.canopy[1], chance.random() < 0.5)), x, y - 12
                continue
            tone = 0.35 + float(lushness[row, column]) * 0.2 + chance.uniform(-0.15, 0.15) + (y - 270) / 1100
            colour = art.mix(*climate.canopy[:2], round(min(1, max(0, tone)) * _CANOPY_TONES) / _CANOPY_TONES)
            if chance.random() < 0.014:
                colour = chance.choice(climate.blossom)
            yield art.Stamp(_paint_tree, chance.choice((17, 22, 27)), (colour,)), x, y


@lru_cache(maxsize=2)
def _landscape(climate: _Climate, detail: float, clearings: tuple[Point, ...]) -> tuple[QImage, list[_Tree]]:
    """The ground and the trees' places, which are kept so that a resize is quick."""
    elevation = _elevation(round(_WIDTH * detail), round(_HEIGHT * detail), climate.seed)
    return _terrain(elevation, climate), list(_jungle(climate, elevation, _open_ground(climate, clearings)))


def _paint_chart_marks(painter: QPainter) -> None:
    art.draw(painter, art.ellipse(1356, 524, 30, 5), art.fade(art.WHITE, 0.25))
    art.paint_icon(painter, art.box(1352, 508, 40), "shooner-sailboat", art.TINTS["stone"], "#14303c", 18)
    art.draw(painter, art.ellipse(1366, 38, 17), None, art.fade(art.CREAM, 0.5), 1.2)
    art.draw(painter, art.star(1366, 38, 16, 4, 0.22, 45), art.fade(art.CREAM, 0.45))
    art.draw(painter, art.star(1366, 38, 25, 4, 0.18), art.fade(art.CREAM, 0.8))


def paint_island(painter: QPainter, rect: QRectF, side: str = "bird", clearings: tuple[Point, ...] = ()) -> None:
    """The framed map. `clearings` are where pieces will stand, measured from the top left of `rect`."""
    climate, outline = _CLIMATES[side], art.rounded(rect, 14)
    stretch_x, stretch_y = rect.width() / _WIDTH, rect.height() / _HEIGHT
    # The ground is all soft gradients, so it can be coarser than the screen; everything on it is drawn sharp.
    detail = math.ceil(math.sqrt(art.device_scale(painter) * stretch_x) * 2 - 0.1) * _DETAIL_STEP or _DETAIL_STEP
    clearings = tuple((x / stretch_x, y / stretch_y) for x, y in clearings)
    terrain, trees = _landscape(climate, detail, clearings)
    design = QRectF(0, 0, _WIDTH, _HEIGHT)
    art.shadow(painter, outline)
    with art.placed(painter, rect.left(), rect.top(), clip=outline):
        painter.scale(stretch_x, stretch_y)
        painter.drawImage(design, terrain)
        _paint_mountains(painter, climate)
        _paint_ways(painter, climate, clearings)
        painter.scale(1 / stretch_x, 1 / stretch_y)  # Trees keep their shape, which also lets them be stamped.
        art.stamp_all(painter, ((tree, x * stretch_x, y * stretch_y) for tree, x, y in trees), spill=7)
        painter.scale(stretch_x, stretch_y)
        _paint_chart_marks(painter)
        art.draw(
            painter, art.rounded(QRectF(0, 0, _WIDTH, 70), 0), (art.fade(climate.haze, 0.3), art.fade(climate.haze, 0))
        )
        painter.fillRect(design, art.brush(art.fade("#04202a", 0.14), design))
        for ring in range(4):
            art.draw(painter, art.rounded(design, 14), None, art.fade("#021014", 0.1), 8 + ring * 11)
    art.draw(painter, outline, None, art.BRASS, 2.5)
