"""Easy, Normal and Hard at Artifact."""

import math
from dataclasses import dataclass, replace

from relictable.bots.adviser import Measure, Weighed, ranked
from relictable.bots.artifact import earning, haggling
from relictable.bots.artifact.turn import Style, take_turn, trade_plan
from relictable.bots.artifact.worth import game_left, last_card_worth, standing
from relictable.bots.bot import Bot
from relictable.core.chance import Rng
from relictable.core.game import State
from relictable.core.moves import Move
from relictable.core.sentences import listed
from relictable.games.artifact.goods import in_words
from relictable.games.artifact.options import RECALL
from relictable.games.artifact.position import Position
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import Sitting
from relictable.games.artifact.rules.hands import Discard
from relictable.games.artifact.rules.trading import COUNTER, Draft, Proposal
from relictable.games.artifact.rules.turn import EARN, END, ROLL, TRADE

STYLES = {
    "easy": Style(savings=4, top_price=2, most_swapped=2, whim=3),
    "normal": Style(savings=7, top_price=3, most_swapped=5),
    "hard": Style(savings=10, top_price=3, most_swapped=8, cunning=True),
}
_USUAL_EARNINGS = 4
_WORLDS = 2


@dataclass(frozen=True, slots=True)
class ArtifactBot:
    style: Style
    recall: int

    def decide(self, world: State, seat: int, rng: Rng) -> Move:
        assert isinstance(world, Position)
        moves = world.legal_moves()
        if len(moves) == 1:
            return moves[0]
        match node := world.pending_node:
            case Draft(answering=None):
                return haggling.step_towards(world, node, trade_plan(world, self.style))
            case Draft(answering=Proposal() as offer):
                return haggling.step_towards(world, node, haggling.counter_plan(world, offer))
            case Proposal():
                return haggling.reply(world, node)
            case Discard():
                hand = world.players[seat].hand
                return min(moves, key=lambda each: _keeping(world, seat, each.arg(), hand.count(each.arg())))
            case Throwing():
                return earning.best_call(world, node, rng)
            case Sitting():
                return earning.answer(world, node, self.recall, rng)
        return take_turn(world, self.style, rng)


def _keeping(state: Position, seat: int, card: str, held: int) -> tuple[int, float]:
    return held, last_card_worth(state, seat, card, held)


class ArtifactAdviser(ArtifactBot):
    """Weighs a move by playing out the rest of the turn, up to the dice."""

    __slots__ = ()

    @property
    def measure(self) -> Measure:
        return "chance"

    def weigh(self, world: State, seat: int, rng: Rng, effort: int = 1) -> list[Weighed]:
        assert isinstance(world, Position)
        node = world.pending_node
        if isinstance(node, Sitting):
            return []
        own_choice = self.decide(world, seat, rng)
        # One change to a draft settles nothing, so there it only says how it would go on.
        moves = (
            [own_choice]
            if isinstance(node, Draft)
            else sorted(world.legal_moves(), key=lambda move: move != own_choice)
        )
        seeds = [rng.next_word() for _ in range(_WORLDS * effort)]
        worlds = [world.resample(seat, seed) for seed in seeds]
        weighed = ranked({(move,): [self._outcome(each.clone(), seat, move) for each in worlds] for move in moves})
        return [replace(each, reason=self._terms(world, each.line[0])) for each in weighed]

    def _terms(self, world: Position, move: Move) -> str:
        """Starting an offer says nothing by itself, so the hint names what would go into it."""
        node, plan = world.pending_node, None
        if move == TRADE or (isinstance(node, Draft) and node.answering is None):
            plan = trade_plan(world, self.style)
        elif move == COUNTER and isinstance(node, Proposal):
            plan = haggling.counter_plan(world, node)
        if plan is None:
            return ""
        gives, wants = (listed(in_words(world.catalogue, goods)) for goods in (plan.gives, plan.wants))
        return f"Offer {gives} for {wants}." if wants else f"Swap {gives} with the deck."

    def _outcome(self, world: Position, seat: int, move: Move) -> float:
        rng = Rng(0)
        while move not in (ROLL, END):
            if move == EARN:
                world.player.coins += _USUAL_EARNINGS
                world.step, world.known_moves = "trade", None
            else:
                world.apply(move)
            acting = world.acting_seat()
            if acting is None:
                return float(seat in world.standings().winners)
            move = self.decide(world, acting, rng)
        return self.prospects(world, rng)[seat]

    def prospects(self, world: State, rng: Rng) -> tuple[float, ...]:
        assert isinstance(world, Position)
        spread = 2 + math.sqrt(world.lap * game_left(world))
        standings = [standing(world, seat) + 2 * (seat == world.turn) for seat in range(len(world.players))]
        odds = [math.exp((each - max(standings)) / spread) for each in standings]
        return tuple(each / sum(odds) for each in odds)


def make_bot(level: str) -> Bot:
    return (ArtifactAdviser if level == "hard" else ArtifactBot)(STYLES[level], RECALL[level])
