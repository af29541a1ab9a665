"""A turn: draw two cards, craft, and pass the turn on. The Reaper's turn is one card."""

from collections.abc import Sequence
from dataclasses import dataclass

from relictable.core.events import Announced, Shuffled
from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.stack import Question
from relictable.games.valhalla.actions import discard, draw, first_rune
from relictable.games.valhalla.catalogue import DRAWS_A_TURN, FOE_LIMIT, Card, materials_in_words
from relictable.games.valhalla.choices import has_target
from relictable.games.valhalla.effects import DECKS, EXPLORE, Clear, Draw, Lose, Node, Scout, Seek, Send, Skip, Steal
from relictable.games.valhalla.position import RULES, Position

END = move("end")
REAP = move("reap")


@dataclass(frozen=True, slots=True)
class Turn:
    pass


@dataclass(frozen=True, slots=True)
class ReapersTurn:
    pass


def move_for(card: Card) -> Move:
    """The move that plays an item or a helpful card."""
    return move("craft" if card.kind == "item" else "use", card.id)


def _why_idle(state: Position, node: Node) -> str | None:
    """Why a node would do nothing now; None if it would do something."""
    area = state.area
    match node:
        case Clear() | Send() if not area.foes:
            return "You have no foes."
        case Send() if not has_target(state, node):
            return "No opponent has room for another foe."
        case Draw(deck):
            return state.why_closed(deck)
        case Seek() if len(area.foes) >= FOE_LIMIT:
            return state.why_closed(EXPLORE)
        case Seek(count) if first_rune(state, min(count, state.face_up)) is not None:
            return None
        case Scout(count) | Seek(count) if state.face_up >= min(count, len(state.decks[EXPLORE])):
            return "Those Explore cards are already face up."
        case Lose(material) if material not in area.materials:
            return f"You have no {material}."
        case Skip() if not has_target(state, node):
            return "Nobody can be made to skip two turns in a row."
        case Steal() if not has_target(state, node):
            return "No opponent has a material."
    return None


def _why_useless(state: Position, card: Card) -> str | None:
    reasons = [_why_idle(state, node) for node in card.effect]
    return f"{card.name} would do nothing now. {reasons[0]}" if all(reasons) else None


def _why_unplayable(state: Position, card: Card, must_draw: bool) -> str | None:
    if card.kind == "item":
        materials = state.area.materials
        if state.catalogue.payment(card.recipe, materials)[1]:
            held = materials_in_words(materials) if materials else "no materials"
            return f"{card.name} needs {materials_in_words(card.recipe)}. You have {held}."
        if must_draw:
            return "Items are crafted after you have drawn your cards."
    return _why_useless(state, card)


@RULES.question(Turn)
class _Turn(Question[Position, Turn]):
    def moves(self, state: Position, node: Turn) -> Sequence[Move]:
        draws = [move("draw", deck) for deck in DECKS if state.draws_left and state.why_closed(deck) is None]
        held = [state.catalogue[card] for card in sorted(set(state.area.cards))]
        plays = [
            move_for(card)
            for card in held
            if not (draws and card.kind == "item") and _why_unplayable(state, card, bool(draws)) is None
        ]
        return draws + plays if draws else [*plays, END]

    def answer(self, state: Position, node: Turn, move: Move, cause: str) -> None:
        if move == END:
            _pass_turn(state)
            return
        state.acted = True
        if move.verb == "draw":
            state.draws_left -= 1
            draw(state, move.arg())
            return
        card = state.catalogue[move.arg()]
        paid, _ = state.catalogue.payment(card.recipe, state.area.materials)
        if card.kind == "item":
            state.draws_left = 0
        state.emit(Announced(state.turn, move.verb, tuple(paid), card.id))
        for material in paid:
            discard(state, state.area.materials, material, card.id)
        discard(state, state.area.cards, card.id, card.id)
        state.push(card.id, *card.effect)

    def prompt(self, state: Position, node: Turn, cause: str) -> Prompt:
        if state.must_draw():
            title = f"Take your {'first' if state.draws_left == DRAWS_A_TURN else 'second'} card."
            return Prompt(state.turn, "draw", title, _draw_advice(state))
        verbs = {each.verb for each in state.legal_moves()}
        if len(verbs) == 1:
            return Prompt(state.turn, "end", "Your turn ends.", "There is nothing to craft.", automatic=True)
        title = "Craft an item, or end your turn." if "craft" in verbs else "Use a helpful card, or end your turn."
        return Prompt(state.turn, "craft", title, "Whatever you do not use keeps for later.", decline=END)

    def why_not(self, state: Position, node: Turn, move: Move) -> str:
        match move:
            case ("end", ()):
                return f"You must first draw {'your two cards' if state.draws_left > 1 else 'your second card'}."
            case ("draw", (deck,)) if deck in DECKS:
                return (state.draws_left and state.why_closed(deck)) or "You have finished drawing for this turn."
            case ("draw", _):
                return "Draw from explore, scavenge or items."
            case ("craft" | "use", (card_id,)):
                return _why_not_play(state, move.verb, card_id)
        return "On your turn you can draw, use a helpful card, craft an item or end the turn."


