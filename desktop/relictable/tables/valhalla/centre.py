"""The middle of the table: the decks, the scouted cards and the discard pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from relictable.core.sentences import counted
from relictable.games.valhalla.catalogue import FOE_LIMIT, Catalogue
from relictable.games.valhalla.effects import EXPLORE, ITEMS, SCAVENGE
from relictable.games.valhalla.position import DISCARD
from relictable.games.valhalla.view import DeckView, View
from relictable.tables.valhalla import places
from relictable.tables.valhalla.cards import BACKS, card_face, counted_zoom, zoom_of
from relictable.tables.valhalla.fittings import paint_deck_count, paint_lock, paint_room, paint_tag
from relictable.tabletop import art
from relictable.tabletop.layout import Group, Piece, Sheet, Zoom, face, paint_nothing

_DECK_SIZE = 164, 226
_ABOUT = {
    EXPLORE: "The runes are here, among the foes and a few helpful cards.",
    SCAVENGE: "Materials, and a few helpful cards. When it runs out, the spent materials are shuffled in.",
    ITEMS: "Items to craft, and a few helpful cards. It is never refilled.",
}
_HEADINGS = {"rune": "Runes", "foe": "Foes", "material": "Materials", "item": "Items", "helpful": "Helpful cards"}


def groups_of(catalogue: Catalogue, cards: Sequence[str]) -> tuple[Group, ...]:
    """Cards by kind, each shown once with its number of copies."""
    copies = Counter(cards)
    groups = []
    for kind, heading in _HEADINGS.items():
        present = [card for card in catalogue.values() if card.kind == kind and copies[card.id]]
        members = tuple(counted_zoom(card, copies[card.id]) for card in present)
        if members:
            groups.append(Group(f"{heading}: {sum(copies[card.id] for card in present)}", members))
    return tuple(groups)


def pile_sheet(title: str, catalogue: Catalogue, cards: Sequence[str], note: str = "") -> Sheet:
    return Sheet(title, groups_of(catalogue, cards), note if cards else "There is nothing here.")


def scouted_key(deck: DeckView, index: int) -> str:
    return f"scouted:{deck.size - index}:{deck.face_up[index]}"


def centre_pieces(view: View) -> Iterator[Piece]:
    for deck in view.decks:
        yield from _deck(view, deck)
        if deck.name == EXPLORE:
            yield from _explore_marks(view, deck)
            yield from _scouted(view, deck)
    top = view.catalogue[view.discard[-1]] if view.discard else None
    picture = card_face(top, 0.92) if top else face(paint_room, 140, 195, "raven")
    yield Piece(
        DISCARD,
        picture,
        places.DISCARD_X,
        places.DECK_Y + 14,
        "Discard pile",
        zoom=Zoom(picture if top else None, "Discard pile", f"{counted(len(view.discard), 'card')}. Click to look."),
        sheet=partial(pile_sheet, "Discard pile", view.catalogue, view.discard, "Only materials ever come back."),
        stands_for=(DISCARD,),
    )


def _deck(view: View, deck: DeckView) -> Iterator[Piece]:
    """The top card is a piece of its own, so that dragging it leaves the deck where it is."""
    x, y, back = places.DECK_X[deck.name], places.DECK_Y, BACKS[deck.name]
    yield Piece(f"pile:{deck.name}", face(art.paint_deck, *_DECK_SIZE, back, max(0, deck.size - 1), False), x, y)
    name, note = f"{deck.name.title()} deck", "Its face-down cards, in no particular order."
    # A click on the deck draws, so its count is what opens it. It lies clear of any glow or ring round the deck.
    yield Piece(
        places.count_key(deck.name),
        face(paint_deck_count, 92, 40, deck.size),
        x,
        y + 80,
        f"Look inside the {name}",
        z=2,
        zoom=Zoom(None, counted(deck.size, "card"), f"Click to look inside the {name}."),
        sheet=partial(pile_sheet, name, view.catalogue, deck.face_down, note),
        radius=20,
    )
    yield Piece(
        places.deck_key(deck.name),
        face(art.paint_card_back, *_DECK_SIZE, back, False) if deck.size else face(paint_nothing, *_DECK_SIZE),
        x,
        y,
        name,
        z=1,
        zoom=Zoom(None, name, f"{counted(deck.size, 'card')}. {_ABOUT[deck.name]}"),
        movable=deck.size > 0,
        stands_for=(deck.name,),
    )


def _explore_marks(view: View, deck: DeckView) -> Iterator[Piece]:
    x = places.DECK_X[EXPLORE]
    if len(view.areas[view.turn].foes) >= FOE_LIMIT:
        yield Piece("lock", face(paint_lock, 112, 112), x, places.DECK_Y, z=2)
    runes = sum(view.catalogue[card].kind == "rune" for card in deck.face_up + deck.face_down)
    yield Piece("runes left", face(paint_tag, 108, 28, counted(runes, "rune")), x, places.DECK_Y - 76, z=2)


def _scouted(view: View, deck: DeckView) -> Iterator[Piece]:
    """They hang above the deck, the next one to be drawn on the left."""
    count = len(deck.face_up)
    pitch = min(144, 288 / max(1, count - 1))
    for index, card_id in enumerate(deck.face_up):
        card, key = view.catalogue[card_id], scouted_key(deck, index)
        x, order = places.DECK_X[EXPLORE] + 14 - (count - 1 - index) * pitch, _ordinal(index)
        yield Piece(
            key,
            card_face(card, 0.92),
            x,
            160,
            f"{card.name}, {order.lower()} in Explore",
            z=20 - index,
            zoom=replace(zoom_of(card), title=f"{card.name} ({order.lower()} in Explore)"),
            stands_for=(card_id,),
            comes_from=places.deck_key(EXPLORE),
            goes_to=places.deck_key(EXPLORE),
        )
        yield Piece(f"{key}:order", face(paint_tag, 72, 28, order), x, 42, z=21)


def _ordinal(index: int) -> str:
    return ("Next", "2nd", "3rd")[index] if index < 3 else f"{index + 1}th"
