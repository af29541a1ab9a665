"""A tray over the island for choices among things that otherwise lie in a pile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import Move
from relictable.games.arnak.effects import Buy
from relictable.games.arnak.view import ArnakView
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.places import ISLAND
from relictable.tables.arnak.theme import GREEN_PANEL
from relictable.tables.arnak.zooms import zoom_of
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Piece, face

_MOST_WIDTH, _MOST_HEIGHT = 1180, 460
_SMALLEST_IN_ONE_ROW = 0.7
_GAP, _MARGIN, _HEADING = 12, 18, 42
_TITLES = {
    "exile": "Your play area",
    "keep-one": "From your deck",
    "put-back": "From your deck",
    "salvage": "Exiled items",
    "rescue": "Stranded assistants",
    "bonus": "Bonus tiles",
    "exile-or-keep": "From your deck",
    "drop-one": "You drew",
    "pick-tile": "Drawn from the stack",
}


@dataclass(frozen=True, slots=True)
class Tray:
    title: str
    components: tuple[str, ...]


def tray_for(view: ArnakView, kind: str, legal_moves: Sequence[Move]) -> Tray | None:
    if kind == "buy" and (top := _revealed(view)):
        return Tray("Revealed", (top,))
    subjects = tuple(dict.fromkeys(move.args[0] for move in legal_moves if is_in_tray(kind, move)))
    return Tray(_TITLES[kind], subjects) if subjects else None


def is_in_tray(kind: str, move: Move) -> bool:
    if move.verb == "exile":
        return move.arg(1) in ("play", "looking")
    if move.verb == "discard":
        return kind == "drop-one"
    return kind in _TITLES and move.verb in ("take", "return", "rescue", "bonus")


def _revealed(view: ArnakView) -> str | None:
    offer = view.question
    if isinstance(offer, Buy) and offer.with_top:
        return (view.items if "item" in offer.kinds else view.artifacts).top
    return None


def tray_pieces(view: ArnakView, tray: Tray) -> Iterator[Piece]:
    zooms = [zoom_of(view.box, component) for component in tray.components]
    pictures = [zoom.face for zoom in zooms if zoom.face]
    full_width, full_height = pictures[0].width + _GAP, pictures[0].height + _GAP

    def fit(rows: int) -> float:
        return min(1, _MOST_WIDTH / (ceil(len(zooms) / rows) * full_width), _MOST_HEIGHT / (rows * full_height))

    rows = 1 if fit(1) >= _SMALLEST_IN_ONE_ROW else max(range(1, 5), key=fit)
    columns, scale = ceil(len(zooms) / rows), fit(rows)
    width = max(260, columns * full_width * scale + 2 * _MARGIN - _GAP)
    height = rows * full_height * scale + _HEADING + _MARGIN - _GAP / 2
    x, top = ISLAND[0] + ISLAND[2] / 2, ISLAND[1] + ISLAND[3] - 14 - height
    yield Piece("tray", face(_paint_tray, width, height, tray.title), x, top + height / 2, tray.title, z=300)
    for index, (component, zoom, picture) in enumerate(zip(tray.components, zooms, pictures, strict=True)):
        row, column = divmod(index, columns)
        yield Piece(
            key("tray", component),
            Face(picture.paint, picture.width * scale, picture.height * scale, picture.args),
            x + (column - (columns - 1) / 2) * full_width * scale,
            top + _HEADING + (row + 0.5) * full_height * scale,
            zoom.title,
            z=310,
            zoom=zoom,
        )


def _paint_tray(painter: QPainter, rect: QRectF, title: str) -> None:
    art.paint_panel(painter, rect, GREEN_PANEL)
    heading = QRectF(rect.left() + 12, rect.top() + 10, rect.width() - 24, 28)
    art.paint_text(painter, heading, title, 22, art.GOLD, art.Typeface.HEADING)
