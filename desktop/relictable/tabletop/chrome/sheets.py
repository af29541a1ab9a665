"""An opened pile or seat area, shrunk as far as it must be to fit on the screen."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Control, close_button, enlarged, fitting_scale, paint_plate
from relictable.tabletop.depths import OVERLAY
from relictable.tabletop.geometry import area_of, bounds, centred, flow
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Face, Group, Piece, Sheet, Zoom, face
from relictable.tabletop.pictures import scaled

_WIDEST, _TALLEST = 1760, 860
_KEPT_HEIGHT = 240
_GAP = 16
_GROUP_GAP = 64
_HEADING = 44
_TITLE_ROOM = 92


def _paint_line(painter: QPainter, rect: QRectF, text: str, colour: str, typeface: art.Typeface) -> None:
    art.paint_paragraph(painter, rect, text, 22, colour, typeface)


def _face_of(member: Zoom, theme: art.Theme) -> Face:
    return member.face or face(_paint_line, 200, 56, member.title, theme.text, art.Typeface.BOLD)


def _group(number: int, group: Group, theme: art.Theme, scale: float) -> list[Piece]:
    """Centred on x = 0, from y = 0 down."""
    pieces: list[Piece] = []
    top = 0.0
    heading = group.heading if group.members else f"{group.heading}: none" if group.heading else "Empty"
    if heading:
        width = min(_WIDEST, round(art.text_width(heading, 22, art.Typeface.HEADING)) + 8)
        line = face(_paint_line, width, _HEADING - 8, heading, theme.accent, art.Typeface.HEADING)
        pieces.append(Piece(f"heading {number}", line, 0, top + _HEADING / 2 - 4, heading))
        top += _HEADING
    faces = [scaled(_face_of(member, theme), scale) for member in group.members]
    for row in flow([each.width for each in faces], _WIDEST, _GAP):
        x = -sum(faces[index].width + _GAP for index in row) / 2 + _GAP / 2
        height = max(faces[index].height for index in row)
        for index in row:
            member, picture = group.members[index], faces[index]
            key = f"member {number} {index}"
            pieces.append(Piece(key, picture, x + picture.width / 2, top + height / 2, member.title, zoom=member))
            x += picture.width + _GAP
        top += height + _GAP
    return pieces


def _contents(sheet: Sheet, theme: art.Theme, scale: float) -> list[Piece]:
    """Centred on x = 0, from y = 0 down."""
    pieces: list[Piece] = []
    top = 0.0
    if sheet.pieces:
        left, upper, width, height = bounds(map(area_of, sheet.pieces))
        # Many cards shrink one another, but leave a low board above them readable.
        fit = min(max(scale, min(1, _KEPT_HEIGHT / height)), _WIDEST / width)
        for piece in sheet.pieces:
            x, y = (piece.x - left - width / 2) * fit, (piece.y - upper) * fit
            pieces.append(replace(piece, face=scaled(piece.face, fit), x=x, y=y, sheet=None, hand="", movable=False))
        top = height * fit + _GAP
    # Small groups stand side by side, so that the cards need not shrink.
    groups = [_group(number, group, theme, scale) for number, group in enumerate(sheet.groups)]
    sizes = [bounds(map(area_of, group))[2:] if group else (0, 0) for group in groups]
    for row in flow([width for width, _ in sizes], _WIDEST, _GROUP_GAP):
        x = -sum(sizes[index][0] + _GROUP_GAP for index in row) / 2 + _GROUP_GAP / 2
        for index in row:
            pieces += (replace(each, x=each.x + x + sizes[index][0] / 2, y=each.y + top) for each in groups[index])
            x += sizes[index][0] + _GROUP_GAP
        top += max(sizes[index][1] for index in row) + _GAP
    return pieces


def sheet_controls(sheet: Sheet, theme: art.Theme) -> list[Control]:
    for scale in (1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3):
        pieces = _contents(sheet, theme, scale)
        _, _, width, height = bounds([(0, 0, 0, 0), *map(area_of, pieces)])
        width = max(width, 520, min(1200, art.text_width(sheet.title, 34, art.Typeface.TITLE) + 100))
        note = art.paragraph_height(sheet.note, width, 22, art.Typeface.ITALIC) + 14 if sheet.note else 0
        if height + note <= _TALLEST:
            break
    if sheet.note:
        line = face(_paint_line, width, note, sheet.note, theme.muted, art.Typeface.ITALIC)
        pieces.append(Piece("note", line, 0, height + note / 2 + 8, sheet.note))
    middle = CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2
    area = centred(middle, round(width) + 80, round(height + note) + _TITLE_ROOM + 32)
    plate = Piece("@sheet", face(paint_plate, area[2], area[3], theme, sheet.title), *middle, sheet.title, OVERLAY)
    top = area[1] + _TITLE_ROOM
    shown = [
        replace(piece, key=f"@sheet {piece.key}", x=piece.x + middle[0], y=piece.y + top, z=OVERLAY + 1 + piece.z / 2)
        for piece in pieces
    ]
    controls = [Control(plate), *map(Control, shown), close_button(area, OVERLAY + 600)]
    return enlarged(controls, middle, fitting_scale(*area[2:]))
