"""Where things lie on the canvas, and the keys of the pieces that moves are made on."""

from functools import cache

from PySide6.QtCore import QRectF

from relictable.tables.artifact.art import world
from relictable.tabletop.layout import Area, Point

BOARD = QRectF(10, 10, 1400, 770)
MAP = QRectF(70, 70, world.WIDTH, world.HEIGHT)
OPEN_SEA: Point = (760, 682)
SIDE = QRectF(1420, 10, 490, 770)
BAR: Area = (10, 788, 1900, 56)
SEATS = QRectF(10, 854, 420, 218)
HAND = QRectF(440, 854, 1120, 218)
DECKS = QRectF(1570, 854, 340, 218)

GIVE_WELL = QRectF(1434, 282, 462, 146)
GET_WELL = QRectF(1434, 436, 462, 146)
WELLS = GIVE_WELL.united(GET_WELL)
ANSWER = QRectF(1464, 664, 402, 54)

GIVE, GET, PURSE, SUPPLY, BUY, OWN_HAND = "give", "get", "purse", "supply", "buy", "hand"
DECK, INFORMANTS, CHALLENGES = "deck:artifacts", "deck:informants", "deck:challenges"

_TRACK = QRectF(40, 40, 1340, 710)


def stone_at(country: str, board: tuple[str, ...]) -> Point:
    x, y = world.stones_of(board)[country]
    return MAP.left() + x, MAP.top() + y


@cache
def track(lap: int) -> tuple[Point, ...]:
    """The middle of each space, clockwise from the start at the bottom left, with one on each corner."""
    up = max(1, round(lap / 2 * _TRACK.height() / (_TRACK.width() + _TRACK.height())))
    along = lap // 2 - up
    corners = _TRACK.bottomLeft(), _TRACK.topLeft(), _TRACK.topRight(), _TRACK.bottomRight(), _TRACK.bottomLeft()
    sides = zip(corners, corners[1:], (up, along, up, lap - 2 * up - along), strict=False)
    points = (start + (end - start) * step / count for start, end, count in sides for step in range(count))
    return tuple((point.x(), point.y()) for point in points)
