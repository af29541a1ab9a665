"""A value network as it plays: whole-number weights, so that every machine reaches the same decisions."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from relictable.bots.learning.lanes import HEAD_BYTES, PURSE_BYTES, SCORE_OFFSET
from relictable.core.data import decode, require
from relictable.core.errors import DataError

FORMAT = 1
"""Raised whenever an input changes its meaning but keeps its name."""
UNIT = 4096
"""Weights are stored in this many parts of 1. Sums of them stay whole numbers that a float holds exactly."""
OUTPUT_POINTS = 8
"""The points that an output of 1 stands for."""
LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")

_MOST_BYTES = 32 * 1024 * 1024

Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class _About:
    format: int
    names: tuple[str, ...]
    games: int
    ceiling: float = 0


@dataclass(frozen=True)
class Weights:
    """Two hidden layers, and an output for each kind of position. The first layer's last columns skip to those."""

    names: tuple[str, ...]
    layers: Arrays
    games: int = 0
    """How many games of self-play they were learned from."""
    ceiling: float = 0
    """If given, values are squeezed to lie between 0 and this, as suits a chance of winning."""

    @property
    def outputs(self) -> int:
        return len(self.layers["last_bias"])

    def save(self, file: Path | IO[bytes]) -> None:
        about = json.dumps({"format": FORMAT, "names": self.names, "games": self.games, "ceiling": self.ceiling})
        arrays: dict[str, Any] = {"about": np.frombuffer(about.encode(), np.uint8), **self.layers}
        np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, file: IO[bytes]) -> "Weights":
        """Raises `DataError`."""
        try:
            with np.load(file) as stored:
                require(sum(each.file_size for each in stored.zip.infolist()) <= _MOST_BYTES, "The file is too large.")
                data = json.loads(stored["about"].tobytes())
                if data["format"] != FORMAT:
                    raise DataError(f"The file has format {data['format']}, and this version reads format {FORMAT}.")
                about = decode(_About, data, "The file’s description")
                weights = cls(about.names, {name: stored[name] for name in LAYERS}, about.games, about.ceiling)
            weights._check_shapes()
            whole = all(layer.dtype.kind == "i" for layer in weights.layers.values())
            require(whole and about.games >= 0 and 0 <= about.ceiling < 10**6, "The file is damaged.")
        except DataError:
            raise
        except Exception as error:  # The archive, each array's heading and the JSON all have faults of their own.
            raise DataError("The file is damaged.") from error
        return weights

    def _check_shapes(self) -> None:
        wide, narrow = self.layers["second"].shape
        outputs, first = self.outputs, wide + self.outputs
        shapes = ((len(self.names), first), (first,), (wide, narrow), (narrow,), (narrow, outputs), (outputs,))
        if tuple(self.layers[name].shape for name in LAYERS) != shapes:
            raise DataError("The file's layers do not fit together.")


def in_points(outputs: NDArray[Any], ceiling: float) -> NDArray[Any]:
    """The squeeze has no exponential, whose last digit differs between machines."""
    points: NDArray[Any] = outputs * OUTPUT_POINTS
    return ceiling / 2 * (1 + outputs / np.sqrt(1 + outputs * outputs)) if ceiling else points


class Network:
    def __init__(self, weights: Weights) -> None:
        self._outputs, self._ceiling = weights.outputs, weights.ceiling
        layers = weights.layers
        self._first, self._first_bias = (layers[name].astype(np.float32) for name in LAYERS[:2])
        self._second, self._second_bias = layers["second"] / UNIT, layers["second_bias"].astype(np.float64)
        self._last, self._last_bias = layers["last"].T / UNIT, layers["last_bias"].astype(np.float64)

    def values(self, rows: Sequence[bytes], head: int) -> list[float]:
        """The final score to expect from each of some described positions, by one of the outputs."""
        table = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
        first = table[:, HEAD_BYTES:].astype(np.float32) @ self._first + self._first_bias
        second = np.floor(np.maximum(first[:, : -self._outputs], 0) @ self._second + self._second_bias)
        output = np.maximum(second, 0) @ self._last[head] + self._last_bias[head] + first[:, head - self._outputs]
        values: list[float] = (in_points(output / UNIT, self._ceiling) + table[:, PURSE_BYTES] - SCORE_OFFSET).tolist()
        return values


def score_in(row: bytes) -> int:
    """The points that a described position has already."""
    return row[PURSE_BYTES] - SCORE_OFFSET
