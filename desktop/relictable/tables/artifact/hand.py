"""The Artifact cards of the seat nearest the player."""

from collections import Counter
from collections.abc import Iterator

from relictable.games.artifact.rules.trading import Draft
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import cards
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, face
from relictable.tabletop.placing import cells, numbered_keys
from relictable.tabletop.table import Context

_MOST_IN_ONE_ROW = 14
"""More would be too narrow for their names. A hand is this large only until its owner has discarded."""
_GAP, _SHORT_HEIGHT = 4, 106

_Pose = tuple[float, float, float]
"""A card's centre and tilt."""


def shown_hand(view: View) -> list[str]:
    """Cards in an offer that is being put together lie there instead."""
    offered = Counter(view.offer.gives if isinstance(view.offer, Draft) else ())
    return sorted((Counter(view.hand) - offered).elements())


def _fan(count: int) -> tuple[float, list[_Pose]]:
    """The cards' width, and their poses."""
    width, bend = min(cards.WIDTH, (places.HAND.width() + _GAP) // max(1, count) - _GAP), min(1, 9 / max(1, count))
    x, y = places.HAND.center().x(), places.HAND.center().y() - 2
    leans = (index - (count - 1) / 2 for index in range(count))
    return width, [(x + lean * (width + _GAP), y + lean * lean * 0.3 * bend**2, lean * 0.5 * bend) for lean in leans]


def _two_rows(count: int) -> tuple[float, list[_Pose]]:
    grid = cells(places.HAND, count, -(-count // 2), _SHORT_HEIGHT, _GAP)
    return grid[0].width(), [(cell.center().x(), cell.center().y(), 0) for cell in grid]


def hand_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    covered = context.viewer is None
    hand = [""] * view.seats[context.shown].cards if covered else view.hand
    # Cards that go into an offer leave gaps, so that the others stay under the pointer.
    staying = numbered_keys("card", hand if covered else shown_hand(view))
    crowded = len(hand) > _MOST_IN_ONE_ROW
    width, poses = _two_rows(len(hand)) if crowded else _fan(len(hand))
    paint, height = (cards.paint_short_artifact, _SHORT_HEIGHT) if crowded else (cards.paint_artifact, cards.HEIGHT)
    for key, card, (x, y, turn) in zip(numbered_keys("card", hand), hand, poses, strict=True):
        if key not in staying:
            continue
        if covered:
            yield Piece(key, face(art.paint_card_back, width, height, cards.ARTIFACT_BACK), x, y, z=20)
            continue
        country = view.catalogue.countries[card]
        yield Piece(
            key,
            face(paint, width, height, country),
            x,
            y,
            f"{country.artifact}, {country.name}",
            20,
            turn,
            cards.zoom_of(country, f"You hold {view.hand.count(card)} of its 3 cards."),
            hand=places.OWN_HAND,
            stands_for=((context.shown, card),),
            comes_from=f"give:{card}",
            goes_to=f"give:{card}",
        )
