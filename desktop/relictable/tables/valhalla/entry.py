"""How Lost in Valhalla appears in the library."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.game import Game
from relictable.core.setup import Setup
from relictable.tables.valhalla.figures import paint_reaper, paint_rune
from relictable.tables.valhalla.scenery import NIGHT, THEME, paint_night
from relictable.tabletop import art
from relictable.tabletop.table import Table, TableEntry

_FACES = (
    art.Bust("#f0c8a4", "#c8601c", "#5a3c28", ("fur", "beard", "moustache", "horns", "iron cap"), hat="#aab6c4"),
    art.Bust("#f4d4b4", "#ecc860", "#2c4c7c", ("parting", "braids", "wings", "iron cap"), hat="#c8d4e0"),
    art.Bust("#e0ac84", "#d8d4cc", "#3c4a3c", ("long hair", "fur", "beard", "moustache", "iron cap"), hat="#7c8896"),
    art.Bust("#b87c54", "#2a1a14", "#7c2c28", ("long hair", "fur", "parting", "braids", "circlet")),
)


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with art.box_lid(painter, rect) as frame:
        paint_night(painter, frame, 362)
        paint_reaper(painter, art.box(-12, 298, 250, 283))
        spread = min(frame.right() - 62, 250)
        for index, (x, y) in enumerate(((-spread, 300), (spread - 10, 246), (spread * 0.92, 356))):
            paint_rune(painter, art.box(x, y, 78), index)
        foot = frame.adjusted(0, 380, 0, 0)
        painter.fillRect(foot, art.linear((0, 380), (0, 436), (art.fade(NIGHT, 0), NIGHT)))


def _table(game: Game, setup: Setup) -> Table:
    # Imported here so that the start screen does not wait for it.
    from relictable.tables.valhalla.table import ValhallaTable

    return ValhallaTable(game, setup)


ENTRY = TableEntry(
    game="valhalla",
    table=_table,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="race for three runes",
    solo_label="Solo against the Grim Reaper",
    icon="grim-reaper",
    faces=_FACES,
    computer_names=("Jarl", "Shieldmaiden", "Skald", "Seeress"),
)
