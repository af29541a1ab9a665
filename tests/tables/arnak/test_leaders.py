"""The leaders' powers and the new temples, played with the mouse."""

import pytest
from PySide6.QtCore import Qt

from relictable.core.moves import parse_move
from relictable.tables.arnak.opponents import seat_sheet
from relictable.tabletop.layout import Button
from tests.tables.arnak.positions import arranged
from tests.tabletop.looking import notice, played


@pytest.fixture
def sit(open_table):
    def sit_down(leader, position=None, temple="monkey", **seat):
        match = arranged({**(position or {}), "seat": {"1": {"deck": [], **seat}}}, temple=temple, leaders=leader)
        return open_table(match)

    return sit_down


def pick(hands, text):
    """Presses the button, among those that a gesture has brought up, that starts with this move."""
    hands.push(next(offer for offer in hands.screen.presenter.chooser.menu.offers if str(offer.moves[0]) == text))


def test_the_captain_drags_an_archaeologist_to_the_specialist(sit):
    hands = sit("captain", {"for_hire": ["H02"]})
    hands.drag("worker:0:0", "specialist")
    hands.click("assistant:H02")
    assert played(hands) == ["specialist", "borrow H02"]


def test_an_idol_is_dropped_on_the_slot_of_ones_choice(sit):
    hands = sit("captain", idols=1)
    hands.drag("crates", "slot:1")
    assert len(hands.screen.presenter.chooser.menu.offers) == 5
    hands.key(Qt.Key.Key_Escape)
    hands.drag("crates", "slot:4")
    pick(hands, "idol 6 4")
    assert played(hands) == ["idol 6 4"]


@pytest.mark.parametrize(
    ("leader", "answers", "resources"),
    [
        ("captain", [], (0, 1, 1, 0, 0)),
        ("falconer", [], (0, 1, 1, 0, 0)),
        ("baroness", ["draw 1"], (1, 0, 1, 0, 0)),
        ("professor", ["upgrade tablet"], (1, 0, 0, 1, 0)),
        ("explorer", [], (1, 1, 1, 0, 0)),
    ],
)
def test_a_blue_slot_gives_the_leaders_own_effect(sit, leader, answers, resources):
    hands = sit(leader, idols=1, coin=0, compass=0, tablet=1, hand=["F"], deck=["F"])
    hands.drag("crates", "slot:3")
    pick(hands, "idol 6 3")
    for answer in answers:
        hands.push(Button("", (parse_move(answer),)))
    assert played(hands) == ["idol 6 3", *answers]
    assert hands.screen.match.view(0).seats[0].resources == resources


def test_a_starting_card_with_tiers_makes_up_a_price(sit):
    hands = sit("baroness", {"items": ["I08"]}, hand=["resourcefulness", "F"], coin=0)
    hands.drag("row:I08", "own-area")
    assert played(hands) == ["play resourcefulness", "buy I08"]


def test_the_falconer_drags_the_eagle_to_a_reward(sit):
    hands = sit("falconer", eagle=2)
    hands.drag("eagle", "flight:3")
    assert "on space 2" in notice(hands)
    hands.drag("eagle", "flight:2")
    assert played(hands) == ["eagle 2"]


def test_the_baroness_has_an_item_delivered(sit):
    hands = sit("baroness", {"items": ["I08"]}, hand=["special-delivery"])
    hands.drag("row:I08", "own-area")
    hands.push(Button("", (parse_move("deliver hand"),)))
    assert "card:I08:0:0" in hands.screen.presenter.pieces


def test_the_professor_swaps_with_the_row_and_buys_from_his_archive(sit):
    hands = sit("professor", {"artifacts": ["A25"]}, hand=["arnakology"], archive=["A04", "A05"])
    hands.drag("card:arnakology:0:0", "play-area")
    hands.drag("row:A04", "row:A25")
    hands.drag("row:A25", "own-area")
    assert played(hands)[:3] == ["play arnakology", "exchange A04 A25", "buy A25"]


def test_the_explorer_goes_on_by_dragging_her_archaeologist_or_a_snack(sit):
    hands = sit("explorer", hand=["F"], workers=["C1"])
    hands.drag("worker:0:0", "site:C2")
    pick(hands, "dig C2 2")
    assert hands.screen.presenter.pieces["snack:2:0"].y < 780
    hands.key(Qt.Key.Key_Escape)
    hands.drag("snack:1:0", "site:C3")
    assert played(hands) == ["dig C3 1"]


