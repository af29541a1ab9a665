"""Two running copies share a home, and both play the same saved game, change the settings and record results."""

import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from relictable.app.launch import application
from relictable.app.self_test.watch import watching
from relictable.core.chance import Rng, derive_seed
from relictable.play import library, saves
from relictable.play.records import records_of
from tests.app.shell import Player
from tests.endurance import sittings
from tests.endurance.trials import slices

ROUNDS = 500


def parts(share):
    return slices(ROUNDS * share, 50)


def run(part):
    sittings.go_offscreen()
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as one, ProcessPoolExecutor(1, spawn) as other:

        def both(method, *arguments):
            started = [pool.submit(_obey, name, method, *arguments) for name, pool in (("A", one), ("B", other))]
            return [each.result() for each in started]

        try:
            return endure(range(*part), both)
        finally:
            both("quit")


def endure(numbers, both, games=None):
    """`both` has each `Copy` run a method, at the same time if it can."""
    sittings.settle_in()
    counts, favourites, results = Counter(), set(), set()
    for number in numbers:
        match = sittings.new_match(Rng(derive_seed("copies", number)), games)
        saves.save(match, path := library.new_path(match.game.id))
        both("open", path)
        both("play", number)
        for left in both("leave"):
            seed, conceded, moves = left["line"]
            stored = sittings.stored_line(left["path"])
            # The other copy may have made the same moves, and more.
            assert [stored[0], stored[1][: len(conceded)], stored[2][: len(moves)]] == [seed, conceded, moves], (
                f"round {number} lost moves"
            )
            assert left["path"] == path or "another window" in left["bar"], f"round {number} moved a game unannounced"
            favourites |= left["favourites"]
            results |= left["results"]
            counts["parted"] += left["path"] != path
        assert favourites <= sittings.stored_favourites(), f"round {number} lost a setting"
        assert results <= sittings.stored_results(), f"round {number} lost a result"
        counts["rounds"] += 1
    return counts + Counter(settings=len(favourites), results=len(results))


def report(results):
    counts = sum(map(Counter, results), Counter())
    assert counts["parted"], "the copies never played differently"
    return [
        f"{counts['rounds']:,} games were played by two copies at once. {counts['parted']:,} parted ways, and both "
        f"lines were kept, as were {counts['settings']:,} changes of settings and {counts['results']:,} results"
    ]


class Copy:
    def __init__(self, name):
        self._name, self._player, self._favourites = name, Player(), set()

    def open(self, path):
        self._player.window.open_file(path)
        self._player.window.safekeeping.bar.hide()
        assert self._player.match

    def play(self, number):
        window, rng = self._player.window, Rng(derive_seed("copies", number, self._name))
        for turn in range(1 + rng.below(5)):
            sittings.make_a_move(window, rng)
            sittings.add_favourite(window, name := f"{self._name}{number}-{turn}")
            self._favourites.add(name)
        if rng.below(2):
            sittings.end_the_game(window)

    def leave(self):
        window, match = self._player.window, self._player.match
        window.table.director.stop()
        assert window.safekeeping.may_leave(window.show_start), window.overlay.text
        window.safekeeping.try_again()
        return {
            "path": window.table.save_path,
            "line": sittings.line_of(match),
            "bar": window.safekeeping.bar.text,
            "favourites": self._favourites,
            "results": {each.id for each in records_of(match)},
        }

    def quit(self):
        self._player.quit()


@cache
def _copy(name):
    return application(), Copy(name)


def _obey(name, method, *arguments):
    with watching(logs=False) as faults:
        answer = getattr(_copy(name)[1], method)(*arguments)
    assert not faults, "\n".join(faults)
    return answer
