"""What lies on the research track: tokens, tiles, and the artifact or guardian that some tracks have."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.arnak.catalogue import LOST_TEMPLE, START, TrackSpace, temple_part
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import TOKEN_NAMES, cost_words, describe
from relictable.tables.arnak import art, places
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.track import ARTIFACT_ROOM, GUARDIAN_ROOM, arrival_at, printed_pieces
from relictable.tables.arnak.zooms import card_face, groups, zoom_of
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Piece, Sheet, Zoom, face

_TOKEN, _CROWDED_TOKEN, _BONUS = 42, 32, 32
_ARTIFACT_SCALE = 0.54
_TOKEN_RULES = {
    "glass": "Research to move it up one row. It alone can enter the Lost Temple.",
    "notebook": "Research to move it up one row. It may never be higher than the magnifying glass.",
}


def temple_pieces(view: ArnakView, names: Sequence[str], shown: int) -> Iterator[Piece]:
    track = view.track
    yield from printed_pieces(track)
    everywhere = {
        (seat, token): at
        for seat in sorted(range(len(view.seats)), key=lambda seat: seat != shown)
        for token, at in (("glass", view.seats[seat].glass), ("notebook", view.seats[seat].notebook))
        if not (token == "notebook" and view.rival and view.rival.seat == seat)
    }
    if view.climbing and view.climbing.space != LOST_TEMPLE:
        # As with an archaeologist, the token is shown where it is going while its way there is paid.
        everywhere[view.turn, view.climbing.token] = view.climbing.space
    for space in track.spaces.values():
        if space.id in everywhere.values():
            yield from _tokens(view, names, shown, space, everywhere)
        if view.bonuses.get(space.id):
            yield from _bonuses(view, space)
    for stack in track.stacks.values():
        left, name = view.temple_tiles[stack.id], f"Temple tile worth {stack.points} points"
        picture = face(art.paint_temple_stack, 92, 48, stack.points, left)
        below = track.spaces[LOST_TEMPLE].row - stack.from_row
        where = f"at most {counted(below, 'row')} below" if below else "in"
        text = f"It costs {cost_words(stack.cost)}, once your magnifying glass is {where} the Lost Temple. {left} left."
        at = places.temple_stack_at(track, stack.id)
        zoom = Zoom(picture, name, text, component=temple_part(track.id, "tile", stack.id))
        yield Piece(
            key("stack", stack.id), picture, *at, name, zoom=zoom, radius=7, stands_for=(stack.id,), badge_at=(-56, 0)
        )
    if view.track_artifact:
        yield _artifact(view)
    if view.track_guardian != "":
        yield _guardian(view)


def _along_top(view: ArnakView, space: TrackSpace, distance: float) -> float:
    """Things are laid from a step's outer corner, because slanting bridges meet at the inner ones."""
    left, _, width, _ = places.step_area(view.track, space)
    leftmost = next(each for each in view.track.spaces.values() if each.row == space.row)
    return left + distance if space == leftmost and space.only != "notebook" else left + width - distance


def _at_the_start(place: int, places_in_all: int, width: float) -> float:
    """Each token has a place of its own, so that none shifts when another leaves or the screen changes hands."""
    margin = 7
    pitch = min(_TOKEN + 6, (width - places.START_LABEL - margin - _TOKEN) / (places_in_all - 1))
    return margin + _TOKEN / 2 + place * pitch


def _tokens(
    view: ArnakView, names: Sequence[str], shown: int, space: TrackSpace, everywhere: Mapping[tuple[int, str], str]
) -> Iterator[Piece]:
    here = [each for each, at in everywhere.items() if at == space.id]
    left, top, width, height = places.step_area(view.track, space)
    tiles = len(view.bonuses.get(space.id, ()))
    taken = _BONUS * (min(1.5, tiles * 2) if space.face_down else tiles)
    room = width - taken - ARTIFACT_ROOM * (space.id == view.track.artifact_space)
    room -= GUARDIAN_ROOM * (space.id == view.track.guardian_space and view.track_guardian != "")
    size = _TOKEN if space.id in (START, LOST_TEMPLE) or room >= len(here) * _CROWDED_TOKEN * 1.1 else _CROWDED_TOKEN
    pitch = min(size, (room - size) / max(1, len(here) - 1))
    for index, (seat, token) in enumerate(here):
        if space.id == LOST_TEMPLE:
            x, y = arrival_at(view.track, view.arrivals.index(seat))
        elif space.id == START:
            x, y = (
                left + _at_the_start(sorted(everywhere).index((seat, token)), len(everywhere), width),
                top + height / 2,
            )
        else:
            x, y = _along_top(view, space, taken + size / 2 + index * pitch), top - 1
        picture = face(_paint_token, size, size, token, seat)
        name = f"{names[seat]}’s {TOKEN_NAMES[token]}"
        yield Piece(
            key(token, seat),
            picture,
            x,
            y,
            name,
            z=60 - index,
            zoom=Zoom(picture, name, _TOKEN_RULES[token]),
            movable=seat == shown,
            radius=None,
            stands_for=((seat, token),),
        )


