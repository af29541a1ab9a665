"""New Lost Legacy as the registry sees it. The rules are imported on first use, which spares the start screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from relictable.core.boxes import BoxedGame
from relictable.core.errors import SetupError
from relictable.core.events import Event
from relictable.core.game import Component, State
from relictable.core.sentences import Sentence
from relictable.core.setup import LEVELS, Option, Setup
from relictable.games.lost_legacy.catalogue import Catalogue, standard_catalogue
from relictable.games.lost_legacy.options import ALL_JAM, MOST_SEATS_WITH_16_CARDS, SEAT_COUNTS, options_of

if TYPE_CHECKING:
    from relictable.games.lost_legacy.state import LegacyState

_LEVEL_NOTES = {
    "easy": "counts cards, but acts on whims",
    "normal": "follows every card it has seen",
    "hard": "beats Normal about 3 times in 5",
}


class LostLegacy(BoxedGame[Catalogue]):
    id = "lost-legacy"
    name = "New Lost Legacy"
    seat_counts = SEAT_COUNTS
    levels = LEVELS
    level_notes = _LEVEL_NOTES
    hidden_hands = True
    credits = (
        "Lost Legacy was designed by Seiji Kanai and Hayato Kisaragi, and first published by One Draw. The effects of "
        "the four expansion cards are not public, so ours are original and model-written."
    )

    def standard_catalogue(self) -> Catalogue:
        return standard_catalogue()

    @cached_property
    def options(self) -> tuple[Option, ...]:  # type: ignore[override]
        return options_of(self.catalogue)

    def room_for(self, seats: int) -> dict[str, str]:
        return {"deck": ALL_JAM} if seats > MOST_SEATS_WITH_16_CARDS else {}

    def checked(self, setup: Setup) -> Setup:
        # An option that only one deck has is enough to ask for that deck.
        implied = [option.needs[1][0] for option in self.options if option.needs and option.key in setup.options]
        if implied and "deck" not in setup.options:
            setup = replace(setup, options={"deck": implied[0], **setup.options})
        setup = super().checked(setup)
        if len(setup.seats) > MOST_SEATS_WITH_16_CARDS and setup.options["deck"] != ALL_JAM:
            raise SetupError(
                f"A deck of 16 cards takes at most {MOST_SEATS_WITH_16_CARDS} players, not {len(setup.seats)}. "
                "For 5 or 6, choose the All Jam deck."
            )
        return setup

    def particulars(self, setup: Setup, state: State, seat: int) -> Mapping[str, str]:
        return {"Deck": self.options[0].words[setup.options["deck"]]}

    def start(self, setup: Setup) -> "LegacyState":
        from relictable.games.lost_legacy.deal import deal

        return deal(self.catalogue, self.checked(setup))

    def load(self, setup: Setup, data: Any) -> "LegacyState":
        from relictable.games.lost_legacy.deal import restore

        return restore(self.catalogue, self.checked(setup), data)

    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> "LegacyState":
        from relictable.games.lost_legacy.arranging import arrange

        state = self.start(setup)
        arrange(state, position)
        state.check()
        return state

    def components(self) -> Sequence[Component]:
        return [card.component() for card in self.catalogue.values()]

    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        from relictable.games.lost_legacy.narration import Narrator

        return Narrator(self.catalogue).tell(events)
