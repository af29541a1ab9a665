"""One game in play. The window talks to a `Match` and never touches the position itself.

Seats are numbered from 0. A `viewer` is the seat whose knowledge is shown, or None for an onlooker.
The match plays nothing by itself: its owner plays automatic prompts and computer seats, and saves after each change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from relictable.core.errors import IllegalMove, SetupError
from relictable.core.events import Event
from relictable.core.game import GAME_OVER, Game, Prompt, Result, places_by
from relictable.core.moves import Move
from relictable.core.sentences import Sentence, listed
from relictable.core.setup import HUMAN, Setup
from relictable.play.chairs import Chair, check_chairs, default_chairs
from relictable.play.history import Entry, History, Step
from relictable.play.lookahead import Lookahead, Preview
from relictable.play.packs import game_for
from relictable.play.thinking import BotTask, task_for

_MOST_TYPED = 100


@dataclass(frozen=True, slots=True)
class Recap:
    events: tuple[Event, ...]
    sentences: tuple[Sentence, ...]
    follows_own_turn: bool = True
    """False if the seat has yet to play, in this game or since the whole table last had a say."""
    in_full: tuple[Sentence, ...] = ()
    """With the passing steps, which `sentences` leaves out."""


class Match:
    def __init__(
        self, game: Game, setup: Setup, chairs: Sequence[Chair] | None = None, history: History | None = None
    ) -> None:
        """Starts a game, or takes up a saved `history`. Raises `SetupError`."""
        self.game = game = game_for(setup) if setup.packs else game
        self.setup = game.checked(setup)
        self.chairs = default_chairs(game, setup.seats) if chairs is None else tuple(chairs)
        check_chairs(game, self.setup, self.chairs)
        self.history = history or History(game, self.setup, game.start(self.setup))
        """Holds every secret. It is for saves and tests, never for a table."""
        self.title = ""
        """What the player calls this game, if anything."""
        self.assisted = False
        self.helped = False
        """`assist` has been called since the game was opened."""
        self.handovers: tuple[tuple[int, int], ...] = ()
        """The seat and the move count, each time that a chair went from a person to a computer or back."""
        self.conceded: tuple[int, ...] = ()
        self.ended_early = False
        self.time_left: dict[str, float] = {}
        """The seconds left of each time limit that has begun to run, by its key."""
        self.typed: dict[str, str] = {}
        """What people last typed, by the key of its field. The rules get only the move that it was judged to be."""
        self._undone: list[Move] = []
        self._guess: Lookahead | None = None

    # Looking

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(chair.name for chair in self.chairs)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.kind == HUMAN)

    @property
    def players(self) -> tuple[int, ...]:
        """The seats that people have played, even if they conceded or handed the chair to a computer."""
        return tuple(sorted({*self.people, *self.conceded, *(seat for seat, _ in self.handovers)}))

    @property
    def tests_memory(self) -> bool:
        """A test of memory is under way, so the table may be showing what can be seen only once."""
        if (prompt := self.prompt()) is None:
            return False
        return not self.history.state.settled if self.game.from_memory else prompt.recall and prompt.seat in self.people

    @property
    def move_count(self) -> int:
        return len(self.history.moves)

    def stood_in(self, seat: int, point: int) -> bool:
        """Whether a computer had a chair that changed hands, when that many moves had been played."""
        counts = [count for each, count in self.handovers if each == seat]
        return bool(counts) and (seat in self.people) == bool(sum(count > point for count in counts) % 2)

    def view(self, viewer: int | None) -> Any:
        return self.history.state.view(viewer)

    def acting_seat(self) -> int | None:
        return None if self.ended_early else self.history.state.acting_seat()

    def prompt(self) -> Prompt | None:
        """None once the game is over."""
        return None if self.ended_early else self.history.state.prompt()

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.ended_early else tuple(self.history.state.legal_moves())

    def why_not(self, move: Move, after: Sequence[Move] = ()) -> str | None:
        """Why the move is refused, now or `after` some others. None if it is legal, or `preview(after)` cannot tell."""
        if after:
            ahead = self._lookahead()
            return ahead.why_not(move, after) if ahead else None
        return GAME_OVER if self.ended_early else self.history.state.why_not(move)

    def summary(self) -> str:
        return self.history.state.summary()

    def result(self) -> Result | None:
        """None until the game is over. Seats that conceded come after all the others."""
        if self.acting_seat() is not None:
            return None
        result = self.history.state.standings()
        if not self.conceded:
            return result
        places = places_by([(seat not in self.conceded, -place) for seat, place in enumerate(result.places)])
        note = f"{listed([self.names[seat] for seat in self.conceded])} conceded."
        return replace(result, places=places, note=note)

    # Following

    def narrate(self, step: Step, viewer: int | None) -> list[Sentence]:
        return self.game.narrate(step.seen_by(viewer))

    def log(self, viewer: int | None) -> list[Sentence]:
        """The whole game, or as much of it as `history_fault` allows."""
        return self._tell(list(self.history.backwards())[::-1], viewer)

    def history_fault(self) -> str | None:
        """Why a reopened game's log and undo stop short of its start, or None if they do not."""
        return self.history.fault()

    def recap(self, seat: int, viewer: int | None) -> Recap:
        """What has happened since the seat's own last decision, or since the whole table last had a say."""
        entries, played = [], False
        for entry in self.history.backwards():
            if entry.prompt.shared:
                break
            if entry.step.seat == seat and not entry.prompt.automatic and not entry.prompt.aside:
                played = True
                break
            entries.append(entry)
        entries.reverse()
        events = tuple(event for entry in entries for event in entry.step.seen_by(viewer))
        told = tuple(self._tell(entries, viewer))
        return Recap(events, tuple(each for each in told if not each.passing), played, told)

    def _tell(self, entries: Sequence[Entry], viewer: int | None) -> list[Sentence]:
        for entry in entries:
            if viewer not in entry.told:
                entry.told[viewer] = self.narrate(entry.step, viewer)
        return [sentence for entry in entries for sentence in entry.told[viewer]]

    # Looking ahead

    def will_reveal(self, moves: Sequence[Move]) -> bool:
        """Whether the moves, and the seat's automatic steps after them, would show something hidden or roll a die."""
        ahead = self._lookahead()
        return ahead is not None and ahead.will_reveal(moves)

    def preview(self, moves: Sequence[Move]) -> Preview | None:
        """What the acting seat would face after these moves; None if one is illegal or would reveal something."""
        ahead = self._lookahead()
        return ahead.preview(moves) if ahead else None

    def _lookahead(self) -> Lookahead | None:
        state, seat = self.history.state, self.acting_seat()
        if seat is None:
            return None
        if self._guess is None or self._guess.origin is not state:
            self._guess = Lookahead(state, seat)
        return self._guess

    # Acting

    def play(self, move: Move) -> Step:
        """Plays for the acting seat. Raises `IllegalMove`, with the reason, having changed nothing."""
        if self.ended_early:
            raise IllegalMove(GAME_OVER)
        prompt = self.prompt()
        step = self.history.play(move)
        if prompt and prompt.time_limit and prompt.seat in self.people:
            self.time_left[prompt.time_limit.key] = 0
        self._undone = self._undone[1:] if self._undone[:1] == [move] else []
        return step

    def note_typed(self, key: str, text: str) -> None:
        self.typed.pop(key, None)
        self.typed[key] = text
        self.typed = dict(list(self.typed.items())[-_MOST_TYPED:])

    def bot_task(self, level: str | None = None) -> BotTask:
        """The acting seat's decision, for `think`. The level is the chair's, or Normal for a person, unless given."""
        seat = self.acting_seat()
        if seat is None:
            raise IllegalMove(GAME_OVER)
        kind = self.chairs[seat].kind
        level = level or ("normal" if kind == HUMAN else kind)
        return task_for(self.setup, self.history.state, level, self.move_count)

    def set_chair(self, seat: int, chair: Chair) -> None:
        """Renames a chair, or hands it to a person or a computer level. Raises `SetupError`.

        Taking a chair from a computer shows its cards, or changes who is being beaten, so it is assistance.
        """
        chairs = (*self.chairs[:seat], chair, *self.chairs[seat + 1 :])
        check_chairs(self.game, self.setup, chairs)
        old, self.chairs = self.chairs[seat].kind, chairs
        if old not in (HUMAN, chair.kind):
            self.assist()
        if (old == HUMAN) != (chair.kind == HUMAN):
            self.handovers += ((seat, self.move_count),)

    def assist(self) -> None:
        self.assisted = self.helped = True

    def concede(self, seat: int) -> None:
        """The seat can no longer win. A Normal computer plays it on, unless no person or only one contender is left."""
        if self.acting_seat() is None:
            raise IllegalMove(GAME_OVER)
        if seat in self.conceded or self.chairs[seat].kind == self.game.opponent:
            raise SetupError(f"{self.names[seat]} cannot concede.")
        self.conceded = (*self.conceded, seat)
        self._undone = []
        contenders = set(range(len(self.chairs))) - set(self.conceded)
        self.ended_early = len(contenders) == 1 or contenders.isdisjoint(self.people)
        if not self.ended_early:
            self.set_chair(seat, replace(self.chairs[seat], kind="normal"))

    # Going back

    def can_undo(self) -> bool:
        return self.undo_blocker() is None

    def undo_blocker(self) -> str | None:
        """What stops the acting person from undoing, in words that anyone may be shown; None if nothing does."""
        return self._undo_reach()[1]

    def undo(self) -> None:
        """Goes back to the acting person's previous decision. Raises `IllegalMove` with the blocker."""
        count, blocker = self._undo_reach()
        if blocker:
            raise IllegalMove(blocker)
        self._undone[:0] = self.history.rewind(count)

    def _undo_reach(self) -> tuple[int, str | None]:
        seat = self.acting_seat()
        if seat is None:
            return 0, GAME_OVER
        if seat not in self.people:
            return 0, f"It is {self.names[seat]}’s turn."
        for count, entry in enumerate(self.history.backwards(), 1):
            if entry.step.seat != seat:
                return 0, f"Undo stops at {self.names[entry.step.seat]}’s move."
            if entry.step.revealed:
                told = [sentence.text(self.names) for sentence in self._tell([entry], None) if not sentence.heading]
                return 0, " ".join(["Undo stops where something was revealed or rolled.", *told[:1], *told[1:][-1:]])
            if not entry.prompt.automatic:
                return count, None
        fault = self.history.fault()
        return 0, f"Undo stops where this game was reopened. {fault}" if fault else "There is nothing to undo."

    def can_redo(self) -> bool:
        return bool(self._undone) and self.acting_seat() in self.people

    def redo(self) -> list[Step]:
        """Plays the undone decision again, with the automatic steps that followed it."""
        if not self.can_redo():
            raise IllegalMove("There is nothing to redo.")
        steps = [self.play(self._undone[0])]
        while self._undone and (prompt := self.prompt()) and prompt.automatic:
            steps.append(self.play(self._undone[0]))
        return steps

    def can_cancel(self) -> bool:
        return self._cancel_reach() > 0

    def cancel(self) -> bool:
        """Goes back to before the first step of a half-made move, but never past a reveal. False if nothing changed."""
        count = self._cancel_reach()
        if count:
            self.history.rewind(count)
            self._undone = []
        return count > 0

    def _cancel_reach(self) -> int:
        prompt = self.prompt()
        if prompt is None or not prompt.partial or prompt.seat not in self.people:
            return 0
        reach = 0
        for count, entry in enumerate(self.history.backwards(), 1):
            if entry.step.revealed or entry.step.seat != prompt.seat:
                break
            if not entry.prompt.automatic:
                reach = count
            if not entry.prompt.partial:
                break
        return reach

    def can_take_back(self, seat: int | None = None) -> bool:
        return self._take_back_reach(seat) > 0

    def take_back(self, seat: int | None = None) -> None:
        """Goes back past any blocker to before the last whole move of a person (that seat, if given).

        The shuffle stays the same, and the game is marked as assisted.
        """
        count = self._take_back_reach(seat)
        if not count:
            raise IllegalMove("There is no move to take back.")
        self.history.rewind(count)
        self._undone = []
        self.handovers = tuple((each, min(point, self.move_count)) for each, point in self.handovers)
        self.assist()

    def _take_back_reach(self, seat: int | None) -> int:
        if not self.ended_early:
            people = [person for person in self.people if seat in (None, person)]
            for count, entry in enumerate(self.history.backwards(), 1):
                if entry.step.seat in people and entry.chosen and not entry.prompt.partial:
                    return count
        return 0
