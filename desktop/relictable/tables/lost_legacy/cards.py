"""How the cards look: in full, as small discards, as thumbnails and face down."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.lost_legacy.catalogue import Card
from relictable.tables.lost_legacy.scenery import NIGHT, SHIP_ICON
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Zoom, face

BACK = art.CardBack(("#5240a8", "#1a1248"), SHIP_ICON)
RUINS_BACK = art.CardBack(("#2a7a7a", "#0c2c38"), "ancient-ruins")
HAND_SCALE = 1.6
MEMORY = "#e6b8ff"

_FRAMES = {"ship": ("#ecd08a", "#4a2c78"), "gardens": ("#ecd08a", "#1c6a58"), "expansion": ("#ecd08a", "#7c2040")}
_SETS = {"ship": "base set", "gardens": "advanced set", "expansion": "expansion"}
_FLORA = {"ship": "obelisk", "gardens": "fern", "expansion": "pine-tree"}
_PICTURES = {
    "girl-of-fate": ("woman-elf-face", "stone", "dusk"),
    "general": ("warlord-helmet", "gold", "blood"),
    "female-thief": ("hooded-assassin", "ghost", "night"),
    "swordsman": ("swordman", "steel", "dawn"),
    "ship": (SHIP_ICON, "gold", "deep"),
    "old-map": ("treasure-map", "wood", "sand"),
    "investigation": ("archive-research", "gold", "jade"),
    "assault": ("crossed-swords", "steel", "dusk"),
    "ambush": ("cloak-dagger", "red", "gloom"),
    "saint": ("nun-face", "ivory", "sea"),
    "necromancer": ("skull-staff", "jade", "gloom"),
    "adventurer": ("hiking", "canvas", "dawn"),
    "guardian": ("rock-golem", "stone", "jade"),
    "gardens": ("holy-oak", "gold", "aurora"),
    "false-rumors": ("lips", "rose", "twilight"),
    "storyteller": ("harp", "gold", "sand"),
    "curse": ("voodoo-doll", "ghost", "night"),
    "wound": ("bleeding-heart", "red", "ice"),
    "vampire-countess": ("female-vampire", "ivory", "blood"),
    "stargazer": ("telescope", "gold", "night"),
    "vampire-hunter": ("stake-hammer", "wood", "twilight"),
    "night-watch": ("guards", "steel", "deep"),
}


def picture_of(card: Card, flora: bool = False) -> art.Picture:
    icon, tint, sky = _PICTURES.get(card.id, ("scroll-unfurled", "canvas", "night"))
    return art.Picture(icon, tint, sky, _FLORA[card.set] if flora else None)


def paint_order(painter: QPainter, rect: QRectF, order: str) -> None:
    """A search order on a brass medallion."""
    with art.fitted(painter, rect, 36):
        art.shadow(painter, art.ellipse(0, 0, 17), 2, 1.5)
        art.draw(painter, art.ellipse(0, 0, 17), art.BRASS, art.INK, 1.4)
        art.paint_text(painter, art.box(0, 0, 30), order, 26, art.INK, art.Typeface.HEAVY)


def paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    with art.card_face(painter, rect, card.title or card.name, picture_of(card, True), _FRAMES[card.set]) as paper:
        paint_order(painter, art.box(23, 23, 38), card.order)
        words = f"{card.name}. {card.brief}" if card.title else card.brief
        # Laid out at the size that it has in the hand, where it is read.
        with art.placed(painter, paper.center().x(), paper.center().y(), scale=1 / HAND_SCALE):
            room = art.box(0, 0, paper.width() * HAND_SCALE, paper.height() * HAND_SCALE)
            art.paint_paragraph(painter, room, words, 21)


def paint_thumbnail(painter: QPainter, rect: QRectF, card: Card) -> None:
    outline = art.rounded(rect, 7)
    with art.placed(painter, clip=outline):
        art.paint_picture(painter, rect, picture_of(card), card.name, 0.82)
    art.draw(painter, outline, None, art.fade(art.GOLD, 0.55), 1.2)


def paint_mini(painter: QPainter, rect: QRectF, card: Card) -> None:
    with art.fitted(painter, rect, 88, 120) as frame:
        outline, picture = art.rounded(frame, 8), picture_of(card)
        art.shadow(painter, outline, 5, 3)
        with art.placed(painter, clip=outline):
            art.paint_scene(painter, frame, picture.sky, card.name, None)
        art.paint_object(painter, art.box(1, 12, 72), picture.icon, picture.tint)
        art.draw(painter, outline, None, art.BRASS, 3)
        paint_order(painter, art.box(-28, -44, 36), card.order)


def paint_tile(painter: QPainter, rect: QRectF, card: Card, spent: bool) -> None:
    """A discard in a row that is too long for cards."""
    art.shadow(painter, art.rounded(rect, 7), 3, 2)
    paint_thumbnail(painter, rect, card)
    if spent:
        art.draw(painter, art.rounded(rect, 7), art.fade(NIGHT, 0.6), MEMORY, 2, (1.5, 2))
    paint_order(painter, art.box(rect.left() + 10, rect.top() + 10, 27), card.order)


def paint_back(painter: QPainter, rect: QRectF, back: art.CardBack, remembered: Card | None) -> None:
    """A card that the player can be sure of bears its picture, in a dotted ring."""
    art.paint_card_back(painter, rect, back)
    if remembered is None:
        return
    x, y, radius = rect.center().x(), rect.center().y(), rect.width() * 0.37
    with art.placed(painter, clip=art.ellipse(x, y, radius)):
        art.paint_picture(painter, art.box(x, y, radius * 2), picture_of(remembered), remembered.name, 0.72)
        painter.fillRect(rect, art.brush(art.fade(NIGHT, 0.18), rect))
    art.draw(painter, art.ellipse(x, y, radius), None, NIGHT, 5)
    art.draw(painter, art.ellipse(x, y, radius), None, MEMORY, 2.5, (1.5, 2))
    paint_order(painter, art.box(x - radius * 0.72, y - radius * 0.9, max(28, radius * 0.66)), remembered.order)


def card_face(card: Card, scale: float = 1) -> Face:
    return face(paint_card, round(art.CARD_WIDTH * scale), round(art.CARD_HEIGHT * scale), card)


def zoom_of(card: Card, note: str = "") -> Zoom:
    facts = f"{counted(card.copies, 'copy', 'copies')} in the {_SETS[card.set]}."
    return Zoom(
        card_face(card), card.full_name, "\n".join(filter(None, [note, card.text, facts])), card.origin, card.id
    )
