"""Sets up a game: afresh, or as it was stored."""

from typing import Any

from relictable.core.data import require
from relictable.core.setup import Setup
from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.games.lost_legacy.options import deck_for
from relictable.games.lost_legacy.state import LegacyState
from relictable.games.lost_legacy.trail import Trail


def deal(catalogue: Catalogue, setup: Setup) -> LegacyState:
    cards = deck_for(catalogue, setup)
    state = LegacyState(
        rng=setup.rng(),
        catalogue=catalogue,
        goal=int(setup.options["wins"]),
        wins=[0] * len(setup.seats),
        first=setup.first_seat(),
        cards=cards,
        next_cards=cards,
        trail=Trail(0, [], []),
    )
    state.deal()
    return state


def restore(catalogue: Catalogue, setup: Setup, data: Any) -> LegacyState:
    state = LegacyState.from_data(data, catalogue=catalogue, goal=int(setup.options["wins"]))
    require(len(state.wins) == len(setup.seats), f"The position is not for {len(setup.seats)} seats.")
    state.check()
    return state
