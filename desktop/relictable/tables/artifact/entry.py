"""How Artifact and its memory game appear in the library."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.game import Game
from relictable.core.setup import Setup
from relictable.tables.artifact.art import world
from relictable.tables.artifact.art.pieces import THEME
from relictable.tabletop import art
from relictable.tabletop.table import Table, TableEntry


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with art.box_lid(painter, rect) as frame:
        painter.fillRect(frame, art.vertical(frame, ("#12505c", "#1f7482", "#0f4654")))
        with art.placed(painter, -480, 70, scale=0.74):
            world.paint_silhouette(painter, "#c9bd8e")
        shade = "#082830"
        painter.fillRect(
            frame, art.vertical(frame, tuple(art.fade(shade, part) for part in (0.8, 0.25, 0.05, 0.2, 0.9, 1)))
        )
        art.light(painter, 0, 250, 230, "#fff0b0", 0.7)
        spread = min(frame.right() - 70, 170)
        art.paint_object(painter, art.box(-spread, 296, 132), "hei-tiki", "jade", weight=18, turn=-8)
        art.paint_object(painter, art.box(spread, 296, 132), "moai", "stone", weight=18, turn=6, flip=True)
        art.paint_object(painter, art.box(0, 246, 186), "aztec-calendar-sun", "gold", weight=16)


def _table(game: Game, setup: Setup) -> Table:
    # Imported here so that the start screen does not wait for them.
    from relictable.tables.artifact.memory import MemoryTable
    from relictable.tables.artifact.table import ArtifactTable

    return (ArtifactTable if game.id == ENTRY.game else MemoryTable)(game, setup)


ENTRY = TableEntry(
    game="artifact",
    table=_table,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="recall, trade and return",
    solo_label="Play three computer seats",
    icon="amphora",
    solo_opponents=3,
)

MEMORY_ENTRY = TableEntry(
    game="artifact-memory",
    table=_table,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="find the matching pictures",
    solo_label="Memory game",
    icon="brain",
    in_box_of=ENTRY.game,
)
