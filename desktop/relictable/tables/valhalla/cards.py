"""How the cards look: in full, as a strip in a crowded area, and as a thumbnail."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.valhalla.catalogue import RUNES_TO_WIN, Card
from relictable.games.valhalla.effects import EXPLORE, ITEMS, SCAVENGE, in_brief
from relictable.tables.valhalla.figures import paint_rune
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Zoom, face

BACKS = {
    EXPLORE: art.CardBack(("#2482a0", "#0c3450"), "drakkar"),
    SCAVENGE: art.CardBack(("#4f8434", "#1c3a16"), "wood-pile"),
    ITEMS: art.CardBack(("#a04428", "#44160e"), "anvil"),
}
FRAMES = {
    "rune": ("#9ff0f8", "#1f6a8c"),
    "foe": ("#e07a62", "#7c1c20"),
    "material": ("#b8c890", "#4c5c30"),
    "item": ("#e8bc68", "#7a4a1e"),
    "helpful": ("#84dca0", "#1f7048"),
}
_PAPER = ("#f8f4e6", "#d8d2ba")


def _picture(icon: str, tint: str, sky: str) -> art.Picture:
    return art.Picture(icon, tint, sky, "pine-tree")


_PICTURES = {
    "draugr": _picture("shambling-zombie", "jade", "blood"),
    "frost-giant": _picture("ice-golem", "rune", "blood"),
    "berserker": _picture("barbarian", "clay", "blood"),
    "fenrir": _picture("wolf-head", "ghost", "blood"),
    "fire-giant": _picture("ifrit", "gold", "blood"),
    "dark-elf": _picture("woman-elf-face", "obsidian", "blood"),
    "garm": _picture("hound", "stone", "blood"),
    "storm-eagle": _picture("eagle-head", "steel", "blood"),
    "marsh-witch": _picture("witch-face", "jade", "blood"),
    "cave-troll": _picture("troll", "jade", "blood"),
    "sea-serpent": _picture("sea-serpent", "rune", "blood"),
    "fafnir": _picture("spiked-dragon-head", "gold", "blood"),
    "health-potion": _picture("health-potion", "red", "jade"),
    "odins-raven": _picture("raven", "obsidian", "aurora"),
    "valkyrie": _picture("swordwoman", "ivory", "aurora"),
    "metal": _picture("metal-bar", "steel", "ice"),
    "wood": _picture("log", "wood", "dusk"),
    "hide": _picture("animal-hide", "canvas", "jade"),
    "amber": _picture("amber-mosquito", "gold", "twilight"),
    "golden-apple": _picture("shiny-apple", "gold", "jade"),
    "shipwreck": _picture("ship-wreck", "wood", "sea"),
    "sunstone": _picture("floating-crystal", "gold", "dawn"),
    "mjolnir": _picture("thor-hammer", "steel", "deep"),
    "rune-sword": _picture("rune-sword", "rune", "night"),
    "yew-bow": _picture("bow-arrow", "wood", "dawn"),
    "bearded-axe": _picture("wood-axe", "steel", "ice"),
    "round-shield": _picture("viking-shield", "clay", "ice"),
    "gungnir": _picture("spear-hook", "gold", "deep"),
    "longship": _picture("drakkar", "canvas", "sea"),
    "wayfinder": _picture("compass", "gold", "aurora"),
    "gjallarhorn": _picture("hunting-horn", "ivory", "twilight"),
    "skippys-hammer": _picture("flat-hammer", "gold", "dusk"),
    "gleipnir": _picture("crossed-chains", "steel", "gloom"),
    "lokis-mask": _picture("duality-mask", "jade", "night"),
    "raiders-hook": _picture("grapple", "steel", "dusk"),
    "horn-of-mead": _picture("beer-horn", "gold", "jade"),
    "dwarven-smith": _picture("dwarf-face", "clay", "jade"),
}
_PLAIN_PICTURES = {
    "rune": _picture("rune-stone", "rune", "aurora"),
    "foe": _picture("viking-head", "stone", "blood"),
    "material": _picture("wood-pile", "wood", "dawn"),
    "item": _picture("anvil", "steel", "ice"),
    "helpful": _picture("viking-helmet", "gold", "jade"),
}


def picture_of(card: Card) -> art.Picture:
    return _PICTURES.get(card.id, _PLAIN_PICTURES[card.kind])


def caption(card: Card) -> list[str]:
    """The lines on a card's face."""
    lines = [in_brief(node) for node in card.effect]
    match card.kind:
        case "rune":
            return [f"Find {RUNES_TO_WIN} to win"]
        case "material":
            return ["Any material" if card.wild else "Material"]
        case "foe" if card.reward:
            return [*lines, "When cleared:", *map(in_brief, card.reward)]
        case "foe":
            return ["When drawn:", *lines] if lines else ["Foe"]
    return lines


def paint_material(painter: QPainter, rect: QRectF, material: str) -> None:
    picture = _PICTURES.get(material, _PLAIN_PICTURES["material"])
    sky, disc = art.SKIES[picture.sky], art.ellipse(0, 0, 30)
    with art.fitted(painter, rect, 64):
        art.draw(painter, disc, None, art.OUTLINE, 7)
        art.draw(painter, disc, (art.mix(sky.zenith, sky.horizon, 0.3), sky.land), art.SILVER, 3)
        art.paint_object(painter, art.box(0, 0, 44), picture.icon, picture.tint, weight=30)


