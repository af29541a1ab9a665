"""Sets up a game: afresh, or as it was stored."""

from typing import Any

from relictable.core.data import require
from relictable.core.setup import Setup
from relictable.games.valhalla.catalogue import REAPER, STARTING_ITEMS, Catalogue
from relictable.games.valhalla.effects import DECKS, ITEMS
from relictable.games.valhalla.position import Area
from relictable.games.valhalla.state import ValhallaState


def _reaper_seat(setup: Setup) -> int | None:
    return setup.seats.index(REAPER) if REAPER in setup.seats else None


def deal(catalogue: Catalogue, setup: Setup) -> ValhallaState:
    rng, reaper, seats = setup.rng(), _reaper_seat(setup), len(setup.seats)
    decks = {deck: rng.shuffled(catalogue.deck(deck, seats)) for deck in DECKS}
    areas = [
        Area(cards=[] if seat == reaper else [decks[ITEMS].pop(0) for _ in range(STARTING_ITEMS)])
        for seat in range(seats)
    ]
    first = setup.first_seat() if reaper is None else 1 - reaper
    return ValhallaState(rng=rng, catalogue=catalogue, reaper=reaper, decks=decks, areas=areas, turn=first, first=first)


def restore(catalogue: Catalogue, setup: Setup, data: Any) -> ValhallaState:
    state, seats = ValhallaState.from_data(data, catalogue=catalogue, reaper=_reaper_seat(setup)), len(setup.seats)
    require(len(state.areas) == seats, f"The position has {len(state.areas)} play areas for {seats} seats.")
    state.check()
    return state
