"""The prompt bar's words, where the table can say more than the rules: what to do with the mouse."""

from collections.abc import Sequence

from relictable.core.sentences import listed
from relictable.tables.arnak import keys
from relictable.tables.arnak.fares import payment_words
from relictable.tables.arnak.places import BAR
from relictable.tables.arnak.top_ups import shared_top_up, split
from relictable.tabletop.layout import Bar, Offer
from relictable.tabletop.table import Context

_BY_PROMPT = {
    "pay": "Accept, or click another marked piece.",
    "choose": "Pick one of the buttons beside it.",
    "activate": "Click a marked site.",
    "relocate": "Drag it to a lit site.",
    "lure": "Drag the guardian to a lit site.",
    "ritual": "Click a marked ritual on your board.",
    "invoke": "Click a marked site.",
    "exchange": "Drag one onto the other.",
    "swap": "Drag one onto the other.",
    "unslot": "Click a marked slot.",
}
_POSSIBLE = {
    "dig": "dig",
    "discover": "discover",
    "overcome": "overcome",
    "buy": "buy",
    "research": "research",
    "temple": "buy a temple tile",
    "play": "play a card",
    "use": "use an assistant",
    "specialist": "call on the specialist",
    "eagle": "call the eagle back",
}
_ON_DROPPING = {
    "dig": "put it on a lit site",
    "discover": "put it on a lit site",
    "overcome": "put it on the lit guardian as a fare",
    "play": "play it into your play area",
    "research": "move it up to a lit step",
    "idol": "put it in a slot, and pick an effect",
    "eagle": "bring it down on a lit reward",
    "specialist": "put it with the specialist",
}


def guided_bar(context: Context, offers: Sequence[Offer]) -> Bar:
    if context.asked == "end-turn" and len(context.legal_moves) == 1:
        return Bar(BAR, "End your turn.", "You have no free action left.")
    return Bar(BAR, detail=_detail(context, offers))


def _detail(context: Context, offers: Sequence[Offer]) -> str | None:
    drops = [offer for offer in offers if offer.source == context.selected and offer.target]
    uses = shared_top_up(offers, context.selected)
    top_up = f"This first uses {payment_words(context.view, uses)}." if uses else ""
    if context.asked != "turn":
        return top_up or _BY_PROMPT.get(context.asked)
    if drops:
        ways = listed(list(dict.fromkeys(map(_way_to_drop, drops))), "or")
        return f"{ways.capitalize()}. {top_up}".strip()
    verbs = {split(offer.moves)[1][0].verb for offer in offers}
    possible = [words for verb, words in _POSSIBLE.items() if verb in verbs]
    if possible:
        return f"You can {listed(possible, 'or')}."
    if "idol" in verbs:
        return "You can pass, or first see what an idol would bring."
    return "You can pass, or first use a marked piece." if verbs else "You can only pass."


def _way_to_drop(offer: Offer) -> str:
    moves = split(offer.moves)[1]
    verb = moves[0].verb
    if offer.target == keys.OWN_AREA:
        return f"put it in your own area to {'overcome' if verb == 'overcome' else 'buy'} it"
    if verb in ("dig", "discover") and len(moves) > 1:
        return "spend it on a lit site as the fare"
    if verb == "research" and len(moves) > 1:
        return "spend it on a lit step as the fare"
    return _ON_DROPPING[verb]
