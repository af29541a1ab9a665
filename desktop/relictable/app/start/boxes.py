"""The games' boxes, standing on a shelf."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from relictable.app.controls import Act, Control
from relictable.app.naming import short_name
from relictable.app.surface import Remembered
from relictable.core.game import Game
from relictable.core.sentences import spanned
from relictable.tabletop import art
from relictable.tabletop.table import TableEntry

BOX_GAP = 32
_PLANK_HEIGHT = 26
_ROOMY = 400
"""A box that is lower than this shows only its short name."""
_CLEAR = art.fade(art.BLACK, 0)


def paint_shelf(painter: QPainter, screen: QRectF, top: float) -> None:
    plank = QRectF(screen.left(), top - 4, screen.width(), _PLANK_HEIGHT)
    art.draw(painter, art.rounded(plank, 0), ("#a8733c", "#5a3616", "#2a180a"))
    art.grain(painter, art.rounded(plank, 0), 0.9, "wood")
    art.draw(painter, art.rounded(plank.adjusted(0, _PLANK_HEIGHT, 0, 40), 0), (art.fade(art.BLACK, 0.5), _CLEAR))


class Box(Control):
    """Clicking it sets the table for its game."""

    margin = 26
    radius = 12

    def __init__(self, game: Game, entry: TableEntry, act: Act) -> None:
        super().__init__(f"Set the table for {game.name}", act)
        self._game, self._entry = game, entry
        self._lid = Remembered()
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._lid.paint(self, self._paint_lid)
        super().paintEvent(event)

    def paint(self, painter: QPainter) -> None:
        outline = art.rounded(self.area, self.radius)
        if self.isChecked():
            with art.placed(painter, clip=art.rounded(art.inset(self.area, -self.margin), 0).subtracted(outline)):
                art.glow(painter, outline, "#ffd870", 18)
        elif self.state != "normal":
            art.draw(painter, outline, art.fade(art.WHITE, 0.05), art.HELD, 3.5)

    def _paint_lid(self, painter: QPainter) -> None:
        area, outline = self.area, art.rounded(self.area, self.radius)
        art.shadow(painter, outline, 16, 8)
        with art.placed(painter, clip=outline):
            self._entry.paint_cover(painter, area)
            top = QRectF(area.left(), area.top(), area.width(), area.height() * 0.32)
            painter.fillRect(top, art.vertical(top, (art.fade(art.BLACK, 0.5), _CLEAR)))
            foot = area.adjusted(0, area.height() * 0.68, 0, 0)
            painter.fillRect(foot, art.vertical(foot, (_CLEAR, art.fade(art.BLACK, 0.62), art.fade(art.BLACK, 0.8))))
            spine = QRectF(area.left(), area.top(), 26, area.height())
            crease = art.fade(art.BLACK, 0.5), art.fade(art.WHITE, 0.16), _CLEAR
            painter.fillRect(spine, art.linear((spine.left(), 0), (spine.right(), 0), crease))
        art.grain(painter, outline, 0.22)
        art.draw(painter, outline, None, art.BRASS, 2.5)
        art.draw(painter, art.rounded(art.inset(area, 10), 6), None, art.fade(art.GOLD, 0.45))

        game, x, width = self._game, area.center().x(), area.width() - 48
        if area.height() < _ROOMY:
            art.paint_title(
                painter, art.box(x, area.top() + 36, width, 48), short_name(game), 44, self._entry.theme.edge[:2]
            )
            return
        lead = game.name.removesuffix(short_name(game)).strip()
        shade = art.fade(art.BLACK, 0.5)
        art.paint_text(
            painter, art.box(x, area.top() + 40, width, 34), lead, 28, face=art.Typeface.HEADING, outline=shade
        )
        title = art.box(x, area.top() + 94, width, 84)
        art.paint_title(painter, title, short_name(game), 76, self._entry.theme.edge[:2])
        players = f"{spanned(game.player_counts, '–')} players"
        line, words = art.box(x, area.bottom() - 108, width, 28), f"{players} · {self._entry.tagline}"
        if art.text_width(words, art.SMALLEST_TEXT, art.Typeface.BODY) > width:
            words = players
        art.paint_text(painter, line, words, 23, face=art.Typeface.BODY, outline=art.fade(art.BLACK, 0.6))


class SoloButton(Control):
    """Its second line gives the options that the game will start with, as many as fit."""

    def __init__(self, words: str, options: Callable[[], list[str]], act: Act) -> None:
        super().__init__(words, act)
        self._options = options

    def paint(self, painter: QPainter) -> None:
        area, words, told = self.area, self.accessibleName(), self._options()
        cramped = art.text_width(words, art.SMALLEST_TEXT, art.Typeface.HEAVY) > area.width() - 70
        if cramped or art.SIGHT.text_scale > 1:  # The label needs both lines.
            art.paint_button(painter, area, primary=True, state=self.state)
            art.paint_icon(painter, art.box(area.left() + 26, area.center().y(), 28), "play-button", art.INK)
            art.paint_paragraph(painter, area.adjusted(44, 2, -10, -2), words, 26, art.INK, art.Typeface.HEAVY)
            return
        while len(told) > 1 and art.text_width(" · ".join(told), art.SMALLEST_TEXT) > area.width() - 20:
            told = told[:-1]
        if not (options := " · ".join(told)):
            art.paint_button(painter, area, words, "play-button", True, self.state, 28)
            return
        art.paint_button(painter, area, primary=True, state=self.state)
        first = QRectF(area.left() + 48, area.top() + 6, area.width() - 58, 32)
        width = art.paint_text(painter, first, words, 28, art.INK, art.Typeface.HEAVY)
        arrow = art.box(first.center().x() - width / 2 - 24, first.center().y(), 31)
        art.paint_icon(painter, arrow, "play-button", art.INK)
        art.paint_text(painter, QRectF(area.left() + 10, area.top() + 38, area.width() - 20, 22), options, 19, art.INK)
