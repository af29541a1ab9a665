"""Easy and Normal. They search alike, but Easy plans no spending and picks its main action partly by whim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from relictable.bots.arnak.fog import fogged
from relictable.bots.arnak.judge import Judge
from relictable.bots.arnak.prices import mean, prices_of
from relictable.bots.arnak.search import Funds, Line, Search, distinct, priced_actions
from relictable.bots.arnak.weights import EASY, NORMAL, POINT, Schedule, weights_in
from relictable.bots.bot import Bot
from relictable.core.chance import Rng, derive_seed
from relictable.core.game import State
from relictable.core.moves import Move, move
from relictable.games.arnak.rules import actions
from relictable.games.arnak.rules.payment import fare_sources
from relictable.games.arnak.rules.rounds import KEEP
from relictable.games.arnak.rules.turn import END, PASS
from relictable.games.arnak.state import ArnakState

_PERK = POINT // 3
"""What a card adds to a discovery, such as a choice of two guardians. The fog hides that from the search."""
_TRIPS = ("dig", "discover")


@dataclass(frozen=True)
class ArnakBot:
    schedule: Schedule
    whim: int = 0
    """The most that chance adds to the worth of a main action that is worth taking."""

    def decide(self, world: State, seat: int, rng: Rng) -> Move:
        assert isinstance(world, ArnakState)
        if len(world.legal_moves()) == 1:
            return world.legal_moves()[0]
        if world.phase == "keeping":
            return self._tidy_hand(world)
        state, unseen = fogged(world)
        turn = _Turn(state, Judge(state, unseen, weights_in(self.schedule, state.round)))
        return turn.answer() if state.stack else turn.act(self.whim)

    def _tidy_hand(self, world: ArnakState) -> Move:
        """Keeps only the cards that are better than those that would be drawn in their place."""
        player = world.player
        cards = prices_of(world.box, weights_in(self.schedule, world.round + 1), player.kit.leader).cards
        replacement = mean(cards[card].use for card in player.deck + player.play)
        worst = min(player.distinct_hand(), key=lambda card: cards[card].use)
        return KEEP if cards[worst].use > replacement * 5 // 4 else move("discard", worst)


class _Turn:
    """One decision in the course of a turn."""

    def __init__(self, state: ArnakState, judge: Judge) -> None:
        self._state, self._judge, self._search = state, judge, Search(judge)
        self._start = Line((), state)

    def answer(self) -> Move:
        """Answers an effect's question. A free action comes first only if that is better than taking it afterwards."""
        search, worth = self._search, self._judge.playing_on
        legal = distinct(self._state, self._state.legal_moves())
        free = [each for each in legal if each.verb in actions.ACTION_VERBS]
        # Of equals the first is taken, and a card should not be exiled for nothing.
        answers = sorted((each for each in legal if each not in free), key=lambda each: each.verb == "exile")
        rated = [search.best_ending(self._start, each, worth) for each in answers]
        direct_worth, direct = max(rated, key=lambda pair: pair[0])
        best, margin = direct.moves[0], 0
        if best.verb in ("choose", "draw", "look") or (best.verb == "exile" and best.arg(1) != "hand"):
            return best
        for action in free:
            first, _ = search.best_ending(self._start, action, worth)
            later = direct_worth
            if first > later + margin and action in direct.state.legal_moves():
                later = max(later, search.best_ending(direct, action, worth)[0])
            if first > later + margin:
                best, margin = action, first - later
        return best

    def act(self, whim: int) -> Move:
        state, judge = self._state, self._judge
        standing = judge.playing_on(state)
        choices = distinct(state, actions.free_moves(state))
        free = [end for action in choices for end in self._search.endings(self._start, action)]
        rated = sorted(((judge.playing_on(end.state), end) for end in free), key=lambda pair: -pair[0])
        if rated and rated[0][0] > standing:
            return rated[0][1].moves[0]
        if state.acted:
            return END
        passing, worthwhile = judge.passing(state), []
        unplanned = judge.playing_on(state, planning=False)
        funds = Funds(self._start, [line for _, line in rated])
        for action, line in chain(self._main_actions(funds), self._prepared_trips(free)):
            worth = judge.playing_on(line.state) + _PERK * (
                action.verb == "discover" and bool(line.state.in_force.perks)
            )
            # Merely putting off the pass is no reason to act. But a plan may begin with a step that is a loss in
            # itself, and a card that is never played is worth nothing.
            bar = unplanned if action.verb == "research" else standing
            if action.verb == "play":
                bar -= judge.cards[action.arg()].waiting
            if worth > bar or judge.passing(line.state) > passing:
                # A card that rewards a pass can wait until nothing else is worth doing.
                rank = (not line.state.player.passed, worth + self._fancy(action) % (whim + 1))
                worthwhile.append((rank, line.moves[0]))
        if worthwhile:
            return max(worthwhile, key=lambda pair: pair[0])[1]
        parting = max(free, key=lambda line: judge.passing(line.state), default=None)
        least = passing + POINT // 2 * judge.last_round
        return parting.moves[0] if parting and judge.passing(parting.state) > least else PASS

    def _fancy(self, action: Move) -> int:
        """A random number that free actions do not change, so that an idol slotted for an action is spent on it."""
        state, player = self._state, self._state.player
        table = (*state.artifacts.row, *state.items.row, *sorted(state.ground.workers))
        return derive_seed(str(action), state.round, state.turn, player.glass, player.notebook, *table)

    def _main_actions(self, funds: Funds) -> Iterator[tuple[Move, Line]]:
        state, legal = self._state, self._state.legal_moves()
        free = actions.free_moves(state)
        for action in distinct(state, legal):
            if action != PASS and action not in free:
                yield from ((action, end) for end in self._search.endings(self._start, action))
        for action, cost in priced_actions(state):
            line = None if state.player.has(cost) else funds.raising(cost)
            if line and action in line.state.legal_moves():
                yield from ((action, end) for end in self._search.endings(line, action))

    def _prepared_trips(self, free: Sequence[Line]) -> Iterator[tuple[Move, Line]]:
        """Trips after a free action that helps with one. What can be used while paying the fare is found there."""
        start = self._state
        if not start.box.expanded:
            return
        fares = {source for source, _ in fare_sources(start) if source not in start.player.hand}
        for line in free:
            state = line.state
            if line.moves[0].arg() not in fares and (state.spare, state.in_force) != (start.spare, start.in_force):
                verbs = _TRIPS if state.in_force.perks == start.in_force.perks else _TRIPS[1:]
                for trip in distinct(state, [each for each in state.legal_moves() if each.verb in verbs]):
                    yield from ((trip, end) for end in self._search.endings(line, trip))


def make_bot(level: str) -> Bot:
    if level != "hard":
        return ArnakBot(NORMAL) if level == "normal" else ArnakBot(EASY, whim=40 * POINT)
    from relictable.bots.arnak.hard.bot import hard_or  # Only Hard needs NumPy.

    return hard_or(ArnakBot(NORMAL))
