"""The card row itself: refilling it, the moon staff, and effects on cards that stay in it or leave it."""

from relictable.core.events import Moved
from relictable.core.moves import Move, move
from relictable.games.arnak import effects as fx
from relictable.games.arnak import expansion_effects as xfx
from relictable.games.arnak.board import GAP
from relictable.games.arnak.catalogue import Card
from relictable.games.arnak.position import RULES, Position
from relictable.games.arnak.rules.decision import Decision
from relictable.games.arnak.rules.exile import ExilePlayed
from relictable.games.arnak.wording import describe

KINDS = ("artifact", "item")


def remove_from_sale(state: Position, card: Card) -> str:
    """Takes a card out of the row, or the revealed one off its deck, and says which place it left."""
    shelf = state.shelf(card.kind)
    if card.id in shelf.row:
        shelf.row[shelf.row.index(card.id)] = GAP
        return "row"
    shelf.deck.pop(0)
    shelf.top_known = False
    return f"{card.kind} deck"


def refill_row(state: Position) -> None:
    """Closes gaps towards the moon staff and deals at the outer ends. A side with no deck stays as it is."""
    for kind in KINDS:
        shelf = state.shelf(kind)
        if GAP not in shelf.row or not shelf.deck:
            continue
        from_staff = [card for card in (shelf.row if kind == "item" else reversed(shelf.row)) if card]
        while len(from_staff) < len(shelf.row) and shelf.deck:
            from_staff.append(state.take_hidden(shelf.deck))
            state.emit(Moved(None, from_staff[-1], f"{kind} deck", "row"))
        from_staff += [GAP] * (len(shelf.row) - len(from_staff))
        shelf.row = from_staff if kind == "item" else from_staff[::-1]
        shelf.top_known = False


def advance_staff(state: Position) -> None:
    artifacts, items = state.artifacts.row, state.items.row
    for distance in range(state.box.staff_reach):
        for row, place in ((artifacts, -1 - distance), (items, distance)):
            if distance < len(row):
                _exile_from_row(state, row[place])
                row[place] = GAP
    artifacts.append(items.pop(0))
    refill_row(state)


def _exile_from_row(state: Position, card: str) -> None:
    if card:
        state.exiled.append(card)
        state.emit(Moved(None, card, "row", "exile"))


@RULES.step(fx.ExileRightmostItem)
def _exile_rightmost_item(state: Position, node: fx.ExileRightmostItem, cause: str) -> None:
    if items := [card for card in state.items.row if card]:
        remove_from_sale(state, state.box.cards[items[-1]])
        _exile_from_row(state, items[-1])


def _replace_at_once(state: Position, card: Card) -> None:
    """Only this card's gap is filled. Any other waits for the end of the turn."""
    shelf = state.shelf(card.kind)
    _exile_from_row(state, card.id)
    if not shelf.deck:
        remove_from_sale(state, card)
        return
    shelf.row.remove(card.id)
    new, shelf.top_known = state.take_hidden(shelf.deck), False
    shelf.row.insert(len(shelf.row) if card.kind == "item" else 0, new)
    state.emit(Moved(None, new, f"{card.kind} deck", "row"))


@RULES.question(xfx.ExileFromRow)
class _ExileFromRow(Decision[xfx.ExileFromRow]):
    kind, verbs = "clear", ("clear",)

    def options(self, state: Position, node: xfx.ExileFromRow) -> list[Move]:
        artifacts, items = ([card for card in shelf.row if card] for shelf in (state.artifacts, state.items))
        return [move("clear", card) for card in (items[:1] if node.leftmost_item else artifacts + items)]

    def choose(self, state: Position, node: xfx.ExileFromRow, choice: Move, cause: str) -> None:
        card = state.box.cards[choice.args[0]]
        _replace_at_once(state, card)
        state.gain(node.for_item if card.kind == "item" else node.for_artifact, cause)

    def ask(self, state: Position, node: xfx.ExileFromRow) -> str:
        if any(node.for_item):
            return describe(node)
        return "Exile the leftmost item of the row?" if node.leftmost_item else "Exile a card of the row."

    def hint(self, state: Position, node: xfx.ExileFromRow) -> str:
        return "" if any(node.for_item) else "A new card is dealt at once."

    def refuse(self, state: Position, node: xfx.ExileFromRow, choice: Move) -> str:
        return "Only the leftmost item can be exiled." if node.leftmost_item else "Choose a card in the card row."


@RULES.question(xfx.CopyItem)
class _CopyItem(Decision[xfx.CopyItem]):
    kind, verbs = "copy", ("copy",)

    def options(self, state: Position, node: xfx.CopyItem) -> list[Move]:
        return [move("copy", card) for card in state.items.row if card]

    def choose(self, state: Position, node: xfx.CopyItem, choice: Move, cause: str) -> None:
        card = state.box.cards[choice.args[0]]
        effects = tuple(effect for effect in (card.free, card.main) if effect)
        state.tell("copy", card.id)
        state.push(card.id, *([fx.Choose(effects)] if len(effects) > 1 else effects))
        if card.single_use:
            state.push(cause, ExilePlayed(cause))

    def ask(self, state: Position, node: xfx.CopyItem) -> str:
        return "Choose an item in the row, and use its effect."

    def refuse(self, state: Position, node: xfx.CopyItem, choice: Move) -> str:
        return "Choose an item in the card row."
