"""Turns the legal moves into things to drag and click. Moves that have no piece are in `buttons`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from relictable.core.moves import Move, move
from relictable.games.arnak.catalogue import Space
from relictable.games.arnak.component_texts import power_words, snack_words
from relictable.games.arnak.effects import Cost, Effect, Icons
from relictable.games.arnak.expansion_effects import Forfeit
from relictable.games.arnak.rules.actions import ACTION_VERBS, MAIN, other_boons
from relictable.games.arnak.rules.payment import PILOT, AskFare
from relictable.games.arnak.rules.slots import slot_powers
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import TOKEN_NAMES, cost_words, describe
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.art.phrases import phrase_width
from relictable.tables.arnak.follow_ups import options_of, with_harmless_use
from relictable.tables.arnak.island import trip_under_way
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.tray import is_in_tray
from relictable.tabletop.art import CREAM
from relictable.tabletop.layout import Face, Moves, Offer, face
from relictable.tabletop.table import Context

_ICON_HEIGHT = 32
_ON_ASSISTANT = {"use": "Use", "promote": "Turn gold", "refresh": "Refresh", "borrow": "Use this one"}
_ANSWERS = ("discard", "exile", "recruit", "take")
"""These answer a question that asks for just such a piece, so a click on it is enough."""
_IN_TRAY = {
    "take": "Take",
    "return": "Put back",
    "rescue": "Rescue",
    "bonus": "Take",
    "exile": "Exile",
    "discard": "Discard",
}


def phrase_icon(phrase: art.Phrase) -> Face:
    width = phrase_width(phrase, _ICON_HEIGHT) + 2
    return face(art.paint_phrase, width, _ICON_HEIGHT, phrase, CREAM, _ICON_HEIGHT)


def effect_icon(effect: Effect) -> Face:
    return phrase_icon(art.effect_phrase(effect))


def _click_or_drop(
    source: str, target: str, moves: Moves, label: str, icon: Face | None = None, hint: str = ""
) -> Iterator[Offer]:
    eager = moves[0].verb in _ANSWERS
    yield Offer(source, None, moves, label, icon, hint=hint, eager=eager)
    yield Offer(source, target, moves, label, icon, hint=hint)


class Offers:
    def __init__(self, context: Context) -> None:
        assert context.prompt is not None
        self.context = context
        self.view: ArnakView = context.view
        self.prompt = context.prompt
        self.seat = context.prompt.seat
        self.board = self.view.box.board(self.view.seats[self.seat].kit.leader)
        self._fares: dict[Icons, Sequence[Move]] = {}

    def all(self) -> list[Offer]:
        # Slot effects keep the board's order, though the rules list one that is a main action ahead of the rest.
        actions = sorted(self.context.legal_moves, key=lambda action: action.args if action.verb == "idol" else ())
        offers = [offer for action in actions for offer in self.for_move(action)]
        answers = (action for action in actions if action.verb not in ACTION_VERBS and action != self.prompt.decline)
        if not (self.prompt.partial and any(answers)):
            return offers
        # In mid-effect the marks show what answers the question, and not every free action besides.
        return [replace(offer, quiet=offer.moves[0].verb in ACTION_VERBS) for offer in offers]

    def _is_only_mover(self, action: Move) -> bool:
        """No other piece could make such a move, so a click on where it should go is enough."""
        return all(each.arg() == action.arg() for each in self.context.legal_moves if each.verb == action.verb)

    @cached_property
    def _workers(self) -> tuple[dict[str, str], list[str]]:
        return keys.worker_keys(self.view, self.seat)

    @cached_property
    def _hand(self) -> list[tuple[str | None, str]]:
        return list(zip(self.view.seats[self.seat].hand, keys.card_keys(self.view, self.seat)[1], strict=True))

    def in_hand(self, card: str) -> list[str]:
        return [piece for held, piece in self._hand if held == card]

    def fare_pieces(self, source: str) -> list[str]:
        """The pieces that stand for one way of paying."""
        box = self.view.box
        if source == PILOT:
            return [key("resource", "coin")]
        if source in box.cards:
            return self.in_hand(source)
        return [key("guardian" if source in box.guardians else "assistant", source)]

    def pieces_spent(self, uses: Moves, but: str = "") -> tuple[str, ...]:
        """One for each use, so that of two copies of a card only one is marked. `but` is spent on something else."""
        spare = {use: [piece for piece in self.fare_pieces(use.arg()) if piece != but] for use in uses}
        return tuple(piece for use, pieces in spare.items() for piece in pieces[: uses.count(use)])

    def for_move(self, action: Move) -> Iterator[Offer]:
        view, subject, moves = self.view, action.arg(), (action,)
        if is_in_tray(self.prompt.kind, action):
            yield Offer(key("tray", subject), None, moves, _IN_TRAY[action.verb])
            return
        match action.verb:
            case "dig" | "discover":
                yield from self._trip(action, view.island.spaces[subject])
            case "overcome":
                guardian = view.box.guardians[view.guardians.get(subject) or view.track_guardian or ""]
                piece = key("guardian", guardian.id)
                yield from _click_or_drop(piece, keys.OWN_AREA, moves, "Overcome")
                if guardian.cost.travel:
                    yield from self._with_fare(action, guardian.cost.travel, [piece], "Overcome")
            case "buy" | "take":
                for_sale = view.artifacts.row + view.items.row + view.seats[self.seat].kit.archive
                piece = key("row" if subject in for_sale else "tray", subject)
                whole = with_harmless_use(self.context, action)
                yield from _click_or_drop(piece, keys.OWN_AREA, whole, action.verb.capitalize())
            case "research":
                yield from self._research(action)
            case "temple":
                yield from _click_or_drop(key("stack", subject), keys.OWN_AREA, moves, "Buy this tile")
            case "play":
                yield from self._play(action)
            case "discard":
                for card in self.in_hand(subject):
                    yield from _click_or_drop(card, keys.PLAY_AREA, moves, "Discard")
            case "exile":
                yield from self._exiling(action)
            case "pay":
                yield from self._pay(action)
            case "idol":
                yield from self._slotting(action)
            case "boon":
                instead = other_boons(view.box, self.board, view.seats[self.seat].lasting).get(action.arg(1))
                effect = instead or view.box.guardians[subject].boon
                label = "Instead" if instead else "Use the boon"
                yield Offer(key("guardian", subject), None, moves, label, effect_icon(effect), hint=describe(effect))
            case "use" | "promote" | "refresh" | "borrow":
                yield Offer(key("assistant", subject), None, moves, _ON_ASSISTANT[action.verb])
            case "recruit":
                yield from _click_or_drop(key("assistant", subject), keys.OWN_AREA, moves, "Recruit")
            case "swap":
                own, other = (key("assistant", each) for each in action.args)
                yield Offer(own, other, moves, "Swap")
                yield Offer(other, own, moves, "Swap")
            case "activate":
                yield Offer(key("site", subject), None, moves, "Use this site")
            case "relocate":
                for target in self._landings(move("relocate", subject), view.island.spaces[action.args[1]]):
                    yield Offer(
                        self._workers[0][subject], target, moves, "Move here", direct=self._is_only_mover(action)
                    )
            case "recall":
                yield from _click_or_drop(self._workers[0][subject], keys.OWN_AREA, moves, "Bring home")
            case "lure":
                piece, site = key("guardian", view.guardians[subject]), key("site", action.args[1])
                yield Offer(piece, site, moves, "Lure it here", direct=self._is_only_mover(action))
            case "draw" if action == self.context.legal_moves[0]:
                yield Offer(keys.DECK, keys.OWN_AREA, moves, "Draw")
            case _:
                yield from self._for_expansion(action)

    def _for_expansion(self, action: Move) -> Iterator[Offer]:
        view, subject, moves = self.view, action.arg(), (action,)
        match action.verb:
            case "specialist":
                for worker in self._workers[1]:
                    yield Offer(worker, keys.SPECIALIST, moves, "Call on a specialist", direct=True)
            case "eagle":
                yield Offer(keys.EAGLE, key("flight", subject), moves, "Call the eagle back", direct=True)
            case "ritual":
                yield Offer(key("ritual", subject), None, moves, "Perform")
            case "exchange":
                own, other = (key("row", each) for each in action.args)
                yield from (Offer(own, other, moves, "Swap"), Offer(other, own, moves, "Swap"))
            case "deliver" if subject == "hand":
                for card, piece in self._hand:
                    if card and view.box.cards[card].delivers:
                        yield from _click_or_drop(piece, keys.PLAY_AREA, moves, "Play")
            case "spend" if isinstance(view.question, Forfeit):
                pieces = {"snack": key("snack", subject, self.seat), "boon": key("guardian", subject)}
                yield Offer(pieces.get(view.question.piece, keys.slot_key(view, subject)), None, moves, "Use this")
            case "unslot":
                yield Offer(keys.slot_key(view, subject), None, moves, "Take it back")
            case "ready":
                yield Offer(key("guardian", subject), None, moves, "Ready this boon")
            case "clear":
                yield from _click_or_drop(key("row", subject), keys.EXILE, moves, "Exile")
            case "copy":
                yield Offer(key("row", subject), None, moves, "Use its effect")
            case "invoke":
                yield Offer(key("site", subject), None, moves, "Use this idol")

    def _exiling(self, action: Move) -> Iterator[Offer]:
        subject, moves, icon = action.arg(), (action,), phrase_icon((art.Glyph("exile"),))
        for piece in self.in_hand(subject) or [keys.FEAR_TILE]:
            yield from _click_or_drop(piece, keys.EXILE, moves, "Exile", icon)
            if self.board.rituals and (subject == self.view.box.fear.id or piece == keys.FEAR_TILE):
                yield Offer(piece, keys.RITUAL_PILE, moves, "Exile", icon)

    def _research(self, action: Move) -> Iterator[Offer]:
        token, space = action.args[:2]
        piece, step, label = key(token, self.seat), key("step", space), f"Move {TOKEN_NAMES[token]}"
        bridges = self.view.track.bridges[token][getattr(self.view.seats[self.seat], token)]
        cost = next(bridge.cost for bridge in bridges if bridge.to == space and action.args[2:] in (bridge.way, ()))
        if action.arg(2):
            label, hint = "", f"{label} for {cost_words(cost)}."
            icon = phrase_icon((art.Glyph(token), *art.cost_phrase(cost)))
        else:
            hint, icon = "", face(art.paint_glass if token == "glass" else art.paint_notebook, 32, 32, self.seat)
        yield Offer(piece, step, (action,), label, icon, direct=True, hint=hint)
        if cost.travel:
            fares = self._with_fare(action, cost.travel, [step], label)
            yield from (replace(each, icon=icon, hint=hint) for each in fares)

    def _slotting(self, action: Move) -> Iterator[Offer]:
        """A click on the crates offers each effect once, in the slot that gives up the least."""
        power, slots = slot_powers(self.view.box, self.board)[int(action.args[0]) - 1], self.board.slots
        words, icon = power_words(power), effect_icon(power.effect)
        label, hint = "Main action" * power.main, f"{words[0].upper()}{words[1:]}."
        yield Offer(keys.CRATES, keys.slot_key(self.view, action.arg(1)), (action,), label, icon, hint=hint)
        if action.arg(1):
            alike = (each for each in self.context.legal_moves if each.verb == "idol" and each.arg() == action.arg())
            slot_of = {each: slots[int(each.arg(1)) - 1] for each in alike}
            if action != min(slot_of, key=lambda each: slot_of[each].points + slot_of[each].fear * 1.5):
                return
            hint += f" It covers the slot worth {slot_of[action].points}."
        yield Offer(keys.CRATES, None, (action,), label, icon, hint=hint)

    def _landings(self, start: Move, space: Space, *last: str) -> list[str]:
        """The space itself, and its site too if this is the first of the site's spaces that the move can reach."""
        spaces = self.view.island.locations[space.location].spaces
        legal = self.context.legal_moves
        first = next(each for each in spaces if move(start.verb, *start.args, each.id, *last) in legal)
        return [key("space", space.id), *([key("site", space.location)] if space == first else [])]

    def _trip(self, action: Move, space: Space) -> Iterator[Offer]:
        label, targets = f"{action.verb.capitalize()} here", self._landings(move(action.verb), space, *action.args[1:])
        if not (number := action.arg(1)):
            for worker in self._workers[1]:
                yield from (Offer(worker, target, (action,), label, direct=True) for target in targets)
            yield from self._with_fare(action, space.travel, targets, label)
            return
        # Where several snacks would do, each is a button beside the site. Dragging the snack itself picks it.
        snack = self.board.snacks[int(number) - 1]
        icon = phrase_icon((art.Glyph("snack"), *art.cost_phrase(Cost(snack.price))))
        hint = f"Leave the snack that costs {snack_words(snack)}."
        for source in (*self._workers[0].values(), key("snack", number, self.seat)):
            yield from (Offer(source, target, (action,), label, icon, direct=True, hint=hint) for target in targets)
        yield from (
            replace(each, icon=icon, hint=hint) for each in self._with_fare(action, space.travel, targets, label)
        )

    def ways_to_pay(self, action: Move, fare: Icons) -> Sequence[Move]:
        # What helps with a trip depends only on its fare, so one look ahead serves all spaces that share it.
        shared = action.verb in ("dig", "discover")
        pays = self._fares.get(fare) if shared else None
        if pays is None:
            after = self.context.preview((action,))
            pays = after.legal_moves if after and after.prompt and after.prompt.kind == "pay" else ()
            if shared:
                self._fares[fare] = pays
        return pays

    def _with_fare(self, action: Move, fare: Icons, targets: Sequence[str], label: str) -> Iterator[Offer]:
        """Dropping a card, a boon or an assistant on a place goes there with that as the fare."""
        for pay in self.ways_to_pay(action, fare):
            moves: Moves = (action, pay)
            sources = self.fare_pieces(pay.args[0]) if pay.args[0] != PILOT else []
            yield from (Offer(source, target, moves, label) for source in sources for target in targets)

    def _play(self, action: Move) -> Iterator[Offer]:
        card = self.view.box.cards[action.args[0]]
        effect = card.main if action.arg(1) == MAIN else card.free or card.main
        assert effect is not None
        both = bool(card.free and card.main)
        kind = ("Main action" if action.arg(1) else "Free action") if both else "Play"
        for moves, option in options_of(self.context, action, effect):
            chosen = len(moves) > 1
            label = "" if chosen and not action.arg(1) else kind
            icon, hint = (effect_icon(option), describe(option)) if both or chosen else (None, "")
            for piece in self.in_hand(card.id):
                yield from _click_or_drop(piece, keys.PLAY_AREA, moves, label, icon, hint)

    def _pay(self, action: Move) -> Iterator[Offer]:
        assert isinstance(self.view.question, AskFare)
        source = action.args[0]
        targets = [keys.PLAY_AREA] if source in self.view.box.cards else []
        if source != PILOT and (space := trip_under_way(self.view, self.prompt)):
            targets += [key("space", space), key("site", self.view.island.spaces[space].location)]
        if source != PILOT and self.view.climbing:
            targets.append(key("step", self.view.climbing.space))
        for piece in self.fare_pieces(source):
            yield Offer(piece, None, (action,), "Hire a pilot" if source == PILOT else "Pay with this", eager=True)
            yield from (Offer(piece, target, (action,), "Pay with this") for target in targets)
