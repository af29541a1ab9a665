"""Sets up a game: afresh, or as it was stored."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from relictable.core.chance import Rng
from relictable.core.setup import Setup
from relictable.games.artifact.catalogue import COPIES, STARTING_CARDS, Catalogue
from relictable.games.artifact.options import SEAT_COUNTS, ways_of
from relictable.games.artifact.position import Player
from relictable.games.artifact.state import ArtifactState


def left_out(catalogue: Catalogue, setup: Setup, rng: Rng) -> tuple[str, ...]:
    """In a game with half the artifacts: one of each two countries in the order of their numbers, for a fair spread."""
    if setup.options["artifacts"] != "12":
        return ()
    ranked = sorted(rng.shuffled(list(catalogue.countries.values())), key=lambda country: country.number)
    return tuple(sorted(rng.choice(ranked[index : index + 2]).id for index in range(0, len(ranked), 2)))


def _unseen_first(cards: list[str], seen: Sequence[str]) -> list[str]:
    """Keeps the shuffle within each of three groups: new cards, those seen long ago, and those seen lately."""
    group = {card: 1 if 2 * place < len(seen) else 2 for place, card in enumerate(seen)}
    return sorted(cards, key=lambda card: group.get(card, 0))


def _pack_in_turn(cards: list[str], pack: frozenset[str]) -> list[str]:
    """A pack's cards alternate with ours, or a small pack would hardly be met."""
    pairs = zip_longest((card for card in cards if card in pack), (card for card in cards if card not in pack))
    return [card for pair in pairs for card in pair if card]


def deal(catalogue: Catalogue, setup: Setup) -> ArtifactState:
    rng, seats, first = setup.rng(), len(setup.seats), setup.first_seat()
    blocked = left_out(catalogue, setup, rng)
    deck = rng.shuffled([country for country in catalogue.countries if country not in blocked] * COPIES)
    hands = [sorted(deck[seat * STARTING_CARDS : (seat + 1) * STARTING_CARDS]) for seat in range(seats)]
    return ArtifactState(
        rng=rng,
        catalogue=catalogue,
        ways=ways_of(setup),
        lap=catalogue.laps[f"{setup.options['artifacts']}-{setup.options['length']}"][SEAT_COUNTS.index(seats)],
        players=[Player(hand) for hand in hands],
        deck=deck[seats * STARTING_CARDS :],
        informant_deck=rng.shuffled(catalogue.informant_cards()),
        challenge_deck=_pack_in_turn(
            _unseen_first(rng.shuffled(list(catalogue.challenges)), setup.seen), catalogue.pack
        ),
        turn=first,
        first=first,
        blocked=blocked,
    )


def restore(catalogue: Catalogue, setup: Setup, data: Any) -> ArtifactState:
    state = ArtifactState.from_data(data, catalogue=catalogue, ways=ways_of(setup))
    state.check()
    return state
