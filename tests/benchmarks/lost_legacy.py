"""Measures Lost Legacy's computer seats and expansion cards, and makes the long run of the harness.

    python -m tests.benchmarks.lost_legacy [--only normal|hard|balance|secrecy] [--share 1] [--seed 0]

`--share 0.1` plays a tenth of the rounds. Exits with 1 if a target is missed; the targets are meant for a full run.
Seeds from 1,000,000 were used for tuning. Frames and memory: python -m tests.benchmarks.window --game lost-legacy
"""

import argparse
import math
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from relictable.core.chance import Rng
from relictable.core.setup import Setup
from relictable.games.lost_legacy.catalogue import EXPANSION
from relictable.games.registry import get_game
from relictable.play.thinking import choose
from tests import harness
from tests.benchmarks.targets import check_targets

GAME = get_game("lost-legacy")
DOMINANT_LEAD = 0.03
"""An expansion card dominates its slot if it wins this much more often than the better of the printed two."""


@dataclass(frozen=True)
class Figures:
    share: float
    margin: float
    """Half of the 95% interval."""
    draws: float
    cpu: float
    """The first level's seconds a round."""
    slow_ms: float


def play_round(setup, state, watched, times):
    """As `relictable sim` plays it. Notes the processor time of the watched seat's decisions."""
    moves = 0
    while (seat := state.acting_seat()) is not None:
        began = time.process_time()
        move = choose(setup, state, setup.seats[seat], moves)
        if seat == watched and len(state.legal_moves()) > 1:
            times.append(time.process_time() - began)
        state.apply(move)
        moves += 1
    return state.winner


def margin_of(share, rounds):
    return 1.96 * math.sqrt(share * (1 - share) / rounds)


def contest(settings, rounds, level, other, seats=2, deck="ship"):
    """Each deal is played with the level in every seat. A draw is nobody's win."""
    rounds, wins, draws, times = max(seats, round(rounds * settings.share)), 0, 0, []
    for index in range(rounds):
        deal, own = divmod(index, seats)
        kinds = tuple(level if seat == own else other for seat in range(seats))
        setup = Setup(GAME.id, kinds, {"deck": deck}, settings.seed + deal)
        winner = play_round(setup, GAME.start(setup), own, times)
        wins, draws = wins + (winner == own), draws + (winner is None)
    slow = statistics.quantiles(times, n=20)[-1] * 1000
    found = Figures(wins / rounds, margin_of(wins / rounds, rounds), draws / rounds, sum(times) / rounds, slow)
    print(
        f"{level} against {seats - 1} {other}, {deck}, {rounds} rounds: wins {found.share:.1%} ± {found.margin:.1%}, "
        f"draws {found.draws:.1%}, {found.cpu:.4f} s a round, {found.slow_ms:.1f} ms a decision at p95",
        flush=True,
    )
    return found


def normal(settings):
    one, three = (contest(settings, 10_000, "normal", "random", seats) for seats in (2, 4))
    longest = contest(settings, 500, "normal", "easy", deck="all-jam")
    return {
        "Normal wins 65% against one random seat": one.share >= 0.65,
        "Normal wins 38% against three": three.share >= 0.38,
        "Normal uses under 0.2 s a round": max(one.cpu, three.cpu, longest.cpu) < 0.2,
    }


def hard(settings):
    """The ladder has the Ship deck."""
    tables = (200, 2, "gardens"), (100, 2, "all-jam"), (60, 6, "all-jam")
    found = [contest(settings, rounds, "hard", "normal", seats, deck) for rounds, seats, deck in tables]
    return {"Hard uses at most 0.5 s a round": max(each.cpu for each in found) <= 0.5}


def share_when_dealt(settings, card, rounds):
    """How often a Normal seat that starts with the card wins, at two to four seats, the other slots being random."""
    catalogue, wins = GAME.catalogue, 0
    for index in range(rounds):
        rng, seats = Rng(settings.seed + index), 2 + index % 3
        cards = [
            card if catalogue[each].order == catalogue[card].order else each for each in catalogue.random_deck(rng)
        ]
        setup, own = Setup(GAME.id, ("normal",) * seats, {"cards": ",".join(cards)}, rng.next_word()), rng.below(seats)
        wins += play_round(setup, GAME.arrange(setup, {"seat": {str(own + 1): {"hand": [card]}}}), own, []) == own
    return wins / rounds


def balance(settings):
    catalogue, rounds, targets = GAME.catalogue, round(4500 * settings.share), {}
    for new in catalogue.of_set(EXPANSION):
        shares = {card: share_when_dealt(settings, card, rounds) for card in catalogue.of_order(catalogue[new].order)}
        figures = ", ".join(f"{catalogue[card].name} {share:.1%}" for card, share in shares.items())
        print(f"{figures} (± {margin_of(shares[new], rounds):.1%}, {rounds} rounds each)", flush=True)
        targets[f"{new} does not dominate its slot"] = shares.pop(new) < max(shares.values()) + DOMINANT_LEAD
    return targets


def secrecy(settings):
    """Every check of the harness, with each deck's player counts in turn. All Jam's long rounds are a tenth of all."""
    rounds, decks, moves = round(20_000 * settings.share), ("ship", "gardens", "select") * 3 + ("all-jam",), 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(settings.seed, settings.seed + rounds):
            turn, deck = seed // len(decks), decks[seed % len(decks)]
            seats = 2 + turn % (5 if deck == "all-jam" else 3)
            setup = Setup(GAME.id, ("random",) * seats, {"deck": deck, "first": "random"}, seed)
            moves += harness.play_checked(GAME, setup, Path(folder), file_chance=0.002, bot_chance=0.001).move_count
            if (seed + 1) % 1000 == 0:
                print(f"to seed {seed}: {moves} moves, {time.process_time():.0f} s", flush=True)
    print(f"{rounds} rounds and {moves} moves passed every check")
    return {}


def main():
    parts = normal, hard, balance, secrecy
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=[part.__name__ for part in parts])
    parser.add_argument("--share", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    settings = parser.parse_args()
    return check_targets(parts, settings.only, settings)


if __name__ == "__main__":
    sys.exit(main())
