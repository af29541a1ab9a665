"""Self-play and learning in turns. A run is a folder, from which it resumes exactly where it stopped."""

import csv
import gc
import signal
import statistics
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from relictable.bots.learning.course import Path as SeatPath
from relictable.bots.learning.course import course_of
from relictable.bots.learning.learner import Learner
from relictable.bots.learning.memory import Memory
from relictable.bots.learning.network import LAYERS, Weights
from relictable.bots.learning.shipped import WEIGHTS
from relictable.core.errors import DataError

CHECKPOINT, CURVE = "checkpoint.npz", "curve.csv"
_BATCH = 512
_GAMES_A_JOB = 5

Mapper = Callable[[Callable[[range], list[SeatPath]], Sequence[range]], Iterable[list[SeatPath]]]


@dataclass(frozen=True)
class Plan:
    game: str
    seed: int = 1
    rate: float = 1e-3
    decay: float = 0.7
    """The λ of TD(λ)."""
    memory: int = 300_000
    """The most positions that are remembered."""
    replays: int = 24
    """How often each position is learned from, on average."""


class Trainer:
    def __init__(self, folder: Path, plan: Plan, start: Weights | None = None) -> None:
        """`start` counts only if the folder holds no checkpoint."""
        self._folder, self._plan = folder, plan
        self._course = course_of(plan.game)
        if start and start.outputs != len(self._course.first_outputs):
            raise DataError(f"The weights to start from are not those of {plan.game}.")
        self._learner = Learner(self._course, np.random.default_rng(plan.seed), start)
        self._memory: Memory | None = None
        self.games = start.games if start else 0
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / CHECKPOINT).exists():
            try:
                self._resume()
            except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
                raise DataError(f"The run in {folder} is damaged. Start a new one from its {WEIGHTS}.") from error

    def generation(self, limit: int, mapper: Mapper = map) -> dict[str, float]:
        """Plays some games, no further than game number `limit`, and learns. Gives their line of the curve."""
        numbers = range(self.games, min(limit, self.games + min(100, 15 + self.games // 15)))
        jobs = [numbers[at : at + _GAMES_A_JOB] for at in range(0, len(numbers), _GAMES_A_JOB)]
        played = mapper(partial(_play, self._plan, self._learner.weights(self.games)), jobs)
        paths = [path for job in played for path in job]
        self.games = numbers.stop
        line = {"games": self.games, "error": round(self._learn(Memory.of(paths)), 2)}
        for kind in self._course.kinds:
            scores = [path.score for path in paths if path.kind == kind]
            line[kind] = round(statistics.fmean(scores), 1) if scores else float("nan")
        with (self._folder / CURVE).open("a", newline="") as file:
            csv.writer(file).writerows((line.keys(), line.values())[file.tell() > 0 :])
        return line

    def _learn(self, fresh: Memory) -> float:
        """Gives the typical error on the fresh positions, before they are learned from."""
        plan, learner = self._plan, self._learner
        errors = fresh.targets(learner, plan.decay) - learner.predict(fresh.inputs, fresh.heads)
        # Early games are soon outgrown, so the memory grows only by two thirds of what is played.
        most = plan.memory if self._memory is None else min(plan.memory, len(self._memory) + len(fresh) * 2 // 3)
        memory = self._memory = fresh if self._memory is None else self._memory.followed_by(fresh, most)
        rng = np.random.default_rng([plan.seed, self.games])
        steps = min(plan.replays * len(fresh), 6 * len(memory)) // _BATCH + 1
        targets = memory.targets(learner, plan.decay)
        # The end of a game is scored by the rules, and the network never judges it.
        for batch in rng.choice(np.flatnonzero(memory.to_go), size=(steps, _BATCH)):
            learner.fit(memory.inputs[batch], memory.heads[batch], targets[batch], plan.rate)
        return float(np.sqrt(np.mean(errors[fresh.to_go > 0] ** 2)))

    def save(self) -> None:
        learner = self._learner
        arrays: dict[str, Any] = {"games": self.games, "steps": learner.steps, "names": learner.names}
        for part in ("layers", "average", "moments"):
            arrays |= {f"{part} {name}": layer for name, layer in getattr(learner, part).items()}
        if self._memory is not None:
            arrays |= {each.name: getattr(self._memory, each.name) for each in fields(Memory)}
        self._replace(CHECKPOINT, lambda path: np.savez(path, **arrays))
        self._replace(WEIGHTS, learner.weights(self.games).save)

    def _replace(self, name: str, write: Callable[[Path], None]) -> None:
        """A run that is cut off in mid-write keeps the older file."""
        draft = self._folder / f"new-{name}"
        write(draft)
        draft.replace(self._folder / name)

    def _resume(self) -> None:
        learner = self._learner
        with (self._folder / CHECKPOINT).open("rb") as file, np.load(file) as stored:
            if tuple(stored["names"]) != learner.names:
                raise DataError(f"The run in {self._folder} has other inputs. Start a new one from its {WEIGHTS}.")
            self.games, learner.steps = int(stored["games"]), int(stored["steps"])
            for part in ("layers", "average", "moments"):
                setattr(learner, part, {name: stored[f"{part} {name}"] for name in LAYERS})
            if "inputs" in stored:
                self._memory = Memory(*(stored[each.name] for each in fields(Memory)))
        curve = self._folder / CURVE
        if curve.exists():  # What was played after the checkpoint will be played again.
            heading, *lines = curve.read_text().splitlines(keepends=True)
            curve.write_text("".join([heading, *(each for each in lines if int(each.split(",")[0]) <= self.games)]))


def spare_the_collector() -> None:
    """Positions hold no cycles, and each collection would walk the large caches."""
    gc.set_threshold(200_000)


def prepare_worker() -> None:
    spare_the_collector()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to deal with.


def _play(plan: Plan, weights: Weights, numbers: range) -> list[SeatPath]:
    return course_of(plan.game).play(weights, plan.seed, numbers)
