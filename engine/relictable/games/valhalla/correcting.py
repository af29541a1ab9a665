"""What a correction pack may change."""

from collections.abc import Collection, Iterator
from typing import Any

from relictable.core.boxes import read_toml
from relictable.core.corrections import NAME, Part, Trial, Value, Workbench
from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.games.valhalla.catalogue import SEAT_COUNTS, read_catalogue
from relictable.games.valhalla.effects import DECKS, Lose, parse_node
from relictable.games.valhalla.game import Valhalla

_MOST_CARDS = 250
_MOST_MATERIALS = 6
_EFFECTS = "clear N, draw DECK N, scout N, seek N, lose MATERIAL, skip, send N, steal N."
_EFFECT = Value("words", _EFFECTS, [], most=3)
_EVERY_CARD = {
    "name": NAME,
    "copies": Value("number", "In every game, on top of those per seat: 0 to 30.", 0, 0, 30),
    "per_seat": Value("number", "Further copies for each seat: 0 to 10.", 0, 0, 10),
}
_BY_KIND = {
    "foe": {"effect": _EFFECT, "reward": _EFFECT},
    "material": {"wild": Value("flag", "Whether it stands in for any other.", False)},
    "item": {"recipe": Value("words", "Materials, such as: metal, wood", [], 1, 4), "effect": _EFFECT},
    "helpful": {"effect": _EFFECT},
}


class Bench(Workbench):
    def __init__(self) -> None:
        self.lists = read_toml("valhalla", "cards")

    def parts(self) -> dict[str, Part]:
        entries = (entry for deck in DECKS for entry in self.lists[deck])
        return {
            entry["id"]: Part(entry, _EVERY_CARD | _BY_KIND.get(str(entry.get("kind")), {}), has_origin=True)
            for entry in entries
        }

    def faults_in(self, part_id: str, key: str, value: Any) -> Iterator[str]:
        entries = (entry for deck in DECKS for entry in self.lists[deck])
        materials = [entry["id"] for entry in entries if entry.get("kind") == "material"]
        named = list(value) if key == "recipe" else []
        for text in value if key in ("effect", "reward") else ():
            try:
                node = parse_node(text, "It")
            except DataError as error:
                yield str(error)
            else:
                named += [node.material] if isinstance(node, Lose) else []
        yield from (f"It names {each!r}, which is not a material." for each in named if each not in materials)

    def build(self, game_id: str) -> Valhalla:
        catalogue = read_catalogue(self.lists)
        for deck in DECKS:
            require(catalogue.deck(deck, SEAT_COUNTS[0]), f"{deck.title()} has no cards.")
            size = len(catalogue.deck(deck, SEAT_COUNTS[-1]))
            require(size <= _MOST_CARDS, f"{deck.title()} would have {size} cards, and the limit is {_MOST_CARDS}.")
        materials = len(catalogue.of_kind("material"))
        require(materials <= _MOST_MATERIALS, f"A play area has room for {_MOST_MATERIALS} kinds of material.")
        return Valhalla(catalogue)

    def trials(self, changed: Collection[str]) -> Iterator[Trial]:
        return (Trial(seats) for seats in (1, *SEAT_COUNTS) for _ in range(4))
