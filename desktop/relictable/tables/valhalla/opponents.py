"""The other seats: the Reaper at his plaque, or a summary of each opponent."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from relictable.games.valhalla.effects import EXPLORE
from relictable.games.valhalla.position import area_place
from relictable.games.valhalla.view import View
from relictable.tables.valhalla import fittings, places
from relictable.tables.valhalla.cards import card_face, paint_thumbnail, zoom_of
from relictable.tables.valhalla.centre import pile_sheet
from relictable.tables.valhalla.figures import REAPER_LIGHT, paint_arms
from relictable.tables.valhalla.own_area import rune_piece, rune_zoom, skip_tag
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Piece, Sheet, face, stock
from relictable.tabletop.placing import numbered_keys, seats_after
from relictable.tabletop.table import Context


def opponent_pieces(context: Context, shown: int) -> Iterator[Piece]:
    view: View = context.view
    if view.reaper is not None:
        yield from _opening(context, view.reaper, _reaper(context, view.reaper))
        return
    others = seats_after(shown, len(view.areas))
    if len(others) == 1:
        panel = places.opponent_panel(0, 1)
        yield Piece(f"far arms:{others[0]}", face(paint_arms, 380, 320, others[0]), panel.center().x(), 254)
    for index, seat in enumerate(others):
        yield from _opening(context, seat, _summary(context, seat, places.opponent_panel(index, len(others))))


def _opening(context: Context, seat: int, pieces: Iterator[Piece]) -> Iterator[Piece]:
    """A click anywhere on a seat's summary opens its area, unless it takes a material."""
    sheet, stealing = _sheet(context, seat), context.asked == "steal"
    takeable = {places.material_key(seat, card) for card in context.view.areas[seat].materials if stealing}
    return (replace(piece, sheet=sheet) if piece.name and piece.key not in takeable else piece for piece in pieces)


def _sheet(context: Context, seat: int) -> Callable[[], Sheet]:
    area = context.view.areas[seat]
    cards = area.runes + area.foes + area.materials + area.cards
    return partial(pile_sheet, context.chairs[seat].name, context.view.catalogue, cards)


def _seat_piece(context: Context, seat: int, picture: Face, rect: QRectF) -> Piece:
    name = context.chairs[seat].name
    return Piece(
        places.seat_key(seat),
        picture,
        rect.center().x(),
        rect.center().y(),
        name,
        z=1,
        zoom=rune_zoom(name, context.view.areas[seat]),
        radius=14,
        stands_for=(area_place(seat),),
    )


def _reaper(context: Context, seat: int) -> Iterator[Piece]:
    view: View = context.view
    area, plaque, acting = view.areas[seat], places.REAPER_PLAQUE, view.turn == seat and not view.over
    picture = face(fittings.paint_plaque, plaque.width(), plaque.height(), context.chairs[seat].name, None, acting)
    yield _seat_piece(context, seat, picture, plaque)
    for index in range(len(area.runes)):
        yield rune_piece(view, seat, index, fittings.rune_x(plaque, index), plaque.top() + 116, 100, REAPER_LIGHT)
    yield from skip_tag(seat, area, plaque.center().x(), plaque.bottom())
    label = face(fittings.paint_label, 200, 36, "His last card", art.lighten(REAPER_LIGHT, 0.3), 22)
    yield Piece("reaped label", label, places.REAPED_X, places.LABEL_Y)
    slot = face(fittings.paint_room, 134, 188, "grim-reaper", REAPER_LIGHT)
    yield Piece("reaped slot", slot, places.REAPED_X, places.DECK_Y + 14)
    if view.reaper_card:
        card = view.catalogue[view.reaper_card]
        yield Piece(
            f"reaped:{len(area.runes)}:{card.id}:{area.cards.count(card.id)}",
            card_face(card, 0.96, "A rune for him!" if card.kind == "rune" else "No rune for him"),
            places.REAPED_X,
            places.DECK_Y + 12,
            f"The Reaper's last card: {card.name}",
            z=4,
            turn=3,
            zoom=zoom_of(card),
            stands_for=((seat, card.id),),
            comes_from=places.deck_key(EXPLORE),
        )


def _summary(context: Context, seat: int, panel: QRectF) -> Iterator[Piece]:
    view: View = context.view
    area, acting = view.areas[seat], view.turn == seat and not view.over
    picture = face(
        fittings.paint_summary,
        panel.width(),
        panel.height(),
        context.chairs[seat].name,
        context.level(seat),
        seat,
        acting,
    )
    yield _seat_piece(context, seat, picture, panel)
    for index in range(len(area.runes)):
        yield rune_piece(view, seat, index, fittings.small_rune_x(panel, index), panel.top() + 34, 50)
    yield from skip_tag(seat, area, panel.left() + 340, panel.top())

    kinds = view.catalogue.of_kind("material")
    width = 332 / max(4, len(kinds))
    for index, card in enumerate(kinds):
        count = area.materials.count(card.id)
        picture = face(fittings.paint_stock, width - 5, 40, card, count, False)
        x, name = panel.left() + 246 + width * (index + 0.5), f"{count} {card.name}"
        key, tags = places.material_key(seat, card.id), (stock(area_place(seat), card.id),)
        yield Piece(key, picture, x, panel.top() + 86, name, 2, zoom=zoom_of(card), stands_for=tags)

    if not area.cards:
        note = face(fittings.paint_note, 120, 32, "No items", "#6f86a8")
        yield Piece(f"no items:{seat}", note, panel.left() + 64, panel.top() + 138, z=2)
    pitch = min(54, 506 / max(1, len(area.cards) - 1))
    for row, cards, step, y in (("their foe", area.foes, 54.0, 84), ("their card", area.cards, pitch, 138)):
        for index, (key, card_id) in enumerate(zip(numbered_keys(f"{row}:{seat}", cards), cards, strict=True)):
            card = view.catalogue[card_id]
            yield Piece(
                key,
                face(paint_thumbnail, 47, 47, card),
                fittings.small_foe_x(panel, 0) + index * step,
                panel.top() + y,
                card.name,
                z=2,
                zoom=zoom_of(card),
                radius=8,
                stands_for=((seat, card_id),),
            )
