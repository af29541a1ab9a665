"""How a piece moves: lifted, leaning into its way, and settling."""

import math
from collections.abc import Sequence

from relictable.tabletop.layout import Face, Point
from relictable.tabletop.motion import Leg, braking, falling, smooth, springing
from relictable.tabletop.sprite import Pose, Sprite

FADE_MS = 160
_NUDGE, _NUDGE_MS = 20, 120
_SHORT_HOP = 60
_GLIDE_MS = 280
_SETTLE_MS = 150
_FLIP_MS = 320
_BEAT_MS = 240

_HELD = Pose(0, 0, turn=2, scale=1.08, lift=1)
_FULL_SPEED = 1.5
"""In units a millisecond. A piece that is dragged this fast leans three quarters as far as it ever will."""
_MOST_TURN, _MOST_TILT = 15, 24
_STIFFNESS, _DAMPING = 4.5e-4, 0.022
_STEP_MS = 5


def is_far(start: Pose, end: Pose) -> bool:
    return math.dist(start[:2], end[:2]) > _SHORT_HOP


def _swollen(face: Face, units: float) -> float:
    """The scale at which it is so much larger, so that a panel swells no more than a token does."""
    return 1 + min(0.25, units / max(face.width, face.height, 1))


def glide(face: Face, start: Pose, rest: Pose) -> list[Leg]:
    """A short way it slides. Further, it is carried over the table and put down."""
    way = math.dist(start[:2], rest[:2])
    if not is_far(start, rest) and not start.lift:
        return [Leg(rest, _NUDGE_MS if way < _NUDGE else _GLIDE_MS)]
    lean = 4 * math.tanh((rest.x - start.x) / 300)
    above = rest._replace(turn=rest.turn + lean, scale=_swollen(face, 13), lift=0.7)
    # What was let go of is moving already, and has no need to gather speed.
    ease, arc = (braking, 0.0) if start.lift else (smooth, min(50, way * 0.1))
    return [Leg(above, min(_GLIDE_MS + 80, 90 + way * 0.45), ease, arc), Leg(rest, _SETTLE_MS, springing)]


def enter(face: Face, start: Pose, rest: Pose) -> list[Leg]:
    seen = start._replace(opacity=1)
    return [Leg(seen, 40), *(glide(face, seen, rest) if is_far(start, rest) else [Leg(rest, _GLIDE_MS, springing)])]


def leave(start: Pose, end: Pose) -> list[Leg]:
    arc = min(50, math.dist(start[:2], end[:2]) * 0.1)
    return [Leg(end._replace(opacity=1), _GLIDE_MS + 60, smooth, arc), Leg(end, 90)]


def flip(face: Face, rest: Pose) -> list[Leg]:
    """It shows its old face until it is edge on."""
    edge = rest._replace(scale=_swollen(face, 22), lift=0.8, yaw=90)
    turned = Leg(edge, _FLIP_MS * 0.4, falling, then=Sprite.show_face), Leg(edge._replace(yaw=-90), 0)
    return [*turned, Leg(edge._replace(yaw=0), _FLIP_MS * 0.5), Leg(rest, _SETTLE_MS, springing)]


def beat(face: Face, rest: Pose, times: Sequence[float]) -> list[Leg]:
    """A counter swells each time that something lands on it, and shows its new face with the first."""
    legs = [Leg(rest, times[0], then=Sprite.show_face)]
    for now, following in zip(times, [*times[1:], math.inf], strict=True):
        span = min(_BEAT_MS, following - now)
        legs += Leg(rest._replace(scale=_swollen(face, 15)), span * 0.3), Leg(rest, span * 0.7, smooth)
        if following < math.inf:
            legs.append(Leg(rest, following - now - span))
    return legs


class Swing:
    """A carried piece keeps to the pointer. It leans with the pointer's speed, and swings back when that stops."""

    def __init__(self, sprite: Sprite, point: Point) -> None:
        self._sprite = sprite
        self._point, self._seen = point, (sprite.pose.x, sprite.pose.y)
        self._elapsed = self._across = self._down = self._spin = 0.0

    def follow(self, point: Point) -> None:
        self._point = point
        pose = self._sprite.pose
        self._sprite.place(pose._replace(x=point[0], y=point[1], lift=max(pose.lift, 0.1)))

    def advance(self, elapsed: float) -> bool:
        span, pose = elapsed - self._elapsed, self._sprite.pose
        if span < 1:
            return True
        share = 1 - math.exp(-span / 55)
        self._across += ((self._point[0] - self._seen[0]) / span - self._across) * share
        self._down += ((self._point[1] - self._seen[1]) / span - self._down) * share
        self._elapsed, self._seen = elapsed, self._point
        across, down = math.tanh(self._across / _FULL_SPEED), math.tanh(self._down / _FULL_SPEED)
        turn, steps = pose.turn, math.ceil(min(span, 100) / _STEP_MS)
        step = min(span, 100) / steps
        for _ in range(steps):
            self._spin += ((_HELD.turn + _MOST_TURN * across - turn) * _STIFFNESS - self._spin * _DAMPING) * step
            turn += self._spin * step
        scale, lift = pose.scale + (_HELD.scale - pose.scale) * share, pose.lift + (1 - pose.lift) * share
        self._sprite.place(Pose(*self._point, turn, scale, 1, _MOST_TILT * across, _MOST_TILT * down, lift))
        unrest = abs(turn - _HELD.turn) / 10, abs(self._spin) * 10, abs(across), abs(down), 1 - lift
        return max(unrest) > 0.01

    def end(self, arrived: bool) -> None:
        if arrived:
            self._sprite.place(_HELD._replace(x=self._point[0], y=self._point[1]))
