"""What every table needs in setting out its pieces: rectangles, grids, keys and the order of the seats."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QRectF

from relictable.tabletop.layout import Area, Face, face


def as_area(rect: QRectF) -> Area:
    return rect.left(), rect.top(), rect.width(), rect.height()


def filling(rect: QRectF, paint: Callable[..., object], *args: Hashable) -> tuple[Face, float, float]:
    """The face and centre of a piece that fills a rectangle: `Piece(key, *filling(rect, paint), name)`."""
    return face(paint, rect.width(), rect.height(), *args), rect.center().x(), rect.center().y()


def cells(rect: QRectF, count: int, columns: int, tallest: float, gap: float = 5) -> list[QRectF]:
    """A grid that fills by rows, and whose rows shrink to fit."""
    height = min(tallest + gap, (rect.height() + gap) / max(1, -(-count // columns)))
    width = (rect.width() + gap) / columns
    return [
        QRectF(rect.left() + n % columns * width, rect.top() + n // columns * height, width - gap, height - gap)
        for n in range(count)
    ]


def numbered_keys(prefix: str, cards: Sequence[str]) -> list[str]:
    """`PREFIX:CARD:COPY` for each card of a row. Only copies are counted, so a card keeps its key as others leave."""
    return [f"{prefix}:{card}:{cards[:index].count(card)}" for index, card in enumerate(cards)]


def seats_after(seat: int, seats: int) -> list[int]:
    """All the others, in the order of play."""
    return [(seat + step) % seats for step in range(1, seats)]
