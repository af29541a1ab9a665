"""The solo rival's panel: its last tile, the arrow, and which tiles are red, used and still to come."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.arnak.view import ArnakView, RivalView
from relictable.tables.arnak import art
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.places import OPPONENTS
from relictable.tables.arnak.standing import Counts, paint_counts, score_words, seat_panel, seat_tags, shield_text
from relictable.tables.arnak.theme import RIVAL_ICON
from relictable.tables.arnak.zooms import groups, zoom_of
from relictable.tabletop import art as shared
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import Piece, Sheet, Zoom, face

_LEFT, _TOP, _WIDTH, _HEIGHT = OPPONENTS
_TILE_AT, _TILE_SIZE = (_LEFT + 88, _TOP + 110), (152, 80)
_ARROW_RULE = (
    "Where the rival has a choice, it takes the leftmost or rightmost option, by the arrow that shows on its stack "
    "after the flip. For its last tile, the arrow of the round's first tile counts."
)


def rival_pieces(view: ArnakView, rival: RivalView, name: str) -> Iterator[Piece]:
    theirs, tiles = view.seats[rival.seat], view.box.rival_tiles
    in_play = [tile for tile in tiles.values() if tile.id in rival.used + rival.to_come]
    difficulty = sum(tile.colour == "red" for tile in in_play)
    counts = (("worker", theirs.home), ("idol", theirs.idols), ("guardian", len(theirs.guardians)))
    about = f"Difficulty {difficulty}. {score_words(theirs)}"
    yield Piece(
        key("seat", rival.seat),
        face(_paint_panel, _WIDTH, _HEIGHT, rival.seat, name, shield_text(theirs), counts, difficulty, _note(rival)),
        *centre_of(OPPONENTS),
        name,
        zoom=Zoom(None, name, f"{about}\nClick to see its tiles and all that it has taken."),
        sheet=lambda: _sheet(view, rival, name, about),
        stands_for=seat_tags(rival.seat),
    )
    if rival.used:
        last, zoom = tiles[rival.used[-1]], zoom_of(view.box, rival.used[-1], view.round)
        yield Piece(
            key("rival-tile", last.id),
            face(art.paint_rival_tile, *_TILE_SIZE, last, view.round),
            *_TILE_AT,
            f"The rival’s last tile: {zoom.title}",
            z=10,
            zoom=zoom,
            stands_for=((rival.seat, last.id),),
            comes_from="rival-stack",
        )
    left = f"{counted(len(rival.to_come), 'tile')} left"
    yield Piece(
        "rival-stack",
        face(_paint_stack, 132, 80, rival.arrow, len(rival.to_come)),
        _LEFT + 244,
        _TILE_AT[1],
        f"The rival’s stack, {left}, arrow pointing {rival.arrow}",
        z=5,
        zoom=Zoom(None, left, _ARROW_RULE),
        stands_for=((rival.seat, "rival stack"),),
    )
    for index, tile in enumerate(in_play):
        used, zoom = tile.id in rival.used, zoom_of(view.box, tile.id, view.round)
        title = f"{zoom.title}: {'used' if used else 'still to come'}"
        yield Piece(
            key("rival-chip", tile.id),
            face(art.paint_rival_chip, 29, 29, tile, used),
            _LEFT + 10 + (_WIDTH - 20) * (index + 0.5) / len(in_play),
            _TOP + 194,
            title,
            z=5,
            zoom=replace(zoom, title=title),
            radius=5,
        )


def _note(rival: RivalView) -> str:
    if not rival.note:
        return "The arrow had nothing to settle" if rival.used else "No tile flipped yet this round"
    direction, *subjects = rival.note
    return f"Arrow: {direction}most {listed(subjects)}"


def _sheet(view: ArnakView, rival: RivalView, name: str, about: str) -> Sheet:
    theirs = view.seats[rival.seat]
    spare = theirs.idols - len(rival.faces)
    return Sheet(
        name,
        groups(
            view.box,
            ("Tiles still to come, in no order", rival.to_come),
            ("Tiles used this round", rival.used),
            ("Cards", theirs.play),
            ("Guardians", theirs.guardians),
            ("Idols worth 3" + (f", and {spare} more worth 2" if spare else ""), rival.faces),
            round_number=view.round,
        ),
        about,
    )


def _paint_panel(
    painter: QPainter, rect: QRectF, seat: int, name: str, score: str, counts: Counts, difficulty: int, note: str
) -> None:
    shared.paint_panel(painter, rect, seat_panel(seat))
    with shared.placed(painter, rect.left(), rect.top()):
        shared.paint_portrait(painter, shared.box(38, 37, 54), seat, RIVAL_ICON)
        taken = shared.paint_text(painter, QRectF(72, 8, 90, 28), name, 24, face=shared.Typeface.HEADING, align="left")
        level = QRectF(80 + taken, 10, 190 - taken, 26)
        shared.paint_text(painter, level, f"Difficulty {difficulty}", 19, shared.GOLD, shared.Typeface.BODY, "left")
        paint_counts(painter, QRectF(72, 37, 174, 26), counts, 22)
        shared.paint_points(painter, shared.box(rect.width() - 32, 36, 42, 46), score)
        shared.paint_slot(painter, shared.box(_TILE_AT[0] - _LEFT, _TILE_AT[1] - _TOP, 146, 74))
        shared.paint_text(painter, QRectF(10, 153, rect.width() - 20, 24), note, 19, face=shared.Typeface.BODY)


def _paint_stack(painter: QPainter, rect: QRectF, arrow: str, left: int) -> None:
    with shared.placed(painter, 0, 0, opacity=1 if left else 0.45):
        art.paint_rival_back(painter, rect.adjusted(0, 0, 0, -8), arrow)
    shared.paint_pill(painter, shared.box(rect.center().x(), rect.bottom() - 10, 76, 25), f"{left} left")
