import os
import random

import pytest

from relictable.bots import registry as bots
from relictable.games import registry as games
from tests.toy import GemHunt, GreedyBot

pytest_plugins = ["tests.qt"]
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does, before NumPy is imported.


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A throwaway RELICTABLE_HOME, so that no test touches the player's own files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("RELICTABLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Deals that the program draws for itself are the same in every run."""
    chance = random.Random(1)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    monkeypatch.setattr("secrets.choice", chance.choice)


@pytest.fixture
def toy(monkeypatch):
    """Registers the toy game for one test."""
    monkeypatch.setitem(games._GAMES, GemHunt.id, GemHunt)
    monkeypatch.setitem(bots._LEVELS, GemHunt.id, lambda level: GreedyBot())
    yield games.get_game(GemHunt.id)
    games.get_game.cache_clear()
    bots.get_bot.cache_clear()
