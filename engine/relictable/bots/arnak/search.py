"""Plays moves out to the end of their effects, and finds the free actions that would pay for a main action."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from relictable.bots.arnak.fog import BLANK
from relictable.bots.arnak.judge import Judge
from relictable.bots.arnak.slots import cheapest_first
from relictable.core.moves import Move, move
from relictable.games.arnak import effects as fx
from relictable.games.arnak.catalogue import TOKENS
from relictable.games.arnak.rules import actions, guardians, market, research, snacks
from relictable.games.arnak.rules.decision import SKIP
from relictable.games.arnak.rules.payment import PILOT
from relictable.games.arnak.state import ArnakState

Measure = Callable[[ArnakState], int]

_POSITIONS_A_MOVE = 60
"""Beyond this many, the rest of a move's choices are made without comparing them."""
_MOST_FREE_ACTIONS = 4


class Line(NamedTuple):
    """Some moves, and the position after them."""

    moves: tuple[Move, ...]
    state: ArnakState

    def then(self, step: Move) -> "Line":
        state = self.state.clone()
        state.apply(step)
        return Line((*self.moves, step), state)


class Search:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._budget = 0

    def endings(self, line: Line, first: Move) -> list[Line]:
        """The sensible ways to make a move and answer all that it asks, with no further free action."""
        self._budget = _POSITIONS_A_MOVE
        return list(self._endings(line.then(first)))

    def best_ending(self, line: Line, first: Move, measure: Measure) -> tuple[int, Line]:
        return max(((measure(end.state), end) for end in self.endings(line, first)), key=lambda pair: pair[0])

    def _endings(self, line: Line) -> Iterator[Line]:
        state, moves = line.state, line.moves
        while state.stack:
            self._budget -= 1
            answers = self._sensible(state)
            if self._budget > 0:
                *others, last = answers
                for answer in others:
                    yield from self._endings(Line(moves, state).then(answer))
            else:
                last = answers[0]
            state.apply(last)
            moves += (last,)
        yield Line(moves, state)

    def _sensible(self, state: ArnakState) -> list[Move]:
        """The answers worth comparing. Where there are many alike, a rule of thumb picks among them."""
        answers = [each for each in state.legal_moves() if each.verb not in actions.ACTION_VERBS]
        cards, verb = self._judge.cards, answers[0].verb
        refusal = [SKIP] if SKIP in answers else []
        offers = [each for each in answers if each != SKIP]
        if verb == "pay":
            return [min(offers, key=lambda each: self._fare(state, each.arg()))]
        if verb == "discard":
            return [min(offers, key=lambda each: cards[each.arg()]), *refusal]
        if verb == "exile":
            known = [each for each in offers if each.arg() != BLANK]
            return [*sorted(known, key=self._loss_by_exile)[:1], *refusal]
        if verb in ("draw", "look"):
            return answers[:1]
        if not state.player.looking:  # Nothing can be planned on a card that has just been dealt to the row.
            answers = [each for each in answers if BLANK not in each.args]
        return distinct(state, answers)

    def _fare(self, state: ArnakState, source: str) -> int:
        """What is given up by travelling with this."""
        prices = self._judge.prices
        if source == PILOT:
            return prices.pilot
        if hired := state.player.hired(source):
            return prices.assistants[source, hired.gold].use
        if source in state.player.boons:
            return prices.boons[source]
        card = self._judge.cards[source]
        return card.use // max(1, min(card.vehicles, len(state.stack[-1].node.fare.cost)))

    def _loss_by_exile(self, exile: Move) -> int:
        card = self._judge.cards.get(exile.arg())
        if card is None:  # A fear tile.
            return 2 * self._judge.prices.fear
        return card.owning + (card.use + 1 if exile.arg(1) == "hand" else 0)


def distinct(state: ArnakState, moves: Sequence[Move]) -> list[Move]:
    """Leaves out discoveries that are just like an earlier one, and all but the cheapest snack or idol slot."""
    kept: dict[object, Move] = {}
    for each in moves:
        if each.verb == "discover":
            space = state.island.spaces[each.arg()]
            location = state.island.locations[space.location]
            kept.setdefault((location.level, space.travel, state.ground.idols[location.id]), each)
        elif each.verb == "dig":
            kept.setdefault(each.args[0], each)
        elif each.verb == "idol" and each.arg(1):
            kept.setdefault(("idol", each.args[0]), _in_cheapest_slot(state, each, moves))
        else:
            kept[each] = each
    return list(kept.values())


