"""What common turns cost in drags and clicks, as docs/valhalla.md gives it."""

import pytest

from relictable.app.self_test.hands import settle, wait_until
from relictable.tabletop import pointer
from tests.tables.gesturing import make
from tests.tables.valhalla.positions import SOLO, match_at
from tests.tabletop.looking import hand, notice, played

FOES = ["garm", "cave-troll", "fenrir"]
THREE = ("human", "easy", "easy")


def crafting(card, materials, foes=FOES, **others):
    return {"draws_left": 0, "seat": {"1": {"cards": [card], "materials": materials.split(), "foes": foes}, **others}}


TURNS = {
    "two draws": (
        {"explore": ["draugr"], "seat": {"1": {"cards": []}}},
        SOLO,
        ["deck:explore", "deck:scavenge"],
        "draw explore, draw scavenge, end",
    ),
    "keep an item": (crafting("mjolnir", "metal wood"), SOLO, ["[End turn]"], "end"),
    "craft": (crafting("mjolnir", "metal wood"), SOLO, ["button:mjolnir"], "craft mjolnir"),
    "clear two of three": (
        crafting("bearded-axe", "metal hide"),
        SOLO,
        ["card:0:bearded-axe:0 > foe:0:garm:0", "foe:0:cave-troll:0"],
        "craft bearded-axe, clear garm, clear cave-troll",
    ),
    "pick who skips": (
        crafting("skippys-hammer", "wood wood"),
        THREE,
        ["button:skippys-hammer", "material:2:wood"],
        "craft skippys-hammer, skip 3",
    ),
    "give a foe to the only opponent": (
        crafting("lokis-mask", "hide"),
        SOLO,
        ["button:lokis-mask", "foe:0:fenrir:0"],
        "craft lokis-mask, send fenrir 2",
    ),
    "take a material": (
        crafting("raiders-hook", "metal", [], **{"2": {"materials": ["wood", "hide"]}}),
        THREE,
        ["card:0:raiders-hook:0 > material:1:hide"],
        "craft raiders-hook, steal hide 2",
    ),
}


@pytest.mark.parametrize(("position", "seats", "gestures", "moves"), TURNS.values(), ids=TURNS)
def test_a_turn_takes_only_these_gestures(open_table, bots, position, seats, gestures, moves):
    bots.held = True
    hands = open_table(match_at({"scavenge": ["hide"], **position}, seats))
    make(hands, gestures)
    expected = moves.split(", ")
    wait_until(lambda: len(played(hands)) >= len(expected), moves, 5)
    assert played(hands)[: len(expected)] == expected


def test_a_double_click_draws_one_card(open_table):
    hands = open_table(match_at({"scavenge": ["hide"]}))
    hands.double_click("deck:scavenge")
    assert played(hands) == ["draw scavenge"]


def test_one_click_too_many_in_hurrying_the_others_draws_nothing(open_table, bots, monkeypatch):
    monkeypatch.setattr(pointer, "_NOTICING_SECONDS", 60)
    bots.held = True
    hands = open_table(match_at({"turn": 2, "seat": {"2": {"cards": []}}}, ("human", "easy")))
    hands.click("deck:items")
    bots.held = False
    bots.answer()
    wait_until(lambda: not hands.screen.director.waiting, "the turn to come back", 5)
    count = hands.screen.match.move_count
    hands.click("deck:items")
    assert played(hands, count) == []
    hands.click("deck:scavenge")
    assert played(hands, count) == ["draw scavenge"]


def test_a_click_that_cuts_the_reapers_draw_short_draws_nothing(open_table):
    hands = open_table(match_at({"turn": 2, "explore": ["draugr"]}), animation_speed="slow")
    wait_until(lambda: not hands.screen.director.waiting, "the Reaper’s draw", 15)
    count = hands.screen.match.move_count
    hands.click("deck:items")
    assert played(hands, count) == []
    hands.click("deck:items")
    assert played(hands, count) == ["draw items"]


def test_nothing_is_enlarged_under_a_pointer_that_rests_where_it_played(open_table, monkeypatch):
    monkeypatch.setattr(pointer, "_ZOOM_DELAY_MS", 0)
    hands = open_table(match_at({"seat": {"1": {"cards": ["golden-apple", "mjolnir"], "foes": ["draugr"]}}}))
    presenter = hands.screen.presenter
    hands.click("button:golden-apple")
    wait_until(lambda: presenter.hovered == "status:mjolnir" and hands.screen.stage.at_rest, "the cards to close up", 5)
    settle()
    assert presenter.zoomed is None
    hands.hover("card:0:mjolnir:0")
    wait_until(lambda: presenter.zoomed == "card:0:mjolnir:0", "the card to be enlarged", 5)


def test_clicks_on_a_deck_after_the_draws_spend_no_card(open_table):
    hands = open_table(match_at(crafting("odins-raven", "")))
    make(hands, ["deck:explore"] * 2)
    assert (played(hands), notice(hands)) == ([], "You have finished drawing for this turn.")


def test_a_decks_count_opens_it_and_a_closed_deck_says_why(open_table):
    hands = open_table(match_at({"seat": {"1": {"foes": [*FOES, "draugr"]}}}))
    make(hands, ["deck:explore"])
    assert "cannot explore" in notice(hands)
    make(hands, ["size:items"])
    assert (hands.screen.presenter.overlays.sheet, played(hands)) == ("size:items", [])


def test_a_reordered_item_keeps_its_button_and_its_place(open_table):
    cards = ["health-potion", "health-potion", "mjolnir", "gungnir"]
    hands = open_table(match_at({"seat": {"1": {"cards": cards, "foes": ["garm", "garm"]}}}))
    make(hands, ["card:0:health-potion:0 > card:0:mjolnir:0"])
    pieces, order = hands.screen.presenter.pieces, ["card:0:mjolnir:0", "card:0:health-potion:0", "card:0:gungnir:0"]
    assert hand(hands) == order
    assert pieces["button:health-potion"].x == pieces["card:0:health-potion:1"].x == pieces[order[1]].x
    make(hands, ["button:health-potion"])
    assert (played(hands), hand(hands)) == (["use health-potion"], order)
