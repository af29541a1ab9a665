"""A position of Lost in Valhalla, under the protocol that all games share."""

from dataclasses import dataclass
from typing import Any, Self

from relictable.core.game import Result, places_by
from relictable.core.stack import Frame
from relictable.games.valhalla.catalogue import RUNES_TO_WIN
from relictable.games.valhalla.checks import check_position
from relictable.games.valhalla.effects import DECKS, EXPLORE
from relictable.games.valhalla.position import RULES, Position
from relictable.games.valhalla.turns import ReapersTurn, Turn
from relictable.games.valhalla.view import View, view_of

_TURN, _REAPERS_TURN = Frame(Turn()), Frame(ReapersTurn())


@dataclass(slots=True, kw_only=True)
class ValhallaState(Position):
    rules = RULES

    def resting_frame(self) -> Frame | None:
        return None if self.over else _REAPERS_TURN if self.turn == self.reaper else _TURN

    def acting_seat(self) -> int | None:
        return None if self.over else self.turn

    def clone(self) -> Self:
        return type(self)(
            rng=self.rng.clone(),
            reveals=self.reveals,
            stack=self.stack[:],
            catalogue=self.catalogue,
            reaper=self.reaper,
            decks={name: cards[:] for name, cards in self.decks.items()},
            areas=[area.clone() for area in self.areas],
            turn=self.turn,
            first=self.first,
            round=self.round,
            discard=self.discard[:],
            face_up=self.face_up,
            trail_age=self.trail_age,
            draws_left=self.draws_left,
            explored_at_three=self.explored_at_three,
            idle_turns=self.idle_turns,
            acted=self.acted,
            reaper_card=self.reaper_card,
            over=self.over,
        )

    def view(self, seat: int | None) -> View:
        return view_of(self)

    def resample(self, seat: int | None, seed: int) -> Self:
        world = self.reseeded(seed)
        for name in DECKS:
            cards = world.decks[name]
            world.rng.redeal((cards, range(self.face_up if name == EXPLORE else 0, len(cards))))
        return world

    def secrets(self) -> list[tuple[int | None, str, list[str]]]:
        return [(None, name.title(), self.decks[name][:]) for name in DECKS]

    def standings(self) -> Result:
        runes = tuple(len(area.runes) for area in self.areas)
        winner, note = self.winner(), ""
        if winner is not None:
            who = "The Grim Reaper was first" if winner == self.reaper else "First"
            note = f"{who} to find {RUNES_TO_WIN} Resurrection Runes."
        elif self.over:
            note = "Nobody could explore any further, so the most runes win."
        return Result(runes, places_by([(count,) for count in runes]), (("Resurrection Runes", runes),), note)

    def summary(self) -> str:
        return f"Round {self.round}, runes {'–'.join(str(len(area.runes)) for area in self.areas)}"

    def facts(self) -> dict[str, Any]:
        seats = {
            str(seat + 1): {
                "runes": len(area.runes),
                "foes": sorted(area.foes),
                "foe_count": len(area.foes),
                "materials": sorted(area.materials),
                "cards": sorted(area.cards),
                "card_count": len(area.cards),
                "skip": area.skip,
            }
            for seat, area in enumerate(self.areas)
        }
        explore = self.decks[EXPLORE]
        return {
            "turn": self.turn + 1,
            "round": self.round,
            "draws_left": self.draws_left,
            "seat": seats,
            **{name: self.decks[name][:] for name in DECKS},
            **{f"{name}_count": len(self.decks[name]) for name in DECKS},
            "explore_runes": sum(self.catalogue[card].kind == "rune" for card in explore),
            "face_up": explore[: self.face_up],
            "discard": sorted(self.discard),
            "reaper_card": self.reaper_card,
        }

    def check(self) -> None:
        check_position(self)
