"""Refuses positions that no game could reach."""

from collections import Counter

from relictable.core.data import require
from relictable.games.valhalla.catalogue import DRAWS_A_TURN, FOE_LIMIT, RUNES_TO_WIN
from relictable.games.valhalla.effects import DECKS, EXPLORE
from relictable.games.valhalla.position import Position


def check_position(state: Position) -> None:
    _check_counters(state)
    _check_cards(state)
    for seat in range(len(state.areas)):
        _check_area(state, seat)
    _check_ending(state)


def _check_counters(state: Position) -> None:
    seats = len(state.areas)
    require(sorted(state.decks) == sorted(DECKS), "The decks must be explore, scavenge and items.")
    require(0 <= state.turn < seats, f"It cannot be the turn of seat {state.turn + 1} of {seats}.")
    require(0 <= state.first < seats and state.first != state.reaper, f"Seat {state.first + 1} cannot have started.")
    require(state.round >= 1, "Rounds are counted from 1.")
    require(0 <= state.draws_left <= DRAWS_A_TURN, f"A turn has 0 to {DRAWS_A_TURN} draws left.")
    require(0 <= state.face_up <= len(state.decks[EXPLORE]), f"Explore cannot have {state.face_up} face-up cards.")
    require(0 <= state.trail_age <= seats, f"Cards cannot have lain face up for {state.trail_age} turns.")
    require(0 <= state.idle_turns < seats + state.over, f"There cannot have been {state.idle_turns} idle turns.")


def _check_cards(state: Position) -> None:
    catalogue = state.catalogue
    found = Counter(state.discard)
    for pile in (*state.decks.values(), *(area.everything() for area in state.areas)):
        found.update(pile)
    for card_id in found:
        require(card_id in catalogue, f"There is no card {card_id!r}.")
    for card in catalogue.values():
        wanted = card.count(len(state.areas))
        require(found[card.id] == wanted, f"The game has {wanted} of {card.name}, but {found[card.id]} are here.")
    for deck, pile in state.decks.items():
        for card_id in set(pile):
            require(catalogue[card_id].deck == deck, f"{catalogue[card_id].name} cannot be in {deck.title()}.")
    require(all(catalogue[card].kind != "rune" for card in state.discard), "A rune is never discarded.")
    reaped = [] if state.reaper is None else state.areas[state.reaper].everything()
    require(state.reaper_card in ("", *reaped), f"The Reaper has not turned up {state.reaper_card!r}.")


def _check_area(state: Position, seat: int) -> None:
    area, who = state.areas[seat], f"Seat {seat + 1}"
    piles = {"runes": area.runes, "foes": area.foes, "materials": area.materials, "cards": area.cards}
    for name, pile in piles.items():
        for card in map(state.catalogue.__getitem__, pile):
            require(state.pile_for(seat, card) is pile, f"{who} cannot have {card.name} among its {name}.")
            require(seat != state.reaper or card.deck == EXPLORE, f"The Reaper cannot have {card.name}.")
    require(len(area.foes) <= FOE_LIMIT, f"{who} has more than {FOE_LIMIT} foes.")
    require(len(area.runes) <= RUNES_TO_WIN, f"{who} has more than {RUNES_TO_WIN} runes.")
    require(seat != state.turn or area.skip != "due", f"{who} cannot be taking a turn that it must skip.")


def _check_ending(state: Position) -> None:
    seats = range(len(state.areas))
    winners = [seat for seat in seats if len(state.areas[seat].runes) == RUNES_TO_WIN]
    if winners:
        require(state.over and winners == [state.turn], f"The game ends as soon as a seat has {RUNES_TO_WIN} runes.")
    elif state.over:
        stuck = state.idle_turns == len(seats) or all(map(state.shut_out, seats))
        require(stuck and state.reaper is None, "The game is marked as over, but it could go on.")
