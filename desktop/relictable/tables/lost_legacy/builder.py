"""Choosing the next round's Select deck: a column of cards for each search order, and whole decks by name."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import move
from relictable.core.sentences import listed
from relictable.games.lost_legacy.catalogue import GARDENS, ORDERS, SET_NAMES, SHIP, Card
from relictable.games.lost_legacy.game import LostLegacy
from relictable.games.lost_legacy.options import EXAMPLE
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import paint_card, zoom_of
from relictable.tables.lost_legacy.scenery import NIGHT, THEME
from relictable.tabletop import art
from relictable.tabletop.layout import Offer, Piece, Zoom, face
from relictable.tabletop.placing import filling
from relictable.tabletop.table import Context

_FIRST_ROW, _ROW_PITCH, _COLUMN_PITCH = 254, 280, 164
_OPTION = "cards"
_SHELF = QRectF(750, 736, 770, 208)
"""The corner that the expansion's short row leaves empty."""
_SHELF_COLUMNS, _SHELF_ROWS = 3, 4


def _paint_board(painter: QPainter, rect: QRectF) -> None:
    art.paint_panel(painter, rect, THEME.panel)
    art.paint_title(painter, art.box(rect.center().x(), rect.top() + 54, 900, 56), "The Select deck", 42)
    for row, name in enumerate(SET_NAMES.values()):
        line = QRectF(rect.left() + 30, rect.top() + _FIRST_ROW + row * _ROW_PITCH - 150, 700, 34)
        art.paint_text(painter, line, name, 24, art.GOLD, art.Typeface.HEADING, "left")
    heading = QRectF(_SHELF.left() - places.BUILDER.left() + rect.left(), line.top(), _SHELF.width(), 34)
    art.paint_text(painter, heading, "Whole decks and your favourites", 24, art.GOLD, art.Typeface.HEADING, "left")


def _paint_choice(painter: QPainter, rect: QRectF, card: Card, chosen: bool) -> None:
    paint_card(painter, rect, card)
    if not chosen:
        art.draw(painter, art.rounded(art.inset(rect, -2, 0), 11), art.fade(NIGHT, 0.4))
        return
    x, y = rect.right() - 14, rect.top() + 14
    art.draw(painter, art.ellipse(x, y, 19), ("#8ef0b0", "#1f8560"), art.OUTLINE, 2)
    art.paint_icon(painter, art.box(x, y, 22), "check-mark", art.WHITE, art.OUTLINE)


def _favourites(context: Context) -> list[tuple[str, tuple[str, ...]]]:
    """Those that are still decks, since the settings can be edited and a correction pack can change a card."""
    catalogue, saved = context.view.catalogue, context.favourites.get(f"{LostLegacy.id}/{_OPTION}", {})
    decks = ((name, catalogue.deck_of(value.split(","))) for name, value in saved.items())
    return [(name, cards) for name, cards in decks if tuple(catalogue[card].order for card in cards) == ORDERS]


def _named_decks(context: Context) -> dict[str, tuple[str, tuple[str, ...]]]:
    """By the key of each one's button. Of more favourites than fit, the latest are shown."""
    catalogue = context.view.catalogue
    decks = [("Ship", catalogue.of_set(SHIP)), ("Gardens", catalogue.of_set(GARDENS)), ("Rulebook’s example", EXAMPLE)]
    decks += _favourites(context)[len(decks) - _SHELF_COLUMNS * _SHELF_ROWS :]
    return {f"named deck:{index}": deck for index, deck in enumerate(decks)}


def unsaved_deck(context: Context) -> tuple[str, str] | None:
    view: View = context.view
    if view.phase != "rebuild" or any(cards == view.next_cards for _, cards in _named_decks(context).values()):
        return None
    return _OPTION, ",".join(view.next_cards)


def deck_offers(context: Context) -> Iterator[Offer]:
    for key, (name, cards) in _named_decks(context).items() if context.view.phase == "rebuild" else ():
        if moves := tuple(move("use", card) for card in cards if move("use", card) in context.legal_moves):
            yield Offer(key, None, moves, f"Use {name}", at_once=True, quiet=True)


def _deck_buttons(context: Context) -> Iterator[Piece]:
    view: View = context.view
    across, down = _SHELF.width() // _SHELF_COLUMNS, _SHELF.height() // _SHELF_ROWS
    for index, (key, (name, cards)) in enumerate(_named_decks(context).items()):
        (row, column), chosen = divmod(index, _SHELF_COLUMNS), cards == view.next_cards
        picture = face(art.paint_button, across - 10, down - 8, name, "check-mark" if chosen else None, chosen)
        at = _SHELF.left() + across * column + picture.width / 2, _SHELF.top() + down * (row + 0.5)
        zoom = Zoom(None, name, f"{listed([view.catalogue[card].name for card in cards])}.")
        yield Piece(key, picture, *at, f"{name}{', chosen' * chosen}", 2, zoom=zoom)


def builder_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    board = places.BUILDER
    yield Piece("builder", *filling(board, _paint_board))
    for card in view.catalogue.values():
        chosen = card.id in view.next_cards
        x = board.center().x() + (card.rank - (len(ORDERS) + 1) / 2) * _COLUMN_PITCH
        y = board.top() + _FIRST_ROW + list(SET_NAMES).index(card.set) * _ROW_PITCH
        picture, name = face(_paint_choice, 146, 204, card, chosen), f"{card.full_name}{', chosen' * chosen}"
        yield Piece(places.choice_key(card.id), picture, x, y, name, 2, zoom=zoom_of(card))
    yield from _deck_buttons(context)
