"""Artifact and Informant cards. They come in several widths, so that a full hand need not overlap."""

import zlib

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.artifact.catalogue import Country, Effect, Informant
from relictable.tables.artifact.art.pieces import paint_number
from relictable.tabletop import art
from relictable.tabletop.art import Picture
from relictable.tabletop.layout import Face, Zoom, face

WIDTH, HEIGHT = 148, 206
ARTIFACT_BACK = art.CardBack(("#a86c30", "#4c2a10"), "amphora")
INFORMANT_BACK = art.CardBack(("#8a2c34", "#3c1016"), "spy")
CHALLENGE_BACK = art.CardBack(("#2a8a90", "#0c3a44"), "hourglass")

_BROWN, _WINE = ("#c08a48", "#6a3e18"), ("#c0525a", "#561820")
_PINES = "pine-tree"
_LINE = 18
_EASY_SQUEEZE = 0.88
_ONE_LINE_WIDTH = 104
_ROOMY_CHIP = 140

PICTURES = {
    "canada": Picture("totem", "wood", "aurora", _PINES),
    "usa": Picture("clovis-point", "ivory", "dusk", None),
    "mexico": Picture("aztec-calendar-sun", "gold", "dawn"),
    "guatemala": Picture("colombian-statue", "clay", "jade"),
    "peru": Picture("khipu", "red", "ice", None),
    "brazil": Picture("feather-cloak", "red", "jade"),
    "chile": Picture("moai", "stone", "sea"),
    "ireland": Picture("harp", "gold", "jade", None),
    "norway": Picture("drakkar", "wood", "sea"),
    "italy": Picture("griffin-symbol", "gold", "dusk", None),
    "mali": Picture("open-book", "canvas", "twilight"),
    "nigeria": Picture("benin-head", "wood", "blood"),
    "egypt": Picture("rosetta-stone", "obsidian", "sand"),
    "ethiopia": Picture("aksum-stele", "stone", "twilight", None),
    "zimbabwe": Picture("zimbabwe-bird", "jade", "sand", None),
    "israel": Picture("gold-hoard", "gold", "deep", None),
    "armenia": Picture("areni-shoe", "leather", "ice", None),
    "india": Picture("lion", "canvas", "blood"),
    "mongolia": Picture("deer-stone", "steel", "dawn", None),
    "china": Picture("horse-head", "wood", "night", None),
    "thailand": Picture("seated-buddha", "gold", "night"),
    "japan": Picture("katana", "steel", "blood", _PINES),
    "australia": Picture("boomerang", "red", "sand", None),
    "new-zealand": Picture("hei-tiki", "jade", "deep", "fern"),
}

_RELICS = (
    *("amphora", "scroll-unfurled", "open-treasure-chest", "greek-temple", "gem-pendant", "tied-scroll", "key"),
    *("old-lantern", "treasure-map", "compass", "scales", "quill-ink", "trophy-cup"),
)

_INFORMANTS: dict[str, Picture] = {
    "charter-flight": Picture("airplane-departure", "steel", "dawn", None),
    "red-tape": Picture("stamper", "red", "gloom", None),
}
_BY_EFFECT: dict[Effect, tuple[Picture, str]] = {
    "advance": (Picture("rotary-phone", "red", "night", None), "Move {}"),
    "chase": (Picture("sprint", "gold", "dusk", None), "Move 1 or {}"),
    "reports": (Picture("radio-tower", "steel", "deep", None), "Move by teams"),
    "back": (Picture("footprint", "ghost", "gloom", None), "Push back {}"),
    "draw": (Picture("notebook", "canvas", "twilight", None), "Draw {}"),
    "demand": (Picture("law-star", "gold", "deep", None), "Name a card"),
    "seize": (Picture("handcuffs", "steel", "blood", None), "Take a card"),
    "coins": (Picture("receive-money", "gold", "jade", None), "{} coins"),
    "team": (Picture("hiking", "canvas", "dawn"), "Free ARTeam"),
    "forgery": (Picture("magnifying-glass", "gold", "blood", None), "Reopen a case"),
}


def _any_relic(country: str) -> Picture:
    """For a country that a correction pack brings."""
    number = zlib.crc32(country.encode())
    tints, skies = ("gold", "jade", "clay", "ivory", "steel"), ("dawn", "dusk", "sea", "sand", "night", "deep")
    return Picture(_RELICS[number % len(_RELICS)], tints[number % len(tints)], skies[number % len(skies)], None)


def picture_of(card: Country | Informant) -> Picture:
    if isinstance(card, Country):
        return PICTURES.get(card.id) or _any_relic(card.id)
    return _INFORMANTS.get(card.id) or _BY_EFFECT[card.effect][0]


def _paint_line(painter: QPainter, rect: QRectF, text: str, size: int, colour: str, typeface: art.Typeface) -> None:
    art.paint_narrowed(painter, rect, text, size, colour, typeface, narrowest=0.74)


def _paint_name(painter: QPainter, rect: QRectF, name: str, size: int, colour: str, typeface: art.Typeface) -> None:
    """On two lines, where there is the height for them and one would be too tight."""
    tight = art.text_width(name, size, typeface) * _EASY_SQUEEZE > rect.width()
    lines = name.rsplit(" ", 1) if tight and rect.height() >= 2 * _LINE else [name]
    for index, line in enumerate(lines):
        _paint_line(painter, rect.translated(0, (index - (len(lines) - 1) / 2) * _LINE), line, size, colour, typeface)


