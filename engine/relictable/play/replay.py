"""A saved game, played again from its start so that any point of it can be looked at or played on from."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from relictable.core.errors import IllegalMove
from relictable.core.setup import HUMAN
from relictable.play.history import History
from relictable.play.match import Match


class Replay:
    """A point of the game is the number of moves played so far. The match that it is made from is never changed."""

    def __init__(self, match: Match) -> None:
        self.original = match
        self.finished = match.acting_seat() is None
        self.fault: str | None = None
        """Why it stops short of the game's last move."""
        self._history = History(match.game, match.setup, match.game.start(match.setup))
        # The steps of an unfinished effect stay out: one of them may be a look that is allowed only once.
        count, goal = (
            (match.move_count, match.history.state) if self.finished else match.history.last_settled() or (0, None)
        )
        for number, move in enumerate(match.history.moves[:count], 1):
            try:
                self._history.play(move)
            except IllegalMove as error:
                self.fault = f"The rules have changed since this game, and move {number} no longer plays. {error}"
                break
        else:
            if goal is not None and self._history.state != goal:
                self.fault = "The rules have changed since this game, and its moves now lead to another position."
        self.entries = list(self._history.backwards())[::-1]
        self.length = len(self.entries)
        self._stops = [0]
        self.chapters: dict[int, str] = {}
        """The rounds' headings, by the point at which each begins."""
        for point, entry in enumerate(self.entries, 1):
            told = match.narrate(entry.step, None)
            if told or point == self.length:
                self._stops.append(point)
            if headings := [each for each in told if each.heading and not each.phase]:
                self.chapters[point] = headings[0].text(match.names)

    def viewers(self, open_hands: bool = False) -> list[int | None]:
        """Whose view may be shown. While the game goes on, that is only a person's with nothing to hide."""
        match = self.original
        if self.finished:
            others = (seat for seat, chair in enumerate(match.chairs) if chair.kind != match.game.opponent)
            return [*dict.fromkeys([*match.players, *others]), None]
        alone = len(match.people) == 1 or open_hands or not match.game.hidden_hands
        return [*(match.people if alone else ()), None]

    def after(self, point: int) -> int:
        """The next point at which something has happened that the log tells."""
        return self._stops[min(bisect_right(self._stops, point), len(self._stops) - 1)]

    def before(self, point: int) -> int:
        return self._stops[max(0, bisect_left(self._stops, point) - 1)]

    def history_at(self, point: int) -> History:
        return self._history.until(point)

    def match_at(self, point: int, seat: int | None = None) -> Match:
        """A game of its own, marked as assisted. People have the chairs that they played in, and that of `seat`."""
        original = self.original
        people = (*original.people, *original.conceded, seat)
        chairs = [replace(each, kind=HUMAN) if at in people else each for at, each in enumerate(original.chairs)]
        match = Match(original.game, original.setup, chairs, self.history_at(point))
        match.assisted = True
        if not self.finished:  # As with taking back, a look that was timed is not given again.
            match.time_left = dict(original.time_left)
        return match
