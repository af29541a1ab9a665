"""The memory game's table. Pictures and marks tell everything, so that a child need not read."""

from collections.abc import Iterator
from functools import partial
from types import MappingProxyType

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import Move, move
from relictable.games.artifact.catalogue import Country
from relictable.games.artifact.memory.state import MemoryView, columns_for, place_name
from relictable.tables.artifact.art import cards, pieces, world
from relictable.tables.artifact.box_table import BoxTable
from relictable.tables.artifact.describer import MemoryDescriber
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Group, Layout, Offer, Piece, Sheet, Zoom, face
from relictable.tabletop.placing import as_area, cells, filling
from relictable.tabletop.table import Context

_BAR = (10, 1014, 1900, 56)
_CLOTH = QRectF(10, 10, 1290, 994)
_SIDE = QRectF(1310, 10, 600, 994)
_MAP = QRectF(1322, 22, 576, 576 * world.HEIGHT / world.WIDTH)
_NEWS = QRectF(1322, 324, 576, 190)
_SEATS = QRectF(1322, 524, 576, 468)
_FIND = 56


def _paint_backdrop(painter: QPainter, rect: QRectF, in_play: tuple[str, ...]) -> None:
    art.paint_panel(painter, _CLOTH, ("#22606a", "#123842"))
    art.paint_panel(painter, _SIDE, pieces.THEME.panel)
    world.paint_map(painter, _MAP, in_play)
    art.paint_well(painter, _NEWS)


