"""The hand and the play area of the seat nearest the player."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.arnak import effects as fx
from relictable.games.arnak import expansion_effects as xfx
from relictable.games.arnak.catalogue import FEAR_TILE_POINTS, Card
from relictable.games.arnak.rules.actions import other_boons
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import describe, icons_words
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.places import seating
from relictable.tables.arnak.zooms import card_face, card_zoom, groups
from relictable.tabletop import art as shared
from relictable.tabletop.art import CARD_HEIGHT, CARD_WIDTH
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import Area, Face, Piece, Point, Sheet, Zoom, face, paint_nothing

_PLAYED_SCALE = 0.62
_PLAYED_IN_SIGHT = 5
_SMALLEST_IN_A_FAN = 0.66
_SHORT_GAP = 6
_SHARE_IN_SIGHT = 0.86
_REMINDERS: dict[fx.Effect, art.Phrase] = {
    fx.ThisRound("fearless"): (art.Glyph("fear", struck_out=True),),
    fx.ThisRound("planes"): (art.Glyph("boot"), art.Sign.YIELDS, art.Glyph("plane")),
    fx.ThisRound("topdeck"): (art.Glyph("item"), "on top"),
}
_IN_FORCE: dict[str, fx.Effect] = {
    **{boon: fx.ThisRound(boon) for boon in get_args(fx.Lasting)},
    **{perk: xfx.OnDiscovery(perk) for perk in get_args(xfx.Perk)},
}
_Pose = tuple[float, float, float]
"""A card's centre and tilt."""


def _fan(count: int, area: Area, scale: float) -> list[_Pose]:
    (middle, y), room = centre_of(area), area[2] - 4
    pitch = min(CARD_WIDTH * scale + 2, (room - CARD_WIDTH * scale) / max(1, count - 1))
    offsets = [index - (count - 1) / 2 for index in range(count)]
    leans = [offset / max(2, (count - 1) / 2) for offset in offsets]
    return [
        (middle + offset * pitch, y - 2 + 6 * lean**2, 3 * lean) for offset, lean in zip(offsets, leans, strict=True)
    ]


def _two_rows(count: int, area: Area) -> tuple[float, list[_Pose]]:
    """The cards' width, and their poses."""
    (middle, y), columns = centre_of(area), ceil(count / 2)
    pitch = min(area[2] / columns, CARD_WIDTH)
    cells = (divmod(index, columns) for index in range(count))
    poses = [(middle + (at - (columns - 1) / 2) * pitch, y + (row - 0.5) * area[3] / 2, 0.0) for row, at in cells]
    return pitch - _SHORT_GAP, poses


def _spread(count: int, area: Area) -> tuple[Callable[[Card], Face], Face, list[_Pose]]:
    """How the cards' faces and backs look, and where they lie. Names and effects always stay in sight."""
    scale = min(1, (area[2] - 4) / (CARD_WIDTH * (1 + (count - 1) * _SHARE_IN_SIGHT)))
    if scale < _SMALLEST_IN_A_FAN:
        width, poses = _two_rows(count, area)
        size = width, area[3] / 2 - _SHORT_GAP
        return partial(face, art.paint_short_card, *size), face(shared.paint_card_back, *size, art.PLAYER_BACK), poses
    poses = _fan(count, area, scale)
    # Any card can be moved to the middle of the hand, so all keep their right edge clear.
    covered = max(0, round(CARD_WIDTH - (poses[1][0] - poses[0][0]) / scale)) if count > 1 else 0
    back = face(shared.paint_card_back, CARD_WIDTH * scale, CARD_HEIGHT * scale, art.PLAYER_BACK)
    return partial(card_face, scale=scale, covered=covered), back, poses


def _badge_at(card: Face) -> Point:
    """Between the travel and the price, and low enough to clear the prompt bar when the card is raised."""
    return 0, 25 - card.height / 2


def hand_pieces(view: ArnakView, seat: int, uncovered: bool) -> Iterator[Piece]:
    hand, area = view.seats[seat].hand, seating(view.box).hand
    middle, y = centre_of(area)
    yield Piece("hand", face(paint_nothing, CARD_WIDTH, CARD_HEIGHT), middle, y, stands_for=((seat, "hand"),))
    front, back, poses = _spread(len(hand), area)
    for index, (card_id, card_key) in enumerate(zip(hand, keys.card_keys(view, seat)[1], strict=True)):
        (x, low, turn), z = poses[index], 100 + index
        if card_id is None:
            yield Piece(card_key, back, x, low, "A covered card", z, turn, comes_from=keys.DECK)
            continue
        card = view.box.cards[card_id]
        yield Piece(
            card_key,
            front(card),
            x,
            low,
            card.name,
            z,
            turn,
            card_zoom(card),
            hand="hand" if uncovered else "",
            stands_for=((seat, card_id),),
            badge_at=_badge_at(back),
        )


