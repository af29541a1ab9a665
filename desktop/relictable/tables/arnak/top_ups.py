"""Lets one gesture buy, research, overcome or discover, first using the cards and assistants that make up the price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from relictable.core.moves import Move
from relictable.games.arnak import effects as fx
from relictable.games.arnak.expansion_effects import OnDiscovery, Tiers
from relictable.games.arnak.rules.actions import MAIN
from relictable.games.arnak.view import ArnakView
from relictable.tables.arnak.fares import payment_words, sacrifice
from relictable.tables.arnak.follow_ups import options_of
from relictable.tables.arnak.offers import Offers
from relictable.tabletop.layout import Moves, Offer, Outlay
from relictable.tabletop.table import Context

_PROMPTS = ("turn", "buy", "research", "send")
_PRICED = {
    "buy": "Buying it",
    "research": "This step",
    "temple": "Buying it",
    "overcome": "Overcoming it",
    "discover": "Discovering it",
}
_USES = ("play", "use")
# These keep a layout quick with a large hand. Whatever lies beyond them can still be played card by card.
_MOST_SOURCES, _MOST_AT_ONCE, _MOST_LOOKS = 8, 4, 24


@dataclass(frozen=True, slots=True)
class _Source:
    """A free action that gives plain resources."""

    moves: Moves
    gain: fx.Amounts
    travel: fx.Icons
    """What it can then no longer pay a fare with."""
    price: float


_Plan = tuple[_Source, ...]


def split(moves: Moves) -> tuple[Moves, Moves]:
    """The uses of cards and assistants that make up a price, and the move that they are for, with what follows it."""
    start = next((index for index, each in enumerate(moves) if each.verb in _PRICED), 0)
    return tuple(each for each in moves[:start] if each.verb in _USES), moves[start:]


def shared_top_up(offers: Sequence[Offer], piece: str | None) -> Moves:
    """What moving the piece would use first, if that is the same wherever it goes."""
    uses = {split(offer.moves)[0] for offer in offers if offer.source == piece}
    return uses.pop() if len(uses) == 1 else ()


def topped_up_offers(context: Context, now: Offers) -> Iterator[Offer]:
    """Each gesture uses what is least missed. It asks first if that is a choice which could not be undone."""
    ways: dict[tuple[str, str | None, Moves], list[tuple[float, Offer]]] = {}
    for plan, offers, action in _openings(context):
        first, price = _moves(plan), _price(plan)
        if action.verb == "discover":  # The card that would be the best fare should not be the one played.
            fares = offers.ways_to_pay(action, context.view.island.spaces[action.arg()].travel)
            price += min((sacrifice(context.view, pay.arg()) for pay in fares), default=0)
        for offer in offers.for_move(action):
            whole = replace(offer, moves=first + offer.moves)
            ways.setdefault((offer.source, offer.target, offer.moves), []).append((price, whole))
    for rivals in ways.values():
        _, offer = min(rivals, key=lambda way: way[0])
        uses, (action, *_) = split(offer.moves)
        words = f"{_PRICED[action.verb]} first uses {payment_words(context.view, uses)}"
        risky = len(rivals) > 1 and context.preview(offer.moves) is None
        yield replace(
            offer,
            hint=f"{offer.hint} {words}.".strip(),
            warning=f"{words}, and cannot be undone." * risky,
            outlay=Outlay(f"{words}.", now.pieces_spent(uses, but=offer.source)),
        )


def _openings(context: Context) -> Iterator[tuple[_Plan, Offers, Move]]:
    """Each move that a plan makes legal with nothing to spare, and the table as it would then be."""
    if context.asked not in _PROMPTS:
        return
    opened_by: dict[Move, list[_Plan]] = {action: [()] for action in context.legal_moves}
    for plan in islice(_plans(context), _MOST_LOOKS):
        if (after := _after(context, _moves(plan))) is None:
            continue
        offers = Offers(after)
        for action in after.legal_moves:
            # A trip's fare is the player's own choice, so coins are not raised for a pilot.
            if action.verb not in _PRICED or (action.verb == "discover" and not _gives_compasses(plan)):
                continue
            plans = opened_by.setdefault(action, [])
            if not any(all(source in plan for source in smaller) for smaller in plans):
                plans.append(plan)
                yield plan, offers, action


def _after(context: Context, first: Moves) -> Context | None:
    after = context.preview(first)
    if after is None or after.prompt != context.prompt:
        return None
    return replace(
        context, view=after.view, legal_moves=after.legal_moves, preview=lambda more: context.preview((*first, *more))
    )


def _plans(context: Context) -> Iterator[_Plan]:
    """The cheapest first, and only one of those that give and give up the same."""
    sources = sorted(_sources(context), key=lambda source: source.price)[:_MOST_SOURCES]
    seen = set()
    plans = (plan for size in range(1, _MOST_AT_ONCE + 1) for plan in combinations(sources, size))
    for plan in sorted(plans, key=_price):
        gain = tuple(map(sum, zip(*(source.gain for source in plan), strict=True)))
        lost = tuple(sorted(source.travel for source in plan if source.gain[fx.COMPASS]))
        if len({source.moves[0] for source in plan}) == len(plan) and (gain, lost) not in seen:
            seen.add((gain, lost))
            yield plan


def _sources(context: Context) -> Iterator[_Source]:
    """Never a boon, an idol or a card that would be exiled: those are gone for the game."""
    view: ArnakView = context.view
    hired = {each.id: view.box.assistants[each.id].side(each.gold) for each in view.seats[view.turn].assistants}
    for action in context.legal_moves:
        if action.verb not in _USES or action.arg(1) == MAIN:
            continue
        if card := view.box.cards.get(action.arg()):
            effect, travel = None if card.single_use else card.free, card.travel
            price = 0.5 + 0.5 * len(travel) + 0.3 * ("plane" in travel) + 0.4 * bool(card.main)
        else:
            effect, travel, price = hired[action.arg()], fx.travel_given_by(hired[action.arg()]), 0.2
        for moves, option in options_of(context, action, effect) if effect else ():
            if gain := _gain(option):
                yield _Source(moves, gain, travel, price + 0.5 * (len(moves) > 1) + 0.01 * sum(gain))


def _gain(effect: fx.Effect) -> fx.Amounts | None:
    """What an effect gives, if it does nothing else but help with this turn's trip."""
    if isinstance(effect, Tiers):  # It has asked nothing, so only its lowest option is open.
        effect = effect.options[0]
    first, *rest = effect.parts if isinstance(effect, fx.Steps) else (effect,)
    plain = all(isinstance(part, fx.Travel | OnDiscovery) for part in rest)
    return first.amounts if isinstance(first, fx.Gain) and plain else None


def _moves(plan: _Plan) -> Moves:
    return tuple(each for source in plan for each in source.moves)


def _price(plan: _Plan) -> float:
    return sum(source.price for source in plan)


def _gives_compasses(plan: _Plan) -> bool:
    return all(source.gain[fx.COMPASS] for source in plan)
