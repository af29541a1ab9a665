"""Lost Ruins of Arnak as the registry sees it.

The start screen needs only the options, so the rules are imported, and the catalogue read, on first use.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from relictable.core.boxes import BoxedGame
from relictable.core.events import Event
from relictable.core.game import Component, State
from relictable.core.sentences import Sentence
from relictable.core.setup import LEVELS, Setup
from relictable.games.arnak import options as choices

if TYPE_CHECKING:
    from relictable.games.arnak.catalogue import Catalogue
    from relictable.games.arnak.state import ArnakState

_LEVEL_NOTES = {"easy": "scores about 45", "normal": "scores about 65", "hard": "scores about 85"}
"""On the Bird Temple, to the nearest five, from docs/computer-players.md."""


class Arnak(BoxedGame["Catalogue"]):
    id = "arnak"
    name = "Lost Ruins of Arnak"
    seat_counts = choices.SEAT_COUNTS
    opponent = choices.RIVAL
    opponent_name = "Rival"
    opponent_level = "difficulty"
    options = choices.OPTIONS
    levels = LEVELS
    level_notes = _LEVEL_NOTES
    hidden_hands = True
    credits = (
        "Lost Ruins of Arnak and Expedition Leaders were designed by Mín and Elwen, "
        "and are published by Czech Games Edition."
    )

    def standard_catalogue(self) -> "Catalogue":
        """Every component, the expansion's included. A position's `box` holds only those of its own game."""
        from relictable.games.arnak.loading import standard_catalogue

        return standard_catalogue()

    def checked(self, setup: Setup) -> Setup:
        return choices.settled(setup, super().checked(setup))

    def remark(self, setup: Setup) -> str:
        return choices.remark(setup)

    def particulars(self, setup: Setup, state: State, seat: int) -> dict[str, str]:
        leader = choices.leaders_of(setup)[seat]
        return {"Temple": setup.options["temple"].title()} | ({"Leader": leader.title()} if leader else {})

    def start(self, setup: Setup) -> "ArnakState":
        from relictable.games.arnak.deal import deal

        return deal(self.catalogue, self.checked(setup))

    def load(self, setup: Setup, data: Any) -> "ArnakState":
        from relictable.games.arnak.deal import restore

        return restore(self.catalogue, self.checked(setup), data)

    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> "ArnakState":
        from relictable.games.arnak.arranging import arrange

        state = self.start(setup)
        arrange(state, position)
        return state

    def components(self) -> list[Component]:
        from relictable.games.arnak.components import components_of

        return components_of(self.catalogue)

    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        from relictable.games.arnak.narration import narrate

        return narrate(self.catalogue, events)