def play_area_pieces(view: ArnakView, seat: int, choosing_target: bool) -> Iterator[Piece]:
    mine, area = view.seats[seat], seating(view.box).play_area
    left, top, width, height = area
    rule = "Cards that you have used lie here. After the round they are shuffled and go under your deck."

    def sheet() -> Sheet:
        return Sheet("Play area", groups(view.box, (counted(len(mine.play), "card"), mine.play)), rule)

    yield Piece(
        keys.PLAY_AREA,
        face(paint_nothing, width, height),
        *centre_of(area),
        "Play area",
        z=2,
        zoom=Zoom(None, "Play area", rule),
        sheet=sheet,
        radius=14,
        stands_for=((seat, "play"),),
        badge_at=(width / 2, -4 - height / 2),
    )
    for index, (card_id, card_key) in enumerate(zip(mine.play, keys.card_keys(view, seat)[0], strict=True)):
        card, fanned = view.box.cards[card_id], min(len(mine.play), _PLAYED_IN_SIGHT)
        along = 0.5 if fanned == 1 else max(0, index - len(mine.play) + fanned) / (fanned - 1)
        x, y, turn = left + width / 2 + max(6, width - 124) * (along - 0.5), top + 104 + 16 * along, 6 * along - 3
        picture, tags = card_face(card, _PLAYED_SCALE), ((seat, card_id),)
        if choosing_target:  # A click anywhere in the area must then reach the area itself.
            yield Piece(card_key, picture, x, y, z=10 + index, turn=turn, stands_for=tags)
        else:
            name = f"{card.name}, played"
            yield Piece(card_key, picture, x, y, name, 10 + index, turn, card_zoom(card), sheet, stands_for=tags)
    if len(mine.play) > 1:
        count = face(shared.paint_pill, 40, 26, str(len(mine.play)))
        yield Piece("play-count", count, left + width - 28, top + height - 21, z=70)
    if mine.fear_tiles:
        name = counted(mine.fear_tiles, "fear tile")
        yield Piece(
            keys.FEAR_TILE,
            face(_paint_fear_tiles, 44, 44, mine.fear_tiles),
            left + 31,
            top + height - 31,
            name,
            z=70,
            zoom=Zoom(None, name, f"Each costs {-FEAR_TILE_POINTS} points. An exile effect can remove one."),
            stands_for=((seat, "fear tile"),),
        )
    yield from _reminders(view, seat)


def _reminders(view: ArnakView, seat: int) -> Iterator[Piece]:
    """What lasts for this turn or round and has no piece of its own, shown on the shore above the play area."""
    acting, lasting = view.turn == seat, view.seats[seat].lasting
    effects = [_IN_FORCE[each] for each in (*lasting, *view.in_force.perks * acting) if each in _IN_FORCE]
    notes = [(describe(effect), _REMINDERS.get(effect) or art.effect_phrase(effect)) for effect in effects]
    for other in other_boons(view.box, view.box.plain_board, lasting).values():
        phrase = (art.Glyph("guardian"), art.Sign.YIELDS, *art.effect_phrase(other))
        notes.append((describe(xfx.BoonsAs(other)), phrase))
    if discount := view.in_force.discount * acting:
        notes.append((describe(xfx.NextTrip(discount)), ("−", *map(art.Glyph, discount))))
    if view.spare and view.turn == seat:
        notes.append((f"Spare until the turn ends: {icons_words(view.spare)}.", tuple(map(art.Glyph, view.spare))))
    for index, (text, phrase) in enumerate(notes):
        picture = face(_paint_reminder, 92, 36, phrase)
        yield Piece(
            keys.key("reminder", index),
            picture,
            1354 - 98 * (index // 3),
            746 - index % 3 * 38,
            text,
            50,
            zoom=Zoom(picture, "", text),
        )


def _paint_reminder(painter: QPainter, rect: QRectF, phrase: art.Phrase) -> None:
    shared.paint_pill(painter, rect)
    art.paint_phrase(painter, shared.inset(rect, 8, 3), phrase, shared.CREAM, 28)


def _paint_fear_tiles(painter: QPainter, rect: QRectF, count: int) -> None:
    art.paint_fear_tile(painter, rect)
    if count > 1:
        shared.paint_pill(painter, shared.box(rect.center().x(), rect.top() - 10, 44, 24), f"×{count}")
