"""Whether a trade might carry the partner over the line. It reads only a seat's view, so a warning betrays nothing."""

from collections import Counter
from typing import NamedTuple

from relictable.games.artifact.catalogue import BUILDER_SPACES, COPIES
from relictable.games.artifact.goods import ANY_INFORMANT, Goods, team_of
from relictable.games.artifact.rules.informants import spaces_for
from relictable.games.artifact.view import View


class Threat(NamedTuple):
    to_go: int
    gain: int
    """The most spaces that what is given could bring. If they are too few, unseen Informants could make them up."""


def threat_of(view: View, partner: int, gives: Goods, gets: Goods) -> Threat | None:
    """`gives` and `gets` are the viewer's."""
    builders = view.teams | {land: partner for good in gives if (land := team_of(good))}
    teams = {land for land, seat in builders.items() if seat == partner} - set(map(team_of, gets))
    spaces = [seat.space for seat in view.seats]
    last = sum(space <= spaces[partner] for space in spaces) == 1
    worth = {card.id: spaces_for(card, last, len(teams)) for card in view.catalogue.informants.values()}

    def best(cards: Counter[str], count: int) -> int:
        return sum(sorted((worth[card] for card in cards.elements()), reverse=True)[:count])

    def informants_in(goods: Goods) -> Counter[str]:
        return Counter(good for good in goods if good in worth)

    own, given, got = Counter(view.informants), informants_in(gives), informants_in(gets)
    gain = _from_returns(view, partner, gives, gets, teams)
    gain += best(given, given.total()) + best(own - given, gives.count(ANY_INFORMANT))
    unseen = Counter({card.id: card.copies for card in view.catalogue.informants.values()}) - own - got
    kept = view.seats[partner].informants - got.total() - gets.count(ANY_INFORMANT)
    to_go = view.lap - spaces[partner]
    return Threat(to_go, gain) if gain and gain + best(unseen, kept) >= to_go else None


def _from_returns(view: View, partner: int, gives: Goods, gets: Goods, teams: set[str]) -> int:
    """For the artifacts that the trade touches, and whose three cards the partner may then hold."""
    countries = view.catalogue.countries
    given, got = (Counter(good for good in goods if good in countries) for goods in (gives, gets))
    kept = Counter(view.hand) - given + got
    held = view.seats[partner].cards - got.total()
    touched = {*given, *filter(None, map(team_of, gives))} - view.returned.keys()
    # The most spaces for each number of the partner's own cards that they would take.
    most = {0: 0}
    for land in sorted(touched - kept.keys()):
        # Whoever builds in a vacant country may be the partner.
        spaces = countries[land].spaces + BUILDER_SPACES * (land in teams or land not in view.teams)
        for cards, total in list(most.items()):
            if (needed := cards + COPIES - given[land]) <= held:
                most[needed] = max(most.get(needed, 0), total + spaces)
    # A builder moves on anyone's return.
    built = any(team_of(good) in touched for good in gives)
    return max(*most.values(), BUILDER_SPACES * built)
