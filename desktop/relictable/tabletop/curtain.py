"""Whose knowledge the screen shows."""

from collections.abc import Sequence
from itertools import takewhile

from relictable.core.events import Flipped, Moved
from relictable.play.history import Step
from relictable.play.match import Match


class Curtain:
    """With two or more people and hidden cards the table rests in the public view, and a person uncovers it to act.

    Otherwise it shows the person who is acting, or who acted last.
    """

    def __init__(self, match: Match, open_hands: bool) -> None:
        self._match = match
        self.open_hands = open_hands
        self.lingering = False
        """The turn has gone on, but its last player has not yet put away what they were shown."""
        self._uncovered: int | None = None
        self._peeker: int | None = None
        self._nearest = next(iter(match.people), 0)
        self.follow()

    @property
    def in_use(self) -> bool:
        return self._match.game.hidden_hands and len(self._match.people) > 1 and not self.open_hands

    @property
    def peeking(self) -> bool:
        return self._peeker is not None

    @property
    def viewer(self) -> int | None:
        if self.in_use:
            return self._uncovered if self._peeker is None else self._peeker
        return self._nearest if self._match.people else None

    @property
    def shown(self) -> int:
        return self._nearest if self.viewer is None else self.viewer

    @property
    def awaited(self) -> int | None:
        """The person who must uncover their cards before the game can go on."""
        prompt = self._match.prompt()
        if not self.in_use or self._uncovered is not None or prompt is None:
            return None
        if prompt.automatic or prompt.shared or prompt.public:
            return None
        return prompt.seat if prompt.seat in self._match.people else None

    def follow(self, steps: Sequence[Step] = ()) -> None:
        """Catches up with the match, after these steps or any other change."""
        match = self._match
        acting, people = match.acting_seat(), match.people
        prompt = match.prompt()
        shared = prompt is not None and prompt.shared
        # A computer's reply in the middle of a person's turn is no reason for a handover.
        aside = prompt is not None and prompt.aside and acting not in people
        if not self.in_use or self._uncovered not in people or shared or (prompt is not None and prompt.public):
            self._uncovered, self.lingering = None, False
        elif acting != self._uncovered and not aside:
            seat = self._uncovered
            news = (_private_look(step, seat) or _handed_unseen(match, step, seat) for step in steps)
            self.lingering = acting is not None and any(news)
            if not self.lingering:
                self._uncovered = None
        else:
            self.lingering = False
        if self._peeker not in people or not self.in_use:
            self._peeker = None
        if acting is not None and not shared and (acting in people or not people):
            if match.chairs[acting].kind != match.game.opponent:
                self._nearest = acting
        elif people and self._nearest not in people:
            self._nearest = people[0]

    def uncover(self) -> None:
        self._uncovered, self._peeker = self.awaited, None

    def cover(self) -> None:
        self._uncovered, self.lingering = None, False

    def peek(self, seat: int | None) -> None:
        """Shows a person's cards while the table is covered; None ends the peek."""
        allowed = self.in_use and self._uncovered is None and seat in self._match.people
        self._peeker = seat if allowed else None


def _private_look(step: Step, seat: int) -> bool:
    """The seat alone was shown something. A deal to everyone is no reason to wait."""
    audiences = [event.audience for event in step.events if isinstance(event, Moved | Flipped) and event.audience]
    return step.revealed and bool(audiences) and all(seat in audience for audience in audiences)


def _handed_unseen(match: Match, step: Step, seat: int) -> bool:
    """An effect of the seat's own move gave it a card that it had not just looked at, whatever the others got."""
    if step.seat != seat or not step.revealed:
        return False
    moved = (event for event in step.events if isinstance(event, Moved))
    handed = {(event.piece, event.cause) for event in moved if event.cause and event.audience == (seat,)}
    turn = takewhile(lambda entry: entry.step.seat == seat, match.history.backwards())
    looks = (event for entry in turn for event in entry.step.events if isinstance(event, Flipped))
    return bool(handed) and not handed <= {(event.piece, event.cause) for event in looks}
