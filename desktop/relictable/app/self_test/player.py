"""Plays the people's seats of one game to the score sheet. It reads the match, but moves only by its hands."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from relictable.app.self_test.hands import Hands, Stuck, wait_until
from relictable.core.chance import Rng
from relictable.play.thinking import think
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.layout import Button, Layout, Offer
from relictable.tabletop.screen import TableScreen

_MOST_GESTURES = 3000


class Player:
    def __init__(
        self, screen: TableScreen, look: Callable[[str], None], faults: list[str], hands: type[Hands] = Hands
    ) -> None:
        """`look` is called with a name for each sight worth a screenshot."""
        self._screen = screen
        self._hands = hands(screen)
        self._look = look
        self._faults = faults
        self._rng = Rng(screen.match.setup.seed)
        self.gestures = 0

    def play_to_the_end(self) -> None:
        screen, director = self._screen, self._screen.director
        while self.gestures < _MOST_GESTURES:
            wait_until(lambda: self._faults or self._needs_a_person(), "a person’s turn")
            if self._faults:
                return
            screen.stage.motion.finish()
            self._hands.check_scene()
            if screen.presenter.overlays.scores:
                self._look_round()
                return
            if director.curtain.lingering:
                self._hands.push(Command.COVER)
            elif director.clock.paused:
                self._hands.click("@resume")
            elif director.curtain.awaited is not None:
                self._look("curtain")
                self._hands.push(Command.UNCOVER)
            else:
                self.decide()
            self.gestures += 1
        raise Stuck(f"The game was not over after {_MOST_GESTURES} moves.")

    def _needs_a_person(self) -> bool:
        screen = self._screen
        if not screen.playing or screen.match.acting_seat() is None:
            return screen.presenter.overlays.scores
        prompt = screen.match.prompt()
        if prompt is not None and prompt.linger:
            self._look(f"prompt-{prompt.kind}")
            self._hands.key(Qt.Key.Key_Space)
        return screen.director.curtain.lingering or not screen.director.waiting

    def decide(self) -> None:
        presenter, match = self._screen.presenter, self._screen.match
        prompt = match.prompt()
        assert prompt is not None
        self._look(f"prompt-{prompt.kind}")
        buttons = [each.does for each in presenter.controls.values() if isinstance(each.does, Button)]
        actions: list[Offer | Button] = [*presenter.layout.offers, *buttons]
        field = presenter.layout.typing
        if missing := Layout(offers=presenter.layout.offers, buttons=buttons, typing=field).unoffered(
            match.legal_moves()
        ):
            raise Stuck(f"At the prompt {prompt.kind!r} the table has no way to play {missing[0]}.")
        wanted = think(match.bot_task())
        if field is not None and wanted in field.samples:
            count = match.move_count
            self._hands.type(field.samples[wanted])
            if match.history.moves[count:][:1] != [wanted]:
                raise Stuck(f"Typing {field.samples[wanted]!r} did not play {wanted}.")
            return
        action = self._rng.choice([each for each in actions if each.moves[0] == wanted])
        try:
            self._hands.perform(action, by_dragging=self._rng.below(3) > 0)
        except Stuck as error:
            raise Stuck(f"{error} The move was {action.moves[0]}.") from None

    def _look_round(self) -> None:
        self._look("scores")
        self._hands.push(Command.CLOSE)
        self._look("final-table")
        self._hands.click("@log button")
        self._look("log")
        self._hands.push(Command.SCORES)
        self._hands.push(Command.LEAVE)
