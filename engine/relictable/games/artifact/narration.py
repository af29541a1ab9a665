"""Events in sentences, for the log. A challenge's answers are never told."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from relictable.core.events import Announced, Counted, Event, Moved
from relictable.core.sentences import Part, Sentence, What, Who, blanks, counted, listed, sentence
from relictable.games.artifact.catalogue import Catalogue
from relictable.games.artifact.goods import describe
from relictable.games.artifact.position import CHALLENGES, DECK, INFORMANTS, SPACES
from relictable.games.artifact.rules.trading import FOR

_PLAIN = {
    "end": "{} ends the turn, with no cards left to roll for.",
    "refuse": "{} says no.",
    "wins": "{} completes the lap!",
}
_PASSING = ("propose", "counter", "ask", "refuse", "no takers", "call", "throw", "end")
_OF_A_COUNTRY = {
    "build": "{} builds an ARTeam in {}.",
    "nobody holds": "{} searches for {}, but nobody holds it.",
}


class Narrator:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def tell(self, events: Sequence[Event]) -> list[Sentence]:
        def likeness(event: Event) -> object:
            return (event.seat, event.source, event.target) if isinstance(event, Moved) else object()

        swapping = any(isinstance(event, Announced) and event.what == "exchange" for event in events)
        told: list[Sentence] = []
        for _, group in groupby(events, likeness):
            match run := list(group):
                case [Moved() as first, *_] if first.piece or not swapping:
                    told += self._moved(first, [each.piece for each in run if isinstance(each, Moved)])
                case [Counted(seat=int(seat), counter=counter) as event] if counter == SPACES:
                    told.append(self._advanced(seat, event))
                case [Announced() as event]:
                    told.append(self._announced(event)._replace(passing=event.what in _PASSING))
        return told

    def _country(self, country: str) -> What:
        return What(country, self._catalogue.countries[country].name)

    def _artifact(self, country: str) -> What:
        return What(country, self._catalogue.countries[country].artifact)

    def _moved(self, event: Moved, pieces: list[str | None]) -> Iterator[Sentence]:
        assert event.seat is not None
        who, card = Who(event.seat), event.piece
        if event.source == CHALLENGES and card:
            challenge = self._catalogue.challenges[card]
            drawn = What(card, challenge.name)
            yield sentence(f"{{}} draws a {challenge.kind.capitalize()} card: {{}}.", who, drawn, passing=True)
        elif INFORMANTS in (event.source, event.target):
            name: Part = What(card, self._catalogue.informants[card].name) if card else "an Informant"
            yield sentence("{} buys {}." if event.source == INFORMANTS else "{} plays {}.", who, name)
        elif DECK in (event.source, event.target) or event.cause:
            known = [self._country(piece) for piece in pieces if piece]
            cards = blanks(known) or counted(len(pieces), "card")
            if event.cause:
                yield sentence(f"{{}} takes {cards} from {{}}.", who, *known, Who(int(event.source.split(":")[1])))
            else:
                yield sentence(f"{{}} {'draws' if event.source == DECK else 'discards'} {cards}.", who, *known)

    def _advanced(self, seat: int, event: Counted) -> Sentence:
        if event.change < 0:
            return sentence(f"{{}} goes back {counted(-event.change, 'space')}.", Who(seat), headline=True)
        why = " for the ARTeam" if event.cause == "team" else ""
        return sentence(f"{{}} moves {counted(event.change, 'space')}{why}.", Who(seat))

    def _announced(self, event: Announced) -> Sentence:
        about = event.about
        if event.seat is None:
            if event.what == "round":
                return sentence("Round {}", about[0], heading=True)
            if event.what == "no takers":
                return sentence("Nobody takes the offer.")
            if event.what == "stalled":
                return sentence("The trail has gone cold, and the game ends.")
            return sentence("Unless an artifact is returned, the game ends in {}.", about[0], headline=True)
        who = Who(event.seat)
        match event.what:
            case "return":
                artifact, country = self._artifact(about[0]), self._country(about[0])
                return sentence("{} returns the {} to {}.", who, artifact, country, headline=True)
            case "forgery":
                fake = self._artifact(about[0])
                return sentence("{} shows that the {} was a fake, so the hunt is on again.", who, fake, headline=True)
            case "roll":
                lucky = list(map(self._country, about[1:]))
                where = f": {blanks(lucky)}" if lucky else ", where there is no ARTeam"
                return sentence(f"{{}} rolls {about[0]}{where}.", who, *lucky)
            case "propose" | "counter" | "ask" | "accept":
                return self._offered(who, event)
            case "exchange":
                return sentence(f"{{}} swaps {counted(int(about[0]), 'card')} with the deck.", who)
            case what if what in _OF_A_COUNTRY:
                return sentence(_OF_A_COUNTRY[what], who, self._country(about[0]))
            case what if what in _PLAIN:
                return sentence(_PLAIN[what], who)
        return sentence(f"{{}} {_earning(event)}.", who)

    def _goods(self, goods: Sequence[str]) -> tuple[str, list[Part]]:
        described = [describe(self._catalogue, good, count) for good, count in Counter(goods).items()]
        return listed([text for text, _ in described]) or "nothing", [part for _, parts in described for part in parts]

    def _offered(self, who: Who, event: Announced) -> Sentence:
        split = event.about.index(FOR)
        (gives, given), (wants, wanted) = self._goods(event.about[1:split]), self._goods(event.about[split + 1 :])
        if event.what == "ask":
            return sentence(f"{{}} asks the table for {wants}, offering {gives}.", who, *wanted, *given)
        verb = {"counter": "counters, offering", "accept": "agrees to give"}.get(event.what, "offers")
        return sentence(f"{{}} {verb} {gives} to {{}} for {wants}.", who, *given, Who(int(event.about[0])), *wanted)


def _earning(event: Announced) -> str:
    about = event.about
    if event.what == "call":
        return f"chooses “{about[0]}”"
    if event.what == "throw":
        return f"rolls {listed(about)}"
    coins = int(about[-1])
    earns = f"{'loses' if coins < 0 else 'earns'} {counted(abs(coins), 'coin')}"
    if event.what == "marks":
        claimed = f" ({about[2]} on their own word)" if int(about[2]) else ""
        return f"gets {about[0]} of {about[1]} right{claimed} and {earns}"
    return f"rolls a die and {earns}" if event.what == "earn by die" else earns
