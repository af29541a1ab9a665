"""The sensible ways to go on with a turn, each played out to the end of its effects in the fog."""

from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

from relictable.bots.arnak.fog import BLANK
from relictable.bots.arnak.hard.funding import Source, Steps, effect_of, piece_of, plain_gains, ways_to_raise
from relictable.bots.arnak.prices import prices_of
from relictable.bots.arnak.search import distinct, priced_actions
from relictable.bots.arnak.slots import cheapest_first, filled_by
from relictable.bots.arnak.weights import NORMAL, weights_in
from relictable.core.moves import Move, move
from relictable.games.arnak import effects as fx
from relictable.games.arnak import expansion_effects as xfx
from relictable.games.arnak.position import RULES
from relictable.games.arnak.rules import actions, market
from relictable.games.arnak.rules.actions import ACTION_VERBS
from relictable.games.arnak.rules.decision import SKIP
from relictable.games.arnak.rules.gains import ACCEPT
from relictable.games.arnak.rules.payment import PILOT, fare_sources, reduced
from relictable.games.arnak.rules.turn import END, PASS
from relictable.games.arnak.state import ArnakState

_READYING = (fx.Refresh, fx.Promote, xfx.RecruitOrPromote, fx.SwapAssistant)
_PRICED = (fx.Buy, fx.Research, fx.Send, fx.Trade, fx.Upgrade)
_ONE_WAY = ("draw", "look")


class Breadth(NamedTuple):
    endings: int
    """About how many endings of one action are compared."""
    payments: int
    """How many ways to pay are compared, for each cost and each fare."""


class Option(NamedTuple):
    steps: Steps
    """An action or an answer, after any free actions that make it possible."""
    line: Steps
    """The steps, and the answers that follow them."""
    end: ArnakState
    """With no effect pending. A pass is only marked, so that the round does not end."""


