"""Bots of one's own, named as `module:Class`. Only a simulation imports them: no set-up or saved game names one."""

import sys
import traceback
from importlib import import_module
from pathlib import Path
from types import ModuleType

from relictable.bots.bot import Bot
from relictable.core.chance import Rng
from relictable.core.errors import SetupError
from relictable.core.moves import Move
from relictable.core.sentences import listed
from relictable.play.thinking import BotTask

STAND_IN = "normal"
"""The kind that the rules and saved games are told of in its place."""

_MOVES_QUOTED = 6


class BotError(Exception):
    """A bot of one's own failed to choose a legal move."""


def is_own_bot(kind: str) -> bool:
    """A dot counts too, so that `module.Class` is told how to name a bot."""
    return ":" in kind or "." in kind


def new_bot(kind: str) -> Bot:
    """Looks in the current folder too. Raises `SetupError`."""
    module_name, _, class_name = kind.partition(":")
    if module_name.endswith(".py") or not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise SetupError(f"Name a bot as module:Class, such as my_bot:Greedy for my_bot.py, not {kind!r}.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # Last, so that no file there hides one of ours.
    try:
        module = import_module(module_name)
    except Exception as error:
        raise SetupError(f"The module {module_name} cannot be imported. {_located(error)}") from error
    maker = getattr(module, class_name, None)
    if not isinstance(maker, type):
        raise SetupError(f"The module {module_name} has no class {class_name}.{_instead(module)}")
    if not callable(getattr(maker, "decide", None)):
        raise SetupError(f"{kind} needs a method decide(self, world, seat, rng).")
    try:
        bot: Bot = maker()
    except Exception as error:
        raise SetupError(f"{class_name}() failed. {_located(error)}") from error
    return bot


def ask(bot: Bot, task: BotTask) -> Move:
    """Raises `BotError`, in words for the bot's author."""
    name, legal = f"{type(bot).__name__}.decide", tuple(task.world.legal_moves())
    try:
        move: object = bot.decide(task.world, task.seat, Rng(task.seed))
    except Exception as error:
        raise BotError(f"{name} raised {_located(error)}") from error
    if not isinstance(move, Move) or move not in legal:
        some = ", ".join(map(str, legal[:_MOVES_QUOTED])) + ", …" * (len(legal) > _MOVES_QUOTED)
        raise BotError(f"{name} gave {move!r}, where one of world.legal_moves() is needed: {some}")
    return move


def _located(error: Exception) -> str:
    """The error, and the last line that led to it in the file through which it left the bot's own code."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


def _instead(module: ModuleType) -> str:
    """Why a class may have been missed: its file is hidden by another module, or it is spelt otherwise."""
    local, found = Path(f"{module.__name__}.py"), getattr(module, "__file__", None)
    if local.is_file() and not (found and local.resolve() == Path(found).resolve()):
        return f" An installed module of that name hides your {local}, so rename the file."
    bots = [name for name, each in vars(module).items() if isinstance(each, type) and hasattr(each, "decide")]
    return f" It has {listed(bots)}." if bots else ""
