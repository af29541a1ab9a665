"""The gestures and buttons that play each legal move."""

from collections.abc import Iterator
from dataclasses import replace

from relictable.core.moves import Move
from relictable.core.sentences import counted
from relictable.games.artifact.catalogue import BUILDER_SPACES, INFORMANT_COST, TEAM_COST
from relictable.games.artifact.goods import ANY_INFORMANT, COIN, Goods, team_of
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import Sitting, Typing
from relictable.games.artifact.rules.trading import EXCHANGE, Draft, Proposal
from relictable.games.artifact.rules.turn import TRADE
from relictable.games.artifact.surprises import Ask, what_next
from relictable.games.artifact.threats import threat_of
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art.pieces import paint_coin
from relictable.tables.artifact.hand import shown_hand
from relictable.tabletop import art
from relictable.tabletop.layout import Button, Moves, Offer, face
from relictable.tabletop.placing import numbered_keys
from relictable.tabletop.table import Context

_COIN = face(paint_coin, 28, 28)
_SKIPS_A = "Trading ends step A, and you have not spent or earned yet."

# By verb: the label, the icon, and whether it is the gold button.
_PLAIN = {
    "study": ("Turn it over", "hourglass", True),
    "ready": ("I’m ready", "check-mark", True),
    "throw": ("Roll", "rolling-dices", True),
    "collect": ("Continue", "check-mark", True),
    "counter": ("Counter-offer", "cycle", False),
    "refuse": ("Refuse", "cross-mark", False),
}


def _card_keys(view: View, card: str) -> list[str]:
    hand = shown_hand(view)
    return [key for key, each in zip(numbered_keys("card", hand), hand, strict=True) if each == card]


def _earn_label(view: View) -> str:
    return "Earn: roll a die" if view.seats[view.turn].ways.earning == "die" else "Earn: take a challenge"


def _return_warning(context: Context, country: str) -> str:
    winner = context.view.handovers.get(country)
    if winner is None:
        return ""
    return f"{context.chairs[winner].name} built that ARTeam, would move {BUILDER_SPACES}, and would win the game."


def _threat_warning(context: Context, partner: int, gives: Goods, gets: Goods) -> str:
    threat = threat_of(context.view, partner, gives, gets)
    if threat is None:
        return ""
    rest = ", and Informants the rest" if threat.gain < threat.to_go else ""
    name = context.chairs[partner].name
    return f"{name} could win: {counted(threat.to_go, 'space')} to go, and this may bring {threat.gain}{rest}."


def _finish_warning(context: Context, finish: Move) -> str:
    view: View = context.view
    draft = view.offer
    assert isinstance(draft, Draft)
    proposals = {"propose": [finish], "ask": context.legal_moves}.get(finish.verb, ())
    partners = (int(each.arg()) - 1 for each in proposals if each.verb == "propose")
    if threat := next(
        filter(None, (_threat_warning(context, seat, draft.gives, draft.wants) for seat in partners)), ""
    ):
        return threat
    if finish.verb == "propose" and not draft.wants:
        return "You are asking for nothing in return."
    return _SKIPS_A if view.step == "open" and draft.answering is None else ""


def offers_for(context: Context) -> list[Offer]:
    """One click puts a piece into the offer, or discards it, where that is all that the piece can do."""
    offers = list(_offers(context))
    uses: dict[str, set[Moves]] = {}
    for offer in offers:
        uses.setdefault(offer.source, set()).add(offer.moves)
    # Until step A is taken, a click on a card is more likely a look than the start of a trade.
    browsing = context.view.step == "open" and TRADE in context.legal_moves
    verbs = () if browsing else ("give", "want", "discard")
    return [
        replace(offer, eager=True)
        if offer.target is None and offer.moves[-1].verb in verbs and len(uses[offer.source]) == 1
        else offer
        for offer in offers
    ]


