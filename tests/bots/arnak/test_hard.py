"""Hard's inputs, search and advice. Its strength is measured by the ladder."""

import pickle
from dataclasses import replace

import pytest

from relictable.bots.arnak.hard import selfplay
from relictable.bots.arnak.hard.climb import climb_worth
from relictable.bots.arnak.hard.lookahead import THOROUGH
from relictable.bots.arnak.hard.valuer import Valuer
from relictable.bots.arnak.purse import pack
from relictable.bots.learning.network import score_in
from relictable.bots.registry import get_bot
from relictable.core.chance import Rng
from relictable.core.moves import parse_move
from relictable.core.setup import Setup
from relictable.games.arnak.game import Arnak
from relictable.games.arnak.notation import parse_effect
from tests.games.arnak.positions import eager_move, rich

GAME = Arnak()
PAIR = Setup("arnak", ("hard", "normal"))
TABLES = [
    Setup("arnak", ("hard", "rival"), {"temple": "snake"}, 1),
    Setup("arnak", ("hard",) * 3, {"temple": "monkey", "leaders": "captain,mystic,explorer"}, 2),
    Setup("arnak", ("hard",) * 3, {"temple": "lizard", "leaders": "falconer,baroness,professor"}, 3),
]


@pytest.fixture
def hard():
    return get_bot("arnak", "hard")


def last_turns(seat, **table):
    """Round V, with the other seat done and both archaeologists out."""
    seats = {"1": {"coin": 0, "compass": 0, "hand": [], "workers": ["C1", "C2"]} | seat, "2": {"passed": True}}
    return GAME.arrange(PAIR, {"round": 5, "turn": 1, "seat": seats} | table)


def played_out(hard, state):
    moves = []
    while state.acting_seat() == 0:
        moves.append(hard.decide(state.resample(0, len(moves)), 0, Rng(0)))
        state.apply(moves[-1])
    return [str(move) for move in moves]


@pytest.mark.parametrize("setup", TABLES, ids=lambda setup: setup.options["temple"])
def test_self_play_ends_on_the_score_that_the_network_was_shown(hard, setup):
    for path in selfplay.play(hard.mind, setup):
        assert score_in(path.rows[-1]) == path.score > 30
        assert path.heads == sorted(path.heads) and set(path.heads) == set(range(5))


@pytest.mark.parametrize("setup", TABLES, ids=lambda setup: setup.options["temple"])
def test_advice_covers_every_legal_move_with_a_line_that_can_be_played(hard, setup):
    quick, state, rng, kinds = replace(hard, advice_work=0), rich(GAME.checked(setup)), Rng(1), set()
    while (seat := state.acting_seat()) is not None:
        if len(state.legal_moves()) > 1 and (kind := state.prompt().kind) not in kinds:
            kinds.add(kind)
            world = state.resample(seat, 0)
            weighed = quick.weigh(world, seat, rng)
            assert world == state.resample(seat, 0)
            assert sorted(each.line[0] for each in weighed) == sorted(state.legal_moves())
            assert [each.worth for each in weighed] == sorted((each.worth for each in weighed), reverse=True)
            for each in weighed:
                real = state.clone()
                for step in each.line:
                    assert real.reveals == state.reveals
                    real.apply(step)
            assert len(hard.prospects(world, rng)) == len(setup.seats)
        state.apply(eager_move(state, rng))
    assert len(kinds) > 8


def test_the_first_estimate_ignores_what_is_only_guessed(hard):
    seat = {"compass": 6, "arrowhead": 1, "hand": ["B1", "B2", "I03"], "deck": ["F", "F", "I05", "I22"]}
    state = GAME.arrange(PAIR, {"round": 3, "turn": 1, "seat": {"1": seat}})
    valuers = [Valuer(hard.mind, state.resample(0, seed)) for seed in range(4)]
    assert len({tuple(each.value for each in valuer.rate(valuer.turn.options())) for valuer in valuers}) == 1


def test_it_slots_an_idol_for_the_step_into_the_lost_temple(hard):
    state = last_turns({"glass": "7a", "coin": 1, "compass": 1, "idols": 1, "hand": ["B1"]})
    assert "research glass T" in played_out(hard, state)


