"""The side panel between challenges: the Legend and the dice, the latest return, and the seat's own supplies."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.artifact.catalogue import INFORMANT_COST, TEAM_COST, Country
from relictable.games.artifact.goods import COIN
from relictable.games.artifact.position import DICE
from relictable.games.artifact.rules.trading import Draft
from relictable.games.artifact.rules.turn import BUY, WARNING_ROUNDS
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import cards, pieces
from relictable.tables.artifact.wells import offer_pieces, paint_well
from relictable.tabletop import art
from relictable.tabletop.layout import Area, Face, Piece, Zoom, face
from relictable.tabletop.placing import as_area, cells, filling
from relictable.tabletop.table import Context

_STEPS = (
    ("A", "Spend or earn", f"ARTeam {TEAM_COST} coins, Informant {INFORMANT_COST}; or earn coins"),
    ("B", "Trade, if you like", "With one player, or with the deck"),
    ("C", "Roll the dice", "ARTeams on that number draw"),
    ("★", "At any time in your turn", "Return 3 alike to an ARTeam; play an Informant"),
)
_WITH_NO_DECK = (
    _STEPS[0],
    ("B", "Trade, if you like", "With one player"),
    ("C", "End your turn", "No roll while the deck is empty"),
    _STEPS[3],
)
_NOW = {"open": 0, "spending": 0, "trade": 1, "roll": 2}
_LEGEND = QRectF(1434, 62, 462, 212)
_SUPPLIES = QRectF(1434, 592, 112, 176)
_SECRETS = QRectF(1556, 592, 340, 176)
_BUY = QRectF(1782, 596, 108, 32)
_MOST_AS_CARDS = 3


def _paint_legend(painter: QPainter, rect: QRectF, steps: tuple[tuple[str, str, str], ...], now: int) -> None:
    art.draw(painter, art.rounded(rect, 10), art.PARCHMENT, "#6a3e18", 1.5)
    for index, (row, (letter, title, detail)) in enumerate(
        zip(cells(art.inset(rect, 4), 4, 1, 60, 0), steps, strict=True)
    ):
        if index == now:
            art.draw(painter, art.rounded(row, 8), ("#ffe9a6", "#f4c866"), "#8a5e22", 1.5)
        badge = art.box(row.left() + 26, row.center().y(), 34)
        art.draw(painter, art.capsule(badge), ("#3a5a60", "#16303a") if index >= now else "#a89878", art.INK, 1.2)
        if index < now or index == 3:
            art.paint_icon(painter, art.inset(badge, 7), "amphora" if index == 3 else "check-mark", art.CREAM)
        else:
            art.paint_text(painter, badge, letter, 22, art.CREAM, art.Typeface.TITLE)
        words = QRectF(row.left() + 54, row.top() + 3, row.width() - 60, 24)
        art.paint_text(painter, words, title, 22, art.INK, art.Typeface.HEAVY, "left")
        art.paint_text(painter, words.translated(0, 22), detail, 19, art.SOFT_INK, art.Typeface.BODY, "left")


def heading_pieces(title: str, note: str, colour: str = art.CREAM) -> Iterator[Piece]:
    left, right = QRectF(1442, 22, 140, 34), QRectF(1560, 22, 330, 34)
    yield Piece("side title", *filling(left, pieces.paint_words, title))
    yield Piece("side note", *filling(right, pieces.paint_words, note, 21, colour, art.Typeface.BOLD, "right"))


def _legend_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    if view.quiet_rounds_left <= WARNING_ROUNDS and not view.over:
        note = f"Ends in {counted(view.quiet_rounds_left, 'round')} without a return"
        yield from heading_pieces("Legend", note, art.WARNING)
    else:
        yield from heading_pieces("Legend", f"Round {view.round} · a lap is {view.lap}")
    spent = view.step == "spending" and (view.offer or view.seats[view.turn].coins < INFORMANT_COST)
    now = len(_STEPS) if view.over else _NOW["roll" if view.rolled else "trade" if spent else view.step]
    steps = _STEPS if view.deck else _WITH_NO_DECK
    words = " ".join(f"{title}: {detail}." for _, title, detail in steps)
    yield Piece("legend", *filling(_LEGEND, _paint_legend, steps, now), f"Legend. {words}")
    if view.dice:
        shown = listed(list(map(str, view.dice)))
        dice, at = (
            face(_paint_dice, 50 * len(view.dice) - 8, 42, view.dice),
            (_LEGEND.right() - 59, _LEGEND.top() + 131),
        )
        zoom = Zoom(None, "The last roll", f"{shown}.")
        yield Piece(DICE, dice, *at, f"The dice show {shown}", 2, zoom=zoom, stands_for=(DICE,))


def _paint_dice(painter: QPainter, rect: QRectF, dice: tuple[int, ...]) -> None:
    for die, cell in zip(dice, cells(rect, len(dice), len(dice), rect.height(), 8), strict=True):
        pieces.paint_die(painter, cell, die)


def _paint_news(painter: QPainter, rect: QRectF, country: Country, name: str) -> None:
    art.draw(painter, art.rounded(rect, 10), art.PARCHMENT, "#6a3e18", 1.5)
    cards.paint_tile(painter, QRectF(rect.left() + 14, rect.top() + 14, 124, 124), country)
    for row, (text, size, colour, typeface) in enumerate(
        (
            (country.artifact, 30, art.INK, art.Typeface.HEAVY),
            (country.name, 24, art.INK, art.Typeface.BOLD),
            (f"Returned by {name}", 21, art.SOFT_INK, art.Typeface.ITALIC),
        )
    ):
        line = QRectF(rect.left() + 154, rect.top() + 20 + 38 * row, rect.width() - 166, 36)
        art.paint_text(painter, line, text, size, colour, typeface, "left")
    art.paint_paragraph(painter, rect.adjusted(16, 146, -16, -10), country.about, 23, art.INK, align="left")


def _shows_news(context: Context) -> bool:
    """The latest return and its story lie over the offer, while there is none to make."""
    view: View = context.view
    idle = view.over or view.step == "roll" or view.turn not in context.people
    return bool(view.returned) and view.offer is None and idle


def recap_rooms(context: Context) -> tuple[Area, ...]:
    if context.view.challenge or context.view.offer:
        return ()
    return tuple(map(as_area, [places.WELLS] if _shows_news(context) else [places.GIVE_WELL, places.WELLS]))


def _news_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    if _shows_news(context):
        latest, seat = list(view.returned.items())[-1]
        country, room = view.catalogue.countries[latest], places.WELLS
        look = filling(room, _paint_news, country, context.chairs[seat].name)
        yield Piece("news", *look, f"Latest return: {country.artifact}. {country.about}", 1)


def _paint_supply(painter: QPainter, rect: QRectF, picture: Face, count: int, label: str) -> None:
    art.paint_well(painter, rect)
    picture.paint(painter, art.box(rect.left() + 32, rect.top() + 31, picture.width, picture.height), *picture.args)
    art.paint_text(
        painter, QRectF(rect.left() + 58, rect.top() + 10, 48, 42), str(count), 32, art.WHITE, art.Typeface.HEAVY
    )
    art.paint_text(painter, QRectF(rect.left(), rect.bottom() - 27, rect.width(), 24), label, 19, pieces.THEME.muted)


def _own_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    seat = view.seats[context.shown]
    offered = Counter(view.offer.gives if isinstance(view.offer, Draft) else ())
    coin, team = face(pieces.paint_coin, 44, 44), face(pieces.paint_team, 38, 54, context.shown)
    build = f"Drag one to a vacant country to build an ARTeam for {TEAM_COST} coins."
    supplies = (
        (places.PURSE, coin, seat.coins - offered[COIN], "Coins", "Spend them, or put them into an offer."),
        (places.SUPPLY, team, seat.pieces, "ARTeams", build),
    )
    for (key, picture, count, label, text), cell in zip(supplies, cells(_SUPPLIES, 2, 1, 90, 8), strict=True):
        look = filling(cell, _paint_supply, picture, count, label)
        zoom, steps = Zoom(None, label, text), key == places.PURSE
        yield Piece(key, *look, f"{label}: {count}", zoom=zoom, movable=True, lifts=picture, steps=steps)

    yield from _secrets(context, Counter(view.informants) - offered)


def _secrets(context: Context, held: Counter[str]) -> Iterator[Piece]:
    view: View = context.view
    count = view.seats[context.shown].informants
    hint = (
        f"{counted(count, 'card')}, covered." if count and context.viewer is None else "Secret helpers for your turn."
    )
    yield Piece("secrets", *filling(_SECRETS, paint_well, "Informants", "" if held else hint, "spy"))
    state = "normal" if BUY in context.legal_moves else "disabled"
    look = filling(_BUY, art.paint_button, f"Buy for {INFORMANT_COST}", None, False, state, 19)
    yield Piece(places.BUY, *look, f"Buy an Informant for {INFORMANT_COST} coins", 4)
    room, as_cards = _SECRETS.adjusted(6, 40, -6, -5), len(held) <= _MOST_AS_CARDS
    columns = _MOST_AS_CARDS if as_cards or len(held) > 8 else 2
    grid = cells(room, len(held), columns, room.height() if as_cards else 54, 4)
    for (card_id, count), cell in zip(held.items(), grid, strict=True):
        card = view.catalogue.informants[card_id]
        if as_cards:
            look = filling(cell, cards.paint_counted, face(cards.paint_informant, 0, 0, card), count)
        else:
            look = filling(cell, cards.paint_chip, face(cards.paint_tile, 0, 0, card), card.name, count)
        tags = ((context.shown, card_id),)
        yield Piece(
            f"informant:{card_id}", *look, card.name, 6, zoom=cards.zoom_of(card), movable=True, stands_for=tags
        )


def desk_pieces(context: Context) -> list[Piece]:
    return [*_legend_pieces(context), *offer_pieces(context), *_news_pieces(context), *_own_pieces(context)]
