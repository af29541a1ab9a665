"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass, field
from typing import NamedTuple

from relictable.games.lost_legacy.actions import Stir
from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.games.lost_legacy.knowledge import Knowledge
from relictable.games.lost_legacy.looks import Looking
from relictable.games.lost_legacy.places import DECK, HAND, RUINS, split
from relictable.games.lost_legacy.position import Ending, Phase, Position
from relictable.games.lost_legacy.trail import Trail, bit_of


class Spot(NamedTuple):
    """One card on the table."""

    key: int
    """The same for as long as this seat can follow the card with its eyes."""
    card: str | None
    """What it is, if the seat can see its face now."""
    known: str | None
    """What it is, if the seat has seen it before or can be sure from what it has seen."""
    suspect: bool
    """It may be the Lost Legacy."""
    watched: bool
    """The seat whose turn it is is looking at it."""


@dataclass(frozen=True, slots=True)
class SeatView:
    hand: tuple[Spot, ...]
    pile: tuple[Spot, ...]
    """A discard that was turned face down has no `card`, but is `known`."""
    out: bool
    shielded: bool
    wins: int
    claim: int


@dataclass(frozen=True, slots=True)
class View:
    catalogue: Catalogue = field(repr=False)
    cards: tuple[str, ...]
    next_cards: tuple[str, ...]
    seats: tuple[SeatView, ...]
    deck: tuple[Spot, ...]
    ruins: tuple[Spot, ...]
    face_up: tuple[str, ...]
    """Every card that all can see, sorted."""
    legacy_seen: bool
    """The seat has had sight of the Lost Legacy in this round."""
    phase: Phase
    turn: int
    round: int
    goal: int
    called: int
    searches: int
    winner: int | None
    ending: Ending

    def spot_at(self, name: str) -> Spot:
        zone, index = split(name)
        return self.seats[index].hand[0] if zone == HAND else (self.ruins if zone == RUINS else self.deck)[index]


def _watched(state: Position) -> list[int]:
    node = state.pending_node
    if isinstance(node, Looking):
        return [*map(state.token_at, node.seen), *(state.deck[:1] if node.look.swap == DECK else ())]
    return state.ruins[-1:] if isinstance(node, Stir) and node.added else []


def _keys(trail: Trail, eyes: int) -> list[int]:
    """A seat follows its own cards through its own picks. Everyone else loses sight of them."""
    keys, first = list(range(len(trail.faces))), trail.size
    for retired in trail.mixes:
        fresh = range(first, first + len(retired))
        if first in trail.picks and all(trail.seen_by[token] & eyes for token in (*retired, *fresh)):
            left = list(retired)
            for token in fresh:
                source = next(old for old in left if trail.faces[old] == trail.faces[token])
                left.remove(source)
                keys[token] = keys[source]
        first = fresh.stop
    return keys


def view_of(state: Position, seat: int | None) -> View:
    trail, eyes, knowledge = state.trail, bit_of(seat), state.knowledge(seat)
    ended, watched, keys = bool(state.ending), _watched(state), _keys(trail, eyes)
    public = {*state.face_up, *(token for pile in state.piles for token in pile)}
    in_sight = {*public, *(() if seat is None else state.hands[seat]), *(watched if seat == state.turn else ())}

    def spots(tokens: list[int]) -> tuple[Spot, ...]:
        return tuple(
            _spot(knowledge, token, keys[token], (ended or token in in_sight) and token not in state.spent, watched)
            for token in tokens
        )

    seats = tuple(
        SeatView(
            hand=spots(hand),
            pile=spots(state.piles[index]),
            out=index not in state.living,
            shielded=state.phase == "main" and index in state.living and state.shielded(index),
            wins=state.wins[index],
            claim=state.claims[index],
        )
        for index, hand in enumerate(state.hands)
    )
    legacy = state.catalogue.legacy_of(state.cards)
    return View(
        catalogue=state.catalogue,
        cards=state.cards,
        next_cards=state.next_cards,
        seats=seats,
        deck=spots(state.deck),
        ruins=spots(state.ruins),
        face_up=tuple(sorted(trail.faces[token] for token in public)),
        legacy_seen=any(face == legacy and seen & eyes for face, seen in zip(trail.faces, trail.seen_by, strict=True)),
        phase=state.phase,
        turn=state.turn,
        round=state.round,
        goal=state.goal,
        called=state.called,
        searches=state.searches,
        winner=state.winner,
        ending=state.ending,
    )


def _spot(knowledge: Knowledge, token: int, key: int, in_sight: bool, watched: list[int]) -> Spot:
    known = knowledge.card(token)
    return Spot(key, known if in_sight else None, known, token in knowledge.legacy_odds, token in watched)
