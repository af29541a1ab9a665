"""The positions of rules cases: a fresh game with named cards and pieces in named places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from relictable.core.arranging import by_seat, take_named
from relictable.core.data import decode, require
from relictable.games.artifact.catalogue import COPIES, STARTING_CARDS, STARTING_COINS
from relictable.games.artifact.position import Position, Step


@dataclass(frozen=True)
class _Seat:
    coins: int = STARTING_COINS
    space: int = 0
    hand: tuple[str, ...] | None = None
    informants: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    returned: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Differences:
    turn: int | None = None
    step: Step = "open"
    lap: int | None = None
    quiet_turns: int = 0
    dice: tuple[int, ...] = ()
    deck: tuple[str, ...] = ()
    only_deck: bool = False
    informants: tuple[str, ...] = ()
    challenges: tuple[str, ...] = ()
    seat: dict[str, _Seat] = field(default_factory=dict)


def arrange(state: Position, position: Mapping[str, Any]) -> None:
    wanted = decode(_Differences, position, "position")
    seats = by_seat(wanted.seat, len(state.players), _Seat())

    # The hands go back on top, and are dealt again once every named card has been taken out.
    pile = [card for player in state.players for card in player.hand] + state.deck
    for index, (player, seat) in enumerate(zip(state.players, seats, strict=True)):
        player.coins, player.moved["returns"] = seat.coins, seat.space
        player.hand = sorted(take_named(pile, seat.hand or ()))
        player.informants = sorted(take_named(state.informant_deck, seat.informants))
        take_named(pile, seat.returned * COPIES)
        state.returned |= dict.fromkeys(seat.returned, index)
        require(state.teams.keys().isdisjoint(seat.teams), "A country takes only one ARTeam.")
        state.teams |= dict.fromkeys(seat.teams, index)
    top = take_named(pile, wanted.deck)
    if wanted.only_deck:
        _leave_out_the_rest(state, pile, top, [index for index, seat in enumerate(seats) if seat.hand is None])
    else:
        for player, seat in zip(state.players, seats, strict=True):
            if seat.hand is None:
                player.hand = sorted(take_named(pile, pile[:STARTING_CARDS]))
    state.deck = top + pile
    state.informant_deck[:0] = take_named(state.informant_deck, wanted.informants)
    state.challenge_deck[:0] = take_named(state.challenge_deck, wanted.challenges)

    state.step, state.quiet_turns, state.loaded = wanted.step, wanted.quiet_turns, wanted.dice
    if wanted.lap is not None:
        state.lap = wanted.lap
    if wanted.turn is not None:
        state.turn = wanted.turn - 1


def _leave_out_the_rest(state: Position, pile: list[str], top: list[str], free_seats: list[int]) -> None:
    """Artifacts that the position does not mention leave the game, and other spare cards go to the unnamed hands."""
    named = {*top, *state.teams, *(card for player in state.players for card in player.hand)}
    state.blocked = tuple(sorted(state.catalogue.countries.keys() - named))
    spare = sorted(card for card in pile if card in named)
    require(free_seats or not spare, "With only_deck, a seat with no hand given must take the spare cards.")
    for place, seat in enumerate(free_seats):
        state.players[seat].hand = spare[place :: len(free_seats)]
    pile.clear()
