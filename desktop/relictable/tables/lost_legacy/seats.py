"""Each seat's panel, hand and discards."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from relictable.core.chance import Rng, derive_seed
from relictable.core.sentences import counted
from relictable.games.lost_legacy.places import HAND, PILE, place
from relictable.games.lost_legacy.view import SeatView, View
from relictable.tables.lost_legacy import fittings, places
from relictable.tables.lost_legacy.cards import BACK, HAND_SCALE, paint_back, paint_mini, paint_tile, zoom_of
from relictable.tables.lost_legacy.knockouts import Knockout, knockouts
from relictable.tables.lost_legacy.pieces import card_piece, with_marks
from relictable.tables.lost_legacy.scenery import THEME
from relictable.tabletop import art
from relictable.tabletop.layout import Group, Piece, Point, Sheet, Zoom, face, paint_nothing
from relictable.tabletop.placing import filling
from relictable.tabletop.table import Context

_SPENT = "Spent, and turned face down."
_CARD_PITCH, _LEAST_CARD_PITCH = 94, 37
_TILE = 54, 56


def seat_pieces(context: Context, seed: int) -> Iterator[Piece]:
    """The table never turns, or people who share it would lose track of who has what.

    The viewer's cards are held large in the middle, and all the others lie on their seats' panels.
    """
    view: View = context.view
    people = context.people
    alone, fallen = people == [context.viewer], knockouts(context)
    for seat in range(len(view.seats)):
        panel, own = places.panel_of(seat, people[0] if people else 0, len(view.seats)), seat == context.viewer
        at = panel.left() + 68, panel.top() + 164
        yield from _panel(context, seat, panel, own and alone, fallen.get(seat))
        if view.seats[seat].out:
            yield _grave(context, seat, None if own and alone else at, fallen.get(seat))
        elif not own:
            yield from _far_hand(context, seat, at)
        elif not alone:
            yield Piece("taken up", face(art.paint_well, *places.MINI, 8), *at, z=2)
        yield from _discards(context, seat, panel, panel.left() + (66 if own and alone else 184))
    if context.viewer is not None:
        yield from _own_hand(context, context.viewer, None if alone else seed)


def _grave(context: Context, seat: int, on_panel: Point | None, fall: Knockout | None) -> Piece:
    """It tells what put the seat out, for the rest of the round."""
    card, story = (fall.card, fall.story) if fall else (None, "Out until the next round.")
    picture = (
        face(fittings.paint_grave, *places.MINI, card)
        if on_panel
        else face(fittings.paint_epitaph, 680, 204, card, story)
    )
    x, y = on_panel or (places.MIDDLE, places.OWN_HAND[1] - 22)
    zoom, name = zoom_of(card, story) if card else None, f"{context.chairs[seat].name} is out. {story}"
    return Piece(f"grave:{seat}", picture, x, y, name, 2, zoom=zoom, stands_for=(place(HAND, seat),))


def _status(view: View, seat: int, only_discards: bool, fall: Knockout | None) -> tuple[str, str]:
    own = view.seats[seat]
    if own.out:
        return f"Out: {fall.card.name}" if fall else "Out of the round", fittings.OUT
    if view.winner == seat:
        return "Wins the round", art.HELD
    if own.claim and sum(other.claim == own.claim for other in view.seats) > 1:
        return f"Tied on {own.claim}", fittings.OUT
    if own.claim and view.searches and view.turn == seat:
        return "Searching", art.HELD
    if own.claim:
        return "Searched in vain", THEME.muted
    if own.shielded:
        return "Guarded", art.TARGET
    return "Discards" if only_discards else f"Holds {counted(len(own.hand), 'card')}", THEME.muted


def _sheet(view: View, own: SeatView, name: str) -> Sheet:
    cards = tuple(zoom_of(view.catalogue[spot.known or ""], "" if spot.card else _SPENT) for spot in own.pile)
    groups = (Group("Discards, from the first", cards),) if cards else ()
    return Sheet(name, groups, f"{counted(own.wins, 'round')} won.{'' if cards else ' No discards yet.'}")


def _panel(context: Context, seat: int, panel: QRectF, only_discards: bool, fall: Knockout | None) -> Iterator[Piece]:
    view: View = context.view
    own, name = view.seats[seat], context.chairs[seat].name
    acting = seat == view.winner if view.ending else seat == view.turn and (view.phase == "main" or view.searches > 0)
    words, colour = _status(view, seat, only_discards, fall)
    yield Piece(
        places.seat_key(seat),
        *filling(panel, fittings.paint_seat, name, context.level(seat), seat, acting, own.out),
        f"{name}. {words}. {counted(own.wins, 'round')} won.",
        z=1,
        sheet=partial(_sheet, view, own, name),
        radius=14,
    )
    nameplate = face(paint_nothing, min(panel.width(), 360), 92)
    yield Piece(f"nameplate:{seat}", nameplate, panel.left() + nameplate.width / 2, panel.top() + 46, vital=True)
    width = min(panel.width() - 272, 27 * view.goal) if view.goal > 1 else 0
    status = face(fittings.paint_status, panel.width() - 116 - width, 28, words, colour)
    yield Piece(f"status:{seat}", status, panel.left() + 102 + status.width / 2, panel.top() + 72, z=2)
    if view.goal > 1:
        tally = f"{counted(own.wins, 'round')} won"
        stars = face(fittings.paint_wins, width, 28, own.wins, view.goal)
        zoom = Zoom(None, tally, f"The first to win {view.goal} takes the match.")
        yield Piece(f"wins:{seat}", stars, panel.right() - 12 - width / 2, panel.top() + 72, tally, 2, zoom=zoom)


def _far_hand(context: Context, seat: int, centre: Point) -> Iterator[Piece]:
    """Its cards slide together whenever one is played, so nobody can follow which it was."""
    view: View = context.view
    own, tag = view.seats[seat], place(HAND, seat)
    x, y = centre
    for index, spot in enumerate(own.hand):
        lean = index - (len(own.hand) - 1) / 2
        at = x + lean * 22 / max(1, len(own.hand) - 1), y
        piece = card_piece(context, spot, at, places.MINI[0], f"{context.chairs[seat].name}’s card", z=30 - index)
        piece = replace(piece, turn=lean * 8, stands_for=(*piece.stands_for, tag), comes_from=centre, goes_to=centre)
        yield from with_marks(context, spot, piece)


def _own_hand(context: Context, seat: int, mixing: int | None) -> Iterator[Piece]:
    """On a shared screen the cards are mixed, or the place where the pointer was left would tell which was played."""
    view: View = context.view
    own, tag, (x, y) = view.seats[seat], place(HAND, seat), places.OWN_HAND
    mine, where, hand = view.phase == "main", "Your card", list(own.hand)
    if mixing is not None:
        hand = Rng(derive_seed("hand", mixing, view.round, *(spot.key for spot in hand))).shuffled(hand)
    for index, spot in enumerate(hand):
        lean = index - (len(own.hand) - 1) / 2
        piece = card_piece(
            context,
            spot,
            (x + lean * (276 if len(own.hand) < 3 else 260), y),
            round(art.CARD_WIDTH * HAND_SCALE),
            where,
            z=40 + index,
        )
        piece = replace(
            piece,
            turn=lean * (7 if len(own.hand) < 3 else 2.5),
            hand="own" if mine else "",
            stands_for=(tag, (seat, spot.card or "")) if mine else (tag,),
            comes_from=places.OWN_HAND,
            goes_to=places.OWN_HAND,
        )
        yield from with_marks(context, spot, piece)


def _discard_spots(count: int, left: float, right: float, y: float) -> tuple[bool, list[Point]]:
    """Whether they are tiles, and their centres. Cards overlap only while their numbers show, then make two rows."""
    pitch = min(_CARD_PITCH, (right - left) / max(1, count - 1))
    if pitch >= _LEAST_CARD_PITCH:
        return False, [(left + index * pitch, y) for index in range(count)]
    spare, step = (places.MINI[0] - _TILE[0]) / 2, _TILE[0] + 5
    room = right - left + 2 * spare
    columns = max(math.ceil(count / 2), int(room / step) + 1)
    pitch = min(step, room / (columns - 1))
    cells = (divmod(index, columns) for index in range(count))
    return True, [(left - spare + column * pitch, y + (row - 0.5) * (_TILE[1] + 8)) for row, column in cells]


def _discards(context: Context, seat: int, panel: QRectF, left: float) -> Iterator[Piece]:
    view: View = context.view
    own, name, y = view.seats[seat], context.chairs[seat].name, panel.top() + 164
    right, after = panel.right() - 62, left + _CARD_PITCH * len(own.pile)
    tiled, spots = _discard_spots(len(own.pile), left, right, y)
    if after <= right and not own.out:
        yield Piece(
            f"next discard:{seat}", face(art.paint_slot, *places.MINI, art.fade(art.GOLD, 0.5), 8), after, y, z=2
        )
    # It takes the recap's mark in place of the last card, whose number the badge would hide.
    width, height = _TILE if tiled else places.MINI
    blank, latest = face(paint_nothing, width + 8, height + 8), spots[-1] if spots else (left, y)
    corner = width / 2, -height / 2
    yield Piece(f"latest:{seat}", blank, *latest, z=4, stands_for=(place(PILE, seat),), badge_at=corner)
    for index, (spot, at) in enumerate(zip(own.pile, spots, strict=True)):
        card = view.catalogue[spot.known or ""]
        whole = face(paint_mini, *places.MINI, card) if spot.card else face(paint_back, *places.MINI, BACK, card)
        yield Piece(
            places.card_key(view, spot),
            face(paint_tile, *_TILE, card, not spot.card) if tiled else whole,
            *at,
            f"{name}’s discard: {card.name}{'' if spot.card else ', spent'}",
            z=3,
            turn=0 if tiled else (-2, 2.5, -1)[index % 3],
            zoom=zoom_of(card, "" if spot.card else _SPENT),
            sheet=partial(_sheet, view, own, name),
            radius=8,
            goes_to=places.DECK,
        )
