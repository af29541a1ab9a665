"""Whether the key words that were typed are those of one form of an answer, with only harmless ones besides."""

from functools import lru_cache

from relictable.games.artifact.judge.numbers import is_number
from relictable.games.artifact.judge.spelling import same_word, singulars
from relictable.games.artifact.judge.vocabulary import vocabulary

Words = tuple[str, ...]

_LAST_WORD_TITLES = ("river", "desert", "ocean")
ERAS = frozenset(("bc", "ad"))
_NOT_MEASURES = frozenset(("time", "ago"))


@lru_cache(maxsize=4096)
def has_all_parts(words: Words, parts: tuple[Words, ...], spare: frozenset[str]) -> bool:
    """Each part takes a run of the words, in any order."""
    if len(parts) == 1:
        return _one_part(words, parts[0], spare)
    return any(
        _one_part(words[:cut], part, spare) and has_all_parts(words[cut:], parts[:index] + parts[index + 1 :], spare)
        for cut in range(1, len(words))
        for index, part in enumerate(parts)
    )


@lru_cache(maxsize=4096)
def _one_part(words: Words, wanted: Words, spare: frozenset[str]) -> bool:
    known = vocabulary()
    missing, extra = _unmatched(list(wanted), list(words))
    numbers = [[word for word in each if is_number(word)] for each in (wanted, words)]
    if len(missing) == len(wanted) or numbers[0] != numbers[1]:
        return False

    # A title, a unit or an era may be left out or put in, but not exchanged for another.
    optional = [known.units, ERAS] if numbers[0] else []
    if wanted[0] in known.titles or wanted[-1] in _LAST_WORD_TITLES or not missing:
        optional.append(known.titles)
    bare = tuple(word for word in wanted if word not in known.titles)
    for kind in optional:
        left_out, put_in = ([word for word in each if _is_one_of(word, kind)] for each in (missing, extra))
        if left_out and put_in and not {*left_out, *put_in} <= {"king", "pharaoh"}:
            return False
        if kind is known.units and _other_unit(put_in, spare):
            return False
        if kind is known.titles and bare in known.countries.values():
            continue  # Mount Kenya is not Kenya.
        if put_in and (put_in == ["bc"] or any(_is_one_of(word, kind) for word in wanted if word not in missing)):
            continue
        missing = [word for word in missing if word not in left_out]
        extra = [word for word in extra if word not in put_in]

    allowed = known.harmless.union(spare, *map(known.around, wanted))
    if known.sizes.isdisjoint(spare):
        allowed |= known.sizes
    if len(wanted[0]) > 1:  # An initial, as in "J. Cook".
        allowed |= {word[0] for word in spare.difference(wanted)}
    return not missing and all(
        word in allowed or any(same_word(word, other) for other in spare.union(wanted)) for word in extra
    )


def _other_unit(put_in: list[str], spare: frozenset[str]) -> bool:
    """Whether the question or another accepted form has a unit, and this is not it."""
    measures = vocabulary().units - _NOT_MEASURES
    meant, given = ({form for word in words for form in singulars(word)} & measures for words in (spare, put_in))
    return bool(meant and given - meant)


def _is_one_of(word: str, kind: frozenset[str]) -> bool:
    return word in kind or (kind is vocabulary().units and not kind.isdisjoint(singulars(word)))


def _unmatched(wanted: list[str], typed: list[str]) -> tuple[list[str], list[str]]:
    """What is left of each when the same words are struck out: the exact first, then split or joined, then misspelt."""
    for word in wanted[:]:
        if word in typed:
            wanted.remove(word)
            typed.remove(word)
    for takes, gives in ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1)):
        while found := _run_of(wanted, takes, typed, gives):
            del wanted[found[0] : found[0] + takes], typed[found[1] : found[1] + gives]
    return wanted, typed


def _run_of(wanted: list[str], takes: int, typed: list[str], gives: int) -> tuple[int, int] | None:
    for at in range(len(wanted) - takes + 1):
        for start in range(len(typed) - gives + 1):
            whole, given = "".join(wanted[at : at + takes]), "".join(typed[start : start + gives])
            joinable = not is_number(whole + given) and abs(len(whole) - len(given)) <= 1
            if (takes == gives or joinable) and same_word(given, whole):
                return at, start
    return None
