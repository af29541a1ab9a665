"""Where the parts of the start screen lie, at the player's text size."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from relictable.app.start import setting_out
from relictable.app.surface import HEIGHT, WIDTH

_MARGIN = 52
_ROW = 42


@dataclass(frozen=True, slots=True)
class Arrangement:
    """All but the table's panel is measured in units that `scale` enlarges."""

    scale: float
    title: QRectF
    header: QRectF
    boxes: QRectF
    strip: QRectF | None
    """Where Continue goes, if there is no room for its panel."""
    table_lens: QTransform

    @property
    def lens(self) -> QTransform:
        return QTransform.fromScale(self.scale, self.scale)


def arrangement(text_scale: float) -> Arrangement:
    """For larger text, Set the table takes the whole width, the boxes grow lower, and Continue becomes a button."""
    if text_scale == 1:
        header, boxes = QRectF(640, 32, 1228, 48), QRectF(_MARGIN, 112, WIDTH - 2 * _MARGIN, 500)
        return Arrangement(1, QRectF(53, 22, 573, 68), header, boxes, None, QTransform())
    panel = setting_out.PANEL
    scale = min(text_scale, (WIDTH - 2 * _MARGIN) / panel.width())
    left, width = _MARGIN / scale, (WIDTH - 2 * _MARGIN) / scale
    panel_top = HEIGHT - 14 - panel.height() * scale
    table_lens = QTransform(scale, 0, 0, scale, WIDTH / 2 - panel.center().x() * scale, panel_top - panel.top() * scale)
    header = QRectF(left, 18 + _ROW, width, _ROW)
    boxes = QRectF(left, header.bottom() + 12, width, panel_top / scale - 28 - header.bottom() - 12)
    strip = QRectF(left + 340, 9, width - 340, _ROW)
    return Arrangement(scale, QRectF(left, 7, 330, 46), header, boxes, strip, table_lens)
