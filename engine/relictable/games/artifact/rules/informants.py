"""Playing an Informant. A card that needs a target names it in its move, as in `play false-trail 2`."""

from relictable.core.events import Announced, Moved, Shuffled
from relictable.core.moves import Move, move
from relictable.games.artifact.catalogue import COPIES, Informant
from relictable.games.artifact.position import DECK, INFORMANTS, Position, hand_place, secrets_place
from relictable.games.artifact.rules.hands import Discard, Draw

NO_PIECES = "You have no pieces left to build with."

_USELESS = {
    "reports": "It needs at least 2 ARTeams of yours.",
    "back": "It needs an opponent who has left the start.",
    "draw": "The Artifact deck is empty.",
    "demand": "It needs a country whose cards you are still missing.",
    "seize": "It needs an opponent who holds a card.",
    "team": "It needs a vacant country and a spare piece.",
    "forgery": "It needs an artifact that has been returned.",
}


def spaces_from(state: Position, seat: int, card: Informant) -> int:
    """How far the card would move its player."""
    # Bots ask often, so only what the card depends on is counted.
    last = card.effect == "chase" and sum(player.space <= state.players[seat].space for player in state.players) == 1
    return spaces_for(card, last, len(state.teams_of(seat)) if card.effect == "reports" else 0)


def spaces_for(card: Informant, alone_in_last_place: bool, teams: int) -> int:
    match card.effect:
        case "advance":
            return card.amount
        case "chase":
            return card.amount if alone_in_last_place else 1
        case "reports":
            return min(card.amount, teams // 2)
    return 0


def _targets(state: Position, card: Informant) -> list[str]:
    """With "" for a card that needs none. A card cannot be played for nothing."""
    match card.effect:
        case "back":
            return [str(seat + 1) for seat in state.opponents() if state.players[seat].space]
        case "seize":
            return [str(seat + 1) for seat in state.opponents() if state.players[seat].hand]
        case "demand":
            return [country for country in state.at_large() if state.player.hand.count(country) < COPIES]
        case "team":
            return state.vacant() if state.spare_pieces(state.turn) else []
        case "forgery":
            return [country for country in state.in_play() if country in state.returned]
        case "draw":
            return [""] if state.deck else []
    return [""] if card.effect == "coins" or spaces_from(state, state.turn, card) else []


def plays(state: Position) -> list[Move]:
    return [
        move("play", card, target) if target else move("play", card)
        for card in dict.fromkeys(state.player.informants)
        for target in _targets(state, state.catalogue.informants[card])
    ]


def why_not_play(state: Position, play: Move) -> str:
    if play.arg() not in state.player.informants:
        return "You hold no such Informant."
    card = state.catalogue.informants[play.arg()]
    if _targets(state, card) == [""]:
        return f"{card.name} needs no target. {card.text}"
    return f"{card.name} cannot be played like that. {_USELESS[card.effect]}"


def play_informant(state: Position, play: Move) -> None:
    seat, card, target = state.turn, state.catalogue.informants[play.arg()], play.arg(1)
    state.player.informants.remove(card.id)
    state.informant_deck.append(card.id)
    state.emit(Moved(seat, card.id, secrets_place(seat), INFORMANTS))
    match card.effect:
        case "advance" | "chase" | "reports":
            state.move_piece(seat, spaces_from(state, seat, card), "informants", card.id)
        case "back":
            state.move_piece(int(target) - 1, -card.amount, "setbacks", card.id)
        case "coins":
            state.emit(Announced(seat, "earn", (str(state.pay(seat, card.amount, card.id)),)))
        case "draw":
            state.push(card.id, Draw(seat, card.amount))
        case "team":
            build_team(state, target)
        case "demand":
            _demand(state, target)
        case "seize":
            victim = int(target) - 1
            hand = state.players[victim].hand
            taken = state.take_hidden(hand, state.rng.below(len(hand)))
            state.take_card(seat, taken, hand_place(victim), (seat, victim), card.id)
        case "forgery":
            _expose(state, target)
    state.push(card.id, Discard(seat))


def build_team(state: Position, country: str) -> None:
    state.teams[country] = state.turn
    state.emit(Announced(state.turn, "build", (country,)))


def _demand(state: Position, country: str) -> None:
    state.reveals += 1
    state.player.asked[country] = state.round
    holder = next((seat for seat in state.opponents() if country in state.players[seat].hand), None)
    if holder is None:
        state.emit(Announced(state.turn, "nobody holds", (country,)))
        state.draw_cards(state.turn, 1)
    else:
        state.players[holder].hand.remove(country)
        state.take_card(state.turn, country, hand_place(holder), None, "demand")


def _expose(state: Position, country: str) -> None:
    del state.returned[country]
    state.emit(Announced(state.turn, "forgery", (country,)))
    state.take_card(state.turn, country, country, None)
    state.deck = state.rng.shuffled(state.deck + [country] * (COPIES - 1))
    state.emit(Shuffled(None, DECK))
