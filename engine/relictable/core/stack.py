"""Effects as a stack of data.

A move pushes frames, and frames run until one needs a choice: that frame is the prompt. Frames are immutable and
hold no code, so any position can be cloned, compared and searched. Behaviour is looked up by the type of the node.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from relictable.core.chance import Rng, derive_seed
from relictable.core.data import TRANSIENT, decode, encode, require
from relictable.core.errors import IllegalMove
from relictable.core.events import Event
from relictable.core.game import GAME_OVER, Prompt, State
from relictable.core.moves import Move

S = TypeVar("S")
N = TypeVar("N")
Q = TypeVar("Q", bound="type[Question[Any, Any]]")


class Frame(NamedTuple):
    node: Any
    cause: str = ""
    """The id of the component whose effect this is, or ""."""


_new_tuple = tuple.__new__
"""Makes a `Frame` in half the time of its own constructor."""


class Question(ABC, Generic[S, N]):
    """The behaviour of a node that needs a choice."""

    @abstractmethod
    def moves(self, state: S, node: N) -> Sequence[Move]:
        """The legal moves. With none, the frame is dropped unasked, so emptiness must be public knowledge."""

    @abstractmethod
    def answer(self, state: S, node: N, move: Move, cause: str) -> None:
        """Carries out a legal move. The frame has already left the stack."""

    @abstractmethod
    def prompt(self, state: S, node: N, cause: str) -> Prompt: ...

    @abstractmethod
    def why_not(self, state: S, node: N, move: Move) -> str:
        """Explains a move that is not among the legal ones."""


class Rulebook(Generic[S]):
    """One game's behaviour for each type of node."""

    def __init__(self) -> None:
        self.steps: dict[type, Callable[[S, Any, str], None]] = {}
        self.questions: dict[type, Question[S, Any]] = {}

    def step(self, node_type: type[N]) -> Callable[[Callable[[S, N, str], None]], Callable[[S, N, str], None]]:
        """Registers a function of (state, node, cause) for a node that needs no choice."""

        def register(run: Callable[[S, N, str], None]) -> Callable[[S, N, str], None]:
            self.steps[node_type] = run
            return run

        return register

    def question(self, node_type: type) -> Callable[[Q], Q]:
        """Registers a `Question` class."""

        def register(question: Q) -> Q:
            self.questions[node_type] = question()
            return question

        return register


@dataclass(slots=True, kw_only=True)
class StackState(State):
    """A position that is driven by an effect stack."""

    rules: ClassVar[Rulebook[Any]]

    rng: Rng
    reveals: int = 0
    stack: list[Frame] = field(default_factory=list, metadata=TRANSIENT)
    events: list[Event] | None = field(default=None, compare=False, repr=False, metadata=TRANSIENT)
    """Where events go while a move is being applied; None when nobody is listening."""
    known_moves: Sequence[Move] | None = field(default=None, compare=False, repr=False, metadata=TRANSIENT)
    """A cache of `legal_moves`. Code that changes a position other than by a move resets it to None."""

    @abstractmethod
    def resting_frame(self) -> Frame | None:
        """The question while no effect is pending, such as a turn's choice of action; None once the game is over."""

    @classmethod
    def from_data(cls, data: Any, **transient: Any) -> Self:
        """What `to_data` gave, with the fields that are never stored. Raises `DataError`, but does not `check`."""
        state = decode(cls, data, "position", **transient)
        require(0 <= state.rng.state < 1 << 64, "The random generator's state is out of range.")
        require(state.reveals >= 0, "The number of reveals cannot be negative.")
        return state

    def to_data(self) -> dict[str, Any]:
        assert self.settled
        data: dict[str, Any] = encode(self)
        return data

    def reseeded(self, seed: int) -> Self:
        """A clone with a generator of its own, for `resample` to deal afresh."""
        world = self.clone()
        world.rng, world.known_moves = Rng(derive_seed("resample", seed)), None
        return world

    def top_frame(self) -> Frame | None:
        return self.stack[-1] if self.stack else self.resting_frame()

    @property
    def pending_node(self) -> object:
        """The node that an effect is asking about; None in a settled position."""
        return self.stack[-1].node if self.stack else None

    def push(self, cause: str, *nodes: object) -> None:
        """Puts nodes on the stack so that they run in the order given."""
        for node in nodes[::-1]:
            self.stack.append(_new_tuple(Frame, (node, cause)))

    def emit(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)

    def take_hidden(self, pile: list[str], place: int = 0) -> str:
        """Takes a face-down piece (by default the top one) to be looked at. Every such look must count as a reveal."""
        self.reveals += 1
        return pile.pop(place)

    @property
    def settled(self) -> bool:
        return not self.stack

    def prompt(self) -> Prompt | None:
        frame = self.top_frame()
        return frame and self.rules.questions[type(frame.node)].prompt(self, frame.node, frame.cause)

    def legal_moves(self) -> Sequence[Move]:
        if self.known_moves is None:
            frame = self.stack[-1] if self.stack else self.resting_frame()
            self.known_moves = self.rules.questions[type(frame.node)].moves(self, frame.node) if frame else ()
        return self.known_moves

    def why_not(self, move: Move) -> str | None:
        frame = self.top_frame()
        if frame is None:
            return GAME_OVER
        if move in self.legal_moves():
            return None
        return self.rules.questions[type(frame.node)].why_not(self, frame.node, move)

    def apply(self, move: Move, events: list[Event] | None = None) -> None:
        if move not in (self.known_moves or self.legal_moves()):
            raise IllegalMove(self.why_not(move))
        self.events = events
        try:
            self.apply_legal(move)
        finally:
            self.events = None

    def apply_legal(self, move: Move) -> None:
        """Plays a move that is known to be legal, which spares a search the listing of the others."""
        frame = self.stack.pop() if self.stack else self.resting_frame()
        assert frame is not None
        self.known_moves = None
        self.rules.questions[type(frame.node)].answer(self, frame.node, move, frame.cause)
        if self.stack:
            self._run_to_next_question()

    def _run_to_next_question(self) -> None:
        stack, rules = self.stack, self.rules
        while stack:
            node, cause = stack[-1]
            step = rules.steps.get(type(node))
            if step is not None:
                stack.pop()
                step(self, node, cause)
            elif moves := rules.questions[type(node)].moves(self, node):
                self.known_moves = moves
                return
            else:
                stack.pop()
