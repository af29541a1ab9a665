"""Chooses the sounds of a match. The whole room hears them, so they follow only what an onlooker may know."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QObject, QTimer

from relictable.core.events import Announced, Counted, Event, Flipped, Moved, Shuffled
from relictable.play.history import Step
from relictable.play.settings import Settings
from relictable.tabletop.director import Director
from relictable.tabletop.sound.speaker import speaker

_MOST_AT_ONCE = 3
_LAST_SECONDS = 5
_AFTER_PAINTING_MS = 30


def effects_of(events: Iterable[Event], special: Mapping[str, str]) -> list[str]:
    """By the kind of each event. See `Table.sounds` for `special`."""
    effects = []
    for event in events:
        match event:
            case Moved():
                names = (name for name in (event.piece, event.target, event.source) if name and name in special)
                effects.append(next((special[name] for name in names), "card"))
            case Flipped():
                effects.append(special.get(event.place, "flip"))
            case Shuffled():
                effects.append("shuffle")
            case Counted():
                effects.append(special.get(event.counter, "token"))
            case Announced():
                effects.append(special.get(event.what, ""))
    return [effect for effect in dict.fromkeys(effects) if effect][:_MOST_AT_ONCE]


class Effects(QObject):
    def __init__(self, director: Director, special: Mapping[str, str], settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self._director = director
        self._special = special
        self._steps: list[Step] = []
        self._seconds: int | None = None
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_PAINTING_MS)
        self._soon.timeout.connect(self._sound)
        director.changed.connect(self._hear)
        director.clock.changed.connect(self._tick)

    def stop(self) -> None:
        self._soon.stop()

    def _hear(self, steps: Sequence[Step]) -> None:
        if steps and not self.settings.muted:
            self._steps += steps
            if not self._soon.isActive():
                self._soon.start()

    def _sound(self) -> None:
        steps, self._steps = self._steps, []
        effects = effects_of((event for step in steps for event in step.seen_by(None)), self._special)
        speaker().play([*effects, *self._turn_chime()], self.settings)

    def conclude(self) -> None:
        """The winner has been named."""
        match = self._director.match
        if (result := match.result()) and not (self._director.watching or self.settings.muted):
            if self._steps:
                self._soon.stop()
                self._sound()
            speaker().play(["win" if set(result.winners) & set(match.people) else "end"], self.settings)

    def _turn_chime(self) -> list[str]:
        director, match = self._director, self._director.match
        if director.watching:
            return []
        prompt = match.prompt()
        if prompt is None or director.waiting or prompt.shared:
            return []
        # A turn may open with steps that are taken for the player.
        earlier = (each.step.seat for each in match.history.backwards() if each.chosen or each.step.seat != prompt.seat)
        return ["turn"] if next(earlier, prompt.seat) != prompt.seat else []

    def _tick(self) -> None:
        countdown = self._director.clock.countdown()
        before, self._seconds = self._seconds, countdown.seconds if countdown else None
        if countdown and countdown.seconds != before and countdown.seconds <= _LAST_SECONDS:
            speaker().play(["tick" if countdown.seconds else "bell"], self.settings)
