"""The keyboard's twin of everything that the mouse can do."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from relictable.tabletop.access.survey import Survey
from relictable.tabletop.actions import Actions
from relictable.tabletop.chrome import log
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.layout import Piece
from relictable.tabletop.presenter import Presenter

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_PAGES = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CHORDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_ROW_HEIGHT = 120
# A function key does the same as each letter, for when letters go to the line for typing.
_READINGS: dict[int, Callable[[Survey], str]] = {
    key: reading
    for reading, *keys in (
        (Survey.resources, Qt.Key.Key_R, Qt.Key.Key_F2),
        (Survey.hand, Qt.Key.Key_H, Qt.Key.Key_F3),
        (Survey.scores, Qt.Key.Key_S, Qt.Key.Key_F4),
        (Survey.prompt, Qt.Key.Key_T, Qt.Key.Key_F5),
        (Survey.last_moves, Qt.Key.Key_L),
    )
    for key in keys
}


class Keyboard:
    def __init__(self, presenter: Presenter, actions: Actions, focus_moved: Callable[[], None]) -> None:
        self._presenter = presenter
        self._actions = actions
        self._focus_moved = focus_moved
        self._last_played: str | None = None
        """While the focus rests on the prompt, an arrow brings it back to this piece."""

    def press(self, event: QKeyEvent) -> bool:
        """False for a key that the table does not use."""
        presenter, key = self._presenter, event.key()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.modifiers() & _CHORDS:
            return False
        if key == Qt.Key.Key_Escape:
            return self._escape()
        if presenter.carried is not None:
            return False
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            return self.tab(-1 if shift or key == Qt.Key.Key_Backtab else 1)
        if key in (Qt.Key.Key_F6, Qt.Key.Key_A):
            self._next_area(-1 if shift else 1)
        elif key == Qt.Key.Key_N:
            self._next_piece(-1 if shift else 1)
        elif key in _ARROWS:
            across, down = _ARROWS[Qt.Key(key)]
            if not (shift and across and self._shift_card(across)):
                self._arrow(across, down)
        elif key in _PAGES and presenter.overlays.log:
            self._actions.scroll_log(_PAGES[Qt.Key(key)] * log.page())
        elif event.isAutoRepeat() or (key == Qt.Key.Key_Space and presenter.director.watching):
            return False
        elif key in _READINGS:
            self._actions.notify(_READINGS[key](Survey(presenter)), quotes=_READINGS[key] is Survey.prompt)
        elif key in (*_ENTER, Qt.Key.Key_Space):
            self._activate(key in _ENTER)
        elif key == Qt.Key.Key_I:
            self._actions.open(presenter.find(presenter.focused or presenter.hovered))
            if presenter.overlays.sheet and presenter.focused is None:
                self.tab(1)
        elif (seat := self._peeker(key)) is not None:
            presenter.director.peek(seat)
        else:
            return False
        return True

    def release(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and self._peeker(event.key()) is not None:
            self._presenter.director.peek(None)

    def _peeker(self, key: int) -> int | None:
        if key == Qt.Key.Key_P:
            return self._presenter.director.curtain.shown
        return key - Qt.Key.Key_1 if Qt.Key.Key_1 <= key <= Qt.Key.Key_6 else None

    def _escape(self) -> bool:
        """The focus goes back to the piece that was open or picked."""
        presenter, chooser = self._presenter, self._presenter.chooser
        had_focus = presenter.focused is not None
        origin = presenter.overlays.sheet or chooser.selected or (chooser.menu.beside if chooser.menu else None)
        if not self._actions.cancel():
            self.focus(None)
            return had_focus or not presenter.director.watching
        if had_focus and any(piece.key == origin for piece in presenter.reachable()):
            self.focus(origin)
        return True

    def _lit(self) -> dict[Hashable, str]:
        """One piece for each meaning: the largest, which has the most to say about itself."""
        chooser, pieces = self._presenter.chooser, self._presenter.pieces
        lit = [pieces[key] for key in chooser.targets(chooser.selected) or chooser.able() if key in pieces]
        lit.sort(key=lambda piece: piece.face.width * piece.face.height)
        return {chooser.meaning(piece.key): piece.key for piece in lit}

    def stop_for(self, key: str) -> str:
        """Where Tab stops for the piece, which is elsewhere if a larger one means the same."""
        return self._lit().get(self._presenter.chooser.meaning(key), key)

    def stops(self) -> list[str]:
        """What Tab goes through: an open choice, then what can act or be aimed at, then the buttons."""
        presenter, chooser = self._presenter, self._presenter.chooser
        reachable = {piece.key for piece in presenter.reachable()}
        lit = list(self._lit().values())
        lit.sort(key=lambda key: (-(presenter.pieces[key].y // _ROW_HEIGHT), presenter.pieces[key].x))
        buttons = [key for key, control in presenter.controls.items() if control.does is not None]
        urgent = ("@offer", "@inside", "@take back", "@uncover", *(() if chooser.selected else ("@row",)))
        choices = [key for key in buttons if key.startswith(urgent)]
        members = [
            key for key, control in presenter.controls.items() if key.startswith("@sheet") and control.piece.zoom
        ]
        return [key for key in dict.fromkeys([*choices, *lit, *members, *buttons]) if key in reachable]

    def tab(self, step: int) -> bool:
        """False once it has gone off the end of a table that is only part of a page."""
        presenter = self._presenter
        stops, focused = self.stops(), presenter.focused and self.stop_for(presenter.focused)
        place = stops.index(focused) + step if focused in stops else min(0, step)
        off_the_end = focused in stops and not 0 <= place < len(stops)
        if off_the_end and presenter.director.watching and not presenter.overlays.modal:
            return False
        self.focus(stops[place % len(stops)] if stops else None)
        return True

    def _next_area(self, step: int) -> None:
        """Lands on the area's first piece that can act, if it has one."""
        survey = Survey(self._presenter)
        names, here = list(survey.areas), survey.area_of(self._presenter.focused)
        pieces = survey.areas[names[(names.index(here) + step if here else min(0, step)) % len(names)]]
        stops = set(self.stops())
        lit = (piece for piece in pieces if piece.key in stops and piece.key in self._presenter.pieces)
        self.focus(next(lit, pieces[0]).key)

    def _next_piece(self, step: int) -> None:
        keys = [piece.key for pieces in Survey(self._presenter).areas.values() for piece in pieces]
        focused = self._presenter.focused
        self.focus(keys[(keys.index(focused) + step if focused in keys else min(0, step)) % len(keys)])

    def _arrow(self, across: int, down: int) -> None:
        presenter = self._presenter
        start = presenter.find(presenter.focused)
        if start is None:
            if any(piece.key == self._last_played for piece in presenter.reachable()):
                self.focus(self._last_played)
            else:
                self.tab(1)
            return

        def effort(piece: Piece) -> float:
            x, y = piece.x - start.x, piece.y - start.y
            ahead = x * across + y * down
            return ahead + 2.5 * abs(x * down + y * across) if ahead > 4 else float("inf")

        def worth_visiting(piece: Piece) -> bool:
            control = presenter.controls.get(piece.key)
            return control is None or control.does is not None or piece.zoom is not None

        nearest = min(filter(worth_visiting, presenter.reachable()), key=effort)
        if effort(nearest) < float("inf"):
            self.focus(nearest.key)

    def _shift_card(self, step: int) -> bool:
        presenter = self._presenter
        card = presenter.find(presenter.focused)
        if card is None or not card.hand:
            return False
        presenter.reorder(card, presenter.hand_of(card).index(card) + step)
        presenter.refresh()
        return True

    def _primary(self) -> str | None:
        controls = self._presenter.controls
        looks = (
            (piece.key, controls[piece.key].look) for piece in self._presenter.reachable() if piece.key in controls
        )
        buttons = {key: look for key, look in looks if look}
        # Only a button that the player called up: one that merely stands on the table may be the wrong move.
        called_up = [key for key in buttons if key.startswith("@offer")]
        if len(called_up) == 1:
            return called_up[0]
        return next((key for key, look in buttons.items() if look.primary), None)

    def _activate(self, enter: bool) -> None:
        presenter = self._presenter
        presenter.stage.motion.finish()
        had_focus = presenter.focused is not None
        piece = presenter.find(presenter.focused or (self._primary() if enter else None))
        # A lesson holds the other seats still until its button is pressed, so there is nothing to hurry.
        held = presenter.director.guide is not None and presenter.director.guide.halts()
        if piece is None or (presenter.director.waiting and not (had_focus or held or piece.key == "@skip")):
            presenter.director.hurry()
            return
        self._press(piece, had_focus)

    def press_piece(self, key: str) -> None:
        """For a screen reader's own way of clicking."""
        if piece := next((piece for piece in self._presenter.reachable() if piece.key == key), None):
            self._press(piece, True)

    def _press(self, piece: Piece, had_focus: bool) -> None:
        control = self._presenter.controls.get(piece.key)
        self._actions.activate(piece)
        stays = control is not None and control.does in (Command.REDO, Command.LOG_BACK, Command.LOG_ON)
        if had_focus and not stays:
            self._follow(piece.key)

    def _follow(self, activated: str) -> None:
        """Moves the focus to where the player will want it next, but never on to a button that is not the default."""
        presenter, chooser = self._presenter, self._presenter.chooser
        stops = self.stops()
        if chooser.selected or chooser.menu or presenter.overlays.sheet or "@take back" in stops:
            self.focus(stops[0] if stops and not stops[0].startswith("@answer") else activated)
        elif activated != "@undo" and presenter.notice is None:
            played = presenter.pieces.get(activated)
            self._last_played = activated if played and not played.hand else None
            asked = presenter.director.deciding and presenter.layout.typing is None
            self.focus(self._primary() if asked else None)

    def focus(self, key: str | None) -> None:
        presenter = self._presenter
        presenter.focused = presenter.zoomed = key
        presenter.by_keyboard = True
        presenter.show_hand()
        presenter.show_pointer()
        self._focus_moved()
