"""The packs that the window keeps. New games are dealt with those that are in use."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from relictable.core.data import decode, encode, require
from relictable.core.errors import DataError, SetupError, UserError
from relictable.core.game import Game
from relictable.core.setup import Pack
from relictable.games.registry import box_of, get_game
from relictable.play.files import Unreadable, read_json, read_kept, read_text, replace_file, write_safely
from relictable.play.home import packs_folder
from relictable.play.locks import turn_at
from relictable.play.packs import QUIZZED, game_with
from relictable.play.packs.limits import MOST_UNPACKED


@dataclass(frozen=True, slots=True)
class Kept:
    """All that the start screen needs is here, so that it never reads a pack."""

    file: str
    name: str
    kind: Literal["challenges", "corrections"]
    game: str
    in_use: bool = True
    mixed: bool = False

    def __post_init__(self) -> None:
        require(self.file and Path(self.file).name == self.file, "A pack must lie in the packs folder.")

    def pack(self) -> Pack:
        """Raises `SetupError`."""
        try:
            return Pack(self.name, self.kind, read_text(packs_folder() / self.file, 4 * MOST_UNPACKED), self.mixed)
        except DataError:
            raise SetupError(f"The pack {self.name} is missing or damaged. Put it away under Packs.") from None


@dataclass(frozen=True, slots=True)
class _Index:
    format: int = 1
    packs: tuple[Kept, ...] = ()


def _index_file() -> Path:
    return packs_folder() / "index.json"


def _index_in(data: Any) -> _Index:
    return decode(_Index, data, "packs")


def _read() -> tuple[Kept, ...]:
    return (read_kept(_index_file(), _index_in) or _Index()).packs


def kept() -> tuple[Kept, ...]:
    with suppress(Unreadable):
        return _read()
    return ()


def in_use(game_id: str) -> list[Kept]:
    mine = (each for each in kept() if each.in_use and each.game == box_of(game_id))
    return [each for each in mine if each.kind == "corrections" or game_id == QUIZZED]


def packs_in_use(game_id: str) -> tuple[Pack, ...]:
    """Raises `SetupError`."""
    return tuple(each.pack() for each in in_use(game_id))


def as_corrected(game_id: str) -> Game:
    """With the corrections that a new game would have. If they are damaged, it is starting a game that says so."""
    with suppress(UserError):
        return game_with(game_id, tuple(each.pack() for each in in_use(game_id) if each.kind == "corrections"))
    return get_game(game_id)


def _store(packs: list[Kept]) -> None:
    text = json.dumps(encode(_Index(packs=tuple(packs))), indent=1) + "\n"
    write_safely(_index_file(), text, lambda old: _index_in(read_json(old)))


def update(entry: Kept) -> None:
    """A game uses one pack of each kind, so this one may put another out of use. Raises `SaveError`."""
    with turn_at(_index_file()):
        _update(entry)


def _update(entry: Kept) -> None:
    packs = {each.file: each for each in _read()}
    for file, each in packs.items():
        if entry.in_use and (each.game, each.kind) == (entry.game, entry.kind):
            packs[file] = replace(each, in_use=False)
    _store(list((packs | {entry.file: entry}).values()))


def keep(pack: Pack, game_id: str, over: Kept | None = None) -> Kept:
    """Puts it in use, as a new pack or in the place of one. Raises `SaveError`."""
    with turn_at(_index_file()):
        entry = _entry_for(pack, game_id, over)
        write_safely(packs_folder() / entry.file, pack.text)
        _update(entry)
    return entry


def _entry_for(pack: Pack, game_id: str, over: Kept | None) -> Kept:
    alike = [each for each in _read() if (each.game, each.kind) == (box_of(game_id), pack.kind)]
    with suppress(SetupError):
        over = over or next((each for each in alike if each.pack().text.split() == pack.text.split()), None)
    taken = {each.name for each in alike if over is None or each.file != over.file}
    names = (pack.name, *(f"{pack.name} {number}" for number in range(2, len(taken) + 2)))
    file = over.file if over else f"{game_id}-{secrets.token_hex(4)}.{'toml' if pack.kind == 'corrections' else 'csv'}"
    return Kept(file, next(name for name in names if name not in taken), pack.kind, box_of(game_id), True, pack.mixed)


def remove(entry: Kept) -> None:
    """Its file is put aside, not destroyed. Raises `SaveError`."""
    with turn_at(_index_file()):
        _store([each for each in _read() if each.file != entry.file])
    with suppress(OSError):  # Only now, so that no fault leaves the index naming a file that has gone.
        aside = packs_folder() / "deleted"
        aside.mkdir(exist_ok=True)
        replace_file(packs_folder() / entry.file, aside / entry.file)
