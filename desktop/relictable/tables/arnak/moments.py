"""A discovery, a guardian's waking and a guardian's defeat."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.events import Flipped, Moved
from relictable.games.arnak.catalogue import GUARDIAN_POINTS, Catalogue
from relictable.tables.arnak.zooms import zoom_of
from relictable.tabletop import art
from relictable.tabletop import flourishes as fx
from relictable.tabletop.layout import Face, Piece, face
from relictable.tabletop.moments import Change, Flight, Moment, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing, steady
from relictable.tabletop.pictures import paint_face, scaled
from relictable.tabletop.sprite import Pose

_SUN, _EMBER = "#ffd870", "#ff7a4a"
_LARGE = 2.2
_TILE_DOWN_MS, _GUARDIAN_FALL_MS = 1400, 260
_BLOW_MS = 520
_LEAVES = (
    fx.thing("monstera-leaf", ("#c8f09a", "#3f9a4c", "#14502c"), 104),
    fx.thing("fern", ("#e2ffc4", "#6ca63a", "#1a5a3c"), 96),
)


def moment_for(box: Catalogue, change: Change) -> Moment | None:
    turned = [(each, change.after.first(None, each.piece)) for each in change.events if isinstance(each, Flipped)]
    sites = [(event, piece) for event, piece in turned if piece and event.piece in box.sites]
    woken = [(event, piece) for event, piece in turned if piece and event.piece in box.guardians]
    for event in change.events:
        if isinstance(event, Moved) and event.target == "guardians":
            return _defeat(box, change, event)
    found = None
    if sites and (clearing := change.before.by_key.get(sites[0][1].key)):
        found = _discovery(sites[0][0], clearing, sites[0][1])
    if not woken:
        return found
    (event, guardian), at = woken[0], _TILE_DOWN_MS - _GUARDIAN_FALL_MS / 2 if found else 0
    found = found or Moment(())
    return replace(
        found,
        flights=[*found.flights, *_waking(guardian, at)],
        hides={**found.hides, guardian.key: at + _GUARDIAN_FALL_MS},
        covers=[*found.covers, event],
    )


def _held_up(piece: Piece) -> Pose:
    return Pose(*fx.kept_inside((piece.x, piece.y - 30), 330, 260), lift=1)


def _discovery(event: Flipped, clearing: Piece, site: Piece) -> Moment:
    """The clearing turns over, the jungle parts, and the site stands in the sun before it is laid down."""
    held, home = _held_up(site), Pose(site.x, site.y, scale=1 / _LARGE)
    middle, edge = (held.x, held.y), held._replace(scale=0.75, yaw=90)
    shown = Leg(held, 300, springing), Leg(held._replace(scale=1.03), _TILE_DOWN_MS - 760, steady)
    tile = scaled(site.face, _LARGE)
    flights = [
        fx.rays(middle, _SUN, 380, 120, _TILE_DOWN_MS - 100),
        *fx.burst(middle, _LEAVES, 12, 300, 160, 1000, 50),
        flight(clearing.face, Pose(site.x, site.y), Leg(edge._replace(scale=edge.scale * _LARGE), 200, falling)),
        flight(tile, edge._replace(yaw=-90), *shown, Leg(home, 260, smooth), at=200, tells=True),
        *fx.burst(middle, [fx.spark(_SUN)], 10, 250, 300),
        fx.caption((held.x, held.y + 200), "Discovery", site.name, _SUN, 280, _TILE_DOWN_MS - 150),
    ]
    return Moment(flights, {site.key: _TILE_DOWN_MS}, covers=[event], lead=700, shade=0.45)


def _waking(guardian: Piece, at: float) -> list[Flight]:
    """It drops on to its place, and the dust flies."""
    home, landing = Pose(guardian.x, guardian.y), at + _GUARDIAN_FALL_MS
    above = home._replace(y=home.y - 70, scale=2, opacity=0, lift=1)
    legs = Leg(home._replace(scale=0.94), _GUARDIAN_FALL_MS, falling), Leg(home, 160, springing)
    return [fx.ripple((home.x, home.y), _EMBER, 130, landing), flight(guardian.face, above, *legs, at=at)]


def _paint_half(painter: QPainter, rect: QRectF, whole: Face, side: int) -> None:
    x, y, width, height = rect.center().x(), rect.center().y(), rect.width(), rect.height()
    zigzag = ((0.3, -0.7), (0.12, -0.26), (0.17, -0.16), (-0.04, 0.02), (0.02, 0.12), (-0.16, 0.3), (-0.3, 0.7))
    crack = [(x + across * width, y + down * height) for across, down in zigzag]
    half = art.polygon([*crack, (x + side * width, y + height), (x + side * width, y - height)])
    with art.placed(painter, clip=half):
        paint_face(painter, whole, x, y, scale=width / whole.width)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for colour, thickness in ((art.fade(_EMBER, 0.6), 18), (_SUN, 7)):
            art.draw(painter, art.polyline(crack), None, colour, thickness)


def _paint_slash(painter: QPainter, rect: QRectF) -> None:
    x, y = rect.center().x(), rect.center().y()
    for colour, share in ((art.fade(_EMBER, 0.45), 1), (art.fade(_SUN, 0.9), 0.55), (art.WHITE, 0.28)):
        half = rect.height() / 2 * share
        art.draw(painter, art.polygon([(rect.left(), y), (x, y - half), (rect.right(), y), (x, y + half)]), colour)


def _slash(through: Pose, turn: float, at: float) -> Flight:
    full = Pose(through.x, through.y, turn)
    legs = Leg(full, 90), Leg(full._replace(scale=1.15, opacity=0), 200, falling)
    return flight(face(_paint_slash, 420, 30), full._replace(scale=0.15), *legs, at=at)


def _defeat(box: Catalogue, change: Change, event: Moved) -> Moment | None:
    """It rears, is struck twice and breaks, and its points go to whoever overcame it."""
    guardian = change.before.first(None, event.piece) or change.before.first(None, event.source)
    trophy = change.after.first(event.seat, event.piece)
    owner, zoom = trophy or change.after.first(event.seat, event.target), zoom_of(box, event.piece or "")
    if guardian is None or owner is None or zoom.face is None:
        return None
    held, whole = _held_up(guardian), scaled(zoom.face, _LARGE)
    middle, still = (held.x, held.y), held._replace(lift=0)
    rearing = [Leg(held, 240, springing)]
    rearing += [Leg(held._replace(x=held.x + 9 * side, turn=3 * side), 70) for side in (-1, 1, -1, 0)]
    flights = [
        fx.light(middle, "#e0402c", 340, 0, 1300),
        flight(whole, Pose(guardian.x, guardian.y, scale=1 / _LARGE), *rearing),
    ]
    for side in (-1, 1):
        apart = still._replace(x=held.x + 120 * side, y=held.y + 10 * side, turn=13 * side)
        fallen = apart._replace(x=apart.x + 30 * side, y=apart.y + 80, turn=28 * side, opacity=0)
        half = face(_paint_half, whole.width, whole.height, zoom.face, side)
        flights.append(flight(half, still, Leg(apart, 320), Leg(fallen, 320, falling), at=_BLOW_MS))
    prize = Leg(held, 280, springing), Leg(held, 400), Leg(Pose(owner.x, owner.y, scale=0.25), 360, smooth, 60)
    shield, won = face(art.paint_points, 124, 124, GUARDIAN_POINTS), _BLOW_MS + 40 + 1040
    flights += [
        _slash(held, 38, 270),
        _slash(held, -62, _BLOW_MS - 90),
        fx.ripple(middle, _EMBER, 260, _BLOW_MS),
        *fx.burst(middle, [fx.spark(_EMBER), fx.spark(_SUN)], 16, 270, _BLOW_MS, fall=70),
        flight(shield, still._replace(scale=0.2, opacity=0), *prize, at=_BLOW_MS + 40, tells=True),
        fx.caption((held.x, held.y + 200), "Overcome", zoom.title, "#ffb08a", _BLOW_MS, won - 160),
        fx.ripple((owner.x, owner.y), _SUN, 60, won),
    ]
    hides = {guardian.key: won} | ({trophy.key: won} if trophy else {})
    # A guardian that lay face down is found by its space, which stays.
    if guardian.key in change.after.by_key and not (trophy and trophy.key == guardian.key):
        del hides[guardian.key]
    return Moment(flights, hides, covers=[event], shade=0.45)
