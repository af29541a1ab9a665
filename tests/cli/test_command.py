import errno
import json
import os
import signal
import subprocess
import sys
import time
import types
from types import SimpleNamespace

import pytest

from relictable.cli import display, listings, system, windows
from relictable.cli.main import main
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import arena, arena_pool
from tests.toy import GreedyBot

SIM = ["sim", "valhalla", "--seats", "random,random,random", "--games", "9", "--seed", "4", "--rotate", "--json"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def opened(monkeypatch):
    """What the window would have been asked to open."""
    calls = []
    launch = types.SimpleNamespace(run_window=lambda *arguments, instance: calls.append(arguments) or 0)
    monkeypatch.setitem(sys.modules, "relictable.app.launch", launch)
    monkeypatch.setattr(windows, "require_display", lambda: None)
    return calls


def process(*arguments, python=(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, **environment):
    command = [sys.executable, *python, "-m", "relictable.cli", *arguments]
    return subprocess.run(command, stdout=stdout, stderr=stderr, text=True, env=os.environ | environment)


def test_games(run):
    games = {game["id"]: game for game in json.loads(run("games --json")[1])}
    assert games["valhalla"]["players"] == [1, 2, 3, 4] and "reaper" in games["valhalla"]["seat_kinds"]
    assert games["valhalla"]["options"][0]["key"] in run("games")[1]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_cards(run, game):
    cards = json.loads(run(f"cards {game.id} --json")[1])
    assert len(cards) == len(game.components())
    for card, component in zip(cards, game.components(), strict=True):
        assert set(card) == {"id", "kind", "name", "text", "copies", "origin", *component.fields}
    assert cards[-1]["name"] in run(f"cards {game.id}")[1]


def test_sim_plays_the_same_games_whatever_the_jobs(tmp_path):
    reports, moves = [], []
    for jobs in "12":
        done = process(*SIM, "--jobs", jobs, "--save", str(tmp_path / jobs / "new"))
        assert (done.returncode, done.stderr) == (0, "")
        report = json.loads(done.stdout)
        assert report.pop("cpu_seconds") >= 0 and all(seat.pop("p95_think_ms") >= 0 for seat in report["seats"])
        reports.append(report)
        moves.append([json.loads(path.read_text())["moves"] for path in sorted((tmp_path / jobs / "new").iterdir())])
    assert reports[0] == reports[1] and moves[0] == moves[1] and len(moves[0]) == 9
    assert sum(seat["wins"] for seat in reports[0]["seats"]) == pytest.approx(9)


def test_sim_accepts_a_job_for_every_core_of_a_large_machine(run, monkeypatch):
    asked, play_series = [], arena_pool.play_series
    monkeypatch.setattr(arena_pool, "play_series", lambda series, jobs: asked.append(jobs) or play_series(series))
    assert run("sim valhalla --seats random,random --games 1 --jobs 128")[0] == 0
    assert asked == [61]


def test_an_option_that_does_not_apply_is_remarked_on(run):
    said = run("sim arnak --seats random,random --games 1 --option difficulty=3 --option temple=snake")
    assert "difficulty has no effect: it applies only against the Rival" in str(said)
    assert "temple has" not in str(said)


def test_sim_plays_every_game_of_a_long_series_in_order():
    series = arena.Series(Setup("valhalla", ("random", "reaper")), 203)
    assert [outcome.setup.seed for outcome in arena_pool.play_series(series, 2)] == list(range(203))


@pytest.mark.skipif(os.name != "posix", reason="Needs process groups.")
@pytest.mark.parametrize("moment", ["starting", "playing"])
def test_interrupting_sim_prints_no_traceback(tmp_path, moment):
    line = "-X importtime -m relictable.cli sim valhalla --seats easy,easy --games 2000 --jobs 2 --save ."
    with subprocess.Popen(
        [sys.executable, *line.split()],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as sim:
        # The command imports each module first, and then each worker does.
        module, times = ("relictable.core.errors", 2) if moment == "starting" else ("relictable.play.arena", 3)
        imports = (each for each in sim.stderr if each.split()[-1] == module)
        for _ in range(times):
            next(imports)
        while moment == "playing" and sim.poll() is None and not any(tmp_path.glob("*.relic")):
            time.sleep(0.01)
        os.killpg(sim.pid, signal.SIGINT)
        assert "Traceback" not in sim.stderr.read()
    assert sim.returncode == 130


def test_an_unfinished_game_is_reported_with_its_seed(run, toy, monkeypatch):
    monkeypatch.setattr(GreedyBot, "decide", lambda *arguments: 1 / 0)
    status, out, err = run("sim gem-hunt --seats easy,random --games 1 --seed 77")
    assert status == 1 and "1 unfinished" in out and "seed 77" in err


def test_verify_goes_through_every_file(run, toy, tmp_path):
    assert run("sim gem-hunt --seats easy,random --games 2 --save .")[0] == 0
    good, bad = sorted(tmp_path.glob("*.relic"))
    assert run(f"verify {good.name} {bad.name}")[0] == 0
    bad.write_text(bad.read_text().replace('"draw"', '"sell"', 1))
    status, out, err = run(f"verify {bad.name} {good.name}")
    assert status == 1 and good.name in out and "Move 1 (sell)" in err
    assert run(f"verify gone.relic {bad.name}")[0] == 2


def test_case(run, toy, tmp_path):
    for name, over in (("good", "false"), ("bad", "true")):
        (tmp_path / f"{name}.toml").write_text(f'game = "gem-hunt"\nexpect.over = {over}')
    assert run("case good.toml") == (0, "1 passed, 0 failed\n", "")
    status, out, _ = run("case bad.toml good.toml")
    assert status == 1 and "over: expected true" in out and "Legal moves: draw" in out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dance", "invalid choice"),
        ("cards chess", "no game 'chess'"),
        ("play chess --seats human,human", "no game 'chess'"),
        ("play valhalla --seats human", "human,reaper"),
        ("play valhalla --seats human,rival", "no seat kind 'rival'"),
        ("play valhalla --seats human,easy --option first", "KEY=VALUE"),
        ("play valhalla --seats human,easy --option first=9", "cannot be '9'"),
        ("play valhalla --seats human,easy --option first=1 --option first=2", "two different values"),
        ("play valhalla --seats human,easy --seed x", "--seed"),
        ("sim valhalla --seats human,easy --games 1", "Only computer seats"),
        ("sim valhalla --seats easy,easy --games 0", "--games"),
        ("sim valhalla --seats easy,easy --games 1 --jobs -1", "--jobs"),
        ("sim valhalla --seats easy,easy --games 1 --save junk.relic", "junk.relic. A file is where the folder"),
        ("sim valhalla --seats easy,easy --games 1 --save=", "--save: the name is empty"),
        ("self-test --screenshots=", "--screenshots: the name is empty"),
        ("gone.relic", "no such file"),
        ("junk.relic", "damaged"),
        ("junk.relic junk.relic", "by itself"),
        ("verify .", "not a file"),
        ("case junk.relic", "not valid TOML"),
        ("self-test --game chess", "no game 'chess'"),
        ("self-test --size big", "1366x768"),
    ],
)
def test_bad_input_names_its_cause(run, opened, tmp_path, line, words):
    (tmp_path / "junk.relic").write_text("{junk")
    status, _, err = run(line)
    assert status == 2 and words in err and not opened


def test_the_window_commands_hand_over_their_game(run, toy, opened, tmp_path):
    run("sim gem-hunt --seats easy,random --games 1 --save .")
    (path,) = tmp_path.glob("*.relic")
    for line in ("", "play gem-hunt --seats human,easy --option first=2 --seed 5", path.name):
        assert run(line)[0] == 0
    start, (new, no_path), (old, old_path) = opened
    assert start == (None, None) and (new.setup.seed, new.acting_seat(), no_path) == (5, 1, None)
    assert old.result() and old_path == path


def test_a_damaged_save_offers_its_previous_copy(run, toy, opened, tmp_path):
    run("sim gem-hunt --seats easy,random --games 1 --save .")
    next(tmp_path.glob("*.relic")).rename("a.relic.bak")
    (tmp_path / "a.relic").write_text("{")
    assert 'relictable "a.relic.bak"' in run("a.relic")[2]
    assert run("a.relic.bak")[0] == 0 and opened[0][1] is None


@pytest.mark.skipif(not system.ON_LINUX, reason="Other systems always have a display.")
@pytest.mark.parametrize(("name", "words"), [("", "There is no display"), ("nonsense", "cannot be opened")])
def test_no_display_is_said_plainly(name, words):
    done = process(DISPLAY=name, WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert done.returncode == 2 and words in done.stderr


def test_missing_libraries_are_named_with_their_command(run, monkeypatch):
    def fail(name):
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(display, "importlib", types.SimpleNamespace(import_module=fail))
    monkeypatch.setattr(display, "missing_libraries", lambda: {"libEGL.so.1": "libegl1"})
    status, _, err = run("")
    assert status == 2 and "apt-get install libegl1" in err


def test_a_bug_is_a_message_too(run, monkeypatch):
    monkeypatch.setattr(listings, "all_games", lambda: 1 / 0)
    status, _, err = run("games")
    assert status == 1 and "ZeroDivisionError" in err


def test_other_commands_import_no_qt():
    done = process(*SIM, python=("-X", "importtime"))
    assert "relictable.play.arena" in done.stderr and "PySide6" not in done.stderr


def test_output_survives_a_narrow_encoding(tmp_path):
    path = tmp_path / "case.toml"
    path.write_text('name = "遺跡"\ngame = "valhalla"\nexpect.over = true', encoding="utf-8")
    done = process("case", str(path), PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (1, "") and ": ??" in done.stdout


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe differently.")
def test_a_closed_pipe_is_not_an_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = process("games", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe differently.")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("line", "status"), [("case bad.toml", 1), ("case bad.toml gone.toml", 2), ("dance", 2)])
def test_a_closed_pipe_does_not_hide_a_failure(tmp_path, monkeypatch, line, status, unbuffered):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.toml").write_text('game = "valhalla"\nexpect.over = true')
    reader, writer = os.pipe()
    os.close(reader)
    done = process(*line.split(), stdout=writer, stderr=writer, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert done.returncode == status


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 2)])
def test_windows_own_word_for_a_closed_pipe_is_not_an_error(run, monkeypatch, tmp_path, system, status):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    run("--version")  # So that nothing is first imported as on the other system.
    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as during:
        during.setattr(sys, "stdout", SimpleNamespace(write=refuse, flush=pipe.flush, fileno=pipe.fileno))
        during.setattr(sys, "platform", system)
        assert run("--version")[0] == status


def test_a_message_stays_out_of_the_results_when_standard_error_is_closed(run, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert run("cards chess --json")[:2] == (2, "")


def test_version(run):
    status, out, _ = run("--version")
    assert status == 0 and out.split()[1][0].isdigit()
