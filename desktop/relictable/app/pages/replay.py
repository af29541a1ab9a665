"""A replay, over the whole window: the table, and under it the controls for stepping, scrubbing and playing."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from relictable.app.controls import Button, Control, DropDown
from relictable.app.pages.page import Page
from relictable.app.surface import HEIGHT, THEME, WIDTH, Picture, Placed, canvas_transform, label
from relictable.core.sentences import listed
from relictable.play.history import Step
from relictable.play.replay import Replay
from relictable.play.review import Mistake
from relictable.play.settings import Settings
from relictable.tables.registry import table_for
from relictable.tabletop import art
from relictable.tabletop.chrome.pointing import Note
from relictable.tabletop.companion import Companion
from relictable.tabletop.gestures import gesture_for
from relictable.tabletop.motion import slowness
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.table import context_for
from relictable.tabletop.watching import Nobody, Watcher

_ONLOOKER, _EVERYTHING = "onlooker", "everything"
_STRIP = QRectF(0, 996, WIDTH, 84)
_SECRETS = QRectF(1536, 12, 372, _STRIP.top() - 24)
_MOST_NAMED = 12
_REST_MS = 1300
_QUICKEST_MS = 350


class _Table(TableScreen, Placed):
    pass


class _Scrubber(Control):
    radius = 20

    def __init__(self, replay: Replay, go_to: Callable[[int], object]) -> None:
        super().__init__("Place in the game", lambda: None)
        self._replay, self._go_to = replay, go_to
        self.point = 0

    def _x_of(self, point: int) -> float:
        return self.area.left() + 16 + (self.area.width() - 32) * point / max(1, self._replay.length)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            x = canvas_transform(self).inverted()[0].map(event.position()).x()
            self._go_to(round((x - self._x_of(0)) / (self.area.width() - 32) * self._replay.length))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paint(self, painter: QPainter) -> None:
        y, x = self.area.center().y(), self._x_of(self.point)
        groove = QRectF(self.area.left() + 8, y - 8, self.area.width() - 16, 16)
        art.sink(painter, art.capsule(groove), 0.55)
        art.draw(painter, art.capsule(QRectF(groove.left() + 2, y - 6, x - groove.left() + 4, 12)), art.GILT)
        for point in self._replay.chapters:
            art.line(painter, (self._x_of(point), y - 15), (self._x_of(point), y + 15), art.fade(art.CREAM, 0.7), 2)
        art.shadow(painter, art.ellipse(x, y, 15), 4)
        art.draw(painter, art.ellipse(x, y, 15), art.PARCHMENT, art.OUTLINE, 2)


def _paint_secrets(painter: QPainter, area: QRectF, piles: Sequence[tuple[str, str]]) -> None:
    art.paint_panel(painter, area)
    room = art.inset(area, 20, 16)
    art.paint_title(painter, QRectF(room.left(), room.top(), room.width(), 36), "Face down", 26)
    room.adjust(0, 44, 0, 0)
    for index, (heading, names) in enumerate(piles):
        # A long pile may take no more than its share of what is left.
        share = min(
            art.paragraph_height(names, room.width(), 20), 1.5 * room.height() / (len(piles) - index + 0.5) - 32
        )
        art.paint_text(painter, QRectF(room.left(), room.top(), room.width(), 24), heading, 20, art.GOLD, align="left")
        words = QRectF(room.left(), room.top() + 24, room.width(), max(22, share))
        used = art.paint_paragraph(painter, words, names, 20, art.CREAM, align="left", from_top=True)
        room.adjust(0, used + 32, 0, 0)


class ReplayPage(Page):
    """`play_on` is given a point of the game. With a `mistake` of `seat`, it opens there and shows the better move."""

    def __init__(
        self,
        replay: Replay,
        settings: Settings,
        play_on: Callable[[int], object],
        seat: int | None = None,
        mistake: Mistake | None = None,
    ) -> None:
        super().__init__("Replay", WIDTH, HEIGHT)
        self._replay, self._play_on, self._mistake = replay, play_on, mistake
        self._match = match = replay.match_at(0)
        match.chairs, match.assisted = replay.original.chairs, replay.original.assisted
        match.conceded = replay.original.conceded
        viewers = replay.viewers(settings.open_hands)
        self._views = {_ONLOOKER if each is None else str(each): self._view_words(each) for each in viewers}
        if replay.finished and match.game.hidden_hands | bool(match.history.state.secrets()):
            self._views[_EVERYTHING] = "Everything"
        self._view = next(iter(self._views)) if seat is None else str(seat)
        self._viewer: int | None = None
        self._clock = QTimer(self, interval=max(_QUICKEST_MS, round(_REST_MS * slowness(settings))))
        self._clock.timeout.connect(partial(self._step, 1))

        self.table = _Table(match, table_for(match), None, settings, Nobody(), director=Watcher)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.table.setMinimumSize(0, 0)
        self._pointer = Companion(self.table.presenter)
        self.add(self.table, self._table_area(), "table")
        self._scrubber = self.add(_Scrubber(replay, self.jump), QRectF(372, _STRIP.top() + 18, 560, 48), "scrubber")
        self.first_focus = "scrubber"
        self._add_controls()
        self._go_to(mistake.point if mistake else 0)

    @property
    def point(self) -> int:
        return self._scrubber.point

    @property
    def length(self) -> int:
        return self._replay.length

    def shut(self) -> None:
        self._clock.stop()
        self.table.shutdown()

    def _view_words(self, seat: int | None) -> str:
        return "An onlooker’s view" if seat is None else f"{art.shortened(self._match.names[seat], 170, 20)}’s view"

    def _table_area(self) -> QRectF:
        return QRectF(0, 0, _SECRETS.left() - 12 if self._view == _EVERYTHING else WIDTH, _STRIP.top())

    def _add_controls(self) -> None:
        y = _STRIP.top() + 16
        playing = self._clock.isActive()
        buttons: tuple[tuple[str, str, str, float, Callable[[], object]], ...] = (
            ("back", "Step back", "previous-button", 84, partial(self._step_by_hand, -1)),
            ("play", "Pause" if playing else "Play", "pause-button" if playing else "play-button", 140, self._toggle),
            ("on", "Step on", "next-button", 84, partial(self._step_by_hand, 1)),
        )
        with self.rebuilding("controls"):
            left = 24.0
            for name, words, icon, width, act in buttons:
                button = Button(words if name == "play" else "", act, icon, primary=name == "play")
                self.add(button, QRectF(left, y, width, 52), name).setAccessibleName(words)
                left += width + 10
            views = DropDown("View", self._views[self._view], self._views, self._view, self._choose_view)
            self.add(views, QRectF(1196, y + 4, 270, 44), "view")
            onward = Button("Play on from here", lambda: self._play_on(self.point))
            onward.setToolTip("Starts a new game at this point, marked as assisted. This one is left as it is.")
            self.add(onward, QRectF(1486, y, 250, 52), "play-on")
            self.add(Button("Close", self.closed.emit), QRectF(1748, y, 148, 52), "close")

    # Moving

    def _toggle(self) -> None:
        if self._clock.isActive():
            self._clock.stop()
        else:
            if self.point == self._replay.length:
                self._go_to(0)
            self._clock.start()
        self._add_controls()

    def _pause(self) -> None:
        if self._clock.isActive():
            self._toggle()

    def _step_by_hand(self, direction: int) -> None:
        self._pause()
        self._step(direction)

    def _step(self, direction: int) -> None:
        replay, point = self._replay, self.point
        goal = replay.after(point) if direction > 0 else replay.before(point)
        self._go_to(goal, [entry.step for entry in replay.entries[point:goal]])
        if goal == replay.length:
            self._pause()

    def jump(self, point: int) -> None:
        self._pause()
        if (point := min(max(point, 0), self._replay.length)) != self.point:
            self._go_to(point)

    def _choose_view(self, view: str) -> None:
        self._view = view
        self.move_to(self.table, self._table_area())
        self._add_controls()
        self._go_to(self.point)

    def _go_to(self, point: int, steps: Sequence[Step] = ()) -> None:
        replay, match, director = self._replay, self._match, self.table.director
        assert isinstance(director, Watcher)
        history = replay.history_at(point)
        self._scrubber.point = point
        self._scrubber.update()
        self._scrubber.setAccessibleDescription(f"Move {point} of {replay.length}. Left and Right step through it.")
        if self._view != _EVERYTHING:
            self._viewer = None if self._view == _ONLOOKER else int(self._view)
        elif self._viewer is None:
            self._viewer = replay.viewers()[0]
        self._point_at_mistake()
        self.table.stage.motion.finish()
        director.show(history, self._viewer, steps)
        if not steps:  # Nothing is gained by watching a whole table glide and fill in.
            self.table.stage.cut()
        self.controls()["play-on"].setEnabled(match.acting_seat() is not None)
        with self.rebuilding("place"):
            words = f"Move {point} of {replay.length}"
            self.add(label(words, 22, align="centre"), QRectF(944, _STRIP.top() + 14, 240, 28), "place")
            summary = label(match.summary(), 20, THEME.muted, art.Typeface.BODY, "centre")
            self.add(summary, QRectF(944, _STRIP.top() + 42, 240, 26))
            if self._view == _EVERYTHING:
                piles = self._secrets()
                told = " ".join(f"{heading}: {names}." for heading, names in piles)
                self.add(Picture(_paint_secrets, piles, words=told), _SECRETS, "secrets")

    def _point_at_mistake(self) -> None:
        mistake, replay = self._mistake, self._replay
        if replay.fault and self.point == replay.length:
            self._pointer.say(Note("info", "The replay stops here", f"{replay.fault} The game itself still opens."))
        elif mistake and mistake.point == self.point and self._viewer == replay.entries[self.point].step.seat:
            match = replay.match_at(self.point, self._viewer)
            layout = self.table.presenter.table.layout(context_for(match, self._viewer))
            better, played = gesture_for(layout, mistake.better), gesture_for(layout, mistake.played)
            self._pointer.say(
                Note("light-bulb", "The better move", f"Played: {played.words}.", better.words), (), better
            )
        else:
            self._pointer.say(None)

    def _secrets(self) -> list[tuple[str, str]]:
        match, zoom = self._match, self.table.presenter.table.zoom
        piles = []
        for seat, pile, components in match.history.state.secrets():
            titles = [found.title if (found := zoom(each)) else each for each in components[:_MOST_NAMED]]
            names = [title.partition(", ")[0] for title in titles]  # In a list, the rest would read as another card.
            more = [f"{len(components) - len(names)} more"] if len(components) > len(names) else []
            if names:
                piles.append((pile if seat is None else f"{match.names[seat]}: {pile}", listed([*names, *more])))
        return piles

    def paint_scenery(self, painter: QPainter, area: QRectF) -> None:
        art.paint_ground(painter, area, THEME)
        art.line(painter, (area.left(), _STRIP.top() + 1), (area.right(), _STRIP.top() + 1), art.BRASS[1], 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(self._step_by_hand, -1),
            Qt.Key.Key_Right: partial(self._step_by_hand, 1),
            Qt.Key.Key_Home: partial(self.jump, 0),
            Qt.Key.Key_End: partial(self.jump, self._replay.length),
            Qt.Key.Key_Space: self._toggle,
        }
        if event.key() in keys:
            keys[event.key()]()
        elif event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):  # Off the end of the table.
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Tab)
        elif not (event.key() == Qt.Key.Key_Escape and self.table.cancel()):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """There is no outside to click on."""
