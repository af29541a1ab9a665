"""Lost in Valhalla as the registry sees it. The rules are imported on first use, which spares the start screen."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from relictable.core.boxes import BoxedGame
from relictable.core.events import Event
from relictable.core.game import Component
from relictable.core.sentences import Sentence
from relictable.core.setup import LEVELS, Setup, first_player_option
from relictable.games.valhalla.catalogue import REAPER, SEAT_COUNTS, Catalogue, standard_catalogue

if TYPE_CHECKING:
    from relictable.games.valhalla.state import ValhallaState

_LEVEL_NOTES = {
    "easy": "picks its decks partly by whim",
    "normal": "beats Easy about 3 times in 5",
    "hard": "beats Normal about 3 times in 5",
}


class Valhalla(BoxedGame[Catalogue]):
    id = "valhalla"
    name = "Lost in Valhalla"
    seat_counts = SEAT_COUNTS
    opponent = REAPER
    opponent_name = "Grim Reaper"
    options = (first_player_option(SEAT_COUNTS[-1]),)
    levels = LEVELS
    level_notes = _LEVEL_NOTES
    hidden_hands = False
    credits = (
        "The rulebook of Lost in Valhalla names no designer or publisher. No card list is public, so all but a few "
        "cards here are original and model-written."
    )

    def standard_catalogue(self) -> Catalogue:
        return standard_catalogue()

    def start(self, setup: Setup) -> "ValhallaState":
        from relictable.games.valhalla.deal import deal

        return deal(self.catalogue, self.checked(setup))

    def load(self, setup: Setup, data: Any) -> "ValhallaState":
        from relictable.games.valhalla.deal import restore

        return restore(self.catalogue, self.checked(setup), data)

    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> "ValhallaState":
        from relictable.games.valhalla.arranging import arrange

        state = self.start(setup)
        arrange(state, position)
        state.check()
        return state

    def components(self) -> Sequence[Component]:
        return [card.component() for card in self.catalogue.values()]

    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        from relictable.games.valhalla.narration import Narrator

        return Narrator(self.catalogue).tell(events)
