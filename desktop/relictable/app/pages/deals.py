"""The daily deals, a friend's code, and the code of the game in play."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication

from relictable.app.cards import paint_cover
from relictable.app.controls import Button, SearchField
from relictable.app.pages.page import Message, Page
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.errors import SetupError
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import deals
from relictable.play.match import Match
from relictable.tabletop import art


class DealsPage(Page):
    """`play` is given a set-up and a title for the game."""

    def __init__(self, play: Callable[[Setup, str], object], today: date | None = None) -> None:
        day = today or date.today()
        super().__init__(f"Daily deal: {day:%A} {day.day} {day:%B}", 1240, 640)
        self._play, body = play, self.body
        about = "Everyone gets the same shuffle today, so you can compare scores with a friend."
        self.add(label(about, 23, THEME.muted, art.Typeface.BODY), QRectF(body.left(), body.top(), body.width(), 30))
        games = [game for game in all_games() if game.opponent]
        for game, area in zip(games, columns(body.adjusted(0, 46, 0, -210), len(games), 28), strict=True):
            setup = deals.daily_setup(game, day)
            self.add(Picture(paint_cover, game, margin=16), area)
            chosen = (
                f"{o.label.lower()} {o.words_for(setup.options[o.key])}" for o in game.options if o.key in setup.options
            )
            line = ", ".join([f"Against the {game.opponent_name}", *chosen])
            self.add(
                Picture(art.paint_text, line, 23, art.CREAM, art.Typeface.BOLD, "centre", art.OUTLINE, words=line),
                art.box(area.center().x(), area.bottom() - 104, area.width() - 40, 30),
            )
            start = partial(play, setup, f"Daily deal, {day.day} {day:%B %Y}")
            button = Button("Play today’s deal", start, "play-button", True, 26)
            self.add(button, art.box(area.center().x(), area.bottom() - 52, 340, 58), f"daily:{game.id}")

        top = body.bottom() - 176
        self.add(label("A friend’s deal", 25, art.GOLD, art.Typeface.HEADING), QRectF(body.left(), top, 400, 34))
        self._code = SearchField("Type or paste their code", lambda _: self._tell(""), icon="key")
        self._code.returnPressed.connect(self._play_code)
        self.add(self._code, QRectF(body.left(), top + 46, body.width() - 250, 54), "code")
        self.add(Button("Play this deal", self._play_code), QRectF(body.right() - 230, top + 46, 230, 54), "play-code")
        self._tell("")
        self.add_buttons()

    def _play_code(self) -> None:
        try:
            self._play(deals.read_code(self._code.text()), "A friend’s deal")
        except SetupError as error:
            self._tell(str(error))

    def _tell(self, fault: str) -> None:
        words = fault or "During any game, or after it, Share this deal in the Game menu gives its code."
        with self.rebuilding("fault"):
            area = QRectF(self.body.left(), self.body.bottom() - 66, self.body.width(), 60)
            self.add(paragraph(words, 22, art.WARNING if fault else THEME.muted), area, "fault")


def code_page(match: Match, seat: int) -> Page:
    try:
        code = deals.code_for(match.game, match.setup, seat)
    except SetupError as error:
        return Message("This deal has no code", str(error))
    page = Page("Share this deal", 1000, 210)
    page.add(Picture(art.paint_well), page.body.adjusted(0, 0, 0, -100))
    picture = Picture(art.paint_paragraph, code, 48, art.HELD, art.Typeface.HEAVY, words=code)
    page.add(picture, page.body.adjusted(16, 4, -16, -104), "code")
    about = "A friend who enters this code under Daily deal gets your seat, with the same shuffle and options."
    page.add(paragraph(about, 24), page.body.adjusted(0, 126, 0, 0))

    def copy() -> None:
        QGuiApplication.clipboard().setText(code)
        page.closed.emit()

    page.add_buttons("Close", ("Copy the code", copy))
    return page
