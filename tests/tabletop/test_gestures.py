"""Acting on the table with real mouse and key events."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from relictable.app.self_test.hands import RIGHT, settle, wait_until
from relictable.core.moves import move
from relictable.tabletop import pointer
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.coach import LessonOffer
from relictable.tabletop.layout import Bar, Button, Offer
from relictable.tabletop.marks import REVEAL_BADGE, Glow
from tests.tabletop.looking import badge, bar, chrome, glows, hand, names, notice, played, zoomed
from tests.tabletop.toy_table import DRAW, END, SELL, GemTable

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier
TWO_GEMS = (DRAW, END, DRAW, END, DRAW)
NOWHERE = (1200, 120)


def test_pieces_that_can_act_are_marked_and_lifting_one_lights_its_targets(holding_two):
    assert glows(holding_two) == {"jade 1": Glow.ABLE, "opal 1": Glow.ABLE}
    holding_two.lift("opal 1", NOWHERE)
    assert glows(holding_two) == {"opal 1": Glow.HELD, "market": Glow.TARGET}
    holding_two.hover("market")
    assert glows(holding_two)["market"] is Glow.AIMED
    holding_two.release("market")
    assert played(holding_two, 5) == ["sell", "pick opal"]
    holding_two.check_scene()


def test_a_drag_has_a_click_twin(holding_two):
    holding_two.click("opal 1")
    assert played(holding_two, 5) == []
    holding_two.click("market")
    assert played(holding_two, 5) == ["sell", "pick opal"]


def test_a_drag_has_a_keyboard_twin(holding_two):
    for _ in range(3):
        holding_two.key(Key.Key_Tab)
    assert (zoomed(holding_two), "@focus" in chrome(holding_two)) == ("Opal", True)
    holding_two.key(Key.Key_Left)
    holding_two.key(Key.Key_Space)
    assert holding_two.screen.presenter.focused == "market"
    holding_two.key(Key.Key_Return)
    assert played(holding_two, 5) == ["sell", "pick jade"]


def test_enter_presses_the_primary_button(holding_two):
    holding_two.key(Key.Key_Return)
    assert played(holding_two, 5)[0] == "end"


def test_the_offer_of_a_lesson_does_not_get_in_the_keyboards_way(holding_two, gems):
    for hands in (holding_two, fresh := gems()):
        LessonOffer(hands.screen.presenter, lambda: None)
        hands.screen.presenter.rebuild_controls()
    fresh.click("bag")
    fresh.key(Key.Key_Return)
    assert played(fresh) == ["draw"]
    holding_two.screen.keyboard.press_piece("jade 1")
    assert holding_two.screen.presenter.focused == "market"


def test_a_small_slip_is_a_click(holding_two):
    holding_two.press((490, 920))
    holding_two.hover((496, 914))
    assert holding_two.screen.presenter.carried is None
    holding_two.release((496, 914))
    assert glows(holding_two)["opal 1"] is Glow.HELD


def test_a_refused_drop_springs_back_with_the_reason(holding_two):
    holding_two.drag("bag", "tray")
    assert notice(holding_two) == "A turn draws exactly one gem."
    holding_two.drag("jade 1", "well")
    assert notice(holding_two) == "The well takes no gems."
    holding_two.drag("jade 1", NOWHERE)
    assert (notice(holding_two), played(holding_two, 5)) == (None, [])
    holding_two.check_scene()


def test_a_refused_click_says_why(holding_two):
    holding_two.click("bag")
    assert notice(holding_two) == "A turn draws exactly one gem."


@pytest.mark.parametrize("by_key", [True, False])
def test_cancelling_in_mid_drag_leaves_nothing_selected(holding_two, by_key):
    over = holding_two.lift("jade 1", "market")
    holding_two.key(Key.Key_Escape) if by_key else holding_two.click(over, RIGHT)
    holding_two.hover((over[0] + 20, over[1]))
    holding_two.release(over)
    assert played(holding_two, 5) == []
    assert set(glows(holding_two).values()) == {Glow.ABLE}
    holding_two.check_scene()


@pytest.mark.parametrize("how", ["key", "right click", "button"])
def test_cancelling_takes_back_the_whole_of_a_half_made_move(holding_two, how):
    holding_two.push(Button("", (SELL,)))
    assert "Pick a gem" in bar(holding_two)
    if how == "key":
        holding_two.key(Key.Key_Escape)
    elif how == "button":
        assert holding_two.button_for(Command.CANCEL) is None, "Undo does the same"
        holding_two.push(Command.UNDO)
    else:
        holding_two.click(NOWHERE, RIGHT)
    assert played(holding_two, 5) == []


def test_one_click_plays_what_can_be_undone(holding_two):
    holding_two.push(Button("", (SELL,)))
    holding_two.click("opal 1")
    assert played(holding_two, 5) == ["sell", "pick opal"]


def test_a_reveal_is_marked_and_needs_a_second_click(gems):
    hands = gems()
    assert badge(hands, "bag") == REVEAL_BADGE
    hands.click("bag")
    assert played(hands) == []
    assert hands.screen.presenter.controls["@offer 0"].look.reveals
    hands.click("bag")
    assert played(hands) == ["draw"]


def test_a_double_click_plays_once(gems):
    hands = gems(("human", "human"), open_hands=True)
    hands.double_click("bag")
    assert played(hands) == ["draw"]
    hands.double_click(hands.button_for(Button("", (END,))))
    assert played(hands) == ["draw", "end"]


def test_a_click_does_not_fall_on_a_button_that_has_just_appeared(gems, monkeypatch):
    monkeypatch.setattr(pointer, "time", SimpleNamespace(monotonic=lambda: now))
    hands, rematches, now = gems(), [], 0
    hands.screen.rematch_requested.connect(lambda: rematches.append(now))
    hands.screen.concede(0)
    wait_until(lambda: "@scores" in chrome(hands), "the score sheet")
    rematch = next(each.piece for each in hands.screen.presenter.controls.values() if each.does is Command.REMATCH)
    hands.key(Key.Key_Escape)
    hands.click((rematch.x, rematch.y))
    hands.screen.director.finished.emit()
    for now in (0.3, 1):  # noqa: B007
        hands.click((rematch.x, rematch.y))
        settle()
    assert rematches == [1]


class _Correctable(GemTable):
    def zoom(self, component):
        return replace(super().zoom(component), component=component)


def test_a_right_click_offers_to_correct_a_card(gems):
    hands, asked = gems(moves=[DRAW], table=_Correctable), []
    hands.screen.correction_requested.connect(asked.append)
    hands.click("jade 1", RIGHT)
    hands.click("@correct")
    wait_until(lambda: asked == ["jade"], "the request", 5)
    assert "@correct" not in chrome(hands)


def test_a_card_in_a_pile_can_be_corrected_too(gems):
    hands = gems(moves=[DRAW, SELL, move("pick", "jade")], table=_Correctable)
    hands.click("market", RIGHT)
    hands.click("@sheet member 0 0", RIGHT)
    assert "@correct" in chrome(hands) and "@sheet" in chrome(hands)


class _Instructive(GemTable):
    def layout(self, context):
        return replace(super().layout(context), bar=Bar(detail="Drag a gem to the market."))


def test_the_prompt_suits_the_device_last_used(gems):
    hands = gems(table=_Instructive)
    hands.key(Key.Key_Tab)
    assert bar(hands).endswith("Move a gem to the market.")
    hands.click(NOWHERE)
    assert bar(hands).endswith("Drag a gem to the market.")


def test_a_warning_needs_a_deliberate_second_press(gems):
    hands = gems(moves=[DRAW], bag=["ruby"])
    hands.key(Key.Key_Return)
    hands.double_click(hands.button_for(Button("", (END,))))
    assert "You still hold a ruby." in bar(hands)
    hands.key(Key.Key_Return)
    assert (played(hands, 1), "ruby" in bar(hands)) == ([], False)
    hands.push(Button("", (END,)))
    hands.click("@anyway")
    assert played(hands, 1)[0] == "end"


class _WellBuys(GemTable):
    """Dropping any gem on the well offers to sell either."""

    def layout(self, context):
        layout = super().layout(context)
        sales = [offer for offer in layout.offers if offer.target == "market"]
        layout.offers += [Offer("jade 1", "well", sale.moves, "", "compass") for sale in sales]
        return layout


def test_offers_that_share_a_gesture_become_buttons(gems):
    hands = gems(moves=TWO_GEMS, table=_WellBuys)
    hands.drag("jade 1", "well")
    assert played(hands, 5) == []
    hands.click("@offer 1")
    assert played(hands, 5) == ["sell", "pick opal"]


def test_a_target_with_one_source_can_be_clicked_alone(gems):
    hands = gems(moves=[DRAW], table=_WellBuys)
    hands.click("well")
    assert played(hands, 1) == ["sell", "pick jade"]


def test_undo_stops_at_a_step_that_the_player_saw(holding_two):
    holding_two.drag("jade 1", "market")
    holding_two.click("@undo")
    holding_two.push(Button("", (SELL,)))
    holding_two.click("opal 1")
    holding_two.click("@undo")
    assert played(holding_two, 5) == ["sell"]


def test_a_click_reaches_a_lit_target_under_a_piece_that_cannot_act(gems):
    class WellInTheTray(GemTable):
        def layout(self, context):
            layout = super().layout(context)
            layout.pieces = [replace(p, x=1000, y=920) if p.key == "well" else p for p in layout.pieces]
            return layout

    hands = gems(moves=TWO_GEMS[:4], table=WellInTheTray)
    hands.click("bag")
    hands.click("jade 1")
    assert (played(hands, 4), hands.screen.presenter.chooser.selected) == ([], "jade 1")
    hands.click("bag")
    hands.click("well")
    assert played(hands, 4) == ["draw"]


def test_a_forced_step_is_taken_for_the_player(gems):
    hands = gems(moves=[DRAW])
    hands.push(Button("", (SELL,)))
    assert played(hands, 1) == ["sell", "pick jade"]


def test_a_prompt_that_can_be_declined_gets_a_button(gems, monkeypatch):
    class NoButtons(GemTable):
        def layout(self, context):
            return replace(super().layout(context), buttons=[])

    from tests.toy import Hunt

    prompt = Hunt.prompt
    monkeypatch.setattr(Hunt, "prompt", lambda state: replace(prompt(state), decline=move("end")))
    hands = gems(("human", "human"), moves=[DRAW], table=NoButtons, open_hands=True)
    assert "Skip" in names(hands)
    hands.push(Button("", (END,)))
    assert played(hands, 1) == ["end"]


def test_a_hand_is_reordered_by_drag_click_or_key_and_keeps_its_order(holding_two):
    holding_two.drag("opal 1", (300, 930))
    assert hand(holding_two) == ["opal 1", "jade 1"]
    holding_two.click("opal 1")
    holding_two.click("jade 1", keys=SHIFT)
    assert hand(holding_two) == ["jade 1", "opal 1"]
    holding_two.key(Key.Key_Tab)
    holding_two.key(Key.Key_Tab)
    holding_two.key(Key.Key_Right, SHIFT)
    holding_two.push(Button("", (SELL,)))
    assert (hand(holding_two), played(holding_two, 5)) == (["opal 1", "jade 1"], ["sell"])
    holding_two.check_scene()


def test_undo_and_redo_go_a_gesture_at_a_time_and_stop_at_a_reveal(holding_two):
    holding_two.drag("jade 1", "market")
    holding_two.click("@undo")
    assert (played(holding_two, 5), hand(holding_two)) == ([], ["jade 1", "opal 1"])
    holding_two.click("@redo")
    assert played(holding_two, 5) == ["sell", "pick jade"]
    holding_two.click("@undo")
    holding_two.click("@undo")
    assert "revealed" in notice(holding_two)
    assert not holding_two.screen.match.assisted
    holding_two.push(Command.TAKE_BACK)
    assert (len(played(holding_two)), holding_two.screen.match.assisted) == (4, True)
    holding_two.drag("bag", "tray")
    assert hand(holding_two) == ["jade 1", "opal 1"]


def test_hovering_enlarges_a_piece_without_hiding_it_or_the_question(holding_two):
    holding_two.hover("jade 1")
    assert zoomed(holding_two) is None
    wait_until(lambda: zoomed(holding_two) == "Jade", "the enlarged view", 5)
    zoom, presenter = chrome(holding_two)["@zoom"], holding_two.screen.presenter
    for piece in map(presenter.find, ("jade 1", "opal 1", "@prompt")):
        apart_across = abs(zoom.pose.x - piece.x) >= (zoom.face.width + piece.face.width) / 2
        assert apart_across or abs(zoom.pose.y - piece.y) >= (zoom.face.height + piece.face.height) / 2
    holding_two.hover(NOWHERE)
    assert zoomed(holding_two) is None


def test_a_pile_opens_and_shields_the_table(holding_two):
    holding_two.drag("jade 1", "market")
    holding_two.click("market")
    assert {"Sold", "Jade"} <= set(names(holding_two))
    holding_two.click((320, 920))
    assert "Sold" not in names(holding_two)
    assert holding_two.screen.presenter.chooser.selected is None
    holding_two.click("market", RIGHT)
    assert "Sold" in names(holding_two)
    holding_two.key(Key.Key_Escape)
    assert "Sold" not in names(holding_two)
