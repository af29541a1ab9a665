"""Events in sentences, for the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from relictable.core.events import Announced, Event, Flipped, Moved, Shuffled
from relictable.core.sentences import Part, Sentence, What, Who, blanks, sentence
from relictable.games.valhalla.catalogue import Catalogue, materials_in_words
from relictable.games.valhalla.effects import EXPLORE
from relictable.games.valhalla.position import DISCARD, seat_of_place

_ABOUT_A_SEAT = {
    "stunned": "{} must skip a turn.",
    "skips": "{} skips a turn.",
    "escapes": "{} has three runes and leaves Valhalla!",
    "reaps": "{} has three runes. There is no way back.",
}


class Narrator:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def tell(self, events: Sequence[Event]) -> list[Sentence]:
        return [told for _, run in groupby(events, self._likeness) for told in self._tell_run(list(run))]

    def _likeness(self, event: Event) -> object:
        """Equal for neighbouring events that one sentence can tell."""
        if isinstance(event, Moved):
            return event.source, event.target, event.cause, self._catalogue[event.piece or ""].kind == "foe"
        return event.cause if isinstance(event, Flipped) else object()

    def _what(self, card_id: str) -> What:
        return What(card_id, self._catalogue[card_id].name)

    def _tell_run(self, run: list[Event]) -> Iterator[Sentence]:
        event = run[0]
        cards = [self._what(each.piece) for each in run if isinstance(each, Moved | Flipped) and each.piece]
        match event:
            case Moved():
                yield from self._tell_moved(event, cards)
            case Flipped():
                yield sentence(f"{{}} reveals {blanks(cards)} in Explore.", self._what(event.cause), *cards)
            case Shuffled(place=place) if place == EXPLORE:
                yield sentence("The trail goes cold: the face-up cards are shuffled back into Explore.")
            case Shuffled():
                yield sentence("The spent materials are shuffled into a new Scavenge deck.")
            case Announced():
                yield self._tell_announced(event)

    def _tell_moved(self, event: Moved, cards: list[What]) -> Iterator[Sentence]:
        assert event.seat is not None
        who, these = Who(event.seat), blanks(cards)
        giver, taker = seat_of_place(event.source), seat_of_place(event.target)
        if giver is None:
            thanks: list[Part] = [self._what(event.cause)] if event.cause else []
            ending = ", thanks to {}." if thanks else "."
            template = f"{{}} draws {these} from {event.source.title()}{ending}"
            rune = any(self._catalogue[card.id].kind == "rune" for card in cards)
            yield sentence(template, who, *cards, *thanks, headline=rune)
        elif taker == event.seat:
            yield sentence(f"{{}} takes {these} from {{}}.", who, *cards, Who(giver))
        elif taker is not None:
            yield sentence(f"{{}} gives {these} to {{}}.", who, *cards, Who(taker))
        elif event.target == DISCARD and self._catalogue[cards[0].id].kind == "foe":
            yield sentence(f"{{}} clears {these}.", who, *cards)
        elif self._catalogue[event.cause].kind == "foe":
            yield sentence(f"{{}} loses {these} to {{}}.", who, *cards, self._what(event.cause))

    def _tell_announced(self, event: Announced) -> Sentence:
        if event.what == "round":
            return sentence("Round {}", event.about[0], heading=True)
        if event.seat is None:
            return sentence("Nobody can explore any further. The game ends.")
        who = Who(event.seat)
        if event.what == "craft":
            return sentence("{} crafts {} from {}.", who, self._what(event.cause), materials_in_words(event.about))
        if event.what == "use":
            return sentence("{} uses {}.", who, self._what(event.cause))
        return sentence(_ABOUT_A_SEAT[event.what], who)
