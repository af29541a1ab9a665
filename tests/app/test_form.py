import random

import pytest

from relictable.app.start.form import EMPTY, Form
from relictable.games.registry import all_games, get_game
from relictable.play.settings import Settings


@pytest.fixture
def form():
    return Form(get_game("arnak"))


def option(form, key):
    return next(each for each in form.game.options if each.key == key)


def kinds(form):
    return [chair.kind for chair in form.chairs()]


def test_a_computer_fills_the_chair_that_the_minimum_needs(form):
    form.seat(1, EMPTY)
    assert kinds(form) == ["human", "normal"]
    assert form.match().setup.options["first"] == "random"


def test_the_printed_opponent_leaves_when_a_second_player_comes_and_sends_them_away_on_return(form):
    form.seat(2, "easy")
    form.seat(3, "human")
    assert kinds(form) == ["human", "easy", "human"]
    form.seat(0, "rival")
    assert kinds(form) == ["rival", "human"]


def test_chosen_red_tiles_and_the_difficulty_always_agree(form):
    red, difficulty = option(form, "red"), option(form, "difficulty")
    form.toggle(red, red.members[3])
    form.toggle(red, red.members[0])
    options = form.match().setup.options
    assert (options["red"], options["difficulty"]) == (f"{red.members[0]},{red.members[3]}", "2")
    form.choose(difficulty, "2")
    assert len(form.selection(red)) == 2
    form.choose(difficulty, "4")
    assert (form.value(red), form.value(difficulty)) == ("random", "4")


def test_a_first_player_who_leaves_gives_way_to_a_draw(form):
    form.seat(1, "easy")
    form.seat(2, "easy")
    form.choose(option(form, "first"), "3")
    assert form.match().setup.first_seat() == 2
    form.seat(2, EMPTY)
    assert form.options["first"] == "random"


def test_solo_options_wait_out_a_game_between_people(form):
    form.places[0].typed = "Zoë"
    form.choose(option(form, "difficulty"), "3")
    form.seat(1, "human")
    assert form.match().setup.options["difficulty"] == "0"
    solo = Form(form.game, form.remembered()).solo_match()
    assert (solo.setup.seats, solo.names[0], solo.setup.options["difficulty"]) == (("human", "rival"), "Zoë", "3")


def choose_anything(form, chance):
    chosen = chance.choice(form.offered())
    if chosen.slots and chance.random() < 0.5:
        form.fill(chosen, chance.choice(chance.choice(chosen.slots).choices))
    elif chosen.per_seat and chance.random() < 0.5:
        form.give(chosen, chance.choice(list(form.players())), chance.choice(chosen.members or chosen.values))
    elif chosen.members and not chosen.per_seat and chance.random() < 0.5:
        form.toggle(chosen, chance.choice(chosen.members))
    else:
        form.choose(chosen, chance.choice(list(form.choices(chosen))))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_any_run_of_choices_can_be_started_and_remembered_unless_it_says_why_not(game):
    chance, form, started = random.Random(1), Form(game), 0
    for _ in range(200):
        if form.offered() and chance.random() < 0.5:
            choose_anything(form, chance)
        else:
            kind = chance.choice([EMPTY, "human", "easy", game.opponent or EMPTY])
            form.seat(chance.randrange(len(form.places)), kind)
        assert form.solo_match().setup.seats[:2] == ("human", game.opponent or "normal")
        if form.fault() is None:
            started += 1
            assert form.match().chairs == form.chairs()
            again = Form(game, Settings(last_setups={game.id: form.remembered()}).last_setup(game))
            assert (again.chairs(), again.setup()) == (form.chairs(), form.setup())
    assert started > 100


def test_the_one_click_game_names_the_persons_own_way_of_answering():
    form = Form(get_game("artifact"))
    form.choose(option(form, "answering"), ",".join(["choice", *["typed"] * (len(form.chairs()) - 1)]))
    assert "Answering: Multiple choice" in form.solo_words()


def test_options_that_are_withheld_say_when_they_apply(form):
    assert "Only without the Rival: First player." in form.withheld()
    form.seat(2, "easy")
    assert "Only against the Rival: Difficulty, Red tiles." in form.withheld()
    assert "Only when Temple is Monkey or Lizard" in form.withheld()
