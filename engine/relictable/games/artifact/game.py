"""The box: its two games. The rules are imported on first use, so that the start screen need not wait for them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from relictable.core.boxes import BoxedGame
from relictable.core.errors import SetupError
from relictable.core.events import Event
from relictable.core.game import Component, State
from relictable.core.sentences import Sentence
from relictable.core.setup import LEVELS, Setup
from relictable.games.artifact.options import MEMORY_OPTIONS, OPTIONS, RECALL, REMEMBERED, SEAT_COUNTS, ways_of

if TYPE_CHECKING:
    from relictable.games.artifact.catalogue import Catalogue
    from relictable.games.artifact.memory.state import MemoryState
    from relictable.games.artifact.state import ArtifactState

_MOST_SEATS_FOR_12 = 3
_RECALL_NOTES = {level: f"recalls about {share}% of answers" for level, share in RECALL.items()}
_MEMORY_NOTES = {level: f"remembers the last {count} cards" for level, count in REMEMBERED.items()}


class Box(BoxedGame["Catalogue"]):
    seat_counts = SEAT_COUNTS
    levels = LEVELS

    def standard_catalogue(self) -> "Catalogue":
        from relictable.games.artifact.loading import standard_catalogue

        return standard_catalogue()


class Artifact(Box):
    id = "artifact"
    name = "Artifact"
    options = OPTIONS
    level_notes = _RECALL_NOTES
    hidden_hands = True
    spoilers = ("quiz", "memory")
    credits = (
        "Artifact was published by Outset Media in 2004. No list of its board or cards is public, so most countries "
        "and all the cards here are original and model-written. The map is from Natural Earth, which is in the public "
        "domain, by way of world-atlas."
    )

    def checked(self, setup: Setup) -> Setup:
        if len(setup.seats) == 2:
            setup = replace(setup, options={"artifacts": "12", **setup.options})
        setup = super().checked(setup)
        if setup.options["artifacts"] == "12" and len(setup.seats) > _MOST_SEATS_FOR_12:
            raise SetupError(f"12 artifacts are too few cards for {len(setup.seats)} seats. Choose 24.")
        return setup

    def remark(self, setup: Setup) -> str:
        if (setup.options["artifacts"], setup.options["length"]) != ("12", "full"):
            return ""
        levels = (f"{level.title()} {self.level_notes[level]}." for level in RECALL if level in setup.seats)
        return " ".join(["12 artifacts run out halfway: try Short, or 24 artifacts.", *levels])

    def room_for(self, seats: int) -> dict[str, str]:
        return {"artifacts": "24"} if seats > _MOST_SEATS_FOR_12 else {}

    def particulars(self, setup: Setup, state: State, seat: int) -> Mapping[str, str]:
        return {"Length": setup.options["length"].capitalize(), "Earning": str(ways_of(setup)[seat])}

    def start(self, setup: Setup) -> "ArtifactState":
        from relictable.games.artifact.deal import deal

        return deal(self.catalogue, self.checked(setup))

    def load(self, setup: Setup, data: Any) -> "ArtifactState":
        from relictable.games.artifact.deal import restore

        return restore(self.catalogue, self.checked(setup), data)

    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> "ArtifactState":
        from relictable.games.artifact.arranging import arrange

        state = self.start(setup)
        arrange(state, position)
        state.check()
        return state

    def components(self) -> Sequence[Component]:
        return list(self.catalogue.components())

    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        from relictable.games.artifact.narration import Narrator

        return Narrator(self.catalogue).tell(events)


class ArtifactMemory(Box):
    id = "artifact-memory"
    name = "Artifact Memory"
    options = MEMORY_OPTIONS
    level_notes = _MEMORY_NOTES
    hidden_hands = False
    from_memory = True
    credits = "The memory game is a variant from Artifact’s rulebook, played with the same cards."

    def particulars(self, setup: Setup, state: State, seat: int) -> Mapping[str, str]:
        return {"Match": "Pairs" if setup.options["match"] == "2" else "Triples"}

    def start(self, setup: Setup) -> "MemoryState":
        from relictable.games.artifact.memory.deal import deal

        return deal(self.catalogue, self.checked(setup))

    def load(self, setup: Setup, data: Any) -> "MemoryState":
        from relictable.games.artifact.memory.deal import restore

        return restore(self.catalogue, self.checked(setup), data)

    def arrange(self, setup: Setup, position: Mapping[str, Any]) -> "MemoryState":
        from relictable.games.artifact.memory.deal import arrange

        return arrange(self.start(setup), position)

    def components(self) -> Sequence[Component]:
        return [country.component() for country in self.catalogue.countries.values()]

    def narrate(self, events: Sequence[Event]) -> list[Sentence]:
        from relictable.games.artifact.memory.narration import narrate

        return narrate(self.catalogue, events)
