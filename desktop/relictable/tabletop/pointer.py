"""The mouse: hovering, clicking and dragging. All points are on the canvas."""

import math
import time
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer

from relictable.tabletop.actions import Actions
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.geometry import area_of, bounds, covers, distance
from relictable.tabletop.layout import Piece, Point
from relictable.tabletop.presenter import Presenter

DRAG_THRESHOLD = 14
_ZOOM_DELAY_MS = 350
_HAND_REACH = 50
_NOTICING_SECONDS = 0.7
"""A click that comes sooner than this after a button appears under a resting pointer was not meant for it."""


@dataclass(slots=True)
class _Press:
    piece: Piece | None
    at: Point
    skipping: bool = False
    """It cut a moment short."""
    dragged: bool = False


class Pointer(QObject):
    def __init__(self, presenter: Presenter, actions: Actions, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self._actions = actions
        self._press: _Press | None = None
        self._at: Point | None = None
        self._left_at: Point | None = None
        self._last_click_played = False
        self._last_pressed: tuple[str, str] | None = None
        self._clicked_at: Point | None = None
        self._surprised_at = self._hurried_at = -math.inf
        self._zoom_clock = QTimer(self, singleShot=True, interval=_ZOOM_DELAY_MS)
        self._zoom_clock.timeout.connect(self._zoom)

    def stop(self) -> None:
        self._zoom_clock.stop()

    def cursor(self) -> Qt.CursorShape:
        presenter = self._presenter
        piece = presenter.find(presenter.hovered)
        if presenter.carried is not None:
            return Qt.CursorShape.ClosedHandCursor
        if piece is None:
            return Qt.CursorShape.ArrowCursor
        if piece.key in presenter.controls:
            clickable = presenter.controls[piece.key].does is not None
        elif presenter.chooser.can_lift(piece):
            return Qt.CursorShape.OpenHandCursor
        else:
            clickable = bool(piece.sheet) or presenter.chooser.involves(piece.key)
        return Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor

    def press(self, point: Point, second: bool) -> None:
        """`second`: it is the second press of a double click."""
        presenter, director = self._presenter, self._presenter.director
        skipping = presenter.stage.end_moment()
        presenter.stage.motion.finish()
        self._zoom_clock.stop()
        piece = presenter.reach.piece_at(point)
        if self._stray(piece, point, second):
            return
        if not presenter.overlays.modal and (piece is None or not (piece.hand or piece.sheet or self._command(piece))):
            director.hurry()
        self._press, self._at = _Press(piece, point, skipping), point
        focus_was_in_hand = presenter.focused in presenter.pieces
        presenter.hovered = presenter.pressed = piece.key if piece else None
        presenter.focused = presenter.zoomed = None
        presenter.by_keyboard = False
        presenter.show_pointer()
        if focus_was_in_hand:
            presenter.show_hand()

    def _stray(self, piece: Piece | None, point: Point, second: bool) -> bool:
        """Whether a press was meant for what lay there before: an earlier button, or even an earlier screen."""
        control = self._presenter.controls.get(piece.key) if piece else None
        pressed = (piece.key, piece.name) if piece else ("", "")
        if second and (self._last_click_played or self._last_pressed is None):
            return True
        resting = self._clicked_at and math.dist(point, self._clicked_at) < DRAG_THRESHOLD
        if self._presenter.director.waiting:
            self._hurried_at = time.monotonic()
        elif resting and piece and not control and time.monotonic() - self._hurried_at < _NOTICING_SECONDS:
            # One click too many in hurrying the other seats must not play the piece that it happens to be on.
            return True
        if control and control.does and pressed != self._last_pressed:
            # A piece's own button, which its first click called up, is what a double click on the piece means.
            if second and not control.piece.key.startswith("@offer"):
                return True
            if resting and time.monotonic() - self._surprised_at < _NOTICING_SECONDS:
                return True
        self._last_pressed, self._clicked_at = pressed, point
        return False

    def surprise(self) -> None:
        """Buttons have appeared that the player did not call up."""
        self._surprised_at = time.monotonic()

    def _command(self, piece: Piece) -> bool:
        control = self._presenter.controls.get(piece.key)
        return control is not None and isinstance(control.does, Command)

    def move(self, point: Point) -> None:
        presenter, press = self._presenter, self._press
        self._at = point
        if self._left_at and math.dist(point, self._left_at) >= DRAG_THRESHOLD:
            self._left_at = None
            if press is None:
                self._zoom_clock.start(_ZOOM_DELAY_MS)
        if press is None:
            self.look_again()
            return
        self._slide_on_to_card(press, point)
        piece = press.piece and presenter.pieces.get(press.piece.key)
        far = math.dist(point, press.at) >= DRAG_THRESHOLD
        if piece and far and not press.dragged and presenter.chooser.can_lift(piece):
            press.dragged = True
            presenter.dismiss_notes()
            presenter.pick_up(piece)
        if presenter.carried is not None:
            presenter.carry_to(point, self._centre(press, point))

    def _slide_on_to_card(self, press: _Press, point: Point) -> None:
        """Pulling away from the button that lies on a picked card drags the card."""
        presenter, held = self._presenter, press.piece
        card = presenter.find(presenter.chooser.selected)
        on_card = card and held and held.key.startswith("@offer") and covers(card, (held.x, held.y))
        if held and on_card and not covers(held, point, DRAG_THRESHOLD):
            press.piece, presenter.pressed = card, None

    @staticmethod
    def _centre(press: _Press, point: Point) -> Point:
        assert press.piece is not None
        if press.piece.lifts is not None:
            return point
        return press.piece.x + point[0] - press.at[0], press.piece.y + point[1] - press.at[1]

    def release(self, point: Point, shift: bool) -> None:
        presenter, press = self._presenter, self._press
        self._press = presenter.pressed = None
        if press is None:
            return
        self._left_at = point
        before = self._progress()
        piece = press.piece and presenter.find(press.piece.key)
        if press.dragged:
            if piece and presenter.carried is not None:
                self._drop(piece, point, self._centre(press, point))
        elif piece and press.skipping and self._commits(piece):
            presenter.show_pointer()
        elif piece and (covers(piece, point, DRAG_THRESHOLD) or presenter.reach.piece_at(point) == piece):
            self._click(piece, point, shift)
        elif press.piece is None:
            self._click_on_nothing()
        else:
            presenter.show_pointer()
        stepping = press.piece is not None and (press.piece.steps or press.piece.key in ("@undo", "@redo"))
        self._last_click_played = self._progress() != before and not stepping

    def _progress(self) -> tuple[object, ...]:
        """What changes when a click does more than pick a piece."""
        presenter, director = self._presenter, self._presenter.director
        return director.match.move_count, presenter.chooser.warned, presenter.overlays.modal, director.curtain.viewer

    def _commits(self, piece: Piece) -> bool:
        """Whether one click on it makes a move that cannot be undone, which a click that only skips must not do."""
        chooser, director = self._presenter.chooser, self._presenter.director
        return any(offer.at_once and director.will_reveal(offer.moves) for offer in chooser.on_click(piece))

    def _click(self, piece: Piece, point: Point, shift: bool) -> None:
        presenter = self._presenter
        card = presenter.find(presenter.chooser.selected)
        if shift and card and card.hand and card.hand == piece.hand:
            self._reorder(card, piece)
        else:
            reached = presenter.reach.clicked_at(point) if presenter.reach.piece_at(point) == piece else None
            self._actions.activate(reached or piece)

    def _click_on_nothing(self) -> None:
        presenter = self._presenter
        presenter.dismiss_notes()
        presenter.overlays.sheet = None
        presenter.chooser.clear()
        presenter.refresh()

    def _drop(self, piece: Piece, point: Point, centre: Point) -> None:
        presenter = self._presenter
        target = presenter.reach.target_at(piece.key, point, centre)
        neighbour = self._neighbour(piece, point, centre, target)
        under = target or presenter.reach.refuser_at(piece.key, point)
        presenter.put_down()
        if neighbour is not None:
            self._reorder(piece, neighbour)
        elif under is None and covers(piece, point):
            # The hand wobbled during a click.
            presenter.chooser.clear()
            self._actions.activate(piece)
        else:
            self._actions.resolve(presenter.chooser.drop(piece.key, under.key if under else None), under or piece)

    def _neighbour(self, card: Piece, point: Point, centre: Point, target: Piece | None) -> Piece | None:
        """The card whose place in the hand the dropped one takes, if it was dropped on the hand."""
        if not card.hand:
            return None
        hand = self._presenter.hand_of(card)
        left, top, width, height = bounds(map(area_of, hand))
        reach = 0 if target else _HAND_REACH
        if not (left - reach <= point[0] <= left + width + reach and top <= point[1] <= top + height):
            return None
        if target in hand:
            return None
        nearest = min(hand, key=lambda piece: distance(piece, centre))
        return None if nearest.key == card.key else nearest

    def _reorder(self, card: Piece, neighbour: Piece) -> None:
        presenter = self._presenter
        presenter.reorder(card, presenter.hand_of(card).index(neighbour))
        presenter.chooser.clear()
        presenter.refresh()

    def right_click(self, point: Point) -> None:
        piece = self._presenter.reach.piece_at(point)
        self._presenter.dismiss_notes()
        in_a_sheet = piece and piece.key.startswith("@sheet ") and piece.zoom and piece.zoom.component
        if in_a_sheet or not self._actions.cancel():
            self._actions.ask_about(piece)

    def abandon(self) -> None:
        """The window lost the mouse in mid-gesture."""
        presenter = self._presenter
        self._press = presenter.pressed = None
        if presenter.carried is not None:
            presenter.put_down()
            presenter.chooser.clear()
            presenter.refresh()

    def leave(self) -> None:
        self._at = None
        self.look_again()

    def look_again(self) -> None:
        """Updates what is hovered over, after the mouse or the table has moved."""
        presenter, point = self._presenter, self._at
        if self._press is not None:
            return
        piece = presenter.reach.piece_at(point) if point else None
        key, was = piece.key if piece else None, presenter.find(presenter.hovered)
        hides_recap = bool(point and presenter.news.note and covers(presenter.news.note, point))
        if key == presenter.hovered and hides_recap == presenter.news.hidden:
            return
        presenter.hovered, presenter.news.hidden = key, hides_recap
        # Going from one piece to the next needs no second wait.
        browsing = presenter.zoomed in presenter.pieces and key in presenter.pieces
        presenter.zoomed = presenter.focused
        if piece is None:
            self._zoom_clock.stop()
        else:
            self._zoom_clock.start(60 if browsing else _ZOOM_DELAY_MS)
        if (piece and piece.hand) or (was and was.hand):
            presenter.show_hand()
        presenter.show_pointer()

    def _zoom(self) -> None:
        presenter = self._presenter
        menu = presenter.chooser.menu
        # A pointer left where it clicked or dropped something is not asking to see what now lies under it.
        if presenter.carried is None and self._left_at is None and not (menu and menu.beside == presenter.hovered):
            presenter.zoomed = presenter.hovered
            presenter.show_pointer()
