"""A saved game in a list."""

import math

from PySide6.QtGui import QPainter

from relictable.app.controls import Act, ListRow
from relictable.app.listings import entry_of, title_of, when, whereabouts
from relictable.app.surface import THEME
from relictable.play.library import Listing
from relictable.tabletop import art


class SavedRow(ListRow):
    """One saved game. A tall row has a second line, which names the players or says what is wrong."""

    def __init__(self, listing: Listing, act: Act) -> None:
        header, entry = listing.header, entry_of(listing)
        self._icon = entry.icon if entry else "cross-mark"
        self._title = title_of(listing)
        self._progress = f"{header.summary} · {when(header.saved_at)}" if header else "Cannot be opened"
        self._listing = listing
        super().__init__(f"{self._title}. {self._progress}. {self._more(math.inf)}", act)

    def _more(self, width: float) -> str:
        """Long names are shortened until all are there."""
        header, fault = self._listing.header, self._listing.fault
        if header is None:
            return fault or ""
        if fault:
            return f"{fault} Its previous copy is kept."
        place = art.shortened(whereabouts(self._listing), min(width / 3, 10_000), 21, art.Typeface.BODY)
        for longest in (min(width, 10_000), 240, 160, 120, 90):
            names = ", ".join(art.shortened(name, longest, 21, art.Typeface.BODY) for name in header.names)
            words = " · ".join(
                filter(None, (header.game_name * bool(header.title), names, "assisted" * header.assisted, place))
            )
            if art.text_width(words, 21, art.Typeface.BODY) <= width:
                break
        return words

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        area = self.area
        side = area.height() * 0.68
        art.paint_icon(painter, art.box(area.left() + 12 + side / 2, area.center().y(), side), self._icon, art.GILT)
        first = area.adjusted(side + 24, 0, -14, 0)
        if area.height() > 60:
            first.setHeight(area.height() * 0.6)
            second = first.translated(0, area.height() * 0.42)
            colour = art.WARNING if self._listing.fault else THEME.muted
            art.paint_text(painter, second, self._more(second.width()), 21, colour, art.Typeface.BODY, "left")
        taken = art.paint_text(painter, first.adjusted(0, 0, -first.width() * 0.5, 0), self._title, 23, align="left")
        rest = first.adjusted(taken + 14, 0, 0, 0)
        progress, header = self._progress, self._listing.header
        if header and art.text_width(progress, art.SMALLEST_TEXT, art.Typeface.BODY) > rest.width():
            progress = header.summary
        art.paint_text(painter, rest, progress, 20, THEME.muted, art.Typeface.BODY, "right")
