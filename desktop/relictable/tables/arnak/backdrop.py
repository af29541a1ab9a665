"""The picture of all that never changes during a game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import (
    Island,
    Track,
)
from relictable.tables.arnak import art
from relictable.tables.arnak.places import (
    FOR_HIRE,
    ISLAND,
    TEMPLE,
    location_at,
    rewards_area,
    step_area,
    temple_stack_at,
)
from relictable.tables.arnak.theme import GREEN_PANEL
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Area, Point


def paint_backdrop(painter: QPainter, rect: QRectF, island: Island, track: Track, play_area: Area) -> None:
    left, top, _, _ = ISLAND
    clearings = tuple((x - left, y - top) for x, y in map(location_at, island.locations.values()))
    art.paint_island(painter, QRectF(*ISLAND), island.id, clearings)
    art.paint_temple(painter, QRectF(*TEMPLE), track.id)
    _paint_track(painter, track)
    for area, title in ((play_area, "Play area"), (FOR_HIRE, "Assistants for hire")):
        shared.paint_panel(painter, QRectF(*area), GREEN_PANEL)
        heading = QRectF(area[0] + 6, area[1] + 7, area[2] - 12, 26)
        shared.paint_text(painter, heading, title, 21, shared.GOLD, shared.Typeface.HEADING)


def _paint_track(painter: QPainter, track: Track) -> None:
    steps = {space.id: QRectF(*step_area(track, space)) for space in track.spaces.values()}
    for space in track.spaces.values():
        for bridge in space.bridges:
            aside = 56 * (int(bridge.way[0]) - 1.5) if bridge.way else 0
            with shared.placed(painter, aside):
                art.paint_bridge(painter, *_bridge(steps[space.id], steps[bridge.to]))
    for number, row in track.rows.items():
        art.paint_row_rewards(painter, QRectF(*rewards_area(track, number)), row)
    lowest = min(stack.points for stack in track.stacks.values())
    for stack in track.stacks.values():
        if stack.points == lowest:
            art.paint_price(painter, shared.box(temple_stack_at(track, stack.id)[0], 219, 122, 35), stack.cost)


def _bridge(lower: QRectF, upper: QRectF) -> tuple[Point, Point]:
    """Straight where the steps overlap well, and slanting where they only meet at a corner."""
    left, right = max(lower.left(), upper.left()), min(lower.right(), upper.right())
    x = (left + right) / 2
    slant = 0 if right - left > 30 else 34 if upper.center().x() > lower.center().x() else -34
    return (x - slant, lower.top() + 8), (x + slant, upper.bottom() - 8)
