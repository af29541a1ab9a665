"""A turn: spend or earn, trade, and roll, with returns and Informants at any point."""

from dataclasses import dataclass

from relictable.core.events import Announced, Flipped, Moved
from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.sentences import counted
from relictable.core.stack import Question
from relictable.games.artifact.catalogue import BUILDER_SPACES, COPIES, INFORMANT_COST, TEAM_COST
from relictable.games.artifact.position import DICE, INFORMANTS, RULES, Position, hand_place, secrets_place
from relictable.games.artifact.rules.earning import earn
from relictable.games.artifact.rules.hands import Draw
from relictable.games.artifact.rules.informants import NO_PIECES, build_team, play_informant, plays, why_not_play
from relictable.games.artifact.rules.trading import Draft

EARN, BUY, TRADE, ROLL, END = map(move, ("earn", "buy", "trade", "roll", "end"))
WARNING_ROUNDS = 3

_TRADE_VERBS = ("trade", "give", "want", "propose", "ask", "exchange")


@dataclass(frozen=True, slots=True)
class Turn:
    pass


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


def _why_not_spend(state: Position, what: str, cost: int) -> str | None:
    if state.step == "trade":
        return "You have earned this turn. You may spend or earn, but not both."
    if state.step == "roll":
        return "Spending comes before trading, and you have traded this turn."
    if state.player.coins < cost:
        return f"{what} costs {cost} coins. You have {state.player.coins}."
    return None


def _why_not_buy(state: Position) -> str | None:
    empty = None if state.informant_deck else "The Informant deck is empty."
    return _why_not_spend(state, "An Informant", INFORMANT_COST) or empty


def _why_not_build(state: Position) -> str | None:
    return _why_not_spend(state, "An ARTeam", TEAM_COST) or (None if state.spare_pieces(state.turn) else NO_PIECES)


def _why_not_there(state: Position, verb: str, country_id: str) -> str:
    country = state.catalogue.countries.get(country_id)
    if country is None:
        return "There is no such country."
    if country_id in state.blocked:
        return f"{country.name} is not in this game."
    if verb == "build":
        taken = f"{country.name} already has an ARTeam." if country_id in state.teams else None
        return taken or _why_not_build(state) or "Name one country."
    if country_id in state.returned:
        return f"The {country.artifact} has already been returned."
    if (held := state.player.hand.count(country_id)) < COPIES:
        return f"Returning the {country.artifact} takes all {COPIES} {country.name} cards. You hold {held}."
    return f"{country.name} has no ARTeam yet. Someone must build one there first."


