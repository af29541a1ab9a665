"""The research temple: its sky, pyramid and wall, and the steps and bridges of its track."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import TrackRow
from relictable.games.arnak.effects import Cost
from relictable.tables.arnak.art.effects import cost_phrase, paint_cost, terse_phrase
from relictable.tables.arnak.art.phrases import paint_phrase, phrase_width
from relictable.tabletop import art
from relictable.tabletop.art import BLACK, BRASS, CREAM, INK, WHITE, Point, Ramp, Typeface, box, draw, fade, rounded

_DARK_EDGE = "#15100a"
_PYRAMID_TIERS = 9


@dataclass(frozen=True)
class _Style:
    sky: str
    emblem: str
    emblem_tint: str
    pyramid: Ramp
    wall: Ramp
    lowest_step: Ramp
    highest_step: Ramp
    scenery: Callable[[QPainter, QRectF], None] | None = None
    """Behind the pyramid."""


def _paint_canopy(painter: QPainter, header: QRectF) -> None:
    """Lianas and leaves hang over the roof."""
    chance = random.Random(3)
    for index in range(15):
        x, drop = header.left() + header.width() * (index + chance.random()) / 15, chance.uniform(40, 150)
        sway = chance.uniform(-14, 14)
        liana = art.curve([(x, header.top()), (x + sway, header.top() + drop / 2), (x, header.top() + drop)])
        draw(painter, liana, None, fade("#0c3a24", 0.7), 3)
        leaf = box(x, header.top() + drop, chance.uniform(24, 38))
        art.paint_icon(painter, leaf, "monstera-leaf", fade("#14583a", 0.85), turn=chance.uniform(120, 240))


def _paint_volcano(painter: QPainter, header: QRectF) -> None:
    x, top, foot = header.right() - 96, header.top() + 88, header.bottom()
    art.light(painter, x, top, 110, "#ffb040", 0.8)
    cone = art.polygon([(x - 170, foot), (x - 22, top), (x - 6, top + 6), (x + 24, top - 2), (x + 150, foot)])
    draw(painter, cone, ("#4a1c1c", "#1c0a0e"))
    for bends in (
        ((0, 6), (12, 34), (30, 52), (38, 96)),
        ((16, 2), (38, 26), (62, 70)),
        ((-12, 4), (-24, 30), (-20, 60)),
    ):
        lava = art.curve([(x + across, top + down) for across, down in bends])
        draw(painter, lava, None, "#e8481c", 6)
        draw(painter, lava, None, "#ffd060", 2)


_STYLES = {
    "bird": _Style(
        "dusk",
        "condor-emblem",
        "gold",
        pyramid=("#c7a26a", "#6d5030"),
        wall=("#3d4a44", "#232c28"),
        lowest_step=("#cfd0a8", "#8f9a74"),
        highest_step=("#f4dca0", "#c4a262"),
    ),
    "snake": _Style(
        "twilight",
        "snake",
        "jade",
        pyramid=("#84a898", "#34504c"),
        wall=("#3c3c54", "#1e2030"),
        lowest_step=("#b4ccc0", "#6e9088"),
        highest_step=("#d8ecb8", "#8cb484"),
    ),
    "monkey": _Style(
        "jade",
        "monkey",
        "gold",
        pyramid=("#b4b078", "#4c5a34"),
        wall=("#34503a", "#18281c"),
        lowest_step=("#c4d09c", "#7c9460"),
        highest_step=("#f0e4a8", "#b8ac60"),
        scenery=_paint_canopy,
    ),
    "lizard": _Style(
        "blood",
        "salamander",
        "red",
        pyramid=("#a08478", "#48302c"),
        wall=("#4a3432", "#221416"),
        lowest_step=("#ccbcb0", "#8c7870"),
        highest_step=("#fcd0a0", "#d08858"),
        scenery=_paint_volcano,
    ),
}


def _paint_pyramid(painter: QPainter, header: QRectF, stone: Ramp) -> None:
    x, tier = header.center().x(), (header.height() - 14) / _PYRAMID_TIERS
    chance = random.Random(1)
    for level in range(_PYRAMID_TIERS):
        half = header.width() * (0.15 + 0.043 * level)
        top = header.top() + 14 + level * tier
        course = art.polygon([(x - half, top), (x + half, top), (x + half + 8, top + tier), (x - half - 8, top + tier)])
        draw(painter, course, stone, art.darken(stone[-1], 0.5))
        joint = x - half + chance.uniform(10, 40)
        while joint < x + half - 10:
            art.line(painter, (joint, top + 2), (joint, top + tier - 2), fade(BLACK, 0.2))
            joint += chance.uniform(34, 60)


def _paint_masonry(painter: QPainter, wall: QRectF) -> None:
    chance = random.Random(2)
    for row in range(int(wall.height() / 27) + 1):
        for column in range(int(wall.width() / 62) + 2):
            block = QRectF(wall.left() + (column - row % 2 / 2) * 62, wall.top() + 1 + row * 27, 60, 25)
            colour = chance.choice((WHITE, WHITE, BLACK, "#6fa060"))
            painter.fillRect(block, art.brush(fade(colour, chance.choice((0.025, 0.045, 0.07))), block))


def paint_temple(painter: QPainter, rect: QRectF, side: str = "bird", header_height: float = 232) -> None:
    """The whole research panel, bare of its track: the pyramid against the sky, and the wall below."""
    style = _STYLES[side]
    header = QRectF(rect.left(), rect.top(), rect.width(), header_height)
    art.paint_panel(painter, rect, style.wall, texture="stone")
    with art.placed(painter, clip=rounded(rect, 14)):
        art.paint_scene(painter, header, style.sky, side)
        if style.scenery:
            style.scenery(painter, header)
        _paint_pyramid(painter, header, style.pyramid)
        _paint_masonry(painter, rect.adjusted(0, header_height, 0, 0))
        eaves = QRectF(rect.left(), header.bottom(), rect.width(), 18)
        draw(painter, rounded(eaves, 0), (fade(BLACK, 0.5), fade(BLACK, 0)))
    art.paint_frame(painter, rect)
    for row, word in enumerate((side.title(), "Temple")):
        art.paint_title(
            painter, QRectF(rect.left() + 16, rect.top() + 13 + row * 25, 120, 26), word, 24, "#fff3d6", "left"
        )
    art.paint_object(painter, box(rect.right() - 46, rect.top() + 43, 62), style.emblem, style.emblem_tint, weight=22)


def _paint_slab(painter: QPainter, rect: QRectF, stone: Ramp) -> None:
    """A block of stone, seen with its thickness."""
    top = rounded(rect, 8)
    art.shadow(painter, top, 4, 6)
    draw(painter, top.translated(0, 5), art.darken(stone[-1], 0.55), _DARK_EDGE, 1.2)
    draw(painter, top, stone, _DARK_EDGE, 1.2)
    art.grain(painter, top, 0.45, "stone")
    art.line(painter, (rect.left() + 7, rect.top() + 3), (rect.right() - 7, rect.top() + 3), fade(WHITE, 0.5), 1.5)


def paint_price(painter: QPainter, rect: QRectF, cost: Cost) -> None:
    """A cost on a dark capsule as high as `rect`, centred in it and no wider than it needs to be."""
    size = rect.height() * 0.82
    width = min(rect.width(), phrase_width(cost_phrase(cost), size) + rect.height() * 0.4)
    capsule = box(rect.center().x(), rect.center().y(), width, rect.height())
    draw(painter, art.capsule(capsule), fade("#221c10", 0.82))
    paint_cost(painter, art.inset(capsule, rect.height() * 0.15, 1), cost, CREAM, size)


def paint_step(painter: QPainter, rect: QRectF, row: int, side: str = "bird", emblems: bool = True) -> None:
    """A space of the track, warmer in colour the higher its row."""
    style = _STYLES[side]
    pairs = zip(style.lowest_step, style.highest_step, strict=True)
    _paint_slab(painter, rect, tuple(art.mix(low, high, min(1, row / 7)) for low, high in pairs))
    if rect.width() > 260 and emblems:
        for x in (rect.left() + 28, rect.right() - 28):
            art.paint_icon(painter, box(x, rect.center().y(), rect.height() * 0.7), style.emblem, fade("#303018", 0.22))


def paint_start_step(painter: QPainter, rect: QRectF) -> None:
    _paint_slab(painter, rect, ("#87a468", "#4c6c44"))


def paint_lost_temple(painter: QPainter, rect: QRectF, cost: Cost) -> None:
    """The golden top row. Its name and cost take the first 200 units, which leaves the rest for the arrivals."""
    _paint_slab(painter, rect, BRASS)
    y = rect.center().y()
    for offset, word in ((-10, "Lost"), (10, "Temple")):
        art.paint_text(painter, box(rect.left() + 48, y + offset, 84, 22), word, 19, BLACK, Typeface.TITLE)
    paint_price(painter, box(rect.left() + 146, y, 106, 35), cost)


def paint_early_tiles(painter: QPainter, rect: QRectF, points: tuple[int, ...]) -> None:
    """The temple tiles that can be bought from a row, the most valuable on top."""
    for index, worth in enumerate(sorted(points, reverse=True)):
        tile = box(rect.center().x(), rect.center().y() + (index - (len(points) - 1) / 2) * 29, rect.width(), 27)
        draw(painter, rounded(tile, 5), art.SILVER if worth > 5 else art.BRONZE, INK, 1.2)
        art.paint_text(painter, tile, str(worth), 22, BLACK, Typeface.HEAVY)


def paint_bridge(painter: QPainter, start: Point, end: Point) -> None:
    for colour, width in ((_DARK_EDGE, 21), ("#8a5e2a", 17), ("#d9b36c", 12), ("#7d5626", 1.6)):
        art.line(painter, start, end, colour, width)


def paint_row_rewards(painter: QPainter, rect: QRectF, row: TrackRow) -> None:
    """What a row gives and scores: the glass's above, the notebook's below."""
    art.paint_well(painter, rect, 9, 0.3)
    lines = (("magnifying-glass", row.glass, row.glass_points), ("open-book", row.notebook, row.notebook_points))
    size = min(29, rect.height() / 2 - 2)
    for index, (icon, effect, points) in enumerate(lines):
        if effect is None:
            continue
        y = rect.top() + rect.height() * (0.26 + 0.48 * index)
        art.stamp(painter, box(rect.left() + 16, y, 22), art.paint_icon, icon, fade(CREAM, 0.85), spill=1)
        paint_phrase(
            painter, QRectF(rect.left() + 27, y - size / 2, rect.width() - 59, size), terse_phrase(effect), CREAM
        )
        art.stamp(painter, box(rect.right() - 18, y, size - 1), art.paint_points, points, spill=4)
