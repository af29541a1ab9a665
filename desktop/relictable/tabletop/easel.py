"""The view under the stage: its size and scale, the scenery, and when each picture is drawn.

The scene is measured in device pixels and every resting picture lies on a whole pixel, so painting is plain copying
and stays sharp at any scale factor.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from relictable.tabletop.guard import Guarded
from relictable.tabletop.layout import Area, Face, Point
from relictable.tabletop.motion import Motion
from relictable.tabletop.pictures import Lens, Pictures
from relictable.tabletop.sprite import Sprite

_RESIZE_SETTLE_MS = 25
_DRAWING_SECONDS_A_FRAME = 0.004
_DRAFTING_SECONDS = 0.02


class Easel(QGraphicsView, Guarded):
    def __init__(self, render_backdrop: Callable[[Face | None, Lens], QImage], parent: QWidget) -> None:
        super().__init__(parent)
        self.pictures = Pictures()
        self.motion = Motion(self)
        self._render_backdrop = render_backdrop
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop_item = self._scene.addPixmap(QPixmap())
        self._backdrop_item.setZValue(-1e6)
        self._backdrop: tuple[Face | None, Lens] | None = None
        self._depths: dict[Sprite, float] = {}
        """Every piece's sprite, and how high it lies when at rest."""
        self._postponed: Callable[[], None] | None = None
        self._drafting: Iterator[None] = iter(())
        self._drawing_clock = self._timer(self._catch_up, 1, once=False)
        self._sharpen_clock = self._timer(self._sharpen, 25, once=False)
        self._resize_clock = self._timer(self._draft_on, _RESIZE_SETTLE_MS, once=True)

        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _timer(self, slot: Callable[[], None], interval: int, once: bool) -> QTimer:
        timer = QTimer(self, interval=interval, singleShot=once)
        timer.timeout.connect(slot)
        return timer

    def _clocks(self) -> tuple[QTimer, ...]:
        return self._drawing_clock, self._sharpen_clock, self._resize_clock

    def _passing(self) -> Sequence[Sprite]:
        """The sprites that are no piece's."""
        return ()

    # Size

    def _lens_now(self) -> Lens:
        ratio = self.devicePixelRatioF()
        return Lens(max(1, math.ceil(self.width() * ratio)), max(1, math.ceil(self.height() * ratio)))

    def to_canvas(self, position: QPointF) -> Point:
        ratio = self.devicePixelRatioF()
        return self._lens_now().to_canvas(position.x() * ratio, position.y() * ratio)

    def to_widget(self, point: Point) -> QPointF:
        return QPointF(*self._lens_now().to_pixels(*point)) / self.devicePixelRatioF()

    def to_widget_rect(self, area: Area) -> QRectF:
        left, top, width, height = area
        return QRectF(self.to_widget((left, top)), self.to_widget((left + width, top + height)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._backdrop is not None:
            # While the window's edge is being dragged, the old pixels are stretched.
            lens = self.pictures.lens
            self.setTransform(QTransform.fromScale(self.width() / lens.width, self.height() / lens.height))
            self._await_size()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self._backdrop is not None:
            self._await_size()
        return super().event(event)

    def _await_size(self) -> None:
        self._drafting = self._draft()
        self._resize_clock.start(_RESIZE_SETTLE_MS)

    def _draft(self) -> Iterator[None]:
        """Draws the table for its new size out of sight, a picture at a time, so that a further resize cuts in."""
        lens = self._lens_now()
        if lens != self.pictures.lens and self._backdrop is not None:
            draft, scenery = self.pictures.draft(lens), self._backdrop[0]
            for picture in [picture for sprite in self._depths for picture in sprite.pictures()]:
                draft.get(*picture)
                yield
            self._backdrop_item.setPixmap(QPixmap.fromImage(self._render_backdrop(scenery, lens)))
            wanted, self._backdrop = self._backdrop[0], (scenery, lens)
            self.motion.finish()
            self.pictures.adopt(draft)
            self.set_backdrop(wanted)
            # A tilted card's upright picture is not needed until the card moves.
            with self.pictures.rationed(0):
                for sprite in self._depths:
                    sprite.redraw()
            self._drawing_clock.start()
            self._sharpen_clock.start()
        self.refocus()

    def _draft_on(self) -> None:
        deadline = time.perf_counter() + _DRAFTING_SECONDS
        for _ in self._drafting:
            if time.perf_counter() > deadline:
                self._resize_clock.start(0)
                return

    def refocus(self) -> None:
        """Draws everything afresh for the present size and scale factor."""
        lens, ratio = self._lens_now(), self.devicePixelRatioF()
        self.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        self.setSceneRect(0, 0, self.width() * ratio, self.height() * ratio)
        if lens != self.pictures.lens:
            self.motion.finish()
            self.pictures.refocus(lens)
            self._redraw()

    def set_backdrop(self, face: Face | None) -> None:
        if self._backdrop != (face, self.pictures.lens):
            self._backdrop = face, self.pictures.lens
            self._backdrop_item.setPixmap(QPixmap.fromImage(self._render_backdrop(*self._backdrop)))

    # Drawing

    def draw_afresh(self) -> None:
        self.pictures.clear()
        self._redraw()
        if self._resize_clock.isActive():
            self._await_size()

    def _redraw(self) -> None:
        shown, self._backdrop = self._backdrop, None
        if shown is not None:
            self.set_backdrop(shown[0])
        for sprite in self._depths:
            sprite.redraw()
        if self._depths:
            self._sharpen_clock.start()

    @property
    def at_rest(self) -> bool:
        """Nothing is moving, and no clock is running."""
        return not self.motion.busy and not any(clock.isActive() for clock in self._clocks())

    @property
    def drawn(self) -> bool:
        """Every piece shows its present face."""
        return not self._drawing_clock.isActive()

    @contextmanager
    def in_haste(self, afterwards: Callable[[], None]) -> Iterator[None]:
        """Leaves new pictures, and the work of `afterwards`, for the next frames, so that movement starts at once."""
        with self.pictures.rationed(0):
            yield
        self._postponed = afterwards
        self._drawing_clock.start()

    def cut(self) -> None:
        """Puts every piece in its place, fully drawn, at once."""
        self.motion.finish()
        while not self.drawn:
            self._catch_up()

    def _catch_up(self) -> None:
        with self.pictures.rationed(_DRAWING_SECONDS_A_FRAME):
            postponed, self._postponed = self._postponed, None
            if postponed is not None:
                postponed()
            outdated = [sprite for sprite in self._depths if sprite.outdated]
            outdated.sort(key=self._depths.__getitem__, reverse=True)
            # What is passing cannot wait: on a slow machine a moment would be over before it was drawn.
            for sprite in (*(sprite for sprite in self._passing() if sprite.outdated), *outdated):
                sprite.redraw()
                if sprite.outdated:
                    break
            else:
                self._drawing_clock.stop()
        # Otherwise the frame that fell due meanwhile could wait for a second spell of drawing.
        if self.motion.busy:
            self.motion.tick()

    def _sharpen(self) -> None:
        """Redraws one tilted piece at its angle, in a spare moment."""
        if not self.motion.busy and self.drawn:
            sprite = next((sprite for sprite in self._depths if sprite.blurred), None)
            if sprite is None:
                self._sharpen_clock.stop()
            else:
                sprite.sharpen()
