"""A correction pack: reading it, checking it, and building a game from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import accumulate
from typing import Any

from relictable.core.corrections import LONGEST_NAME, Part, Value, Workbench
from relictable.core.data import decode, encode, require
from relictable.core.errors import DataError, UserError
from relictable.core.game import Component, Game
from relictable.core.sentences import listed
from relictable.games.registry import box_of, get_game, workbench_for
from relictable.play.files import too_large
from relictable.play.packs.limits import MOST_CORRECTION_BYTES, MOST_NESTING, PackError
from relictable.play.toml_text import parse_toml

_SHAPES: dict[str, tuple[tuple[type, ...], str]] = {
    "text": ((str,), "text in quotation marks"),
    "number": ((int,), "a whole number"),
    "flag": ((bool,), "true or false"),
    "words": ((list,), "a list of texts"),
    "toml": ((list, dict), "a list or a table"),
}
_LONGEST_TEXT = 600
_MOST_ENTRIES = 100
_TOO_DEEP = f"It is nested more than {MOST_NESTING} levels deep."
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


@dataclass(frozen=True, slots=True)
class Corrections:
    game: str
    name: str = ""
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)
    """New values, by the id of a component."""
    replace: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """Whole lists of components, by the name of the list."""

    def as_text(self) -> str:
        import tomli_w

        return tomli_w.dumps({key: value for key, value in encode(self).items() if value})

    def changed(self) -> list[str]:
        replaced = (entry["id"] for entries in self.replace.values() for entry in entries)
        return list(dict.fromkeys([*replaced, *self.cards]))


def parse(text: str) -> Corrections:
    """Raises `DataError`."""
    require(len(text) <= MOST_CORRECTION_BYTES, too_large(MOST_CORRECTION_BYTES))
    try:
        data = parse_toml(text, _TOO_DEEP)
    except ValueError as error:
        advice = ' Text goes between straight quotation marks ("), not curly ones.' * bool(re.search("= *[“”„‘]", text))
        raise PackError([f"It is not valid TOML: {error}.{advice}"]) from None
    try:
        written = decode(Corrections, data, "The pack")
        get_game(written.game)
    except UserError as error:
        raise PackError([str(error)]) from None
    return replace(written, game=box_of(written.game), name=" ".join(written.name.split())[:LONGEST_NAME])


def bench_with(written: Corrections) -> Workbench:
    """The box's data with the corrections made. Raises `PackError` with every value that is wrong."""
    bench = workbench_for(written.game)
    problems = list(_replace_lists(bench, written))
    parts = bench.parts()
    for part_id, values in written.cards.items():
        if part_id not in parts:
            near = get_close_matches(part_id, list(parts), 1)
            names = {key: (key.casefold(), str(part.entry.get("name")).casefold()) for key, part in parts.items()}
            named = [key for key in parts if part_id.casefold() in names[key]]
            advice = f" Did you mean {(named or near)[0]}?" if named or near else ""
            problems.append(f"cards.{part_id}: There is no component with this id.{advice}")
            continue
        for key, value in values.items():
            faults = list(faults_in(bench, part_id, parts[part_id], key, value))
            problems += [f"cards.{part_id}.{key}: {fault}" for fault in faults]
            if not faults:
                _set(parts[part_id], key, value)
    if problems:
        raise PackError(problems)
    return bench


def _set(part: Part, key: str, value: Any) -> None:
    """An effect that is emptied is taken away."""
    if part.has_origin:
        part.entry["origin"] = "printed"
    if value in ("", {}) and key not in ("story", "about", "source"):
        part.entry.pop(key, None)
    else:
        part.entry[key] = value


def _replace_lists(bench: Workbench, written: Corrections) -> Iterator[str]:
    replaced = []
    for name, entries in written.replace.items():
        if name not in bench.lists:
            offer = f"These can: {listed(list(bench.lists))}." if bench.lists else "Correct its cards one by one."
            yield f"replace.{name}: This game has no such list that can be replaced. {offer}"
        elif len(entries) > _MOST_ENTRIES:
            yield f"replace.{name}: It has {len(entries)} entries, and the limit is {_MOST_ENTRIES}."
        elif nameless := [n for n, each in enumerate(entries, 1) if not _is_id(each.get("id"))]:
            yield from (f"replace.{name}, entry {n}: It needs an id of small letters, digits and -." for n in nameless)
        else:
            bench.lists[name][:] = [{"origin": "printed", **entry} for entry in entries]
            replaced.append(name)
    # Only now, since one list may name what another brings.
    parts = bench.parts()
    for name in replaced:
        for entry in written.replace[name]:
            for key in (key for key in entry if key not in ("id", "kind", "origin")):
                faults = faults_in(bench, entry["id"], parts[entry["id"]], key, entry[key])
                yield from (f"replace.{name}, {entry['id']}.{key}: {fault}" for fault in faults)


def _is_id(value: Any) -> bool:
    return isinstance(value, str) and bool(_ID.fullmatch(value))


def faults_in(bench: Workbench, part_id: str, part: Part, key: str, value: Any) -> Iterator[str]:
    if key not in part.values:
        yield f"It has no such value. It has {listed(list(part.values))}."
        return
    try:
        _check_shape(part.values[key], value)
        _check_content(value, 0)
        yield from bench.faults_in(part_id, key, value)
    except DataError as error:
        yield str(error)


def _check_shape(allowed: Value, value: Any) -> None:
    kinds, words = _SHAPES[allowed.shape]
    require(type(value) in kinds, f"It must be {words}.")
    require(allowed.shape != "words" or all(isinstance(each, str) for each in value), f"It must be {words}.")
    least, most = allowed.least, allowed.most
    if allowed.shape == "number":
        require(least <= value <= most, f"It must be from {least} to {most}.")
    elif allowed.shape != "flag":
        unit = "characters" if allowed.shape == "text" else "entries"
        require(least == 0 or (value.strip() if isinstance(value, str) else value), "It cannot be empty.")
        bounds = f"exactly {most}" if least == most else f"at most {most}"
        require(least <= len(value) <= most, f"It must have {bounds} {unit}, not {len(value)}.")


def _check_content(value: Any, depth: int) -> None:
    require(depth <= MOST_NESTING, _TOO_DEEP)
    require(type(value) in (str, int, bool, list, dict), f"It cannot hold {value}.")
    if isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            _check_content(each, depth + 1)
    elif isinstance(value, str):
        require(len(value) <= _LONGEST_TEXT, f"A text can have at most {_LONGEST_TEXT} characters.")
        require(not re.search(r"[\x00-\x1f\x7f-\x9f]", value), "It cannot hold a line break or a control character.")
        brackets = accumulate((mark in "([") - (mark in ")]") for mark in value)
        require(max(brackets, default=0) <= MOST_NESTING, _TOO_DEEP)


def corrected(written: Corrections, game_id: str = "") -> Game:
    """Raises `PackError`."""
    bench = bench_with(written)
    try:
        return bench.build(game_id or written.game)
    except DataError as error:
        raise PackError([str(error)]) from None


def components_in(written: Corrections) -> list[Component]:
    """Those that the pack changes, as they now read. A piece of a board is told by its values."""
    parts, known = bench_with(written).parts(), {each.id: each for each in corrected(written).components()}

    def piece_of_board(key: str, part: Part) -> Component:
        text = "; ".join(f"{name}: {part.get(name)}" for name in part.values)
        return Component(key, "board", part.title or part.get("name"), text, 1, "reconstructed")

    return [known.get(key) or piece_of_board(key, parts[key]) for key in written.changed()]
