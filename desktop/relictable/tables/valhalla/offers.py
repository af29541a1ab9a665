"""The gestures that play each legal move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from relictable.core.moves import Move
from relictable.games.valhalla.catalogue import Card
from relictable.games.valhalla.effects import EXPLORE, Draw, Scout, Seek, foes_removed
from relictable.games.valhalla.view import View
from relictable.tables.valhalla import places
from relictable.tables.valhalla.cards import paint_thumbnail
from relictable.tables.valhalla.centre import scouted_key
from relictable.tables.valhalla.own_area import held_keys, shows_buttons
from relictable.tabletop.layout import Moves, Offer, Piece, face
from relictable.tabletop.placing import numbered_keys
from relictable.tabletop.table import Context

_VERBS = {"clear": "Clear", "send": "Give", "steal": "Take"}


def offers_for(context: Context, pieces: Sequence[Piece]) -> Iterator[Offer]:
    for legal in context.legal_moves:
        match legal.verb:
            case "draw":
                yield from _draws(context.view, legal)
            case "craft" | "use":
                yield from _plays(context, legal)
            case "skip":
                yield from _skips(context, legal, pieces)
            case "clear" | "send" | "steal":
                yield from _choices(context, legal)


def _draws(view: View, draw: Move) -> Iterator[Offer]:
    deck = next(deck for deck in view.decks if deck.name == draw.arg())
    sources = [places.deck_key(deck.name), *([scouted_key(deck, 0)] if deck.face_up else [])]
    label = f"Take {view.catalogue[deck.face_up[0]].name}" if deck.face_up else "Draw a card"
    for source in sources:
        yield Offer(source, places.AREA, (draw,), label)
        yield Offer(source, None, (draw,), label, at_once=True)


def _foe_keys(view: View, foe: str | None = None) -> list[str]:
    foes = view.areas[view.turn].foes
    keys = numbered_keys(f"foe:{view.turn}", foes)
    return [key for key, each in zip(keys, foes, strict=True) if foe in (None, each)]


def _label(context: Context, choice: Move) -> str:
    if choice.verb == "skip":
        return "Make them skip"
    name = context.view.catalogue[choice.arg()].name
    return f"{_VERBS[choice.verb]} {name}"


def _choice_offer(context: Context, source: str, target: str | None, moves: Moves) -> Offer:
    """Its button stands beside the target, so it names and pictures only what the gesture left open."""
    choice = moves[-1]
    if choice.verb == "send" and target != _opponent_key(choice):
        return Offer(source, target, moves, f"Give to {context.chairs[int(choice.arg(1)) - 1].name}")
    icon = None if choice.verb == "skip" else face(paint_thumbnail, 40, 40, context.view.catalogue[choice.arg()])
    return Offer(source, target, moves, _label(context, choice), icon)


def _opponent_key(choice: Move) -> str:
    return places.seat_key(int(choice.args[-1]) - 1)


def _material_key(steal: Move) -> str:
    return places.material_key(int(steal.arg(1)) - 1, steal.arg())


def _choices(context: Context, choice: Move) -> Iterator[Offer]:
    """Answers the question that a card has asked. One click is enough, since the card is already played."""
    gestures: list[tuple[str, str | None]]
    match choice.verb:
        case "clear":
            gestures = [(key, None) for key in _foe_keys(context.view, choice.arg())]
        case "send":
            only_taker = len({each.arg(1) for each in context.legal_moves}) == 1
            targets = [_opponent_key(choice), *[None] * only_taker]
            gestures = [(key, target) for key in _foe_keys(context.view, choice.arg()) for target in targets]
        case _:
            gestures = [(_material_key(choice), None)]
    for source, target in gestures:
        yield replace(_choice_offer(context, source, target, (choice,)), at_once=target is None)


def _skips(context: Context, skip: Move, pieces: Sequence[Piece]) -> Iterator[Offer]:
    """A click anywhere on the opponent's summary will do."""
    for piece in pieces:
        if opponent_under(context.view, piece.key) == skip.arg():
            offer = _choice_offer(context, piece.key, None, (skip,))
            yield replace(offer, at_once=True, quiet=piece.key != _opponent_key(skip))


def _aims(view: View, choice: Move) -> list[str]:
    """The pieces on which a card is dropped to answer its question in advance."""
    match choice.verb:
        case "clear":
            return _foe_keys(view, choice.arg())
        case "send":
            return [*_foe_keys(view, choice.arg()), _opponent_key(choice)]
        case "steal":
            return [_material_key(choice), _opponent_key(choice)]
    return [_opponent_key(choice)]


def _plays(context: Context, play: Move) -> Iterator[Offer]:
    view: View = context.view
    area, card = view.areas[view.turn], view.catalogue[play.arg()]
    source, label = held_keys(view.turn, area)[card.id], "Craft" if card.recipe else "Use"
    yield Offer(source, None, (play,), label)
    if shows_buttons(area):
        yield Offer(places.button_key(card.id), None, (play,), f"{label} {card.name}", at_once=True)
    preview = context.preview([play])
    if preview and preview.prompt and preview.prompt.partial:
        for choice in preview.legal_moves:
            for target in _aims(view, choice):
                yield _choice_offer(context, source, target, (play, choice))
        return
    for target in _affected(view, preview.view if preview else None, card):
        yield Offer(source, target, (play,), label, indirect=target.startswith("deck:"))


def _affected(view: View, after: View | None, card: Card) -> list[str]:
    """The pieces that a card with nothing to ask will act on."""
    keys = _foe_keys(view) if foes_removed(card.effect) else []
    decks = [node.deck if isinstance(node, Draw) else EXPLORE for node in card.effect if _reaches_a_deck(node)]
    keys += map(places.deck_key, dict.fromkeys(decks))
    if after is not None:
        changed = (seat for seat, area in enumerate(view.areas) if seat != view.turn and area != after.areas[seat])
        keys += map(places.seat_key, changed)
    return keys


def _reaches_a_deck(node: object) -> bool:
    return isinstance(node, Draw | Scout | Seek)


def opponent_under(view: View, target: str | None) -> str | None:
    """The opponent, as moves number them, whose summary the piece is or lies on."""
    kind, *parts = (target or "").split(":")
    on_summary = kind in ("seat", "their foe", "their card", "material", "rune", "skip")
    return str(int(parts[0]) + 1) if on_summary and int(parts[0]) != view.turn else None
