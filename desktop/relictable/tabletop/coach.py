"""Leads a learner through a chapter of a lesson, on the real table."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QTimer

from relictable.core.moves import Move
from relictable.play.lessons import Beat, Script
from relictable.play.match import Match
from relictable.play.thinking import BotTask, think
from relictable.tabletop.chrome.controls import Control
from relictable.tabletop.chrome.pointing import Answer, Note
from relictable.tabletop.companion import Companion
from relictable.tabletop.geometry import Obstacles, area_of
from relictable.tabletop.gestures import gesture_for
from relictable.tabletop.layout import Area, Moves
from relictable.tabletop.moments import Cast
from relictable.tabletop.presenter import Presenter

_ICON = "graduate-cap"


class Understudies:
    """Computer seats that play their part of a script."""

    def __init__(self, script: Script, match: Match) -> None:
        self._script, self._match = script, match
        self._clock = QTimer(singleShot=True)
        self._clock.timeout.connect(lambda: self._answer())
        self._answer: Callable[[], object] = lambda: None

    def ask(self, task: BotTask, reply: Callable[[Move | None], None]) -> None:
        due = self._script.moves[self._match.move_count :][:1]
        self.work(lambda: due[0] if due and due[0] in task.world.legal_moves() else think(task), reply)

    def work(self, job: Callable[[], Any], reply: Callable[[Any], None]) -> None:
        self._answer = lambda: reply(job())
        self._clock.start()

    def cancel(self) -> None:
        self._clock.stop()


class Coach(Companion):
    """`progressed` is told how many steps are done. `onward` are the answers once they all are."""

    key = "lesson"

    def __init__(
        self,
        presenter: Presenter,
        script: Script,
        step: int,
        progressed: Callable[[int], object],
        leave: Answer,
        onward: Sequence[Answer],
    ) -> None:
        super().__init__(presenter)
        self.script, self._progressed, self._leave, self._onward = script, progressed, leave, onward
        self.step = step
        self.title = script.chapter.name
        self._director.guide = self

    @property
    def _beat(self) -> Beat:
        return self.script.beats[self.step]

    # What the director asks

    def halts(self) -> bool:
        """The present step's moves are all made."""
        beat, match = self._beat, self._director.match
        if beat.step.free:
            return match.move_count > beat.start and match.history.state.settled
        return beat.start == beat.end or match.move_count >= beat.end

    def objection(self, moves: Moves) -> str | None:
        if self.halts():
            return "Read the lesson’s note first, and press its button."
        if self._beat.step.free or moves[0] == self._due()[0]:
            return None
        return f"That is allowed in a game, but the lesson asks for this: {self._wanted_words()}."

    def allowed_part(self, moves: Moves) -> Moves:
        """A gesture may pay in another way than the lesson does, which then asks for the payment by itself."""
        if self._beat.step.free:
            return moves
        due = iter(self._due())
        return next((moves[:count] for count, move in enumerate(moves) if move not in due), moves)

    def _due(self) -> Moves:
        return self.script.moves[self._director.match.move_count : self._beat.end]

    def _wanted_words(self) -> str:
        return gesture_for(self._presenter.layout, self._due()).words

    # Going on

    def catch_up(self) -> None:
        """Moves on past a step that the learner has played, or back to one that they have undone."""
        while (
            self.step
            and not self.script.beats[self.step - 1].step.free
            and self._director.match.move_count < self._beat.start
        ):
            self.step -= 1
        if self._beat.asks and self.halts() and self.step < len(self.script.beats) - 1:
            self.step += 1

    def follow(self) -> None:
        step, beats, director = self._beat.step, self.script.beats, self._director
        last = self.step == len(beats) - 1 and self.halts()
        self._progressed(self.step + last)
        answers = [self._leave]
        if last:
            answers = list(self._onward)
        elif self.halts():
            answers.append(Answer("next", "Next", self._next, primary=True))
        asking = (
            director.deciding
            and not self.halts()
            and director.match.history.moves == list(self.script.moves[: director.match.move_count])
        )
        gesture = gesture_for(self._presenter.layout, self._due()) if asking and self._due() and not step.free else None
        note = Note(_ICON, self.script.chapter.name, step.say, corner=f"{self.step + 1} of {len(beats)}")
        self.say(note, answers, gesture, [key for name in step.point for key in self.keys_of(name)])

    def keys_of(self, name: str) -> list[str]:
        """A piece's key, the start of several with `*`, or a name that events use, the learner's own by preference."""
        presenter = self._presenter
        if name.endswith("*"):
            return [key for key in presenter.pieces if key.startswith(name[:-1])]
        if name in presenter.pieces or name.startswith("@"):
            return [name]
        return [piece.key for piece in Cast(presenter.pieces.values()).every(self.script.seat, name)]

    def _next(self) -> None:
        self.step += 1
        self._director.resume()


class LessonOffer(Companion):
    """It goes at the first move of a person."""

    key = "invitation"

    def __init__(self, presenter: Presenter, take: Callable[[], object]) -> None:
        super().__init__(presenter)
        text = "New to this game? A short lesson teaches it on this table, move by move. This game will wait for you."
        answers = [Answer("close", "No, thanks", self.dismiss), Answer("take", "Take the lesson", take)]
        self.say(Note(_ICON, "Learn to play", text), answers)
        self._hand: list[Area] = []

    def controls(self, obstacles: Obstacles) -> list[Control]:
        """The game goes on behind it, so it makes way for each card that is drawn."""
        hand = [area_of(piece) for piece in self._presenter.pieces.values() if piece.hand]
        if hand != self._hand:
            self._hand, self._place = hand, None
        return super().controls([*obstacles, *((area, 30.0) for area in hand)])

    def follow(self) -> None:
        match = self._director.match
        if self.speaking and any(each.step.seat in match.people and each.chosen for each in match.history.backwards()):
            self.say(None)

    def dismiss(self) -> bool:
        if was_speaking := self.speaking:
            self.say(None)
            self._presenter.rebuild_controls()
        return was_speaking
