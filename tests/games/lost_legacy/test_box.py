from collections import Counter
from pathlib import Path

import pytest

from relictable.core.boxes import read_toml
from relictable.core.errors import DataError, SetupError
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.lost_legacy.catalogue import read_catalogue
from relictable.games.lost_legacy.game import LostLegacy
from relictable.play.case_files import read_cases
from tests.games.lost_legacy.rounds import GAME, random_play

CASES = [case for path in (Path(__file__).parents[2] / "cases" / GAME.id).glob("*.toml") for case in read_cases(path)]
SELECT = "saint,general,adventurer,guardian,ship,old-map,storyteller,assault"


def test_the_box_has_two_sets_of_16_and_four_original_cards():
    counts = Counter()
    for card in GAME.components():
        counts[card.fields["set"], card.origin] += card.copies
    assert counts == {("ship", "printed"): 16, ("gardens", "printed"): 16, ("expansion", "original"): 4}


def test_every_card_has_a_rules_case_of_its_own():
    subjects = {case.name.partition(":")[0] for case in CASES}
    names = {card.id: card.title.removesuffix(" Crossing the Stars") or card.name for card in GAME.catalogue.values()}
    assert [card for card, name in names.items() if name not in subjects] == []


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (5, {}, "at most 4 players, not 5. For 5 or 6, choose the All Jam deck"),
        (6, {"deck": "select"}, "at most 4 players"),
        (7, {"deck": "all-jam"}, "takes 2 to 6 seats"),
        (2, {"cards": SELECT}, "no choice for search order X, which takes one of ambush or wound"),
        (2, {"cards": f"{SELECT},wound,gardens"}, "2 choices for search order 5"),
    ],
)
def test_a_bad_set_up_is_explained(seats, options, reason):
    with pytest.raises(SetupError, match=reason):
        GAME.start(Setup(GAME.id, ("human",) * seats, options))


def test_what_is_left_out_is_drawn_at_random():
    def decks(name):
        return {GAME.start(Setup(GAME.id, ("human",) * 2, {"deck": name}, seed)).cards for seed in range(40)}

    assert len(decks("all-jam")) == 4
    assert {card for deck in decks("select") for card in deck} == set(GAME.catalogue)


def test_a_simulation_is_one_round_and_the_window_a_match():
    assert GAME.checked(Setup(GAME.id, ("easy",) * 2)).options["wins"] == "1" and GAME.suggestions == {"wins": "3"}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"order": "6"}, "one kind of card for each"),
        ({"effect": {"do": "fly"}}, "do must be"),
        ({"id": "saint"}, "same id"),
    ],
)
def test_cards_that_cannot_make_a_game_are_refused(change, reason):
    data = read_toml(GAME.id, "cards")
    data["ship"][0] |= change
    with pytest.raises(DataError, match=reason):
        read_catalogue(data)


def test_an_unplayable_card_with_no_title_is_refused_by_its_name():
    data = read_toml(GAME.id, "cards")
    del next(card for card in data["ship"] if card["id"] == "ship")["title"]
    game = LostLegacy(read_catalogue(data))
    state = game.arrange(Setup(game.id, ("human", "human")), {"seat": {"1": {"hand": ["ship", "general"]}}})
    assert state.why_not(move("play", "ship")) == "The Lost Legacy can never be played or discarded."


def test_a_stored_position_with_a_false_clue_is_refused():
    """No deal would agree with it, and a computer seat would look for one for ever."""
    match = next(random_play("ship", 2, 0))
    data = match.history.state.to_data()
    data["trail"]["clues"] = [{"token": 3, "ruled_out": [data["trail"]["faces"][3]]}]
    with pytest.raises(DataError, match="clue"):
        GAME.load(match.setup, data)
