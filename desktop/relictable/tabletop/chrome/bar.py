"""The prompt bar: whose turn it is, what is asked, and the buttons that answer it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Control, enlarged, in_a_row, row_width, tray
from relictable.tabletop.chrome.wording import Wording, paint_words, set_words
from relictable.tabletop.depths import CONTROLS
from relictable.tabletop.geometry import Obstacles, centre_of
from relictable.tabletop.layout import CANVAS_HEIGHT, Area, Piece, Zoom, face
from relictable.tabletop.pictures import scaled

_LEAST_WORDS = 520
_GROWTH = 44
_UPWARDS = 0.75


def _paint_bar(painter: QPainter, rect: QRectF, theme: art.Theme) -> None:
    art.paint_panel(painter, rect, theme.paper, art.BRASS, rect.height() / 2)


def grown(area: Area) -> Area:
    """Where the bar lies at the player's text size. It grows just enough for two lines, and little towards the hand."""
    left, top, width, height = area
    more = 2 * round(_GROWTH * (art.SIGHT.text_scale - 1) / 2)
    hand_is_below = top + 2 * height < CANVAS_HEIGHT
    return left, min(top - round(more * _UPWARDS) * hand_is_below, CANVAS_HEIGHT - height - more), width, height + more


def prompt_bar(
    area: Area,
    theme: art.Theme,
    wording: Wording,
    answers: Sequence[Control],
    tools: Sequence[Control],
    obstacles: Obstacles,
) -> list[Control]:
    """The tools keep their places at the right. Answers that would crowd out the question go on a tray."""
    scale, area = art.SIGHT.text_scale, grown(area)
    # The tools are known by their icons, so they leave the room to the words.
    unscaled, answers = list(answers), enlarged(answers, (0, 0), scale)
    left, top, width, height = area
    x, y = centre_of(area)
    controls = [Control(Piece("@bar", face(_paint_bar, width, height, theme), x, y, "Prompt bar", CONTROLS))]
    right = left + width - 20
    spilt = []
    while answers and right - row_width(tools) - row_width(answers) - left < _LEAST_WORDS * scale:
        del answers[0]
        spilt.append(unscaled.pop(0))
    placed: list[Control] = []
    for group in (tools, answers):
        if group:
            placed[:0] = in_a_row(group, (right - row_width(group) / 2, y), CONTROLS + 2)
            right -= row_width(group) + 16
    room = 2 * ((right - left) // 2)
    setting = set_words(wording, room, height, scale)
    # The pointer rests here after End turn, and a needless note would hide the other seats' moves.
    zoom = None if setting.whole else Zoom(None, wording.title or wording.name, wording.detail)
    words = scaled(face(paint_words, room / setting.scale, height / setting.scale, wording, setting), setting.scale)
    controls.append(Control(Piece("@prompt", words, left + words.width / 2, y, str(wording), CONTROLS + 1, zoom=zoom)))
    if spilt:
        controls += tray("answers", spilt, (right - 200, top, 200, height), [*obstacles, (area, 40)], CONTROLS + 10)
    return controls + placed
