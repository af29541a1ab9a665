"""A position of Artifact, under the protocol that all games share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from relictable.core.game import Result, places_by
from relictable.core.stack import Frame
from relictable.games.artifact.checks import check_position
from relictable.games.artifact.position import RULES, Position, quiet_rounds_allowed
from relictable.games.artifact.rules.exams import Sitting
from relictable.games.artifact.rules.trading import Draft, Proposal
from relictable.games.artifact.rules.turn import Turn
from relictable.games.artifact.view import View, view_of

_TURN = Frame(Turn())
_CATEGORIES = {
    "returns": "Artifacts returned",
    "teams": "Builder’s bonus",
    "informants": "Informants",
    "setbacks": "Pushed back",
}


@dataclass(slots=True, kw_only=True)
class ArtifactState(Position):
    rules = RULES

    def resting_frame(self) -> Frame | None:
        return None if self.over else _TURN

    def acting_seat(self) -> int | None:
        return None if self.over else getattr(self.pending_node, "seat", self.turn)

    def clone(self) -> Self:
        return replace(
            self,
            rng=self.rng.clone(),
            stack=self.stack[:],
            known_moves=None,
            players=[player.clone() for player in self.players],
            deck=self.deck[:],
            informant_deck=self.informant_deck[:],
            challenge_deck=self.challenge_deck[:],
            teams=dict(self.teams),
            returned=dict(self.returned),
        )

    def view(self, seat: int | None) -> View:
        return view_of(self, seat)

    def _face_up(self, seat: int) -> Counter[str]:
        """What the seat is showing in offers that are still open."""
        shown: Counter[str] = Counter()
        for node, _ in self.stack:
            offer = node.answering if isinstance(node, Draft) else node
            if isinstance(offer, Proposal) and offer.author == seat:
                shown |= Counter(offer.gives)
        return shown

    def resample(self, seat: int | None, seed: int) -> Self:
        world = self.reseeded(seed)
        world.loaded = ()
        others = [(player, self._face_up(index)) for index, player in enumerate(world.players) if index != seat]
        for deck, held in (
            (world.deck, [(player.hand, shown) for player, shown in others]),
            (world.informant_deck, [(player.informants, shown) for player, shown in others]),
        ):
            world.rng.redeal((deck, range(len(deck))), *(_unseen(cards, shown) for cards, shown in held))
            for cards, _ in held:
                cards.sort()
        world.challenge_deck = world.rng.shuffled(sorted(world.challenge_deck))
        if isinstance(draft := world.pending_node, Draft) and draft.seat != seat:
            world.stack[-1] = Frame(replace(draft, gives=(), wants=()))
        return world

    def secrets(self) -> Sequence[tuple[int | None, str, Sequence[str]]]:
        piles: list[tuple[int | None, str, Sequence[str]]] = []
        for seat, player in enumerate(self.players):
            piles += (seat, "Hand", player.hand), (seat, "Informants", player.informants)
        return [*piles, (None, "Artifact deck", self.deck), (None, "Informant deck", self.informant_deck)]

    def standings(self) -> Result:
        spaces = tuple(player.space for player in self.players)
        winner, note = self.winner(), ""
        if winner is not None:
            note = f"Scores are spaces moved, and the lap is {self.lap}."
            if spaces.count(spaces[winner]) > 1:
                note += " A dead heat goes to the player whose turn it is."
            elif sum(space >= self.lap for space in spaces) > 1:
                note += " Two passed the start together, so the one farther ahead wins."
        elif self.over:
            note = f"No artifact was returned for {quiet_rounds_allowed(len(spaces))} rounds, so the leader wins."
        places = places_by([(space, seat == winner) for seat, space in enumerate(spaces)])
        sheet = tuple((name, tuple(player.moved[key] for player in self.players)) for key, name in _CATEGORIES.items())
        return Result(spaces, places, sheet, note, tuple(map(str, self.ways)))

    def summary(self) -> str:
        return f"Round {self.round}, leader at {max(player.space for player in self.players)} of {self.lap}"

    def met(self) -> Sequence[str]:
        return self.drawn

    def facts(self) -> dict[str, Any]:
        seats = {
            str(seat + 1): {
                "coins": player.coins,
                "space": player.space,
                "hand": player.hand[:],
                "informants": player.informants[:],
                "teams": self.teams_of(seat),
                "returned": sorted(country for country, owner in self.returned.items() if owner == seat),
                "pieces": self.spare_pieces(seat),
            }
            for seat, player in enumerate(self.players)
        }
        node = self.pending_node
        return {
            "turn": self.turn + 1,
            "round": self.round,
            "step": self.step,
            "lap": self.lap,
            "seat": seats,
            "deck": self.deck[:],
            "informants": self.informant_deck[:],
            "challenges": self.challenge_deck[:],
            "drawn": self.drawn,
            "blocked": self.blocked,
            "dice": self.dice,
            "offer": {"gives": node.gives, "wants": node.wants} if isinstance(node, Draft | Proposal) else None,
            "marks": node.marks if isinstance(node, Sitting) else None,
        }

    def check(self) -> None:
        check_position(self)


def _unseen(cards: list[str], shown: Counter[str]) -> tuple[list[str], list[int]]:
    return cards, [place for place, card in enumerate(cards) if cards[:place].count(card) >= shown[card]]