class Turn:
    """The options from one fogged position."""

    def __init__(self, state: ArnakState, breadth: Breadth) -> None:
        self._state, self._breadth = state, breadth
        self._prices = prices_of(state.box, _THUMB, state.player.kit.leader)

    def options(self) -> list[Option]:
        state = self._state
        if state.stack:
            return self._played_out(self._answers(state, wide=True))
        free = distinct(state, actions.free_moves(state))
        for action in free:
            if action.verb == "use" and type(effect_of(state, action)) is fx.Gain and not state.acted:
                return self.after(action)  # Nothing is gained by waiting.
        if state.acted:
            return self._finishes((), state, END)
        sources = self._sources(state, free)
        mains = [each for each in state.legal_moves() if each != PASS and not self._is_free(state, each)]
        branches = [((action,), None) for action in distinct(state, mains)]
        funded = self._funded(state, sources, list(priced_actions(state)), self._breadth.payments)
        options = self._played_out([*branches, *funded, *self._prepared_trips(free)])
        options = [option for option in options if not _is_idle(state, option)]
        can_dig = state.player.home and any(each.verb == "dig" and each.args[0] in _camps(state) for each in mains)
        if (can_dig and state.player.hand) or any(each.verb == "overcome" for each in mains):
            return options
        return options + self._finishes((), state, PASS)

    def after(self, step: Move) -> list[Option]:
        """The endings of any one legal move, sensible or not."""
        if step not in (PASS, END):
            return self._played_out([((step,), None)])
        end = self._state.clone()
        if step == PASS:
            _mark_passed(end)
        return [Option((step,), (step,), end)]

    @staticmethod
    def _is_free(state: ArnakState, action: Move) -> bool:
        return action.verb in ACTION_VERBS and not actions.is_main(state, action)

    def _played_out(self, branches: Sequence["_Branch"]) -> list[Option]:
        options = []
        for steps, before in branches:
            state = _followed(self._state, steps, before)
            options += [Option(steps, *ending) for ending in self._endings(steps, state, self._breadth.endings)]
        return options

    def _endings(self, line: Steps, state: ArnakState, budget: int) -> Iterator[tuple[Steps, ArnakState]]:
        while state.stack:
            branches = self._answers(state, wide=False)
            if budget > 1 and len(branches) > 1:
                budget = -(-budget // len(branches))
                for steps, before in branches:
                    yield from self._endings(line + steps, _followed(state, steps, before), budget)
                return
            steps, before = branches[0]
            if before is None:
                for step in steps:
                    state.apply_legal(step)
            else:
                state = _followed(state, steps, before)
            line += steps
        yield line, state

    def _finishes(self, line: Steps, state: ArnakState, last: Move) -> list[Option]:
        """Stopping here, and each free action that might be better taken first. Before a pass, all gains are taken."""
        closing = last == PASS or state.player.passed
        if closing:
            state = state.clone()
            while steps := self._next_gain(state):
                line += steps
                for step in steps:
                    state.apply_legal(step)
        options = [Option((*line, last), (*line, last), state)]
        for action in distinct(state, actions.free_moves(state)):
            effect = effect_of(state, action)
            if plain_gains(effect) is None and not (action.verb == "idol" and type(effect) is fx.Trade):
                steps = (*line, action)
                endings = self._endings(steps, _followed(state, (action,), None), self._breadth.endings)
                options += [Option(steps, *ending) for ending in endings]
        if last == PASS:
            for option in options:
                _mark_passed(option.end)
        return options

    @staticmethod
    def _next_gain(state: ArnakState) -> Steps:
        for action in actions.free_moves(state):
            if action.verb in ("play", "use") and (gains := plain_gains(effect_of(state, action))):
                return (action, *gains[0][0])
        return ()

    def _sources(self, state: ArnakState, free: Sequence[Move]) -> list[Source]:
        sources, held = [], state.player.resources
        for action in free:
            effect, piece = effect_of(state, action), piece_of(action)
            if (gains := plain_gains(effect)) is not None:
                sources += [Source((action, *answers), amounts, piece) for answers, amounts in gains]
            elif not state.stack and not isinstance(effect, fx.Exile | fx.Draw):
                changes: dict[fx.Amounts, Steps] = {}
                for steps, end in self._endings((action,), _followed(state, (action,), None), 4):
                    changes.setdefault(tuple(map(sub, end.player.resources, held)), steps)
                sources += [Source(steps, change, piece) for change, steps in changes.items() if max(change) > 0]
            elif type(effect) is fx.Trade and type(effect.reward) is fx.Gain and any(effect.cost.resources):
                sources.append(Source((action,), tuple(map(sub, effect.reward.amounts, effect.cost.resources)), piece))
        return sources

    def _funded(
        self, state: ArnakState, sources: Sequence[Source], priced: Sequence[tuple[Move, fx.Amounts]], most: int
    ) -> list["_Branch"]:
        branches: list[_Branch] = []
        reached: dict[Steps, ArnakState | None] = {}
        for action, cost in priced if sources else ():
            if not state.player.has(cost):
                for steps in ways_to_raise(state, cost, sources, most):
                    steps = _in_turn(state, steps)
                    if steps not in reached:
                        reached[steps] = _tried(state, steps)
                    if (before := reached[steps]) and action in before.legal_moves():
                        branches.append(((*steps, action), before))
        return branches

    def _prepared_trips(self, free: Sequence[Move]) -> list["_Branch"]:
        """Trips after a free action that helps with one. What can be used while paying the fare is found there."""
        start, branches = self._state, list[_Branch]()
        if not start.box.expanded or not (start.player.home or start.player.kit.snacks):
            return branches
        fares = {source for source, _ in fare_sources(start) if source not in start.player.hand}
        for action in free:
            effect = effect_of(start, action)
            if action.arg() in fares or not effect or not any(isinstance(node, _HELPS) for node in fx.walk(effect)):
                continue
            for steps, state in self._endings((action,), _followed(start, (action,), None), 4):
                if (state.spare, state.in_force) != (start.spare, start.in_force):
                    verbs = ("dig", "discover") if state.in_force.perks == start.in_force.perks else ("discover",)
                    trips = distinct(state, [each for each in state.legal_moves() if each.verb in verbs])
                    branches += [((*steps, trip), state) for trip in trips]
        return branches

    def _answers(self, state: ArnakState, wide: bool) -> list["_Branch"]:
        """The answers to an effect's question that are worth comparing, the likeliest first."""
        legal, node = state.legal_moves(), state.stack[-1].node
        if len(legal) == 1:
            return [((legal[0],), None)]
        offers = [each for each in legal if each.verb not in ACTION_VERBS and each != SKIP]
        verb, most = offers[0].verb if offers else "", 99 if wide else self._breadth.payments
        refusal: list[_Branch] = [((SKIP,), None)] if SKIP in legal else []
        if verb in _ONE_WAY:
            return [((offers[0],), None)]
        if verb in ("pay", "discard"):
            offers.sort(key=lambda each: self._loss(state, each.args[0]))
            return [((each,), None) for each in offers[: most if wide else 1]] + refusal
        if verb == "exile":
            exiles = self._exiles(state, offers, legal)
            return [*exiles[: most if wide else 1], *refusal]
        if not state.player.looking:  # Nothing can be planned on a card that has just been dealt to the row.
            offers = [each for each in offers if BLANK not in each.args] or offers[: not refusal]
        branches: list[_Branch] = [((each,), None) for each in distinct(state, offers)]
        if isinstance(node, _READYING):
            uses = [each for each in legal if each.verb == "use"]
            for action in uses:
                if gains := plain_gains(effect_of(state, action)):
                    return [((action, *gains[0][0]), None)]
            branches += [((action,), None) for action in uses]
        elif isinstance(node, _PRICED) and (priced := _priced_answers(state, node)):
            free = distinct(state, [each for each in legal if each.verb in ACTION_VERBS])
            branches += self._funded(state, self._sources(state, free), priced, 1)
        return branches if branches and not wide and not _may_harm(node) else branches + refusal

    def _exiles(self, state: ArnakState, offers: list[Move], legal: Sequence[Move]) -> list["_Branch"]:
        """A card in the hand gives its gain first, and is then exiled from the play area. One that scores is kept."""
        cards, branches = self._prices.cards, list[_Branch]()
        if SKIP in legal:
            offers = [each for each in offers if each.args[0] not in cards or state.box.cards[each.args[0]].points <= 0]

        def loss(exile: Move) -> int:
            card = cards.get(exile.args[0])  # None for a fear tile.
            return card.owning + (exile.arg(1) == "hand") * (card.use + 1) if card else 2 * self._prices.fear

        for exile in sorted((each for each in offers if each.args[0] != BLANK), key=loss):
            play = move("play", exile.args[0])
            if exile.arg(1) == "hand" and play in legal and (gains := plain_gains(effect_of(state, play))):
                branches.append(((play, *gains[0][0], move("exile", exile.args[0], "play")), None))
            else:
                branches.append(((exile,), None))
        return branches

    def _loss(self, state: ArnakState, source: str) -> int:
        """What is given up by travelling with this, or discarding it."""
        prices = self._prices
        if source in prices.cards:
            card = prices.cards[source]
            return (card.use if source != BLANK else prices.weights.draw) + card.vehicles
        if source == PILOT:
            return prices.pilot
        hired = state.player.hired(source)
        return prices.assistants[source, hired.gold].use if hired else prices.boons[source]


_THUMB = weights_in(NORMAL, 3)
"""Normal's prices put the answers in order, where there are too many to compare."""
_HELPS = (fx.Travel, xfx.NextTrip, xfx.OnDiscovery)

_Branch = tuple[Steps, ArnakState | None]
"""Legal steps and, if it is known, the position before the last of them."""


def _is_idle(state: ArnakState, option: Option) -> bool:
    """It plays a card for an effect that it then does not use."""
    action, answers = option.steps[-1], option.line[len(option.steps) :]
    if action.verb != "play" or action.args[1:] or answers not in ((), (SKIP,)):
        return False
    return type(state.box.cards[action.args[0]].main) in RULES.questions


def _mark_passed(state: ArnakState) -> None:
    state.player.passed = state.acted = True
    state.known_moves = None


def _camps(state: ArnakState) -> list[str]:
    return [each.spaces[0].id for each in state.island.locations.values() if each.level == fx.CAMP]


def _followed(state: ArnakState, steps: Steps, before: ArnakState | None) -> ArnakState:
    after = (before or state).clone()
    for step in steps[-1:] if before else steps:
        after.apply_legal(step)
    return after


def _tried(state: ArnakState, steps: Steps) -> ArnakState | None:
    """The position after some free actions, unless one of them has spoilt another."""
    after, depth = state.clone(), len(state.stack)
    for step in steps:
        if len(after.stack) > depth or step.verb not in ACTION_VERBS:
            if step not in after.legal_moves():
                return None
        elif len(after.stack) < depth or step not in actions.free_moves(after):
            return None
        after.apply_legal(step)
    return after if len(after.stack) == depth else None


def _in_turn(state: ArnakState, steps: Steps) -> Steps:
    """Each of a leader's idols is first meant for the cheapest slot, so a second has to move on to the next."""
    idols = [at for at, step in enumerate(steps) if step.verb == "idol"] if state.player.kit.leader else ()
    if len(idols) < 2 or steps[idols[0]].args[1] != steps[idols[1]].args[1]:
        return steps
    taken = filled_by(state.player) | 1 << int(steps[idols[0]].args[1]) - 1
    for place in cheapest_first(state.board, taken)[:1]:
        return (*steps[: idols[1]], move("idol", steps[idols[1]].args[0], str(place + 1)), *steps[idols[1] + 1 :])
    return steps


def _may_harm(node: object) -> bool:
    """Whether declining is a real alternative."""
    if isinstance(node, fx.Trade):
        return node.cost != fx.NO_COST or any(type(each) in (fx.Fear, fx.Pass) for each in fx.walk(node.reward))
    return isinstance(node, fx.Upgrade | xfx.Forfeit | xfx.ExileFromRow)


def _priced_answers(state: ArnakState, node: object) -> list[tuple[Move, fx.Amounts]]:
    """The answers that cost resources, whether or not they can be paid for."""
    match node:
        case fx.Buy():
            cards = (state.box.cards[card] for card in market.for_sale(state, node) if card != BLANK)
            return [(move("buy", card.id), market.own_share(state, card, node)) for card in cards]
        case fx.Trade(cost) if any(cost.resources):
            return [(ACCEPT, cost.resources)]
        case fx.Upgrade():
            return [(move("upgrade", fx.RESOURCES[kind]), fx.amount_of(kind)) for kind in (fx.TABLET, fx.ARROWHEAD)]
        case fx.Research(discount):
            verbs, off = ("research", "temple"), discount
        case fx.Send(_, compasses, False):
            verbs, off = ("discover", "discover"), fx.amount_of(fx.COMPASS, compasses)
        case _:
            return []
    return [(action, reduced(cost, off)) for action, cost in priced_actions(state) if action.verb in verbs]
