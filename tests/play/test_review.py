import pytest

from relictable.bots import registry as bots
from relictable.bots.adviser import Weighed
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import saves
from relictable.play.advice import Advice, consequences
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.replay import Replay
from relictable.play.review import review, scores_by_chapter
from relictable.play.thinking import think
from tests.seating import seated

WHOLE_GAME = "draw, end," * 12
SELL = move("sell")


class PlantedAdviser:
    """Ending a turn without selling costs what is planted for that many gems left, and is otherwise as good."""

    measure = "points"

    def __init__(self):
        self.costs, self.noises, self.flukes, self.worlds = {}, {}, {}, []

    def decide(self, world, seat, rng):
        return world.legal_moves()[0]

    def weigh(self, world, seat, rng, effort=1):
        self.worlds.append(world)
        left, usual = len(world.bag), world.legal_moves()[0]
        cost = (self.costs | (self.flukes if effort == 1 else {})).get(left, 0) * world.drawn
        return [Weighed((SELL,), 20), Weighed((usual,), 20 - cost, self.noises.get(left, 0.1))]

    def prospects(self, world, rng):
        return tuple(float(len(hand)) for hand in world.hands)


@pytest.fixture
def adviser(toy, monkeypatch):
    adviser = PlantedAdviser()
    monkeypatch.setitem(bots._LEVELS, toy.id, lambda level: adviser)
    bots.get_bot.cache_clear()
    return adviser


def gems_left_at(replay, found):
    return [len(replay.entries[each.point].before.bag) for each in found.mistakes]


def test_the_three_costliest_blunders_are_found_in_order(start, adviser):
    adviser.costs = {11: 4, 9: 9, 7: 2, 3: 6, 10: 15}
    replay = Replay(start(WHOLE_GAME))
    found = review(replay, 0)
    assert gems_left_at(replay, found) == [9, 3, 11]
    assert [(each.cost, each.played, each.better) for each in found.mistakes] == [
        (cost, (move("end"),), (SELL,)) for cost in (9, 6, 4)
    ]
    assert gems_left_at(replay, review(replay, 1)) == [10]


def test_noise_a_trifle_and_a_fluke_are_no_mistakes(start, adviser):
    adviser.costs, adviser.noises, adviser.flukes = {11: 7, 9: 1.4, 5: 3}, {11: 3}, {7: 12}
    replay = Replay(start(WHOLE_GAME))
    assert gems_left_at(replay, review(replay, 0)) == [5]


def test_a_plain_blunder_is_not_crowded_out_by_larger_gaps_that_are_noise(start, adviser):
    adviser.costs = dict.fromkeys(range(12), 8) | {5: 3}
    adviser.noises = dict.fromkeys(range(12), 9) | {5: 0.1}
    adviser.weigh = lambda world, seat, rng, effort=1: PlantedAdviser.weigh(adviser, drawn(world), seat, rng, effort)
    replay = Replay(start(WHOLE_GAME))
    assert gems_left_at(replay, review(replay, 0)) == [5]


def drawn(world):
    """So that drawing without selling costs as much as ending."""
    world.legal_moves()
    world.drawn = True
    return world


def test_a_decision_is_weighed_without_what_turned_up(start, adviser):
    replay = Replay(start(WHOLE_GAME))
    review(replay, 0)
    real = [entry.before for entry in replay.entries if entry.step.seat == 0][1:]
    assert [world.view(0) for world in adviser.worlds] == [state.view(0) for state in real]
    assert adviser.worlds[0].bag != real[0].bag


def test_what_a_computer_played_in_a_persons_chair_is_not_their_mistake(start, adviser, tmp_path):
    adviser.costs = {11: 3, 8: 9, 5: 4, 2: 8}
    match = start("draw, end," * 3, seats=("human",) * 3)
    for change in (
        lambda: match.set_chair(0, Chair("Ada", "easy")),
        lambda: match.set_chair(0, Chair("Ada", "human")),
        lambda: match.concede(0),
    ):
        change()
        for _ in range(6):
            match.play(match.legal_moves()[0])
    saves.save(match, tmp_path / "game.relic")
    replay = Replay(saves.load(tmp_path / "game.relic").match)
    assert gems_left_at(replay, review(replay, 0)) == [5, 11]


def test_the_chart_of_chances_ends_with_the_real_result(start, adviser):
    adviser.measure = "chance"
    assert review(Replay(start(WHOLE_GAME)), 0).prospects[24] == (0.5, 0.5)
    match = start("draw, sell, any, end")
    match.concede(0)
    assert review(Replay(match), 0).prospects[4] == (0, 1)


def test_a_level_that_cannot_weigh_leaves_only_the_scores(start):
    replay = Replay(start(WHOLE_GAME))
    found = review(replay, 0)
    assert (found.measure, found.mistakes, found.decisions) == (None, (), 0)
    assert scores_by_chapter(replay)[-1][1] == replay.original.result()


def test_a_move_that_was_not_weighed_has_no_gap():
    assert Advice("points", (Weighed((SELL,), 3),)).gap(move("end")) is None


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_what_a_hint_says_that_a_move_will_do_is_what_it_does(game):
    match, checked = Match(game, Setup(game.id, seated(game, *("human",) * 3), {}, 7)), 0
    while match.move_count < 150 and (seat := match.acting_seat()) is not None:
        chosen = think(match.bot_task("random"))
        promised = consequences(match, (chosen,))
        told = [each.text(match.names) for each in match.narrate(match.play(chosen), seat) if not each.heading]
        assert promised in ([], told)
        checked += bool(promised)
    assert checked
