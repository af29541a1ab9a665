"""The solo rival's action tiles."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import RivalTile
from relictable.tables.arnak.art.effects import LEVEL_GLYPHS, OR
from relictable.tables.arnak.art.glyphs import paint_glyph
from relictable.tables.arnak.art.phrases import Glyph, Phrase, Sign, paint_phrase, spell
from relictable.tabletop import art
from relictable.tabletop.art import INK, OUTLINE, Typeface, box, draw, rounded

_RIMS = {"neutral": ("#b4a888", "#6e6248"), "green": ("#6cc070", "#246a34"), "red": ("#f0705a", "#a01c18")}
_PAPERS = {"neutral": art.PARCHMENT, "green": ("#f0f6d8", "#c8dca4"), "red": ("#fde8d8", "#f0b8a0")}
_EMBLEMS = {"discover": "idol", "research": "research", "overcome": "overcome", "item": "item", "artifact": "artifact"}


def rival_phrase(tile: RivalTile, round_number: int) -> Phrase:
    """What the tile does in this round."""
    if round_number in tile.idle_rounds:
        return ("Rests this round",)
    match tile.action:
        case "dig":
            return (Glyph("worker"), Sign.YIELDS, Glyph(tile.resource))
        case "discover":
            guardian = spell("guardian") if tile.guarded[round_number - 1] else ()
            return (Glyph("worker"), Sign.YIELDS, Glyph(LEVEL_GLYPHS[tile.levels[round_number - 1]]), *guardian)
        case "research":
            return (Glyph("research"), Sign.BREAK, Glyph("silver", struck_out=True))
        case "overcome":
            return (Glyph("overcome"), *OR, Glyph("research"))
        case _:
            return (Glyph(tile.action), "most points" if tile.most_points else "fewest points")


def _paint_blank(painter: QPainter, frame: QRectF, tile: RivalTile, rim: float) -> None:
    outline = rounded(frame, 8)
    art.shadow(painter, outline, rim, 3)
    draw(painter, outline, _PAPERS[tile.colour], OUTLINE, rim + 2)
    draw(painter, outline, None, _RIMS[tile.colour], rim)


def _paint_colour_mark(painter: QPainter, frame: QRectF, tile: RivalTile, radius: float) -> None:
    """A spiked seal for red and a round one for green, so that neither rests on colour alone."""
    x, y = frame.right() - radius * 0.45, frame.top() + radius * 0.45
    if tile.colour == "red":
        draw(painter, art.star(x, y, radius * 1.2, 8, 0.68), _RIMS["red"], OUTLINE, 1.2)
        art.line(painter, (x, y - radius * 0.45), (x, y + radius * 0.08), art.WHITE, radius * 0.28)
        draw(painter, art.ellipse(x, y + radius * 0.48, radius * 0.16), art.WHITE)
    elif tile.colour == "green":
        draw(painter, art.ellipse(x, y, radius * 0.66), _RIMS["green"], OUTLINE, 1.2)


def paint_rival_tile(painter: QPainter, rect: QRectF, tile: RivalTile, round_number: int) -> None:
    with art.fitted(painter, rect, 160, 84) as frame:
        _paint_blank(painter, frame, tile, 4)
        art.paint_text(painter, box(0, -22, 146, 26), tile.name, 20, INK, Typeface.HEAVY)
        paint_phrase(painter, box(0, 14, 146, 36), rival_phrase(tile, round_number), largest=33)
        _paint_colour_mark(painter, frame, tile, 10)


def paint_rival_chip(painter: QPainter, rect: QRectF, tile: RivalTile, used: bool = False) -> None:
    """The tile reduced to one glyph. A used one is dimmed and struck through."""
    with art.fitted(painter, rect, 40) as frame:
        _paint_blank(painter, art.inset(frame, 1), tile, 2.6)
        paint_glyph(painter, box(0, 0, 29), tile.resource or _EMBLEMS[tile.action])
        if used:
            draw(painter, rounded(frame.adjusted(-0.5, -0.5, 0.5, 0.5), 9), art.fade("#10141c", 0.62))
            art.line(painter, (-13, 13), (13, -13), art.fade(art.CREAM, 0.75), 2.2)
        _paint_colour_mark(painter, frame, tile, 7.5)


def paint_rival_back(painter: QPainter, rect: QRectF, arrow: str) -> None:
    """A tile's back, of any shape, with its arrow pointing "left" or "right"."""
    outline, centre, short = rounded(rect, 8), rect.center(), min(rect.width(), rect.height())
    art.shadow(painter, outline, 4, 3)
    draw(painter, outline, art.radial(centre.x(), centre.y(), rect.width() * 0.7, ("#35688a", "#14304a")), OUTLINE, 1.5)
    draw(painter, rounded(art.inset(rect, short * 0.08), 5), None, art.BRASS, 1.5)
    with art.fitted(painter, rect, 60):
        painter.scale(-1 if arrow == "left" else 1, 1)
        pointer = art.polygon([(-18, -6), (1, -6), (1, -16), (20, 0), (1, 16), (1, 6), (-18, 6)])
        draw(painter, pointer, art.GILT, OUTLINE, 1.5)
