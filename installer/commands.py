"""What run.py does: play, or test."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from installer.environment import ROOT, SetupFailed, prepare_environment
from installer.system_packages import install_packages
from relictable.cli.system import ON_LINUX, apt_command, has_display, missing_libraries

XVFB_PROGRAMS = {"xvfb-run": "xvfb", "xauth": "xauth"}
XVFB = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2560x1440x24 -noreset"]
WINDOWLESS = ("games", "cards", "sim", "verify", "case", "pack", "--version", "--help", "-h")


def main(arguments: Sequence[str]) -> int:
    try:
        return _test(arguments[1:]) if arguments and arguments[0] == "test" else _play(arguments)
    except SetupFailed as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _play(arguments: Sequence[str]) -> int:
    python = prepare_environment(for_tests=False)
    if not (arguments and arguments[0] in WINDOWLESS):
        # If this fails, the program itself says what it cannot do without, and gives the command.
        install_packages(list(missing_libraries().values()))
    return _become([str(python), "-P", "-m", "relictable.cli", *arguments])


def _test(arguments: Sequence[str]) -> int:
    python = prepare_environment(for_tests=True)
    if not install_packages(_missing_for_tests()) and (missing := _missing_for_tests()):
        raise SetupFailed(
            f"The tests need system packages that are missing. On Debian or Ubuntu, run:\n{apt_command(missing)}"
        )
    command = [str(python), "-m", "pytest", "--numprocesses=2", *arguments]
    if ON_LINUX and not _missing_xvfb():
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ["QT_QPA_PLATFORM"] = "xcb"
        command = [*XVFB, *command]
    os.chdir(ROOT)
    return _become(command)


def _missing_xvfb() -> list[str]:
    return [package for program, package in XVFB_PROGRAMS.items() if not shutil.which(program)]


def _missing_for_tests() -> list[str]:
    return [*missing_libraries().values(), *([] if has_display() else _missing_xvfb())]


def _become(command: list[str]) -> int:
    """Replaces this process where the system can, so that signals reach the program itself."""
    if os.name == "posix":
        os.execvp(command[0], command)
    return subprocess.call(command)
