"""Reads files of rules cases, in the format of docs/rules-cases.md."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from relictable.core.data import decode, require
from relictable.core.errors import DataError, UserError
from relictable.core.setup import HUMAN, Setup
from relictable.play.files import read_text
from relictable.play.toml_text import MAX_BYTES, parse_toml

_SHARED = ("game", "seats", "options", "seed", "position")
_MOST_SHARED = 8 * MAX_BYTES


@dataclass(frozen=True, slots=True)
class CaseStep:
    moves: tuple[str, ...] = ()
    expect: dict[str, Any] = field(default_factory=dict)
    say: str = ""
    """In a lesson, what the learner reads before the moves."""
    point: tuple[str, ...] = ()
    """In a lesson, the pieces that the words are about."""
    free: bool = False
    """In a lesson, the learner may answer otherwise than `moves` do."""


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    setup: Setup
    position: dict[str, Any]
    steps: tuple[CaseStep, ...]
    further: bool = False
    """In a lesson, a chapter that a beginner can leave for later."""


@dataclass(frozen=True, slots=True)
class _Written:
    game: str
    name: str = ""
    seats: tuple[str, ...] = (HUMAN, HUMAN)
    options: dict[str, Any] = field(default_factory=dict)
    seed: int = 0
    position: dict[str, Any] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    expect: dict[str, Any] = field(default_factory=dict)
    step: tuple[CaseStep, ...] = ()
    further: bool = False


def read_cases(path: Path) -> list[Case]:
    """Raises `DataError`."""
    try:
        return parse_cases(read_text(path, MAX_BYTES), path.stem)
    except UserError as error:
        raise DataError(f"Cannot read {path}. {error}") from None


def parse_cases(text: str, default_name: str = "case") -> list[Case]:
    try:
        data = parse_toml(text)
    except ValueError as error:
        raise DataError(f"It is not valid TOML: {error}.") from None
    if "case" not in data:
        return [_case(data, default_name, "The case")]

    tables = data.pop("case")
    is_list = isinstance(tables, list) and tables and all(isinstance(table, dict) for table in tables)
    require(is_list, "Each case must start with the line [[case]].")
    for key in data:
        require(key in _SHARED, f"{key!r} cannot be shared between cases; only {', '.join(_SHARED)} can.")
    too_much = len(tables) * len(repr(data)) > _MOST_SHARED
    require(not too_much, "It is too large once every case has what they share. Split it into several files.")
    cases = [
        _case(_merged(data, table), f"{default_name} {number}", f"Case {number}")
        for number, table in enumerate(tables, 1)
    ]
    names: set[str] = set()
    for case in cases:
        require(case.name not in names, f"Two cases are named {case.name!r}.")
        names.add(case.name)
    return cases


def _merged(shared: Any, own: Any) -> Any:
    if isinstance(shared, dict) and isinstance(own, dict):
        return shared | {key: _merged(shared.get(key), value) for key, value in own.items()}
    return own


def _case(table: dict[str, Any], default_name: str, where: str) -> Case:
    if isinstance(table.get("name"), str):
        where += f" ({table['name']})"
    if isinstance(table.get("seats"), str):
        table = table | {"seats": [kind.strip() for kind in table["seats"].split(",")]}
    written = decode(_Written, table, where)
    for key, value in written.options.items():
        require(type(value) in (str, int), f"{where}: the option {key} must be text or a whole number.")
    first = (CaseStep(written.moves, written.expect),) if written.moves or written.expect else ()
    steps = (*first, *written.step)
    require(steps and steps[-1].expect, f"{where} must end with something to expect.")
    setup = Setup(written.game, written.seats, {key: str(each) for key, each in written.options.items()}, written.seed)
    return Case(written.name or default_name, setup, written.position, steps, written.further)
