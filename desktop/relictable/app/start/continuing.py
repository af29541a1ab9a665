"""The Continue panel: the latest unfinished game with a picture of its table, and a few more."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QImage, QPainter

from relictable.app.controls import Act, Button
from relictable.app.listings import entry_of, title_of, when
from relictable.app.pages.empty import paint_still_life
from relictable.app.saved_row import SavedRow
from relictable.app.surface import THEME, Picture, Surface, label, paragraph
from relictable.core.errors import UserError
from relictable.play import saves
from relictable.play.library import Listing
from relictable.tables.registry import table_for
from relictable.tabletop import art
from relictable.tabletop.table import TableEntry, context_for

PANEL = QRectF(52, 664, 560, 392)
_INSIDE = art.inset(PANEL, 26)
_ROWS = 3
_THUMBNAIL = QRectF(_INSIDE.left(), PANEL.top() + 72, 256, 144)
_THUMBNAIL_DELAY_MS = 120

_log = logging.getLogger(__name__)


def _paint_thumbnail(painter: QPainter, area: QRectF, picture: QImage | TableEntry | None) -> None:
    outline = art.rounded(area, 8)
    art.shadow(painter, outline, 6)
    with art.placed(painter, clip=outline):
        if isinstance(picture, QImage):
            painter.drawImage(area, picture)
        elif picture is not None:
            art.paint_ground(painter, area, picture.theme)
            art.paint_icon(painter, art.inset(area, 30), picture.icon, art.fade(art.GOLD, 0.5))
    art.draw(painter, outline, None, art.GOLD, 1.5)


class ContinuePanel:
    def __init__(self, surface: Surface, resume: Callable[[Path], object], show_all: Act) -> None:
        self._surface, self._resume, self._show_all = surface, resume, show_all
        self._latest: Listing | None = None
        self._waiting = False
        self._timer = QTimer(surface, singleShot=True, interval=_THUMBNAIL_DELAY_MS)
        self._timer.timeout.connect(self._draw_table)

    def show(self, listings: list[Listing], strip: QRectF | None = None) -> None:
        """With a `strip`, there is room only for its two buttons."""
        surface = self._surface
        readable = [listing for listing in listings if listing.header]
        self._latest = readable[0] if readable else None
        if strip is not None:
            self._show_strip(strip)
            return
        self._waiting = self._latest is not None
        with surface.rebuilding("continue"):
            if self._latest is None:
                self._add_nothing_yet()
            else:
                self._add_latest(self._latest)
            for index, listing in enumerate(readable[1 : 1 + _ROWS]):
                row = QRectF(_INSIDE.left(), _THUMBNAIL.bottom() + 14 + index * 49, _INSIDE.width(), 43)
                surface.add(SavedRow(listing, partial(self._resume, listing.path)), row, f"resume:{index}")
            if len(readable) == 1:
                self._add_players(readable[0])
            corner = QRectF(_INSIDE.right() - 200, PANEL.top() + 18, 200, 42)
            surface.add(Button("Saved games", self._show_all, "bookshelf", size=21), corner, "all-games")
        self._show_picture(entry_of(self._latest) if self._latest else None)

    def _show_strip(self, strip: QRectF) -> None:
        surface, latest = self._surface, self._latest
        with surface.rebuilding("continue"):
            if latest is not None:
                button = Button(
                    f"Continue: {title_of(latest)}", partial(self._resume, latest.path), "play-button", True
                )
                surface.add(button, QRectF(strip.right() - 690, strip.top(), 483, strip.height()), "continue")
            corner = strip.adjusted(strip.width() - 195, 0, 0, 0)
            surface.add(Button("Saved games", self._show_all, "bookshelf"), corner, "all-games")
        self._latest = None
        self._show_picture(None)

    def painted(self) -> None:
        """A table takes a while to draw, so the game's icon stands in for it until the start screen is up."""
        if self._waiting:
            self._waiting = False
            self._timer.start()

    def _add_nothing_yet(self) -> None:
        self._surface.add(
            Picture(paint_still_life, "open-treasure-chest", margin=24),
            art.box(PANEL.center().x(), PANEL.top() + 166, 400, 170),
        )
        words = "Every game is saved as you play. Stop whenever you like, and it will be waiting for you here."
        area = art.box(PANEL.center().x(), PANEL.bottom() - 82, 460, 100)
        self._surface.add(paragraph(words, 24, THEME.muted, "centre"), area)

    def _add_latest(self, listing: Listing) -> None:
        assert listing.header is not None
        surface, header = self._surface, listing.header
        left, top = _THUMBNAIL.right() + 18, _THUMBNAIL.top()
        width = _INSIDE.right() - left
        surface.add(label(title_of(listing), 26, face=art.Typeface.HEAVY), QRectF(left, top - 2, width, 30))
        surface.add(label(header.summary, 21, THEME.muted, art.Typeface.BODY), QRectF(left, top + 29, width, 25))
        turn = art.shortened(header.turn or "", width - 70, 20, art.Typeface.BODY)
        surface.add(label(f"{turn} to play", 21, THEME.muted, art.Typeface.BODY), QRectF(left, top + 54, width, 25))
        button = Button("Continue", partial(self._resume, listing.path), "play-button", True, 27)
        surface.add(button, QRectF(left, _THUMBNAIL.bottom() - 56, width, 56), "continue")

    def _add_players(self, listing: Listing) -> None:
        """With no other game to list, there is room to say more of this one."""
        assert listing.header is not None
        top, width = _THUMBNAIL.bottom() + 14, _INSIDE.width() / 2
        self._surface.add(Picture(art.paint_well, 10, 0.28), QRectF(_INSIDE.left(), top, _INSIDE.width(), 141))
        names = listing.header.names[: len(art.SEAT_COLOURS)]
        pitch = 100 / max(1, (len(names) + 1) // 2)
        for seat, name in enumerate(names):
            x, y = _INSIDE.left() + 16 + seat % 2 * width, top + 6 + (seat // 2 + 0.5) * pitch
            self._surface.add(Picture(art.paint_seat_mark, seat), art.box(x + 15, y, 28))
            self._surface.add(label(name, 24), QRectF(x + 40, y - 15, width - 66, 30))
        played = label(f"Last played {when(listing.header.saved_at)}", 20, THEME.muted, art.Typeface.ITALIC, "centre")
        self._surface.add(played, QRectF(_INSIDE.left(), top + 106, _INSIDE.width(), 26))

    def _show_picture(self, picture: QImage | TableEntry | None) -> None:
        with self._surface.rebuilding("thumbnail"):
            if self._latest is not None:
                name = "thumbnail" if isinstance(picture, QImage) else ""
                self._surface.add(Picture(_paint_thumbnail, picture, margin=12), _THUMBNAIL, name)

    def _draw_table(self) -> None:
        from relictable.tabletop.still import render_still

        if self._latest is None or not self._surface.isVisible():
            return
        try:
            match = saves.load(self._latest.path).match
            table = table_for(match)
        except UserError as error:  # Continue will say why, if it is asked.
            _log.info("No thumbnail: %s", error)
            return
        if match.tests_memory:
            return
        pixels = _THUMBNAIL.width() * self._surface.to_pixels.m11() * self._surface.devicePixelRatioF()
        self._show_picture(render_still(table, context_for(match, None), round(2 * pixels)))
