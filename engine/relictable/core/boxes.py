"""A game's components: the standard ones, read on first use, or those of a correction pack."""

import tomllib
from abc import abstractmethod
from functools import cached_property
from importlib import resources
from typing import Any, Generic, TypeVar

from relictable.core.game import Game

C = TypeVar("C")


def read_toml(folder: str, name: str) -> dict[str, Any]:
    """A fresh copy of one of the data files that ship with the program."""
    return tomllib.loads((resources.files("relictable.resources") / folder / f"{name}.toml").read_text("utf-8"))


class BoxedGame(Game, Generic[C]):
    """The start screen makes every game, so making one must not read its data."""

    def __init__(self, catalogue: C | None = None) -> None:
        self._given = catalogue

    @cached_property
    def catalogue(self) -> C:
        return self.standard_catalogue() if self._given is None else self._given

    @abstractmethod
    def standard_catalogue(self) -> C: ...
