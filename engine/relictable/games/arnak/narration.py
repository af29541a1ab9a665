"""Tells a move's events in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from relictable.core.events import Announced, Counted, Event, Flipped, Moved
from relictable.core.sentences import Part, Sentence, What, Who, blanks, counted, listed, sentence
from relictable.games.arnak.catalogue import Catalogue
from relictable.games.arnak.wording import NUMERALS, icons_words, resource_words

_ABOUT_COMPONENTS = {
    "activate": "uses the {}",
    "assistant": "calls on the {}",
    "bonus": "takes the {}",
    "boon": "uses the boon of the {}",
    "borrow": "borrows the {}",
    "buy": "buys {}",
    "dig": "digs at the {}",
    "discard": "discards {}",
    "exile": "exiles {}",
    "fare": "travels with {}",
    "idle": "can do nothing with it",
    "lure": "lures the {} to the {}",
    "overcome": "overcomes the {}",
    "pass": "passes",
    "pilot": "hires a pilot",
    "play": "plays {}",
    "play once": "plays {}, which is exiled",
    "promote": "turns the {} gold",
    "recall": "brings an archaeologist home",
    "recruit": "recruits the {}",
    "refresh": "refreshes the {}",
    "relocate": "moves an archaeologist to the {}",
    "remove": "removes the {} from the game",
    "remove unseen": "removes a face-down bonus tile from the game",
    "rescue": "rescues the {}",
    "slot": "puts an idol in a slot",
    "swap": "swaps the {} for the {}",
    "take": "takes {}",
    "unslot": "takes an idol back from its slot",
    # Expedition Leaders.
    "bury": "puts the {} under the stack",
    "copy": "uses the effect of {}",
    "eagle": "sends the eagle further",
    "exchange": "swaps {} from the archive for {}",
    "forfeit boon": "gives up the boon of the {}",
    "forfeit idol": "removes a slotted idol from the game",
    "invoke": "uses the reward of the {}",
    "pick": "picks the {}, and puts the {} under its stack",
    "ready": "makes the boon of the {} usable again",
    "snack": "uses a snack",
    "specialist": "calls on a specialist",
    "to hand": "takes {} into the hand",
    "to top": "puts {} on top of the deck",
}
_ABOUT_NUMBERS = {
    "glass": "moves the magnifying glass to row {}",
    "notebook": "moves the notebook to row {}",
    "lost temple": "reaches the Lost Temple, for {} points",
    "temple tile": "takes a temple tile worth {} points",
    "eagle back": "calls the eagle back for the reward of space {}",
    "ritual": "returns {} Fear for a ritual",
}
_DEEDS = ("dig", "discover", "overcome", "buy", "glass", "notebook", "lost temple", "temple tile")
_CARD_MOVES = {
    ("deck", "hand"): "draws {}",
    ("deck", "looking"): "looks at {}",
    ("looking", "hand"): "keeps {}",
    ("looking", "deck"): "puts {} back",
    ("fear", "play"): "takes {}",
    ("fear", "hand"): "takes {} into the hand",
    ("play", "hand"): "takes {} back",
    ("exile", "hand"): "takes {} back from exile",
    ("artifact deck", "archive"): "adds {} to the archive",
}


def narrate(box: Catalogue, events: Sequence[Event]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for _, group in groupby(events, _kinship):
        run = list(group)
        if counts := [event for event in run if isinstance(event, Counted)]:
            sentences.append(_counts(counts))
        elif moves := [event for event in run if isinstance(event, Moved)]:
            sentences += _moves(box, moves)
        else:
            sentences += (each for event in run for each in _single(box, event))
    return sentences


def _kinship(event: Event) -> object:
    """Neighbouring events with the same key are told in one sentence."""
    if isinstance(event, Counted):
        return event.seat, event.change > 0
    if isinstance(event, Moved):
        return event.seat, event.source if event.seat is not None or event.target != "row" else "", event.target
    return None


def _by(seat: int | None, template: str, *fillers: Part) -> Sentence:
    assert seat is not None
    return sentence(f"{{}} {template}.", Who(seat), *fillers)


def _named(box: Catalogue, piece: str) -> What:
    return What(piece, box.names[piece])


def _counts(counts: Sequence[Counted]) -> Sentence:
    first = counts[0]
    verb = "gains" if first.change > 0 else "is rid of" if first.counter == "fear tile" else "pays"
    totals: dict[str, int] = {}
    for count in counts:
        totals[count.counter] = totals.get(count.counter, 0) + abs(count.change)
    return _by(first.seat, f"{verb} {listed([resource_words(counter, total) for counter, total in totals.items()])}")


def _moves(box: Catalogue, moves: Sequence[Moved]) -> Iterator[Sentence]:
    first = moves[0]
    if first.seat is not None and (first.source, first.target) not in _CARD_MOVES:
        return  # An announcement tells of it.
    cards: list[Part] = [_named(box, move.piece) for move in moves if move.piece]
    if unseen := len(moves) - len(cards):
        cards.append(counted(unseen, "other card" if cards else "card"))
    slots = blanks(cards)
    if first.seat is not None:
        yield _by(first.seat, _CARD_MOVES[first.source, first.target].format(slots), *cards)
    elif first.target == "row":
        yield sentence(f"{slots} {'joins' if len(cards) == 1 else 'join'} the card row.", *cards)
    else:
        yield sentence(f"{slots} {'is' if len(cards) == 1 else 'are'} exiled from the card row.", *cards)


def _single(box: Catalogue, event: Event) -> Iterator[Sentence]:
    if isinstance(event, Announced):
        yield _announcement(box, event)._replace(deed=event.what in _DEEDS)
    elif isinstance(event, Flipped) and event.piece:
        piece = _named(box, event.piece)
        if event.piece in box.guardians:
            yield sentence("The {} wakes.", piece)
        elif tile := box.rival_tiles.get(event.piece):
            yield _by(event.seat, "flips {}" + ("" if tile.colour == "neutral" else f" ({tile.colour})"), piece)
        else:
            yield _by(event.seat, "finds the {}" if event.piece in box.sites else "reveals {}", piece)


def _announcement(box: Catalogue, event: Announced) -> Sentence:
    seat, what, about = event.seat, event.what, event.about
    match what:
        case "round":
            return sentence(f"Round {NUMERALS[int(about[0])]}", heading=True)
        case "round ends":
            return sentence(f"Round {NUMERALS[int(about[0])]} ends, and the archaeologists come home.")
        case "arrow":
            direction, subject, count, _ = about
            return sentence(f"The arrow picks the {direction}most of {counted(int(count), subject)}.")
        case "discover":
            level = next(iter(box.islands.values())).locations[about[0]].level
            return _by(seat, f"discovers a level {NUMERALS[level]} site")
        case "travel":
            return _by(seat, f"gets {icons_words(about)}")
        case "erupt":
            lost = listed(["the {}"] * len(about))
            return sentence(f"The volcano destroys {lost}.", *(_named(box, piece) for piece in about))
        case "keep":
            return _by(seat, f"keeps {counted(int(about[0]), 'card')}")
    if what in _ABOUT_NUMBERS:
        return _by(seat, _ABOUT_NUMBERS[what], *about)
    told = _by(seat, _ABOUT_COMPONENTS[what], *(_named(box, piece) for piece in about))
    return told._replace(passing=what == "fare")  # A recap should tell of the dig, not of its fare.
