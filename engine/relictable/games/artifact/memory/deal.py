"""A memory game's first position: fresh, stored, or arranged for a rules case."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from relictable.core.arranging import take_named
from relictable.core.data import decode
from relictable.core.setup import Setup
from relictable.games.artifact.catalogue import Catalogue
from relictable.games.artifact.memory.state import MemoryState


def deal(catalogue: Catalogue, setup: Setup) -> MemoryState:
    rng, size = setup.rng(), int(setup.options["match"])
    countries = rng.shuffled(list(catalogue.countries))[: int(setup.options["artifacts"])]
    cards, first = rng.shuffled(countries * size), setup.first_seat()
    return MemoryState(rng=rng, catalogue=catalogue, seats=len(setup.seats), size=size, cards=cards, turn=first)


def restore(catalogue: Catalogue, setup: Setup, data: Any) -> MemoryState:
    size = int(setup.options["match"])
    state = MemoryState.from_data(data, catalogue=catalogue, seats=len(setup.seats), size=size)
    state.check()
    return state


@dataclass(frozen=True)
class _Differences:
    cards: tuple[str, ...] = ()
    only_cards: bool = False
    misses: int = 0


def arrange(state: MemoryState, position: Mapping[str, Any]) -> MemoryState:
    wanted = decode(_Differences, position, "position")
    first = take_named(state.cards, wanted.cards)
    state.cards = first if wanted.only_cards else first + state.cards
    state.misses = wanted.misses
    state.check()
    return state
