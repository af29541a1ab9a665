"""A position of New Lost Legacy, under the protocol that all games share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from relictable.core.game import Result, places_by
from relictable.core.sentences import counted
from relictable.core.stack import Frame
from relictable.games.lost_legacy.checks import check_position
from relictable.games.lost_legacy.places import DECK, HAND, RUINS, place
from relictable.games.lost_legacy.position import Position
from relictable.games.lost_legacy.rounds import Interval
from relictable.games.lost_legacy.rulebook import RULES
from relictable.games.lost_legacy.search import Call, Search
from relictable.games.lost_legacy.turns import Draw, Play
from relictable.games.lost_legacy.view import View, view_of

_DRAW, _PLAY, _CALL, _SEARCH, _INTERVAL = (Frame(node()) for node in (Draw, Play, Call, Search, Interval))

_ENDINGS = {
    "survived": "Everyone else is out.",
    "stolen": "The Lost Legacy was stolen before the search.",
    "found": "The Lost Legacy was found in the search.",
    "held": "The Lost Legacy was in hand when 5 was called.",
    "draw": "Nobody found the Lost Legacy.",
}


@dataclass(slots=True, kw_only=True)
class LegacyState(Position):
    rules = RULES

    def resting_frame(self) -> Frame | None:
        if self.phase == "main":
            return _DRAW if len(self.hands[self.turn]) == 1 else _PLAY
        if self.phase == "search":
            return _SEARCH if self.searches else _CALL
        return None if self.phase == "over" else _INTERVAL

    def acting_seat(self) -> int | None:
        return None if self.phase == "over" else self.turn

    def clone(self) -> Self:
        return type(self)(
            rng=self.rng.clone(),
            reveals=self.reveals,
            stack=self.stack[:],
            catalogue=self.catalogue,
            goal=self.goal,
            wins=self.wins[:],
            first=self.first,
            round=self.round,
            cards=self.cards,
            next_cards=self.next_cards,
            boxed=self.boxed,
            trail=self.trail.clone(),
            deck=self.deck[:],
            ruins=self.ruins[:],
            hands=[hand[:] for hand in self.hands],
            piles=[pile[:] for pile in self.piles],
            living=self.living[:],
            spent=self.spent,
            face_up=self.face_up,
            phase=self.phase,
            turn=self.turn,
            called=self.called,
            claims=self.claims[:],
            searches=self.searches,
            winner=self.winner,
            ending=self.ending,
        )

    def view(self, seat: int | None) -> View:
        return view_of(self, seat)

    def resample(self, seat: int | None, seed: int) -> Self:
        world = self.reseeded(seed)
        world.trail.faces = self.knowledge(seat).deal(world.rng)
        return world

    def secrets(self) -> Sequence[tuple[int | None, str, Sequence[str]]]:
        rows = [(seat, "Hand", self.hands[seat]) for seat in self.living]
        return [
            (seat, name, [self.trail.faces[token] for token in tokens])
            for seat, name, tokens in (*rows, (None, "The Ruins", self.ruins), (None, "Draw pile", self.deck))
        ]

    def standings(self) -> Result:
        wins, note = tuple(self.wins), ""
        places = places_by([(count,) for count in wins])
        if self.phase == "over":
            note = _ENDINGS[self.ending] if self.goal == 1 else f"First to {self.goal} wins, in {self.round} rounds."
            if self.winner is None:
                places = (2,) * len(wins)
        return Result(wins, places, (("Rounds won", wins),), note)

    def summary(self) -> str:
        if self.goal > 1:
            return f"Round {self.round}, wins {'–'.join(map(str, self.wins))}"
        if self.phase == "main":
            return f"{counted(len(self.deck), 'card')} to draw"
        return "Search Phase" if self.phase == "search" else "One round"

    def facts(self) -> dict[str, Any]:
        def named(tokens: list[int] | tuple[int, ...]) -> list[str]:
            return [self.trail.faces[token] for token in tokens]

        seats = {
            str(seat + 1): {
                "hand": sorted(named(hand)),
                "pile": named(self.piles[seat]),
                "spent": named([token for token in self.piles[seat] if token in self.spent]),
                "out": seat not in self.living,
                "wins": self.wins[seat],
                "claim": self.claims[seat],
            }
            for seat, hand in enumerate(self.hands)
        }
        return {
            "phase": self.phase,
            "turn": self.turn + 1,
            "round": self.round,
            "cards": list(self.cards),
            "card_count": self.trail.size,
            "seat": seats,
            "deck": named(self.deck),
            "ruins": named(self.ruins),
            "face_up": named(self.face_up),
            "called": self.called,
            "searches": self.searches,
            "winner": None if self.winner is None else self.winner + 1,
            "ending": self.ending,
            "knows": _Knows(self),
        }

    def check(self) -> None:
        check_position(self)


class _Knows(Mapping[str, dict[str, str | None]]):
    """For each seat, the card that it is sure of at each hidden place. It is worked out only if a case asks."""

    def __init__(self, state: Position) -> None:
        self._state = state

    def __len__(self) -> int:
        return len(self._state.hands)

    def __iter__(self) -> Iterator[str]:
        return (str(seat + 1) for seat in range(len(self)))

    def __getitem__(self, number: str) -> dict[str, str | None]:
        state = self._state
        knowledge = state.knowledge(int(number) - 1)
        names = [place(HAND, seat) for seat in state.living] + [place(RUINS, at) for at in range(len(state.ruins))]
        return {name: knowledge.card(state.token_at(name)) for name in names + [DECK] * bool(state.deck)}
