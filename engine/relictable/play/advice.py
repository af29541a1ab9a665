"""What a game's strongest level thinks of a decision, as jobs that another process can work on."""

from collections.abc import Sequence
from dataclasses import dataclass

from relictable.bots.adviser import Adviser, Measure, Weighed
from relictable.bots.registry import get_bot
from relictable.core.chance import Rng
from relictable.core.errors import IllegalMove
from relictable.core.events import Event, as_seen_by
from relictable.core.game import State
from relictable.core.moves import Move
from relictable.core.sentences import counted
from relictable.play.match import Match
from relictable.play.thinking import BotTask, think

__all__ = ["Advice", "Forecasting", "Weighed", "Weighing", "amount_words", "consequences", "hint_for", "outlook_words"]

NOISE_MULTIPLE = 2.5
"""A gap counts only if it is this many standard errors wide."""
SMALLEST_GAP: dict[Measure, float] = {"points": 1.5, "chance": 0.04}
"""Nor does a gap count below this, however steady: the adviser's own judgement is no finer."""
_HINT_EFFORT = 2


@dataclass(frozen=True, slots=True)
class Advice:
    measure: Measure | None
    """None where the level can only name its choice."""
    weighed: tuple[Weighed, ...]
    """The best first; empty if the prompt is no matter of judgement."""
    stake: str = "game"
    """What a chance is the chance of winning. An adviser that looks only as far as the round has a `stake` too."""

    def gap(self, move: Move) -> float | None:
        """How much worse than the best the move is, 0 if that is within the noise, or None if it was not weighed."""
        found = next((each for each in self.weighed if each.line[0] == move), None)
        if found is None or self.measure is None:
            return None
        gap = self.weighed[0].worth - found.worth
        return gap if gap > max(SMALLEST_GAP[self.measure], NOISE_MULTIPLE * found.noise) else 0.0


@dataclass(frozen=True, slots=True)
class Weighing:
    """It is given only what a computer seat would be, so its advice holds nothing that the seat cannot know."""

    task: BotTask
    effort: int = 1

    def __call__(self) -> Advice:
        legal, advice = tuple(self.task.world.legal_moves()), self._advice()
        if illegal := [each.line[0] for each in advice.weighed if each.line[0] not in legal]:
            raise ValueError(f"The adviser named the illegal move {illegal[0]}.")
        return advice

    def _advice(self) -> Advice:
        task = self.task
        bot = get_bot(task.game, task.level)
        if not isinstance(bot, Adviser):
            return Advice(None, (Weighed((think(task),), 0.0),))
        weighed = tuple(bot.weigh(task.world, task.seat, Rng(task.seed), self.effort))
        return Advice(bot.measure, weighed, getattr(bot, "stake", "game"))


@dataclass(frozen=True, slots=True)
class Forecasting:
    """Every seat's prospects in some positions of a finished game."""

    game: str
    level: str
    states: tuple[State, ...]

    def __call__(self) -> tuple[Measure | None, list[tuple[float, ...]]]:
        bot = get_bot(self.game, self.level)
        if not isinstance(bot, Adviser):
            return None, []  # None alone would mean that the job had failed.
        return bot.measure, [bot.prospects(state, Rng(number)) for number, state in enumerate(self.states)]


def hint_for(match: Match) -> Weighing:
    return Weighing(match.bot_task(match.game.levels[-1]), _HINT_EFFORT)


def amount_words(measure: Measure, amount: float) -> str:
    """A gap between two moves, as in "3 points" or "8 wins in 100"."""
    return counted(round(amount), "point") if measure == "points" else f"{counted(round(100 * amount), 'win')} in 100"


def outlook_words(measure: Measure, worth: float, stake: str = "game") -> str:
    if measure == "points":
        return f"From there, expect a final score of about {round(worth)}."
    return f"From there, expect to win about {counted(round(100 * worth), stake)} in 100."


def consequences(match: Match, line: Sequence[Move]) -> list[str]:
    """What the acting seat can be sure that the moves do: the log of those that come before anything is revealed."""
    seat = match.acting_seat()
    world, told = match.history.state.resample(seat, 0), list[str]()
    for move in line:
        events: list[Event] = []
        reveals = world.reveals
        try:
            world.apply(move, events)
        except IllegalMove:
            break
        if world.reveals != reveals:
            break
        sentences = match.game.narrate([as_seen_by(event, seat) for event in events])
        told += [each.text(match.names) for each in sentences if not each.heading]
        if world.acting_seat() != seat:
            break
    return told
