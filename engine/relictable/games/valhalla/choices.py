"""The effects that may need a choice: clearing or giving away a foe, stealing, and making an opponent skip."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from relictable.core.events import Announced, Moved
from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.sentences import counted
from relictable.core.stack import Frame, Question
from relictable.games.valhalla.actions import discard
from relictable.games.valhalla.catalogue import FOE_LIMIT
from relictable.games.valhalla.effects import (
    Clear,
    Send,
    Skip,
    Steal,
)
from relictable.games.valhalla.position import RULES, Position, area_place


@dataclass(frozen=True, slots=True)
class Ask:
    """A node that can be carried out in more than one way."""

    node: Clear | Skip | Send | Steal


class _Choice(Question[Position, Any]):
    """One step of a node that may need a choice. It is asked only when there is more than one way."""

    def begin(self, state: Position, node: Any, cause: str) -> None:
        moves = self.moves(state, node)
        if len(moves) > 1 and self.matters(state, node):
            state.push(cause, Ask(node))
        elif moves:
            self.answer(state, node, moves[0], cause)

    def matters(self, state: Position, node: Any) -> bool:
        return True

    def answer(self, state: Position, node: Any, move: Move, cause: str) -> None:
        if not isinstance(node, Skip) and node.count > 1:
            state.push(cause, type(node)(node.count - 1))
        self.carry_out(state, move, cause)

    def prompt(self, state: Position, node: Any, cause: str) -> Prompt:
        kind = type(node).__name__.lower()
        title, detail = self.wording(node, state.catalogue[cause].name)
        return Prompt(state.turn, kind, title, detail, cause, partial=True)

    @abstractmethod
    def carry_out(self, state: Position, move: Move, cause: str) -> None: ...

    @abstractmethod
    def wording(self, node: Any, card: str) -> tuple[str, str]: ...


def _distinct(cards: Sequence[str]) -> list[str]:
    return sorted(set(cards))


def _named_opponent(state: Position, word: str) -> int | None:
    return next((seat for seat in state.opponents() if str(seat + 1) == word), None)


class _ClearChoice(_Choice):
    def moves(self, state: Position, node: Clear) -> Sequence[Move]:
        return [move("clear", foe) for foe in _distinct(state.area.foes)]

    def matters(self, state: Position, node: Clear) -> bool:
        return node.count < len(state.area.foes)

    def carry_out(self, state: Position, move: Move, cause: str) -> None:
        foe = move.arg()
        discard(state, state.area.foes, foe, cause)
        # Rewards wait for the card's whole effect, so that its choices can be cancelled before anything is revealed.
        state.stack[:0] = [Frame(node, foe) for node in reversed(state.catalogue[foe].reward)]

    def wording(self, node: Clear, card: str) -> tuple[str, str]:
        return "Choose a foe to clear.", f"{card} has {counted(node.count, 'foe')} left to clear."

    def why_not(self, state: Position, node: Clear, move: Move) -> str:
        return "You can clear only a foe of your own." if move.verb == "clear" else "First choose a foe to clear."


class _SkipChoice(_Choice):
    def moves(self, state: Position, node: Skip) -> Sequence[Move]:
        return [move("skip", str(seat + 1)) for seat in state.opponents() if state.areas[seat].skip == "no"]

    def carry_out(self, state: Position, move: Move, cause: str) -> None:
        seat = int(move.arg()) - 1
        state.areas[seat].skip = "due"
        state.emit(Announced(seat, "stunned", cause=cause))

    def wording(self, node: Skip, card: str) -> tuple[str, str]:
        return "Choose an opponent.", f"{card} makes them skip their next turn."

    def why_not(self, state: Position, node: Skip, move: Move) -> str:
        if move.verb == "skip" and len(move.args) == 1 and _named_opponent(state, move.arg()) is not None:
            return "Nobody can be made to skip two turns in a row."
        return "First choose the opponent who will skip a turn."


class _SendChoice(_Choice):
    def moves(self, state: Position, node: Send) -> Sequence[Move]:
        seats = [seat for seat in state.opponents() if len(state.areas[seat].foes) < FOE_LIMIT]
        return [move("send", foe, str(seat + 1)) for foe in _distinct(state.area.foes) for seat in seats]

    def matters(self, state: Position, node: Send) -> bool:
        return state.reaper is None or node.count < len(state.area.foes)

    def carry_out(self, state: Position, move: Move, cause: str) -> None:
        _hand_over(state, move.arg(0), state.turn, int(move.arg(1)) - 1, cause)

    def wording(self, node: Send, card: str) -> tuple[str, str]:
        return "Give a foe to an opponent.", f"{card} has {counted(node.count, 'foe')} left to give away."

    def why_not(self, state: Position, node: Send, move: Move) -> str:
        if move.verb != "send" or len(move.args) != 2 or _named_opponent(state, move.arg(1)) is None:
            return "First choose one of your foes and the opponent who gets it."
        if move.arg(0) not in state.area.foes:
            return "You can give away only a foe of your own."
        return f"They already have {FOE_LIMIT} foes, and nobody can have more."


class _StealChoice(_Choice):
    def moves(self, state: Position, node: Steal) -> Sequence[Move]:
        return [
            move("steal", material, str(seat + 1))
            for seat in state.opponents()
            for material in _distinct(state.areas[seat].materials)
        ]

    def carry_out(self, state: Position, move: Move, cause: str) -> None:
        _hand_over(state, move.arg(0), int(move.arg(1)) - 1, state.turn, cause)

    def wording(self, node: Steal, card: str) -> tuple[str, str]:
        return "Take a material from an opponent.", f"{card} has {counted(node.count, 'material')} left to take."

    def why_not(self, state: Position, node: Steal, move: Move) -> str:
        if move.verb == "steal" and len(move.args) == 2 and _named_opponent(state, move.arg(1)) is not None:
            return "They have no such material."
        return "First choose a material that an opponent has."


def _hand_over(state: Position, card_id: str, giver: int, taker: int, cause: str) -> None:
    card = state.catalogue[card_id]
    state.pile_for(giver, card).remove(card_id)
    state.pile_for(taker, card).append(card_id)
    state.emit(Moved(state.turn, card_id, area_place(giver), area_place(taker), cause))


_CHOICES: dict[type, _Choice] = {Clear: _ClearChoice(), Skip: _SkipChoice(), Send: _SendChoice(), Steal: _StealChoice()}
RULES.steps.update({node_type: choice.begin for node_type, choice in _CHOICES.items()})


def has_target(state: Position, node: Clear | Skip | Send | Steal) -> bool:
    return bool(_CHOICES[type(node)].moves(state, node))


@RULES.question(Ask)
class _Asking(Question[Position, Ask]):
    def moves(self, state: Position, node: Ask) -> Sequence[Move]:
        return _CHOICES[type(node.node)].moves(state, node.node)

    def answer(self, state: Position, node: Ask, move: Move, cause: str) -> None:
        _CHOICES[type(node.node)].answer(state, node.node, move, cause)

    def prompt(self, state: Position, node: Ask, cause: str) -> Prompt:
        return _CHOICES[type(node.node)].prompt(state, node.node, cause)

    def why_not(self, state: Position, node: Ask, move: Move) -> str:
        return _CHOICES[type(node.node)].why_not(state, node.node, move)
