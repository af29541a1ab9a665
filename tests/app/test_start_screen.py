from dataclasses import replace
from datetime import date, datetime

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from relictable.app.controls import Control
from relictable.app.listings import when
from relictable.app.self_test.hands import LEFT, PLAIN, settle, wait_until
from relictable.core.errors import SetupError
from relictable.games.registry import get_game
from relictable.play import library, saves
from relictable.play.chairs import Chair
from relictable.tables import registry
from relictable.tables.registry import all_entries
from tests.app.shell import saved_game
from tests.fit import misfits

AWKWARD_NAME = "<b>Zoë</b> & 遺跡の探検家"


@pytest.mark.parametrize("game", [entry.game for entry in all_entries()])
def test_one_click_starts_a_solo_game_and_one_click_continues_it(player, game):
    player.click(f"solo:{game}")
    setup = player.match.setup
    assert (setup.game, setup.seats[:2]) == (game, ("human", get_game(game).opponent or "normal"))
    player.reopen()
    wait_until(lambda: "thumbnail" in player.window.start_screen.controls(), "the thumbnail")
    player.click("continue")
    assert player.match.setup == setup
    assert len(library.recent()) == 1


def test_the_table_is_set_as_chosen_and_remembered(player):
    player.click("box:valhalla")
    player.pick("kind:1", "easy")
    player.pick("kind:3", "human")
    player.type("name:3", AWKWARD_NAME)
    player.pick("option:first", "3")
    player.reopen()
    player.click("start")
    chairs = Chair("Player 1", "human"), Chair("Shieldmaiden", "easy"), Chair(AWKWARD_NAME, "human")
    assert player.match.chairs == chairs
    assert (player.match.game.id, player.match.acting_seat()) == ("valhalla", 2)


def test_the_solo_button_uses_the_remembered_solo_options(player):
    player.click("box:arnak", "option:difficulty:5")
    player.pick("option:temple", "snake")
    player.click("more", "option:red:research", "option:red:item", "close")
    assert player.window.control("option:difficulty:2").isChecked()
    assert "option:first" not in player.window.start_screen.controls()
    player.pick("kind:1", "human")
    assert "option:difficulty:2" not in player.window.start_screen.controls()
    player.reopen()
    player.click("solo:arnak")
    options = player.match.setup.options
    assert (options["temple"], options["difficulty"], options["red"]) == ("snake", "2", "research,item")


def test_a_refused_set_up_is_explained_in_place(player, monkeypatch):
    def refuse(setup):
        raise SetupError("The deck is too small.")

    monkeypatch.setattr(get_game("valhalla"), "start", refuse)
    player.click("solo:valhalla")
    assert player.window.control("fault").accessibleName() == "The deck is too small."
    assert player.window.table_screen is None


def test_every_unfinished_game_is_reachable_and_a_new_game_discards_none(player):
    for seed in range(11):
        saved_game(seed)
    player.click("solo:valhalla")
    assert player.match.setup.seats[1] == "reaper"
    player.menu("start")
    player.click("resume:0")
    assert player.match.setup.seed == 10
    player.menu("start")
    player.click("all-games", "older", "resume:11")
    assert player.match.setup.seed == 0
    assert len(library.recent(finished=False)) == 12


def test_continue_finds_a_game_played_from_elsewhere_until_it_is_gone(player, tmp_path):
    path = saved_game(7, path=tmp_path / "Zoë.relic")
    player.window.open_file(path)
    player.reopen()
    player.click("continue")
    assert player.window.table_screen.save_path == path
    player.menu("start")
    path.unlink()
    player.reopen()
    assert "continue" not in player.window.start_screen.controls()


def test_a_game_kept_elsewhere_says_where_and_stays_listed_when_it_is_damaged(player, tmp_path):
    def rows():
        player.reopen()
        player.click("all-games")
        return [player.window.control(f"resume:{index}").accessibleName() for index in range(2)]

    saved_game(3)
    path = saved_game(7, path=tmp_path / "stick" / "mine.relic")
    player.window.open_file(path)
    elsewhere, in_library = rows()
    assert f"kept in {path.relative_to(tmp_path)}" in elsewhere and "kept in" not in in_library
    path.write_bytes(path.read_bytes()[:600])
    assert "its end is missing, as when copying is interrupted. Its previous copy is kept." in rows()[0]
    player.click("resume:0", "confirm")
    assert player.match.setup.seed == 7


