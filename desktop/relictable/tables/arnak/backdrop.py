"""Where the table's fixed parts lie, and the picture of all that never changes during a game."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import (
    GLASS,
    LOST_TEMPLE,
    START,
    Catalogue,
    Island,
    Location,
    Space,
    Track,
    TrackSpace,
)
from relictable.games.arnak.effects import CAMP
from relictable.tables.arnak import art
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Area, Point

OPPONENTS: Area = (10, 10, 322, 218)
ISLAND: Area = (10, 238, 1400, 540)
BAR: Area = (10, 784, 1400, 56)
OWN_AREA: Area = (10, 848, 1400, 224)
TEMPLE: Area = (1420, 10, 490, 940)
START_LABEL = 104
"""The width that the first step keeps for its name."""
FOR_HIRE: Area = (1420, 958, 490, 114)

GREEN_PANEL = ("#22453c", "#10261f")
_CLIMB = 632
"""From the first step to the Lost Temple."""
_STEPS_LEFT, _STEPS_WIDTH, _EARLY_TILES_WIDTH, _NOTEBOOK_PATH = 1435, 344, 36, 132


@dataclass(frozen=True, slots=True)
class Seating:
    """How the player's own area is shared out."""

    board: Area
    hand: Area
    play_area: Area


_PLAIN = Seating((10, 848, 590, 224), (608, 848, 604, 224), (1220, 848, 190, 224))
_WITH_LEADER = Seating((10, 848, 722, 224), (738, 848, 542, 224), (1286, 848, 124, 224))


def seating(box: Catalogue) -> Seating:
    return _WITH_LEADER if box.leaders else _PLAIN


def centre(area: Area) -> Point:
    left, top, width, height = area
    return left + width / 2, top + height / 2


def location_at(location: Location) -> Point:
    if location.level == CAMP:
        return 152 + (location.column - 1) * 252, 712
    return 168 + (location.column - 1) * 314 + 14 * (location.row % 2 == 0), 310 + (3 - location.row) * 126


def space_at(location: Location, space: Space) -> Point:
    x, y = location_at(location)
    if location.level != CAMP:
        return x - 95, y + 16
    return (x - 88, y + 30) if space == location.spaces[0] else (x + 88, y + 16)


def _pitch(track: Track) -> float:
    return _CLIMB / track.spaces[LOST_TEMPLE].row


def step_area(track: Track, space: TrackSpace) -> Area:
    pitch = _pitch(track)
    top, height = 884 - space.row * pitch, min(56, pitch - 20)
    if space.id in (START, LOST_TEMPLE):
        return _STEPS_LEFT, top, 460, height
    if space.only == GLASS:  # It stands beside the notebook's rows, which lie on its right.
        beside = sum(bool(each.only) and each.only != GLASS for each in track.spaces.values())
        return _STEPS_LEFT, top, _STEPS_WIDTH - _NOTEBOOK_PATH - 8, height + (beside - 1) * pitch
    if space.only:
        return _STEPS_LEFT + _STEPS_WIDTH - _NOTEBOOK_PATH, top, _NOTEBOOK_PATH - 8, height
    row = [each.id for each in track.spaces.values() if each.row == space.row]
    width = (_STEPS_WIDTH - _EARLY_TILES_WIDTH * (space.row >= track.first_tile_row)) / len(row)
    return _STEPS_LEFT + width * row.index(space.id), top, width - 8, height


def rewards_area(track: Track, row: int) -> Area:
    pitch = _pitch(track)
    return 1780, 884 - row * pitch - 7, 118, min(70, pitch - 5)


def early_tiles_area(track: Track, row: int) -> Area:
    left, top, _, height = rewards_area(track, row)
    return left - _EARLY_TILES_WIDTH - 2, top, _EARLY_TILES_WIDTH - 4, height


def temple_stack_at(track: Track, stack: str) -> Point:
    """The stacks form a pyramid, with the most valuable on top."""
    tiers = sorted({each.points for each in track.stacks.values()})
    points = track.stacks[stack].points
    tier = [each.id for each in track.stacks.values() if each.points == points]
    return 1665 + (tier.index(stack) - (len(tier) - 1) / 2) * 132, 168 - tiers.index(points) * 55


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
            art.paint_bridge(painter, QRectF(aside, 0, 0, 0), *_bridge(steps[space.id], steps[bridge.to]))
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


def paint_track_space(painter: QPainter, rect: QRectF, space: TrackSpace, side: str, taken: float = 0) -> None:
    """`taken` is the width at its right end that a piece lies on."""
    if space.id == START:
        art.paint_start_step(painter, rect, "")
        shared.paint_title(painter, rect.adjusted(rect.width() - START_LABEL, 0, -12, 0), "Start", 23)
    elif space.id == LOST_TEMPLE:
        art.paint_lost_temple(painter, rect, space.costs[0])
    else:
        art.paint_step(painter, rect, None, space.row, side, emblems=not taken and len(space.costs) == 1)
        # A little low, to leave the top edge to the tokens.
        width, y = (rect.width() - taken) / len(space.costs), rect.center().y() + 5
        for index, cost in enumerate(space.costs):
            art.paint_price(painter, shared.box(rect.left() + width * (index + 0.5), y, width - 6, 35), cost)
        if len(space.costs) > 1:
            shared.paint_text(
                painter, shared.box(rect.center().x(), y, 40, 28), "or", 22, shared.INK, shared.Typeface.HEAVY
            )
