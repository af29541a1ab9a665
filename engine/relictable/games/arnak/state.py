"""An Arnak position as the game protocol sees it."""

from dataclasses import dataclass
from typing import Any, Self

from relictable.core.game import Result
from relictable.core.moves import Move
from relictable.core.stack import Frame, StackState
from relictable.games.arnak import scoring
from relictable.games.arnak.checks import check_position
from relictable.games.arnak.facts import facts_of
from relictable.games.arnak.knowledge import hidden_piles, redeal_hidden
from relictable.games.arnak.position import Position
from relictable.games.arnak.rules.actions import MAIN
from relictable.games.arnak.rules.rival import RivalTurn
from relictable.games.arnak.rules.rounds import Keeping
from relictable.games.arnak.rules.turn import Turn
from relictable.games.arnak.view import ArnakView, view_of
from relictable.games.arnak.wording import NUMERALS

_TURN, _RIVAL_TURN, _KEEPING = Frame(Turn()), Frame(RivalTurn()), Frame(Keeping())


@dataclass(slots=True, kw_only=True)
class ArnakState(Position):
    def resting_frame(self) -> Frame | None:
        if self.phase == "turns":
            return _RIVAL_TURN if self.is_rival(self.turn) else _TURN
        return _KEEPING if self.phase == "keeping" else None

    def why_not(self, move: Move) -> str | None:
        # A further word picks a card's main action or a boon's other use, and is explained with those.
        picks = move.args[1:] == (MAIN,) if move.verb == "play" else move.verb == "boon" and len(move.args) == 2
        if not picks and move not in self.legal_moves():
            # Each question explains a move by its arguments, which only works if it has no surplus ones.
            for legal in self.legal_moves():
                if legal.verb == move.verb and legal.args == move.args[: len(legal.args)]:
                    return f"That move has too many words. Did you mean `{legal}`?"
        return StackState.why_not(self, move)

    def clone(self) -> Self:
        return type(self)(
            rng=self.rng.clone(),
            reveals=self.reveals,
            stack=self.stack[:],
            known_moves=self.known_moves,
            box=self.box,
            island=self.island,
            track=self.track,
            players=[player.clone() for player in self.players],
            rival=self.rival and self.rival.clone(),
            artifacts=self.artifacts.clone(),
            items=self.items.clone(),
            exiled=self.exiled[:],
            fear_pile=self.fear_pile,
            ground=self.ground.clone(),
            temple=self.temple.clone(),
            round=self.round,
            phase=self.phase,
            first=self.first,
            turn=self.turn,
            acted=self.acted,
            spare=self.spare,
            in_force=self.in_force,
        )

    def view(self, seat: int | None) -> ArnakView:
        return view_of(self, seat)

    def resample(self, seat: int | None, seed: int) -> Self:
        world = self.reseeded(seed)
        redeal_hidden(world, seat, world.rng)
        # Everyone knows that a fare being paid can be paid, so a guess at the payer's hand must allow it.
        while world.stack and not world.legal_moves():
            redeal_hidden(world, seat, world.rng)
        return world

    def secrets(self) -> list[tuple[int | None, str, list[str]]]:
        return hidden_piles(self)

    def standings(self) -> Result:
        return scoring.standings(self)

    def summary(self) -> str:
        return "Finished" if self.phase == "over" else f"Round {NUMERALS[self.round]}"

    def facts(self) -> dict[str, Any]:
        return facts_of(self)

    def check(self) -> None:
        check_position(self)
