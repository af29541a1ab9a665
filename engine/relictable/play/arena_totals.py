"""Adds up the outcomes of a series of games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from relictable.play.arena import Outcome, Series


@dataclass(slots=True)
class _Entrant:
    kind: str
    wins: float = 0.0
    points: int = 0
    think_ms: Counter[float] = field(default_factory=Counter)


class SeriesTotals:
    def __init__(self, series: Series) -> None:
        self._entrants = [_Entrant(kind) for kind in series.setup.seats]
        self._games = self._unfinished = self._draws = 0
        self._cpu_seconds = 0.0

    def add(self, outcome: Outcome) -> None:
        result = outcome.result
        self._games += 1
        self._unfinished += result is None
        self._draws += result is not None and len(result.winners) != 1
        self._cpu_seconds += outcome.cpu_seconds
        for seat, place in enumerate(outcome.entrants):
            entrant = self._entrants[place]
            entrant.think_ms.update(outcome.think_ms[seat])
            if result is not None:
                entrant.points += result.scores[seat]
                entrant.wins += 1 / len(result.winners) if seat in result.winners else 0

    def report(self) -> dict[str, Any]:
        """The figures, in the shape that `sim --json` prints."""
        finished = self._games - self._unfinished
        return {
            "games": self._games,
            "unfinished": self._unfinished,
            "draws": self._draws,
            "decisions": sum(entrant.think_ms.total() for entrant in self._entrants),
            "cpu_seconds": round(self._cpu_seconds, 4),
            "seats": [
                {
                    "kind": entrant.kind,
                    "wins": round(entrant.wins, 9),
                    "mean_score": round(entrant.points / finished, 3) if finished else None,
                    "p95_think_ms": _percentile(entrant.think_ms, 0.95),
                }
                for entrant in self._entrants
            ],
        }


def _percentile(counts: Counter[float], share: float) -> float:
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return 0.0
