"""Answers that a gesture can give at once, to a question that its first move would lead straight to."""

from collections.abc import Iterator

from relictable.core.moves import Move, move
from relictable.games.arnak import effects as fx
from relictable.games.arnak.position import RULES
from relictable.games.arnak.rules.decision import Decision
from relictable.games.arnak.rules.gains import ACCEPT
from relictable.tabletop.layout import Moves
from relictable.tabletop.table import Context

END = move("end")
_GIFTS = (fx.Gain, fx.GainPer, fx.ThisRound, fx.Unslot)


def options_of(context: Context, action: Move, effect: fx.Effect) -> Iterator[tuple[Moves, fx.Effect]]:
    """Each way to use a card or an assistant whose effect starts with one choice, or else the move alone."""
    after = None if isinstance(effect, fx.Gain) else context.preview((action,))
    question = after.view.question if after and after.prompt and after.prompt.cause == action.arg() else None
    if after and isinstance(question, fx.Choose) and question.count == 1 and not isinstance(effect, fx.Steps):
        for answer in after.legal_moves:
            if answer.verb == "choose":
                yield (action, answer), question.options[int(answer.arg()) - 1]
    else:
        yield (action,), effect


def with_harmless_use(context: Context, purchase: Move) -> Moves:
    """A new artifact is used unasked where nobody would refuse: it only gives, or asks before it takes."""
    card = context.view.box.cards[purchase.arg()]
    if card.kind == "artifact" and card.main and _is_harmless(card.main) and context.preview((purchase, ACCEPT)):
        return purchase, ACCEPT
    return (purchase,)


def _is_harmless(effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Steps):
        return all(map(_is_harmless, effect.parts))
    if isinstance(effect, fx.Choose):
        return any(map(_is_harmless, effect.options))
    question = RULES.questions.get(type(effect))
    return isinstance(effect, _GIFTS) or (isinstance(question, Decision) and question.optional)


def leads_to_end_turn(context: Context, moves: Moves) -> bool:
    """Whether End turn would have to be pressed next, with nothing new to see before it."""
    after = context.preview(moves)
    return bool(after and after.prompt and not after.prompt.automatic and END in after.legal_moves)
