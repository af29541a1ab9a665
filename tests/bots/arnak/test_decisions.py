"""Decisions that any player would agree with, from arranged positions."""

import pytest

from relictable.core.setup import Setup
from relictable.games.arnak.game import Arnak
from relictable.play.thinking import choose

GAME = Arnak()
EMPTY = {"coin": 0, "compass": 0, "hand": []}
ALL_OUT = {"workers": ["C1", "C2"]}
both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def play_round(level, seat, temple="bird", **position):
    """Plays out the first seat's round, the other having passed. Gives its moves, and the position at its pass."""
    setup = Setup("arnak", (level, level), {"temple": temple})
    seats = {"1": EMPTY | seat, "2": {"passed": True, "hand": []}}
    state = GAME.arrange(setup, {"turn": 1, "seat": seats, "bonuses": {}, **position})
    moves, this_round = [], state.round
    while state.round == this_round and not state.players[0].passed:
        before = state.clone()
        moves.append(choose(setup, state, level, len(moves)))
        state.apply(moves[-1])
    return [str(move) for move in moves], before


@both_levels
def test_both_archaeologists_go_out_and_fear_pays_for_the_camps(level):
    moves, state = play_round(level, {"hand": ["F", "F", "I05"]}, items=["I03", "I04", "I12", "I17", "I18"])
    assert state.player.home == 0
    assert moves.count("pay F") == 2
    assert "play I05" in moves


@both_levels
def test_no_pilot_is_hired_while_fear_would_do(level):
    moves, _ = play_round(level, {"hand": ["F", "F"], "coin": 6})
    assert moves.count("pay F") == 2
    assert "pay pilot" not in moves


def test_the_last_fares_are_not_cashed_in_for_an_artifact():
    _, state = play_round("normal", {"hand": ["B3", "B4"], "compass": 1}, artifacts=["A29"])
    assert state.player.home == 0


@both_levels
def test_cards_and_assistants_are_cashed_in_before_passing(level):
    _, state = play_round(level, {"hand": ["B3", "I22"], "assistants": ["H08"], **ALL_OUT}, artifacts=["A04"])
    assert state.player.hand == []
    assert not state.player.assistants[0].ready


@both_levels
def test_fear_is_what_gets_exiled(level):
    moves, _ = play_round(level, {"hand": ["I38"], "play": ["B1", "F", "I05"], **ALL_OUT})
    assert "exile F play" in moves


@both_levels
def test_a_good_card_is_not_exiled_for_want_of_a_bad_one(level):
    _, state = play_round(level, {"hand": ["I38"], "play": ["I05"], **ALL_OUT})
    assert sorted(state.player.play) == ["I05", "I38"]


@both_levels
def test_fear_is_not_kept_for_the_next_round(level):
    setup = Setup("arnak", (level, level))
    seats = {"1": {**EMPTY, "hand": ["F"], **ALL_OUT}, "2": {"passed": True, "hand": []}}
    state = GAME.arrange(setup, {"turn": 1, "seat": seats})
    state.apply(choose(setup, state, level, 0))
    assert state.phase == "keeping"
    assert str(choose(setup, state, level, 1)) == "discard F"


@both_levels
def test_an_idol_is_slotted_to_overcome_a_guardian(level):
    seat = {"workers": ["P1", "C1"], "coin": 2, "idols": 1}
    items = ["I03", "I04"]
    _, state = play_round(level, seat, round=4, sites={"P1": "S02"}, guardians={"P1": "G04"}, items=items)
    assert state.player.guardians == ["G04"]


@both_levels
@pytest.mark.parametrize("round_number", [1, 5])
def test_an_idol_is_not_slotted_for_nothing(level, round_number):
    seat = {"idols": 1, "slotted": 3, **ALL_OUT}
    moves, _ = play_round(level, seat, round=round_number)
    assert moves == ["pass"]


@both_levels
def test_a_trap_waits_for_a_guardian(level):
    assert play_round(level, {"hand": ["I33"], **ALL_OUT}, round=3)[0] == ["pass"]
    _, state = play_round(level, {"hand": ["I33"], **ALL_OUT}, round=3, sites={"P1": "S02"}, guardians={"P1": "G04"})
    assert state.player.guardians == ["G04"]


@both_levels
def test_last_coins_buy_points(level):
    _, state = play_round(level, {"coin": 2, "hand": ["B1"], **ALL_OUT}, round=5, items=["I06"])
    assert "I06" in state.player.deck


def test_the_last_dig_completes_the_best_temple_tile():
    seat = {"glass": "T", "coin": 1, "compass": 1, "tablet": 2, "jewel": 1, "hand": ["F"], "workers": ["C1"]}
    _, state = play_round("normal", seat, round=5)
    assert state.player.temple_tiles == [11]


def test_cards_an_assistant_and_an_idol_together_reach_the_temple():
    seat = {"glass": "7a", "hand": ["B1", "B3"], "assistants": ["H07"], "idols": 1, **ALL_OUT}
    _, state = play_round("normal", seat, round=5)
    assert state.player.glass == "T"


def test_the_snake_temples_toll_is_paid():
    seat = {"glass": "3a", "notebook": "3a", "idols": 1, "arrowhead": 2, "tablet": 1, "jewel": 1, **ALL_OUT}
    _, state = play_round("normal", seat, "snake", round=5)
    assert state.player.glass == "6a"


@both_levels
@pytest.mark.parametrize("round_number", [3, 5])
@pytest.mark.parametrize("card", ["I15", "I39", "A16"])
def test_a_card_that_rewards_a_pass_does_not_cut_the_round_short(level, round_number, card):
    seat = {"hand": [card, "F", "F"], "tablet": 1, "idols": 3, "play": ["I03", "I04", "I12"]}
    assert play_round(level, seat, round=round_number)[1].player.home == 0
