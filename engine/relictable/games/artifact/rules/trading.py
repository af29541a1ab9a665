"""Step B. An offer is put together one good at a time, then swapped with the deck or put to other players.

A draft is its author's secret. Once proposed, all that it names lies face up for everyone.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from relictable.core.events import Announced, Moved
from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.sentences import counted, listed
from relictable.core.stack import Question
from relictable.games.artifact.catalogue import COPIES
from relictable.games.artifact.goods import (
    ANY_INFORMANT,
    COIN,
    Goods,
    goods_of,
    in_words,
    less,
    plus,
    team_good,
    team_of,
)
from relictable.games.artifact.position import RULES, Position, hand_place, secrets_place
from relictable.games.artifact.rules.hands import Discard

ASK, EXCHANGE, DROP, ACCEPT, REFUSE, COUNTER = map(move, ("ask", "exchange", "drop", "accept", "refuse", "counter"))
FOR = "/"
"""In an event, it stands between what is given and what is wanted."""


@dataclass(frozen=True, slots=True)
class Proposal:
    seat: int
    """The seat that must reply."""
    author: int
    gives: Goods
    wants: Goods
    to_all: bool = False
    counters: int = 0
    """How many counter-offers have led to this one."""


@dataclass(frozen=True, slots=True)
class Draft:
    seat: int
    gives: Goods = ()
    wants: Goods = ()
    answering: Proposal | None = None


def _partners(state: Position, draft: Draft) -> list[int]:
    return [draft.answering.author] if draft.answering else state.opponents()


class _Demand(NamedTuple):
    """What a draft wants, in the terms in which everyone can see what a seat has."""

    cards: int
    coins: int
    informants: int
    """Only a counter-offer can name one, which its partner has just shown."""
    teams: list[str]


def _demand(state: Position, wants: Goods) -> _Demand:
    cards, coins = sum(good in state.catalogue.countries for good in wants), wants.count(COIN)
    teams = [country for good in wants if (country := team_of(good))]
    return _Demand(cards, coins, len(wants) - cards - coins - len(teams), teams)


def _shortfall(state: Position, seat: int, demand: _Demand) -> str | None:
    player = state.players[seat]
    if demand.cards > len(player.hand):
        return counted(demand.cards, "Artifact card")
    if demand.coins > player.coins:
        return counted(demand.coins, "coin")
    if demand.informants > len(player.informants):
        return counted(demand.informants, "Informant")
    for country in demand.teams:
        if state.teams[country] != seat:
            return f"the ARTeam in {state.catalogue.countries[country].name}"
    return None


def _able(state: Position, draft: Draft) -> list[int]:
    demand = _demand(state, draft.wants)
    return [seat for seat in _partners(state, draft) if _shortfall(state, seat, demand) is None]


def _wishes(state: Position, draft: Draft, able: list[int]) -> list[str]:
    """The goods that one partner or another could give on top of what is already wanted."""
    demand, partners = _demand(state, draft.wants), [state.players[seat] for seat in able]
    wishes = [
        team_good(land) for land, seat in sorted(state.teams.items()) if seat in able and land not in demand.teams
    ]
    if any(len(partner.hand) > demand.cards for partner in partners):
        claimed = [*state.players[draft.seat].hand, *draft.wants]
        wishes += [card for card in state.at_large() if claimed.count(card) < COPIES]
    wishes += [COIN] * any(partner.coins > demand.coins for partner in partners)
    wishes += [ANY_INFORMANT] * any(len(partner.informants) > demand.informants for partner in partners)
    return [good for good in wishes if good not in draft.gives]


def _only_cards(state: Position, draft: Draft) -> bool:
    return bool(draft.gives) and not draft.wants and all(good in state.catalogue.countries for good in draft.gives)


@RULES.question(Draft)
class _Drafting(Question[Position, Draft]):
    def moves(self, state: Position, node: Draft) -> list[Move]:
        spare = (good for good, count in goods_of(state, node.seat).items() if count > node.gives.count(good))
        able = _able(state, node)
        moves = [move("give", good) for good in spare if good != ANY_INFORMANT and good not in node.wants]
        moves += (move("want", good) for good in _wishes(state, node, able))
        moves += (move("keep", good) for good in dict.fromkeys(node.gives))
        moves += (move("forgo", good) for good in dict.fromkeys(node.wants))
        moves += (move("propose", str(seat + 1)) for seat in able if node.gives or node.wants)
        if node.answering is None:
            moves += [ASK] * (bool(node.wants) and len(able) > 1) + [EXCHANGE] * _only_cards(state, node)
        return [*moves, DROP]

    def answer(self, state: Position, node: Draft, move: Move, cause: str) -> None:
        match move.verb:
            case "give" | "keep":
                change = plus if move.verb == "give" else less
                state.push("", replace(node, gives=change(node.gives, move.arg())))
            case "want" | "forgo":
                change = plus if move.verb == "want" else less
                state.push("", replace(node, wants=change(node.wants, move.arg())))
            case "propose":
                _propose(state, node, [int(move.arg()) - 1])
            case "ask":
                _propose(state, node, _able(state, node))
            case "exchange":
                state.step = "roll"
                state.emit(Announced(node.seat, "exchange", (str(len(node.gives)),)))
                for card in node.gives:
                    state.put_under_deck(node.seat, card)
                state.draw_cards(node.seat, len(node.gives))
            case "drop" if node.answering:
                _refuse(state, node.answering)

    def prompt(self, state: Position, node: Draft, cause: str) -> Prompt:
        kind, title = ("counter", "Make a counter-offer.") if node.answering else ("offer", "Put an offer together.")
        detail = "Click what you give, and a country to ask for its card."
        aside = "Refuse" if node.answering else ""
        return Prompt(node.seat, kind, title, detail, decline=DROP, partial=True, aside=aside)

    def why_not(self, state: Position, node: Draft, move: Move) -> str:
        good, seats = move.arg(), [str(seat + 1) for seat in _partners(state, node)]
        match move.verb:
            case "give" | "want" if good in (node.wants if move.verb == "give" else node.gives):
                return "The same thing cannot be on both sides of an offer."
            case "give":
                return "You have no more coins to offer." if good == COIN else "You have none of those left to offer."
            case "want":
                return _why_not_want(state, node, good)
            case "keep" | "forgo":
                return "That is not in the offer."
            case "propose" | "ask" | "exchange" if not node.gives and not node.wants:
                return "The offer is empty. Put something in it first."
            case "propose" if good in seats and (
                lacking := _shortfall(state, int(good) - 1, _demand(state, node.wants))
            ):
                return f"That player does not have {lacking}."
            case "propose" | "ask" | "exchange" if node.answering:
                return "A counter-offer goes back to the player who made the offer."
            case "propose":
                return "An offer goes to one other player."
            case "ask":
                return "To ask the table, ask for something that more than one player might have."
            case "exchange":
                return "The deck takes only Artifact cards, and gives unseen ones back."
        return "Finish your offer first, or drop it."


def _why_not_want(state: Position, draft: Draft, good: str) -> str:
    country = state.catalogue.countries.get(good)
    if country and good not in state.at_large():
        return f"No {country.name} cards are in play."
    if country and state.players[draft.seat].hand.count(good) + draft.wants.count(good) >= COPIES:
        return f"There are only {COPIES} {country.name} cards."
    if good == COIN:
        return "Nobody who could make this trade has that many coins."
    return "Nobody could give you that along with the rest of what you ask."


def _propose(state: Position, draft: Draft, seats: list[int]) -> None:
    counters = draft.answering.counters + 1 if draft.answering else 0
    state.proposed = True
    for good in draft.wants:
        if good in state.catalogue.countries:
            state.players[draft.seat].asked[good] = state.round
    to_all = len(seats) > 1
    what = "ask" if to_all else "counter" if counters else "propose"
    state.emit(Announced(draft.seat, what, (str(seats[0]), *draft.gives, FOR, *draft.wants)))
    state.push("", *(Proposal(seat, draft.seat, draft.gives, draft.wants, to_all, counters) for seat in seats))


def _lacking(state: Position, offer: Proposal) -> Counter[str]:
    return Counter(offer.wants) - goods_of(state, offer.seat)


@RULES.question(Proposal)
class _Replying(Question[Position, Proposal]):
    def moves(self, state: Position, node: Proposal) -> list[Move]:
        cards = {good for good in node.wants if good in state.catalogue.countries}
        if cards and cards.isdisjoint(state.players[node.seat].hand) and (node.to_all or not node.counters):
            return [REFUSE]
        return [COUNTER, REFUSE] if _lacking(state, node) else [ACCEPT, COUNTER, REFUSE]

    def answer(self, state: Position, node: Proposal, move: Move, cause: str) -> None:
        if move == ACCEPT:
            _close(state, node)
        elif move == COUNTER:
            state.push("", counter_to(state, node))
        else:
            _refuse(state, node)

    def prompt(self, state: Position, node: Proposal, cause: str) -> Prompt:
        gives, wants = (listed(in_words(state.catalogue, goods)) or "nothing" for goods in (node.gives, node.wants))
        title = "A counter-offer." if node.counters else "An offer."
        detail = f"You would get {gives} for {wants}."
        return Prompt(node.seat, "reply", title, detail, decline=REFUSE, aside="Refuse", secretive=True)

    def why_not(self, state: Position, node: Proposal, move: Move) -> str:
        if move in (ACCEPT, COUNTER):
            lacking = _lacking(state, node)
            return f"You do not have {listed(in_words(state.catalogue, (g for g in node.wants if g in lacking)))}."
        return "First accept, refuse or counter the offer. Anything else must wait for your own turn."


def _refuse(state: Position, offer: Proposal) -> None:
    """The table's refusals are told as one, when the last seat has answered."""
    if not offer.to_all:
        state.emit(Announced(offer.seat, "refuse"))
    elif not any(isinstance(frame.node, Proposal) for frame in state.stack):
        state.emit(Announced(None, "no takers"))