def _why_not_play(state: Position, verb: str, card_id: str) -> str:
    card = state.catalogue.get(card_id)
    if card is None:
        return f"There is no card {card_id!r}."
    if card.kind not in ("item", "helpful"):
        return f"{card.name} is neither an item nor a helpful card."
    if card_id not in state.area.cards:
        return f"You have no {card.name} card."
    if verb != move_for(card).verb:
        return f"{card.name} must be crafted." if card.kind == "item" else f"{card.name} is free: just use it."
    return _why_unplayable(state, card, state.must_draw()) or ""


def _draw_advice(state: Position) -> str:
    closed = state.why_closed(EXPLORE)
    if closed is None and len(state.area.foes) == FOE_LIMIT - 1:
        return "Choose a deck. One more foe would close Explore."
    return closed or "Choose a deck. The runes are in Explore."


@RULES.question(ReapersTurn)
class _ReapersTurn(Question[Position, ReapersTurn]):
    def moves(self, state: Position, node: ReapersTurn) -> Sequence[Move]:
        return (REAP,)

    def answer(self, state: Position, node: ReapersTurn, move: Move, cause: str) -> None:
        state.acted = True
        draw(state, EXPLORE)
        if not state.over:
            _pass_turn(state)

    def prompt(self, state: Position, node: ReapersTurn, cause: str) -> Prompt:
        return Prompt(state.turn, "reaper", "The Reaper turns up an Explore card.", automatic=True)

    def why_not(self, state: Position, node: ReapersTurn, move: Move) -> str:
        return "It is the Reaper's turn: he turns up one Explore card."


def _age_trail(state: Position) -> None:
    """Face-up cards that every seat has passed over go back, or a rune under two foes would stall the game."""
    if state.reaper is not None or not state.face_up:
        return
    state.trail_age += 1
    if state.trail_age > len(state.areas):
        state.move_trail(-state.face_up)
        state.decks[EXPLORE] = state.rng.shuffled(state.decks[EXPLORE])
        state.emit(Shuffled(None, EXPLORE))


def _pass_turn(state: Position) -> None:
    seats = len(state.areas)
    state.idle_turns = 0 if state.acted else state.idle_turns + 1
    if state.area.skip == "served":
        state.area.skip = "no"
    state.draws_left, state.explored_at_three, state.acted = DRAWS_A_TURN, False, False
    if state.idle_turns >= seats or all(map(state.shut_out, range(seats))):
        state.over = True
        state.emit(Announced(None, "stalemate"))
        return
    _age_trail(state)
    while True:
        state.turn = (state.turn + 1) % seats
        if state.turn == state.first:
            state.round += 1
            state.emit(Announced(None, "round", (str(state.round),)))
        if state.area.skip != "due":
            return
        state.area.skip = "served"
        state.idle_turns = 0
        state.emit(Announced(state.turn, "skips"))
