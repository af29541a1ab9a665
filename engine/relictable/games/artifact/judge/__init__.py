"""Judges a typed answer as a fair person would.

Every key word of an accepted form must be there, and nothing else may be, bar a few harmless words. That one rule
refuses fragments, denials and strings of guesses alike.
"""

import re
from collections.abc import Iterator, Sequence

from relictable.games.artifact.judge.matching import ERAS, Words, has_all_parts
from relictable.games.artifact.judge.numbers import is_number
from relictable.games.artifact.judge.spelling import singulars
from relictable.games.artifact.judge.vocabulary import vocabulary
from relictable.games.artifact.judge.words import key_words

_LONGEST_TEXT = 2000
_MOST_SPARE_WORDS = 12


def accepts(accepted: Sequence[str], typed: str, question: str = "") -> bool:
    """Each of `accepted` is a whole answer, in which " + " joins parts that are all needed.

    Words of the question, and of the other accepted forms, may be added to an answer.
    """
    if not typed.strip() or len(typed) > _LONGEST_TEXT:
        return False
    thing, _, place = typed.casefold().rpartition(" in ")
    placed = thing and _could_lie_in(key_words(thing), key_words(place))
    readings = [key_words(typed), *([key_words(thing)] if placed else [])]
    if _counts_things(readings[0]):
        readings.append(readings[0][:1])
    asked = key_words(question)
    spare = {word for form in accepted for word in key_words(form)} - ERAS
    if "or" not in asked:  # Or naming both options would pass.
        spare.update(word for word in asked if not is_number(word))
    allowed = frozenset(spare - vocabulary().doubts)
    forms = (form for answer in accepted for form in _forms(answer))
    return any(
        len(words) <= sum(map(len, parts)) + _MOST_SPARE_WORDS and has_all_parts(words, parts, allowed)
        for parts in forms
        for words in readings
    )


def recalled(entries: Sequence[Sequence[str]], typed: str) -> list[int | None]:
    """The entry of a list that the text names, or None. Several with commas between are judged one by one."""

    def entry(text: str) -> int | None:
        fitting = [index for index, accepted in enumerate(entries) if accepts(accepted, text)]
        exact = (index for index in fitting if key_words(text) in map(key_words, entries[index]))
        return next(exact, fitting[0] if fitting else None)

    if (whole := entry(typed)) is not None:
        return [whole]
    pieces = [each for each in re.split(r"[;、，]|,(?!\d{3})", typed[:_LONGEST_TEXT]) if each.strip()]
    found: list[int | None] = []
    for piece in pieces[: 2 * len(entries)]:
        halves = list(map(entry, piece.split(" and ")[:2])) if piece.count(" and ") == 1 else [None]
        found += [entry(piece)] if entry(piece) is not None or None in halves else halves
    return found or [None]


def _counts_things(words: Words) -> bool:
    """As in "8,000 soldiers", but not "8,000 miles" or "8 thousands"."""
    if len(words) != 2 or not is_number(words[0]) or not re.fullmatch(r"[a-z]{2,}[^su]s", words[1]):
        return False
    known = vocabulary()
    return all(
        not is_number(word) and word not in known.units | known.names
        for form in singulars(words[1])
        for word in key_words(form)
    )


def _could_lie_in(thing: Words, place: Words) -> bool:
    """As in "the Louvre in Paris", but not "Athens in Italy"."""
    countries = vocabulary().countries
    country = place if place in countries.values() else countries.get(place[0]) if len(place) == 1 else None
    if country is None or (thing != country and thing in countries.values()):
        return False
    return all(countries.get(word, country) == country for word in thing)


def _forms(answer: str) -> Iterator[tuple[Words, ...]]:
    """The answer, and the same without a remark in brackets or one after a comma."""
    for text in dict.fromkeys((answer, re.sub(r"\s\(.*?\)", "", answer))):
        parts = [part for part in text.split(" + ") if part.strip()]
        if parts:
            yield tuple(map(key_words, parts))
            yield tuple(key_words(_without_remark(part)) for part in parts)


def _without_remark(text: str) -> str:
    """As in "Paris, France" and "Ramses I, founder of the dynasty", but not "red, white and blue"."""
    head, _, tail = text.partition(", ")
    first, last = set(key_words(head)), key_words(tail.rpartition(", ")[2])
    countries = vocabulary().countries
    placed = last in countries.values() and not any(first >= set(country) for country in countries.values())
    described = re.match(r"(the|[a-z]+ of) ", tail) and not re.search(r",| and ", tail) and head[:1].isupper()
    return head if placed or described else text
