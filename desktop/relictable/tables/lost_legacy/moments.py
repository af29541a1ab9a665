"""The start of a round, the Search Phase, and the finding of the Lost Legacy."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.events import Flipped
from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import card_face, paint_order
from relictable.tables.lost_legacy.scenery import NIGHT, SHIP_ICON
from relictable.tabletop import art
from relictable.tabletop import flourishes as fx
from relictable.tabletop.layout import face
from relictable.tabletop.moments import Change, Flight, Moment, flight
from relictable.tabletop.motion import Leg, smooth, springing, steady
from relictable.tabletop.sprite import Pose

_CENTRE = places.MIDDLE, 400
_DIAL, _ORBIT, _ORDERS = 400, 250, 8
_STARLIGHT = "#b48cff"
_SEARCH_MS, _FOUND_MS = 1800, 1700


def moment_for(catalogue: Catalogue, change: Change) -> Moment | None:
    if change.announced("found") or change.announced("stolen"):
        return _found(catalogue, change)
    if change.announced("search"):
        return _search()
    if event := change.announced("round"):
        return Moment([fx.caption((places.MIDDLE, 470), f"Round {event.about[0]}", "", art.GOLD, 0, 1300, 72)])
    return None


def _found(catalogue: Catalogue, change: Change) -> Moment | None:
    """The card rises from where it was hidden, and shines."""
    turned = [each for each in change.events if isinstance(each, Flipped) and each.piece]
    cards = (catalogue[each.piece or ""] for each in turned)
    legacy, halo = next((card for card in cards if "legacy" in card.traits), None), change.after.by_key.get("halo")
    if legacy is None or halo is None:
        return None
    picture, held = card_face(legacy, 1.9), Pose(*_CENTRE, lift=1)
    home = Pose(halo.x, halo.y, halo.turn, halo.face.height / picture.height)
    legs = Leg(held, 380), Leg(held, _FOUND_MS - 680), Leg(home, 300, smooth)
    flights = [
        fx.rays(_CENTRE, art.HELD, 440, 200, _FOUND_MS - 100),
        flight(picture, home._replace(yaw=-90), *legs, tells=True),
        *fx.burst(_CENTRE, [fx.spark(art.HELD)], 16, 340, 300, 900),
        fx.caption((held.x, 690), "The Lost Legacy is found", "", art.GOLD, 250, _FOUND_MS - 150),
    ]
    return Moment(flights, covers=[each for each in turned if each.piece == legacy.id], shade=0.55)


def _paint_dial(painter: QPainter, rect: QRectF) -> None:
    """An astrolabe's plate."""
    with art.fitted(painter, rect, 400):
        art.draw(painter, art.ellipse(0, 0, 196), art.radial(0, 0, 196, ("#7a4cb8", "#2c1c68", NIGHT)), art.BRASS, 6)
        art.draw(painter, art.star(0, 0, 166, 8, 0.42), art.fade(art.GOLD, 0.14), art.fade(art.GOLD, 0.55), 1.2)
        for radius in (168, 118):
            art.draw(painter, art.ellipse(0, 0, radius), None, art.fade(art.GOLD, 0.8), 1.5)
        for tick in range(64):
            across, down = math.cos(tick * math.tau / 64), math.sin(tick * math.tau / 64)
            inner = 170 if tick % 8 == 0 else 181
            art.line(painter, (across * inner, down * inner), (across * 191, down * 191), art.GOLD, 1.8)


def _number(order: int) -> Flight:
    """The numbers are called from the lowest, and so they come out."""
    angle, at = (order - 1) * math.tau / _ORDERS, 220 + order * 65
    x, y = _CENTRE[0] + _ORBIT * math.sin(angle), _CENTRE[1] - _ORBIT * math.cos(angle)
    out, start = Pose(x, y), Pose((x + _CENTRE[0]) / 2, (y + _CENTRE[1]) / 2, scale=0.3, opacity=0)
    gone = Leg(Pose(*places.DECK, scale=0.6, opacity=0), 300, smooth)
    legs = Leg(out, 260, springing), Leg(out, _SEARCH_MS - at - 560), gone
    return flight(face(paint_order, 72, 72, str(order)), start, *legs, at=at)


def _search() -> Moment:
    """An astrolabe wheels behind the ship, and the search orders take their places round it."""
    full = Pose(*_CENTRE)
    wheeling = Leg(full._replace(turn=-20), 420), Leg(full._replace(turn=10), _SEARCH_MS - 720, steady)
    leaving = Leg(Pose(*places.DECK, 60, 0.35, 0), 300, smooth)
    rising = Leg(full, 420, springing), Leg(full._replace(y=full.y - 8, turn=3), _SEARCH_MS - 870, smooth)
    ship = fx.thing(SHIP_ICON, "gold", 220)
    flights = [
        fx.light(_CENTRE, _STARLIGHT, 460, 0, _SEARCH_MS),
        flight(face(_paint_dial, _DIAL, _DIAL), Pose(*_CENTRE, -110, 0.3, 0), *wheeling, leaving),
        flight(ship, Pose(full.x, full.y + 60, -12, 0.5, 0), *rising, leaving, at=150, tells=True),
        *map(_number, range(1, _ORDERS + 1)),
        *fx.burst(_CENTRE, [fx.spark(_STARLIGHT), fx.spark(art.HELD)], 12, 400, 260, 1100, 0),
        fx.caption(
            (full.x, 770), "The Search Phase", "The lowest number searches first", art.GOLD, 200, _SEARCH_MS, 60
        ),
    ]
    return Moment(flights, shade=0.6)
