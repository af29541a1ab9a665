"""Reads the standard box from its TOML files."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from relictable.core.boxes import read_toml
from relictable.core.data import decode, require
from relictable.core.game import Origin
from relictable.games.artifact.catalogue import Catalogue, Challenge, Country, Exam, Informant, Item
from relictable.games.artifact.surprises import MECHANICS, Surprise

FILES = ("board", "informants", "surprises", "quiz", "memory")


def alternatives(answer: str) -> tuple[str, ...]:
    return tuple(each.strip() for each in answer.split("|") if each.strip())


@dataclass(frozen=True)
class _Board:
    laps: dict[str, tuple[int, ...]]
    countries: tuple[Country, ...]


@dataclass(frozen=True)
class Question:
    prompt: str
    answer: str
    wrong: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Quiz:
    id: str
    name: str
    story: str
    source: str
    questions: tuple[Question, ...]
    origin: Origin = "original"

    def card(self) -> Exam:
        items = tuple(Item(each.prompt, alternatives(each.answer), each.wrong) for each in self.questions)
        return Exam(self.id, "quiz", self.name, self.story, self.source, items, self.origin)


@dataclass(frozen=True)
class _List:
    id: str
    name: str
    story: str
    source: str
    entries: tuple[str, ...]
    wrong: tuple[str, ...] = ()

    def card(self) -> Exam:
        items = tuple(Item("", alternatives(entry), self.wrong) for entry in self.entries)
        return Exam(self.id, "memory", self.name, self.story, self.source, items)


def read_catalogue(data: Mapping[str, Any]) -> Catalogue:
    """From the content of each of `FILES`. Raises `DataError`."""
    board = decode(_Board, data["board"], "board")
    informants = decode(tuple[Informant, ...], data["informants"].get("cards"), "informants")
    surprises = decode(tuple[Surprise, ...], data["surprises"].get("cards"), "surprises")
    quizzes = decode(tuple[_Quiz, ...], data["quiz"].get("cards"), "quiz")
    lists = decode(tuple[_List, ...], data["memory"].get("cards"), "memory")
    exams = [each.card() for each in quizzes] + [each.card() for each in lists]
    challenges: list[Challenge] = [*surprises, *exams]

    everything: list[Country | Informant | Challenge] = [*board.countries, *informants, *challenges]
    for name, count in Counter(each.id for each in everything).items():
        require(count == 1, f"The id {name!r} is used {count} times.")
        require(name.split() == [name], f"The id {name!r} must be one word.")
    for surprise in surprises:
        require(surprise.mechanic in MECHANICS, f"{surprise.id} has the unknown mechanic {surprise.mechanic!r}.")
    for exam in exams:
        require(exam.items and all(item.accept for item in exam.items), f"{exam.id} lacks an answer.")
    return Catalogue(
        {country.id: country for country in board.countries},
        {card.id: card for card in informants},
        {card.id: card for card in challenges},
        board.laps,
    )


def read_file(name: str) -> dict[str, Any]:
    return read_toml("artifact", name)


@cache
def standard_catalogue() -> Catalogue:
    return read_catalogue({name: read_file(name) for name in FILES})
