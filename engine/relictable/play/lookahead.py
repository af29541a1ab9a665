"""Tries the acting seat's moves before they are played, on a resampled copy so that nothing leaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from relictable.core.game import Prompt, State
from relictable.core.moves import Move


@dataclass(frozen=True, slots=True)
class Preview:
    """Where a few moves would lead. `legal_moves` is empty if the question would then be another seat's."""

    prompt: Prompt | None
    legal_moves: tuple[Move, ...]
    view: Any


class Lookahead:
    def __init__(self, origin: State, seat: int) -> None:
        self.origin = origin
        self._seat, self._guess = seat, origin.resample(seat, 0)

    def will_reveal(self, moves: Sequence[Move]) -> bool:
        world, reveals, pending = self._guess.clone(), self._guess.reveals, list(moves)
        while world.reveals == reveals and (prompt := world.prompt()) and prompt.seat == self._seat:
            if pending and pending[0] in world.legal_moves():
                world.apply(pending.pop(0))
            elif prompt.automatic and not pending:
                world.apply(world.legal_moves()[0])
            else:
                break
        return world.reveals != reveals

    def preview(self, moves: Sequence[Move]) -> Preview | None:
        world = self._after(moves)
        if world is None:
            return None
        legal = tuple(world.legal_moves()) if world.acting_seat() == self._seat else ()
        return Preview(world.prompt(), legal, world.view(self._seat))

    def why_not(self, move: Move, after: Sequence[Move]) -> str | None:
        world = self._after(after)
        return world.why_not(move) if world and world.acting_seat() == self._seat else None

    def _after(self, moves: Sequence[Move]) -> State | None:
        """None if a move is illegal, or would reveal something: from there on, the copy is only a guess."""
        world = self._guess.clone()
        for move in moves:
            if world.acting_seat() != self._seat or move not in world.legal_moves():
                return None
            world.apply(move)
            if world.reveals != self._guess.reveals:
                return None
        return world