def _in_cheapest_slot(state: ArnakState, action: Move, legal: Sequence[Move]) -> Move:
    """A leader's idol effect, in the best of the slots that allow it."""
    ways = (move("idol", action.args[0], str(place + 1)) for place in cheapest_first(state.board, 0))
    return next((each for each in ways if each in legal), action)


def priced_actions(state: ArnakState) -> Iterator[tuple[Move, fx.Amounts]]:
    """The main actions that cost resources, whether or not they can be paid for."""
    player, box = state.player, state.box
    for token in TOKENS:
        for bridge in research.open_bridges(state, token):
            yield move("research", token, bridge.to, *bridge.way), bridge.cost.resources
    for stack in research.open_stacks(state):
        yield move("temple", stack.id), stack.cost.resources
    for location in guardians.faced_places(state):
        yield move("overcome", location), box.guardians[state.guardian_at(location)].cost.resources
    for card in market.for_sale(state, market.ANY_PURCHASE):
        yield move("buy", card), market.own_share(state, box.cards[card], market.ANY_PURCHASE)
    for card in player.distinct_hand():
        effect = box.cards[card].main
        if box.cards[card].kind == "artifact":
            yield move("play", card), actions.ARTIFACT_PRICE
        elif isinstance(effect, fx.Trade):
            yield move("play", card, *[actions.MAIN] * bool(box.cards[card].free)), effect.cost.resources
    departures = [((), fx.NOTHING)] if player.home else [((n,), price) for n, price in snacks.unused(state).items()]
    for words, price in departures[:1]:
        places = [state.island.locations[location] for location in sorted(state.ground.idols)]
        costs = {move("discover", space.id, *words): place.compasses for place in places for space in place.spaces}
        for trip in distinct(state, list(costs)):
            yield trip, tuple(map(sum, zip(price, fx.amount_of(fx.COMPASS, costs[trip]), strict=True)))


class Funds:
    """The free actions that give resources, for meeting costs with."""

    def __init__(self, start: Line, free_actions: Sequence[Line]) -> None:
        """`free_actions` are the endings of each, those that are best to take first."""
        self._start, held = start, start.state.player.resources
        self._sources = [
            (line.moves, [after - before for after, before in zip(line.state.player.resources, held, strict=True)])
            for line in free_actions
        ]
        self._lines: dict[tuple[Move, ...], Line | None] = {(): start}

    def raising(self, cost: fx.Amounts) -> Line | None:
        """A line of free actions after which the cost can be met."""
        held, idols = self._start.state.player.resources, self._start.state.player.idols
        lack = [owed - amount for owed, amount in zip(cost, held, strict=True)]
        chosen: list[tuple[tuple[Move, ...], list[int]]] = []
        while max(lack) > 0:
            used = [moves[0] for moves, _ in chosen]
            idol_left = sum(each.verb == "idol" for each in used) < idols
            for moves, change in self._sources:
                available = idol_left if moves[0].verb == "idol" else moves[0] not in used
                if available and any(gain > 0 and owed > 0 for gain, owed in zip(change, lack, strict=True)):
                    break
            else:
                return None
            if len(chosen) == _MOST_FREE_ACTIONS:
                return None
            chosen.append((moves, change))
            lack = [owed - gain for owed, gain in zip(lack, change, strict=True)]
        for source in chosen[::-1]:
            without = [owed + gain for owed, gain in zip(lack, source[1], strict=True)]
            if max(without) <= 0:
                chosen.remove(source)
                lack = without
        # Whatever has a price of its own comes last, as the others may have to pay it.
        chosen.sort(key=lambda source: min(source[1]) < 0)
        return self._play(tuple(each for moves, _ in chosen for each in moves))

    def _play(self, moves: tuple[Move, ...]) -> Line | None:
        if moves not in self._lines:
            before = self._play(moves[:-1])
            last, legal = moves[-1], before.state.legal_moves() if before else ()
            if before and last.verb == "idol" and last.arg(1):  # An earlier idol may have taken its slot.
                last = _in_cheapest_slot(before.state, last, legal)
            self._lines[moves] = before.then(last) if before and last in legal else None
        return self._lines[moves]
