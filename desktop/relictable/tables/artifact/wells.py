"""The two sides of an offer, and what lies in them."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.artifact.goods import ANY_INFORMANT, COIN, Goods, in_words, team_of
from relictable.games.artifact.rules.trading import Draft, Proposal
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import cards, pieces
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Piece, Zoom, face
from relictable.tabletop.placing import cells, filling
from relictable.tabletop.table import Context

_MOST_AS_CARDS = 4
_LONGEST_NAME = 280
_ICONS = ("amphora", "shaking-hands")
_HINTS = (
    "Cards, coins, Informants or ARTeams of yours, to trade or swap.",
    "Pick a country on the map to ask for its card.",
)


def paint_well(painter: QPainter, rect: QRectF, heading: str, hint: str, icon: str) -> None:
    """While it is empty, a dashed place and a hint say what belongs there."""
    art.paint_well(painter, rect)
    title = QRectF(rect.left() + 12, rect.top() + 4, rect.width() - 24, 30)
    art.paint_text(painter, title, heading, 20, art.GOLD, art.Typeface.HEADING, "left")
    if hint:
        room = rect.adjusted(14, 42, -16, -10)
        slot = QRectF(room.left(), room.top(), room.height() * 0.74, room.height())
        art.paint_slot(painter, slot, art.fade(art.GOLD, 0.6), 9)
        art.paint_icon(painter, art.box(slot.center().x(), slot.center().y(), 48), icon, art.fade(art.GOLD, 0.4))
        room.setLeft(slot.right() + 16)
        art.paint_paragraph(painter, room, hint, 20, art.fade(art.CREAM, 0.75), art.Typeface.ITALIC, "left")


def _paint_partner(painter: QPainter, rect: QRectF, word: str, seat: int, name: str) -> None:
    used = art.paint_text(painter, rect.adjusted(84, 0, 0, 0), name, 21, art.CREAM, art.Typeface.HEAVY, "right")
    art.paint_seat_mark(painter, art.box(rect.right() - used - 18, rect.center().y(), 24), seat)
    art.paint_text(painter, rect.adjusted(0, 0, -used - 38, 0), word, 20, art.CREAM, art.Typeface.ITALIC, "right")


def _good(view: View, good: str, count: int) -> tuple[Face, str, Zoom | None]:
    """Its small picture, its short name and its enlarged view."""
    countries = view.catalogue.countries
    if good == COIN:
        return face(pieces.paint_coin, 30, 30), "Coin" if count == 1 else "Coins", None
    if good == ANY_INFORMANT:
        zoom = Zoom(None, "An unseen Informant", "It is drawn at random from those that its owner holds.")
        return face(art.paint_card_back, 30, 30, cards.INFORMANT_BACK, False), "Informant", zoom
    if land := team_of(good):
        zoom = cards.zoom_of(countries[land], "This is the ARTeam, not a card.")
        return face(pieces.paint_team, 30, 30, view.teams[land]), countries[land].name, zoom
    card = countries.get(good) or view.catalogue.informants[good]
    return face(cards.paint_tile, 30, 30, card), card.name, cards.zoom_of(card)


def _goods(view: View, prefix: str, goods: Goods, room: QRectF) -> Iterator[Piece]:
    counts = Counter(goods)
    as_cards = len(counts) <= _MOST_AS_CARDS
    columns = _MOST_AS_CARDS if as_cards else max(3, -(-len(counts) // 3))
    grid = cells(room, len(counts), columns, room.height(), 4)
    for (good, count), cell in zip(counts.items(), grid, strict=True):
        picture, text, zoom = _good(view, good, count)
        if as_cards:
            look = filling(cell, cards.paint_counted, face(cards.paint_good, 0, 0, picture, text), count)
        else:
            look = filling(cell, cards.paint_chip, picture, text, count)
        name = in_words(view.catalogue, [good] * count)[0]
        yield Piece(f"{prefix}:{good}", *look, name, 5, zoom=zoom, radius=8, steps=count > 1)


def offer_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    offer, hints = view.offer, _HINTS
    headings = names = ("You give", "You get")
    sides: tuple[Goods, Goods] = (offer.gives, offer.wants) if offer else ((), ())
    partner = None
    if isinstance(offer, Proposal):
        hints, partner = ("Nothing", "Nothing"), offer.seat
        if offer.seat == context.viewer:
            sides, partner = sides[::-1], offer.author
        elif offer.author != context.viewer:
            author, partner = context.chairs[offer.author].name, None
            short = art.shortened(author, _LONGEST_NAME, 20, art.Typeface.HEADING)
            headings, names = ((f"{name} gives", f"{name} gets") for name in (short, author))
    elif offer is None and view.step == "roll":
        hints = ("This turn’s trade has been made.", "There is one trade a turn.")
    elif not view.deck:
        hints = ("Cards, coins, Informants or ARTeams of yours, to trade.", hints[1])
    wells = (places.GIVE, places.GIVE_WELL), (places.GET, places.GET_WELL)
    for side, (key, well) in enumerate(wells):
        hint = "" if sides[side] else hints[side]
        yield Piece(key, *filling(well, paint_well, headings[side], hint, _ICONS[side]), names[side])
        yield from _goods(view, key, sides[side], well.adjusted(6, 40, -6, -5))
        if partner is not None:
            place = QRectF(well.left() + 130, well.top() + 4, well.width() - 142, 30)
            look = filling(place, _paint_partner, ("to", "from")[side], partner, context.chairs[partner].name)
            yield Piece(f"partner:{key}", *look, z=1)
    if isinstance(offer, Draft):
        give, get = places.GIVE_WELL.top() + 4, places.GET_WELL.top() + 4
        for key, label, name, place in (
            ("drop", "Refuse" if offer.answering else "Never mind", "Drop this offer", QRectF(1762, give, 128, 32)),
            ("ask coin", "+ Coin", "Ask for one more coin", QRectF(1672, get, 84, 32)),
            ("ask informant", "+ Informant", "Ask for an unseen Informant", QRectF(1762, get, 128, 32)),
        ):
            yield Piece(
                key, *filling(place, art.paint_button, label, None, False, "normal", 19), name, 4, steps=key != "drop"
            )
