"""Dataclasses to and from plain JSON or TOML data, checked against their annotations.

Field names are therefore part of a stored format: a new field needs a default, and a renamed one a migration.
"""

import dataclasses
import types
from collections.abc import Callable, Hashable, Mapping
from functools import cache, partial
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from relictable.core.errors import DataError
from relictable.core.sentences import listed

T = TypeVar("T")
_Reader = Callable[[Any, str], Any]
"""From plain data and the path to it, to a checked value."""

TRANSIENT = types.MappingProxyType({"transient": True})
"""Field metadata: the field is never stored."""

_SCALARS: dict[type, str] = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@cache
def _stored_fields(cls: type) -> tuple["dataclasses.Field[Any]", ...]:
    return tuple(field for field in dataclasses.fields(cls) if not field.metadata.get("transient"))


def encode(value: Any) -> Any:
    if value is None or type(value) in _SCALARS:
        return value
    if isinstance(value, list | tuple):
        return [each if type(each) in _SCALARS else encode(each) for each in value]
    if isinstance(value, Mapping):
        return {key: encode(each) for key, each in value.items()}
    cls: type = type(value)
    return {field.name: encode(getattr(value, field.name)) for field in _stored_fields(cls)}


def decode(cls: type[T], data: Any, where: str, **transient: Any) -> T:
    """Builds a `cls` from plain data. A `DataError` gives the path to the fault, starting at `where`."""
    return cast(T, _record(cls, data, where, transient) if transient else _reader(cast(Hashable, cls))(data, where))


@cache
def _reader(hint: Any) -> _Reader:
    """Reading an annotation costs more than checking a value against it, so each is read once."""
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda data, where: data
    if origin in (Union, types.UnionType):
        (inner,) = (_reader(arg) for arg in args if arg is not type(None))
        return lambda data, where: None if data is None else inner(data, where)
    if origin is Literal:
        return partial(_literal, args)
    if origin in (list, tuple):
        return partial(_sequence, origin, _reader(args[0]))
    if origin in (dict, Mapping):
        return partial(_table, _reader(args[1]))
    return partial(_scalar if hint in _SCALARS else _record, hint)


def _literal(allowed: tuple[Any, ...], data: Any, where: str) -> Any:
    if not any(type(data) is type(each) and data == each for each in allowed):
        raise _wrong(where, listed([repr(each) for each in allowed], "or"), data)
    return data


def _sequence(kind: type, read: _Reader, data: Any, where: str) -> Any:
    if not isinstance(data, list):
        raise _wrong(where, "a list", data)
    return kind([read(each, f"{where}[{index}]") for index, each in enumerate(data)])


def _table(read: _Reader, data: Any, where: str) -> Any:
    if not isinstance(data, dict | Mapping):
        raise _wrong(where, "a table", data)
    for key in data:
        _check_letters(key, where)
    return {key: read(each, f"{where}.{key}") for key, each in data.items()}


def _scalar(kind: type, data: Any, where: str) -> Any:
    if type(data) is not kind and not (kind is float and type(data) is int):
        raise _wrong(where, _SCALARS[kind], data)
    _check_letters(data, where)
    return data


def _check_letters(data: Any, where: str) -> None:
    """JSON can spell half of a surrogate pair, which can be neither printed nor drawn."""
    if isinstance(data, str) and not data.isascii() and any("\ud800" <= letter <= "\udfff" for letter in data):
        raise DataError(f"{where} holds a broken character.")


@cache
def _shape(cls: type) -> tuple[dict[str, _Reader], tuple[str, ...]]:
    """The reader of each stored field, and the names of those that have no default."""
    fields, hints = _stored_fields(cls), get_type_hints(cls)
    needed = (field.name for field in fields if field.default is field.default_factory is dataclasses.MISSING)
    return {field.name: _reader(hints[field.name]) for field in fields}, tuple(needed)


def _record(cls: type, data: Any, where: str, transient: Mapping[str, Any] = types.MappingProxyType({})) -> Any:
    if not isinstance(data, dict | Mapping):
        raise _wrong(where, "a table", data)
    readers, needed = _shape(cls)
    for name in data:
        if name not in readers:
            raise DataError(f"{where} has an unknown entry {name!r}. It can have {listed(list(readers))}.")
    for name in needed:
        if name not in data:
            raise DataError(f"{where} lacks the entry {name!r}.")
    return cls(**{name: readers[name](each, f"{where}.{name}") for name, each in data.items()}, **transient)


def _wrong(where: str, wanted: str, data: Any) -> DataError:
    found = "a list" if isinstance(data, list) else "a table" if isinstance(data, Mapping) else repr(data)[:40]
    return DataError(f"{where} must be {wanted}, not {found}.")


def require(condition: object, fault: str) -> None:
    """Raises `DataError(fault)` unless the condition holds."""
    if not condition:
        raise DataError(fault)
