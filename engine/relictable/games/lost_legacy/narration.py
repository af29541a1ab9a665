"""Events in sentences, for the log. A card that the reader may not know has already been taken out of them."""

from collections.abc import Iterator, Sequence

from relictable.core.events import Announced, Event, Flipped, Moved, Shuffled
from relictable.core.sentences import Part, Sentence, What, Who, blanks, counted, sentence
from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.games.lost_legacy.places import DECK, HAND, PILE, RUINS, split

# {who} is the event's seat and {card} its cause.
_PLAIN = {
    "no look": "{who} looks at no card.",
    "keeps": "{who} does not swap.",
    "stirs": "{who} shuffles the Ruins.",
    "leaves": "{who} does not shuffle the Ruins.",
    "no target": "{card} has nothing to act on.",
    "sinks": "{card} goes to the Ruins, which are shuffled.",
    "returns": "{card} is shuffled into the draw pile.",
    "wounded again": "{card} is spent, but {who} is wounded again.",
    "nothing to draw": "{card} is spent, but {who} has no card to draw.",
}
_HEADLINES = {
    "fragile": "{who}’s {card} has been seen, which is fatal.",
    "felled": "{card} defeats {who}’s card.",
    "guessed": "{card} has named {who}’s search order.",
    "wounded": "{who} has one {card} too many.",
    "saved": "{card} saves {who}, and is turned face down.",
    "out": "{who} is out.",
    "survived": "{who} is the last one in, and wins the round!",
    "stolen": "It is the Lost Legacy: {who} wins the round!",
    "found": "{who} has found it, and wins the round!",
    "held": "{who} holds it, and wins the round!",
    "draw": "Nobody has found the Lost Legacy. The round is a draw.",
}


class Narrator:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def tell(self, events: Sequence[Event]) -> list[Sentence]:
        told: list[Sentence] = []
        announced = {event.what for event in events if isinstance(event, Announced)}
        for event in events:
            match event:
                case Moved():
                    told += self._moved(event, "swaps" in announced)
                case Flipped():
                    told.append(self._flipped(event, "searches" in announced))
                case Shuffled() if event.place == HAND:
                    told.append(sentence("All the hands are shuffled and dealt back.", headline=True))
                case Announced() if event.what != "searches":
                    told.append(self._announced(event))
        return told

    def _what(self, card: str) -> What:
        return What(card, self._catalogue[card].name)

    def _moved(self, event: Moved, swapping: bool) -> Iterator[Sentence]:
        assert event.seat is not None
        who, zone = Who(event.seat), split(event.target)[0]
        card = self._what(event.piece) if event.piece else None
        if zone == RUINS:
            unnamed = "the top card of the draw pile" if event.source == DECK else "a card"
            yield sentence("{} adds {} to the Ruins, face down.", who, card or unnamed)
        elif card and zone == PILE:
            yield sentence("{} discards {}." if event.cause else "{} plays {}.", who, card)
        elif card:
            drawn = event.source == DECK and not swapping
            yield sentence("{} draws {}." if drawn else "{} now holds {}.", who, card)

    def _flipped(self, event: Flipped, searching: bool) -> Sentence:
        assert event.seat is not None
        who, (where, parts) = Who(event.seat), _place(event.place, event.seat)
        if event.piece is None:
            return sentence(f"{{}} looks at {where}.", who, *parts)
        card = self._what(event.piece)
        if event.audience:
            return sentence(f"{{}} looks at {where}: {{}}.", who, *parts, card)
        if searching:
            return sentence(f"{{}} turns over {where}: {{}}.", who, *parts, card)
        return sentence("{} shows {}.", who, card)

    def _announced(self, event: Announced) -> Sentence:
        what, about = event.what, event.about
        if template := _PLAIN.get(what) or _HEADLINES.get(what):
            order = sorted((template.find(name), name) for name in ("{who}", "{card}") if name in template)
            fillers = (Who(event.seat or 0) if name == "{who}" else self._what(event.cause) for _, name in order)
            return sentence(template.format(who="{}", card="{}"), *fillers, headline=what in _HEADLINES)
        if event.seat is None:
            return self._to_the_table(what, about)
        who = Who(event.seat)
        if what == "names":
            return sentence("{} names {}.", who, about[0])
        if what == "draws":
            return sentence("{} draws {}.", who, counted(int(about[0]), "more card"))
        (first, parts), other = _place(about[0], event.seat), Who(split(about[0])[1])
        if what == "swaps":
            second, more = _place(about[1], event.seat)
            return sentence(f"{{}} swaps {first} for {second}.", who, *parts, *more, headline=True)
        if what == "ambush":
            trap = self._what(event.cause)
            return sentence("{} springs the {} and takes {}’s card.", who, trap, other, headline=True)
        if what == "gives":
            return sentence(f"{{}} puts {{}} in {first}.", who, self._what(about[1]), *parts)
        count = counted(int(about[1]), "card")
        return sentence(f"{{}} shuffles {first} ({count}) into the draw pile.", who, *parts)

    def _to_the_table(self, what: str, about: tuple[str, ...]) -> Sentence:
        if what == "round":
            return sentence("Round {}", about[0], heading=True)
        if what == "search":
            return sentence("The Search Phase", heading=True)._replace(phase=True)
        if what == "new deck":
            return sentence(f"The deck is now {blanks(about)}.", *map(self._what, about))
        number, *hands = about
        claimants = [Who(split(hand)[1]) for hand in hands]
        if len(claimants) > 1:
            return sentence(f"“{number}!” {blanks(hands)} tie, and cannot search.", *claimants)
        return sentence(f"“{number}!”" if claimants else f"“{number}…” Nobody answers.")


def _place(name: str, speaker: int) -> tuple[str, tuple[Part, ...]]:
    """A place in words, as a template and its fillers."""
    zone, index = split(name)
    if zone == DECK:
        return "the top card of the draw pile", ()
    if zone == RUINS:
        return f"Ruins card {index + 1}", ()
    thing = "card" if zone == HAND else "discards"
    return (f"their own {thing}", ()) if index == speaker else (f"{{}}’s {thing}", (Who(index),))