def _paint_token(painter: QPainter, rect: QRectF, token: str, seat: int) -> None:
    """On a round base, so that it stands out from the slabs and cannot be taken for a bonus tile."""
    base = shared.ellipse(rect.center().x(), rect.center().y(), rect.width() / 2 - 1)
    shared.shadow(painter, base, 3, 3)
    shared.draw(painter, base, ("#3a3026", "#15100a"), shared.SEAT_COLOURS[seat], 2.4)
    (art.paint_glass if token == "glass" else art.paint_notebook)(painter, shared.inset(rect, rect.width() / 7), seat)


def _bonuses(view: ArnakView, space: TrackSpace) -> Iterator[Piece]:
    tiles = view.bonuses[space.id]
    left, top, width, height = places.step_area(view.track, space)
    if space.face_down:
        at = (left + width - 30, top + height / 2) if space.id == LOST_TEMPLE else (left + _BONUS / 2 - 2, top - 1)
        name, text = "Face-down bonus tiles", f"{len(tiles)} left. Each arrival looks at them and uses one."
        yield Piece(
            key("bonuses", space.id),
            face(_paint_bonus_stack, _BONUS, _BONUS, len(tiles)),
            *at,
            name,
            z=20,
            zoom=Zoom(None, name, text),
            sheet=Sheet(name, groups(view.box, ("You saw these", tiles)), text) if any(tiles) else None,
            radius=6,
        )
        return
    for index, tile in enumerate(tile for tile in tiles if tile):
        zoom = zoom_of(view.box, tile)
        picture = face(art.paint_bonus_tile, _BONUS, _BONUS, view.box.bonuses[tile])
        x = _along_top(view, space, _BONUS * (index + 0.5) - 2)
        yield Piece(key("bonus", tile, space.id, index), picture, x, top - 1, zoom.title, z=20, zoom=zoom, radius=6)


def _paint_bonus_stack(painter: QPainter, rect: QRectF, count: int) -> None:
    for layer in reversed(range(count)):
        art.paint_bonus_tile(painter, rect.translated(layer * 3.5, 0), None)


def _artifact(view: ArnakView) -> Piece:
    left, top, width, height = places.step_area(view.track, view.track.spaces[view.track.artifact_space])
    zoom = zoom_of(view.box, view.track_artifact)
    rule = "A magnifying glass that arrives here may use it, with no tablet to pay. Nobody can buy it."
    return Piece(
        "track-artifact",
        card_face(view.box.cards[view.track_artifact], _ARTIFACT_SCALE),
        left + width - ARTIFACT_ROOM / 2,
        top + height / 2,
        f"{zoom.title}, on the track",
        z=15,
        zoom=replace(zoom, text=f"{describe(view.box.cards[view.track_artifact].main)}\n{rule}"),
        radius=6,
        stands_for=(view.track_artifact,),
    )


def _guardian(view: ArnakView) -> Piece:
    space, guardian = view.track.guardian_space, view.track_guardian
    left, top, width, height = places.step_area(view.track, view.track.spaces[space])
    rule = "No token passes it until it is overcome, and each one here when the round ends brings a Fear card."
    if guardian:
        zoom = zoom_of(view.box, guardian)
        zoom = replace(zoom, text=f"{zoom.text}\nA research token here can overcome it. {rule}")
    else:
        zoom = Zoom(None, "Sleeping guardian", f"It wakes when a player’s magnifying glass arrives. {rule}")
    return Piece(
        key("guardian", guardian) if guardian else "sleeping-guardian",
        face(art.paint_track_guardian, GUARDIAN_ROOM - 8, 52, view.box.guardians[guardian] if guardian else None),
        left + width - GUARDIAN_ROOM / 2,
        top + height / 2,
        f"{zoom.title}, on the track",
        z=15,
        zoom=zoom,
        movable=bool(guardian),
        radius=9,
        stands_for=(guardian, space) if guardian else (space,),
    )
