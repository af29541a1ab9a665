"""The protocol that every game implements: a `Game` (the box) and its `State` (a position)."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, Literal, Self

from relictable.core.errors import SetupError
from relictable.core.events import Event
from relictable.core.moves import Move
from relictable.core.sentences import Sentence, listed, spanned
from relictable.core.setup import HUMAN, LEVELS, Option, Setup

Origin = Literal["printed", "reconstructed", "original"]

GAME_OVER = "The game is over."


@dataclass(frozen=True, slots=True)
class TimeLimit:
    """The rules know no clock: the match counts a person's time, and plays the prompt's `decline` when it is up."""

    key: str
    """Names this one occasion. Coming back to it, by undo or by reopening the game, gives no time back."""
    seconds: int


@dataclass(frozen=True, slots=True)
class Prompt:
    """The question that the game is waiting on. It holds nothing secret, so anyone may be shown it."""

    seat: int
    kind: str
    title: str
    detail: str = ""
    cause: str = ""
    """The id of the component that is asking, or ""."""
    decline: Move | None = None
    """The move that says no, where the rules allow that."""
    partial: bool = False
    """A later step of a half-made move, such as its payment. Cancelling goes back to before the first step."""
    automatic: bool = False
    """There is one legal move and everyone can tell, so taking it for the player betrays nothing."""
    public: bool = False
    """It is answered in front of everyone, with every hand covered. Its legal moves depend on nothing hidden."""
    aside: str = ""
    """For a question out of turn, the word for `decline`, such as "Refuse". A person can say it with their hand
    covered, and it is said for them if it is their only move and no other person could notice that."""
    shared: bool = False
    """It is put to the whole table, such as dealing the next round. It waits for any person to answer for the seat."""
    secretive: bool = False
    """How hard it is depends on a hidden card, so a computer seat must take the same time over it whatever it holds."""
    recall: bool = False
    """It is part of a test of memory, in which a move can simply declare an answer right."""
    time_limit: TimeLimit | None = None
    linger: float = 0
    """For an automatic step: the seconds that players need to take in the position first, whatever the speed."""


@dataclass(frozen=True, slots=True)
class Result:
    """A score sheet. Every tuple of numbers has one entry a seat."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    """1 for the winner, after tie-breaks. Seats that stay level share a place. If nobody wins, none has 1."""
    sheet: tuple[tuple[str, tuple[int, ...]], ...]
    """The categories, by name, that add up to the scores."""
    note: str = ""
    """How the game was decided, where the scores do not say."""
    remarks: tuple[str, ...] = ()
    """Nothing, or a few words for each seat, such as the help that it was given."""

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def places_by(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place, given what it is ranked on; higher is better."""
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


@dataclass(frozen=True, slots=True)
class Component:
    """One entry of a game's list of cards and tiles."""

    id: str
    kind: str
    name: str
    text: str
    copies: int
    origin: Origin
    fields: Mapping[str, Any] = field(default_factory=dict)
    """The game's own values, as plain data."""


class State(ABC):
    """A position. It can be compared with `==`, cloned and pickled at any prompt. History stays outside it."""

    __slots__ = ()

    reveals: int
    """How often anyone has been shown something hidden. Undo stops where it changes."""

    @abstractmethod
    def prompt(self) -> Prompt | None:
        """What is being asked, or None once the game is over."""

    @abstractmethod
    def acting_seat(self) -> int | None:
        """The prompt's seat, without the cost of wording the prompt."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """In a fixed order, and never empty before the end. None of them leads to a dead end."""

    @abstractmethod
    def apply(self, move: Move, events: list[Event] | None = None) -> None:
        """Plays a move, adding what happened to `events`. Raises `IllegalMove`, having changed nothing."""

    @abstractmethod
    def why_not(self, move: Move) -> str | None:
        """Why the move is refused, in the game's words and from the acting seat's knowledge; None if it is legal."""

    @abstractmethod
    def clone(self) -> Self: ...

    @abstractmethod
    def view(self, seat: int | None) -> Any:
        """All that the seat (None: an onlooker) may know, as an immutable value of the game's own type."""

    @abstractmethod
    def resample(self, seat: int | None, seed: int) -> Self:
        """A copy in which all that the seat cannot know is dealt afresh, future shuffles included.

        Two positions that look alike to the seat give equal copies for the same seed.
        """

    def secrets(self) -> Sequence[tuple[int | None, str, Sequence[str]]]:
        """For the replay of a finished game: each hidden pile's seat, name and components, from the top."""
        return ()

    @abstractmethod
    def standings(self) -> Result:
        """The score sheet if the game ended now."""

    def result(self) -> Result | None:
        return self.standings() if self.acting_seat() is None else None

    @abstractmethod
    def summary(self) -> str:
        """A few public words on how far the game has come, such as "Round III"."""

    def met(self) -> Sequence[str]:
        """The ids of the components seen so far that a later game should deal last. See `Setup.seen`."""
        return ()

    @property
    @abstractmethod
    def settled(self) -> bool:
        """No effect is pending. Only such positions are stored, which keeps effect frames out of the save format."""

    @abstractmethod
    def to_data(self) -> dict[str, Any]:
        """A settled position as JSON data, for `Game.load`."""

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """The whole position, secrets too, under the names that rules cases use. Works in mid-effect as well."""

    @abstractmethod
    def check(self) -> None:
        """Raises `DataError` if the position is impossible, as when a component is missing or doubled."""


