"""Moves sprites over time. Its clock runs only while something is moving."""

import math
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from relictable.play.settings import Settings
from relictable.tabletop.sprite import Pose, Sprite

_FRAME_MS = 10
"""Painting is not in step with the display, so only a faster clock gives each of its 60 refreshes a new frame."""
_SLOWNESS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}


def slowness(settings: Settings) -> float:
    """What every duration is multiplied by."""
    return _SLOWNESS[settings.animation_speed]


# Easings: how much of the way has been covered after a share of the time.


def steady(share: float) -> float:
    return share


def braking(share: float) -> float:
    return 1 - (1 - share) ** 3


def falling(share: float) -> float:
    return share * share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def springing(share: float) -> float:
    """It goes a tenth too far, and comes back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


class Leg(NamedTuple):
    """A stretch of a journey. One that ends where it began is a wait."""

    to: Pose
    milliseconds: float
    ease: Callable[[float], float] = braking
    arc: float = 0
    """How far its middle bows upwards from the straight line."""
    then: Callable[[Sprite], None] | None = None
    """Called at its end, or when the journey is cut short."""

    def pose_at(self, start: Pose, elapsed: float) -> Pose:
        if start == self.to:
            return start
        share = self.ease(elapsed / self.milliseconds)
        x, y, *rest = (a + (b - a) * share for a, b in zip(start, self.to, strict=True))
        across, down = self.to.x - start.x, self.to.y - start.y
        if self.arc and (across or down):
            bow = math.copysign(4 * share * (1 - share), across) * self.arc / math.hypot(across, down)
            x, y = x + down * bow, y - across * bow
        return Pose(x, y, *rest)


class Course(Protocol):
    """Anything that takes time."""

    def advance(self, elapsed: float) -> bool:
        """Shows how things stand so many milliseconds after its start. False once it is over."""

    def end(self, arrived: bool) -> None:
        """It is over, skipped to its end, or (if it has not arrived) abandoned where it is."""


class _Journey:
    def __init__(self, sprite: Sprite, legs: Sequence[Leg], arrive: Callable[[], None] | None) -> None:
        self._sprite = sprite
        self._legs = deque(legs)
        self._arrive = arrive
        self._start, self._end = sprite.pose, legs[-1].to
        self._done = 0.0

    def _leave_leg(self) -> None:
        leg = self._legs.popleft()
        self._start = leg.to
        self._done += leg.milliseconds
        if leg.then:
            leg.then(self._sprite)

    def advance(self, elapsed: float) -> bool:
        while self._legs and elapsed - self._done >= self._legs[0].milliseconds:
            self._leave_leg()
        if self._legs and (pose := self._legs[0].pose_at(self._start, elapsed - self._done)) != self._sprite.pose:
            self._sprite.place(pose)
        return bool(self._legs)

    def end(self, arrived: bool) -> None:
        # Only the last deed matters, and the others may each draw a picture.
        if last := next((leg.then for leg in reversed(self._legs) if leg.then), None):
            last(self._sprite)
        if arrived:
            self._sprite.place(self._end)
            if self._arrive:
                self._arrive()


class Spell(NamedTuple):
    """A course that moves no sprite."""

    milliseconds: float
    after: Callable[[], None]
    during: Callable[[float], None] | None = None

    def advance(self, elapsed: float) -> bool:
        if self.during and elapsed < self.milliseconds:
            self.during(elapsed)
        return elapsed < self.milliseconds

    def end(self, arrived: bool) -> None:
        self.after()


class Motion(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = 1.0
        self.now: Callable[[], float] = time.monotonic
        self._courses: dict[Hashable, tuple[Course, float]] = {}
        self._clock = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self.tick)

    @property
    def busy(self) -> bool:
        return bool(self._courses)

    def moves(self, subject: Hashable) -> bool:
        return subject in self._courses

    def send(self, sprite: Sprite, legs: Sequence[Leg], arrive: Callable[[], None] | None = None) -> None:
        self.run(sprite, _Journey(sprite, legs, arrive))

    def run(self, subject: Hashable, course: Course) -> None:
        """Replaces any course that the subject was on."""
        self.stop(subject)
        if not self.slowness:
            course.end(arrived=True)
            return
        self._courses[subject] = course, self.now()
        if not self._clock.isActive():
            self._clock.start()

    def stop(self, subject: Hashable) -> None:
        if subject in self._courses:
            self._courses.pop(subject)[0].end(arrived=False)

    def finish(self) -> None:
        while self._courses:
            self._courses.pop(next(iter(self._courses)))[0].end(arrived=True)
        self._clock.stop()

    def tick(self) -> None:
        now = self.now()
        for subject, (course, began) in list(self._courses.items()):
            if not (self.slowness and course.advance((now - began) * 1000 / self.slowness)):
                del self._courses[subject]
                course.end(arrived=True)
        if not self._courses:
            self._clock.stop()
        self.ticked.emit()
