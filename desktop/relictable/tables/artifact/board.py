"""The board: the map, the track round it, and the pieces on both."""

import math
import random
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.artifact.catalogue import BUILDER_SPACES, Country
from relictable.games.artifact.position import SPACES
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import pieces, world
from relictable.tables.artifact.art.cards import zoom_of
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, Point, Zoom, face
from relictable.tabletop.table import Context

_STONE_HEIGHT = 58
_LEADER_LENGTH = 34


def paint_backdrop(painter: QPainter, rect: QRectF, lap: int, in_play: tuple[str, ...], board: tuple[str, ...]) -> None:
    art.paint_panel(painter, places.BOARD, ("#2a4a50", "#16303a"))
    world.paint_map(painter, places.MAP, in_play)
    for country in in_play:
        x, y = world.site_of(country)[2]
        home, stone = (places.MAP.left() + x, places.MAP.top() + y), places.stone_at(country, board)
        if math.dist(home, stone) > _LEADER_LENGTH:
            art.line(painter, home, stone, art.INK, 2)
            art.draw(painter, art.ellipse(*home, 3.5), art.CREAM, art.INK, 1.5)
    _paint_track(painter, lap)
    for panel in (places.SIDE, places.SEATS, places.DECKS):
        art.paint_panel(painter, panel, pieces.THEME.panel)


def _paint_track(painter: QPainter, lap: int) -> None:
    cells, chance = places.track(lap), random.Random(2)
    art.draw(painter, art.polygon(cells), None, art.fade(art.GOLD, 0.45), 3, (0.1, 3))
    length = min(74, min(map(math.dist, cells, cells[1:])) - 4)
    for space, (x, y) in reversed(list(enumerate(cells))):
        flat = (y == cells[space - 1][1], y == cells[(space + 1) % lap][1])
        corner = min(46, length + 2)
        width, height = (length, 44) if all(flat) else (corner, corner) if any(flat) else (46, length)
        with art.placed(painter, x, y, turn=chance.uniform(-3, 3)):
            stone = art.rounded(art.box(0, 0, width, height) if space else art.box(0, 0, 52, 48), chance.uniform(9, 15))
            fill = (art.mix("#fbf0d0", "#e8d2a4", chance.random()), "#b8965e") if space else art.BRASS
            art.draw(painter, stone.translated(0, 3), "#0c1a1e")
            art.draw(painter, stone, fill)
        if space % 5 == 0 and (space < lap - 1 or length > 44):
            text, size = (str(space), 22 if space < 100 else 18) if space else ("Start", 19)
            art.paint_text(painter, art.box(x, y, 50, 26), text, size, "#3a2810", art.Typeface.HEAVY)


def _state_of(context: Context, country: Country) -> str:
    view: View = context.view
    builder, returner = view.teams.get(country.id), view.returned.get(country.id)
    if builder is None:
        return f"No ARTeam yet. Its builder draws a card whenever {country.number} is rolled."
    team = f"{context.chairs[builder].name} has the ARTeam, and draws a card on a roll of {country.number}."
    if returner is not None:
        return f"Returned by {context.chairs[returner].name}. {team}"
    return f"{team} The builder moves {BUILDER_SPACES} when the artifact is returned."


def _on_land(country: str, point: Point) -> bool:
    return world.lies_in(country, (point[0] - places.MAP.left(), point[1] - places.MAP.top()))


def country_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    for country in view.catalogue.countries.values():
        if country.id in view.blocked:
            continue
        x, y = places.stone_at(country.id, tuple(view.catalogue.countries))
        zoom, home = zoom_of(country, _state_of(context, country)), country.id in view.returned
        stone = face(
            pieces.paint_stone, pieces.stone_width(country.name), _STONE_HEIGHT, country.name, country.number, home
        )
        name = f"{country.name}, number {country.number}"
        key, land = f"country:{country.id}", partial(_on_land, country.id)
        yield Piece(key, stone, x, y + 10, name, 2, zoom=zoom, radius=None, stands_for=(country.id,), ground=land)
        if len(view.dice) == 2 and sum(view.dice) == country.number:
            yield Piece(f"halo:{country.id}", face(pieces.paint_halo, 45, 45), x, y, z=1)
        if held := view.hand.count(country.id):
            yield Piece(f"held:{country.id}", face(pieces.paint_held, 32, 26, held), x - 37, y - 1, z=1)
        if (builder := view.teams.get(country.id)) is not None:
            yield Piece(
                f"team:{country.id}",
                face(pieces.paint_team, 38, 54, builder, view.returned.get(country.id)),
                x + 38,
                y - 11,
                f"{context.chairs[builder].name}’s ARTeam in {country.name}",
                3,
                zoom=zoom,
                radius=None,
                comes_from=places.SUPPLY if builder == context.shown else f"seat:{builder}",
            )


def pawns(context: Context) -> Iterator[Piece]:
    view: View = context.view
    spaces, cells = [min(seat.space, view.lap) % view.lap for seat in view.seats], places.track(view.lap)
    for seat, space in enumerate(spaces):
        (x, y), (next_x, _) = cells[space], cells[(space + 1) % view.lap]
        place, crowd = spaces[:seat].count(space), spaces.count(space)
        if space == 0:  # Beside the start, so that its name can be read.
            x, y = x + 52 + 30 * place, y - 58
        elif next_x == x:
            x += (30 * place) * (1 if x < places.MAP.left() else -1)
        else:
            x = min(places.BOARD.right() - 26 - 26 * (crowd - 1 - place), x + 26 * (place - (crowd - 1) / 2))
            x = max(places.BOARD.left() + 26 + 26 * place, x)
        name, left = context.chairs[seat].name, view.lap - view.seats[seat].space
        about = f"{counted(left, 'space')} to go, of {view.lap}." if left > 0 else "The lap is complete."
        yield Piece(
            f"pawn:{seat}",
            face(pieces.paint_pawn, 44, 56, seat),
            x,
            y - 2,
            f"{name}’s piece. {about}",
            10 + y / 100,
            zoom=Zoom(None, name, about),
            radius=None,
            stands_for=((seat, SPACES),),
        )