def counter_to(state: Position, offer: Proposal) -> Draft:
    """The same terms seen from the other side, without what the seat cannot give."""
    gives = Counter(offer.wants) & goods_of(state, offer.seat)
    del gives[ANY_INFORMANT]
    return Draft(offer.seat, tuple(sorted(gives.elements())), offer.gives, offer)


def _close(state: Position, offer: Proposal) -> None:
    state.stack.clear()  # Nobody else is asked.
    state.step = "roll"
    state.emit(Announced(offer.seat, "accept", (str(offer.author), *offer.wants, FOR, *offer.gives)))
    # Unseen Informants are drawn before any arrive.
    _hand_over(state, offer.seat, offer.author, offer.wants)
    _hand_over(state, offer.author, offer.seat, offer.gives)
    state.push("", *(Discard(seat) for seat in state.clockwise(state.turn) if seat in (offer.seat, offer.author)))


def _hand_over(state: Position, giver: int, taker: int, goods: Goods) -> None:
    source, target = state.players[giver], state.players[taker]
    if coins := goods.count(COIN):
        state.pay(giver, -coins, hand_place(taker))
        state.pay(taker, coins, hand_place(giver))
    for good in sorted(goods, key=lambda good: good == ANY_INFORMANT):
        if country := team_of(good):
            state.teams[country] = taker
        elif good in state.catalogue.countries:
            source.hand.remove(good)
            state.take_card(taker, good, hand_place(giver), None)
        elif good != COIN:
            unseen = good == ANY_INFORMANT
            card = state.take_hidden(source.informants, state.rng.below(len(source.informants))) if unseen else good
            if not unseen:
                source.informants.remove(card)
            target.informants = sorted([*target.informants, card])
            audience = (giver, taker) if unseen else None
            state.emit(Moved(taker, card, secrets_place(giver), secrets_place(taker), audience=audience))
