"""Text meets WCAG level AA on every screen, and level AAA in high contrast."""

import re

import pytest
from PySide6.QtGui import QColor

from relictable.app.pages import reader
from relictable.app.pages.page import Message
from relictable.app.self_test.hands import wait_until
from relictable.app.style import style_sheet
from relictable.app.surface import THEME, label
from relictable.games.registry import all_games
from relictable.tabletop import art
from tests.app.shell import game_under_way
from tests.contrast import ratio, too_faint

GAMES = [game.id for game in all_games()]


def test_faint_text_is_found(player):
    page = Message("Note", "Plain")
    page.add(label("Faint", 22, "#4a6a60"), page.body.translated(0, 60))
    player.window.show_page(page)
    assert [each.split()[0] for each in too_faint(player.window)] == ["'Faint'"]


def test_what_qt_draws_itself(qt_app):
    paper, menu = "#f0dfb8", re.search(r"QMenu \{[^}]*background: (#\w+)", style_sheet())[1]
    placeholder = re.search(r"placeholder-text-color: (#\w+)", style_sheet())[1]
    pairs = [(art.CREAM, menu), (art.INK, art.GOLD), (placeholder, THEME.panel[0])]
    pairs += [(ink, ground) for ink in (art.INK, reader._HEADING_INK) for ground in (paper, reader._MARKER)]
    for ink, ground in pairs:
        assert ratio(QColor(ink).getRgb()[:3], QColor(ground).getRgb()[:3]) >= 4.5, (ink, ground)


def test_the_start_screen_and_its_pages(player):
    window = player.window
    window.resize(1366, 768)
    window.open_match(game_under_way("valhalla"))
    window.show_start()
    faint = too_faint(window)
    for name in ("settings", "all-games", "deals", "records", "learn", "rules"):
        window.menus[name].trigger()
        faint += too_faint(window)
    assert not faint, "\n".join(faint)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_table(player, game_id):
    window = player.window
    window.resize(1366, 768)
    window.open_match(game_under_way(game_id))
    wait_until(lambda: player.match and window.table_screen.stage.drawn, "the table")
    faint = too_faint(window)
    player.press("Ctrl+L, Tab, S")
    faint += too_faint(window)
    window.menus["high_contrast"].trigger()
    faint += [f"In high contrast, {each}" for each in too_faint(window, floor=7)]
    assert not faint, "\n".join(faint)
