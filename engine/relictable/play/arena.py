"""Computer seats against each other, for `relictable sim`: a series of games, and playing one of them."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from relictable.core.errors import SetupError
from relictable.core.game import Result, State
from relictable.core.moves import Move
from relictable.core.setup import HUMAN, Setup
from relictable.play.chairs import MAX_NAME_LENGTH, default_chairs
from relictable.play.match import Match
from relictable.play.own_bots import STAND_IN, ask, is_own_bot, new_bot
from relictable.play.packs import game_for
from relictable.play.saves import SUFFIX, save
from relictable.play.thinking import choose, task_for

MOVE_LIMIT = 20_000

_loaded: set[str] = set()


@dataclass(frozen=True, slots=True)
class Series:
    """The games to play. Each new deal takes the next seed after the set-up's."""

    setup: Setup
    games: int
    rotate: bool = False
    save_to: Path | None = None

    def check(self) -> None:
        game_for(self.setup).checked(for_the_rules(self.setup))
        for kind in filter(is_own_bot, self.setup.seats):
            new_bot(kind)
        if HUMAN in self.setup.seats:
            raise SetupError("Only computer seats play in a simulation. To play a human seat, use `relictable play`.")

    def game(self, index: int) -> tuple[Setup, list[int]]:
        """One game's set-up, and for each of its seats the entrant's place in the series' list of seats."""
        kinds = self.setup.seats
        deal, turn = divmod(index, len(kinds)) if self.rotate else (index, 0)
        entrants = [(seat + turn) % len(kinds) for seat in range(len(kinds))]
        seats = tuple(kinds[entrant] for entrant in entrants)
        return replace(self.setup, seats=seats, seed=self.setup.seed + deal), entrants


def for_the_rules(setup: Setup) -> Setup:
    return replace(setup, seats=tuple(STAND_IN if is_own_bot(kind) else kind for kind in setup.seats))


@dataclass(slots=True)
class Outcome:
    setup: Setup
    entrants: list[int]
    think_ms: list[Counter[float]]
    """For each seat, how many decisions took each length of time."""
    result: Result | None = None
    fault: str | None = None
    cpu_seconds: float = 0


def play_game(series: Series, index: int) -> Outcome:
    setup, entrants = series.game(index)
    outcome = Outcome(setup, entrants, [Counter() for _ in entrants])
    moves: list[Move] = []
    started = time.process_time()
    try:
        _load_rules(series)
        started = time.process_time()
        _play(outcome, moves)
    except Exception as error:  # A fault in the rules or a bot costs one game, not the series.
        outcome.fault = f"{type(error).__name__} at move {len(moves) + 1}: {error}"
    outcome.cpu_seconds = time.process_time() - started
    if series.save_to is not None and (moves or not outcome.fault):
        match = _match_for(setup)
        for move in moves:
            match.play(move)
        name = f"{setup.game}-{index + 1:0{len(str(series.games))}}-seed{setup.seed}{SUFFIX}"
        save(match, series.save_to / name, keep_previous=False)
    return outcome


def _match_for(setup: Setup) -> Match:
    """A bot of one's own leaves only its name on its chair."""
    game, plain = game_for(setup), for_the_rules(setup)
    chairs = [
        replace(chair, name=kind.partition(":")[2][:MAX_NAME_LENGTH]) if is_own_bot(kind) else chair
        for chair, kind in zip(default_chairs(game, plain.seats), setup.seats, strict=True)
    ]
    return Match(game, plain, chairs)


def _load_rules(series: Series) -> None:
    """A game's rules and components are read on first use, which is no part of playing it."""
    if series.setup.game not in _loaded:
        game = game_for(series.setup)
        game.start(game.checked(for_the_rules(series.setup)))
        _loaded.add(series.setup.game)


def _play(outcome: Outcome, moves: list[Move]) -> None:
    setup = for_the_rules(outcome.setup)
    own = {seat: new_bot(kind) for seat, kind in enumerate(outcome.setup.seats) if is_own_bot(kind)}
    game = game_for(setup)
    state = game.start(game.checked(setup))
    clock, seconds = time.perf_counter, [list[float]() for _ in setup.seats]
    try:
        while (seat := state.acting_seat()) is not None:
            legal = state.legal_moves()
            if not legal or len(moves) >= MOVE_LIMIT:
                outcome.fault = f"{'no end' if legal else 'no legal move'} after {len(moves)} moves"
                return
            move = legal[0]
            if len(legal) > 1:
                started = clock()
                if seat in own and not _tests_recall(state):
                    move = ask(own[seat], task_for(setup, state, STAND_IN, len(moves)))
                else:
                    move = choose(setup, state, setup.seats[seat], len(moves))
                seconds[seat].append(clock() - started)
            state.apply(move)
            moves.append(move)
    finally:
        outcome.think_ms = [Counter([round(each * 100_000) / 100 for each in spent]) for spent in seconds]
    outcome.result = state.standings()


def _tests_recall(state: State) -> bool:
    """The stand-in answers then, since a bot of one's own could give itself full marks."""
    prompt = state.prompt()
    return prompt is not None and prompt.recall
