"""Little landscapes to stand an icon in. The same seed always gives the same hills."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from relictable.tabletop.art.icons import paint_icon, paint_object
from relictable.tabletop.art.palette import WHITE, fade, lighten, mix
from relictable.tabletop.art.shapes import box, curve, ellipse, polygon, polyline
from relictable.tabletop.art.stamps import render
from relictable.tabletop.art.strokes import (
    Paint,
    device_scale,
    draw,
    filling,
    light,
    linear,
    paint_vignette,
    placed,
    radial,
)

_AIR_SCALE, _LARGEST_AIR = 1.1, 160
_LID_HEIGHT = 530


@dataclass(frozen=True)
class Sky:
    zenith: str
    horizon: str
    land: str
    starry: bool = False
    watery: bool = False


SKIES = {
    "dawn": Sky("#3e7fa0", "#ffdf9c", "#3f6b3c"),
    "sea": Sky("#1874b4", "#b4f4ec", "#0b5578", watery=True),
    "dusk": Sky("#b5482e", "#ffd27a", "#5e2c20"),
    "night": Sky("#1a1550", "#9274e4", "#191040", starry=True),
    "jade": Sky("#11594c", "#c8f09a", "#0f4230"),
    "blood": Sky("#3a0c20", "#f2704a", "#260812"),
    "ice": Sky("#173a6a", "#bfeaff", "#1a3858"),
    "gloom": Sky("#160c22", "#8a5088", "#120818", starry=True),
    "deep": Sky("#0e2454", "#58b8e0", "#0c1a40", starry=True),
    "sand": Sky("#d27c34", "#ffecb0", "#8c5424"),
    "aurora": Sky("#0a1c40", "#4fd8b0", "#0a2438", starry=True),
    "twilight": Sky("#34206c", "#f49ab0", "#2c1648", starry=True),
}


@dataclass(frozen=True)
class Picture:
    """An icon, what it is made of (a key of TINTS), the sky behind it (a key of SKIES) and what grows at the sides."""

    icon: str
    tint: str = "gold"
    sky: str = "dawn"
    flora: str | None = "palm-tree"


def paint_ridge(
    painter: QPainter, rect: QRectF, rise: float, fill: Paint, seed: str, peaks: int = 9, jagged: bool = False
) -> None:
    """Fill `rect` with land whose skyline stands up to `rise` above its top."""
    chance = random.Random(seed)
    left, span = rect.left() - 10, rect.width() + 20
    skyline = [
        (left + span * index / peaks, rect.top() - rise * (chance.random() * 0.6 + index % 2 * 0.4))
        for index in range(peaks + 1)
    ]
    land = polyline(skyline) if jagged else curve(skyline)
    land.lineTo(left + span, rect.bottom())
    land.lineTo(left, rect.bottom())
    draw(painter, land, fill)


def _paint_air(painter: QPainter, rect: QRectF, sky: Sky) -> None:
    x, y, reach = rect.center().x(), rect.top() + rect.height() * 0.52, max(rect.width(), rect.height())
    ramp = (sky.zenith, mix(sky.zenith, sky.horizon, 0.55), sky.horizon)
    painter.fillRect(rect, linear((0, rect.top()), (0, rect.top() + rect.height() * 0.8), ramp))
    rays = QPainterPath()
    for ray in range(12):
        edges = (ray * math.tau / 12 + 0.1, ray * math.tau / 12 + 0.3)
        rays.addPath(polygon([(x, y), *((x + reach * math.cos(a), y + reach * math.sin(a)) for a in edges)]))
    draw(painter, rays, radial(x, y, reach * 0.7, (fade(WHITE, 0.2), fade(WHITE, 0))))
    light(painter, x, y, reach / 2, lighten(sky.horizon, 0.5), 0.85)


@lru_cache(maxsize=48)
def _air(sky: Sky, width: float, height: float) -> QImage:
    return render(_paint_air, width, height, sky, scale=_AIR_SCALE)


def _paint_sky(painter: QPainter, rect: QRectF, sky: Sky, seed: str) -> None:
    width, height = rect.width(), rect.height()
    if device_scale(painter) <= _AIR_SCALE and max(width, height) <= _LARGEST_AIR:
        # It is soft, and the slowest part of a card, so one picture serves every card and every size of window.
        painter.drawImage(rect, _air(sky, width, height), QRectF(0, 0, width * _AIR_SCALE, height * _AIR_SCALE))
    else:
        _paint_air(painter, rect, sky)
    if sky.starry:
        chance = random.Random(seed)
        stars = QPainterPath()
        for _ in range(int(rect.width() / 7)):
            across, down = chance.random() * rect.width(), chance.random() * rect.height() * 0.6
            stars.addPath(ellipse(rect.left() + across, rect.top() + down, chance.uniform(0.5, 1.3)))
        draw(painter, stars, fade(WHITE, 0.7))


def paint_scene(
    painter: QPainter, rect: QRectF, sky: str = "dawn", seed: str = "", flora: str | None = "palm-tree"
) -> None:
    """Sky, rays and three ridges that darken towards the viewer, clipped to `rect`."""
    colours, height = SKIES[sky], rect.height()
    with placed(painter, clip=rect):
        _paint_sky(painter, rect, colours, seed)
        for depth, nearness in enumerate((0.35, 0.65, 1.0)):
            rise = height * (0.07 if colours.watery else 0.26 - 0.08 * depth)
            ground = rect.adjusted(0, height * (0.74 + 0.11 * depth), 0, 1)
            fill = mix(colours.horizon, colours.land, nearness)
            paint_ridge(painter, ground, rise, fill, f"{seed}{depth}", 7 + depth, depth == 0 and not colours.watery)
            if depth == 1 and flora and not colours.watery:
                for across, tall in ((0.06, 0.5), (0.95, 0.42)):
                    plot = box(
                        rect.left() + rect.width() * across, rect.top() + height * (0.92 - tall / 2), height * tall
                    )
                    paint_icon(painter, plot, flora, mix(colours.horizon, colours.land, 0.9), flip=across > 0.5)


def paint_picture(painter: QPainter, rect: QRectF, picture: Picture, seed: str = "", share: float = 0.8) -> None:
    """A scene with its icon standing in it, `share` of the shorter side in size."""
    paint_scene(painter, rect, picture.sky, seed or picture.icon, picture.flora)
    size = min(rect.width(), rect.height()) * share
    paint_object(painter, box(rect.center().x(), rect.center().y() + size * 0.03, size), picture.icon, picture.tint)


@contextmanager
def box_lid(painter: QPainter, rect: QRectF) -> Iterator[QRectF]:
    """For a game's cover. Yields a frame 530 high and of any width, with x = 0 in the middle, and darkens its corners.

    Leave the top quarter quiet for the name, and the bottom fifth dark for a tagline and a button.
    """
    with filling(painter, rect, _LID_HEIGHT) as frame:
        yield frame
        paint_vignette(painter, frame, 0.4)
