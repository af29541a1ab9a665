"""An artifact is brought home."""

from relictable.core.events import Counted, Moved
from relictable.games.artifact.catalogue import Catalogue
from relictable.games.artifact.position import SPACES, hand_place
from relictable.tables.artifact import places
from relictable.tables.artifact.art import cards
from relictable.tabletop import flourishes as fx
from relictable.tabletop.moments import Change, Moment, flight
from relictable.tabletop.motion import Leg, falling, smooth, springing
from relictable.tabletop.sprite import Pose

_GLEAM = "#ffd870"
_HELD = Pose(places.MAP.center().x(), places.MAP.center().y() - 50)
_WHOLE_MS, _HOME_MS = 560, 1600


def moment_for(catalogue: Catalogue, change: Change) -> Moment | None:
    """Its three cards become the thing itself, which flies to its country. Only then do the pieces move on."""
    event = change.announced("return")
    if event is None or event.seat is None:
        return None
    country = catalogue.countries[event.about[0]]
    stone, holder = change.after.first(None, country.id), change.after.first(event.seat, hand_place(event.seat))
    if stone is None or holder is None:
        return None
    played = [each for each in change.events if isinstance(each, Moved) and each.target == country.id]
    in_hand = [piece for piece in change.before.every(event.seat, country.id) if piece.hand]
    middle, home, picture = (_HELD.x, _HELD.y), (stone.x, stone.y - 10), cards.picture_of(country)
    flights = [fx.rays(middle, _GLEAM, 340, _WHOLE_MS - 80, _HOME_MS - 200)]
    for index in range(len(played)):
        lean, source = index - (len(played) - 1) / 2, in_hand[index] if index < len(in_hand) else holder
        fanned = Pose(_HELD.x + lean * 150, _HELD.y + lean * lean * 18, lean * 12, lift=1)
        legs = (
            Leg(fanned, 300 + index * 40),
            Leg(fanned, 110 - index * 40),
            Leg(_HELD._replace(scale=0.7), 150, falling),
        )
        start = Pose(source.x, source.y, scale=1 if source.hand else 0.3)
        flights.append(flight(cards.artifact_face(country), start, *legs))
    journey = Leg(_HELD, 260, springing), Leg(_HELD, 380), Leg(Pose(*home, scale=0.16), 400, smooth, 110)
    relic = fx.thing(picture.icon, picture.tint, 260)
    flights += [
        fx.ripple(middle, _GLEAM, 250, _WHOLE_MS),
        flight(relic, _HELD._replace(scale=0.5), *journey, at=_WHOLE_MS, tells=True),
        *fx.burst(middle, [fx.spark(_GLEAM)], 12, 240, _WHOLE_MS),
        fx.caption((_HELD.x, _HELD.y + 210), country.artifact, f"Home to {country.name}", _GLEAM, _WHOLE_MS, _HOME_MS),
        *(fx.ripple(home, _GLEAM, 110, _HOME_MS + delay) for delay in (0, 120)),
    ]
    steps = [each for each in change.events if isinstance(each, Counted) and each.counter == SPACES]
    pawns = [piece.key for each in steps for piece in change.after.every(each.seat, SPACES)]
    waits = dict.fromkeys([stone.key, f"team:{country.id}", *pawns], _HOME_MS)
    return Moment(flights, {piece.key: 0 for piece in in_hand}, waits, played, lead=_HOME_MS, shade=0.4)
