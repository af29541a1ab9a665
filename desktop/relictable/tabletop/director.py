"""Stands between a match and its table: says what may be shown, makes each move, and tells of every change."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from relictable.core.errors import IllegalMove
from relictable.core.game import Prompt
from relictable.core.moves import Move
from relictable.play.autosave import Autosave
from relictable.play.chairs import Chair
from relictable.play.history import Step
from relictable.play.match import Match, Recap
from relictable.play.saves import check_playable
from relictable.play.settings import Settings
from relictable.tabletop.clock import Clock
from relictable.tabletop.curtain import Curtain
from relictable.tabletop.layout import Moves
from relictable.tabletop.motion import slowness
from relictable.tabletop.pacer import REST_AFTER_OWN_MOVE_MS, REST_MS, Pacer, Thinker
from relictable.tabletop.table import Context, context_for, is_asked

_BROKEN_MOVE = "Relic Table met a fault of its own in that move, so it was not made. Any other may still be."
_BROKEN_TURN = "A fault in Relic Table stops the game here. Take back anyway, in the Edit menu, may get round it."


class Guide(Protocol):
    """Keeps a match to a script, as a lesson does."""

    title: str
    step: int

    def catch_up(self) -> None:
        """The match has changed."""

    def halts(self) -> bool:
        """Nothing may happen until `Director.resume`."""

    def objection(self, moves: Moves) -> str | None: ...

    def allowed_part(self, moves: Moves) -> Moves: ...


class Director(QObject):
    changed = Signal(list)
    """The match or the curtain has changed. Carries the steps that were played, if any."""
    notice = Signal(str)
    finished = Signal()
    """The game is over, and its last move has had time to be seen."""
    saving = Signal()
    saved = Signal()
    """Before and after each attempt. Whoever shows the table tells the player if it failed."""
    watching = False
    """The match is only being shown."""

    def __init__(
        self, match: Match, save_path: Path | None, settings: Settings, bots: Thinker, parent: QObject
    ) -> None:
        """With no path, nothing is saved."""
        super().__init__(parent)
        self.guide: Guide | None = None
        self.match = match
        self.autosave = Autosave(match, save_path) if save_path else None
        self.curtain = Curtain(match, settings.open_hands)
        self.last_told: Step | None = None
        """The latest step that has something to tell."""
        self.changed_from = match.move_count
        """The move count before the latest moves were played, for a report of a fault."""
        self.broken_move: Move | None = None
        """While a fault in the rules is being reported, the move that met it."""
        self._reminders = settings.reminders
        self._favourites = settings.favourites
        self._running = False
        self._recap_due = match.move_count > 0
        self._mid_gesture: set[int] = set()
        """Move counts that fell inside one gesture. The player never saw them, so undo and redo do not stop there."""
        self._reveals: dict[Moves, bool] = {}
        self._pacer = Pacer(match, bots, slowness(settings), self)
        self._pacer.due.connect(self._play_one_of)
        self._pacer.fell_back.connect(self._tell_of_fallback)
        self._pacer.finished.connect(self.finished)
        self.clock = Clock(match, self.save, self)
        self.clock.expired.connect(self.decline)

    def start(self) -> None:
        self._running = True
        self.clock.follow(by_a_move=False)
        if self.clock.paused:
            self.clock.changed.emit()
        # Merely looking at a finished game must not move it up the library.
        if self.match.acting_seat() is not None or (self.autosave and self.autosave.is_behind()):
            self.save()
        self._carry_on(REST_MS if self.match.acting_seat() is not None else 0)

    def stop(self) -> None:
        self._running = False
        self.clock.stop()
        self._pacer.stop()

    def apply_settings(self, settings: Settings) -> None:
        self._pacer.slowness = slowness(settings)
        if (self.curtain.open_hands, self._reminders) != (settings.open_hands, settings.reminders):
            self.curtain.open_hands, self._reminders = settings.open_hands, settings.reminders
            self._announce()

    # What may be shown

    @property
    def waiting(self) -> bool:
        """The next move is not a person's to choose."""
        prompt = self.match.prompt()
        return prompt is not None and (self._forced(prompt) or not is_asked(self.match, prompt, prompt.seat))

    def _forced(self, prompt: Prompt) -> bool:
        unnoticed = bool(prompt.aside) and not self.curtain.in_use
        return prompt.automatic or (unnoticed and len(self.match.legal_moves()) == 1)

    @property
    def deciding(self) -> bool:
        """The person who is looking must choose."""
        prompt = self.match.prompt()
        if prompt is None or self._forced(prompt) or self.curtain.peeking or self.watching:
            return False
        return is_asked(self.match, prompt, self.curtain.viewer)

    def context(self, selected: str | None) -> Context:
        context = context_for(self.match, self.curtain.viewer, self.curtain.shown, selected)
        return replace(
            context,
            legal_moves=context.legal_moves if self.deciding else (),
            reminders=self._reminders,
            countdown=self.clock.countdown(),
            favourites=self._favourites,
        )

    def caption(self, most_sentences: int | None = None) -> str:
        """The last step in words. If it has too many sentences, only its last headlines are told."""
        sentences = self.match.narrate(self.last_told, self.curtain.viewer) if self.last_told else []
        if most_sentences is not None and len(sentences) > most_sentences:
            sentences = ([each for each in sentences if each.headline] or sentences)[-most_sentences:]
        return " ".join(each.in_prose(self.match.names) for each in sentences)

    def recap(self) -> Recap | None:
        prompt = None if self.guide or self.watching else self.match.prompt()
        if prompt is None or prompt.shared or prompt.aside:
            return None
        if not self._recap_due or self.waiting or self.curtain.lingering:
            return None
        return self.match.recap(prompt.seat, self.curtain.viewer)

    def will_reveal(self, moves: Moves) -> bool:
        if moves not in self._reveals:
            self._reveals[moves] = self.match.will_reveal(moves)
        return self._reveals[moves]

    def undoable(self, moves: Moves) -> bool:
        """Whether the same person would still be deciding afterwards, with nothing revealed."""
        while (preview := self.match.preview(moves)) and preview.prompt and preview.legal_moves:
            if not preview.prompt.automatic:
                return True
            moves = (*moves, preview.legal_moves[0])
        return False

    def why_not(self, moves: Sequence[Move]) -> str | None:
        reasons = (self.match.why_not(move, moves[:index]) for index, move in enumerate(moves))
        return next((reason for reason in reasons if reason), None) or self.objection(tuple(moves))

    def objection(self, moves: Moves) -> str | None:
        """Why a lesson does not want these moves now."""
        return self.guide.objection(moves) if self.guide else None

    # What a person does

    def play(self, moves: Moves) -> None:
        """Plays the moves, and any forced steps of the same seat that come between or straight after them."""
        match, steps = self.match, list[Step]()
        seat = match.acting_seat()
        if not self.deciding:
            return
        if objection := self.objection(moves):
            self._announce()
            self.notice.emit(objection)
            return
        pending = list(self.guide.allowed_part(moves) if self.guide else moves)
        self.changed_from = match.move_count
        try:
            while (prompt := match.prompt()) and prompt.seat == seat:
                if pending and (not prompt.automatic or pending[0] in match.legal_moves()):
                    steps.append(self._make(pending.pop(0)))
                elif prompt.automatic and (pending or not steps[-1].revealed):
                    steps.append(self._make(match.legal_moves()[0]))
                else:
                    break
        except IllegalMove as refusal:
            self.notice.emit(str(refusal))
        finally:
            self._note_gesture(len(steps))
            self._recap_due = False
            self._pacer.slow_down()
            self._after(steps)

    def decline(self) -> None:
        """Says no for a person whose time is up, or who would rather not uncover their cards."""
        prompt = self.match.prompt()
        if prompt is not None and prompt.decline is not None:
            self._play_one_of([prompt.decline])

    def _note_gesture(self, moves: int) -> None:
        start = self.match.move_count - moves
        self._mid_gesture = {count for count in self._mid_gesture if count < start}
        self._mid_gesture.update(range(start + 1, start + moves))

    def cancel_outreaches_undo(self) -> bool:
        """A half-made move has taken more than one gesture so far."""
        if self.deciding and self.match.can_cancel():
            for back, entry in enumerate(self.match.history.backwards(), 1):
                if not entry.prompt.automatic and self.match.move_count - back not in self._mid_gesture:
                    return entry.prompt.partial
        return False

    def undo_blocker(self) -> str | None:
        covered = self.curtain.awaited is not None
        return self.match.undo_blocker() or ("Uncover your cards first." if covered else None)

    def undo(self) -> None:
        self.match.undo()
        self._after_going_back()

    def can_redo(self) -> bool:
        return self.deciding and self.match.can_redo()

    def redo(self) -> None:
        steps = self.match.redo()
        while self.match.move_count in self._mid_gesture and self.match.can_redo():
            steps += self.match.redo()
        self._after(steps)

    def cancel(self) -> bool:
        cancelled = self.deciding and self.match.cancel()
        if cancelled:
            self._after_going_back()
        return cancelled

    def take_back(self) -> None:
        self.match.take_back()
        self._after_going_back()

    def change_chair(self, seat: int, chair: Chair) -> None:
        self.match.set_chair(seat, chair)
        self._after([])

    def concede(self, seat: int) -> None:
        self.match.concede(seat)
        self._after([])

    def uncover(self) -> None:
        self.curtain.uncover()
        self.changed.emit([])

    def cover(self) -> None:
        self.curtain.cover()
        self._announce()

    def peek(self, seat: int | None) -> None:
        viewer = self.curtain.viewer
        self.curtain.peek(seat)
        if self.curtain.viewer != viewer:
            self.changed.emit([])

    def hurry(self) -> None:
        """Skips the pauses in the rest of this seat's turn."""
        self._pacer.hurry(self.waiting)

    def allow(self, milliseconds: float) -> None:
        """The last move takes this long to show, so the next waits for it unless the player is in a hurry."""
        self._pacer.extend(milliseconds)

    def skip(self) -> None:
        """Skips every pause until a person is asked something."""
        self._pacer.skipping = True
        self._carry_on(0)

    # Going on

    def resume(self) -> None:
        self._announce()

    def save(self) -> None:
        if self.autosave is not None:
            self.saving.emit()
            try:
                self.autosave.save()
            except Exception:  # The game counts as unsaved, and whoever was leaving it must still be asked.
                sys.excepthook(*sys.exc_info())
            finally:
                self.saved.emit()

    @property
    def unsaved(self) -> str | None:
        """Why the last save failed, or None."""
        return self.autosave.fault if self.autosave else None

    def enact(self, moves: Sequence[Move]) -> None:
        """Plays the moves of a report, whoever's they were. Raises `IllegalMove`."""
        self._after([self._make(move) for move in moves])

    def _make(self, move: Move) -> Step:
        """A move that meets a fault in the rules is reported and refused: it must not be saved over a good position."""
        match = self.match
        count, legal = match.move_count, move in match.legal_moves()
        try:
            step = match.play(move)
            if self.autosave is not None:
                check_playable(match.history.state, len(match.chairs))
        except Exception as error:
            if isinstance(error, IllegalMove) and not legal:
                raise
            if match.move_count > count:
                match.history.rewind(1)
            self.broken_move = move
            sys.excepthook(type(error), error, error.__traceback__)
            self.broken_move = None
            raise IllegalMove(_BROKEN_MOVE) from None
        return step

    def _play_one_of(self, moves: Sequence[Move]) -> None:
        """The first that meets no fault."""
        self.changed_from = self.match.move_count
        for move in moves:
            try:
                step = self._make(move)
            except IllegalMove:
                continue
            self._note_gesture(1)
            self._after([step])
            return
        self.notice.emit(_BROKEN_TURN)

    def _tell_of_fallback(self, seat: int) -> None:
        self.notice.emit(f"{self.match.names[seat]} could not decide, so that move was drawn at random.")

    def _after_going_back(self) -> None:
        while self.match.move_count in self._mid_gesture and self.match.can_undo():
            self.match.undo()
        self.last_told, self._recap_due = None, False
        self._after([])

    def _after(self, steps: list[Step]) -> None:
        self._reveals.clear()
        self.changed_from = self.match.move_count - len(steps)
        rest: float = REST_MS
        try:
            self.clock.follow(by_a_move=bool(steps))
            self.save()
            if self.autosave is not None:
                self.autosave.remember_cards()
            told = [step for step in steps if self.match.narrate(step, None)]
            if told:
                self.last_told = told[-1]
            if steps and steps[-1].seat != self.match.acting_seat():
                self._recap_due = True
            rest = self._pacer.rest_after(told, self.caption)
        finally:  # Whatever fails, the table follows the match and the other seats play on.
            self._announce(steps, rest)

    def _announce(self, steps: Sequence[Step] = (), rest: float = REST_AFTER_OWN_MOVE_MS) -> None:
        self.curtain.follow(steps)
        if self.guide:
            self.guide.catch_up()
        self._carry_on(rest)
        self.changed.emit(list(steps))

    def _carry_on(self, rest: float) -> None:
        self._pacer.stop()
        self._pacer.skipping &= self.waiting
        held = not self._running or self.curtain.lingering or (self.guide and self.guide.halts())
        if not held and (self.waiting or self.match.acting_seat() is None):
            self._pacer.start(rest)
