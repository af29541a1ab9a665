import re
import subprocess
import sys
import tomllib
import types

import pytest

from installer import commands, environment, system_packages
from installer.environment import ROOT, SetupFailed, prepare_environment
from relictable.cli.arguments import _parser


@pytest.fixture
def calls(monkeypatch):
    """Every command that would have been run. Each succeeds."""
    calls = []

    def run(command, **options):
        calls.append(" ".join(map(str, command)))
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(system_packages, "on_debian", lambda: True)
    monkeypatch.setattr(environment, "on_debian", lambda: True)
    monkeypatch.setattr(system_packages, "_is_root", lambda: False)
    monkeypatch.setattr(sys, "stdin", types.SimpleNamespace(isatty=lambda: False))
    return calls


@pytest.fixture
def clone(tmp_path):
    for name in (
        "constraints.txt",
        "pyproject.toml",
        ".venv/pyvenv.cfg",
        ".venv/bin/python",
        ".venv/Scripts/python.exe",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def test_every_dependency_is_pinned_without_an_address():
    pins = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w-]+==[\d.]+", pin) for pin in pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]

    def names(lines):
        return {re.match(r"[\w-]+", line)[0].lower().replace("_", "-") for line in lines}

    assert names([*project["dependencies"], *project["optional-dependencies"]["dev"], "hatchling"]) <= names(pins)


def test_installing_is_redone_only_when_more_is_needed_or_the_pins_change(calls, clone):
    def installs(for_tests):
        calls.clear()
        prepare_environment(for_tests=for_tests, root=clone)
        return any("-c constraints.txt" in call for call in calls)

    assert [installs(each) for each in (False, False, True, True, False)] == [True, False, True, False, False]
    (clone / "constraints.txt").write_text("numpy==3")
    assert installs(False) and installs(True)


def test_a_failed_install_is_tried_again(clone, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, "-c" in command))
    for _ in range(2):
        with pytest.raises(SetupFailed, match="could not be installed"):
            prepare_environment(for_tests=False, root=clone)


def test_a_python_without_ensurepip_gets_the_exact_command(calls, clone, monkeypatch):
    monkeypatch.setattr(environment, "_works", lambda *command: False)
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(SetupFailed, match=rf"sudo apt-get install python3\.{sys.version_info.minor}-venv"):
        prepare_environment(for_tests=False, root=clone)
    assert calls == []


def test_a_folder_that_is_no_environment_is_never_cleared(calls, clone, monkeypatch):
    monkeypatch.setattr(environment, "_works", lambda *command: False)
    (clone / ".venv/pyvenv.cfg").unlink()
    with pytest.raises(SetupFailed, match="in the way"):
        prepare_environment(for_tests=False, root=clone)
    assert calls == []


def test_packages_are_installed_as_root_and_otherwise_offered(calls, monkeypatch, capsys):
    monkeypatch.setattr(commands, "prepare_environment", lambda for_tests: "python")
    monkeypatch.setattr(commands, "missing_libraries", lambda: {"libEGL.so.1": "libegl1"})
    monkeypatch.setattr(commands, "_become", lambda command: calls.append(" ".join(command)) or 0)
    assert commands.main(["test"]) == 2 and calls == []
    assert "sudo apt-get install libegl1" in capsys.readouterr().err

    monkeypatch.setattr(system_packages, "_is_root", lambda: True)
    assert commands.main(["my.relic"]) == 0
    assert calls[-2].endswith("--no-install-recommends libegl1") and calls[-1].endswith("relictable.cli my.relic")


def test_only_a_command_that_opens_a_window_asks_for_system_packages():
    windowed = {"play", "reproduce", "self-test"}
    assert set(_parser()[1]) - set(commands.WINDOWLESS) == windowed


def test_an_old_python_is_told_so():
    script = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('installer/run.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2 and "needs Python 3.11 or later" in done.stderr