class Game(ABC):
    """A game's rules together with one catalogue of components."""

    id: str
    name: str
    seat_counts: range
    """How many seats can play without the printed opponent."""
    opponent: str | None = None
    """The seat kind of the printed solo opponent. It is part of the rules: all its prompts are automatic."""
    opponent_name: str = ""
    opponent_level: str = ""
    """The key of the option that says how strong the printed opponent is, from the weakest."""
    levels: tuple[str, ...] = LEVELS[:3]
    """The computer seats that can fill its chairs."""
    level_notes: Mapping[str, str] = MappingProxyType({})
    """For some of them, a few words on how well they play."""
    options: tuple[Option, ...] = ()
    hidden_hands: bool
    """Whether people who share a screen have anything to hide from one another."""
    spoilers: tuple[str, ...] = ()
    """Kinds of component that must not be looked up while a game is unfinished, such as a quiz's cards."""
    from_memory: bool = False
    """Remembering is the game, so a replay of an unfinished one counts as assistance."""
    credits: str

    @property
    def seat_kinds(self) -> tuple[str, ...]:
        return (HUMAN, *self.levels, *([self.opponent] if self.opponent else []))

    @property
    def player_counts(self) -> list[int]:
        """With 1 for a game against the printed opponent."""
        return sorted({*self.seat_counts, *([1] if self.opponent else [])})

    @property
    def suggestions(self) -> dict[str, str]:
        return {option.key: option.suggested for option in self.options if option.suggested}

    def room_for(self, seats: int) -> dict[str, str]:
        """The options without which this many seats cannot play, such as a larger deck."""
        return {}

    def checked(self, setup: Setup) -> Setup:
        """The set-up with every option filled in. Raises `SetupError` if it is wrong."""
        self._check_seats(setup.seats)
        known = {option.key: option for option in self.options}
        for key, value in setup.options.items():
            if key not in known:
                raise SetupError(f"{self.name} has no option {key!r}. Its options are {listed(list(known))}.")
            known[key].check(value, sum(kind != self.opponent for kind in setup.seats))
        options = {key: setup.options.get(key, option.values[0]) for key, option in known.items()}
        first = options.get("first", "random")
        if first != "random" and int(first) > len(setup.seats):
            raise SetupError(f"Seat {first} cannot start: there are only {len(setup.seats)} seats.")
        return replace(setup, options=options)

    def idle_options(self, setup: Setup, asked: Container[str]) -> list[str]:
        """A sentence on each option that was `asked` for, but has no effect with these seats or other options."""
        known = {option.key: option for option in self.options}
        chosen, solo = self.checked(setup).options, self.opponent in setup.seats
        return [
            f"The option {key} has no effect: it applies only {self.condition_of(known[key], solo)}."
            for key in setup.options
            if key in asked and not known[key].matters(solo, chosen)
        ]

    def condition_of(self, option: Option, solo: bool) -> str:
        """When an option that does not matter now would, in words."""
        if option.needs is None or option.solo not in (None, solo):
            return f"{'against' if option.solo else 'without'} the {self.opponent_name}"
        other = next(each for each in self.options if each.key == option.needs[0])
        return f"when {other.label} is {listed([other.words_for(value) for value in option.needs[1]], 'or')}"

    def remark(self, setup: Setup) -> str:
        """A sentence or two that players should read before starting with this checked set-up, or ""."""
        return ""

    def particulars(self, setup: Setup, state: State, seat: int) -> Mapping[str, str]:
        """What a seat's result is grouped by in the records, in words, such as {"Temple": "Bird"}."""
        return {}

    def _check_seats(self, seats: Sequence[str]) -> None:
        for kind in seats:
            if kind not in self.seat_kinds:
                raise SetupError(f"{self.name} has no seat kind {kind!r}. It has {listed(self.seat_kinds)}.")
        if self.opponent in seats:
            if len(seats) != 2 or seats[0] == seats[1]:
                raise SetupError(f"The {self.opponent} plays against exactly one seat, as in human,{self.opponent}.")
        elif len(seats) not in self.seat_counts:
            solo = f" To play alone, use the seats human,{self.opponent}." if self.opponent else ""
            raise SetupError(f"{self.name} takes {spanned(self.seat_counts)} seats, not {len(seats)}.{solo}")

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """A fresh game. Raises `SetupError`."""

    @abstractmethod
    def load(self, setup: Setup, data: Any) -> State:
        """The position that `State.to_data` gave. Raises `DataError` for anything malformed or impossible."""

    @abstractmethod
    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> State:
        """A fresh game with the differences that a rules case asks for. Raises `DataError`."""

    @abstractmethod
    def components(self) -> Sequence[Component]: ...

    @abstractmethod
    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        """Tells one move's events, which have already been cut down to what the reader may know."""
