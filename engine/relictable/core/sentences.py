"""Sentences for the log, kept in parts so that names stay text and components stay hoverable."""

from collections.abc import Sequence, Sized
from typing import NamedTuple


class Who(NamedTuple):
    seat: int


class What(NamedTuple):
    id: str
    name: str


Part = str | Who | What


class Sentence(NamedTuple):
    parts: tuple[Part, ...]
    heading: bool = False
    """True for a line that opens a chapter of the log, such as a new round."""
    headline: bool = False
    """True for news that a short recap must not leave out."""
    phase: bool = False
    """True for a heading that opens only a part of a round. Replays and reviews go by whole rounds."""
    passing: bool = False
    """True for a step that the log tells but a recap leaves out, as a later sentence says whatever came of it."""
    deed: bool = False
    """True for what a turn was spent on, which a short recap keeps sooner than its price or its gains."""

    def text(self, names: Sequence[str]) -> str:
        return "".join(
            names[part.seat] if isinstance(part, Who) else part.name if isinstance(part, What) else part
            for part in self.parts
        )

    def in_prose(self, names: Sequence[str]) -> str:
        """For running text, where a heading needs a full stop too."""
        return self.text(names) + "." * self.heading


def sentence(
    template: str, *fillers: Part, heading: bool = False, headline: bool = False, passing: bool = False
) -> Sentence:
    """Puts a filler in the place of each `{}` of the template."""
    first, *rest = template.split("{}")
    parts: list[Part] = [first]
    for filler, text in zip(fillers, rest, strict=True):
        parts += (filler, text)
    return Sentence(tuple(part for part in parts if part != ""), heading, headline, passing=passing)


def blanks(fillers: Sized) -> str:
    """The part of a template that lists them, as in "{}, {} and {}"."""
    return listed(["{}"] * len(fillers))


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """Joins words as in "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(amount: int, noun: str, plural: str = "") -> str:
    """Words an amount as in "1 coin" or "2 coins"."""
    return f"{amount} {noun if amount == 1 else plural or noun + 's'}"


def spanned(numbers: Sequence[int], link: str = " to ") -> str:
    """As in "2 to 4", or just "2"."""
    return str(numbers[0]) if numbers[0] == numbers[-1] else f"{numbers[0]}{link}{numbers[-1]}"
