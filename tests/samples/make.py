"""Writes the sample files of today's formats: python -m tests.samples.make [GAME…]

A sample that is there is left alone, since those of a released format stand for what players have stored.
"""

import json
import os
import shutil
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import saves, settings
from relictable.play.chairs import Chair
from relictable.play.home import HOME_VARIABLE, settings_file
from relictable.play.match import Match
from relictable.play.thinking import think

FOLDER = Path(__file__).parent


def play_until(game, seats, stop, **options):
    """Random play, from the first seed at which it reaches a position to stop at."""
    setup = Setup(game.id, seats, game.suggestions | game.room_for(len(seats)) | options)
    for seed in range(200):
        match = Match(game, replace(setup, seed=seed))
        while match.prompt() and not stop(match):
            match.play(think(match.bot_task("random")))
        if stop(match):
            return match
    raise SystemExit(f"{game.id} never reached the wanted position.")


def has_effects(match):
    """Whether a move has ever waited on a further choice."""
    return any(not entry.before.settled for entry in match.history.backwards())


def in_mid_effect(match, after=40):
    return match.move_count > after and not match.history.state.settled


def expected(match):
    """What the file must still open as."""
    prompt = match.prompt()
    return {
        "moves": match.move_count,
        "prompt": prompt and [prompt.seat, prompt.kind],
        "scores": list(match.history.state.standings().scores),
    }


FURTHER = {
    "arnak": {
        "leaders-monkey": (
            ("human",) * 4,
            partial(in_mid_effect, after=200),
            {"temple": "monkey", "staff": "red", "leaders": "captain,professor,explorer,mystic"},
        ),
        "leaders-lizard": (("human",) * 2, Match.result, {"temple": "lizard", "leaders": "falconer,baroness"}),
    }
}
"""Samples of the parts that a game's default options leave out."""


def write_saves(games):
    folder = FOLDER / f"saves-{saves.FORMAT}"
    index = json.loads((folder / "expected.json").read_text()) if folder.exists() else {}
    for game in games:
        table = ("human",) * game.seat_counts[-1]
        matches = {"full": (full := play_until(game, table, Match.result))}
        if has_effects(full):
            matches["mid-effect"] = play_until(game, table, partial(in_mid_effect, after=min(40, full.move_count // 2)))
        if game.opponent:
            matches["solo"] = play_until(game, ("human", game.opponent), Match.result)
        for kind, (seats, stop, options) in FURTHER.get(game.id, {}).items():
            matches[kind] = play_until(game, seats, stop, **options)
        for kind, match in matches.items():
            name = f"{game.id}-{kind}{saves.SUFFIX}"
            if not (folder / name).exists():
                saves.save(match, folder / name, keep_previous=False)
                index[name] = expected(match)
    lines = (f"  {json.dumps(name)}: {json.dumps(facts)}" for name, facts in index.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def write_settings():
    if (sample := FOLDER / f"settings-{settings.FORMAT}.json").exists():
        return
    last = settings.LastSetup((Chair("Zoë", "human"), Chair("Computer 2", "easy")), {"first": "random"})
    with tempfile.TemporaryDirectory() as os.environ[HOME_VARIABLE]:
        settings.save_settings(settings.Settings("fast", True, True, "", {"valhalla": last}))
        shutil.copyfile(settings_file(), sample)


if __name__ == "__main__":
    write_saves([game for game in all_games() if game.id in sys.argv[1:] or not sys.argv[1:]])
    if not sys.argv[1:]:
        write_settings()