def test_the_mystic_exiles_a_card_for_a_ritual(sit):
    hands = sit("mystic", hand=["meditation", "F"], ritual_cards=2)
    hands.drag("card:meditation:0:0", "play-area")
    pick(hands, "play meditation main")
    hands.click("ritual:3")
    assert "holds 2" in notice(hands)
    hands.click("ritual:2")
    assert played(hands)[:2] == ["play meditation main", "ritual 2"]


def test_a_step_with_two_prices_asks_which(sit):
    hands = sit("captain", glass="2b", tablet=2, arrowhead=1, hand=["piloting"])
    hands.drag("glass:0", "step:3")
    pick(hands, "research glass 3 2")
    assert played(hands) == ["research glass 3 2"]


def test_the_guardian_of_the_track_bars_the_way_and_is_dragged_home(sit):
    hands = sit("captain", {"track_guardian": "G13"}, "lizard", glass="4", tablet=3, arrowhead=1, jewel=1)
    hands.drag("glass:0", "step:5")
    assert "bars the way" in notice(hands)
    hands.drag("guardian:G13", "own-area")
    assert played(hands) == ["overcome 4"]


def test_an_opponent_can_read_a_leaders_board(qt_app):
    seat = {"archive": ["A04"], "suitcase_compass": 2}
    view = arranged({"seat": {"2": seat}}, ("human", "human"), leaders="captain,professor").view(0)
    names = [piece.name for piece in seat_sheet(view, 1, "Ana").pieces]
    assert {"Professor", "Treasure Chest, in the archive", "Suitcase, with 2 compasses"} <= set(names)


def test_a_token_waits_on_its_step_while_the_fare_is_paid(sit):
    hands = sit("captain", glass="2a", arrowhead=1, hand=["captain-funding", "piloting"])
    pieces = hands.screen.presenter.pieces
    below = pieces["glass:0"].y
    hands.drag("glass:0", "step:3")
    assert hands.screen.presenter.pieces["glass:0"].y < below
    hands.drag("card:piloting:0:0", "step:3")
    assert played(hands)[1] == "pay piloting"


def test_a_card_dropped_on_a_step_climbs_it_with_that_fare(sit):
    hands = sit("captain", glass="2a", arrowhead=1, hand=["captain-funding", "F"])
    hands.drag("card:F:0:0", "step:3")
    assert "no help" in notice(hands)
    hands.drag("card:F:0:0", "step:1a")
    assert "no fare" in notice(hands)
    hands.drag("card:captain-funding:0:0", "step:3")
    assert played(hands)[:2] == ["research glass 3", "pay captain-funding"]


def test_a_refused_step_with_two_prices_says_what_is_lacking(sit):
    hands = sit("captain", glass="2b", hand=["piloting"])
    hands.drag("glass:0", "step:3")
    assert "1 arrowhead short" in notice(hands)


def test_the_mystics_slot_effects_keep_their_order_and_his_fear_is_dragged_to_the_ritual_pile(sit):
    hands = sit("mystic", idols=1, hand=["F", "meditation"], ritual_cards=1)
    hands.drag("crates", "slot:4")
    offers = hands.screen.presenter.chooser.menu.offers
    assert [(str(each.moves[0]), each.label) for each in offers[-2:]] == [("idol 6 4", ""), ("idol 7 4", "Main action")]
    pick(hands, "idol 6 4")
    hands.drag("card:meditation:0:0", "ritual-pile")
    assert "Only exiled Fear" in notice(hands)
    hands.drag("card:F:0:0", "ritual-pile")
    assert played(hands) == ["idol 6 4", "exile F hand"]


def test_a_card_dropped_on_the_play_area_offers_only_ways_to_play_it(sit):
    hands = sit("explorer", hand=["hike"])
    hands.drag("card:hike:0:0", "play-area")
    labels = {control.look.label for control in hands.screen.presenter.controls.values() if control.look}
    assert {"Main action", "Free action"} <= labels
    assert "Look inside" not in labels


def test_a_card_is_not_taken_for_a_step_that_spare_travel_covers(sit):
    hands = sit("captain", glass="2a", arrowhead=1, idols=1, hand=["captain-funding"])
    hands.drag("crates", "slot:3")
    pick(hands, "idol 6 3")
    hands.drag("card:captain-funding:0:0", "step:3")
    assert "already covers" in notice(hands)
