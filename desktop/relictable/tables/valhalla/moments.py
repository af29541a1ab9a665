"""The Reaper's draw."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.core.events import Moved
from relictable.games.valhalla.catalogue import Catalogue
from relictable.games.valhalla.effects import EXPLORE
from relictable.tables.valhalla import places
from relictable.tables.valhalla.cards import BACKS
from relictable.tables.valhalla.figures import REAPER_LIGHT, RUNE_LIGHT
from relictable.tabletop import art
from relictable.tabletop import flourishes as fx
from relictable.tabletop.layout import face
from relictable.tabletop.moments import Change, Flight, Moment, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing, steady
from relictable.tabletop.pictures import scaled
from relictable.tabletop.sprite import Pose, pose_of

_LARGE = 1.6
_HELD = Pose(places.REAPED_X - 30, 250, lift=1)
_GLOOM = "#8a5cd8"
_WISPS = 6
_REACH_MS, _CUT_MS = 160, 580


def _paint_sweep(painter: QPainter, rect: QRectF) -> None:
    """The trail of a blade that turns about the middle."""
    with art.fitted(painter, rect, 200):
        for colour, bite in ((art.fade(_GLOOM, 0.7), 46), (REAPER_LIGHT, 22), (art.WHITE, 10)):
            crescent = QPainterPath()
            crescent.moveTo(0, -100)
            crescent.cubicTo(-133, -100, -133, 100, 0, 100)
            crescent.cubicTo(-133 + bite, 100 - bite, -133 + bite * 1.4, -100, 0, -100)
            art.draw(painter, crescent, art.linear((0, -100), (0, 70), (art.fade(colour, 0), colour)))


def _wisp(index: int) -> Flight:
    """Cold light runs from his hand to the deck."""
    hand = Pose(places.REAPER_PLAQUE.left() + 110, 190, scale=1.6 - index * 0.15)
    deck = Pose(places.DECK_X[EXPLORE], places.DECK_Y, 120, hand.scale)
    legs = Leg(deck, _REACH_MS, steady, 90), Leg(deck._replace(scale=2.5, opacity=0), 120)
    return flight(fx.spark(REAPER_LIGHT), hand, *legs, at=1 + index * 12)


def moment_for(catalogue: Catalogue, change: Change) -> Moment | None:
    """The card drifts to him face down, and the scythe turns it. He draws every round, so only a rune lingers."""
    event = next((each for each in change.events if isinstance(each, Moved) and each.source == EXPLORE), None)
    shown = change.after.every(event.seat, event.piece) if event else []
    card = next((piece for piece in shown if piece.key.startswith("reaped:")), None)
    if event is None or card is None:
        return None
    rune = catalogue[event.piece or ""].kind == "rune"
    pause = 750 if rune else 250
    laid, middle = _CUT_MS + 220 + pause + 220, (_HELD.x, _HELD.y)
    front = scaled(card.face, _LARGE)
    back = face(art.paint_card_back, front.width, front.height, BACKS[EXPLORE])
    drawn = (
        Leg(_HELD._replace(turn=-4), _CUT_MS - _REACH_MS - 110, smooth, 70),
        Leg(_HELD._replace(yaw=90), 110, falling),
    )
    turned = Leg(_HELD, 220, springing), Leg(_HELD, pause), Leg(pose_of(card)._replace(scale=1 / _LARGE), 220, smooth)
    blade = Pose(_HELD.x + 110, _HELD.y - 10, 80, 1.15, 0)
    cut = Leg(blade._replace(turn=0, opacity=1), 130, falling), Leg(blade._replace(turn=-75), 260)
    flights = [
        *map(_wisp, range(_WISPS)),
        fx.rays(middle, _GLOOM, 400, _CUT_MS, laid) if rune else fx.light(middle, _GLOOM, 300, 150, laid),
        flight(back, Pose(places.DECK_X[EXPLORE], places.DECK_Y, scale=1.1 / _LARGE), *drawn, at=_REACH_MS),
        flight(front, _HELD._replace(yaw=-90), *turned, at=_CUT_MS, tells=True),
        flight(face(_paint_sweep, 400, 400), blade, *cut, at=_CUT_MS - 170),
        *fx.burst(middle, [fx.spark(REAPER_LIGHT)], 14 if rune else 7, 250, _CUT_MS, 520, -40),
    ]
    hides = {card.key: laid}
    if rune and (stone := next((piece for piece in shown if piece is not card), None)):
        hides[stone.key], start = laid, Pose(_HELD.x, _HELD.y - 54, scale=1.5, opacity=0)
        legs = Leg(start._replace(opacity=1), 90, steady), Leg(pose_of(stone), 330, smooth, 60)
        flights += [
            fx.caption((_HELD.x - 560, _HELD.y), "The Reaper takes a rune", "", REAPER_LIGHT, _CUT_MS, laid, 40),
            flight(stone.face, start, *legs, at=laid - 420),
            fx.ripple((stone.x, stone.y), RUNE_LIGHT, 110, laid),
        ]
    earlier = {key: laid - 100.0 for key in change.before.by_key if key.startswith("reaped:") and key != card.key}
    return Moment(flights, hides, earlier, covers=[event], shade=0.5 * rune)
