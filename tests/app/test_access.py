"""The whole window by keyboard, and the settings for sight and sound."""

import struct

import pytest
from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtWidgets import QAbstractButton

from relictable.app.self_test.fingers import Fingers, press_widget
from relictable.app.self_test.hands import wait_until
from relictable.app.window import MainWindow
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games, get_game
from relictable.play.settings import load_settings, save_settings
from relictable.play.thinking import think
from relictable.tabletop.access.survey import Survey
from relictable.tabletop.geometry import area_of, bounds, centred
from tests.app.shell import game_under_way
from tests.sights import crowded_setups, named_match, show, sit_still
from tests.tables.arnak.test_gesture_counts import match_with


def sit_down(player, game_id):
    player.window.open_match(game_under_way(game_id))
    assert player.match
    return player.window.table_screen


@pytest.mark.parametrize("button", ["", "learn", "deals", "rules", "records", "settings", "all-games"])
def test_tab_reaches_every_control_of_a_page_and_each_has_a_name(player, button):
    window = player.window
    if button == "all-games":
        sit_down(player, "valhalla")
        player.press("Ctrl+G")
    elif button:
        press_widget(window.control(button))
    surface = window.overlay or window.start_screen
    assert bool(window.overlay) == bool(button)
    buttons = [each for each in surface.widgets() if isinstance(each, QAbstractButton) and each.isEnabled()]
    reached = set()
    for _ in surface.widgets():
        player.press("Tab")
        reached.add(window.focusWidget())
    # A portrait only repeats the drop-down beside it.
    assert {each.accessibleName() for each in buttons if each not in reached} <= {"Choose who sits here"}
    assert all(each.accessibleName() for each in reached)
    player.press("Esc")
    assert window.overlay is None


def test_arrows_go_to_the_control_that_lies_that_way(player):
    player.press("Ctrl+,")
    press_widget(player.window.control("text_size:100%"))
    player.press("Down, Right, Space")
    assert load_settings().high_contrast and player.window.focusWidget() is player.window.control("high_contrast:on")


def test_a_question_mark_lists_the_keys_but_can_still_be_typed(player):
    player.press("?")
    assert "Your resources" in player.window.overlay.reader.toPlainText()
    player.press("F1")
    player.click("search")
    player.press("?")
    assert player.window.control("search").text() == "?"


def test_areas_and_pieces_come_in_order_and_the_focus_is_always_shown(player):
    screen = sit_down(player, "valhalla")
    presenter, areas = screen.presenter, Survey(screen.presenter).areas
    visited = []
    for _ in areas:
        player.press("F6")
        visited.append(Survey(presenter).area_of(presenter.focused))
    assert visited == list(areas) and visited[-1] == "Prompt"
    player.press("Esc, Esc")
    assert screen.stage.sprites("controls")["@focus"].pose.y == presenter.find("@prompt").y
    keys = [piece.key for pieces in areas.values() for piece in pieces]
    for key in keys:
        player.press("N")
        assert presenter.focused == key
    assert set(presenter.pieces).intersection(piece.key for piece in presenter.reachable()) <= set(keys)
    screen.keyboard.focus("discard")
    player.press("I")
    assert presenter.overlays.sheet and presenter.focused.startswith("@")
    player.press("Esc")
    assert presenter.focused == "discard"


@pytest.mark.parametrize("with_a_screen_reader", [False, True])
def test_tab_goes_into_a_replays_table_and_out_again(player, request, with_a_screen_reader):
    if with_a_screen_reader:
        request.getfixturevalue("said")
    sit_down(player, "valhalla")
    player.window.menus["replay"].trigger()
    page = player.window.overlay
    wait_until(lambda: page.table.playing, "the replay")
    player.press("Right, Shift+Tab, N")
    point, first = page.point, page.table.presenter.focused
    player.press("Right")
    assert page.point == point > 0 and page.table.presenter.focused not in (None, first)
    player.press("Tab, Tab")
    assert page.controls()["scrubber"].hasFocus() and "@focus" not in page.table.stage.sprites("controls")
    player.press("Esc")
    assert player.window.overlay is None


def test_a_lesson_and_a_hint_are_spoken_and_answered_by_keyboard(said, player):
    window = player.window
    press_widget(window.solo_button("valhalla"))
    assert player.match and any("New to this game?" in each for each in said)
    offered = window.table_screen
    Fingers(offered).click("@invitation take")
    wait_until(lambda: window.table_screen not in (None, offered) and window.table_screen.playing, "the lesson")
    coach = window.table_screen.director.guide
    player.press("Return")
    assert coach.step == 1 and coach.script.beats[1].step.say in said[-1]
    sit_down(player, "valhalla")
    player.press("Ctrl+T, Return")
    wait_until(lambda: player.match.assisted, "the hint")
    assert said[-1].startswith("Hint. ") and "Thinking" not in said[-1]