def paint_card(painter: QPainter, rect: QRectF, card: Card, instead: str = "") -> None:
    """`instead` replaces the caption, where the card's own does not apply."""
    with art.card_face(painter, rect, card.name, picture_of(card), FRAMES[card.kind], _PAPER) as paper:
        if card.kind == "rune":
            paint_rune(painter, art.box(79, 68, 108), 0)
        for index, material in enumerate(card.recipe):
            art.stamp(painter, art.box(23, 23 + index * 34, 34), paint_material, material)
        if card.kind == "helpful" and not instead:
            art.paint_pill(painter, QRectF(7, 7, 52, 25), "Free", ("#2f8a58", "#14502e"), "#c8ffd8")
        lines = [instead] if instead else caption(card)
        if len(lines) == 1:
            art.paint_paragraph(painter, paper, lines[0], 20, art.INK, art.Typeface.BOLD)
            return
        pitch = paper.height() / (len(lines) + 0.3)
        for index, words in enumerate(lines):
            row = QRectF(paper.left(), paper.top() + pitch * (index + 0.15), paper.width(), pitch)
            style = art.Typeface.ITALIC if words.endswith(":") else art.Typeface.BOLD
            art.paint_text(painter, row, words, 19, art.INK, style, floor=16)


def paint_thumbnail(painter: QPainter, rect: QRectF, card: Card) -> None:
    outline = art.rounded(rect, 8)
    with art.placed(painter, clip=outline):
        art.paint_picture(painter, rect, picture_of(card), card.name, 0.84)
    art.draw(painter, outline, None, art.OUTLINE, 4.5)
    art.draw(painter, outline, None, FRAMES[card.kind], 2.5)


def paint_strip(painter: QPainter, rect: QRectF, card: Card, copies: int, affordable: bool) -> None:
    """A card as a low, wide tile: picture, name and recipe, and as much of its effect as the height allows."""
    outline, height = art.rounded(rect, 8), rect.height()
    art.shadow(painter, outline, 4, 3)
    art.draw(painter, outline, _PAPER, FRAMES[card.kind], 2.5)
    side = min(height, 84 if height > 90 else 50)
    paint_thumbnail(painter, QRectF(rect.left(), rect.top(), side, height), card)
    words = rect.adjusted(side + 8, 3, -7, -3)
    rows = 4 if height > 90 else 2 if height > 52 else 1
    # A long recipe shrinks to the last row, to leave a second line of effect its full width.
    crowded = rows > 2 and len(card.recipe) > 2 and len(caption(card)) > 1
    pitch, token = words.height() / rows, 24 if crowded else 32 if rows > 2 else 27
    last = QRectF(words.left(), words.bottom() - pitch, words.width(), pitch)
    for index, material in enumerate(card.recipe):
        x = last.right() - token * (len(card.recipe) - index - 0.5)
        art.stamp(painter, art.box(x, words.bottom() - token / 2, token), paint_material, material)
    if card.recipe and affordable:
        tick = art.box(rect.left() + side - 10, rect.bottom() - 13, 26)
        art.draw(painter, art.capsule(tick), ("#5fd080", "#1f7048"), art.WHITE, 1.5)
        art.paint_icon(painter, art.inset(tick, 5), "check-mark", art.WHITE)
    if not card.recipe:
        art.paint_text(painter, last, "Free", 18, "#1f7048", art.Typeface.HEAVY, "right")
    name = card.name + (f" ×{copies}" if copies > 1 else "")
    lines = [name, *caption(card)][: rows - 1 if rows > 2 else rows]
    if rows == 2 and len(card.effect) > 1:
        lines[1] += " +"
    for index, text in enumerate(lines):
        taken = max(token * len(card.recipe), 38) + 3 if index >= min(2, rows - 1) and not crowded else 0
        row = QRectF(words.left(), words.top() + pitch * index, words.width() - taken, pitch)
        size, style = (20 if rows > 2 else 18, art.Typeface.BODY) if index else (21, art.Typeface.HEAVY)
        art.paint_text(painter, row, text, size, art.INK, style, "left", floor=16)


def card_face(card: Card, scale: float = 1, instead: str = "") -> Face:
    return face(paint_card, art.CARD_WIDTH * scale, art.CARD_HEIGHT * scale, card, instead)


def zoom_of(card: Card) -> Zoom:
    return Zoom(card_face(card), card.name, card.text, card.origin, card.id)


def paint_copies(painter: QPainter, rect: QRectF, card: Card, copies: int) -> None:
    paint_card(painter, rect, card)
    if copies > 1:
        art.paint_pill(painter, QRectF(rect.right() - 52, rect.top() + 7, 45, 28), f"×{copies}")


def counted_zoom(card: Card, copies: int) -> Zoom:
    return replace(zoom_of(card), face=face(paint_copies, art.CARD_WIDTH, art.CARD_HEIGHT, card, copies))
