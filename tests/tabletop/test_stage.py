"""Animation, sharpness and memory."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt, QTimer

from relictable.app.self_test.hands import wait_until
from relictable.core.chance import Rng
from relictable.core.events import Counted, Flipped, Moved
from relictable.tabletop import pulse
from relictable.tabletop.cues import cues_for
from relictable.tabletop.layout import Piece, face
from relictable.tabletop.moments import Moment, flight
from relictable.tabletop.motion import Leg
from relictable.tabletop.pictures import Pictures
from relictable.tabletop.sprite import Pose
from tests.tabletop.toy_table import COLOURS, DRAW, GemTable, gem_face, paint_gem


def test_a_drawn_piece_flies_from_its_pile_and_then_every_clock_stops(gems, monkeypatch):
    monkeypatch.setattr(pulse, "_SECONDS", 0.2)
    hands = gems(animation_speed="fast")
    screen = hands.screen
    screen.director.play((DRAW,))
    assert screen.stage.sprites("table")["jade 1"].pose[:2] == (300, 300)
    wait_until(lambda: screen.stage.at_rest, "the table to rest", 10)
    hands.check_scene()
    assert [timer for timer in screen.findChildren(QTimer) if timer.isActive()] == []


def test_an_old_picture_does_not_jump_to_the_place_of_one_still_to_be_drawn(gems):
    stage = gems().screen.stage
    stage.show_pieces("words", [Piece("words", face(paint_gem, 200, 40, "jade"), 100, 50)])
    with stage.in_haste(lambda: None):
        stage.show_pieces("words", [Piece("words", face(paint_gem, 300, 40, "jade"), 150, 50)])
    sprite = stage.sprites("words")["words"]
    assert sprite.pose.x == 100
    stage.cut()
    assert sprite.pose.x == 150


def test_a_moments_pictures_are_drawn_before_those_of_resting_pieces(gems):
    stage, drawn = gems(animation_speed="slow").screen.stage, []
    stage.cut()

    def paint(painter, rect, what):
        drawn.append(what)

    scene = Moment((flight(face(paint, 50, 50, "moment"), Pose(0, 0), Leg(Pose(90, 90), 5000)),))
    with stage.in_haste(lambda: None):
        stage.show_pieces("more", [Piece("card", face(paint, 50, 50, "card"), 100, 50)])
        stage.play(scene, "more")
    wait_until(lambda: stage.drawn, "the pictures", 5)
    assert list(dict.fromkeys(drawn)) == ["moment", "card"]


def test_reduced_motion_fades_in_place(gems):
    hands = gems(animation_speed="normal", reduced_motion=True)
    hands.screen.director.play((DRAW,))
    assert hands.screen.stage.sprites("table")["jade 1"].pose[:2] == (320, 920)


def test_events_cue_tokens_exits_and_cards_that_pass_unseen():
    class WithTokens(GemTable):
        def token(self, counter):
            return gem_face("opal")

    def piece(key, x, *tags):
        return Piece(key, gem_face(None), x, 500, stands_for=tags)

    fixed = [piece("mine", 100, (0, "coins")), piece("theirs", 700, (1, "coins"), "sold"), piece("bag", 400, "bag")]
    events = [Counted(1, "coins", 2, "jade"), Moved(0, "jade", "hand", "sold"), Moved(1, "ruby", "bag", "sold")]
    cues = cues_for(WithTokens(None, None), [*fixed, piece("card", 900, "jade")], fixed, events)
    assert cues.exits["card"].x == 700
    ghost, *tokens, _ripple, figure = cues.flights
    assert (ghost.face.args, ghost.start.x, ghost.legs[-1].to.x) == (("ruby",), 400, 700)
    assert [(token.start.x, token.legs[-1].to.x) for token in tokens] == [(900, 700)] * 2
    assert (figure.face.args[0], figure.start.x) == (2, 700)


def test_a_piece_that_is_turned_up_off_the_table_is_held_up():
    table, bag = GemTable(None, None), [Piece("bag", gem_face(None), 400, 500, stands_for=("bag", "jade"))]
    cues = cues_for(table, bag, bag, [Flipped(0, "jade", "bag"), Flipped(0, "ruby", "bag"), Flipped(1, None, "bag")])
    assert cues.flips == {"bag"}
    assert [(flight.face.args, flight.start.x) for flight in cues.flights] == [((gem_face("ruby"),), 400)]


@pytest.mark.parametrize("size", [(1200, 500), (700, 700)])
def test_after_resizing_pieces_are_drawn_afresh_and_can_be_hit(holding_two, size):
    screen = holding_two.screen
    screen.resize(*size)
    wait_until(lambda: screen.stage.pictures.lens == size, "the redraw", 5)
    image = screen.grab().toImage()
    assert image.pixelColor(holding_two.position("opal 1")).name() == COLOURS["opal"]
    assert image.pixelColor(size[0] // 2, 1).name() != "#000000"
    holding_two.drag("opal 1", "market")
    assert screen.match.move_count == 7


_SHARPNESS = """
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget
from relictable.tabletop.layout import Piece, face
from relictable.tabletop.stage import Stage

