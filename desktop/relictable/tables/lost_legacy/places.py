"""Where things lie on the canvas, and the keys of the pieces that moves are made on."""

import math

from PySide6.QtCore import QRectF

from relictable.games.lost_legacy.places import PILE, split
from relictable.games.lost_legacy.view import Spot, View
from relictable.tabletop.layout import Point

MIDDLE = 790
BAR = (30, 1006, 1866, 56)
OWN_PANEL = QRectF(30, 740, 360, 240)
NOTES = QRectF(1190, 740, 360, 240)
TRACKER = QRectF(1584, 24, 312, 956)
BUILDER = QRectF(30, 24, 1520, 956)
OWN_HAND = (MIDDLE, 812)
STRIP_Y = 306
DECK = (520, 450)
RUINS_CENTRE = (896, 450)
LABEL_Y = 592
MINI = 88, 120
SKIP = (MIDDLE, 936)

RUINS_SLOT = "ruins slot"

_RUINS_ROOM = 560, 220
_LEFT, _RIGHT = QRectF(30, 340, 360, 240), QRectF(1190, 340, 360, 240)
_HIGH_LEFT, _HIGH_RIGHT = _LEFT.translated(0, -58), _RIGHT.translated(0, -58)
"""With the top row full, the recap needs the room under them."""
_OPPONENTS = {
    1: (QRectF(400, 24, 780, 240),),
    2: (QRectF(150, 24, 600, 240), QRectF(830, 24, 600, 240)),
    3: (_LEFT, QRectF(570, 24, 440, 240), _RIGHT),
    4: (_HIGH_LEFT, QRectF(210, 24, 560, 240), QRectF(810, 24, 560, 240), _HIGH_RIGHT),
    5: (_HIGH_LEFT, *(QRectF(left, 24, 480, 240) for left in (30, 550, 1070)), _HIGH_RIGHT),
}


def panel_of(seat: int, nearest: int, seats: int) -> QRectF:
    """The seats go clockwise from the nearest."""
    return OWN_PANEL if seat == nearest else _OPPONENTS[seats - 1][(seat - nearest) % seats - 1]


def held_up_at(centre: Point, width: float, seats: int) -> Point:
    """A card on a panel grows downwards, clear of its holder's name, and steps aside from a panel below."""
    x, y = centre
    if seats > 4 and y < _HIGH_LEFT.top():
        reach = width / 2 + 4
        x = min(max(x, _HIGH_LEFT.right() + reach), _HIGH_RIGHT.left() - reach)
    return x, y + 44


def recap_at(seats: int) -> Point:
    return (1300, 150) if seats == 4 else (1342, 634)


def ruins_grid(count: int) -> tuple[float, list[Point]]:
    """The width of a Ruins card and each one's centre, in as many rows as makes them largest."""

    def width_in(rows: int) -> float:
        # A long row would reach under the recap.
        return min(
            150 if count < 3 else 128, _RUINS_ROOM[0] / math.ceil(count / rows) / 1.2, _RUINS_ROOM[1] / rows / 1.5
        )

    rows = max((1, 2, 3), key=width_in)
    width, columns = width_in(rows), math.ceil(count / rows)
    x, y = RUINS_CENTRE
    return int(width), [
        (
            x + (index % columns - (columns - 1) / 2) * width * 1.2,
            y + (index // columns - (rows - 1) / 2) * width * 1.5,
        )
        for index in range(count)
    ]


def card_key(view: View, spot: Spot) -> str:
    return f"card:{view.round}:{spot.key}"


def seat_key(seat: int) -> str:
    return f"seat:{seat}"


def choice_key(card: str) -> str:
    return f"choice:{card}"


def key_of(view: View, name: str) -> str:
    """The piece that shows a place of the rules."""
    zone, index = split(name)
    return seat_key(index) if zone == PILE else card_key(view, view.spot_at(name))
