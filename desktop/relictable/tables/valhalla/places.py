"""Where things lie on the canvas, and the keys of the pieces that moves are made on."""

from PySide6.QtCore import QRectF

from relictable.games.valhalla.catalogue import FOE_LIMIT
from relictable.games.valhalla.effects import EXPLORE, ITEMS, SCAVENGE

HORIZON = 520
BAR = (40, 592, 1840, 56)

DECK_X = {EXPLORE: 750, SCAVENGE: 950, ITEMS: 1150}
DECK_Y = 412
DISCARD_X = 560
REAPED_X = 1345
LABEL_Y = 562

OWN_PLAQUE = QRectF(40, 370, 400, 186)
REAPER_PLAQUE = QRectF(1480, 370, 400, 186)
FOES = QRectF(40, 672, 696, 384)
MATERIALS = QRectF(750, 672, 240, 384)
HOLDINGS = QRectF(1004, 672, 876, 384)
CARD_Y = 858
FOOT_Y = 1012

AREA = "area"


def foe_x(index: int) -> float:
    return FOES.center().x() + (index - (FOE_LIMIT - 1) / 2) * 168


def opponent_panel(index: int, opponents: int) -> QRectF:
    return QRectF(1290, 400 - (opponents - 1 - index) * 188, 590, 174)


def deck_key(deck: str) -> str:
    return f"deck:{deck}"


def count_key(deck: str) -> str:
    return f"size:{deck}"


def seat_key(seat: int) -> str:
    return f"seat:{seat}"


def material_key(seat: int, material: str) -> str:
    return f"material:{seat}:{material}"


def button_key(card: str) -> str:
    return f"button:{card}"
