"""The northern night that the table and the box share, and their colours: aurora, mountains, pines and the hall."""

import random
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from relictable.tabletop import art

THEME = art.Theme(
    ("#203e5e", "#12244a", "#070d26"),
    ("#1c3050", "#0b1426"),
    accent="#6fe8f0",
    muted="#b8cce0",
    edge=art.ICE,
    paper=("#f4f8fa", "#c4d6e2"),
)
NIGHT = "#070d26"

# The sky is soft, so it is computed small and stretched.
_SKY_ROWS = 200
# Each curtain of light: where its hem hangs, how tall it is, the colours of its hem and its top, and its brightness.
_CURTAINS = (
    (0.30, 0.20, (120, 90, 235), (150, 60, 200), 0.42),
    (0.50, 0.20, (70, 150, 230), (130, 70, 220), 0.36),
    (0.60, 0.21, (70, 245, 175), (40, 130, 210), 0.85),
)


@lru_cache(maxsize=4)
def _sky(columns: int) -> QImage:
    down = np.linspace(0, 1, _SKY_ROWS, dtype=np.float32)[:, None]
    across = (np.arange(columns, dtype=np.float32)[None, :] - columns / 2) / _SKY_ROWS
    night = art.colour_ramp(down + 0 * across, [(0, NIGHT), (0.55, "#102650"), (1, "#235074")])
    for index, (level, height, hem_colour, top_colour, brightness) in enumerate(_CURTAINS):
        wave = np.sin(across * (2.1 + index * 0.3) + index * 2.4) * 0.11 + np.sin(across * 5.3 + index * 1.7) * 0.035
        streaks = art.fractal_noise(columns, 2, 7, index + 11, 3)[:1]
        swell = art.fractal_noise(columns, 2, 110, index + 4, 2)[:1]
        above = (level + wave - down) / (height * (1 + 0.13 * streaks))
        glow = np.exp(np.where(above > 0, -above * 1.25, above * 7))
        glow *= brightness * (0.85 + 0.08 * streaks + 0.2 * swell).clip(0.3)
        share = (above * 0.6).clip(0, 1)[..., None]
        colour = np.array(hem_colour) * (1 - share) + np.array(top_colour) * share
        night += (glow[..., None] * colour * (1 - night / 300)).astype(np.float32)
    return art.to_image(night)


def _paint_stars(painter: QPainter, sky: QRectF, chance: random.Random) -> None:
    for opacity in (0.35, 0.6, 0.95):
        stars = QPainterPath()
        for _ in range(int(sky.width() / 26)):
            x, y = sky.left() + chance.random() * sky.width(), sky.top() + chance.random() ** 1.4 * sky.height()
            stars.addPath(art.ellipse(x, y, chance.uniform(0.6, 0.7 + opacity)))
        art.draw(painter, stars, art.fade(art.WHITE, opacity))


def paint_mountain(painter: QPainter, x: float, foot: float, width: float, height: float, haze: float = 0) -> None:
    """A snowy peak, moonlit from the left."""

    def at(across: float, up: float) -> tuple[float, float]:
        return x + across * width, foot - up * height

    def misty(*colours: str) -> art.Ramp:
        return tuple(art.mix(colour, "#234a70", haze) for colour in colours)

    spine = [at(0, 1), at(0.04, 0.7), at(-0.03, 0.5), at(0.06, 0.25), at(0.02, 0)]
    west, east = [at(-0.5, 0), at(-0.3, 0.46), at(-0.24, 0.5), at(-0.14, 0.74)], [at(0.5, 0), at(0.2, 0.64)]
    art.draw(painter, art.polygon([*west, at(0, 1), *reversed(east)]), misty("#3c5c88", "#172c4e"))
    art.draw(painter, art.polygon([*west, *spine]), misty("#7da2c8", "#21406a"))
    snow = [at(-0.14, 0.74), *spine[:2], at(-0.01, 0.6), at(-0.06, 0.7), at(-0.13, 0.58), at(-0.13, 0.68)]
    art.draw(painter, art.polygon(snow), misty("#eaf8ff", "#8fb4d8"))


def _paint_pines(painter: QPainter, land: QRectF, tall: float, colour: str, chance: random.Random) -> None:
    x = land.left()
    while x < land.right():
        height, foot = tall * chance.uniform(0.55, 1.1), land.top() + chance.uniform(0, tall * 0.14)
        tiers = [(height * 0.065 * tier, foot - height * (1 - tier / 4)) for tier in range(5)]
        side = [point for (inner, _), (outer, y) in pairwise(tiers) for point in ((outer, y), (inner * 0.8, y))]
        tree = [(x, foot - height), *((x + dx, y) for dx, y in side), *((x - dx, y) for dx, y in reversed(side))]
        art.draw(painter, art.polygon(tree), colour)
        x += tall * chance.uniform(0.14, 0.42)


def paint_night(painter: QPainter, rect: QRectF, horizon: float) -> None:
    """Fills `rect`: sky down to the level `horizon`, and snow below it."""
    chance = random.Random(9)
    sky = QRectF(rect.left(), rect.top(), rect.width(), horizon - rect.top())
    land = QRectF(rect.left(), horizon, rect.width(), rect.bottom() - horizon)
    unit = min(sky.height(), 560)
    with art.placed(painter, clip=rect):
        painter.drawImage(sky, _sky(max(2, round(_SKY_ROWS * sky.width() / sky.height()))))
        _paint_stars(painter, sky, chance)
        for haze, tall in ((0.62, 0.36), (0.2, 0.3)):
            x = rect.left() + unit * haze * 0.3
            while x < rect.right() + unit * 0.2:
                height = unit * tall * chance.uniform(0.65, 1.15)
                paint_mountain(painter, x, horizon + 1, height * 2.3, height, haze)
                x += unit * chance.uniform(0.32, 0.55)
        painter.fillRect(land, art.vertical(land, ("#2a5078", "#15294a", NIGHT)))
        _paint_pines(painter, land, unit * 0.12, "#16304f", chance)
        _paint_pines(painter, land.translated(0, unit * 0.025), unit * 0.13, "#0c1c36", chance)


def paint_hall(painter: QPainter, rect: QRectF) -> None:
    """The golden hall, standing on the bottom edge of `rect`."""
    art.light(painter, rect.center().x(), rect.center().y(), rect.width() * 1.05, "#ffd27a", 0.5)
    art.paint_object(painter, rect.translated(0, rect.height() * 0.03), "viking-church", "gold", weight=18)
