"""Arnak's usual gestures, made with the mouse."""

import pytest
from PySide6.QtCore import Qt

from relictable.core.moves import parse_move
from relictable.tabletop.geometry import area_of, covers
from relictable.tabletop.layout import Button
from relictable.tabletop.marks import REVEAL_BADGE
from tests.tables.arnak.positions import arranged
from tests.tabletop.looking import glows


@pytest.fixture
def sit(open_table):
    def sit_down(position=None, **seat):
        match = arranged({**(position or {}), "seat": {"1": {"hand": ["B1", "B4", "F"], **seat}}})
        return open_table(match), match

    return sit_down


def played(match):
    return [str(move) for move in match.history.moves]


def press(hands, *moves):
    hands.push(Button("", tuple(map(parse_move, moves))))


def test_a_dropped_archaeologist_is_offered_the_cheapest_fare(sit):
    hands, match = sit(coin=2)
    hands.drag("worker:0:0", "site:C3")
    assert [piece.key for piece in hands.screen.presenter.pieces.values() if piece.suggested] == ["card:F:0:0"]
    press(hands, "pay F")
    assert played(match) == ["dig C3", "pay F"]
    assert match.view(0).seats[0].resources[2] == 2


def test_the_proposed_fare_can_be_changed(sit):
    hands, match = sit()
    hands.drag("worker:0:1", "space:C3")
    hands.drag("card:B4:0:0", "play-area")
    assert played(match) == ["dig C3", "pay B4"]


def test_a_two_icon_fare_is_proposed_whole(sit):
    hands, match = sit(compass=6, coin=2)
    hands.drag("worker:0:0", "site:Q1")
    press(hands, "pay B1", "pay pilot")
    assert played(match)[:3] == ["discover Q1", "pay B1", "pay pilot"]


def test_escape_calls_off_a_half_made_discovery(sit):
    hands, match = sit(compass=3)
    hands.drag("worker:0:0", "site:P1")
    hands.key(Qt.Key.Key_Escape)
    assert played(match) == []
    assert match.view(0).seats[0].resources[1] == 3
    hands.check_scene()


def test_a_refused_drop_says_what_is_lacking(sit):
    hands, match = sit({"sites": {"P3": "S02"}}, hand=["B1", "F"], coin=1)
    hands.drag("worker:0:0", "space:P3")
    assert played(match) == []
    assert "needs a boat. You hold a car and a boot" in hands.screen.presenter.notice.text


def test_a_slotted_idol_asks_for_its_effect(sit):
    hands, match = sit(idols=1)
    hands.drag("crates", "slots")
    assert played(match) == []
    press(hands, "idol 3")
    assert match.view(0).seats[0].resources[2] == 2


def test_passing_warns_of_what_is_unused(sit):
    hands, match = sit()
    press(hands, "pass")
    assert played(match) == []
    assert "2 archaeologists and 2 cards" in hands.screen.presenter.chooser.warned.warning
    press(hands, "pass")
    assert played(match)[0] == "pass"


def test_a_played_card_is_exiled_from_the_tray(sit):
    hands, match = sit(hand=["I38", "B1"], play=["F"])
    hands.drag("card:I38:0:0", "play-area")
    hands.click("tray:F")
    assert played(match)[:2] == ["play I38", "exile F play"]


def test_a_boon_is_proposed_as_a_fare_only_late_in_the_game(sit):
    for round_number, proposed in ((2, "card:B1:0:0"), (5, "guardian:G03")):
        hands, _ = sit({"round": round_number, "sites": {"P1": "S02"}}, guardians=["G03"])
        hands.drag("worker:0:0", "site:P1")
        assert [piece.key for piece in hands.screen.presenter.pieces.values() if piece.suggested] == [proposed]


def test_an_assistant_dropped_on_a_site_is_the_fare(sit):
    hands, match = sit({"sites": {"P1": "S02"}}, assistants=["H08"])
    hands.drag("assistant:H08", "site:P1")
    assert played(match) == ["dig P1", "pay H08"]


def test_a_new_artifact_with_a_price_asks_once(sit):
    hands, match = sit({"artifacts": ["A33"]}, compass=5)
    hands.drag("row:A33", "own-area")
    press(hands, "accept")
    assert played(match)[:3] == ["buy A33", "accept", "accept"]


def test_in_mid_effect_only_the_answers_are_marked_and_free_actions_still_work(sit):
    hands, match = sit(hand=["A01", "B1"], tablet=1, idols=1, workers=["C1"])
    hands.drag("card:A01:0:0", "play-area")
    assert {"worker:0:0", "site:C2"} <= glows(hands).keys()
    assert not {"crates", "card:B1:0:0"} & glows(hands).keys()
    hands.drag("card:B1:0:0", "play-area")
    hands.click("site:C2")
    assert played(match) == ["play A01", "play B1", "relocate C1 C2"]


def test_assistants_for_hire_show_the_side_that_is_to_be_borrowed(sit):
    hands, _ = sit({"for_hire": ["H02"]}, hand=["A21", "F"], tablet=1)
    silver = hands.screen.presenter.find("assistant:H02").face
    hands.drag("card:A21:0:0", "play-area")
    assert (silver.args[1], hands.screen.presenter.find("assistant:H02").face.args[1]) == (False, True)


def test_the_bar_names_only_what_is_possible(sit):
    hands, _ = sit(hand=["F"], coin=0, compass=0)
    assert hands.screen.presenter.layout.bar.detail == "You can dig."
    hands.click("card:F:0:0")
    assert hands.screen.presenter.layout.bar.detail == "Spend it on a lit site as the fare."


def test_a_picked_card_carries_its_own_button_clear_of_the_bar(sit):
    hands, match = sit()
    hands.click("card:B1:0:0")
    presenter = hands.screen.presenter
    card, (_, top, _, height) = presenter.find("card:B1:0:0"), presenter.layout.bar.area
    called_up = [each.piece for key, each in presenter.controls.items() if key.startswith(("@offer", "@tray"))]
    assert called_up
    assert all(covers(card, (piece.x, piece.y)) and area_of(piece)[1] > top + height for piece in called_up)
    press(hands, "play B1")
    assert played(match) == ["play B1"]


@pytest.mark.parametrize(("workers", "warned"), [(["P1"], True), (["C1"], False)])
def test_passing_warns_of_a_guardian_that_will_give_fear(sit, workers, warned):
    hands, _ = sit({"sites": {"P1": "S02"}, "guardians": {"P1": "G08"}}, workers=workers)
    press(hands, "pass")
    assert ("1 guardian will give you Fear." in hands.screen.presenter.chooser.warned.warning) == warned


def test_a_panels_badge_lies_above_the_pieces_on_it(sit):
    hands, _ = sit({"items": ["I08"]}, coin=4)
    hands.click("row:I08")
    stage, area = hands.screen.presenter.stage, hands.screen.presenter.find("own-area")
    stage.mark("table", [area], {}, {area.key: REVEAL_BADGE})
    badge = stage.sprites("table")[area.key]._marks["badge"][1]
    board = [piece for piece in hands.screen.presenter.pieces.values() if covers(piece, (area_of(area)[0] + 9, area.y))]
    assert len(board) > 1
    assert all(badge.zValue() > piece.z for piece in board)


def test_a_picked_card_can_still_be_dragged_by_its_button(sit):
    hands, match = sit()
    hands.click("card:B1:0:0")
    hands.press("@offer 0")
    hands.hover("space:C1")
    hands.release("space:C1")
    assert played(match) == ["dig C1", "pay B1"]
