"""The player's settings. To add one, give `Settings` a field with a default."""

import json
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from relictable.core.data import TRANSIENT, decode, encode
from relictable.core.errors import DataError, SetupError
from relictable.core.game import Game
from relictable.core.setup import Setup
from relictable.play.chairs import Chair, check_chairs
from relictable.play.files import Unreadable, read_json, read_kept, write_safely
from relictable.play.home import settings_file
from relictable.play.locks import turn_at

FORMAT = 1

AnimationSpeed = Literal["off", "slow", "normal", "fast"]
TextSize = Literal[100, 125, 150]
Volume = Literal[25, 50, 75, 100]


@dataclass(frozen=True, slots=True)
class LastSetup:
    chairs: tuple[Chair, ...]
    options: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Settings:
    animation_speed: AnimationSpeed = "normal"
    reduced_motion: bool = False
    open_hands: bool = False
    window_geometry: str = ""
    """Base64, as the window gave it."""
    last_setups: dict[str, LastSetup] = field(default_factory=dict)
    """By game id. Read it through `last_setup`."""
    favourites: dict[str, dict[str, str]] = field(default_factory=dict)
    """Under "GAME/OPTION", values that the player has put together, by the names that they gave them."""
    lessons: dict[str, int] = field(default_factory=dict)
    """Under "GAME/CHAPTER", how many of its steps are done."""
    lessons_offered: tuple[str, ...] = ()
    """The ids of the games whose lesson has been offered."""
    last_game: str = ""
    """The id of the game that the table was last set for."""
    opened_elsewhere: tuple[str, ...] = ()
    """The paths of games played from outside the saves folder, so that Continue can find them."""
    reminders: bool = True
    """Whether a table shows the hidden cards that the player has seen before."""
    text_size: TextSize = 100
    """In per cent, as is the volume."""
    high_contrast: bool = False
    volume: Volume = 50
    muted: bool = False
    unknown: dict[str, Any] = field(default_factory=dict, metadata=TRANSIENT)
    """Entries of other releases, written back as they were."""
    as_stored: dict[str, Any] | None = field(default=None, compare=False, repr=False, metadata=TRANSIENT)
    """The values when they were last loaded or saved, which tell what this copy of the program has changed since."""

    def last_setup(self, game: Game) -> LastSetup | None:
        """The game's last set-up, if it can still be played."""
        last = self.last_setups.get(game.id)
        if last is not None:
            try:
                setup = game.checked(Setup(game.id, tuple(chair.kind for chair in last.chairs), last.options))
                check_chairs(game, setup, last.chairs)
            except SetupError:
                return None
        return last


_NAMES = tuple(each.name for each in fields(Settings) if each.metadata != TRANSIENT)


def free_favourite_name(taken: dict[str, str]) -> str:
    names = (f"Favourite {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def load_settings() -> Settings:
    """Never fails: a damaged file gives way to its previous copy, and a bad entry to its default."""
    with suppress(Unreadable):
        return read_kept(settings_file(), _settings_in) or _settings_in({})
    return _settings_in({})


def _settings_in(stored: Any) -> Settings:
    data = decode(dict[str, Any], stored, "settings")
    settings = Settings(unknown={key: value for key, value in data.items() if key not in (*_NAMES, "format")})
    for name in data.keys() & _NAMES:
        for part in _parts(data[name]):
            with suppress(DataError):
                value = getattr(decode(Settings, {name: part}, "settings"), name)
                if isinstance(value, dict):
                    getattr(settings, name).update(value)
                else:
                    setattr(settings, name, value)
    settings.as_stored = _values_of(settings)
    return settings


def save_settings(settings: Settings) -> None:
    """What another copy has stored meanwhile is kept, unless this one has changed it too. Raises `SaveError`."""
    path, ours, merged = settings_file(), _values_of(settings), settings
    with turn_at(path):
        if settings.as_stored is not None and (theirs := read_kept(path, _settings_in)):
            merged = Settings(**_merged(settings.as_stored, ours, theirs.as_stored), unknown=theirs.unknown)
        data = {"format": FORMAT, **merged.unknown, **encode(merged)}
        write_safely(path, json.dumps(data, indent=2) + "\n", lambda old: _settings_in(read_json(old)))
    settings.as_stored = ours


def _values_of(settings: Settings) -> dict[str, Any]:
    return deepcopy({name: getattr(settings, name) for name in _NAMES})


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Theirs, with our changes. None stands for an entry that is not there."""
    if ours == before:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        entries = {key: _merged((before or {}).get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
        return {key: value for key, value in entries.items() if value is not None}
    if isinstance(ours, tuple):
        known = {*before, *ours}
        return (*ours, *(each for each in theirs if each not in known))
    return ours


def _parts(value: Any) -> list[Any]:
    """A table is read entry by entry, so that one bad entry does not cost the rest."""
    return [{key: each} for key, each in value.items()] if isinstance(value, dict) else [value]
