"""The area of the seat that is nearest the player: runes, foes, materials and cards."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF

from relictable.games.valhalla.catalogue import FOE_LIMIT, RUNES_TO_WIN, Card, materials_in_words
from relictable.games.valhalla.effects import EXPLORE
from relictable.games.valhalla.position import area_place
from relictable.games.valhalla.turns import move_for
from relictable.games.valhalla.view import AreaView, View
from relictable.tables.valhalla import fittings, places
from relictable.tables.valhalla.cards import card_face, paint_copies, paint_strip, zoom_of
from relictable.tables.valhalla.figures import RUNE_LIGHT, paint_arms, paint_rune
from relictable.tables.valhalla.scenery import THEME
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, Point, Zoom, face, paint_nothing, stock
from relictable.tabletop.placing import filling, numbered_keys
from relictable.tabletop.table import Context

_SCALE = 1.04
_MOST_FULL_CARDS = 5
_COLUMNS = 3
_HINTS = {"draw": "Craft after you have drawn", "craft": "Drop a card on its target"}


def rune_zoom(name: str, area: AreaView) -> Zoom:
    return Zoom(None, name, f"{len(area.runes)} of {RUNES_TO_WIN} Resurrection Runes.")


def rune_piece(view: View, seat: int, index: int, x: float, y: float, size: float, colour: str = RUNE_LIGHT) -> Piece:
    card = view.catalogue[view.areas[seat].runes[index]]
    return Piece(
        f"rune:{seat}:{index}:{size}",
        face(paint_rune, size, size, index, True, colour),
        x,
        y,
        card.name,
        z=3,
        zoom=zoom_of(card),
        radius=size / 2,
        stands_for=((seat, card.id),),
    )


def skip_tag(seat: int, area: AreaView, x: float, y: float) -> Iterator[Piece]:
    if area.skip == "no":
        return
    due = area.skip == "due"
    text, colour = ("Skips a turn", art.WARNING) if due else ("Skipped", THEME.muted)
    about = "Misses the next turn." if due else "Has just missed a turn, so cannot be made to miss the next."
    picture = face(fittings.paint_tag, 140, 28, text, colour)
    yield Piece(f"skip:{seat}", picture, x, y, text, z=30, zoom=Zoom(None, text, about))


def own_pieces(context: Context, seat: int) -> Iterator[Piece]:
    view: View = context.view
    area, name, plaque = view.areas[seat], context.chairs[seat].name, places.OWN_PLAQUE
    whole = places.FOES.united(places.HOLDINGS)
    # It has no name, or it would be enlarged after every draw, when the pointer comes to rest on it.
    yield Piece(places.AREA, *filling(whole, paint_nothing), radius=14, stands_for=(area_place(seat),))
    yield Piece(f"arms:{seat}", face(paint_arms, 380, 320, seat), plaque.center().x(), plaque.top() - 146)
    acting = view.turn == seat and not view.over
    look = filling(plaque, fittings.paint_plaque, name, seat, acting)
    yield Piece(f"plaque:{seat}", *look, name, 1, zoom=rune_zoom(name, area))
    for index in range(len(area.runes)):
        yield rune_piece(view, seat, index, fittings.rune_x(plaque, index), plaque.top() + 116, 100)
    yield from skip_tag(seat, area, plaque.center().x(), plaque.bottom())
    yield from _foes(view, seat)
    yield from _materials(view, seat)
    yield from _holdings(context, seat)


def _corner_note(key: str, panel: QRectF, text: str, colour: str) -> Piece:
    picture = face(fittings.paint_note, 420, 36, text, colour, "right")
    return Piece(key, picture, panel.right() - 234, panel.top() + 36, z=1)


def _foes(view: View, seat: int) -> Iterator[Piece]:
    foes = view.areas[seat].foes
    for index, (key, foe) in enumerate(zip(numbered_keys(f"foe:{seat}", foes), foes, strict=True)):
        card, x = view.catalogue[foe], places.foe_x(index)
        picture = card_face(card, _SCALE)
        yield Piece(key, picture, x, places.CARD_Y, card.name, 2, zoom=zoom_of(card), stands_for=((seat, foe),))
    limit = {FOE_LIMIT: f"{EXPLORE.title()} is closed · ", FOE_LIMIT - 1: "One Explore card a turn · "}
    note = f"{limit.get(len(foes), '')}{len(foes)} of {FOE_LIMIT}"
    yield _corner_note("foe count", places.FOES, note, fittings.FOE_RED if len(foes) in limit else art.CREAM)
    meter = face(fittings.paint_foe_meter, 664, 16, len(foes))
    yield Piece("foe meter", meter, places.FOES.center().x(), places.FOOT_Y, z=1)


def _materials(view: View, seat: int) -> Iterator[Piece]:
    kinds = view.catalogue.of_kind("material")
    pitch = 308 / max(4, len(kinds))
    for index, card in enumerate(kinds):
        count = view.areas[seat].materials.count(card.id)
        yield Piece(
            places.material_key(seat, card.id),
            face(fittings.paint_stock, 208, pitch - 9, card, count, True),
            places.MATERIALS.center().x(),
            places.MATERIALS.top() + 64 + pitch * (index + 0.5),
            f"{count} {card.name}",
            z=2,
            zoom=zoom_of(card),
            radius=pitch / 2,
            stands_for=(stock(area_place(seat), card.id),),
            counts_at=(76, 0),
        )


def held_keys(seat: int, area: AreaView) -> dict[str, str]:
    """For each different card that a seat holds, the key of its top copy, which stays as others come and go."""
    cards = list(dict.fromkeys(area.cards))
    return dict(zip(cards, numbered_keys(f"card:{seat}", cards), strict=True))


def shows_buttons(area: AreaView) -> bool:
    return len(set(area.cards)) <= _MOST_FULL_CARDS


def _card_x(index: int) -> float:
    return places.HOLDINGS.center().x() + (index - (_MOST_FULL_CARDS - 1) / 2) * 170


def _strip_at(index: int, pitch: float) -> Point:
    row, column = divmod(index, _COLUMNS)
    return places.HOLDINGS.center().x() + (column - 1) * 284, places.HOLDINGS.top() + 64 + pitch * (row + 0.5)


def _holdings(context: Context, seat: int) -> Iterator[Piece]:
    view: View = context.view
    area, panel = view.areas[seat], places.HOLDINGS
    copies, tops = Counter(area.cards), held_keys(seat, area)
    asked = context.prompt.kind if context.prompt and context.prompt.seat == seat else ""
    hint = "Draw from Items to find more" if asked == "draw" and not copies else _HINTS.get(asked, "")
    yield _corner_note("holdings note", panel, hint, THEME.muted)
    # The catalogue's order, so that spending one of two copies moves nothing.
    order = [card.id for card in view.catalogue.values() if card.id in copies]
    for index in range(len(order), _MOST_FULL_CARDS):
        yield Piece(f"room:{index}", face(fittings.paint_room, 152, 214, "anvil"), _card_x(index), places.CARD_Y)
    rows = max(3, math.ceil(len(order) / _COLUMNS))
    pitch = 308 / rows
    for index in range(len(order), 0 if shows_buttons(area) else rows * _COLUMNS):
        yield Piece(f"room:{index}", face(fittings.paint_room, 270, pitch - 12, "anvil"), *_strip_at(index, pitch))
    held = sorted(area.cards, key=order.index)
    for key, card_id in zip(numbered_keys(f"card:{seat}", held), held, strict=True):
        card, index = view.catalogue[card_id], order.index(card_id)
        y: float
        if shows_buttons(area):
            x, y = _card_x(index), places.CARD_Y
            picture = face(paint_copies, art.CARD_WIDTH * _SCALE, art.CARD_HEIGHT * _SCALE, card, copies[card_id])
        else:
            x, y = _strip_at(index, pitch)
            affordable = not view.catalogue.payment(card.recipe, area.materials)[1]
            picture = face(paint_strip, 274, pitch - 8, card, copies[card_id], affordable)
        tags = ((seat, card_id),)
        if key != tops[card_id]:
            yield Piece(key, picture, x, y, z=2, follows=tops[card_id], stands_for=tags)
            continue
        # The recipe runs down the left edge, where a badge would hide its third material.
        badge = picture.width / 2 - 6, -picture.height / 8
        yield Piece(key, picture, x, y, card.name, 3, zoom=zoom_of(card), hand="items", stands_for=tags, badge_at=badge)
        if shows_buttons(area):
            yield replace(_status(context, area, card, x, crafting=asked == "craft"), follows=key)


def _status(context: Context, area: AreaView, card: Card, x: float, crafting: bool) -> Piece:
    if move_for(card) in context.legal_moves:
        label = "Craft" if card.recipe else "Use now"
        picture = face(art.paint_button, 148, 44, label, None, True)
        return Piece(places.button_key(card.id), picture, x, places.FOOT_Y, f"{label}: {card.name}", 2)
    _, lacking = context.view.catalogue.payment(card.recipe, area.materials)
    if lacking:
        picture, words = face(fittings.paint_needs, 156, 36, tuple(lacking)), f"Needs {materials_in_words(lacking)}"
        return Piece(f"status:{card.id}", picture, x, places.FOOT_Y, f"{card.name}: {words}", 1, zoom=Zoom(None, words))
    if crafting:
        text, colour = "No use now", THEME.muted
    else:
        text, colour = "Affordable" if card.recipe else "Keeps for later", fittings.GREEN
    return Piece(f"status:{card.id}", face(fittings.paint_note, 156, 36, text, colour), x, places.FOOT_Y, z=1)
