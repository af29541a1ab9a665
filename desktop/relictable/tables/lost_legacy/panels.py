"""The aids beside the table: the count of face-up cards, and the reminder of what the viewer has seen."""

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
from relictable.tabletop.table import Context

_MOST_FACTS = 3


def _paint_row(painter: QPainter, rect: QRectF, card: Card, face_up: int) -> None:
    roomy, y = rect.height() > 70, rect.center().y()
    art.paint_well(painter, rect, 8, 0.3)
    picture = QRectF(rect.left(), rect.top(), rect.height() + 2 * roomy, rect.height())
    with art.placed(painter, opacity=0.5 if face_up == card.copies else 1):
        paint_thumbnail(painter, picture, card)
    left, line = picture.right() + (8 if roomy else 3), y - 15 * roomy
    art.paint_text(
        painter, art.box(left + 10, line, 24, 32), card.order, 30 if roomy else 23, art.GOLD, art.Typeface.HEAVY
    )
    pitch, size = (26, (18, 25)) if roomy else (15, (11, 17))
    name = QRectF(left + 25, line - 15, rect.right() - left - 29 - (0 if roomy else pitch * card.copies + 4), 30)
    art.paint_text(painter, name, card.name, 23 if roomy else 20, art.CREAM, align="left")
    first = left + 36 if roomy else rect.right() - pitch * card.copies + 2
    for copy in range(card.copies):
        mark = art.rounded(art.box(first + copy * pitch, y + 20 * roomy, *size), 3)
        art.draw(painter, mark, art.GILT if copy < face_up else None, art.fade(art.GOLD, 0.8), 1.5)


def tracker_pieces(view: View) -> Iterator[Piece]:
    rebuilding = view.phase == "rebuild"
    cards, panel = view.next_cards if rebuilding else view.cards, places.TRACKER
    title = f"The {len(view.catalogue.copies_of(cards))} cards"
    heading = face(
        fittings.paint_heading, 280, 64, title, "For the next round" if rebuilding else "Filled marks are face up"
    )
    x, top = panel.center().x(), panel.top() + 94
    yield Piece("tracker", heading, x, panel.top() + 50)
    pitch = (panel.bottom() - 10 - top) / len(cards)
    for index, card in enumerate(view.catalogue[each] for each in cards):
        count = 0 if rebuilding else view.face_up.count(card.id)
        picture = face(_paint_row, 284, int(pitch * 0.9), card, count)
        name = f"{card.name}: {count} of {card.copies} face up"
        yield Piece(f"count:{card.id}", picture, x, top + pitch * (index + 0.5), name, 2, zoom=zoom_of(card))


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


def facts(context: Context) -> list[tuple[Card, str]]:
    """What the viewer can be sure of among the face-down cards, the Lost Legacy first."""
    view: View = context.view
    names = [chair.name for chair in context.chairs]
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
    plate = face(_paint_notes, panel.width(), panel.height(), title)
    yield Piece("notes", plate, panel.center().x(), panel.center().y(), title)
    found = facts(context) if context.reminders and not view.ending else []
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
