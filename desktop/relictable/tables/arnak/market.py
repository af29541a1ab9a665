"""The card row, its decks, and the piles beside the island."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.arnak.catalogue import ROUNDS
from relictable.games.arnak.view import ArnakView, ShelfView
from relictable.games.arnak.wording import NUMERALS
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.zooms import card_face, card_zoom, groups
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Piece, Sheet, Zoom, face

_ROW_LEFT, _ROW_Y = 412, 119
_PLACE, _STAFF = 157, 58
_PILE = 62, 86
_PILES_X = 1362
_BELOW_CAPTION = -36, -14
_EXILE_GROUPS = {"Items": ("item",), "Artifacts": ("artifact",), "Starting cards": ("basic", "starting")}
_EXILE_BACK = shared.CardBack(("#5a5258", "#221e22"), "cross-mark")
_SITE_BACK = shared.CardBack(("#2f7444", "#123420"), "mayan-pyramid")


def market_pieces(view: ArnakView) -> Iterator[Piece]:
    staff = len(view.artifacts.row)
    for place, card_id in enumerate(view.artifacts.row + view.items.row):
        x = _ROW_LEFT + _PLACE * (place + 0.5) + _STAFF * (place >= staff)
        if not card_id:
            yield Piece(key("gap", place), face(shared.paint_slot, 146, 206), x, _ROW_Y)
            continue
        card = view.box.cards[card_id]
        yield Piece(
            key("row", card_id),
            card_face(card),
            x,
            _ROW_Y,
            f"{card.name}, for sale",
            z=10,
            zoom=card_zoom(card),
            movable=True,
            stands_for=(card_id,),
            badge_at=(0, -98),  # Between its travel and its price.
        )
    red = view.box.staff_reach > 1
    leaving = f"{view.box.staff_reach} cards on each side of" if red else "two cards beside"
    text = f"Round {view.round} of {ROUNDS}. When it ends, the {leaving} the staff are exiled."
    yield Piece(
        "staff",
        face(art.paint_moon_staff, *art.STAFF_SIZE, view.round, red),
        _ROW_LEFT + _PLACE * staff + _STAFF / 2,
        _ROW_Y,
        f"Moon staff, round {NUMERALS[view.round]}",
        z=12,
        zoom=Zoom(None, "Moon staff", text),
        stands_for=("row",),
        badge_at=(0, -38),
    )
    yield _deck(view, "artifact", view.artifacts, art.ARTIFACT_BACK, 56)
    yield _deck(view, "item", view.items, art.ITEM_BACK, 168)
    yield from _piles(view)


def _deck(view: ArnakView, kind: str, shelf: ShelfView, back: shared.CardBack, y: float) -> Piece:
    name, left = f"{kind.capitalize()} deck", f"{counted(shelf.deck_size, 'card')} left."
    return Piece(
        key("deck", kind),
        face(shared.paint_deck, *_PILE, back, shelf.deck_size),
        372,
        y,
        name,
        zoom=Zoom(None, name, left),
        sheet=lambda: Sheet(name, groups(view.box, ("On top", [shelf.top]), ("Not seen", _unseen(view, kind))), left),
        stands_for=(f"{kind} deck",),
    )


def _unseen(view: ArnakView, kind: str) -> list[str]:
    """What a deck must still hold, given where everything else is."""
    seen = [*view.exiled, *view.artifacts.row, *view.items.row, view.artifacts.top, view.items.top, view.track_artifact]
    for seat in view.seats:
        seen += (*seat.hand, *seat.looking, *seat.deck, *seat.unseen, *seat.play, *seat.kit.archive)
    left = Counter(view.box.all_of(kind)) - Counter(filter(None, seen))
    return sorted(left.elements(), key=view.box.names.__getitem__)


def _piles(view: ArnakView) -> Iterator[Piece]:
    box = view.box
    yield Piece(
        keys.EXILE,
        face(_paint_pile, *_PILE, "Exile", _EXILE_BACK, len(view.exiled)),
        _PILES_X,
        326,
        "Exile",
        zoom=Zoom(None, "Exile", f"{counted(len(view.exiled), 'card')} out of the game."),
        sheet=lambda: Sheet(
            "Exile",
            groups(
                box,
                *(
                    (heading, [card for card in view.exiled if box.cards[card].kind in kinds])
                    for heading, kinds in _EXILE_GROUPS.items()
                ),
            ),
            "Exiled cards score nothing." if view.exiled else "No card has been exiled yet.",
        ),
        stands_for=("exile",),
        badge_at=_BELOW_CAPTION,
    )
    fear_text = f"{counted(view.fear_pile, 'card')} left. After the last, fear tiles are taken instead."
    yield Piece(
        "fear-pile",
        face(_paint_pile, *_PILE, "Fear", art.FEAR_BACK, view.fear_pile),
        _PILES_X,
        462,
        "Fear pile",
        zoom=Zoom(card_face(box.fear), "Fear pile", fear_text),
        stands_for=("fear",),
        badge_at=_BELOW_CAPTION,
    )
    hidden = sum(map(len, view.site_stacks))
    yield Piece(
        "site-stacks",
        face(_paint_pile, *_PILE, "Sites", _SITE_BACK, hidden),
        _PILES_X,
        598,
        "Site and guardian stacks",
        zoom=Zoom(None, "Sites and guardians", "The tiles that have not been discovered yet."),
        sheet=lambda: _undiscovered_sheet(view),
        stands_for=("site stack",),
        badge_at=_BELOW_CAPTION,
    )


def _undiscovered_sheet(view: ArnakView) -> Sheet:
    box = view.box
    known = [tile for stack in view.site_stacks for tile in stack if tile] + list(view.known_guardians)
    seen = {*known, *view.sites.values(), *view.guardians.values(), *(g for seat in view.seats for g in seat.guardians)}
    seen |= {*view.destroyed, view.track_guardian or ""}
    return Sheet(
        "Still to be discovered",
        groups(
            box,
            ("Level I sites", (tile for tile in box.tiles_of(1) if tile not in seen)),
            ("Level II sites", (tile for tile in box.tiles_of(2) if tile not in seen)),
            ("At the bottom of their stack", known),
            ("Guardians", (guardian for guardian in box.guardians if guardian not in seen)),
            ("Destroyed by the volcano", view.destroyed),
        ),
        "Their order is not known.",
    )


def _paint_pile(painter: QPainter, rect: QRectF, caption: str, back: shared.CardBack, count: int) -> None:
    if not count:  # An empty place would be lost against the sea.
        shared.draw(painter, shared.rounded(rect, 5), shared.fade(shared.BLACK, 0.5))
    shared.paint_deck(painter, rect, back, count)
    shared.paint_text(
        painter, shared.box(rect.center().x(), rect.top() - 12, 90, 22), caption, 20, outline=shared.OUTLINE
    )
