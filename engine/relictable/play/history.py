"""The moves of one game, with the position before each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from relictable.core.errors import DataError, IllegalMove
from relictable.core.events import Event, as_seen_by
from relictable.core.game import GAME_OVER, Game, Prompt, State
from relictable.core.moves import Move
from relictable.core.sentences import Sentence
from relictable.core.setup import Setup


@dataclass(frozen=True, slots=True)
class Step:
    """One move and what it caused. `move` and `events` hold secrets: show only what `seen_by` gives."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    revealed: bool
    """Someone was shown something hidden, or a die was rolled."""

    def seen_by(self, viewer: int | None) -> tuple[Event, ...]:
        return tuple(as_seen_by(event, viewer) for event in self.events)


@dataclass(frozen=True, slots=True)
class Entry:
    before: State
    prompt: Prompt
    step: Step
    told: dict[int | None, list[Sentence]] = field(default_factory=dict)
    """The step's narration for each viewer who has asked."""

    @property
    def chosen(self) -> bool:
        """The seat had a say in it."""
        return not self.prompt.automatic and not (self.prompt.aside and len(self.before.legal_moves()) == 1)


def advance(state: State, move: Move) -> tuple[Entry, State]:
    """Plays the move on a copy, so that not even a fault in the rules can harm the position."""
    prompt = state.prompt()
    if prompt is None:
        raise IllegalMove(GAME_OVER)
    after = state.clone()
    events: list[Event] = []
    after.apply(move, events)
    return Entry(state, prompt, Step(prompt.seat, move, tuple(events), after.reveals != state.reveals)), after


class History:
    """A reopened game starts from its snapshot; the moves before that are replayed only when someone looks back."""

    def __init__(self, game: Game, setup: Setup, state: State, earlier: Sequence[Move] = ()) -> None:
        self._game = game
        self._setup = setup
        self.state = state
        self.moves = list(earlier)
        self._entries: list[Entry] = []
        self._fault: str | None = None

    def play(self, move: Move) -> Step:
        entry, self.state = advance(self.state, move)
        self._entries.append(entry)
        self.moves.append(move)
        return entry.step

    def rewind(self, count: int) -> list[Move]:
        """Removes the last moves, which `backwards` must have reached, and gives them in the order played."""
        removed = self.moves[-count:]
        self.state = self._entries[-count].before
        del self._entries[-count:], self.moves[-count:]
        return removed

    def until(self, count: int) -> "History":
        """A history of its own with only the first moves, which must all have been played on this one."""
        assert len(self._entries) == len(self.moves)
        state = self._entries[count].before if count < len(self.moves) else self.state
        history = History(self._game, self._setup, state, self.moves[:count])
        history._entries = self._entries[:count]
        return history

    def backwards(self) -> Iterator[Entry]:
        """The entries from the latest, as far back as the moves replay."""
        known = len(self._entries)
        yield from self._entries[::-1]
        self._replay_earlier()
        yield from self._entries[: len(self._entries) - known][::-1]

    def fault(self) -> str | None:
        """Why the history does not reach back to the start, or None if it does."""
        self._replay_earlier()
        return self._fault

    def last_settled(self) -> tuple[int, State] | None:
        """The last position with no effect pending, and how many moves led to it."""
        if self.state.settled:
            return len(self.moves), self.state
        for back, entry in enumerate(reversed(self._entries), 1):
            if entry.before.settled:
                return len(self.moves) - back, entry.before
        return None

    def _replay_earlier(self) -> None:
        missing = len(self.moves) - len(self._entries)
        if missing and self._fault is None:
            snapshot = self._entries[0].before if self._entries else self.state
            try:
                self._entries[:0] = replay(self._game.start(self._setup), self.moves[:missing], snapshot)
            except DataError as error:
                self._fault = str(error)


def replay(state: State, moves: Sequence[Move], goal: State) -> list[Entry]:
    """Raises `DataError` unless the moves lead from the state to the goal."""
    entries = []
    for number, move in enumerate(moves, 1):
        try:
            entry, state = advance(state, move)
        except IllegalMove as error:
            raise DataError(f"Move {number} ({move}) does not replay. {error}") from None
        entries.append(entry)
    if state != goal:
        raise DataError(f"Replaying the first {len(moves)} moves does not reach the stored position.")
    return entries
