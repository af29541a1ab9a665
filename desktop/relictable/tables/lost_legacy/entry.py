"""How New Lost Legacy appears in the library."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.game import Game
from relictable.core.setup import HUMAN, Setup
from relictable.tables.lost_legacy.scenery import NIGHT, SHIP_ICON, THEME, paint_cosmos
from relictable.tabletop import art
from relictable.tabletop.table import Table, TableEntry


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with art.box_lid(painter, rect) as frame:
        paint_cosmos(painter, frame)
        art.light(painter, 0, 270, 220, "#ff9ad0", 0.45)
        planet = art.ellipse(40, 670, max(380, frame.right() * 1.5), 290)
        art.draw(painter, planet, art.radial(0, 360, 330, ("#f2a878", "#5a2c78", "#140c30")), "#ffd9b0", 2)
        art.draw(painter, art.ellipse(0, 265, 120), None, art.fade(art.GOLD, 0.7), 1.5)
        art.draw(painter, art.ellipse(0, 265, 133), None, art.fade(art.GOLD, 0.7), 1.5, (1, 5))
        art.paint_object(painter, art.box(0, 260, 205), SHIP_ICON, "gold", "#2a1440", 14, -8)
        foot = frame.adjusted(0, 380, 0, 0)
        painter.fillRect(foot, art.linear((0, 380), (0, 450), (art.fade(NIGHT, 0), art.fade(NIGHT, 0.92))))


def _table(game: Game, setup: Setup) -> Table:
    # Imported here so that the start screen does not wait for it.
    from relictable.tables.lost_legacy.table import LegacyTable

    return LegacyTable(game, setup)


ENTRY = TableEntry(
    game="lost-legacy",
    table=_table,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="peek, bluff and deduce",
    solo_label="Play three computer seats",
    icon=SHIP_ICON,
    short_name="Lost Legacy",
    solo_opponents=3,
    trials=(Setup("lost-legacy", (HUMAN,) * 3, {"deck": "select", "wins": "1"}),),
)
