"""How pieces and tokens move, and how a moment is played and skipped."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer

from relictable.app.self_test.hands import settle, wait_until
from relictable.core.events import Counted, Moved
from relictable.tabletop import pulse
from relictable.tabletop.cues import cues_for
from relictable.tabletop.layout import Piece, face, stock
from relictable.tabletop.moments import Moment, flight
from relictable.tabletop.motion import Leg
from relictable.tabletop.sprite import Pose
from tests.tabletop.looking import Projector, chrome
from tests.tabletop.toy_table import COLOURS, DRAW, END, GemTable, gem_face, paint_gem

SHOWN, SPARK, WELL = (1200, 550), (600, 550), (1500, 300)


class Showy(GemTable):
    """Each draw holds up a ruby, with an opal for ornament, while the well is out of sight."""

    def token(self, counter):
        return face(paint_gem, 34, 34, "opal")

    def moment(self, change):
        if not any(isinstance(event, Moved) and event.source == "bag" for event in change.events):
            return None
        ruby = flight(gem_face("ruby"), Pose(0, 0), Leg(Pose(*SHOWN), 100), Leg(Pose(*SHOWN), 2900), tells=True)
        return Moment([ruby, flight(gem_face("opal"), Pose(*SPARK), Leg(Pose(*SPARK), 3000))], {"well": 3000})


def test_a_carried_card_leans_with_its_speed_then_hangs_still_and_settles(gems):
    hands = gems(moves=(DRAW,), animation_speed="normal")
    film, card = Projector(hands), hands.screen.stage.sprites("table")["jade 1"]
    x, y = hands.lift("jade 1", (900, 560))

    def lean(step):
        film.run(1500)
        for index in range(1, 9):
            hands.hover((x + step * index, y))
            film.run(20)
        pose = card.pose
        hands.hover((x, y))
        return pose

    slow, fast, back = lean(8), lean(40), lean(-40)
    assert back.turn < -5 and 3 < slow.turn < fast.turn
    assert back.yaw < 0 < fast.yaw
    film.run(1500)
    assert card.pose.lift == 1 and card.pose.scale > 1
    assert not film.stage.motion.busy
    hands.release((x, y))
    film.run(600)
    hands.check_scene()


def test_a_counter_shows_its_new_face_and_swells_when_the_first_token_lands(gems):
    film = Projector(gems(animation_speed="normal"))
    mine = Piece("mine", gem_face("opal"), 1200, 100, stands_for=("mine",))
    before, after = ([mine, Piece("purse", gem_face(gem), *SHOWN, stands_for=("coins",))] for gem in ("jade", "ruby"))
    cues = cues_for(Showy(None, None), before, after, [Counted(0, "coins", 2, "mine")])
    film.stage.show_pieces("extra", before)
    film.stage.show_pieces("extra", after, cues)
    corner, landing = (SHOWN[0] + 60, SHOWN[1] + 85), round(cues.beats["purse"][0])
    film.run(landing - 40)
    assert film.colour_at(corner) == COLOURS["jade"]
    film.run(40)
    assert film.colour_at(corner) == COLOURS["ruby"]
    assert film.stage.sprites("extra")["purse"].pose.scale > 1


def test_spent_tokens_leave_their_counter_and_the_figure_keeps_to_its_row():
    rows = [Piece(f"{seat}", face(paint_gem, 400, 32, None), 220, 900 + 34 * seat) for seat in range(3)]
    rows = [replace(row, stands_for=((seat, "coins"),), counts_at=(30, 0)) for seat, row in enumerate(rows)]
    pieces = [*rows, Piece("shop", gem_face(None), 900, 300, stands_for=("shop",))]
    *tokens, figure = cues_for(Showy(None, None), pieces, pieces, [Counted(1, "coins", -3, "shop")]).flights
    assert [(token.start[:2], token.legs[-1].to[:2]) for token in tokens] == [((250, 934), (900, 300))] * 3
    assert figure.face.args[0] == -3
    assert all(abs(leg.to.y - 934) < 8 for leg in figure.legs)


def test_a_component_that_is_only_counted_flies_as_a_token_from_stock_to_stock():
    pieces = [
        Piece(place, gem_face(None), x, 500, stands_for=(stock(place, "jade"),))
        for place, x in (("a", 100), ("b", 700))
    ]
    cues = cues_for(Showy(None, None), pieces, pieces, [Moved(0, "jade", "a", "b")] * 2)
    assert [(each.start.x, each.legs[-1].to.x) for each in cues.flights[:2]] == [(100, 700)] * 2
    assert [(each.face.args[0], each.start.x) for each in cues.flights if each.tells] == [(-2, 100), (2, 700)]


def test_a_card_dragged_off_a_pile_turns_over_where_it_is_dropped(gems):
    hands = gems(animation_speed="normal")
    Projector(hands)
    hands.drag("bag", (900, 920))
    sprites = hands.screen.stage.sprites("table")
    assert sprites["jade 1"].pose[:2] == pytest.approx((900, 920), abs=3)
    assert sprites["bag"].pose == Pose(300, 300)


@pytest.mark.parametrize("copy", ["jade 1", "jade 2"])
def test_of_two_copies_the_one_that_was_played_leaves(gems, copy):
    hands = gems(bag=("jade", "ruby", "jade"), moves=(DRAW, END, DRAW, END, DRAW), animation_speed="normal")
    sprites = hands.screen.stage.sprites("table")
    (other,) = (sprites[key] for key in ("jade 1", "jade 2") if key != copy)
    hands.drag(copy, "market")
    assert hands.screen.stage.sprites("table")["jade 1"] is other


@pytest.mark.parametrize("skip", ["click", "right click", "key", "time"])
def test_a_moment_ends_at_any_touch_and_leaves_no_clock_running(gems, monkeypatch, skip):
    monkeypatch.setattr(pulse, "_SECONDS", 0)
    hands = gems(table=Showy, animation_speed="fast")
    film, screen = Projector(hands), hands.screen
    screen.director.play((DRAW,))
    film.run(1400)
    assert [film.colour_at(spot) == COLOURS[gem] for spot, gem in ((SHOWN, "ruby"), (WELL, None))] == [True, False]
    {
        "click": lambda: hands.click((1800, 50)),
        "right click": lambda: hands.click((1800, 50), Qt.MouseButton.RightButton),
        "key": lambda: hands.key(Qt.Key.Key_Z),
        "time": lambda: film.run(120),
    }[skip]()
    assert [film.colour_at(spot) == COLOURS[gem] for spot, gem in ((SHOWN, "ruby"), (WELL, None))] == [False, True]
    film.run(300)
    wait_until(lambda: screen.stage.at_rest, "the table to rest", 10)
    assert [timer for timer in screen.findChildren(QTimer) if timer.isActive()] == []


def test_reduced_motion_keeps_only_what_tells_and_off_keeps_nothing(gems):
    for settings, shown in (({"animation_speed": "normal", "reduced_motion": True}, True), ({}, False)):
        hands = gems(table=Showy, **settings)
        film = Projector(hands)
        hands.screen.director.play((DRAW,))
        film.run(300)
        assert (film.colour_at(SHOWN) == COLOURS["ruby"]) == shown
        assert film.colour_at(SPARK) != COLOURS["opal"]
        assert film.colour_at(WELL) == COLOURS[None]
        hands.screen.shutdown()


def test_a_computer_seat_waits_for_its_moment_unless_it_is_hurried(gems):
    hands = gems(table=Showy, moves=(DRAW, END), animation_speed="slow")
    screen = hands.screen

    def pause():
        return max(timer.interval() for timer in screen.director.findChildren(QTimer) if timer.isActive())

    screen.presenter.follow([screen.match.play(DRAW)])
    assert pause() == 5100
    screen.director.hurry()
    assert pause() == 0


def test_the_scores_are_counted_before_the_winner_is_named_and_enter_only_skips(gems):
    hands = gems(moves=(DRAW,), animation_speed="fast")
    screen, film, asked = hands.screen, Projector(hands), []
    screen.rematch_requested.connect(lambda: asked.append("rematch"))
    screen.concede(0)
    wait_until(lambda: "@scores" in chrome(hands), "the score sheet", 5)
    film.run(100)
    lane = chrome(hands)["@lane 1"].pose
    counting = film.colour_at((lane.x + 60, lane.y))
    hands.key(Qt.Key.Key_Return)
    settle()
    assert film.colour_at((lane.x + 60, lane.y)) != counting
    assert not asked and not screen.stage.motion.busy
    hands.key(Qt.Key.Key_Return)
    assert asked == ["rematch"]
