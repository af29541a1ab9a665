"""Refuses positions that no game could reach."""

from collections import Counter

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.games.artifact.catalogue import COPIES, HAND_LIMIT
from relictable.games.artifact.position import REASONS, Position
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import Sitting

_LONGEST_LAP = 120


def check_position(state: Position) -> None:
    _check_counters(state)
    _check_board(state)
    _check_cards(state)
    for seat, player in enumerate(state.players):
        who = f"Seat {seat + 1}"
        require(player.coins >= 0, f"{who} cannot have fewer than 0 coins.")
        require(sorted(player.moved) == sorted(REASONS) and player.space >= 0, f"{who} cannot be behind the start.")
        limited = state.settled and not state.over
        require(len(player.hand) <= HAND_LIMIT or not limited, f"{who} holds more than {HAND_LIMIT} Artifact cards.")
        require(set(player.asked) <= set(state.in_play()), f"{who} has asked for a card that is not in the game.")
    ended = state.winner() is not None or state.quiet_rounds_left() <= 0
    require(state.over == ended, "The game ends when a lap is complete, or the returns have dried up, and only then.")


def _check_counters(state: Position) -> None:
    seats = len(state.players)
    require(seats == len(state.ways), f"The position has {seats} players for {len(state.ways)} seats.")
    require(0 <= state.turn < seats and 0 <= state.first < seats, f"The seats are numbered 1 to {seats}.")
    require(4 <= state.lap <= _LONGEST_LAP, f"A lap has 4 to {_LONGEST_LAP} spaces.")
    require(min(state.turns, state.quiet_turns) >= 0, "A count cannot be negative.")
    require(len(state.dice) <= 2 and all(1 <= die <= 6 for die in state.dice + state.loaded), "A die shows 1 to 6.")


def _check_board(state: Position) -> None:
    for country in (*state.blocked, *state.teams, *state.returned):
        require(country in state.catalogue.countries, f"There is no country {country!r}.")
    for country, seat in (*state.teams.items(), *state.returned.items()):
        require(country not in state.blocked, f"{country} is not in this game.")
        require(0 <= seat < len(state.players), f"The piece in {country} belongs to no seat.")
    for country in state.returned:
        require(country in state.teams, f"The artifact of {country} was returned with no ARTeam there.")


def _check_cards(state: Position) -> None:
    catalogue, players = state.catalogue, state.players
    in_hand = [node.card for node, _ in state.stack if isinstance(node, Sitting | Throwing)]
    for found, wanted in (
        (state.deck + [card for player in players for card in player.hand], state.at_large() * COPIES),
        (state.informant_deck + [card for each in players for card in each.informants], catalogue.informant_cards()),
        (state.challenge_deck + in_hand, list(catalogue.challenges)),
    ):
        if sorted(found) != sorted(wanted):
            here, due = Counter(found), Counter(wanted)
            card = next(card for card in here | due if here[card] != due[card])
            raise DataError(f"There should be {due[card]} of the card {card!r} in play, but there are {here[card]}.")
    require(catalogue.challenges.keys() >= set(state.drawn), "A Challenge card that was drawn is not in the game.")
