"""A finished game, gone over: how each seat's prospects ran, where its points came from, and one player's mistakes."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from relictable.bots.adviser import Measure
from relictable.core.chance import derive_seed
from relictable.core.game import Result
from relictable.core.moves import Move
from relictable.play.advice import Advice, Forecasting, Weighing
from relictable.play.replay import Replay
from relictable.play.thinking import task_for

MOST_MISTAKES = 3
_SUSPECTS = 6
_SECOND_EFFORT = 4
_CHART_POINTS = 40
_MOST_DECISIONS = 250
"""Beyond this many, as in a long match, only the latest are gone over."""


@dataclass(frozen=True, slots=True)
class Mistake:
    point: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    measure: Measure | None
    """None if the game has no level that can weigh moves, in which case there is only the score."""
    prospects: dict[int, tuple[float, ...]]
    """By point of the game, with an entry for each seat."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""
    decisions: int
    """How many were weighed."""


Job = Callable[[], Any]
Reviewing = Generator[tuple[float, Job], Any, Review]
"""Yields how far it has come, from 0 to 1, and a job. It is sent the job's result, or None if that failed."""


def scores_by_chapter(replay: Replay) -> list[tuple[str, Result]]:
    """The score sheet as it stood at the end of each round."""
    starts = [point for point in replay.chapters if point < replay.length]
    names = ["First round", *(replay.chapters[point] for point in starts)]
    sheets = [replay.history_at(point).state.standings() for point in (*starts, replay.length)]
    return list(zip(names, sheets, strict=True))


def reviewing(replay: Replay, seat: int) -> Reviewing:
    """Each decision is judged on what the seat knew then, and not on what turned up."""
    measure, prospects = yield from _forecasting(replay)
    choices = (
        point
        for point, entry in enumerate(replay.entries)
        if entry.step.seat == seat and len(entry.before.legal_moves()) > 1 and not replay.original.stood_in(seat, point)
    )
    points = list(choices)[-_MOST_DECISIONS:] if measure else []
    work = len(points) + _SUSPECTS * _SECOND_EFFORT

    suspicion: dict[int, tuple[float, float]] = {}
    """A gap that stands clear of its noise comes before any that does not."""
    for done, point in enumerate(points):
        advice: Advice | None = yield done / work, _weighing(replay, point)
        worths = {each.line[0]: each.worth for each in reversed(advice.weighed)} if advice else {}
        if advice and (played := replay.entries[point].step.move) in worths:
            suspicion[point] = advice.gap(played) or 0.0, max(worths.values()) - worths[played]

    # The worst of many rough estimates is partly bad luck, so each suspect is weighed again in other worlds.
    mistakes = []
    suspects = sorted((point for point in suspicion if any(suspicion[point])), key=suspicion.__getitem__, reverse=True)
    for done, point in enumerate(suspects[:_SUSPECTS]):
        advice = yield (len(points) + done * _SECOND_EFFORT) / work, _weighing(replay, point, again=True)
        if advice and (cost := advice.gap(replay.entries[point].step.move)):
            mistakes.append(Mistake(point, _line_from(replay, point), advice.weighed[0].line, cost))
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(measure, prospects, tuple(mistakes[:MOST_MISTAKES]), len(suspicion))


def review(replay: Replay, seat: int) -> Review:
    """Does every job in this process."""
    steps, answer = reviewing(replay, seat), None
    while True:
        try:
            _, job = steps.send(answer)
        except StopIteration as stop:
            finished: Review = stop.value
            return finished
        answer = job()


def _forecasting(
    replay: Replay,
) -> Generator[tuple[float, Job], Any, tuple[Measure | None, dict[int, tuple[float, ...]]]]:
    match = replay.original
    settled = [point for point, entry in enumerate(replay.entries) if entry.before.settled]
    points = settled[:: -(-len(settled) // _CHART_POINTS)] if settled else []
    states = tuple(replay.entries[point].before for point in points)
    forecast = yield 0.0, Forecasting(match.game.id, match.game.levels[-1], states)
    measure, values = forecast or (None, [])
    if measure is None:
        return None, {}
    prospects = dict(zip(points, values, strict=True))
    # Conceding settles who wins, but says nothing of the scores that were to be expected.
    result = replay.history_at(replay.length).state.result() if measure == "points" or replay.fault else match.result()
    if result:
        shares = tuple((place == 1) / max(1, len(result.winners)) for place in result.places)
        prospects[replay.length] = result.scores if measure == "points" else shares
    return measure, prospects


def _weighing(replay: Replay, point: int, again: bool = False) -> Weighing:
    match = replay.original
    task = task_for(match.setup, replay.entries[point].before, match.game.levels[-1], point)
    return Weighing(replace(task, seed=derive_seed("again", task.seed)), _SECOND_EFFORT) if again else Weighing(task)


def _line_from(replay: Replay, point: int) -> tuple[Move, ...]:
    """The move that was played, with the steps that completed it."""
    first, *later = replay.entries[point:]
    rest = takewhile(lambda entry: entry.step.seat == first.step.seat and not entry.before.settled, later)
    return first.step.move, *(entry.step.move for entry in rest)
