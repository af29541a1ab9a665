"""Times hints, reviews, replays, records and the library in the real window, and has a review find planted blunders.

    python -m tests.benchmarks.study [--only PART] [--games N]

Run it on an otherwise idle machine, with a display of 1920×1200 or more. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import time
from dataclasses import replace

from relictable.app.self_test.hands import settle, wait_until
from relictable.core.data import encode
from relictable.core.moves import move
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games, get_game
from relictable.play import library, records, saves
from relictable.play.home import records_file
from relictable.play.match import Match
from relictable.play.replay import Replay
from relictable.play.review import review
from relictable.play.thinking import think
from tests.benchmarks.targets import check_targets
from tests.benchmarks.window import open_window, wait_for_table

MANY = 5000
BLUNDER = move("pass")


def played(game, seed, level="normal", moves=None):
    seats = (HUMAN, *["normal"] * (min(4, game.seat_counts[-1]) - 1))
    match = Match(game, Setup(game.id, seats, game.suggestions, seed))
    while match.prompt() and match.move_count != moves:
        match.play(think(match.bot_task(level if match.acting_seat() == 0 else "easy")))
    return match


def timed(act, done=lambda: True):
    began = time.perf_counter()
    act()
    wait_until(done, "it", 300)
    return time.perf_counter() - began


def hints(settings):
    window, slowest = settings.window, {}
    for game in all_games():
        replay, times = Replay(played(game, 1)), []
        mine = [at for at, each in enumerate(replay.entries) if each.step.seat == 0 and each.before.settled]
        for point in random.Random(1).sample(mine, min(8, len(mine))):
            window.open_match(replay.match_at(point))
            wait_for_table(window)
            screen = window.table_screen
            times.append(
                timed(screen.hint, lambda screen=screen: "Thinking" not in screen.presenter.find("@hint").name)
            )
        slowest[game.id] = max(times)
        print(f"Hint, {game.id}: at most {max(times):.2f} s in {len(times)} positions")
    return {"a hint within 2 s": max(slowest.values()) <= 2}


def reviews(settings):
    window, times = settings.window, []
    for seed in range(settings.games):
        window.open_match(played(get_game("arnak"), seed))
        wait_for_table(window)
        times.append(timed(window.menus["review"].trigger, lambda: "note" in window.overlay.controls()))
    print(f"Review of four-player Arnak: {', '.join(f'{each:.1f}' for each in times)} s")
    return {"a review within 30 s": max(times) <= 30}


def blunders(settings):
    """The strongest level plays Arnak alone, but passes as soon as it may in rounds II, III and IV."""
    game, found, false_alarms = get_game("arnak"), 0, 0
    for seed in range(settings.games):
        match, planted = Match(game, Setup(game.id, (HUMAN, game.opponent), seed=seed)), []
        while match.prompt():
            due = match.history.state.round == len(planted) + 2 <= 4
            if due and match.acting_seat() == 0 and BLUNDER in match.legal_moves():
                planted.append(match.move_count)
                match.play(BLUNDER)
            else:
                match.play(think(match.bot_task(game.levels[-1])))
        named = {mistake.point for mistake in review(Replay(match), 0).mistakes}
        found, false_alarms = found + len(named & set(planted)), false_alarms + len(named - set(planted))
    print(f"Planted blunders: {found} of {3 * settings.games} found, and {false_alarms} other decisions named")
    return {"every planted blunder is found": found == 3 * settings.games}


def jumps(settings):
    window, slowest = settings.window, 0
    for game in all_games():
        window.study.replay(played(game, 1))
        page = window.overlay
        wait_until(lambda page=page: page.table.playing and page.table.stage.drawn, "the replay")
        points = random.Random(1).choices(range(page.length + 1), k=30)
        times = [timed(lambda: page.jump(point), lambda: page.table.stage.drawn) for point in points]  # noqa: B023
        print(f"Jump in a replay, {game.id}: at most {max(times):.3f} s, until every piece is drawn")
        slowest = max(slowest, *times)
        window.close_page()
    return {"a jump within 0.2 s": slowest <= 0.2}


def shelves(settings):
    window, match, first = settings.window, played(get_game("arnak"), 1), library.new_path("arnak")
    saves.save(match, first)
    (record,), chance = records.records_of(match), random.Random(1)
    with records_file().open("a") as file:
        for number in range(MANY):
            first.with_stem(f"game-{number}").write_bytes(first.read_bytes())
            each = replace(record, id=str(number), ended_at=record.ended_at - 3600 * number, score=chance.randrange(90))
            file.write(json.dumps({"format": records.FORMAT, **encode(each)}) + "\n")
    print(f"Start screen, reading {MANY} new files for the index: {timed(window.show_start):.2f} s")
    met = {}
    for name in ("all-games", "records"):
        seconds = timed(window.menus[name].trigger)
        print(f"Opening {name} with {MANY} games: {seconds:.2f} s")
        met[f"{name} opens within 0.5 s"] = seconds <= 0.5
        window.close_page()
        settle()
    return met


def main():
    parts = (hints, reviews, blunders, jumps, shelves)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=[part.__name__ for part in parts])
    parser.add_argument("--games", type=int, default=3, help="games to review")
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELICTABLE_HOME"] = home
        settings.window = open_window()
        try:
            return check_targets(parts, settings.only, settings)
        finally:
            settings.window.close()


if __name__ == "__main__":
    sys.exit(main())
