"""What is printed on the research track: its steps, their rewards, and the places in the Lost Temple."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.arnak.catalogue import LOST_TEMPLE, START, Track, TrackSpace, temple_part
from relictable.games.arnak.wording import TOKEN_NAMES, cost_words, describe
from relictable.tables.arnak import art, places
from relictable.tables.arnak.keys import key
from relictable.tabletop import art as shared
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import Piece, Point, Zoom, face, paint_nothing
from relictable.tabletop.placing import filling

ARTIFACT_ROOM, GUARDIAN_ROOM = 92, 160
"""The width that each takes at the right end of its step."""


@lru_cache(maxsize=4)
def printed_pieces(track: Track) -> list[Piece]:
    """They are the same after every move."""
    pieces = []
    for space in track.spaces.values():
        area, zoom = places.step_area(track, space), _step_zoom(track, space)
        taken = {track.artifact_space: ARTIFACT_ROOM, track.guardian_space: GUARDIAN_ROOM}.get(space.id, 0)
        picture = face(_paint_space, area[2], area[3], space, track.id, taken)
        badge_at = _step_badge_at(space, *area[2:])
        pieces.append(Piece(key("step", space.id), picture, *centre_of(area), zoom.title, zoom=zoom, badge_at=badge_at))
    for number, row in track.rows.items():
        area, name = places.rewards_area(track, number), f"Rewards of row {number}"
        zoom = Zoom(
            face(art.paint_row_rewards, area[2], area[3], row),
            name,
            _row_text(track, number),
            component=temple_part(track.id, "row", number),
        )
        picture = face(paint_nothing, area[2], area[3])
        pieces.append(Piece(key("rewards", number), picture, *centre_of(area), name, zoom=zoom))
        if early := sorted({stack.points for stack in track.stacks.values() if stack.from_row <= number}):
            area, name = places.early_tiles_area(track, number), "Temple tiles, early"
            worth = listed(list(map(str, early)), "or")
            text = f"A magnifying glass in this row can research by buying a tile worth {worth}, and stay where it is."
            picture = face(art.paint_early_tiles, area[2], area[3], tuple(early))
            pieces.append(Piece(key("early", number), picture, *centre_of(area), name, zoom=Zoom(None, name, text)))
    for place, points in enumerate(track.arrival_points):
        picture = face(shared.paint_points, 36, 40, points)
        pieces.append(Piece(key("arrival", place), picture, *arrival_at(track, place), z=5))
    return pieces


def shades(track: Track, lit: Collection[str | None]) -> Iterator[Piece]:
    """While some steps are lit, the others darken: to red- or green-blind eyes a glow is as pale as the stone."""
    steps = {key("step", space.id): space for space in track.spaces.values()}
    if not any(step in lit for step in steps):
        return
    for step, space in steps.items():
        if step not in lit and space.id not in (START, LOST_TEMPLE):  # Their names must stay legible.
            yield Piece(key("shade", space.id), *filling(QRectF(*places.step_area(track, space)), _paint_shade), z=1)


def _paint_shade(painter: QPainter, rect: QRectF) -> None:
    shared.draw(painter, shared.rounded(rect, 8), shared.fade(shared.BLACK, 0.45))


def _step_badge_at(space: TrackSpace, width: float, height: float) -> Point:
    """Clear of the price, and of the tiles and tokens on the top edge of this step and of the one below."""
    if space.id == LOST_TEMPLE:
        return width / 2 - 66, -height / 2 - 10
    return (2 - width / 2, 6) if width > 140 else (0, height / 2 + 10)


def _row_text(track: Track, number: int, only: str = "") -> str:
    row = track.rows[number]
    return "\n".join(
        f"{TOKEN_NAMES[token].capitalize()} ({counted(points, 'point')}): {describe(effect)}"
        for token, effect, points in (
            ("glass", row.glass, row.glass_points),
            ("notebook", row.notebook, row.notebook_points),
        )
        if effect and only in ("", token)
    )


def _step_zoom(track: Track, space: TrackSpace) -> Zoom:
    if space.id == START:
        return Zoom(None, "Start of the research track", "Drag a token up along a bridge to research.")
    entering = f"Entering costs {cost_words(space.costs[0])}."
    if len(space.costs) > 1:
        left, right = map(cost_words, space.costs)
        entering = f"Entering costs {left} by the two left bridges, or {right} by the two right ones."
    if space.id == LOST_TEMPLE:
        rule = "A magnifying glass takes the best free place and picks a bonus tile. It can then buy temple tiles."
        return Zoom(None, "Lost Temple", f"{entering} {rule}", component=temple_part(track.id, space.id))
    only = f" Only the {TOKEN_NAMES[space.only]} comes this way." if space.only else ""
    return Zoom(
        None,
        f"Research row {space.row}",
        f"{entering}{only}\n{_row_text(track, space.row, space.only)}",
        component=temple_part(track.id, space.id),
    )


def temple_zoom(tracks: Iterable[Track], component: str) -> Zoom | None:
    """A part of a research track, by the id that a correction pack gives it."""
    for track in (each for each in tracks if component.startswith(temple_part(each.id))):
        if component == temple_part(track.id):
            return Zoom(None, track.name, f"Arriving scores {listed([str(each) for each in track.arrival_points])}.")
        for piece in printed_pieces(track):
            if piece.zoom and piece.zoom.component == component:
                return replace(piece.zoom, face=piece.zoom.face or piece.face)
        for stack in track.stacks.values():
            if component == temple_part(track.id, "tile", stack.id):
                picture = face(art.paint_temple_stack, 92, 48, stack.points, 1)
                return Zoom(picture, f"Temple tile worth {stack.points} points", f"It costs {cost_words(stack.cost)}.")
    return None


def arrival_at(track: Track, place: int) -> Point:
    left, top, _, height = places.step_area(track, track.spaces[LOST_TEMPLE])
    return left + 232 + place * 48, top + height / 2


def _paint_space(painter: QPainter, rect: QRectF, space: TrackSpace, side: str, taken: float = 0) -> None:
    """`taken` is the width at its right end that a piece lies on."""
    if space.id == START:
        art.paint_start_step(painter, rect)
        shared.paint_title(painter, rect.adjusted(rect.width() - places.START_LABEL, 0, -12, 0), "Start", 23)
    elif space.id == LOST_TEMPLE:
        art.paint_lost_temple(painter, rect, space.costs[0])
    else:
        art.paint_step(painter, rect, space.row, side, emblems=not taken and len(space.costs) == 1)
        # A little low, to leave the top edge to the tokens.
        width, y = (rect.width() - taken) / len(space.costs), rect.center().y() + 5
        for index, cost in enumerate(space.costs):
            art.paint_price(painter, shared.box(rect.left() + width * (index + 0.5), y, width - 6, 35), cost)
        if len(space.costs) > 1:
            shared.paint_text(
                painter, shared.box(rect.center().x(), y, 40, 28), "or", 22, shared.INK, shared.Typeface.HEAVY
            )
