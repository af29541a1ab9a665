"""What one seat, or an onlooker, knows."""

from dataclasses import dataclass, field

from relictable.games.artifact.catalogue import Catalogue
from relictable.games.artifact.options import Ways
from relictable.games.artifact.position import Position, Step
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import Sitting, occasion
from relictable.games.artifact.rules.trading import Draft, Proposal
from relictable.games.artifact.rules.turn import EndTurn


@dataclass(frozen=True, slots=True)
class SeatView:
    coins: int
    space: int
    cards: int
    informants: int
    pieces: int
    asked: tuple[str, ...]
    ways: Ways


@dataclass(frozen=True, slots=True)
class View:
    catalogue: Catalogue = field(repr=False, compare=False)
    lap: int
    seats: tuple[SeatView, ...]
    hand: tuple[str, ...]
    informants: tuple[str, ...]
    """The viewer's own, as is `hand`."""
    deck: int
    informant_deck: int
    challenge_deck: int
    blocked: tuple[str, ...]
    teams: dict[str, int]
    returned: dict[str, int]
    turn: int
    round: int
    step: Step
    rolled: bool
    """Only the roll's draws and discards are left of this turn."""
    dice: tuple[int, ...]
    quiet_rounds_left: int
    challenge: Sitting | Throwing | None
    occasion: str
    offer: Draft | Proposal | None
    """The viewer's own draft, or else the proposal that is on the table."""
    handovers: dict[str, int]
    """For each of the viewer's artifacts whose return would now win the game for someone else: that seat."""
    over: bool


def view_of(state: Position, seat: int | None) -> View:
    seats = tuple(
        SeatView(
            player.coins,
            player.space,
            len(player.hand),
            len(player.informants),
            state.spare_pieces(index),
            tuple(sorted(player.asked)),
            state.ways[index],
        )
        for index, player in enumerate(state.players)
    )
    node = state.pending_node
    challenge = node if isinstance(node, Sitting | Throwing) else None
    if isinstance(node, Draft) and node.seat != seat:
        node = node.answering
    sets = state.sets_of(state.turn) if seat == state.turn else []
    winners = {country: state.winner_by_returning(country) for country in sets}
    pack = state.catalogue.pack
    return View(
        catalogue=state.catalogue,
        lap=state.lap,
        seats=seats,
        hand=() if seat is None else tuple(state.players[seat].hand),
        informants=() if seat is None else tuple(state.players[seat].informants),
        deck=len(state.deck),
        informant_deck=len(state.informant_deck),
        challenge_deck=len(
            pack.intersection(state.challenge_deck) if state.catalogue.drilling else state.challenge_deck
        ),
        blocked=state.blocked,
        teams=dict(state.teams),
        returned=dict(state.returned),
        turn=state.turn,
        round=state.round,
        step=state.step,
        rolled=any(isinstance(frame.node, EndTurn) for frame in state.stack),
        dice=state.dice,
        quiet_rounds_left=state.quiet_rounds_left(),
        challenge=challenge,
        occasion=occasion(state) if challenge else "",
        offer=node if isinstance(node, Draft | Proposal) else None,
        handovers={country: winner for country, winner in winners.items() if winner is not None and winner != seat},
        over=state.over,
    )
