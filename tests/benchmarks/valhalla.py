"""Measures the balance of Valhalla's decks and the strength and speed of its computer seats.

    python -m tests.benchmarks.valhalla [--games 2000] [--seed 0] [--only solo|tables]

Exits with 1 if a target is missed. The targets are meant for 2,000 games or more.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from relictable.bots.bot import RandomBot
from relictable.bots.valhalla.bot import make_bot
from relictable.core.chance import Rng, derive_seed
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.valhalla.catalogue import FOE_LIMIT
from relictable.games.valhalla.effects import ITEMS, foes_removed
from relictable.games.valhalla.game import Valhalla
from tests.benchmarks.targets import check_targets

GAME = Valhalla()
EXPLORE = move("draw", "explore")


class AlwaysExplore:
    """Draws from Explore whenever that is allowed. Every other choice, of decks and of cards, is Normal's."""

    def decide(self, world, seat, rng):
        moves = world.legal_moves()
        if EXPLORE in moves:
            moves = [each for each in moves if each == EXPLORE or each.verb != "draw"]
        return make_bot("normal").choose(world, moves, rng)


POLICIES = {"normal": make_bot("normal"), "explore": AlwaysExplore(), "easy": make_bot("easy"), "random": RandomBot()}


@dataclass
class Tally:
    wins: list[float] = field(default_factory=list)
    """For each game, the first seat's share of the win."""
    rounds: list[int] = field(default_factory=list)
    stranded: int = 0
    think_ms: list[float] = field(default_factory=list)


def stranded(state, seat: int) -> bool:
    """At the foe limit with no remedy that can be played, and none left in Items. Luck might still save such a seat."""
    area, catalogue = state.areas[seat], state.catalogue
    if len(area.foes) < FOE_LIMIT:
        return False
    if any(foes_removed(catalogue[card].effect) for card in state.decks[ITEMS]):
        return False
    affordable = [card for card in area.cards if not catalogue.payment(catalogue[card].recipe, area.materials)[1]]
    return not any(foes_removed(catalogue[card].effect) for card in affordable)


def play(policies: Sequence[str], seeds: range) -> Tally:
    tally = Tally()
    kinds = tuple(policy if policy == "reaper" else "normal" for policy in policies)
    for seed in seeds:
        state, stuck = GAME.start(Setup(GAME.id, kinds, {"first": "1"}, seed)), False
        rng = Rng(derive_seed("benchmark", seed))
        while (seat := state.acting_seat()) is not None:
            moves = state.legal_moves()
            chosen = moves[0]
            if len(moves) > 1:
                started = time.process_time()
                chosen = POLICIES[policies[seat]].decide(state.resample(seat, rng.next_word()), seat, rng)
                tally.think_ms.append((time.process_time() - started) * 1000)
            state.apply(chosen)
            stuck = stuck or any(stranded(state, each) for each in range(len(kinds)))
        winners = state.result().winners
        tally.wins.append((0 in winners) / len(winners))
        tally.rounds.append(state.round)
        tally.stranded += stuck or state.winner() is None
    return tally


def percent(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.1%} ± {statistics.stdev(values) / len(values) ** 0.5:.1%}"


def solo(seeds: range) -> dict[str, bool]:
    tallies = {policy: play((policy, "reaper"), seeds) for policy in POLICIES}
    normal = tallies["normal"]
    for policy, tally in tallies.items():
        lead = percent([ours - theirs for ours, theirs in zip(normal.wins, tally.wins, strict=True)])
        print(f"solo {policy}: wins {percent(tally.wins)}, Normal ahead by {lead}")
    slowest = statistics.quantiles(normal.think_ms, n=20)[-1]
    print(f"solo normal: {statistics.fmean(normal.rounds):.1f} rounds, {slowest:.1f} ms a decision at p95")
    rate = {policy: statistics.fmean(tally.wins) for policy, tally in tallies.items()}
    return {
        "Normal wins 55 to 75%": 0.55 <= rate["normal"] <= 0.75,
        "Normal is 25 points above random": rate["normal"] - rate["random"] >= 0.25,
        "Normal is 5 points above always exploring": rate["normal"] - rate["explore"] >= 0.05,
        "Easy lies between random and Normal": rate["random"] < rate["easy"] < rate["normal"],
        "Normal decides within 500 ms": slowest < 500,
    }


def tables(seeds: range) -> dict[str, bool]:
    targets = {}
    for seats in GAME.seat_counts:
        tally = play(("normal",) * seats, seeds)
        print(
            f"{seats} normal: someone shut out in {tally.stranded} games, first seat wins {percent(tally.wins)}, "
            f"{statistics.fmean(tally.rounds):.1f} rounds, "
            f"{statistics.quantiles(tally.think_ms, n=20)[-1]:.1f} ms a decision at p95"
        )
        targets[f"under 2% of {seats}-seat games shut anyone out"] = tally.stranded < 0.02 * len(seeds)
    return targets


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--only", choices=("solo", "tables"))
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    return check_targets((solo, tables), arguments.only, seeds)


if __name__ == "__main__":
    sys.exit(main())
