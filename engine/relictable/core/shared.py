"""Components that stay one object, however often they are sent to another process."""

import pickle
from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from typing import Any

_REMEMBERED = 64


class Shared:
    """A base for a frozen dataclass with `eq=False`.

    Caches know such an object by its identity. If each task for the computer seats' process brought a new copy, every
    decision would start with cold caches, and they would fill with dead copies.
    """

    __slots__ = ()

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[type, bytes]]:
        return _unpacked, (type(self), _packed(self))


@lru_cache(maxsize=_REMEMBERED)
def _packed(shared: Any) -> bytes:
    return pickle.dumps({each.name: getattr(shared, each.name) for each in fields(shared)})


@lru_cache(maxsize=_REMEMBERED)
def _unpacked(kind: type, packed: bytes) -> Any:
    return kind(**pickle.loads(packed))
