"""The memory game's log. It names the cards but never their places, or nobody would need a memory."""

from collections.abc import Sequence

from relictable.core.events import Announced, Event
from relictable.core.sentences import Sentence, What, Who, sentence
from relictable.games.artifact.catalogue import Catalogue
from relictable.games.artifact.memory.state import WARNING_MISSES


def narrate(catalogue: Catalogue, events: Sequence[Event]) -> list[Sentence]:
    return [_tell(catalogue, event) for event in events if isinstance(event, Announced)]


def _tell(catalogue: Catalogue, event: Announced) -> Sentence:
    if event.seat is None:
        return sentence(f"Unless someone finds a match, the game ends in {WARNING_MISSES} turns.", headline=True)
    country = catalogue.countries[event.about[0]]
    who, what = Who(event.seat), What(country.id, country.artifact)
    if event.what == "flip":
        return sentence("{} turns over the {}.", who, what, passing=True)
    return sentence("{} matches the {} and takes it home to {}.", who, what, country.name, headline=True)
