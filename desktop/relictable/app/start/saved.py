"""Unfinished games: which there are, how one is described, and the Continue panel."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QImage, QPainter

from relictable.app.controls import Act, Button, Control
from relictable.app.pages.empty import paint_still_life
from relictable.app.stage import THEME, Picture, Stage, label, paragraph
from relictable.core.errors import DataError, UserError
from relictable.play import library, saves
from relictable.play.library import Listing
from relictable.play.settings import Settings
from relictable.tables.registry import all_entries, table_for
from relictable.tabletop import art
from relictable.tabletop.table import TableEntry, context_for

PANEL = QRectF(52, 664, 560, 392)
_INSIDE = art.inset(PANEL, 26)
_ROWS = 3
_THUMBNAIL = QRectF(_INSIDE.left(), PANEL.top() + 72, 256, 144)
_THUMBNAIL_DELAY_MS = 120

_log = logging.getLogger(__name__)


def saved_games(settings: Settings) -> list[Listing]:
    """The latest first, wherever they are kept. Files that cannot be read come last."""
    listings = library.recent()
    for path in map(Path, settings.opened_elsewhere):
        with suppress(DataError):
            listings.append(Listing(path.parent, path.name, saves.read_header(path)))
    listings.sort(key=lambda listing: -listing.header.saved_at if listing.header else 1)
    return listings


def unfinished(settings: Settings) -> list[Listing]:
    """Files that cannot be read may be unfinished too."""
    return [listing for listing in saved_games(settings) if not (listing.header and listing.header.finished)]


def title_of(listing: Listing) -> str:
    return (listing.header.title or listing.header.game_name) if listing.header else listing.name


def when(moment: float, today: date | None = None) -> str:
    then = datetime.fromtimestamp(moment)
    days = ((today or date.today()) - then.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} {then:%H:%M}"
    return f"{then:%A}" if 1 < days < 7 else f"{then.day} {then:%b %Y}"


def _entry_of(listing: Listing) -> TableEntry | None:
    return next((entry for entry in all_entries() if listing.header and entry.game == listing.header.game), None)


class SavedRow(Control):
    """One saved game. A tall row has a second line, which names the players or says what is wrong."""

    margin = 5

    def __init__(self, listing: Listing, act: Act) -> None:
        header, entry = listing.header, _entry_of(listing)
        self._icon = entry.icon if entry else "cross-mark"
        self._title = title_of(listing)
        self._progress = f"{header.summary} · {when(header.saved_at)}" if header else "Cannot be opened"
        self._listing = listing
        super().__init__(f"{self._title}. {self._progress}. {self._more(math.inf)}", act)

    def _more(self, width: float) -> str:
        """Long names are shortened until all are there."""
        header = self._listing.header
        if self._listing.fault or header is None:
            return self._listing.fault or ""
        for longest in (min(width, 10_000), 240, 160, 120, 90):
            names = ", ".join(art.shortened(name, longest, 21, art.Typeface.BODY) for name in header.names)
            words = " · ".join(
                filter(None, (header.game_name * bool(header.title), names, "assisted" * header.assisted))
            )
            if art.text_width(words, 21, art.Typeface.BODY) <= width:
                break
        return words

    def paint(self, painter: QPainter) -> None:
        area = self.area
        art.paint_well(painter, area, depth=0.28)
        if self.state != "normal":
            art.draw(painter, art.rounded(area), art.fade(art.WHITE, 0.08), art.fade(art.GOLD, 0.7), 1.3)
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
    def __init__(self, stage: Stage, resume: Callable[[Path], object], show_all: Act) -> None:
        self._stage, self._resume, self._show_all = stage, resume, show_all
        self._latest: Listing | None = None
        self._waiting = False
        self._timer = QTimer(stage, singleShot=True, interval=_THUMBNAIL_DELAY_MS)
        self._timer.timeout.connect(self._draw_table)

    def show(self, listings: list[Listing], strip: QRectF | None = None) -> None:
        """With a `strip`, there is room only for its two buttons."""
        stage = self._stage
        readable = [listing for listing in listings if listing.header]
        self._latest = readable[0] if readable else None
        if strip is not None:
            self._show_strip(strip)
            return
        self._waiting = self._latest is not None
        with stage.rebuilding("continue"):
            if self._latest is None:
                self._add_nothing_yet()
            else:
                self._add_latest(self._latest)
            for index, listing in enumerate(readable[1 : 1 + _ROWS]):
                row = QRectF(_INSIDE.left(), _THUMBNAIL.bottom() + 14 + index * 49, _INSIDE.width(), 43)
                stage.add(SavedRow(listing, partial(self._resume, listing.path)), row, f"resume:{index}")
            if len(readable) == 1:
                self._add_players(readable[0])
            corner = QRectF(_INSIDE.right() - 200, PANEL.top() + 18, 200, 42)
            stage.add(Button("Saved games", self._show_all, "bookshelf", size=21), corner, "all-games")
        self._show_picture(_entry_of(self._latest) if self._latest else None)

    def _show_strip(self, strip: QRectF) -> None:
        stage, latest = self._stage, self._latest
        with stage.rebuilding("continue"):
            if latest is not None:
                button = Button(
                    f"Continue: {title_of(latest)}", partial(self._resume, latest.path), "play-button", True
                )
                stage.add(button, QRectF(strip.right() - 690, strip.top(), 483, strip.height()), "continue")
            corner = strip.adjusted(strip.width() - 195, 0, 0, 0)
            stage.add(Button("Saved games", self._show_all, "bookshelf"), corner, "all-games")
        self._latest = None
        self._show_picture(None)

    def painted(self) -> None:
        """A table takes a while to draw, so the game's icon stands in for it until the start screen is up."""
        if self._waiting:
            self._waiting = False
            self._timer.start()

    def _add_nothing_yet(self) -> None:
        self._stage.add(
            Picture(paint_still_life, "open-treasure-chest", margin=24),
            art.box(PANEL.center().x(), PANEL.top() + 166, 400, 170),
        )
        words = "Every game is saved as you play. Stop whenever you like, and it will be waiting for you here."
        area = art.box(PANEL.center().x(), PANEL.bottom() - 82, 460, 100)
        self._stage.add(paragraph(words, 24, THEME.muted, "centre"), area)

    def _add_latest(self, listing: Listing) -> None:
        assert listing.header is not None
        stage, header = self._stage, listing.header
        left, top = _THUMBNAIL.right() + 18, _THUMBNAIL.top()
        width = _INSIDE.right() - left
        stage.add(label(title_of(listing), 26, face=art.Typeface.HEAVY), QRectF(left, top - 2, width, 30))
        stage.add(label(header.summary, 21, THEME.muted, art.Typeface.BODY), QRectF(left, top + 29, width, 25))
        turn = art.shortened(header.turn or "", width - 70, 20, art.Typeface.BODY)
        stage.add(label(f"{turn} to play", 21, THEME.muted, art.Typeface.BODY), QRectF(left, top + 54, width, 25))
        button = Button("Continue", partial(self._resume, listing.path), "play-button", True, 27)
        stage.add(button, QRectF(left, _THUMBNAIL.bottom() - 56, width, 56), "continue")

    def _add_players(self, listing: Listing) -> None:
        """With no other game to list, there is room to say more of this one."""
        assert listing.header is not None
        top, width = _THUMBNAIL.bottom() + 14, _INSIDE.width() / 2
        self._stage.add(Picture(art.paint_well, 10, 0.28), QRectF(_INSIDE.left(), top, _INSIDE.width(), 141))
        names = listing.header.names[: len(art.SEAT_COLOURS)]
        pitch = 100 / max(1, (len(names) + 1) // 2)
        for seat, name in enumerate(names):
            x, y = _INSIDE.left() + 16 + seat % 2 * width, top + 6 + (seat // 2 + 0.5) * pitch
            self._stage.add(Picture(art.paint_seat_mark, seat), art.box(x + 15, y, 28))
            self._stage.add(label(name, 24), QRectF(x + 40, y - 15, width - 66, 30))
        played = label(f"Last played {when(listing.header.saved_at)}", 20, THEME.muted, art.Typeface.ITALIC, "centre")
        self._stage.add(played, QRectF(_INSIDE.left(), top + 106, _INSIDE.width(), 26))

    def _show_picture(self, picture: QImage | TableEntry | None) -> None:
        with self._stage.rebuilding("thumbnail"):
            if self._latest is not None:
                name = "thumbnail" if isinstance(picture, QImage) else ""
                self._stage.add(Picture(_paint_thumbnail, picture, margin=12), _THUMBNAIL, name)

    def _draw_table(self) -> None:
        from relictable.tabletop.still import render_still

        if self._latest is None or not self._stage.isVisible():
            return
        try:
            match = saves.load(self._latest.path).match
            table = table_for(match)
        except UserError as error:  # Continue will say why, if it is asked.
            _log.info("No thumbnail: %s", error)
            return
        if match.tests_memory:
            return
        pixels = _THUMBNAIL.width() * self._stage.to_pixels.m11() * self._stage.devicePixelRatioF()
        self._show_picture(render_still(table, context_for(match, None), round(2 * pixels)))