def _offers(context: Context) -> Iterator[Offer]:
    view: View = context.view
    for legal in context.legal_moves:
        moves, target = (legal,), legal.arg()
        match legal.verb:
            case "build":
                label = f"Build an ARTeam ({TEAM_COST} coins)"
                yield Offer(places.SUPPLY, f"country:{target}", moves, label)
                yield Offer(f"country:{target}", None, moves, label, "flying-flag", quiet=True)
            case "buy":
                yield Offer(places.INFORMANTS, None, moves, f"Buy for {INFORMANT_COST}", _COIN)
                yield Offer(places.BUY, None, moves, "Buy an Informant", at_once=True, quiet=True)
                yield Offer(places.PURSE, places.INFORMANTS, moves, "Buy an Informant", quiet=True)
            case "earn":
                yield Offer(places.CHALLENGES, None, moves, _earn_label(view))
            case "return":
                warning = _return_warning(context, target)
                for key in _card_keys(view, target):
                    for place in (f"country:{target}", None):
                        yield Offer(key, place, moves, "Return", "amphora", warning=warning)
            case "discard":
                for key in _card_keys(view, target):
                    yield from (Offer(key, place, moves, "Discard") for place in (places.DECK, None))
            case "play":
                yield from _plays(context, legal)
            case "trade":
                yield from _openings(context)
            case "give" | "want" | "keep" | "forgo":
                yield from _edits(view, moves, quiet=legal.verb != "give")
            case "propose":
                name, warning = context.chairs[int(target) - 1].name, _finish_warning(context, legal)
                yield Offer(f"seat:{int(target) - 1}", None, moves, f"Offer to {name}", warning=warning, quiet=True)
            case "exchange" if not view.deck:
                warning = "The deck is empty, so the same cards would come back."
                yield Offer(places.DECK, None, moves, "Swap anyway", warning=warning, quiet=True)
            case "drop":
                yield Offer("drop", None, moves, "Drop this offer", at_once=True, quiet=True)
            case "choose":
                assert isinstance(view.challenge, Sitting)
                key = f"option:{view.challenge.tries}:{int(target) - 1}"
                yield Offer(key, None, moves, "Choose", at_once=True, quiet=True)
            case "tick" | "claim":
                key = f"{'line' if legal.verb == 'tick' else 'claim'}:{int(target) - 1}"
                yield Offer(key, None, moves, legal.verb.capitalize(), at_once=True, quiet=True)


def _plays(context: Context, play: Move) -> list[Offer]:
    key, target = f"informant:{play.arg()}", play.arg(1)
    label = f"Play {context.view.catalogue.informants[play.arg()].name}"
    if target.isdigit():
        return [Offer(key, f"{kind}:{int(target) - 1}", (play,), label) for kind in ("seat", "pawn")]
    if target:
        return [Offer(key, f"country:{target}", (play,), label)]
    return [Offer(key, place, (play,), label) for place in (None, f"pawn:{context.shown}", places.INFORMANTS)]


def _openings(context: Context) -> Iterator[Offer]:
    """Whatever can go into an empty offer starts one."""
    view: View = context.view
    yield Offer(places.GIVE, None, (TRADE,), "Start an offer", quiet=True)
    preview = context.preview([TRADE])
    due = view.step == "trade" and not any(each.verb == "return" for each in context.legal_moves)
    for edit in preview.legal_moves if preview else ():
        if edit.verb == "give" or (edit.verb == "want" and edit.arg() not in (COIN, ANY_INFORMANT)):
            yield from _edits(view, (TRADE, edit), quiet=not due or edit.verb != "give")


