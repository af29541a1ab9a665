"""Where the table's fixed parts lie on the canvas."""

from dataclasses import dataclass

from relictable.games.arnak.catalogue import (
    GLASS,
    LOST_TEMPLE,
    START,
    Catalogue,
    Location,
    Space,
    Track,
    TrackSpace,
)
from relictable.games.arnak.effects import CAMP
from relictable.tabletop.layout import Area, Point

OPPONENTS: Area = (10, 10, 322, 218)
ISLAND: Area = (10, 238, 1400, 540)
BAR: Area = (10, 784, 1400, 56)
OWN_AREA: Area = (10, 848, 1400, 224)
TEMPLE: Area = (1420, 10, 490, 940)
START_LABEL = 104
"""The width that the first step keeps for its name."""
FOR_HIRE: Area = (1420, 958, 490, 114)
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
