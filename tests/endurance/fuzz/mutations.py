"""Ways to spoil good input: byte by byte, word by word, and value by value."""

import re
from collections import defaultdict

_ODD_TEXTS = (
    *("", " ", "x", "0", "-1", "1e9", "9" * 30, "²", "٣", "½", "ß", "İ", "遺跡", "😀", "\u202e", "\0", "\n", "\ud800"),
    *("../x", "<b>", "%s", "{0}", "=1+1", ",", ",,", "|", "+", ":", "none", "random", "human", "é" * 700),
)
_ODD_NUMBERS = (-1, 0, 1, 2, 3, 5, 7, 13, 99, 1000, 10**6, 2**31, -(2**31), 2**63, 10**30, 10**400)
_ODD_VALUES = (None, True, False, 0.5, float("inf"), float("nan"), [], [[]], [None], [0], ["x"], {}, {"": {}})
_MARKS = (*(bytes([each]) for each in b"\"',;:.=|\\[]{}()<>&#\t\r\n\0\xff-"), b"\xef\xbb\xbf", b'""', b"[[", b"\\u")
_WORD = re.compile(r"\w+|[^\w\s]")


def spoilt_bytes(rng, content):
    for _ in range(1 + rng.below(3)):
        at = rng.below(len(content) + 1)
        end, other = at + rng.choice([1, 1, 2, 8, 64, 512]), rng.below(len(content) + 1)
        content = rng.choice(
            [
                content[:at],
                content[:at] + content[end:],
                content[:at] + bytes([rng.below(256)]) + content[at + 1 :],
                content[:at] + bytes(each ^ 1 << rng.below(7) for each in content[at : at + 1]) + content[at + 1 :],
                content[:at] + bytes(len(content[at:end])) + content[end:],
                content[:at] + rng.choice(_MARKS) * rng.choice([1, 1, 1, 40]) + content[at:],
                content[:at] + content[other : other + end - at] + content[at:],
                content[:end] + content[at:],
            ]
        )
    return content


def spoilt_words(rng, text, vocabulary):
    """Keeps the notation's look, so that it gets further than its first check."""
    for _ in range(1 + rng.below(2)):
        start, end = rng.choice([each.span() for each in _WORD.finditer(text)] or [(0, 0)])
        word = text[start:end]
        if word.isdigit() and rng.below(4):
            new = str(rng.choice(_ODD_NUMBERS[:10]))
        else:
            known = rng.choice(vocabulary)
            new = rng.choice([known, known, known, f"{word} {known}", "", word.swapcase(), rng.choice(_ODD_TEXTS)])
        text = text[:start] + new + text[end:]
    return text


def words_in(texts):
    return sorted({word for text in texts for word in _WORD.findall(text)})


class Tree:
    """Plain data to be spoilt many times. Each kind of place is equally likely, however many there are of it."""

    def __init__(self, data):
        self.data = data
        self._places = defaultdict(list)
        self._by_type = defaultdict(list)
        self._survey(data, (), ())
        self._kinds = [each for kind, each in self._places.items() if kind]
        self._lists = [path for path, value in self._by_type[list] if path]
        self._words = words_in(value for _, value in self._by_type[str]) or ["x"]

    def _survey(self, value, path, kind):
        self._places[kind].append(path)
        self._by_type[type(value)].append((path, value))
        if isinstance(value, list | dict):
            # A table whose values are all alike is a list by another name.
            alike = isinstance(value, list) or (len(value) > 6 and len(set(map(type, value.values()))) == 1)
            for key in value if isinstance(value, dict) else range(len(value)):
                self._survey(value[key], (*path, key), (*kind, None if alike else key))

    def spoilt(self, rng):
        data = self.data
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            try:
                data = self._changed(rng, data, rng.choice(rng.choice(self._kinds)))
            except (LookupError, TypeError):  # An earlier change has taken the place away.
                break
        return data

    def _changed(self, rng, data, path):
        old, way = _at(data, path), rng.below(10)
        if way == 0:
            return _with(data, path, rng.choice(rng.choice([_ODD_VALUES, _ODD_NUMBERS, _ODD_TEXTS])))
        if way == 1:
            return _without(data, path)
        if way == 2 and self._by_type[type(old)]:
            other, value = rng.choice(self._by_type[type(old)])
            return _with(_with(data, path, value), other, old) if other else data
        if way in (3, 4) and isinstance(path[-1], int):
            # Moving a piece to another pile keeps the count of pieces right.
            data, pile = _without(data, path), rng.choice(self._lists)
            return _with(data, pile, [old, *_at(data, pile)])
        return _with(data, path, self._like(rng, old))

    def _like(self, rng, old):
        if isinstance(old, bool):
            return not old
        if isinstance(old, int | float):
            return rng.choice([old + 1, old - 1, rng.choice(_ODD_NUMBERS)])
        if isinstance(old, str):
            known = rng.choice(self._by_type[str] or [((), "")])[1]
            return rng.choice([known, known, rng.choice(_ODD_TEXTS), spoilt_words(rng, old[:400], self._words)])
        stranger = rng.choice(self._by_type[rng.choice([str, int])] or [((), 0)])[1]
        if isinstance(old, list):
            return rng.choice([[], old[::-1], old * 2, old[:1] * 40, old[: len(old) // 2], [*old, stranger]])
        if isinstance(old, dict):
            key, value = rng.choice(list(old.items()) or [("", stranger)])
            rest, other = {each: old[each] for each in old if each != key}, self._like(rng, key)
            return rng.choice([{}, old | {other: value}, rest | {other: value}])
        return stranger


def _at(data, path):
    for key in path:
        data = data[key]
    return data


def _with(data, path, value):
    """Copies only what lies on the path."""
    if not path:
        return value
    if not isinstance(data, list | dict) or isinstance(data, dict) != isinstance(path[0], str):
        raise LookupError(path)
    copy = data.copy()
    copy[path[0]] = _with(data[path[0]], path[1:], value) if path[1:] else value
    return copy


def _without(data, path):
    holder = _at(data, path[:-1])[:] if isinstance(path[-1], int) else {**_at(data, path[:-1])}
    del holder[path[-1]]
    return _with(data, path[:-1], holder)
