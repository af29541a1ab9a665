"""The standing buttons: ending a turn, passing, paying, and choices between effects."""

from collections.abc import Iterator, Sequence

from relictable.core.moves import Move, move
from relictable.core.sentences import counted, listed
from relictable.games.arnak import effects as fx
from relictable.games.arnak.catalogue import PILOT_PRICE, ROUNDS
from relictable.games.arnak.rules.climbing import TakeBonus
from relictable.games.arnak.rules.gains import EitherOrder
from relictable.games.arnak.rules.payment import PILOT
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import describe
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.fares import payment_words
from relictable.tables.arnak.follow_ups import END, leads_to_end_turn
from relictable.tables.arnak.offers import effect_icon, phrase_icon
from relictable.tabletop.layout import Button, Moves, Piece
from relictable.tabletop.table import Context

_DRAWING = {"draw": "Draw", "look": "Look at"}
_LONGEST_PAY_LABEL = 26
"""In letters. A longer one would crowd the other buttons out of the bar."""


def buttons(context: Context, pieces: Sequence[Piece], payment: Moves) -> Iterator[Button]:
    view: ArnakView = context.view
    legal, question = context.legal_moves, view.question
    for action in legal:
        moves = (action,)
        match action.verb:
            case "pass":
                yield Button("Pass", moves, "hourglass", warning=_unused_warning(view, legal))
            case "end":
                warning = _unused_warning(view, legal) if view.seats[view.turn].passed else ""
                yield Button("End turn", moves, "check-mark", primary=True, warning=warning)
            case "keep":
                hand = [card for card in view.seats[view.turn].hand if card]
                yield Button(f"Keep {len(hand)}", moves)
                useless = not any(view.box.cards[card].free or view.box.cards[card].main for card in hand)
                yield Button("Discard all", tuple(move("discard", card) for card in hand), primary=useless)
            case "accept" if isinstance(question, fx.Trade):
                yield _accept(context, question, action)
            case "pay" if action.args[0] == PILOT and action not in payment:
                icon = phrase_icon((art.Glyph("coin", PILOT_PRICE), art.Sign.YIELDS, art.Glyph("plane")))
                yield Button("", moves, icon, hint=f"Hire a pilot: {PILOT_PRICE} coins give a plane.")
            case "choose" if isinstance(question, fx.Choose | EitherOrder):
                yield _option(view, question.options[int(action.args[0]) - 1], action, _asker(context, pieces))
            case "deliver" if action.args[0] == "hand":
                courier = next(card for card in view.box.cards.values() if card.delivers)
                yield Button(courier.name, moves, primary=True, hint="Play it, and take the item into your hand.")
            case "deliver":
                yield Button("On top of my deck", moves, primary=len(legal) == 2)
            case "upgrade":
                before = action.args[0]
                after = fx.RESOURCES[fx.RESOURCES.index(before) + 1]
                icon = phrase_icon((art.Glyph(before), art.Sign.YIELDS, art.Glyph(after)))
                yield Button("", moves, icon, hint=f"Turn 1 {before} into 1 {after}.")
    # The most comes last, because a crowded bar gives up its first buttons to a tray.
    for action in reversed(legal):
        if action.verb in _DRAWING:
            yield Button(f"{_DRAWING[action.verb]} {action.arg()}", (action,), primary=action == legal[0])
    if payment and leads_to_end_turn(context, payment):
        yield Button("Pay and end turn", (*payment, END))
    if payment:
        label = f"Pay with {payment_words(view, payment)}"
        short = len(label) <= _LONGEST_PAY_LABEL
        yield Button(label if short else "Pay as ticked", payment, primary=True, hint="" if short else f"{label}.")


def _accept(context: Context, trade: fx.Trade, action: Move) -> Button:
    if trade.cost != fx.NO_COST:
        return Button("Pay", (action,), "check-mark", primary=True)
    # Using a new artifact that starts with a price is one decision, though the rules ask it in two steps.
    after = context.preview((action,)) if isinstance(trade.reward, fx.Trade) else None
    if after and action in after.legal_moves:
        return Button("Pay and use it", (action, action), "check-mark", primary=True)
    return Button("Use it", (action,), "check-mark", primary=True)


def _option(view: ArnakView, effect: fx.Effect, action: Move, beside: str) -> Button:
    if isinstance(effect, TakeBonus):
        return Button("Bonus tile", (action,), beside=beside, hint="Use the bonus tile first.")
    return Button("", (action,), effect_icon(effect), beside=beside, hint=describe(effect))


def _asker(context: Context, pieces: Sequence[Piece]) -> str:
    """The piece whose effect is asking: the card, assistant or site, or else the research token that has moved."""
    assert context.prompt is not None
    cause, seat, question = context.prompt.cause, context.prompt.seat, context.view.question
    if isinstance(question, EitherOrder) and isinstance(bonus := question.options[1], TakeBonus):
        return keys.key("step", bonus.space)
    if not cause:
        return keys.key("glass", seat)
    found = (piece.key for piece in pieces if (seat, cause) in piece.stands_for or cause in piece.stands_for)
    return next(found, keys.PLAY_AREA)


def _unused_warning(view: ArnakView, legal: Sequence[Move]) -> str:
    def subjects(verb: str) -> set[str]:
        return {action.args[0] for action in legal if action.verb == verb}

    mine = view.seats[view.turn]
    amounts = (
        (mine.home if subjects("dig") or subjects("discover") else 0, "archaeologist"),
        (len({each.arg(1) for each in legal if each.verb in ("dig", "discover")} - {""}), "snack"),
        (sum(card in subjects("play") for card in mine.hand), "card"),
        (len(subjects("use")), "assistant"),
    )
    unused = [counted(amount, noun) for amount, noun in amounts if amount]
    chances = {"overcome": "overcome a guardian", "research": "research", "temple": "buy a temple tile", "buy": "buy"}
    possible = [words for verb, words in chances.items() if subjects(verb)]
    possible[:0] = ["call on the specialist"] * (move("specialist") in legal)
    # An eagle at the end of its flight, or of the game, has nothing to wait for.
    waiting = mine.kit.eagle < len(view.box.board(mine.kit.leader).flight) and view.round < ROUNDS
    possible[:0] = ["call the eagle back"] * bool(subjects("eagle") and not waiting)
    warnings = [f"Still unused: {listed(unused)}."] * bool(unused)
    warnings += [f"You could still {listed(possible[:2], 'or')}."] * bool(possible)
    if warnings and "fearless" not in mine.lasting and (guarded := _facing_guardians(view)):
        warnings.append(f"{counted(guarded, 'guardian')} will give you Fear.")
    return " ".join(warnings)


def _facing_guardians(view: ArnakView) -> int:
    spaces = view.island.spaces
    mine = view.seats[view.turn]
    on_track = bool(view.track_guardian) and view.track.guardian_space in (mine.glass, mine.notebook)
    return on_track + sum(
        seat == view.turn and spaces[space].location in view.guardians for space, seat in view.workers.items()
    )
