"""Proposes a sensible way to pay a fare, from among the ways that the rules allow."""

from collections import Counter

from relictable.core.sentences import listed
from relictable.games.arnak.catalogue import ROUNDS
from relictable.games.arnak.effects import TABLET, Gain
from relictable.games.arnak.rules.payment import PILOT
from relictable.games.arnak.view import ArnakView
from relictable.tabletop.layout import Moves
from relictable.tabletop.table import Context


def sacrifice(view: ArnakView, source: str) -> float:
    """Roughly what the player gives up, in coins, by paying with this."""
    box = view.box
    if source == PILOT:
        return 2.1
    if source in box.guardians:
        # A boon works once a game, so it is saved until the game is nearly over.
        return 0.3 if view.round == ROUNDS else 2.05
    if source in box.assistants:
        return 1.4
    card = box.cards[source]
    if card.delivers:
        return 1.8
    if not card.free and not card.main:
        return 0.1
    if card.kind == "artifact":
        return 1.9 if view.seats[view.turn].resources[TABLET] else 1.2
    return 2 + card.cost / 4 if card.kind == "item" else 1 if isinstance(card.free, Gain) else 1.3


def sensible_payment(context: Context) -> Moves:
    """The cheapest run of `pay` moves that settles the fare being asked for."""
    view: ArnakView = context.view
    paths: list[tuple[float, Moves]] = [(sacrifice(view, pay.args[0]), (pay,)) for pay in context.legal_moves]
    while True:
        paths.sort()
        price, moves = paths.pop(0)
        after = context.preview(moves)
        # No preview means that something would be revealed, which happens only once the fare is paid.
        if after is None or after.prompt is None or after.prompt.kind != "pay":
            return moves
        paths += [(price + sacrifice(view, pay.args[0]), (*moves, pay)) for pay in after.legal_moves]


def payment_words(view: ArnakView, moves: Moves) -> str:
    words = []
    for name, count in Counter(view.box.names.get(pay.arg(), PILOT) for pay in moves).items():
        if name == PILOT:
            words.append("a pilot" if count == 1 else f"{count} pilots")
        else:
            words.append(name + (f" ×{count}" if count > 1 else ""))
    return listed(words)
