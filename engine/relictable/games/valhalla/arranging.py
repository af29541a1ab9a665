"""The positions of rules cases: a fresh game with named cards moved to named places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from relictable.core.arranging import by_seat
from relictable.core.data import decode, require
from relictable.core.errors import DataError
from relictable.games.valhalla.catalogue import DRAWS_A_TURN, RUNES_TO_WIN, STARTING_ITEMS
from relictable.games.valhalla.effects import DECKS, EXPLORE, ITEMS
from relictable.games.valhalla.position import Position, Skipping


@dataclass(frozen=True)
class _Seat:
    runes: int = 0
    foes: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()
    cards: tuple[str, ...] | None = None
    skip: Skipping = "no"


@dataclass(frozen=True)
class _Differences:
    turn: int | None = None
    draws_left: int = DRAWS_A_TURN
    face_up: tuple[str, ...] = ()
    explore: tuple[str, ...] = ()
    scavenge: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    exhausted: tuple[Literal["scavenge", "items"], ...] = ()
    seat: dict[str, _Seat] = field(default_factory=dict)


def arrange(state: Position, position: Mapping[str, Any]) -> None:
    wanted = decode(_Differences, position, "position")
    seats = by_seat(wanted.seat, len(state.areas), _Seat())

    # The starting items go back on top, and are dealt again once every named card has been taken out.
    state.decks[ITEMS][:0] = [card for area in state.areas for card in area.cards]
    runes = [card for card in state.decks[EXPLORE] if state.catalogue[card].kind == "rune"]
    for area, seat in zip(state.areas, seats, strict=True):
        require(0 <= seat.runes < RUNES_TO_WIN, f"A seat can be given 0 to {RUNES_TO_WIN - 1} runes.")
        area.runes = _take(state, tuple(runes.pop() for _ in range(seat.runes)))
        area.foes = _take(state, seat.foes)
        area.materials = _take(state, seat.materials)
        area.cards = _take(state, seat.cards or ())
        area.skip = seat.skip
    state.discard = _take(state, wanted.discard)
    tops = [_take(state, top) for top in (wanted.face_up + wanted.explore, wanted.scavenge, wanted.items)]
    for index, (area, seat) in enumerate(zip(state.areas, seats, strict=True)):
        if seat.cards is None and index != state.reaper:
            area.cards = _take(state, tuple(state.decks[ITEMS][:STARTING_ITEMS]))
    for deck, top in zip(DECKS, tops, strict=True):
        if deck in wanted.exhausted:
            state.discard += state.decks[deck]
            state.decks[deck] = []
        state.decks[deck][:0] = top

    state.face_up = len(wanted.face_up)
    state.draws_left = wanted.draws_left
    if wanted.turn is not None:
        state.turn = wanted.turn - 1


def _take(state: Position, cards: tuple[str, ...]) -> list[str]:
    for card_id in cards:
        require(card_id in state.catalogue, f"There is no card {card_id!r}.")
        card = state.catalogue[card_id]
        if card_id not in state.decks[card.deck]:
            raise DataError(f"The position needs more than the game's {card.count(len(state.areas))} of {card.name}.")
        state.decks[card.deck].remove(card_id)
    return list(cards)
