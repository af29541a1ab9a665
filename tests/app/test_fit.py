"""No text is cut short, clipped, too small, off the window or on other text. `tests.proofs.audit` looks further."""

import pytest
from PySide6.QtCore import QRectF

from relictable.app.controls import SearchField
from relictable.app.pages.page import Message
from relictable.app.surface import label, paragraph
from relictable.games.registry import all_games
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, Zoom, face
from relictable.tabletop.pictures import scaled
from tests.app.sights import first_visit, setting_out
from tests.fit import misfits, piece_misfits
from tests.seating import played_on
from tests.sights import NAMES, crowded_setups, named_match, show, sit_still


def faults(found):
    return [each.partition(":")[0] for each in found]


def written(words, x=500, y=500, width=200, **more):
    return Piece(words, face(art.paint_text, width, 30, words), x, y, **more)


def paint_in_a_slot(painter, rect):
    with art.placed(painter, clip=art.rounded(art.inset(rect, 0, 12), 0)):
        art.paint_text(painter, rect, "Slotted")


def paint_too_wide(painter, rect):
    art.paint_text(painter, art.inset(rect, -200, 0), "Far wider than its own picture")


def test_each_kind_of_misfit_is_found_on_a_table(qt_app):
    def found(*pieces, floating=()):
        return faults(piece_misfits(pieces, NAMES, floating))

    small = scaled(written("Small").face, 0.6)
    token, lid = (Piece("lid", face(art.paint_panel, width, 60), 500, 500, z=1) for width in (40, 300))
    assert found(written("Fits"), written("Beside", y=530)) == []
    assert found(written("Much too long for its box", width=90)) == ["cut short"]
    assert found(written(NAMES[0], width=90)) == []
    assert found(written(NAMES[0], width=30)) == ["cut short"]
    assert found(written(f"{NAMES[0]} wins", width=90)) == ["cut short"]
    assert found(Piece("small", small, 500, 500)) == ["too small"]
    assert found(Piece("small", small, 500, 500, zoom=Zoom(small, "Small"))) == []
    assert found(Piece("slot", face(paint_in_a_slot, 200, 30), 500, 500)) == ["clipped"]
    assert found(Piece("wide", face(paint_too_wide, 60, 30), 500, 500)) == ["clipped"]
    assert found(written("Astray", x=1915)) == ["off the window"]
    assert found(written("Under"), written("Over", y=506)) == ["overlapping"]
    assert found(written("Under"), lid, written("Over", y=506, z=2)) == []
    assert found(written("Behind a token"), token) == ["partly covered"]
    assert found(written("Behind a note"), floating=[token]) == []


def test_each_kind_of_misfit_is_found_on_a_page(player):
    page, search = Message("Note", "Plain"), SearchField("A hint that is longer than its field", print)
    page.add(paragraph("Three lines of words will never go into one"), QRectF(100, 100, 120, 30))
    page.add(label("Tiny", 12), QRectF(100, 200, 120, 30))
    page.add(label("Astray"), QRectF(1890, 200, 120, 30))
    page.add(label("On the plain words"), page.body)
    page.add(search, QRectF(100, 300, 200, 50))
    player.window.show_page(page)
    search.setFocus()
    assert faults(misfits(player.window)) == ["cut short", "cut short", "off the window", "overlapping", "too small"]


@pytest.mark.parametrize("walk", [first_visit, setting_out])
def test_the_start_screen_and_its_pages(player, walk):
    found = [f"{name}, {each}" for name in walk(player) for each in misfits(player.window, NAMES)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_crowded_table(player, game):
    moves = 6 if game.id == "lost-legacy" else 60
    match = played_on(lambda: named_match(game, crowded_setups(game)[0]), moves, lambda at: not at.prompt().automatic)
    screen = sit_still(player, match)
    found = misfits(player.window, NAMES)
    player.window.menus["larger"].trigger()
    player.window.menus["larger"].trigger()
    show(screen)
    screen.toggle_log()
    assert not (found := found + misfits(player.window, NAMES)), "\n".join(found)
