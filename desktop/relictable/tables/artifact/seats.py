"""The foot of the table, on either side of the hand: every seat's summary, and the decks."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.artifact import position
from relictable.games.artifact.catalogue import HAND_LIMIT, INFORMANT_COST
from relictable.games.artifact.view import SeatView, View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import cards
from relictable.tables.artifact.art.pieces import paint_coin, paint_words
from relictable.tabletop import art
from relictable.tabletop.layout import Group, Piece, Sheet, Zoom, face
from relictable.tabletop.placing import cells, filling
from relictable.tabletop.table import Context

_COUNTERS = 182
_MOST_WITH_BARS = 3


def _paint_race(painter: QPainter, rect: QRectF, seat: int, space: int, lap: int) -> None:
    bar = art.inset(rect.adjusted(0, 0, -104, 0), 0, rect.height() / 2 - 6)
    art.paint_well(painter, bar, 6, 0.6)
    if space:
        bar.setWidth(max(bar.height(), bar.width() * space / lap))
        art.draw(painter, art.capsule(bar), art.shaded(art.SEAT_COLOURS[seat]), art.OUTLINE, 1)
    art.paint_text(painter, rect.adjusted(rect.width() - 98, 0, 0, 0), f"{space} of {lap}", 19, align="right")


def _paint_seat(
    painter: QPainter,
    rect: QRectF,
    seat: int,
    name: str,
    level: str,
    counts: tuple[int, ...],
    active: bool,
    race: tuple[int, int] | None,
) -> None:
    if active:
        art.draw(painter, art.rounded(rect, 10), art.fade(art.GOLD, 0.2), art.GOLD, 1.5)
    if race:
        middle = rect.center().y() + rect.height() * 0.1
        _paint_race(painter, QRectF(rect.left() + 12, middle - 1, rect.width() - 26, 24), seat, *race)
        rect = QRectF(rect.left(), middle - rect.height() * 0.1 - 32, rect.width(), 38)
    y, size = rect.center().y(), min(30, rect.height() - 6)
    art.paint_seat_mark(painter, art.box(rect.left() + 24, y, size + 2), seat)
    art.paint_seat_name(painter, rect.adjusted(48, 0, -_COUNTERS - 8, 0), name, level, 23, face=art.Typeface.HEAVY)
    for x, count, back in zip((-4, 66, 128), counts, (None, cards.ARTIFACT_BACK, cards.INFORMANT_BACK), strict=True):
        left = rect.right() - _COUNTERS + x
        if back is None:
            paint_coin(painter, art.box(left + 14, y, size))
        else:
            art.paint_card_back(painter, art.box(left + 14, y, size * 0.74, size), back, False)
        art.paint_text(painter, art.box(left + (50 if back is None else 46), y, 32, 28), str(count), 24, align="left")


def _summary(seat: SeatView) -> str:
    held = (
        counted(seat.cards, "Artifact card"),
        counted(seat.informants, "Informant"),
        counted(seat.pieces, "spare piece"),
    )
    return f"On space {seat.space}, with {counted(seat.coins, 'coin')}, {held[0]}, {held[1]} and {held[2]}."


def _sheet(context: Context, index: int) -> Sheet:
    view: View = context.view
    seat, countries = view.seats[index], view.catalogue.countries

    def group(heading: str, ids: list[str]) -> Group:
        return Group(heading, tuple(cards.zoom_of(countries[each]) for each in ids))

    groups = (
        group("Artifacts returned", [country for country, owner in view.returned.items() if owner == index]),
        group("ARTeams", [country for country in countries if view.teams.get(country) == index]),
        group("Has asked for", list(seat.asked)),
    )
    return Sheet(context.chairs[index].name, groups, _summary(seat) + f" {seat.ways}." * (index in context.people))


def seat_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    rows = cells(art.inset(places.SEATS, 10, 9), len(view.seats), 1, 100, 2)
    for index, (seat, row) in enumerate(zip(view.seats, rows, strict=True)):
        name, active = context.chairs[index].name, index == view.turn and not view.over
        counts = seat.coins, seat.cards, seat.informants
        race = (min(seat.space, view.lap), view.lap) if len(rows) <= _MOST_WITH_BARS else None
        own = (position.hand_place(index), position.secrets_place(index))
        yield Piece(
            f"seat:{index}",
            *filling(row, _paint_seat, index, name, context.level(index), counts, active, race),
            name,
            zoom=Zoom(None, name, _summary(seat)),
            sheet=partial(_sheet, context, index),
            stands_for=((index, position.COINS), *own),
            counts_at=(row.width() / 2 - _COUNTERS + 10, 0),
        )


def _deck_sheet(view: View, name: str) -> Sheet:
    catalogue = view.catalogue
    if name == position.INFORMANTS:
        members = tuple(cards.zoom_of(card) for card in catalogue.informants.values() for _ in range(card.copies))
        return Sheet(
            "Informants", (Group("", members),), f"These are all of them. The deck holds {view.informant_deck}."
        )
    at_large = [each for each in catalogue.countries.values() if each.id not in (*view.blocked, *view.returned)]
    note = f"Each has three cards. The deck holds {view.deck}, and the rest are in players’ hands."
    return Sheet("Artifacts still to be returned", (Group("", tuple(map(cards.zoom_of, at_large))),), note)


def deck_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    decks = (
        (places.DECK, position.DECK, "Artifacts", cards.ARTIFACT_BACK, view.deck),
        (places.INFORMANTS, position.INFORMANTS, "Informants", cards.INFORMANT_BACK, view.informant_deck),
        (places.CHALLENGES, position.CHALLENGES, "Challenges", cards.CHALLENGE_BACK, view.challenge_deck),
    )
    about = (
        f"You draw from it for your ARTeams’ numbers, for a return and in a swap. A hand holds at most {HAND_LIMIT}.",
        f"Secret helpers, at {INFORMANT_COST} coins each. Play them at any time in your own turn.",
        "Take one to earn coins, instead of spending: a Quiz, a Memory list or a Surprise with dice.",
    )
    for index, ((key, place, name, back, count), text) in enumerate(zip(decks, about, strict=True)):
        x, y = places.DECKS.center().x() + (index - 1) * 108 - 2, places.DECKS.top() + 88
        yield Piece(
            key,
            face(art.paint_deck, 90, 128, back, count),
            x,
            y,
            f"{name}: {counted(count, 'card')}",
            zoom=Zoom(None, name, text),
            sheet=None if key == places.CHALLENGES else partial(_deck_sheet, view, place),
            stands_for=(place,),
        )
        label = face(paint_words, 106, 28, name, 20, art.CREAM, art.Typeface.BOLD, "centre")
        yield Piece(f"label:{place}", label, x + 2, places.DECKS.bottom() - 26)
