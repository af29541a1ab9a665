"""The memory game's position and rules."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Self

from relictable.core.data import TRANSIENT, require
from relictable.core.events import Announced, Flipped, Moved
from relictable.core.game import Prompt, Result, places_by
from relictable.core.moves import Move, move
from relictable.core.stack import Frame, Question, Rulebook, StackState
from relictable.games.artifact.catalogue import Catalogue

KEEP, HIDE = move("keep"), move("hide")
MOST_MISSES = 200
"""After so many turns in a row with no match, the game ends where it stands."""
WARNING_MISSES = 20
_COLUMNS = {24: 6, 36: 6, 48: 8}

RULES: "Rulebook[MemoryState]" = Rulebook()


def columns_for(cards: int) -> int:
    return _COLUMNS.get(cards, 9)


def place_name(place: int) -> str:
    return f"place:{place}"


@dataclass(frozen=True, slots=True)
class Turning:
    """The places that are face up, in the order of turning."""

    up: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class MemoryView:
    catalogue: Catalogue = field(repr=False, compare=False)
    size: int
    places: tuple[str | None, ...]
    """A face-up card's id, "" for a face-down card, or None where the card has been taken."""
    matched: tuple[tuple[str, int], ...]
    """Each country and its finder, in the order found."""
    blocked: tuple[str, ...]
    turn: int
    over: bool


@dataclass(slots=True, kw_only=True)
class MemoryState(StackState):
    rules = RULES

    catalogue: Catalogue = field(repr=False, compare=False, metadata=TRANSIENT)
    seats: int = field(metadata=TRANSIENT)
    size: int = field(metadata=TRANSIENT)
    """How many cards make a match."""
    cards: list[str]
    """By place. Taken cards keep their places here."""
    turn: int
    found: list[str] = field(default_factory=list)
    finders: list[int] = field(default_factory=list)
    shown: list[int] = field(default_factory=list)
    """The places that everyone has seen and that still hold a card, the latest last."""
    misses: int = 0

    @property
    def up(self) -> tuple[int, ...]:
        return self.stack[-1].node.up if self.stack else ()

    @property
    def over(self) -> bool:
        return len(self.found) * self.size == len(self.cards) or self.misses >= MOST_MISSES

    def remaining(self) -> list[int]:
        found = set(self.found)
        return [place for place, card in enumerate(self.cards) if card not in found]

    def resting_frame(self) -> Frame | None:
        return None if self.over else Frame(Turning())

    def acting_seat(self) -> int | None:
        return None if self.over else self.turn

    def clone(self) -> Self:
        lists: dict[str, Any] = {
            name: getattr(self, name)[:] for name in ("stack", "cards", "found", "finders", "shown")
        }
        return replace(self, rng=self.rng.clone(), known_moves=None, **lists)

    def view(self, seat: int | None) -> MemoryView:
        up, found = self.up, set(self.found)
        places = tuple(None if card in found else card if place in up else "" for place, card in enumerate(self.cards))
        blocked = tuple(sorted(self.catalogue.countries.keys() - self.cards))
        matched = tuple(zip(self.found, self.finders, strict=True))
        return MemoryView(self.catalogue, self.size, places, matched, blocked, self.turn, self.over)

    def resample(self, seat: int | None, seed: int) -> Self:
        world, shown = self.reseeded(seed), set(self.shown)
        world.rng.redeal((world.cards, [place for place in self.remaining() if place not in shown]))
        return world

    def secrets(self) -> list[tuple[int | None, str, list[str]]]:
        rows: dict[int, list[str]] = {}
        for place in self.remaining():
            rows.setdefault(place // columns_for(len(self.cards)), []).append(self.cards[place])
        return [(None, f"Row {row + 1}", cards) for row, cards in rows.items()]

    def standings(self) -> Result:
        scores = tuple(self.finders.count(seat) for seat in range(self.seats))
        note = f"Nobody found a match in {MOST_MISSES} turns, so the game ended." if self.misses >= MOST_MISSES else ""
        return Result(scores, places_by([(score,) for score in scores]), (("Matches", scores),), note)

    def summary(self) -> str:
        return f"{len(self.found)} of {len(self.cards) // self.size} found"

    def facts(self) -> dict[str, Any]:
        matched = list(zip(self.found, self.finders, strict=True))
        seats = {
            str(seat + 1): {"matches": [card for card, finder in matched if finder == seat]}
            for seat in range(self.seats)
        }
        return {
            "turn": self.turn + 1,
            "seat": seats,
            "cards": self.cards[:],
            "remaining": len(self.remaining()),
            "face_up": [place + 1 for place in self.up],
        }

    def check(self) -> None:
        require(self.cards, "There are no cards.")
        for card, count in Counter(self.cards).items():
            require(card in self.catalogue.countries, f"There is no card {card!r}.")
            require(count == self.size, f"There should be {self.size} cards of {card}, but there are {count}.")
        require(
            len(set(self.found) & set(self.cards)) == len(self.found) == len(self.finders), "A match is impossible."
        )
        require(all(0 <= seat < self.seats for seat in (self.turn, *self.finders)), "A seat is out of range.")
        require(len(set(self.shown) & set(self.remaining())) == len(self.shown), "A card that was seen is not there.")
        require(self.misses >= 0, "A count cannot be negative.")


@RULES.question(Turning)
class _Turning(Question[MemoryState, Turning]):
    def moves(self, state: MemoryState, node: Turning) -> list[Move]:
        if len(node.up) < state.size:
            return [move("flip", str(place + 1)) for place in state.remaining() if place not in node.up]
        return [KEEP if len({state.cards[place] for place in node.up}) == 1 else HIDE]

    def answer(self, state: MemoryState, node: Turning, move: Move, cause: str) -> None:
        if move == KEEP:
            card = state.cards[node.up[0]]
            state.found.append(card)
            state.finders.append(state.turn)
            state.shown, state.misses = [place for place in state.shown if place not in node.up], 0
            state.emit(Announced(state.turn, "match", (card,)))
            for place in node.up:
                state.emit(Moved(state.turn, None, place_name(place), "matches"))
        elif move == HIDE:
            for place in node.up:
                state.emit(Flipped(None, place_name(place), "table"))
            state.misses += 1
            if MOST_MISSES - state.misses == WARNING_MISSES:
                state.emit(Announced(None, "going cold"))
            state.turn = (state.turn + 1) % state.seats
        else:
            place = int(move.arg()) - 1
            state.reveals += 1
            state.shown = [*(each for each in state.shown if each != place), place]
            state.emit(Flipped(None, place_name(place), "table"))
            state.emit(Announced(state.turn, "flip", (state.cards[place],)))
            state.push("", Turning((*node.up, place)))

    def prompt(self, state: MemoryState, node: Turning, cause: str) -> Prompt:
        if len(node.up) < state.size:
            which = ("a card", "a second card", "a third card")[len(node.up)]
            return Prompt(state.turn, "flip", f"Turn over {which}.", f"Find {state.size} with the same picture.")
        if self.moves(state, node) == [KEEP]:
            return Prompt(state.turn, "match", "A match!", automatic=True, linger=1.0)
        return Prompt(state.turn, "miss", "No match.", automatic=True, linger=0.9 * state.size)

    def why_not(self, state: MemoryState, node: Turning, move: Move) -> str:
        if len(node.up) == state.size:
            return f"A turn has only {state.size} cards."
        return "Turn over a card that lies face down."
