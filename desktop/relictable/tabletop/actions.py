"""Carries out what the player asks for, whether by mouse, keyboard or menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from relictable.tabletop.chooser import Open, Outcome, Play, Refuse
from relictable.tabletop.chrome import log
from relictable.tabletop.chrome.controls import Command, Control, Look, button
from relictable.tabletop.chrome.notes import take_back_button
from relictable.tabletop.geometry import area_of
from relictable.tabletop.layout import Area, Button, Offer, Piece
from relictable.tabletop.presenter import Notice, Presenter

_ASSISTED = "Taking back marks the result as assisted."
_NOTICE_MS = 3500
_NOTICE_MS_A_LETTER = 45


class Actions(QObject):
    leave_requested = Signal()
    rematch_requested = Signal()
    review_requested = Signal()
    epilogue_requested = Signal()
    correction_requested = Signal(str)
    said = Signal(str)

    def __init__(self, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self._director = presenter.director
        self._notice_clock = QTimer(self, singleShot=True)
        self._notice_clock.timeout.connect(self._end_notice)

    def stop(self) -> None:
        self._notice_clock.stop()

    def activate(self, piece: Piece) -> None:
        """A click, or its twin on the keyboard."""
        presenter = self._presenter
        control = presenter.controls.get(piece.key)
        presenter.dismiss_notes()
        if control is None:
            self.resolve(presenter.chooser.click(piece), piece)
        elif isinstance(control.does, Offer):
            self.resolve(presenter.chooser.take(control.does), piece)
        elif isinstance(control.does, Button):
            self.resolve(presenter.chooser.press(control.does), piece)
        elif isinstance(control.does, Command):
            self._commands()[control.does]()
        elif control.does is not None:
            control.does()
        else:
            presenter.rebuild_controls()

    def _commands(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.UNDO: self.undo,
            Command.REDO: self.redo,
            Command.TAKE_BACK: self.take_back,
            Command.CANCEL: self._cancel_move,
            Command.LOG: self.toggle_log,
            Command.LOG_BACK: lambda: self.scroll_log(log.page()),
            Command.LOG_ON: lambda: self.scroll_log(-log.page()),
            Command.LOOK_INSIDE: self._look_inside,
            Command.CLOSE: self.cancel,
            Command.UNCOVER: self._director.uncover,
            Command.COVER: self._director.cover,
            Command.SKIP: self._director.skip,
            Command.SCORES: self.show_scores,
            Command.EPILOGUE: self.epilogue_requested.emit,
            Command.REVIEW: self.review_requested.emit,
            Command.REMATCH: self.rematch_requested.emit,
            Command.LEAVE: self.leave_requested.emit,
        }

    def resolve(self, outcome: Outcome, piece: Piece) -> None:
        presenter = self._presenter
        presenter.zoomed = None
        if isinstance(outcome, Play) and self._director.deciding:
            self._director.play(outcome.moves)
            return
        if isinstance(outcome, Open):
            presenter.overlays.sheet = outcome.key
        presenter.refresh()
        if isinstance(outcome, Refuse):
            self.notify(outcome.reason, area_of(piece), refuses=True)

    def open(self, piece: Piece | None) -> None:
        if piece is not None and piece.sheet:
            self._presenter.chooser.clear()
            self.resolve(Open(piece.key), piece)

    def ask_about(self, piece: Piece | None) -> None:
        """A right click opens a pile, and offers to correct a card."""
        if piece and not piece.sheet and piece.zoom and piece.zoom.component and not self._director.watching:
            ask = partial(self._correct, piece.zoom.component)
            remedy = button("correct", ask, Look("Correct this card", "quill-ink"))
            self.notify(f"Is {piece.zoom.title} different in your box?", area_of(piece), remedy)
        else:
            self.open(piece)

    def _correct(self, component: str) -> None:
        self._presenter.rebuild_controls()
        self.correction_requested.emit(component)

    def _look_inside(self) -> None:
        menu = self._presenter.chooser.menu
        self.open(self._presenter.find(menu.beside) if menu else None)

    def cancel(self) -> bool:
        """Closes the topmost thing that is open, or drops the whole of a half-made move. False if there was neither."""
        presenter = self._presenter
        overlays = presenter.overlays
        dismissed = presenter.dismiss_notes()
        if overlays.close_modal():
            presenter.rebuild_controls()
        elif overlays.log and presenter.carried is None:
            self.toggle_log()
        elif not any(companion.dismiss() for companion in presenter.companions):
            return self._cancel_move() or dismissed
        return True

    def _cancel_move(self) -> bool:
        presenter = self._presenter
        only_warned = presenter.chooser.warned is not None
        presenter.put_down()
        cleared = presenter.chooser.clear()
        if not only_warned and self._director.cancel():
            return True
        presenter.refresh()
        return cleared

    def undo(self) -> None:
        if blocker := self._director.undo_blocker():
            further = self._director.match.can_take_back()
            self._notify_at_undo(f"{blocker}\n{_ASSISTED}" if further else blocker, further)
        else:
            self._before_going_back()
            self._director.undo()

    def redo(self) -> None:
        if self._director.can_redo():
            self._before_going_back()
            self._director.redo()
        else:
            self._notify_at_undo("There is nothing to redo.")

    def take_back(self) -> None:
        if not self._director.match.can_take_back():
            self._notify_at_undo("There is no move to take back.")
        elif self._director.undo_blocker() is None:
            # An ordinary undo will do, and does not mark the game as assisted.
            self.undo()
        else:
            self._before_going_back()
            self._director.take_back()

    def _before_going_back(self) -> None:
        self._presenter.put_down()
        self._presenter.notice = None

    def toggle_log(self) -> None:
        overlays = self._presenter.overlays
        overlays.log, overlays.log_skipped = overlays.close_modal() or not overlays.log, 0
        self._presenter.rebuild_controls()

    def scroll_log(self, sentences: int) -> None:
        presenter = self._presenter
        earlier = presenter.controls.get("@earlier")
        if earlier and earlier.look and (sentences < 0 or earlier.look.state != "disabled"):
            presenter.overlays.log_skipped += sentences
            presenter.rebuild_controls()

    def show_scores(self) -> None:
        presenter = self._presenter
        presenter.overlays.sheet, presenter.overlays.scores = None, True
        presenter.rebuild_controls()
        self.said.emit(presenter.controls["@scores"].piece.name)

    def _notify_at_undo(self, text: str, offers_take_back: bool = False) -> None:
        undo = self._presenter.find("@undo")
        self.notify(text, area_of(undo) if undo else None, take_back_button() if offers_take_back else None)

    def notify(
        self,
        text: str,
        beside: Area | None = None,
        remedy: Control | None = None,
        quotes: bool = False,
        refuses: bool = False,
    ) -> None:
        presenter = self._presenter
        text = text if quotes else presenter.worded(text)
        presenter.notice = Notice(text, beside or presenter.layout.bar.area, remedy, quotes, refuses)
        presenter.zoomed = None
        if presenter.pieces:
            presenter.rebuild_controls()
        if remedy:
            self._notice_clock.stop()
        else:
            self._notice_clock.start(_NOTICE_MS + _NOTICE_MS_A_LETTER * len(text))
        self.said.emit(text)

    def _end_notice(self) -> None:
        if self._presenter.notice is not None:
            self._presenter.notice = None
            self._presenter.rebuild_controls()