def _paint_body(
    painter: QPainter, rect: QRectF, picture: Picture, name: str, frame: art.Ramp, foot: float, band: float = 26
) -> QRectF:
    """A scene, a ribbon with the name, and `foot` units of parchment, which it returns."""
    outline, inner = art.rounded(rect, 11), art.inset(rect, 5)
    ribbon = QRectF(rect.left() - 1, inner.bottom() - foot - band, rect.width() + 2, band)
    art.shadow(painter, outline, 7, 4)
    art.draw(painter, outline, art.diagonal(rect, frame), art.OUTLINE, 1.5)
    with art.placed(painter, clip=art.rounded(inner, 7)):
        scene = QRectF(inner.left(), inner.top(), inner.width(), ribbon.top() - inner.top() + 2)
        art.paint_picture(painter, scene, picture, name, 0.84)
        paper = art.rounded(QRectF(inner.left(), ribbon.bottom() - 2, inner.width(), foot + 2), 0)
        art.draw(painter, paper, art.PARCHMENT)
        art.grain(painter, paper, 0.22)
    art.draw(painter, art.rounded(inner, 7), None, art.fade(art.BLACK, 0.55))
    art.draw(painter, art.rounded(ribbon.translated(0, 2), 3), art.fade(art.BLACK, 0.25))
    art.draw(painter, art.rounded(ribbon, 3), (art.darken(frame[1], 0.1), art.darken(frame[1], 0.5)), frame[0], 1.2)
    _paint_name(painter, art.inset(ribbon, 5, 0), name, 19, "#fff6e0", art.Typeface.HEAVY)
    return QRectF(inner.left() + 3, ribbon.bottom(), inner.width() - 6, foot)


def paint_artifact(painter: QPainter, rect: QRectF, country: Country) -> None:
    more = _LINE if rect.width() < _ONE_LINE_WIDTH else 0
    foot = _paint_body(painter, rect, picture_of(country), country.artifact, _BROWN, 54 + more * 0.6, 26 + more)
    upper, lower = foot.adjusted(0, 2, 0, -24), foot.adjusted(0, foot.height() - 27, 0, -3)
    typeface = art.Typeface.HEADING if rect.width() > 130 else art.Typeface.HEAVY
    _paint_name(painter, upper, country.name, 20, art.INK, typeface)
    _paint_line(painter, lower, f"Move {country.spaces}", 20, "#6a4420", art.Typeface.BOLD)
    paint_number(painter, art.box(rect.left() + 20, rect.top() + 20, 33), country.number)


def paint_informant(painter: QPainter, rect: QRectF, card: Informant) -> None:
    foot = _paint_body(painter, rect, picture_of(card), card.name, _WINE, 32 if rect.height() > 160 else 24)
    _paint_line(painter, foot, _BY_EFFECT[card.effect][1].format(card.amount), 19, art.INK, art.Typeface.BOLD)


def paint_tile(painter: QPainter, rect: QRectF, card: Country | Informant) -> None:
    """The picture alone, in a frame."""
    radius = min(11, rect.height() * 0.16)
    outline = art.rounded(rect, radius)
    art.shadow(painter, outline, min(7, radius), 3)
    with art.placed(painter, clip=outline):
        art.paint_picture(painter, rect, picture_of(card), card.id, 0.84)
    art.draw(painter, outline, None, art.BRASS, max(1.5, rect.height() * 0.03))


def paint_chip(painter: QPainter, rect: QRectF, picture: Face, text: str, count: int) -> None:
    """A card, coin or ARTeam as a strip, where there are many to show."""
    outline, height = art.rounded(rect, 7), rect.height()
    art.shadow(painter, outline, 3, 2)
    art.draw(painter, outline, art.PARCHMENT, "#6a3e18", 1.2)
    picture.paint(painter, art.box(rect.left() + height / 2 + 1, rect.center().y(), height - 5), *picture.args)
    words = rect.adjusted(height + 2, 0, -4, 0)
    roomy = rect.width() > _ROOMY_CHIP
    _paint_name(painter, words, f"{text} ×{count}" if count > 1 and roomy else text, 19, art.INK, art.Typeface.HEAVY)
    if count > 1 and not roomy:
        art.paint_pill(painter, art.box(rect.left() + height / 2 + 1, rect.center().y(), 30, 24), str(count))


def paint_good(painter: QPainter, rect: QRectF, picture: Face, text: str) -> None:
    """The same as a small card, where there are few."""
    outline, label = art.rounded(rect, 9), rect.adjusted(4, rect.height() - 28, -4, -2)
    art.shadow(painter, outline, 4, 3)
    art.draw(painter, outline, art.PARCHMENT, "#6a3e18", 1.5)
    room = rect.adjusted(5, 5, -5, -29)
    square = art.box(room.center().x(), room.center().y(), room.height() - 6)
    picture.paint(painter, room if picture.paint is paint_tile else square, *picture.args)
    _paint_line(painter, label, text, 19, art.INK, art.Typeface.HEAVY)


def paint_short_artifact(painter: QPainter, rect: QRectF, country: Country) -> None:
    """For a hand in two rows."""
    paint_good(painter, rect, face(paint_tile, 0, 0, country), country.name)
    paint_number(painter, art.box(rect.left() + 17, rect.top() + 17, 30), country.number)


def paint_counted(painter: QPainter, rect: QRectF, picture: Face, count: int) -> None:
    picture.paint(painter, rect, *picture.args)
    if count > 1:
        art.paint_pill(painter, art.box(rect.right() - 24, rect.top() + 18, 42, 26), f"×{count}")


def artifact_face(country: Country) -> Face:
    return face(paint_artifact, WIDTH, HEIGHT, country)


def zoom_of(card: Country | Informant, more: str = "") -> Zoom:
    if isinstance(card, Informant):
        return Zoom(face(paint_informant, WIDTH, HEIGHT, card), card.name, card.text, "original", card.id)
    text = f"{card.about}\n{more}".strip()
    return Zoom(artifact_face(card), f"{card.artifact}, {card.name}", text, card.origin, card.id)
