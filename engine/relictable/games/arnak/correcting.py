"""What a correction pack may change. The shapes of the boards are fixed, but not what is printed on them."""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from functools import cache
from typing import Any

from relictable.core.corrections import NAME, Part, Trial, Value, Workbench, number
from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.core.setup import Setup
from relictable.games.arnak.catalogue import HAND_SIZE, LOST_TEMPLE, ROW_PLACES, WORKERS, every_copy, temple_part
from relictable.games.arnak.editions import edition_for
from relictable.games.arnak.game import Arnak
from relictable.games.arnak.loading import build_catalogue, read_data
from relictable.games.arnak.notation import EFFECT_WORDS, parse_amounts, parse_cost, parse_effect, parse_icons
from relictable.games.arnak.options import LEADERS, NEW_TEMPLES, OLD_TEMPLES, SEAT_COUNTS

_LARGEST_AMOUNT = 12
_MOST_ICONS = 3
_EXAMPLE = "Such as: +2 coin ; draw 1   or   [1 tablet] -> +1 jewel / exile"
_EFFECT, _OPTIONAL = Value("text", _EXAMPLE, least=1), Value("text", _EXAMPLE, "")
_COST = Value("text", "Such as: 1 coin, 2 tablet, boot", least=1)
_POINTS = number(0, 40)
_CARD = {
    "name": NAME,
    "points": number(-9, 20),
    "travel": Value("text", "One or two of: boot, car, boat, plane", least=1),
    "free": _OPTIONAL,
    "main": _OPTIONAL,
}
_BOUGHT = _CARD | {"cost": number(0, 12), "copies": number(0, 6, 1)}
_TOKEN = {"name": NAME, "effect": _EFFECT, "copies": number(0, 12)}
_SECTIONS = {
    "basic": _CARD,
    "starting": _CARD,
    "fear": {key: _CARD[key] for key in ("name", "points", "travel")} | {"copies": number(8, 40)},
    "item": _BOUGHT | {"single_use": Value("flag", "Whether playing it exiles it.", False)},
    "artifact": {key: value for key, value in _BOUGHT.items() if key != "free"} | {"main": _EFFECT},
    "site": {"name": NAME, "effect": _EFFECT},
    "guardian": {"name": NAME, "cost": _COST, "boon": _EFFECT},
    "assistant": {"name": NAME, "silver": _EFFECT, "gold": _EFFECT, "main": Value("flag", "A main action.", False)},
    "idol": _TOKEN,
    "bonus": _TOKEN,
    "rival": {"name": NAME, "arrow": Value("text", "left or right", least=1)},
    "leader": {"name": NAME, "workers": number(1, 3, WORKERS)},
}
_PRINTED = {
    "leader": (
        "deck",
        "slots",
        "blue",
        "each_round",
        "specialist",
        "flight",
        "boons_as",
        "restocking",
        "snacks",
        "rituals",
    ),
    "rival": ("levels", "guarded"),
    "starting": ("when_exiled",),
}
"""Values that only some components of a kind have. A list keeps its length, which the board has room for."""
_EFFECT_KEYS = {"free", "main", "when_exiled", "effect", "boon", "silver", "gold", "glass", "notebook"}
_EFFECT_KEYS |= {"each_round", "specialist", "boons_as", "restocking"}
_ANYWHERE = {"draw", "draw_bottom", "exile", "fear", "upgrade", "travel", "discard", "pick", "per", "tiers"}
_ANYWHERE |= {"buy", "free_item", "look_at_top", "look_at_bottom"}
"""Effects that need nothing of what bears them, and cannot set themselves off again."""

_standard = cache(read_data)


def _as_printed(value: Any) -> Value:
    if isinstance(value, list):
        return Value("toml", f"A list of {len(value)}, in the form shown.", None, len(value), len(value))
    return _EFFECT


