"""Each component's face at its ordinary size, with its rule in words."""

from collections.abc import Iterable
from functools import lru_cache

from relictable.core.sentences import counted
from relictable.games.arnak import component_texts, wording
from relictable.games.arnak.catalogue import IDOL_POINTS, Card, Catalogue, Location
from relictable.games.arnak.effects import CAMP
from relictable.games.arnak.player import Hired
from relictable.tables.arnak import art
from relictable.tabletop.art import CARD_HEIGHT, CARD_WIDTH
from relictable.tabletop.layout import Face, Group, Zoom, face

ASSISTANT_SIZE = 152, 62


def card_face(card: Card, scale: float = 1, covered: float = 0) -> Face:
    return face(art.paint_card, CARD_WIDTH * scale, CARD_HEIGHT * scale, card, covered)


@lru_cache(maxsize=512)
def card_zoom(card: Card) -> Zoom:
    facts = [f"As a fare it gives {wording.icons_words(card.travel)}."]
    if card.cost:
        price = wording.resource_words("coin" if card.kind == "item" else "compass", card.cost)
        facts.append(f"It costs {price} and scores {card.points}.")
    elif card.points:
        facts.append(f"It scores {card.points}.".replace("-", "−"))
    return Zoom(
        card_face(card), card.name, f"{component_texts.card_text(card)}\n{' '.join(facts)}", card.origin, card.id
    )


def assistant_zoom(box: Catalogue, hired: Hired) -> Zoom:
    assistant = box.assistants[hired.id]
    picture = face(art.paint_assistant, *ASSISTANT_SIZE, assistant, hired.gold, not hired.ready)
    title = f"{assistant.name} ({'gold' if hired.gold else 'silver'}{'' if hired.ready else ', exhausted'})"
    return Zoom(picture, title, component_texts.assistant_text(assistant), assistant.origin, assistant.id)


def undiscovered_zoom(box: Catalogue, location: Location, idol: str | None) -> Zoom:
    token = box.idols[idol] if idol else None
    price = (
        f"{wording.resource_words('compass', location.compasses)} and {wording.icons_words(location.spaces[0].travel)}"
    )
    text = f"Discover it for {price}. You get {counted(location.idols, 'idol')} and a new site, and a guardian wakes."
    if token:
        text += f"\nThe face-up idol: {wording.describe(token.effect)}"
    title = f"Undiscovered level {wording.NUMERALS[location.level]} site"
    return Zoom(face(art.paint_undiscovered, *art.SITE_SIZE, location, token), title, text)


@lru_cache(maxsize=1024)
def component_zoom(box: Catalogue, component: str, round_number: int = 1) -> Zoom | None:
    if card := box.cards.get(component):
        return card_zoom(card)
    if site := box.sites.get(component):
        paint, size = (art.paint_camp, art.CAMP_SIZE) if site.level == CAMP else (art.paint_site, art.SITE_SIZE)
        text = f"A {wording.sites_words([site.level])}. {wording.describe(site.effect)}"
        return Zoom(face(paint, *size, site), site.name, text, site.origin, site.id)
    if guardian := box.guardians.get(component):
        picture = face(art.paint_guardian, *art.GUARDIAN_SIZE, guardian)
        return Zoom(picture, guardian.name, component_texts.guardian_text(guardian), guardian.origin, guardian.id)
    if component in box.assistants:
        return assistant_zoom(box, Hired(component))
    if idol := box.idols.get(component):
        text = f"Worth {IDOL_POINTS} points. On discovery: {wording.describe(idol.effect)}"
        return Zoom(face(art.paint_idol, 56, 56, idol), idol.name, text, idol.origin, idol.id)
    if bonus := box.bonuses.get(component):
        text = f"The token that takes it uses it at once. {wording.describe(bonus.effect)}"
        return Zoom(face(art.paint_bonus_tile, 56, 56, bonus), bonus.name, text, bonus.origin, bonus.id)
    if leader := box.leaders.get(component):
        picture = face(art.paint_leader_card, CARD_WIDTH, CARD_HEIGHT, leader)
        return Zoom(picture, leader.name, "\n".join(component_texts.leader_lines(leader)), leader.origin, leader.id)
    if tile := box.rival_tiles.get(component):
        title = tile.name if tile.colour == "neutral" else f"{tile.name} ({tile.colour})"
        picture = face(art.paint_rival_tile, 160, 84, tile, round_number)
        return Zoom(picture, title, component_texts.rival_tile_text(tile), tile.origin, tile.id)
    return None


def zoom_of(box: Catalogue, component: str, round_number: int = 1) -> Zoom:
    zoom = component_zoom(box, component, round_number)
    assert zoom is not None
    return zoom


def groups(box: Catalogue, *headed: tuple[str, Iterable[str | None]], round_number: int = 1) -> tuple[Group, ...]:
    """A sheet's groups, leaving out unknown components and groups that would be empty."""
    made = (
        Group(heading, tuple(zoom_of(box, each, round_number) for each in components if each))
        for heading, components in headed
    )
    return tuple(group for group in made if group.members)