@RULES.question(Turn)
class _TakingATurn(Question[Position, Turn]):
    def moves(self, state: Position, node: Turn) -> list[Move]:
        moves = [move("return", country) for country in state.sets_of(state.turn) if country in state.teams]
        moves += plays(state)
        if state.step == "open":
            moves.append(EARN)
        if _why_not_buy(state) is None:
            moves.append(BUY)
        if _why_not_build(state) is None:
            moves += (move("build", country) for country in state.vacant())
        if state.step != "roll":
            moves.append(TRADE)
        return [*moves, ROLL if state.deck else END]

    def answer(self, state: Position, node: Turn, move: Move, cause: str) -> None:
        seat = state.turn
        match move.verb:
            case "earn":
                state.step = "trade"
                earn(state)
            case "buy":
                state.step = "spending"
                state.pay(seat, -INFORMANT_COST)
                card = state.take_hidden(state.informant_deck)
                state.player.informants = sorted([*state.player.informants, card])
                state.emit(Moved(seat, card, INFORMANTS, secrets_place(seat), audience=(seat,)))
            case "build":
                state.step = "spending"
                state.pay(seat, -TEAM_COST)
                build_team(state, move.arg())
            case "trade":
                state.push("", Draft(seat))
            case "return":
                _return(state, move.arg())
            case "play":
                play_informant(state, move)
            case "roll":
                _roll(state)
            case "end":
                state.emit(Announced(seat, "end"))
                state.push("", EndTurn())
        if (winner := state.winner()) is not None:
            state.over = True
            state.stack.clear()
            state.emit(Announced(winner, "wins"))

    def prompt(self, state: Position, node: Turn, cause: str) -> Prompt:
        last = "roll the dice" if state.deck else "end your turn"
        # Swapping with an empty deck is legal, but brings back the same cards.
        swap, swap_them = (" or swap with the deck", " or swap them") if state.deck else ("", " them")
        if state.proposed and state.step != "roll":
            kind = "spend-or-earn" if state.step == "open" else "trade"
            first = "You can still spend or earn, and" if state.step == "open" else "You can still"
            return Prompt(state.turn, kind, "No deal.", f"{first} make an offer{swap}. Then {last}.")
        if state.step == "open":
            return Prompt(state.turn, "spend-or-earn", "Spend or earn.", "Build ARTeams and buy Informants, or earn.")
        if state.step == "spending" and state.player.coins >= INFORMANT_COST:
            return Prompt(state.turn, "spend", "Spend more, or trade.", f"Then {last}.")
        if state.step != "roll":
            return Prompt(state.turn, "trade", "Trade, if you like.", f"Click cards to offer{swap_them}. Then {last}.")
        reminder = "First return any 3 matching cards whose country has an ARTeam."
        return Prompt(state.turn, "roll", f"{last.capitalize()}.", reminder)

    def why_not(self, state: Position, node: Turn, move: Move) -> str:
        match move.verb:
            case "build" | "return":
                return _why_not_there(state, move.verb, move.arg())
            case "play":
                return why_not_play(state, move)
            case "buy" if reason := _why_not_buy(state):
                return reason
            case "earn" if state.step == "spending":
                return "You have spent coins this turn. You may spend or earn, but not both."
            case "earn" if state.step != "open":
                return "You may earn only once a turn, before you trade."
            case "roll" if not state.deck:
                return "The Artifact deck is empty, so there is no roll. End your turn."
            case "end" if state.deck:
                return "A turn ends with a roll of the dice."
            case verb if verb in _TRADE_VERBS and state.step == "roll":
                return "You have made this turn’s trade: one with a player or one with the deck, never both."
            case "discard":
                way = "swap with the deck" if state.deck else "trade with another player"
                return f"To change cards, put them in an offer and {way}."
        return "Now you can spend or earn, trade, return an artifact, play an Informant or end the turn."


def _return(state: Position, country_id: str) -> None:
    seat, builder = state.turn, state.teams[country_id]
    state.player.hand = [card for card in state.player.hand if card != country_id]
    state.returned[country_id] = seat
    state.quiet_turns = 0
    for player in state.players:
        player.asked.pop(country_id, None)
    state.emit(Announced(seat, "return", (country_id,)))
    for _ in range(COPIES):
        state.emit(Moved(seat, country_id, hand_place(seat), country_id))
    state.move_piece(seat, state.catalogue.countries[country_id].spaces, "returns", country_id)
    state.draw_cards(seat, 1)
    state.move_piece(builder, BUILDER_SPACES, "teams", "team")


def _roll(state: Position) -> None:
    state.dice = state.roll_die(), state.roll_die()
    countries = state.catalogue.countries
    lucky = [
        country for country in countries if country in state.teams and countries[country].number == sum(state.dice)
    ]
    state.emit(Flipped(None, DICE, DICE))
    state.emit(Announced(state.turn, "roll", (str(sum(state.dice)), *lucky)))
    owed = [state.teams[country] for country in lucky]
    state.push("", *(Draw(seat, owed.count(seat)) for seat in state.clockwise(state.turn) if seat in owed), EndTurn())


@RULES.step(EndTurn)
def _end_turn(state: Position, node: EndTurn, cause: str) -> None:
    rounds_left = state.quiet_rounds_left()
    state.quiet_turns += 1
    if not state.quiet_rounds_left():
        state.over = True
        state.emit(Announced(None, "stalled"))
        return
    state.turns += 1
    state.turn, state.step, state.proposed = state.clockwise(state.turn)[1], "open", False
    if rounds_left > state.quiet_rounds_left() <= WARNING_ROUNDS:
        state.emit(Announced(None, "going cold", (counted(state.quiet_rounds_left(), "round"),)))
    if state.turn == state.first:
        state.emit(Announced(None, "round", (str(state.round),)))
