"""`sim --seats module:Class`, and the example in docs/writing-a-bot.md."""

import json
import sys

import pytest

from relictable.api import open_game
from relictable.cli.main import main
from relictable.core.chance import Rng
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from tests.play.test_documented_examples import examples
from tests.seating import seated

(EXAMPLE,) = examples("writing-a-bot.md", "python")
OTHERS = """
class Silent:
    pass

class Needy:
    def __init__(self, depth): ...
    def decide(self, world, seat, rng): ...

class Wordy:
    def decide(self, world, seat, rng):
        return "pass"

class Stickler:
    def decide(self, world, seat, rng):
        return Move("dig", ("Z9",))

class Clumsy:
    def decide(self, world, seat, rng):
        return self.try_it(world)

    def try_it(self, world):
        world.apply(Move("fly"))

class Boaster:
    def decide(self, world, seat, rng):
        moves = world.legal_moves()
        assert not any(move.verb in ("right", "tick", "claim") for move in moves)
        return next((move for move in moves if move.verb in ("earn", "roll", "end", "refuse")), moves[0])

class Vandal:
    def decide(self, world, seat, rng):
        move = world.legal_moves()[-1]
        world.players[seat].temple_tiles.append(100)
        return move
"""
CLUMSY_LINE = (EXAMPLE + OTHERS).splitlines().index('        world.apply(Move("fly"))') + 1


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    (tmp_path / "my_bot.py").write_text(EXAMPLE + OTHERS, encoding="utf-8")
    (tmp_path / "broken_bot.py").write_text("1 / 0", encoding="utf-8")
    (tmp_path / "json.py").write_text(EXAMPLE, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield lambda line: (main(["sim", *line.split()]), *capsys.readouterr())
    sys.modules.pop("my_bot", None)


def test_the_example_is_short_and_beats_random_play_alike_in_any_number_of_processes(sim):
    assert len(EXAMPLE.splitlines()) <= 20
    runs = [sim(f"arnak --seats my_bot:Sampler,random --games 4 --rotate --json --jobs {jobs}") for jobs in (1, 2)]
    assert [status for status, _, _ in runs] == [0, 0]
    one, two = ([(seat["kind"], seat["mean_score"]) for seat in json.loads(out)["seats"]] for _, out, _ in runs)
    assert one == two
    assert one[0][0] == "my_bot:Sampler" and one[0][1] > one[1][1]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_example_plays_every_game(game):
    names = {}
    exec(EXAMPLE, names)
    state, rng = game.start(game.checked(Setup(game.id, seated(game, "normal", "normal")))), Rng(0)
    for _ in range(8):
        if (seat := state.acting_seat()) is not None:
            move = names["Sampler"]().decide(state.resample(seat, 1), seat, rng)
            assert move in state.legal_moves()
            state.apply(move)


def test_a_saved_game_names_no_code(sim, tmp_path):
    assert sim("valhalla --seats my_bot:Sampler,reaper --games 1 --save games")[0] == 0
    (path,) = (tmp_path / "games").iterdir()
    assert b"my_bot" not in path.read_bytes()
    match = open_game(path)
    assert (match.chairs[0].name, match.chairs[0].kind, match.setup.seats[0]) == ("Sampler", "normal", "normal")
    assert match.result()


def test_a_save_that_names_code_is_refused_without_importing_it(sim, tmp_path, capsys):
    sim("valhalla --seats normal,reaper --games 1 --save games")
    (path,) = (tmp_path / "games").iterdir()
    path.write_text(path.read_text(encoding="utf-8").replace('"normal"', '"my_bot:Sampler"'), encoding="utf-8")
    assert main(["verify", str(path)]) == 2
    assert "my_bot" not in sys.modules


def test_a_bot_does_not_mark_its_own_answers(sim, tmp_path):
    assert sim("artifact --seats my_bot:Boaster,normal --games 1 --option length=short --save kept")[0] == 0
    (path,) = (tmp_path / "kept").iterdir()
    assert any(move.verb == "right" for move in open_game(path).history.moves)


def test_changing_the_world_changes_nothing_real(sim):
    status, out, _ = sim("arnak --seats my_bot:Vandal,random --games 1 --json")
    assert status == 0 and json.loads(out)["seats"][0]["mean_score"] < 50


@pytest.mark.parametrize(
    ("seat", "status", "words"),
    [
        ("my_bot.py:", 2, "Name a bot as module:Class"),
        ("my_bot.py:Sampler", 2, "Name a bot as module:Class"),
        ("my_bot.Sampler", 2, "Name a bot as module:Class"),
        ("json:Sampler", 2, "hides your json.py"),
        ("no_such_bot:Bot", 2, "No module named 'no_such_bot'"),
        ("broken_bot:Bot", 2, "ZeroDivisionError: division by zero (broken_bot.py, line 1)"),
        ("my_bot:Missing", 2, "has no class Missing. It has Sampler, Needy"),
        ("my_bot:Silent", 2, "needs a method decide"),
        ("my_bot:Needy", 2, "Needy() failed"),
        ("my_bot:Wordy", 1, "Wordy.decide gave 'pass'"),
        ("my_bot:Stickler", 1, "args=('Z9',)), where one of world.legal_moves() is needed: "),
        ("my_bot:Clumsy", 1, f"(my_bot.py, line {CLUMSY_LINE})"),
    ],
)
def test_a_faulty_bot_is_explained(sim, seat, status, words):
    found, _, err = sim(f"arnak --seats {seat},random --games 1")
    assert found == status and words in err