def _notations(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Every plain value within one, with the key that it stands under."""
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _notations(inner, each)
    elif isinstance(value, list):
        for each in value:
            yield from _notations(key, each)
    else:
        yield key, value


def _words_in(key: str, value: Any) -> set[str]:
    texts = (text for name, text in _notations(key, value) if name in _EFFECT_KEYS and isinstance(text, str))
    return {word for text in texts for word in re.findall(r"\w+", text)} & EFFECT_WORDS


def _parts_of(data: dict[str, Any]) -> Iterator[tuple[str, str, Part]]:
    """Each part with its id, and its family: the components that have the same place in the rules."""
    for section, values in _SECTIONS.items():
        for entry in data[section]:
            own = {key: _as_printed(entry[key]) for key in _PRINTED.get(section, ()) if key in entry}
            family = {"starting": entry["id"], "leader": entry["id"], "artifact": "item"}.get(section, section)
            yield entry["id"], f"{family}{entry.get('level', '')}", Part(entry, values | own, has_origin=True)
    for side, track in data["track"].items():
        temple, name = temple_part(side), track["name"]
        yield temple, temple, Part(track, {"name": NAME, "arrival_points": _as_printed(track["arrival_points"])})
        for space in track["space"]:
            if costs := {key: _COST for key in ("cost", "or_cost") if key in space}:
                tiles = {"bonus_by_players": Value("toml", "Bonus tiles with 2, 3 and 4 players.", [0, 0, 0], 3, 3)}
                yield (
                    temple_part(side, space["id"]),
                    temple,
                    Part(space, costs | tiles, f"{name}, space {space['id']}"),
                )
        for count, row in enumerate(track["row"], 1):
            rewards = {key: _POINTS if key.endswith("points") else _EFFECT for key in row}
            yield temple_part(side, "row", count), temple, Part(row, rewards, f"{name}, row {count}")
        for stack in track["stack"]:
            values = {"points": _POINTS, "cost": _COST}
            yield temple_part(side, "tile", stack["id"]), temple, Part(stack, values, f"{name}, tile {stack['id']}")


@cache
def _vocabulary() -> dict[tuple[str, str], set[str]]:
    """The effects that each value of each part may use: those that its family already uses in that place."""
    parts = list(_parts_of(_standard()))
    used: dict[tuple[str, str], set[str]] = {}
    for _, family, part in parts:
        for key in part.values:
            used.setdefault((family, key), set(_ANYWHERE)).update(_words_in(key, part.get(key)))
    return {(part_id, key): used[family, key] for part_id, family, part in parts for key in part.values}


class Bench(Workbench):
    def __init__(self) -> None:
        self._data, self.lists = deepcopy(_standard()), {}

    def parts(self) -> dict[str, Part]:
        return {part_id: part for part_id, _, part in _parts_of(self._data)}

    def faults_in(self, part_id: str, key: str, value: Any) -> Iterator[str]:
        if isinstance(value, list):
            yield from self._unlike_the_board(part_id, key, value)
        for name, each in _notations(key, value):
            if isinstance(each, str) and each and name not in ("name", "deck", "arrow"):
                _check_notation(name, each)
        for word in sorted(_words_in(key, value) - _vocabulary()[part_id, key]):
            yield f"The effect {word} cannot be played from there."

    def _unlike_the_board(self, part_id: str, key: str, value: list[Any]) -> Iterator[str]:
        printed = [each for _, _, part in _parts_of(_standard()) if key in part.values for each in part.get(key)]
        known = {name: type(each) for name, each in _notations(key, printed)}
        if any(type(each) is not type(printed[0]) for each in value):
            yield f"Each entry must be like {printed[0]!r}."
        elif isinstance(printed[0], dict):
            needed = [name for name in printed[0] if all(name in each for each in printed)]
            for count, entry in enumerate(value, 1):
                yield from (f"Entry {count} lacks {name}." for name in needed if name not in entry)
        for name, each in _notations(key, value):
            if type(each) is not known.get(name) and (name, type(each)) != ("main", bool):
                yield f"It cannot have {name} = {each!r}."
            elif isinstance(each, int) and not 0 <= each <= _POINTS.most:
                yield f"{name} must be from 0 to {_POINTS.most}."

    def build(self, game_id: str) -> Arnak:
        try:
            whole = build_catalogue(self._data)
        except TypeError as error:  # A record of a leader's board is short of an entry, or has another's.
            raise DataError(f"A leader’s board is malformed: {error}.") from None
        for leader in whole.leaders.values():
            for card in leader.deck:
                own = card in whole.cards and whole.cards[card].kind in ("starting", "basic", "fear")
                require(own, f"{leader.id}: {card!r} is not a starting card.")
        for tile in whole.rival_tiles.values():
            require(set(tile.levels) <= {0, 1, 2}, f"{tile.id}: a site’s level is 1 or 2.")
        game = Arnak(whole)
        for options in _TABLES:
            _check_supplies(game, game.checked(Setup(game.id, ("human",) * SEAT_COUNTS[-1], options)))
        return game

    def trials(self, changed: Collection[str]) -> Iterator[Trial]:
        data, leaders = self._data, list(LEADERS)
        rich = {"coin": 20, "compass": 20, "tablet": 20, "arrowhead": 20, "jewel": 20}
        yield Trial(1)
        for count, temple in enumerate((*OLD_TEMPLES, *NEW_TEMPLES)):
            options = {"temple": temple} | ({"leaders": ",".join(leaders[count % 2 :: 2])} if count > 1 else {})
            yield Trial(3, options, {"seat": dict.fromkeys("123", rich)})
        bought = [entry["id"] for kind in ("item", "artifact") for entry in data[kind] if entry.get("copies", 1)]
        wanted = [card for card in bought if card in changed]
        for start in range(0, len(wanted), HAND_SIZE):
            hand = [card for card in wanted[start : start + HAND_SIZE] if card not in data["replaces"]]
            position = {"seat": {"1": rich | {"hand": hand}}}
            yield from [Trial(2, {"expansion": "on"}, position)] * 2


_TABLES = [{"temple": temple} for temple in (*OLD_TEMPLES, *NEW_TEMPLES)]


def _check_notation(key: str, text: str) -> None:
    largest = max(map(int, re.findall(r"\d+", text)), default=0)
    require(largest <= _LARGEST_AMOUNT, f"No amount can be more than {_LARGEST_AMOUNT}.")
    for icons in re.findall(r"(?:\b(?:boot|car|boat|plane)\b[ ,]*)+", text):
        require(len(re.findall(r"\w+", icons)) <= _MOST_ICONS, f"At most {_MOST_ICONS} travel icons go together.")
    if key == "travel":
        require(len(parse_icons(text)) in (1, 2), "A card has one or two travel icons.")
    elif key == "price":
        parse_amounts(text)
    elif key in _EFFECT_KEYS:
        parse_effect(text)
    else:
        parse_cost(text)


def _check_supplies(game: Arnak, setup: Setup) -> None:
    """Setting up must not run out of anything."""
    edition, track = edition_for(game.catalogue, setup), game.catalogue.tracks[setup.options["temple"]]
    sites = max(sum(each.level > 0 for each in island.locations.values()) for island in edition.islands.values())
    bonuses = max(map(sum, zip(*(space.bonus_by_players for space in track.spaces.values()), strict=True)))
    for what, found, needed in (
        ("items", edition.all_of("item"), 2 * ROW_PLACES),
        ("artifacts", edition.all_of("artifact"), 2 * ROW_PLACES),
        ("idols", every_copy(edition.idols), sites),
        ("bonus tiles", every_copy(edition.bonuses), bonuses),
    ):
        require(len(found) >= needed, f"The {track.name} needs {needed} {what}, and there would be {len(found)}.")
    require(min(track.spaces[LOST_TEMPLE].bonus_by_players), f"The top of the {track.name} needs a bonus tile.")
    costs = {edition.cards[card].cost for card in edition.all_of("artifact")}
    lacking = track.artifact_space and track.artifact_cost not in costs
    require(not lacking, f"The {track.name} needs an artifact that costs {track.artifact_cost}.")
