"""What a gesture that plays nothing was meant to do, so that the rules can say why not."""

from relictable.core.moves import Move, move
from relictable.games.valhalla.effects import EXPLORE
from relictable.games.valhalla.turns import move_for
from relictable.tables.valhalla import places
from relictable.tables.valhalla.centre import scouted_key
from relictable.tables.valhalla.offers import opponent_under
from relictable.tabletop.layout import Moves
from relictable.tabletop.table import Context


def meant(context: Context, source: str, target: str | None) -> Move | Moves | str | None:
    if not context.legal_moves or context.prompt is None:
        return None
    kind, *parts = source.split(":")
    opponent = opponent_under(context.view, target)
    match kind:
        case "deck" if target in (None, places.AREA):
            return move("draw", parts[0])
        case "scouted":
            is_next = source == scouted_key(context.view.decks[0], 0)
            return move("draw", EXPLORE) if is_next else "Explore cards are drawn in order, from the top."
        case "card":
            card = context.view.catalogue[":".join(parts[1:-1])]
            if move_for(card) not in context.legal_moves:
                return move_for(card)
            preview = context.preview([move_for(card)])
            asks = preview.prompt.kind if preview and preview.prompt else None
            if opponent and asks == "skip":
                return move_for(card), move("skip", opponent)
            if opponent and asks == "send":
                return move_for(card), move("send", context.view.areas[context.view.turn].foes[0], opponent)
            return None if target in (None, places.AREA) else f"{card.name} cannot be used there. {card.text}"
        case "foe" if opponent and context.prompt.kind == "send":
            return move("send", ":".join(parts[1:-1]), opponent)
        case "foe" if not context.prompt.partial:
            return "To clear a foe, drop an item or a helpful card on it."
    return None