def paint_chequers(painter, rect):
    painter.resetTransform()
    for x in range(40):
        for y in range(40):
            painter.fillRect(x, y, 1, 1, "white" if (x + y) % 2 else "red")

def backdrop(face, lens):
    image = QImage(*lens, QImage.Format.Format_RGB32)
    image.fill("black")
    return image

app, window = QApplication([]), QWidget()
stage = Stage(backdrop, window)
stage.setGeometry(0, 0, 641, 377)
window.show()
stage.refocus()
stage.set_backdrop(None)
stage.show_pieces("table", [Piece("a", face(paint_chequers, 200, 200), 333.3, 271.7)])
image = window.grab().toImage()
seen = [image.pixelColor(x, y).name() for x in range(300) for y in range(300)]
print(window.devicePixelRatioF(), seen.count("#ffffff"), seen.count("#ff0000"), len(set(seen)))
"""


@pytest.mark.parametrize("factor", ["1.25", "1.5", "2.0"])
def test_pixels_reach_the_screen_unblurred_at_any_scale_factor(factor):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": factor}
    run = subprocess.run([sys.executable, "-c", _SHARPNESS], env=environment, capture_output=True, text=True)
    assert run.stdout.split() == [factor, "800", "800", "3"], run.stderr


def test_the_picture_cache_keeps_to_its_budget_and_its_favourites(qt_app):
    pictures, favourite = Pictures(budget=1_000_000), gem_face("jade")
    first = pictures.get(favourite).cacheKey()
    for width in range(100, 140):
        pictures.get(face(paint_gem, width, 200, "opal"))
        assert pictures.get(favourite).cacheKey() == first
        assert 0 < pictures.bytes <= 1_000_000


@pytest.mark.parametrize("seats", [("human", "easy"), ("human", "human", "easy")])
def test_random_gestures_never_part_the_scene_from_the_match(gems, seats):
    hands, rng = gems(seats, animation_speed="fast", size=(640, 360)), Rng(7)
    screen, key = hands.screen, Qt.Key
    keys = [key.Key_Escape, key.Key_Tab, key.Key_Return, key.Key_Space, key.Key_Left, key.Key_Up, key.Key_I, key.Key_P]

    def somewhere():
        piece = rng.choice(screen.presenter.reachable())
        return piece.x, piece.y

    def drag():
        hands.press(somewhere())
        hands.hover(somewhere())
        if rng.below(3) == 0:
            rng.choice(interruptions)()
        hands.release(somewhere())

    interruptions = [
        lambda: hands.key(rng.choice(keys)),
        lambda: hands.click(somewhere(), Qt.MouseButton.RightButton),
        screen.undo,
        screen.redo,
        screen.toggle_log,
        screen.director.hurry,
    ]
    for _ in range(400):
        rng.choice(
            [drag, lambda: hands.click(somewhere()), lambda: hands.double_click(somewhere()), *interruptions[:2]]
        )()
        if rng.below(4) == 0:
            screen.stage.motion.finish()
            hands.check_scene()
    assert screen.match.move_count > 0