@pytest.mark.parametrize("game_id", [game.id for game in all_games()])
def test_larger_text_enlarges_what_floats_over_a_table_and_keeps_it_in_sight(player, game_id):
    screen = sit_down(player, game_id)
    player.press("Ctrl+L, S")

    def shown():
        return screen.stage.sprites("controls")

    before = {key: shown()[key].face for key in ("@prompt", "@log", "@notice")}
    player.press("Ctrl+=, Ctrl+=")
    assert load_settings().text_size == 150
    assert shown()["@prompt"].face.height > before["@prompt"].height
    assert all(shown()[key].face.width == 1.5 * before[key].width for key in ("@log", "@notice"))
    for control in screen.presenter.controls.values():
        left, top, width, height = area_of(control.piece)
        assert left >= 0 and top >= 0 and left + width <= 1920 and top + height <= 1080, control.piece.key


@pytest.mark.parametrize("game_id", ["arnak", "lost-legacy", "artifact"])
def test_the_largest_bar_recap_and_notes_leave_the_hand_in_sight(player, game_id):
    game = get_game(game_id)
    match = named_match(game, crowded_setups(game)[0])
    while match.acting_seat() in (0, 1) or match.prompt().automatic or match.prompt().aside:
        match.play(think(match.bot_task("random")))
    player.window.settings.text_size = 150
    show(screen := sit_still(player, match))
    presenter = screen.presenter
    floating = {"the bar": area_of(presenter.controls["@bar"].piece), "the recap": area_of(presenter.news.note)}
    for key in ("@undo", "@redo", "@log button"):
        screen.keyboard.focus(key)
        if note := screen.stage.sprites("controls").get("@zoom"):
            floating[f"the note of {key}"] = centred(note.pose[:2], note.face.width, note.face.height)
    screen.notify("There is nothing to redo.")
    floating["a notice"] = area_of(presenter.controls["@notice"].piece)
    hand = QRectF(*bounds(area_of(piece) for piece in presenter.pieces.values() if piece.hand))
    assert len(floating) > 4 and [name for name, area in floating.items() if hand.intersects(QRectF(*area))] == []


def test_the_latest_moves_include_the_cards_turned_over_in_the_memory_game(player):
    game = get_game("artifact-memory")
    match = named_match(game, Setup(game.id, (HUMAN, HUMAN), seed=1))
    while match.acting_seat() == 0:
        match.play(think(match.bot_task("random")))
    show(screen := sit_still(player, match))
    player.press("L")
    assert screen.presenter.notice.text.count("turns over") == 2


def test_a_screen_reader_is_told_which_cards_would_make_up_a_price(open_table):
    hands = open_table(match_with({"coin": 1}))
    presenter = hands.screen.presenter
    assert "first uses Funding ×2" in Survey(presenter).description(presenter.pieces["row:I06"])
    presenter.chooser.lift("row:I06")
    assert "first uses Funding ×2" in Survey(presenter).description(presenter.pieces["own-area"])


def test_larger_text_enlarges_menus_and_reading_pages(player):
    window = player.window
    player.press("?")
    sizes = window.menuBar().height(), window.overlay.reader.font().pixelSize()
    player.press("Ctrl+=, Ctrl+=, Ctrl+=")
    assert window.menuBar().height() > 1.3 * sizes[0] and window.overlay.reader.font().pixelSize() > 1.3 * sizes[1]


def test_mute_and_full_screen_have_keys_and_a_new_volume_is_heard(player, heard):
    player.click("settings", "volume:75%")
    player.press("Ctrl+Shift+M, F11")
    assert heard == ["coin"] and (load_settings().volume, load_settings().muted) == (75, True)
    assert player.window.control("muted:off").isChecked() and player.window.isFullScreen()


def test_a_window_last_seen_on_a_monitor_that_has_gone_opens_on_one_that_is_there(player):
    stored = bytearray(player.window.saveGeometry().data())
    far = struct.pack(">4i", 9000, 5000, 9999, 5599)
    # After the header come the frame, the normal geometry and the monitor's number, and last of all the geometry.
    stored[8:44], stored[-16:] = far + far + struct.pack(">i", 3), far
    settings = load_settings()
    settings.window_geometry = QByteArray(bytes(stored)).toBase64().data().decode()
    save_settings(settings)
    window = MainWindow()
    assert window.height() == 600 and window.screen().availableGeometry().contains(window.geometry().center())
    window.deleteLater()
