"""Drawing, and the hand limit that applies straight afterwards."""

from dataclasses import dataclass

from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.sentences import counted
from relictable.core.stack import Question
from relictable.games.artifact.catalogue import HAND_LIMIT
from relictable.games.artifact.position import RULES, Position


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int


@RULES.step(Draw)
def _draw(state: Position, node: Draw, cause: str) -> None:
    state.draw_cards(node.seat, node.count)
    state.push(cause, Discard(node.seat))


@RULES.question(Discard)
class _Discarding(Question[Position, Discard]):
    def moves(self, state: Position, node: Discard) -> list[Move]:
        hand = state.players[node.seat].hand
        return [move("discard", card) for card in dict.fromkeys(hand)] if len(hand) > HAND_LIMIT else []

    def answer(self, state: Position, node: Discard, move: Move, cause: str) -> None:
        state.put_under_deck(node.seat, move.arg())
        state.push(cause, node)

    def prompt(self, state: Position, node: Discard, cause: str) -> Prompt:
        excess = counted(len(state.players[node.seat].hand) - HAND_LIMIT, "card")
        return Prompt(node.seat, "discard", f"Discard {excess}.", f"You may hold only {HAND_LIMIT}. Click a card.")

    def why_not(self, state: Position, node: Discard, move: Move) -> str:
        if move.verb == "discard":
            return "You hold no such card."
        return f"You may hold only {HAND_LIMIT} Artifact cards. Discard first."
