"""Whatever an earlier release stored must still open."""

import json
import shutil
from datetime import date

import pytest

from relictable.games.registry import all_games, get_game
from relictable.play import saves
from relictable.play.deals import daily_setup, read_code
from relictable.play.home import records_file, settings_file
from relictable.play.records import load_records
from relictable.play.settings import load_settings
from relictable.play.thinking import think
from tests.samples.make import FOLDER, expected, has_effects


def name(path):
    return path.relative_to(FOLDER).as_posix()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("saves-*/*.relic")), ids=name)
def test_a_stored_game_opens_and_plays_to_its_end(path):
    opened = saves.load(path)
    match = opened.match
    assert opened.notice is None
    assert expected(match) == json.loads(path.with_name("expected.json").read_text())[path.name]
    while match.prompt():
        match.play(think(match.bot_task("random")))
    assert match.result()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_stored_playthroughs_still_replay(game):
    """A failure means that a deal, a rule or the notation has changed."""
    paths = sorted(FOLDER.glob(f"saves-{saves.FORMAT}/{game.id}-*.relic"))
    assert paths, f"it has no samples: run python -m tests.samples.make {game.id}"
    assert [saves.verify(path) for path in paths] == [None] * len(paths)
    matches = [saves.load(path).match for path in paths]
    in_mid_effect = any(not match.history.state.settled for match in matches)
    assert in_mid_effect or not any(map(has_effects, matches)), "no sample is in mid-effect"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("settings-*.json")), ids=name)
def test_stored_settings_open(path):
    shutil.copyfile(path, settings_file())
    settings = load_settings()
    assert (settings.animation_speed, settings.reduced_motion, settings.open_hands) == ("fast", True, True)
    assert settings.last_setup(get_game("valhalla")).chairs[0].name == "Zoë"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("records-*.jsonl")), ids=name)
def test_stored_records_open(path):
    shutil.copyfile(path, records_file())
    records = load_records()
    first = records.results[0]
    assert (len(records.results), records.unread) == (2, 0)
    assert (first.name, first.opponent_level, first.score, first.particulars) == ("Zoë", "2", 53, {"Temple": "Bird"})


def test_a_deal_code_and_a_daily_deal_keep_their_meaning():
    setup = read_code("7HY0-000C-1SA7-DEF8-NQ")
    assert (setup.game, setup.seats, setup.seed) == ("arnak", ("human", "rival"), 12345)
    assert (setup.options["temple"], setup.options["difficulty"]) == ("snake", "3")
    wednesday = daily_setup(get_game("arnak"), date(2027, 1, 6))
    assert (wednesday.seed, wednesday.options) == (2088891620, {"difficulty": "2"})
