"""What a correction pack may change."""

import json
from collections.abc import Collection, Iterator
from copy import deepcopy
from difflib import get_close_matches
from functools import cache
from importlib import resources
from typing import Any, get_args

from relictable.core.corrections import NAME, Part, Trial, Value, Workbench, number
from relictable.core.data import decode, require
from relictable.core.errors import DataError
from relictable.core.sentences import listed
from relictable.games.artifact.catalogue import MOST_ITEMS, Effect, country_id
from relictable.games.artifact.game import Artifact, ArtifactMemory, Box
from relictable.games.artifact.loading import (
    FILES,
    Question,
    alternatives,
    read_catalogue,
    read_file,
    standard_catalogue,
)
from relictable.games.artifact.surprises import MECHANICS

_COUNTRIES = 24
_WORDS = Value("text", default="", most=600)
_COUNTRY = {
    "name": NAME,
    "artifact": NAME,
    "number": Value("number", "The roll of two dice that draws a card: 2 to 12.", None, 2, 12),
    "spaces": Value("number", "How far its return moves you: 1 to 20.", None, 1, 20),
    "about": _WORDS,
    "source": _WORDS,
}
_CARDS = {
    "informants": {
        "name": NAME,
        "copies": number(0, 12),
        "effect": Value("text", f"One of: {', '.join(get_args(Effect))}.", least=1),
        "amount": number(1, 12, 1),
    },
    "surprises": {
        "name": NAME,
        "story": _WORDS,
        "mechanic": Value("text", f"One of: {', '.join(MECHANICS)}.", least=1),
        "dice": number(1, 6, 1),
        "goal": number(0, 36),
        "prize": number(0, 20),
        "base": number(0, 20),
    },
    "quiz": {
        "name": NAME,
        "story": _WORDS,
        "source": _WORDS,
        "questions": Value("toml", "Each has a prompt and an answer.", None, 1, MOST_ITEMS["quiz"]),
    },
    "memory": {
        "name": NAME,
        "story": _WORDS,
        "source": _WORDS,
        "entries": Value("toml", "The list.", None, 1, MOST_ITEMS["memory"]),
    },
}

_read = cache(read_file)


@cache
def _on_the_map() -> list[str]:
    atlas = json.loads((resources.files("relictable.resources") / "artifact" / "world.json").read_text("utf-8"))
    return [*standard_catalogue().countries, *map(country_id, atlas)]


class Bench(Workbench):
    def __init__(self) -> None:
        self._data: dict[str, Any] = {name: deepcopy(_read(name)) for name in FILES}
        self.lists = {"countries": self._data["board"]["countries"]}

    def parts(self) -> dict[str, Part]:
        cards = {
            each["id"]: Part(each, values) for name, values in _CARDS.items() for each in self._data[name]["cards"]
        }
        return {each["id"]: Part(each, _COUNTRY, has_origin=True) for each in self.lists["countries"]} | cards

    def faults_in(self, part_id: str, key: str, value: Any) -> Iterator[str]:
        choices = {"effect": get_args(Effect), "mechanic": tuple(MECHANICS)}.get(key)
        if choices and value not in choices:
            yield f"It must be {listed(choices, 'or')}."
        elif key == "questions":
            for count, each in enumerate(decode(tuple[Question, ...], value, key), 1):
                if not (each.prompt.strip() and alternatives(each.answer)):
                    yield f"Question {count} needs a prompt and an answer."
        elif key == "entries":
            entries = [alternatives(each.casefold())[:1] for each in decode(tuple[str, ...], value, key)]
            for place, entry in enumerate(entries):
                if not entry or entry in entries[:place]:
                    yield f"Entry {place + 1} {'repeats an earlier one' if entry else 'is empty'}."

    def build(self, game_id: str) -> Box:
        countries = self.lists["countries"]
        require(len(countries) == _COUNTRIES, f"The board needs {_COUNTRIES} countries, not {len(countries)}.")
        for entry in countries:
            if entry["id"] not in _on_the_map():
                near = get_close_matches(entry["id"], _on_the_map(), 1)
                advice = f"Did you mean {near[0]!r}?" if near else "Give it a neighbour’s id: its name can be anything."
                raise DataError(f"The map has no country with the id {entry['id']!r}. {advice}")
            entry.update({"about": "", "source": ""} | entry)
        catalogue = read_catalogue(self._data)
        require(catalogue.informant_cards(), "There must be at least one Informant.")
        return (Artifact if game_id == Artifact.id else ArtifactMemory)(catalogue)

    def trials(self, changed: Collection[str]) -> Iterator[Trial]:
        surprises = [each["id"] for each in self._data["surprises"]["cards"] if each["id"] in changed]
        for seats in (2, 4):
            yield Trial(seats, {"length": "short"}, {"challenges": surprises} if surprises else {}, "easy")