def test_saving_elsewhere_is_told_once(player, tmp_path, monkeypatch):
    path, notes = saved_game(3), []
    player.window.open_file(path)
    path.parent.rename(tmp_path / "gone")
    path.parent.touch()
    player.window.table.director.save()
    safekeeping = player.window.safekeeping
    assert "not being saved. A file is where the folder should be." in safekeeping.bar.text
    monkeypatch.setattr(player.window.table, "notify", notes.append)
    safekeeping.save_as(tmp_path / "mine.relic")
    assert (safekeeping.bar.text, notes) == ("This game is now saved as mine.relic, after every move.", [])


def test_a_damaged_game_offers_its_previous_copy_and_is_kept(player):
    path = saved_game(3)
    path.write_text("{ torn")
    player.reopen()
    player.click("continue")
    assert "It is damaged" in player.window.overlay.text
    assert path.read_text() == "{ torn"
    player.click("confirm")
    assert player.match.setup.seed == 3
    player.menu("start")
    assert saves.load(path).match.setup.seed == 3
    assert [each.read_text() for each in path.parent.glob("*.damaged-*")] == ["{ torn"]


def test_a_game_from_a_newer_release_is_refused_and_left_alone(player):
    path = saved_game(3)
    newer = path.read_text().replace('"format": 1', '"format": 99')
    path.write_text(newer)
    player.reopen()
    player.click("continue")
    assert "newer release" in player.window.overlay.text
    assert "confirm" not in player.window.overlay.controls()
    assert path.read_text() == newer


def test_tab_reaches_every_control_and_the_focus_shows(player):
    saved_game(1)
    player.reopen()
    window, reached = player.window, set()
    wanted = {name for name in window.start_screen.controls() if name != "thumbnail"}
    before = window.solo_button("valhalla").grab().toImage()
    for _ in wanted:
        player.press("Tab")
        reached.add(window.focusWidget().objectName())
    assert reached == wanted
    while window.focusWidget().objectName() != "solo:valhalla":
        player.press("Tab")
    assert window.solo_button("valhalla").grab().toImage() != before
    player.press("Return")
    assert player.match.game.id == "valhalla"


def test_a_choice_made_by_keyboard_keeps_the_focus(player):
    player.window.control("option:difficulty:3").setFocus()
    player.press("Space")
    assert player.window.focusWidget() is player.window.control("option:difficulty:3")
    assert player.window.focusWidget().isChecked()


def test_a_click_at_the_very_edge_of_a_choice_is_not_lost_to_its_neighbour(player):
    window = player.window
    area = window.start_screen.to_pixels.mapRect(window.control("option:difficulty:3").area)
    spot = window.start_screen.mapTo(window, area.center().toPoint())
    spot.setX(int(area.right() - 0.5))
    QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, spot)
    settle()
    assert window.control("option:difficulty:3").isChecked()


def test_a_later_game_adds_itself(player, toy, monkeypatch):
    entry = replace(all_entries()[0], game=toy.id)
    monkeypatch.setattr(registry, "_ENTRIES", (*all_entries(), entry))
    player.reopen()
    player.click(f"box:{toy.id}")
    assert player.window.control("game").accessibleName() == f"Game: {toy.name}"
    areas = [each.area for each in player.window.start_screen.widgets() if isinstance(each, Control)]
    assert all(QRectF(0, 0, 1920, 1080).contains(area) for area in areas)
    assert not misfits(player.window)


@pytest.mark.parametrize(
    ("day", "words"), [(20, "today 09:05"), (19, "yesterday 09:05"), (15, "Sunday"), (13, "13 Mar 2026")]
)
def test_when_a_game_was_played(day, words):
    assert when(datetime(2026, 3, day, 9, 5).timestamp(), date(2026, 3, 20)) == words


def test_the_start_screen_grows_with_the_text(player):
    path = saved_game(1)
    before = player.window.control("start").height()
    for _ in range(2):
        player.menu("larger")
    assert player.window.control("start").height() > 1.4 * before
    assert not misfits(player.window)
    player.click("continue")
    assert player.window.table.save_path == path


def test_a_double_click_on_close_does_not_start_a_game(player):
    player.menu("about")
    window, close = player.window, player.window.control("close")
    spot = close.mapTo(window, close.rect().center())
    assert window.start_screen.childAt(window.start_screen.mapFrom(window, spot)).objectName() == "start"
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, spot)
    settle()
    assert window.overlay is None and window.table_screen is None
