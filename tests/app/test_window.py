import multiprocessing
import re
import weakref
from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from relictable.app import faults
from relictable.app.self_test.hands import Hands, click_widget, settle, wait_until
from relictable.app.window import MainWindow
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play import library, saves
from relictable.play.chairs import Chair
from relictable.play.files import backup_of
from relictable.play.match import Match
from relictable.play.settings import load_settings, save_settings
from relictable.tables.registry import get_entry
from relictable.tabletop import art
from tests.app.shell import saved_game


def choose_file(player, path):
    dialog = next(each for each in player.window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    settle()
    player.window.activateWindow()


def test_rematch_keeps_the_chairs_and_options_with_a_new_deal(player):
    player.click("box:arnak", "option:difficulty:3")
    player.type("name:0", "Mara")
    player.click("start")
    first = player.match
    player.menu("concede")
    player.click("confirm")
    assert first.result().winners == (1,)
    assert not player.window.menus["concede"].isEnabled()
    player.menu("rematch")
    second = player.match
    assert (second.chairs, second.setup.options) == (first.chairs, first.setup.options)
    assert second.setup.seed != first.setup.seed
    assert sorted(listing.header.finished for listing in library.recent()) == [False, True]


def test_conceding_asks_first_and_a_rematch_gives_the_chair_back(player):
    player.window.open_file(saved_game(1, ("human", "human", "human")))
    match = player.match
    player.menu("concede")
    player.press("Return")
    assert (player.window.overlay, match.conceded) == (None, ())
    player.menu("concede")
    player.click("seat:2", "confirm")
    assert (match.conceded, match.chairs[2].kind) == ((2,), "normal")
    player.menu("rematch")
    assert player.match.people == (0, 1, 2)


def test_a_chair_changes_hands_and_closing_leaves_no_process(player):
    path = saved_game(1)
    player.window.open_file(path)
    match = player.match
    moves = match.move_count
    player.menu("chairs")
    player.type("name:0", "R&D")
    player.pick("kind:0", "easy")
    player.pick("kind:1", "normal")
    player.click("confirm")
    wait_until(lambda: multiprocessing.active_children() and match.move_count > moves, "the computer's move")
    player.press("Ctrl+Q")
    assert not player.window.isVisible()
    assert not multiprocessing.active_children()
    assert saves.load(path).match.chairs[0] == Chair("R&D", "easy")


def test_the_edit_menu_reaches_the_table_except_under_a_page(player):
    player.window.open_match(Match(get_game("arnak"), Setup("arnak", ("human", "rival"), {}, 1)))
    match, screen = player.match, player.window.table_screen
    wait_until(lambda: screen.presenter.layout.offers, "the player's turn")
    moves = match.move_count
    free = next(
        offer
        for offer in screen.presenter.layout.offers
        if (after := match.preview(offer.moves)) and after.prompt.seat == 0 and not after.prompt.partial
    )
    Hands(screen).perform(free)
    played = match.move_count
    assert played > moves
    player.press("F1")
    player.press("Ctrl+Z")
    assert match.move_count == played
    player.press("Esc")
    assert screen.hasFocus()
    player.press("Ctrl+Z")
    assert moves <= match.move_count < played
    player.press("Ctrl+Shift+Z")
    assert match.move_count == played
    player.menu("take-back")
    assert match.move_count < played


def test_a_copy_is_saved_and_opens(player, tmp_path):
    player.click("solo:valhalla")
    setup = player.match.setup
    player.menu("copy")
    choose_file(player, tmp_path / "kept")
    player.menu("start")
    player.menu("open")
    choose_file(player, tmp_path / "kept.relic")
    assert (player.match.setup, player.window.table_screen.save_path) == (setup, tmp_path / "kept.relic")


def test_a_copy_that_cannot_be_written_says_why(player, tmp_path):
    player.window.open_file(saved_game(1))
    (tmp_path / "file").touch()
    player.window.safekeeping.save_as(tmp_path / "file" / "kept.relic")
    assert "Cannot write" in player.window.overlay.text


def test_settings_are_stored_as_they_are_chosen_and_the_menu_follows(player):
    player.click("settings", "animation_speed:fast", "reduced_motion:on", "open_hands:on")
    stored = load_settings()
    assert (stored.animation_speed, stored.reduced_motion, stored.open_hands) == ("fast", True, True)
    assert player.window.menus["speed:fast"].isChecked()


def test_a_page_keeps_the_mouse_and_keyboard_from_what_lies_under_it(player):
    player.click("settings")
    page = player.window.overlay
    for _ in range(12):
        player.press("Tab")
        assert player.window.focusWidget() in page.widgets()
    click_widget(player.window.start_screen.controls()["start"])
    assert (player.window.overlay, player.window.table_screen) == (None, None)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_each_game_has_its_rules_on_f1(player, game):
    player.click(f"solo:{game.id}" if get_entry(game.id).in_box_of else f"box:{game.id}")
    player.press("F1")
    reader = player.window.overlay.reader
    assert reader.toPlainText().startswith(game.name)
    assert not re.search(r"\*\*|\|-|^#", reader.toPlainText(), re.MULTILINE)
    if reader.verticalScrollBar().maximum():
        player.click("section:2")
        assert reader.verticalScrollBar().value() > 0


def test_help_explains_the_marks_and_the_keys(player):
    player.menu("controls")
    text = player.window.overlay.reader.toPlainText()
    assert "An orange eye" in text and "Shift+Tab" in text


def test_about_carries_every_credit_and_notice(player):
    player.menu("about")
    text = player.window.overlay.reader.toPlainText()
    for words in ("unofficial", "Lesser General Public", *art.icon_credits(), *(game.credits for game in all_games())):
        assert words in text
    player.click("tab:Licences")
    text = player.window.overlay.reader.toPlainText()
    assert all(words in text for words in ("PSF LICENSE AGREEMENT", "UNICODE", "harfbuzz"))
    for words in ("NumPy Developers", "SIL Open Font", "CC BY 3.0", "GNU LESSER GENERAL", "<https://fsf.org/>"):
        assert words in text


def test_the_window_remembers_its_size_and_survives_a_bad_record(player):
    player.window.resize(980, 600)
    player.window.close()
    player.window.deleteLater()
    player.window = MainWindow()
    assert player.window.height() == 600
    settings = load_settings()
    settings.window_geometry = "not geometry ☹"
    save_settings(settings)
    window = MainWindow()
    assert window.height() >= window.minimumHeight() > 0
    window.deleteLater()


def test_a_home_that_cannot_be_written_lets_play_go_on_and_warns_before_the_game_is_lost(player, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RELICTABLE_HOME", str(tmp_path / "file"))
    player.reopen()
    player.click("solo:valhalla")
    match = player.match
    player.press("Ctrl+Q")
    assert "Cannot write" in player.window.overlay.text
    player.click("close")
    assert player.match is match
    player.menu("start")
    player.click("leave")
    assert player.window.table_screen is None
    player.click("solo:valhalla")
    match = player.match
    (tmp_path / "file").unlink()
    player.press("Ctrl+Q")
    assert not player.window.isVisible()
    assert saves.load(library.recent()[0].path).match.setup == match.setup


def test_a_previous_copy_opened_by_name_goes_on_as_a_new_game(player):
    copy = backup_of(saved_game(1))
    before = copy.read_bytes()
    player.window.open_file(copy)
    assert player.match.setup.seed == 1
    assert (copy.read_bytes(), len(library.recent())) == (before, 2)


def test_the_previous_copy_of_another_game_asks_before_an_unsaved_one_is_left(player, monkeypatch):
    damaged = saved_game(1)
    damaged.write_text("{junk")
    player.window.open_file(saved_game(2))
    match = player.match
    player.window.open_any(damaged)
    monkeypatch.setattr(saves, "save", Mock(side_effect=saves.SaveError("The disk is full.")))
    player.window.table.director.enact(match.legal_moves()[:1])
    player.click("confirm")
    assert player.match is match and "The disk is full" in player.window.overlay.text
    player.click("leave")
    assert player.match.setup.seed == 1


def test_a_fault_of_our_own_in_saving_neither_traps_the_player_nor_closes_without_asking(player, monkeypatch):
    window = player.window
    window.open_file(saved_game(1))
    match = player.match
    monkeypatch.setattr(saves, "save", Mock(side_effect=TypeError))
    with faults.reporting(print):
        window.table.director.enact(match.legal_moves()[:1])
        assert not window.close()
        assert window.overlay.title == "This game could not be saved"
        player.click("leave")
    assert not window.isVisible()


def test_the_start_screen_gives_back_what_a_table_held(player):
    window = player.window
    window.open_file(saved_game(1, ("easy", "easy")))
    wait_until(lambda: player.match.move_count > 6 and window.bots.pid, "the computer’s moves")
    table, used = weakref.ref(window.table), window.bots.pid
    player.menu("settings")
    player.menu("start")
    wait_until(lambda: window.bots.pid not in (None, used), "a fresh process")
    assert table() is None
    window.open_file(saved_game(2, ("easy", "easy")))
    fresh = window.bots.pid
    wait_until(lambda: player.match.move_count > 6, "the computer’s moves")
    assert window.bots.pid == fresh


def test_going_straight_to_another_game_gives_back_memory_too(player):
    window = player.window
    window.open_file(saved_game(1, ("easy", "easy")))
    wait_until(lambda: player.match.move_count > 6 and not window.bots.busy, "a pause in the computer’s thinking")
    used = window.bots.pid
    window.open_file(saved_game(2, ("easy", "easy")))
    assert used is not None and window.bots.pid not in (None, used)
    wait_until(lambda: player.match.move_count > 6, "the computer’s moves")