def _paint_seat(
    painter: QPainter, rect: QRectF, seat: int, name: str, level: str, found: tuple[Country, ...], active: bool
) -> None:
    height, middle = rect.height(), rect.center().y()
    if active:
        art.draw(painter, art.rounded(rect, 14), art.fade(art.GOLD, 0.24), art.GOLD, 3)
        art.draw(painter, art.regular(rect.left() + 15, middle, 13, 3, 0), art.GILT, art.OUTLINE, 1.5)
    face_size = min(88, height - 10)
    art.paint_portrait(painter, art.box(rect.left() + 34 + face_size / 2, middle, face_size), seat)
    room = rect.adjusted(46 + face_size, 3, -68, -5)
    shelf = room.adjusted(0, 31, 0, 0)
    rows = max(1, int(shelf.height() // (_FIND + 4)))
    size, across = min(_FIND, shelf.height()), max(int(room.width() // (_FIND + 4)), -(-len(found) // rows))
    pitch = min(size + 4, (room.width() - size) / (min(across, max(2, len(found))) - 1))
    top = max(room.top(), middle - (31 + -(-len(found) // across) * (size + 4)) / 2)
    art.paint_seat_name(painter, QRectF(room.left(), top, room.width(), 28), name, level, face=art.Typeface.HEAVY)
    for index, country in enumerate(found):
        row, column = divmod(index, across)
        place = QRectF(room.left() + column * pitch, top + 31 + row * (size + 4), size, size)
        art.stamp(painter, place, cards.paint_tile, country)
    art.paint_text(
        painter, art.box(rect.right() - 34, middle, 60, 56), str(len(found)), 44, art.WHITE, art.Typeface.HEAVY
    )


def _paint_goal(painter: QPainter, rect: QRectF, example: Country, size: int) -> None:
    """What a match looks like, until one has been found."""
    title = QRectF(rect.left(), rect.top() + 12, rect.width(), 32)
    art.paint_text(painter, title, f"Find {size} alike", 24, art.GOLD, art.Typeface.HEAVY)
    for index in range(size + 1):
        place = art.box(rect.center().x() + (index - size / 2) * 132, rect.center().y() + 19, 116)
        if index < size:
            cards.paint_tile(painter, place, example)
        else:
            art.paint_object(painter, art.inset(place, 14), "check-mark", "jade")


def _paint_news(painter: QPainter, rect: QRectF, country: Country) -> None:
    cards.paint_tile(painter, art.box(rect.left() + 92, rect.center().y(), 160), country)
    words = rect.adjusted(186, 8, -10, -8)
    title = QRectF(words.left(), words.top(), words.width(), 30)
    art.paint_text(painter, title, f"{country.artifact}, {country.name}", 24, art.GOLD, art.Typeface.HEAVY, "left")
    art.paint_paragraph(painter, words.adjusted(0, 32, 0, 0), country.about, 21, art.CREAM, align="left")


def _card_pieces(view: MemoryView) -> Iterator[Piece]:
    count = len(view.places)
    columns = columns_for(count)
    grid = cells(art.inset(_CLOTH, 18), count, columns, 240, 12)
    for place, (card, cell) in enumerate(zip(view.places, grid, strict=True)):
        key, where = f"card:{place}", f"Row {place // columns + 1}, card {place % columns + 1}"
        if card is None:
            yield Piece(f"gap:{place}", *filling(cell, art.paint_well, 11, 0.16), stands_for=(place_name(place),))
        elif card:
            country, owner = view.catalogue.countries[card], f"seat:{view.turn}"
            look, tags = filling(cell, cards.paint_tile, country), (place_name(place),)
            name, zoom = f"{where}: {country.artifact}", cards.zoom_of(country)
            yield Piece(key, *look, name, 2, zoom=zoom, stands_for=tags, goes_to=owner)
        else:
            look = filling(cell, art.paint_card_back, cards.ARTIFACT_BACK)
            yield Piece(key, *look, where, 1, stands_for=(place_name(place),))


def _paint_trophy(painter: QPainter, rect: QRectF, country: Country, seat: int) -> None:
    cards.paint_tile(painter, rect, country)
    art.paint_seat_mark(painter, art.box(rect.right() - 28, rect.bottom() - 28, 40), seat)


def _trophies(context: Context) -> Iterator[Piece]:
    """Once the cloth is bare, all that was found is laid out on it."""
    view: MemoryView = context.view
    count = len(view.matched)
    grid = cells(art.inset(_CLOTH, 18), count, 6 if count > 12 else 4, _CLOTH.height(), 12)
    for (card, seat), cell in zip(sorted(view.matched, key=lambda match: match[1]), grid, strict=True):
        country, found = view.catalogue.countries[card], f"Found by {context.chairs[seat].name}."
        look, zoom = filling(cell, _paint_trophy, country, seat), cards.zoom_of(country, found)
        yield Piece(f"trophy:{card}", *look, f"{country.artifact}. {found}", zoom=zoom, comes_from=f"seat:{seat}")


def _sheet(name: str, found: tuple[Country, ...]) -> Sheet:
    return Sheet(name, (Group("Matches", tuple(map(cards.zoom_of, found))),))


def _side_pieces(context: Context) -> Iterator[Piece]:
    view: MemoryView = context.view
    countries, scale = view.catalogue.countries, _MAP.width() / world.WIDTH
    for card, seat in view.matched:
        x, y = world.site_of(card)[2]
        at, flag = (_MAP.left() + x * scale, _MAP.top() + y * scale - 7), face(pieces.paint_team, 27, 38, seat)
        zoom = cards.zoom_of(countries[card], f"Found by {context.chairs[seat].name}.")
        yield Piece(f"flag:{card}", flag, *at, countries[card].name, y / 10, zoom=zoom, comes_from=f"seat:{seat}")
    if view.matched:
        last = countries[view.matched[-1][0]]
        yield Piece("news", *filling(_NEWS, _paint_news, last), last.about)
    else:
        example = next(country for country in countries.values() if country.id not in view.blocked)
        yield Piece("news", *filling(_NEWS, _paint_goal, example, view.size))
    rows = cells(_SEATS, len(context.chairs), 1, _SEATS.height(), 4)
    for seat, (chair, row) in enumerate(zip(context.chairs, rows, strict=True)):
        found = tuple(countries[card] for card, finder in view.matched if finder == seat)
        look = filling(
            row, _paint_seat, seat, chair.name, context.level(seat), found, seat == view.turn and not view.over
        )
        yield Piece(f"seat:{seat}", *look, f"{chair.name}: {len(found)}", sheet=partial(_sheet, chair.name, found))


class MemoryTable(BoxTable):
    describer = MemoryDescriber
    sounds = MappingProxyType({"match": "coin"})
    marks_recent = False

    def layout(self, context: Context) -> Layout:
        view: MemoryView = context.view
        in_play = tuple(country for country in view.catalogue.countries if country not in view.blocked)
        cleared = all(card is None for card in view.places)
        return Layout(
            pieces=[*(_trophies(context) if cleared else _card_pieces(view)), *_side_pieces(context)],
            offers=[
                Offer(f"card:{int(flip.arg()) - 1}", None, (flip,), "Turn over", at_once=True, quiet=True)
                for flip in context.legal_moves
            ],
            bar=Bar(_BAR),
            backdrop=face(_paint_backdrop, CANVAS_WIDTH, CANVAS_HEIGHT, in_play),
            recap_rooms=(as_area(_NEWS),),
        )

    def meant(self, context: Context, source: str, target: str | None) -> Move | None:
        kind, _, place = source.partition(":")
        return move("flip", str(int(place) + 1)) if kind == "card" and context.legal_moves else None

    def legend(self) -> tuple[Zoom, ...]:
        return (Zoom(face(pieces.paint_team, 38, 54, 0), "Flag", "Marks the home of an artifact that you matched."),)
