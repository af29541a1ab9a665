"""The enlarged view of a piece. Its words go under the picture or beside it, whichever hides less of the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import fitting_scale, paint_plate
from relictable.tabletop.depths import NOTES
from relictable.tabletop.geometry import Obstacles, anywhere, around, centre_of, cheapest
from relictable.tabletop.layout import CORRECTING_KEY, Area, Face, Piece, Zoom, face
from relictable.tabletop.pictures import paint_face, scaled

ORIGIN_NOTES = {
    "reconstructed": "Reconstructed: your box may differ.",
    "original": "Original: our own design.",
}
_PAD = 20
_SURROUND = 12
_SPILL = 22
"""More room between the picture and the words, for the badges that hang over a picture's edge."""
_TALLEST = 1040

_Paragraph = tuple[str, int, art.Typeface]


def _enlarged(picture: Face) -> Face:
    return scaled(picture, min(2, 560 / picture.width, 430 / picture.height))


def _paragraphs(zoom: Zoom) -> list[_Paragraph]:
    origin = ORIGIN_NOTES.get(zoom.origin, "")
    if zoom.component:
        key = QKeySequence(CORRECTING_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        origin = f"{origin}\nTo correct it: right click, or {key}".strip()
    return [(zoom.title, 25, art.Typeface.HEAVY), (zoom.text, 22, art.Typeface.BODY), (origin, 18, art.Typeface.ITALIC)]


def _heights(zoom: Zoom, width: float) -> list[float]:
    return [art.paragraph_height(text, width, size, kind) + 6 if text else 0 for text, size, kind in _paragraphs(zoom)]


def _paint_zoom(painter: QPainter, rect: QRectF, zoom: Zoom, sideways: bool, theme: art.Theme) -> None:
    paint_plate(painter, rect, theme)
    words = art.inset(rect, _PAD, _PAD - 5)
    if zoom.face:
        picture = _enlarged(zoom.face)
        if sideways:
            paint_face(painter, picture, words.left() + _SURROUND + picture.width / 2, rect.center().y())
            words.setLeft(words.left() + picture.width + 2 * _SURROUND + _SPILL)
        else:
            paint_face(painter, picture, rect.center().x(), words.top() + _SURROUND + picture.height / 2)
            words.setTop(words.top() + picture.height + _SURROUND + _SPILL)
    heights = _heights(zoom, words.width())
    heights[1] -= max(0, sum(heights) - words.height())
    top = words.center().y() - sum(heights) / 2
    for (text, size, typeface), height, colour in zip(
        _paragraphs(zoom), heights, (theme.accent, theme.text, theme.muted), strict=True
    ):
        if text:
            art.paint_paragraph(painter, QRectF(words.left(), top, words.width(), height), text, size, colour, typeface)
        top += height


def _size(zoom: Zoom, sideways: bool) -> tuple[int, int]:
    longest = max(art.text_width(text, size, typeface) for text, size, typeface in _paragraphs(zoom)) + 4
    words = round(min(longest, 540 if len(zoom.text) > 260 else 300 if sideways else 350))
    across, down = 0.0, 0.0
    if zoom.face:
        picture = _enlarged(zoom.face)
        across, down = picture.width + 2 * _SURROUND, picture.height + 2 * _SURROUND
    if sideways:
        width, height = across + _SPILL + words + 1, max(down, sum(_heights(zoom, words)))
    else:
        width = round(max(across, words))
        height = down + (_SPILL - _SURROUND) * bool(zoom.face) + sum(_heights(zoom, width))
    return round(width) + 2 * _PAD, min(_TALLEST, round(height) + 2 * _PAD - 9)


def zoom_note(zoom: Zoom, theme: art.Theme, beside: Area, obstacles: Obstacles) -> Piece:
    options = []
    for sideways in (False, True) if zoom.face else (False,):
        size = _size(zoom, sideways)
        picture = scaled(face(_paint_zoom, *size, zoom, sideways, theme), fitting_scale(*size))
        width, height = picture.width, picture.height
        spots = around(beside, width, height, 18) + (anywhere() if zoom.face else [])
        cost, centre = cheapest(spots, width, height, [*obstacles, (beside, 400)], centre_of(beside))
        # An arrangement that has room for the player's text size comes first.
        options.append(((-fitting_scale(*size), cost), Piece("@zoom", picture, *centre, z=NOTES + 10)))
    return min(options, key=lambda option: option[0])[1]