def _edits(view: View, moves: Moves, quiet: bool) -> Iterator[Offer]:
    verb, good = moves[-1].verb, moves[-1].arg()
    if verb in ("keep", "forgo"):
        yield Offer(f"{places.GIVE if verb == 'keep' else places.GET}:{good}", None, moves, "Take out", quiet=True)
    elif team_of(good):
        well, label = (places.GIVE, "Offer this ARTeam") if verb == "give" else (places.GET, "Ask for this ARTeam")
        yield from (Offer(good, place, moves, label, quiet=True) for place in (well, None))
    elif verb == "want" and good in view.catalogue.countries:
        for place in (places.GET, None):
            yield Offer(f"country:{good}", place, moves, "Ask for its card", "shaking-hands", quiet=True)
    elif verb == "want":
        yield Offer("ask coin" if good == COIN else "ask informant", None, moves, "Ask", at_once=True, quiet=True)
    elif good in view.catalogue.countries:
        for key in _card_keys(view, good):
            yield from (Offer(key, place, moves, "Trade", quiet=quiet) for place in (places.GIVE, places.DECK, None))
    else:
        key, label = (places.PURSE, "Offer a coin") if good == COIN else (f"informant:{good}", "Trade")
        yield from (Offer(key, place, moves, label, quiet=quiet) for place in (places.GIVE, None))


def buttons_for(context: Context) -> Iterator[Button]:
    view: View = context.view
    legal_moves = context.legal_moves
    returns = [each for each in legal_moves if each.verb == "return" and each.arg() not in view.handovers]
    for each in returns[:1]:
        yield Button(f"Return the {view.catalogue.countries[each.arg()].artifact}", (each,), "amphora", primary=True)
    for legal in legal_moves:
        moves = (legal,)
        match legal.verb:
            case "earn":
                yield Button(_earn_label(view), moves, _COIN)
            case "roll" | "end":
                label, icon = ("Roll the dice", "rolling-dices") if legal.verb == "roll" else ("End turn", None)
                warning = "You have not spent or earned this turn." if view.step == "open" else ""
                warning = "You hold an artifact that you could return." if returns else warning
                yield Button(label, moves, icon, not warning, warning)
            case "propose" if EXCHANGE in legal_moves and view.deck:
                pass  # A gift of cards is rare, and is made on the seat.
            case "exchange" if not view.deck:
                pass  # It would change nothing, so it is left on the deck.
            case "exchange" | "ask" | "propose":
                yield _finish(context, legal)
            case "accept":
                assert isinstance(view.offer, Proposal)
                warning = _threat_warning(context, view.offer.author, view.offer.wants, view.offer.gives)
                yield Button("Accept", moves, "shaking-hands", warning=warning)
            case "call":
                assert isinstance(view.challenge, Throwing)
                due = what_next(view.catalogue.surprise(view.challenge.card), view.challenge.throw)
                assert isinstance(due, Ask)
                yield Button(due.labels[legal.arg()], moves)
            case "done" | "pass" if isinstance(view.challenge, Typing):
                # It stands where “I’m ready” stood, and that click may come just after the time is up.
                warning = "" if view.challenge.tries else "You have not typed anything yet."
                yield Button("That’s all" if legal.verb == "done" else "I don’t know", moves, warning=warning)
            case "check":
                # Out of the bar, where a late click on “I’m ready” would show the answers to the player.
                yield Button("Show the checker", moves, "semi-closed-eye", True, beside="hidden")
            case "done":
                yield Button("Done: pay the coins", moves, primary=True)
            case verb if verb in _PLAIN:
                yield Button(_PLAIN[verb][0], moves, *_PLAIN[verb][1:])


def _finish(context: Context, finish: Move) -> Button:
    view: View = context.view
    draft, moves = view.offer, (finish,)
    assert isinstance(draft, Draft)
    warning = _finish_warning(context, finish)
    match finish.verb:
        case "exchange":
            return Button(f"Swap {counted(len(draft.gives), 'card')} with the deck", moves, "cycle", True, warning)
        case "ask":
            return Button("Ask the table", moves, "public-speaker", True, warning)
    seat, partners = int(finish.arg()) - 1, sum(each.verb == "propose" for each in context.legal_moves)
    label, mark = f"Offer to {context.chairs[seat].name}", face(art.paint_seat_mark, 30, 30, seat)
    if partners > 1:
        return Button("", moves, mark, warning=warning, hint=label)
    return Button(label, moves, mark, EXCHANGE not in context.legal_moves, warning)
