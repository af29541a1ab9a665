"""What lies on the island: sites, spaces, guardians and archaeologists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from relictable.core.game import Prompt
from relictable.games.arnak.catalogue import Catalogue, Location, Space
from relictable.games.arnak.effects import CAMP
from relictable.games.arnak.rules.payment import AskFare
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import icons_words
from relictable.tables.arnak import art
from relictable.tables.arnak.keys import key, worker_keys
from relictable.tables.arnak.places import location_at, space_at
from relictable.tables.arnak.zooms import undiscovered_zoom, zoom_of
from relictable.tabletop.layout import Piece, Zoom, face

WORKER_SIZE = 56
_GUARDIAN_WARNING = "\nEach archaeologist still here when the round ends brings home a Fear card."


def trip_under_way(view: ArnakView, prompt: Prompt | None) -> str | None:
    """The space whose fare is being paid. Its archaeologist is shown there already."""
    question = view.question
    if isinstance(question, AskFare) and prompt and prompt.cause not in view.box.guardians:
        return question.fare.destination or None
    return None


def island_pieces(view: ArnakView, names: Sequence[str], shown: int, destination: str | None) -> Iterator[Piece]:
    for location in view.island.locations.values():
        yield _site(view.box, location, view.sites.get(location.id), view.idols.get(location.id))
        if guardian := view.guardians.get(location.id):
            yield _guardian(view, location, guardian)
        yield from (_space(location, space, space.id in view.blocked) for space in location.spaces)
    for seat in range(len(view.seats)):
        yield from _snacks(view, seat, names[seat])
        out, home = worker_keys(view, seat)
        if seat == view.turn and destination:
            out[destination] = home[0]
        for space_id, worker in out.items():
            space = view.island.spaces[space_id]
            x, y = space_at(view.island.locations[space.location], space)
            name = f"{names[seat]}’s archaeologist"
            stay = "A snack can send it on." if view.seats[seat].kit.snacks else "It stays until the round ends."
            yield Piece(
                worker,
                face(art.paint_worker, WORKER_SIZE, WORKER_SIZE, seat),
                x,
                y - 4,
                name,
                z=40,
                zoom=Zoom(None, name, f"{stay} This space takes {icons_words(space.travel)}."),
                movable=seat == shown,
                radius=None,
                stands_for=((seat, "worker"),),
                comes_from=key("seat", seat),
                goes_to=key("seat", seat),
            )


def _snacks(view: ArnakView, seat: int, owner: str) -> Iterator[Piece]:
    for number, place in enumerate(view.seats[seat].kit.snacks, 1):
        if location := view.island.locations.get(place):
            x, y = location_at(location)
            name, text = f"{owner}’s snack", "That archaeologist cannot come back here this round. Others ignore it."
            picture, zoom = face(art.paint_snack, 42, 42, None), Zoom(None, name, text)
            yield Piece(
                key("snack", number, seat), picture, x + 46, y - 30, name, 35, zoom=zoom, goes_to=key("seat", seat)
            )


@lru_cache(maxsize=64)
def _site(box: Catalogue, location: Location, tile: str | None, idol: str | None) -> Piece:
    zoom = zoom_of(box, tile) if tile else undiscovered_zoom(box, location, idol)
    assert zoom.face is not None
    tags = (location.id, tile) if tile else (location.id,)
    x, y = location_at(location)
    badge_at = (-44, -14) if location.level == CAMP else (-38, -56)  # Clear of a tile's level.
    return Piece(
        key("site", location.id),
        zoom.face,
        x,
        y,
        zoom.title,
        z=10,
        zoom=zoom,
        radius=None,
        stands_for=tags,
        badge_at=badge_at,
    )


def _guardian(view: ArnakView, location: Location, guardian: str) -> Piece:
    zoom, (x, y) = zoom_of(view.box, guardian), location_at(location)
    width, height = art.GUARDIAN_SIZE
    # A camp has no room beside it, so a guardian that is lured there sits, smaller, on its roof.
    x, y, scale = (x, y - 28, 0.66) if location.level == CAMP else (x + 123, y, 1)
    return Piece(
        key("guardian", guardian),
        face(art.paint_guardian, width * scale, height * scale, view.box.guardians[guardian]),
        x,
        y,
        f"{zoom.title}, a guardian",
        z=20,
        zoom=replace(zoom, text=zoom.text + _GUARDIAN_WARNING),
        movable=True,
        radius=None,
        stands_for=(guardian,),
        comes_from="site-stacks",
    )


@lru_cache(maxsize=64)
def _space(location: Location, space: Space, blocked: bool) -> Piece:
    x, y = space_at(location, space)
    if blocked:
        picture, y = face(art.paint_space, 36, 36, space.travel[:1], True), y + 14
        name, text = "Blocked space", "It is not used with this number of players."
    else:
        picture = face(art.paint_space, 50, 20 + 30 * len(space.travel), space.travel)
        name, text = f"Space for {icons_words(space.travel)}", "Pay this fare to send an archaeologist here."
        text += " Any icon pays for a boot, and a plane pays for any icon. A pilot gives a plane for 2 coins."
    zoom, above = Zoom(None, name, text), (0, -10 - picture.height / 2)
    return Piece(key("space", space.id), picture, x, y, name, z=30, zoom=zoom, radius=25, badge_at=above)
