"""The panel that reminds the viewer of what they have seen, and shows what was left when a round ends."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import listed
from relictable.games.lost_legacy.catalogue import Card
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import fittings, places
from relictable.tables.lost_legacy.cards import paint_mini, paint_order, paint_thumbnail, zoom_of
from relictable.tables.lost_legacy.scenery import THEME
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, face
from relictable.tabletop.placing import filling
from relictable.tabletop.table import Context

_MOST_FACTS = 3


def _paint_notes(painter: QPainter, rect: QRectF, title: str) -> None:
    art.paint_panel(painter, rect, THEME.panel)
    heading = QRectF(rect.left() + 24, rect.top() + 16, rect.width() - 48, 36)
    art.paint_text(painter, heading, title, 24, art.GOLD, art.Typeface.HEADING, "left")


def _paint_remark(painter: QPainter, rect: QRectF, text: str) -> None:
    art.paint_paragraph(painter, rect, text, 22, THEME.muted, art.Typeface.ITALIC)


def _paint_fact(painter: QPainter, rect: QRectF, card: Card, text: str) -> None:
    tall = rect.height() > 120
    width = 88 if tall else rect.height() - 6
    picture = art.box(rect.left() + width / 2, rect.center().y(), width, 120 if tall else width)
    (paint_mini if tall else paint_thumbnail)(painter, picture, card)
    art.paint_paragraph(painter, rect.adjusted(width + 14, 0, 0, 0), text, 22, art.CREAM, art.Typeface.ITALIC, "left")


def _paint_leftover(painter: QPainter, rect: QRectF, card: Card) -> None:
    paint_thumbnail(painter, rect, card)
    if "legacy" in card.traits:
        art.glow(painter, art.rounded(rect, 7), art.HELD, 8, 4)
    if rect.width() > 50:
        paint_order(painter, art.box(rect.left() + 9, rect.top() + 9, 27), card.order)


def _with_article(card: Card) -> str:
    if card.copies == 1:
        return f"the {card.name}"
    return card.name if card.name.endswith("s") else f"{'an' if card.name[0] in 'AEIOU' else 'a'} {card.name}"


def _facts(context: Context) -> list[tuple[Card, str]]:
    """What the viewer can be sure of among the face-down cards, the Lost Legacy first."""
    view: View = context.view
    names = context.names
    others = [seat for seat in range(len(names)) if seat != context.viewer]
    # Each place comes with the words before the name of its card.
    hidden = [(spot, f"{names[seat]} holds") for seat in others for spot in view.seats[seat].hand]
    hidden += [(spot, f"Ruins card {index} is") for index, spot in enumerate(view.ruins, 1)]
    hidden += [(spot, "The draw pile’s top card is") for spot in view.deck[:1]]
    found = [
        (view.catalogue[spot.known], f"{words} {_with_article(view.catalogue[spot.known])}.")
        for spot, words in hidden
        if spot.known and (spot.watched or not spot.card)
    ]
    legacy = view.catalogue[view.catalogue.legacy_of(view.cards)]
    spots = [*view.ruins, *view.deck[:1], *(spot for seat in view.seats for spot in seat.hand)]
    if view.legacy_seen and all(spot.known != legacy.id for spot in spots):
        where = ["the Ruins"] * any(spot.suspect for spot in view.ruins)
        holders = [seat for seat, each in enumerate(view.seats) if any(spot.suspect for spot in each.hand)]
        where += [f"{names[holders[0]]}’s hand" if len(holders) == 1 else "a hand"] if holders else []
        where += ["the draw pile"] * any(spot.suspect for spot in view.deck)
        if len(where) < 3:
            found.append((legacy, f"The {legacy.name} is in {listed(where, 'or')}."))
    return sorted(found, key=lambda fact: fact[0] != legacy)


def notes_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    panel, body = places.NOTES, places.NOTES.adjusted(22, 56, -16, -14)
    title = "What everyone knows" if context.viewer is None else "What you know"
    if view.ending:
        title = "Left in the draw pile" if view.deck else "Where it was"
    yield Piece("notes", *filling(panel, _paint_notes, title), title)
    found = _facts(context) if context.reminders and not view.ending else []
    if view.ending and view.deck:
        yield from _leftovers(view, body)
    elif view.ending:
        found = [_resting_place(context)]
    elif not found:
        remark = "Cards that you peek at are noted here, for as long as you can follow them."
        if not context.reminders:
            remark = "Reminders are off: it is all up to your memory. Settings turns them on."
        elif context.viewer is None:
            remark = "Nothing about the hidden cards. Your own peeks show with your own cards."
        picture = face(_paint_remark, body.width() - 20, body.height(), remark)
        yield Piece("remark", picture, panel.center().x(), body.center().y() - 6, remark, 2)
    shown = found[:_MOST_FACTS]
    for index, (card, words) in enumerate(shown):
        height = body.height() // len(shown)
        picture = face(_paint_fact, body.width(), height, card, words)
        y = body.top() + height * (index + 0.5)
        yield Piece(f"fact:{index}", picture, body.center().x(), y, words, 2, zoom=zoom_of(card, words))
    if more := len(found) - len(shown):
        tag = face(fittings.paint_tag, 230, 26, f"and {more} more, on the table")
        yield Piece("more facts", tag, panel.center().x(), panel.bottom(), z=3)


def _resting_place(context: Context) -> tuple[Card, str]:
    view: View = context.view
    legacy = view.catalogue[view.catalogue.legacy_of(view.cards)]
    holders = [seat for seat, each in enumerate(view.seats) if any(spot.card == legacy.id for spot in each.hand)]
    where = f"{context.chairs[holders[0]].name}’s hand" if holders else "the Ruins"
    return legacy, f"The {legacy.name} ended the round in {where}."


def _leftovers(view: View, body: QRectF) -> Iterator[Piece]:
    columns = next(across for across, room in ((4, 8), (5, 10), (6, 18), (8, 32), (9, 99)) if len(view.deck) <= room)
    pitch = body.width() // columns
    for index, spot in enumerate(view.deck):
        card, (row, column) = view.catalogue[spot.card or ""], divmod(index, columns)
        at = body.left() + pitch * (column + 0.5), body.top() + 6 + pitch * (row + 0.5)
        name = f"Card {index + 1} of the draw pile: {card.name}"
        yield Piece(
            f"left:{index}", face(_paint_leftover, pitch - 8, pitch - 8, card), *at, name, 2, zoom=zoom_of(card)
        )