def test_it_saves_for_the_big_temple_tile(hard):
    state = last_turns({"glass": "T", "coin": 1, "tablet": 2, "arrowhead": 1, "jewel": 1, "hand": ["B3"]})
    assert "temple 11-top" in played_out(hard, state)


def test_it_makes_no_pointless_move_at_the_end(hard):
    assert played_out(hard, last_turns({"hand": ["I09", "I31"], "idols": 1}, items=["I03"])) == ["pass"]


def considered(hard, state):
    return {str(option.steps[-1]) for option in Valuer(hard.mind, state, THOROUGH).turn.options()}


@pytest.mark.parametrize(("coins", "may_pass"), [(1, True), (2, False)])
def test_it_does_not_take_fear_from_a_guardian_that_it_can_overcome(hard, coins, may_pass):
    seat = {"coin": coins, "arrowhead": 1, "workers": ["P1", "C1"]}
    state = last_turns(seat, round=2, sites={"P1": "S02"}, guardians={"P1": "G04"})
    assert ("pass" in considered(hard, state)) == may_pass


def test_it_does_not_exile_a_card_that_scores(hard):
    state = last_turns({"hand": ["I38"], "play": ["B1", "F", "A11", "I05"]}, round=3)
    state.apply(parse_move("play I38"))
    assert considered(hard, state) == {"exile F play", "exile B1 play", "skip"}


def test_advice_at_the_very_end_is_exact(hard):
    state = last_turns({"glass": "T", "jewel": 1, "notebook": "7a"})
    best, other = hard.weigh(state, 0, Rng(0))
    assert (best.line[0], other.line) == (parse_move("temple 2-middle"), (parse_move("pass"),))
    assert other.worth == state.standings().scores[0] and other.noise == 0
    assert best.worth == pytest.approx(other.worth + 2, abs=0.05)


@pytest.mark.parametrize("improved", ["I09", "I10"])
def test_a_changed_card_is_judged_by_its_effect(hard, improved):
    box = GAME.catalogue
    game = Arnak(
        replace(box, cards={**box.cards, improved: replace(box.cards[improved], main=parse_effect("+3 jewel"))})
    )
    seat = {"coin": 1, "hand": [], "workers": ["C1", "C2"]}
    state = game.arrange(PAIR, {"items": ["I09", "I10"], "seat": {"1": seat}})
    assert str(hard.decide(state, 0, Rng(0))) == f"buy {improved}"


def test_a_climb_counts_rewards_on_the_way_and_top_ups():
    bird = GAME.catalogue.tracks["bird"]
    # Row 7 gives the compass for the Lost Temple: 4 + 7 points, and 1 for each step.
    assert climb_worth(bird, "6b", "6b", pack((1, 0, 1, 0, 2)), 0) == 13
    assert climb_worth(bird, "6b", "6b", pack((1, 0, 1, 0, 1)), 0) == 5
    assert climb_worth(bird, "6b", "6b", pack((1, 0, 1, 0, 1)), 1) == 13


def test_a_hint_gives_the_points_that_a_move_scores_and_what_comes_next(hard):
    state = last_turns({"coin": 9, "compass": 9, "tablet": 9, "arrowhead": 9, "jewel": 9})
    best = hard.weigh(state.resample(0, 0), 0, Rng(0), 2)[0]
    before = state.standings().scores[0]
    for step in best.line:
        state.apply(step)
    assert f"scores {state.standings().scores[0] - before} point" in best.reason
    assert "The idea is to" in best.reason


def test_worlds_sent_to_another_process_share_their_components_and_so_their_caches(hard):
    state, changed = GAME.start(PAIR), replace(GAME.catalogue, staff_reach=2)
    one, other = (pickle.loads(pickle.dumps(state.resample(0, seed))) for seed in (0, 1))
    assert one.box is other.box and one.track is other.track and one.island is other.island
    assert pickle.loads(pickle.dumps(changed)).staff_reach == 2 != one.box.staff_reach
    quick = replace(hard, work=(20,) * 5)
    assert quick.decide(one, 0, Rng(0)) == quick.decide(state.resample(0, 0), 0, Rng(0))
