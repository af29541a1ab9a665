"""The command's grammar. Each command leaves its function in `run`."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from relictable.cli import checks, listings, packs, simulation, windows
from relictable.cli.failures import DESKTOP
from relictable.play.saves import SUFFIX

if TYPE_CHECKING:
    _Commands = argparse._SubParsersAction[argparse.ArgumentParser]

MAX_COUNT = 10_000_000


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser, commands = _parser()
    if argv and argv[0] == DESKTOP:
        if len(argv) > 2:
            parser.error(f"{DESKTOP} takes one saved game at most, without {argv[2]!r}")
        return argparse.Namespace(run=windows.open_from_desktop, file=Path(argv[1]) if any(argv[1:]) else None)
    if argv and argv[0] not in commands and _looks_like_a_file(argv[0]):
        if len(argv) > 1:
            parser.error(f"a saved game is opened by itself, without {argv[1]!r}")
        return argparse.Namespace(run=windows.open_saved_game, file=Path(argv[0]))
    return parser.parse_args(argv)


def _looks_like_a_file(word: str) -> bool:
    return not word.startswith("-") and (any(mark in word for mark in "./\\") or Path(word).is_file())


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        prog="relictable",
        usage=f"%(prog)s [[{DESKTOP}] FILE{SUFFIX} | COMMAND ...]",
        description="Relic Table. By itself it opens the start screen; given a saved game, it opens that game.",
        epilog="Exit status: 0 done, 1 a check failed, 2 bad usage or an unreadable file.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parser.set_defaults(run=windows.open_start_screen)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="relictable")

    command = partial(_add_command, commands)

    play = command("play", windows.open_new_game, "open a new game directly")
    _add_setup(play, "human,rival")
    play.add_argument("--seed", type=int, metavar="N", help="fixes the deal (default: a random one)")

    games = command("games", listings.list_games, "list the games, their seats and their options")

    cards = command("cards", listings.list_cards, "list a game's cards and tiles")
    _add_game(cards)

    sim = command("sim", simulation.simulate, "play computer seats against each other")
    _add_setup(sim, "normal,random")
    sim.add_argument("--games", type=_count, required=True, metavar="N", help="how many games to play")
    sim.add_argument("--seed", type=int, default=0, metavar="S", help="the first deal's seed (default: 0)")
    sim.add_argument("--rotate", action="store_true", help="replay each deal with the seats rotated")
    sim.add_argument("--jobs", type=_count, default=1, metavar="J", help="processes to use (default: 1)")
    sim.add_argument("--save", type=_path, metavar="DIR", help=f"write each game there as a {SUFFIX} file")

    for each in (games, cards, sim):
        each.add_argument("--json", action="store_true", help="print JSON")

    verify = command("verify", checks.verify_saves, "check that saved games replay to their stored positions")
    verify.add_argument("files", type=_path, nargs="+", metavar="FILE")

    case = command("case", checks.run_case_files, "run rules cases")
    case.add_argument("files", type=_path, nargs="+", metavar="FILE.toml")

    reproduce = command("reproduce", windows.reproduce_report, "make the fault of a report happen again")
    reproduce.add_argument("file", type=_path, metavar="FILE")

    _add_pack_commands(commands)

    test = command("self-test", windows.self_test, "play every game to its end through the real window")
    test.add_argument("--game", metavar="GAME", help="only this game")
    test.add_argument("--keyboard", action="store_true", help="play by the keyboard alone")
    test.add_argument("--size", type=_size, default=(1366, 768), metavar="WxH", help="(default: 1366x768)")
    test.add_argument("--screenshots", type=_path, metavar="DIR", help="save a picture of each kind of prompt there")
    return parser, list(commands.choices)


def _add_command(
    commands: "_Commands", name: str, run: Callable[[argparse.Namespace], int], purpose: str
) -> argparse.ArgumentParser:
    description = f"{purpose[0].upper()}{purpose[1:]}."
    added = commands.add_parser(name, help=purpose, description=description, allow_abbrev=False)
    added.set_defaults(run=run)
    return added


def _add_pack_commands(commands: "_Commands") -> None:
    pack = commands.add_parser("pack", help="check a pack, or try an answer on Artifact's judge", allow_abbrev=False)
    pack_commands = pack.add_subparsers(title="commands", metavar="COMMAND", required=True)

    purpose = "read a pack and print its cards, or what is wrong and where"
    check = _add_command(pack_commands, "check", packs.check_pack, purpose)
    check.add_argument("file", type=_path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print JSON")
    check.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1250 (default: detected)")

    purpose = "say whether Artifact would accept a typed answer: exit 0 if so, 1 if not"
    judge = _add_command(pack_commands, "judge", packs.judge_answer, purpose)
    judge.add_argument("--accept", action="append", required=True, metavar="ANSWER", help="may be repeated")
    judge.add_argument("--question", default="", metavar="TEXT", help="the question, whose words may be repeated")
    judge.add_argument("typed", metavar="TYPED")


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id, as `relictable games` lists them")


def _add_setup(parser: argparse.ArgumentParser, example: str) -> None:
    _add_game(parser)
    parser.add_argument("--seats", type=_seats, required=True, metavar="KINDS", help=f"such as {example}")
    parser.add_argument("--option", action=_Option, dest="options", default={}, metavar="K=V", help="may be repeated")


def _seats(text: str) -> tuple[str, ...]:
    return tuple(kind.strip() for kind in text.split(","))


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= MAX_COUNT:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MAX_COUNT:,}, not {text!r}")
    return int(text)


def _path(text: str) -> Path:
    if not text:  # As from a script's unset variable. Path would take it for the current folder.
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{3,4})[xX]([0-9]{3,4})", text)
    if not found or int(found[1]) < 640 or int(found[2]) < 480:
        raise argparse.ArgumentTypeError(f"must be like 1366x768, from 640x480 to 9999x9999, not {text!r}")
    return int(found[1]), int(found[2])


class _Option(argparse.Action):
    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        key, equals, value = values.partition("=")
        if not (key and equals):
            raise argparse.ArgumentError(self, f"must be KEY=VALUE, not {values!r}")
        if namespace.options.get(key, value) != value:
            raise argparse.ArgumentError(self, f"{key} is given two different values")
        namespace.options = {**namespace.options, key: value}


class _Version(argparse.Action):
    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        from importlib.metadata import version  # Slow to import, and every other command can do without.

        print(f"relictable {version('relictable')}")
        parser.exit()
