"""Builds the catalogue from the data files."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from relictable.core.boxes import read_toml
from relictable.core.data import decode
from relictable.games.arnak import catalogue
from relictable.games.arnak.effects import Effect
from relictable.games.arnak.notation import parse_amounts, parse_cost, parse_effect, parse_icons

Entry = Mapping[str, Any]

_CARD_KINDS = ("basic", "starting", "fear", "item", "artifact")


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=_HasId)


def standard_catalogue() -> catalogue.Catalogue:
    return build_catalogue(read_data())


def read_data() -> dict[str, Any]:
    data = read_toml("arnak", "cards") | read_toml("arnak", "tiles") | read_toml("arnak", "boards")
    data |= {"parts": {}, "replaces": {}}
    data["track"] |= read_toml("arnak", "temples")["track"]
    for part in ("expansion", "leaders"):
        for name, entries in read_toml("arnak", part).items():
            data[name] = _joined(data, name, entries, part) if isinstance(entries, list) else entries
    return data


def _joined(data: Entry, name: str, entries: list[dict[str, Any]], part: str) -> list[Entry]:
    """One list of components with a part's additions, noting where those came from."""
    for entry in entries:
        data["parts"][entry["id"]] = part
        if "replaces" in entry:
            data["replaces"][entry["id"]] = entry.pop("replaces")
    return [*data.get(name, ()), *entries]


def build_catalogue(data: Entry) -> catalogue.Catalogue:
    cards = _records(
        catalogue.Card,
        ({**entry, "kind": kind} for kind in _CARD_KINDS for entry in data[kind]),
        travel=parse_icons,
        free=parse_effect,
        main=parse_effect,
        when_exiled=parse_effect,
    )
    sites = _records(catalogue.Site, data["site"], effect=parse_effect)
    guardians = _records(catalogue.Guardian, data["guardian"], cost=parse_cost, boon=parse_effect)
    assistants = _records(catalogue.Assistant, data["assistant"], silver=parse_effect, gold=parse_effect)
    idols = _records(catalogue.Token, data["idol"], effect=parse_effect)
    for idol, added in data["added_idols"].items():
        idols[idol] = replace(idols[idol], copies=idols[idol].copies + added)
    bonuses = _records(catalogue.Token, data["bonus"], effect=parse_effect)
    rival_tiles = _by_id(decode(catalogue.RivalTile, entry, "rival") for entry in data["rival"])
    leaders = _leaders(data["leader"])
    named: list[Mapping[str, Any]] = [cards, sites, guardians, assistants, idols, bonuses, rival_tiles, leaders]
    return catalogue.Catalogue(
        cards=cards,
        sites=sites,
        guardians=guardians,
        assistants=assistants,
        idols=idols,
        bonuses=bonuses,
        rival_tiles=rival_tiles,
        islands={side: _island(side, entry) for side, entry in data["map"].items()},
        tracks={side: _track(side, entry) for side, entry in data["track"].items()},
        fear=cards[data["fear"][0]["id"]],
        plain_board=catalogue.Leader(
            "", "", tuple(data["starting_deck"]), tuple(map(catalogue.Slot, data["slot_points"]))
        ),
        leaders=leaders,
        starting_resources=tuple(map(parse_amounts, data["starting_resources"])),
        slot_effects=tuple(map(parse_effect, data["slot_effects"])),
        blocked_by_players=tuple(data["blocked_by_players"]),
        names={record.id: record.name for records in named for record in records.values()},
        parts=data["parts"],
        replaces=data["replaces"],
        added_idols=data["added_idols"],
    )


def _by_id(records: Iterable[R]) -> dict[str, R]:
    return {record.id: record for record in records}


def _parsed(entry: Entry, parsers: Mapping[str, Callable[[Any], object]]) -> dict[str, Any]:
    return {key: parsers[key](value) if key in parsers else value for key, value in entry.items()}


def _records(record: Callable[..., R], entries: Iterable[Entry], **parsers: Callable[[Any], object]) -> dict[str, R]:
    return _by_id(record(**_parsed(entry, parsers)) for entry in entries)


def _island(side: str, data: Entry) -> catalogue.Island:
    def spaces(entry: Entry) -> tuple[catalogue.Space, ...]:
        return tuple(
            catalogue.Space(entry["id"] + suffix, entry["id"], parse_icons(travel))
            for suffix, travel in zip(("", "b"), entry["spaces"], strict=False)
        )

    locations = _records(catalogue.Location, ({**entry, "spaces": spaces(entry)} for entry in data["location"]))
    return catalogue.Island(side, locations, _by_id(space for each in locations.values() for space in each.spaces))


def _leaders(entries: Iterable[Entry]) -> dict[str, catalogue.Leader]:
    def each(record: Callable[..., object]) -> Callable[[Iterable[Entry]], tuple[object, ...]]:
        parsers: dict[str, Callable[[Any], object]] = {"effect": parse_effect, "price": parse_amounts}
        return lambda parts: tuple(record(**_parsed(part, parsers)) for part in parts)

    def by_round(texts: Iterable[str]) -> tuple[Effect | None, ...]:
        return tuple(parse_effect(text) if text else None for text in texts)

    return _records(
        catalogue.Leader,
        entries,
        deck=tuple,
        slots=each(catalogue.Slot),
        blue=each(catalogue.Power),
        each_round=by_round,
        specialist=parse_effect,
        flight=each(catalogue.Power),
        boons_as=parse_effect,
        restocking=parse_effect,
        snacks=each(catalogue.Snack),
        rituals=each(catalogue.Ritual),
    )


def _bridges(start: str, entries: Iterable[Entry]) -> Iterator[catalogue.Bridge]:
    for entry in entries:
        costs = [entry[f"{way}cost"] for way in ("", "or_") if start in entry.get(f"{way}after", ())]
        for number, cost in enumerate(costs, 1):
            yield catalogue.Bridge(entry["id"], parse_cost(cost), (str(number),) if len(costs) > 1 else ())


def _track(side: str, data: Entry) -> catalogue.Track:
    spaces = _by_id(
        catalogue.TrackSpace(
            id=entry["id"],
            row=entry["row"],
            costs=tuple(parse_cost(entry[name]) for name in ("cost", "or_cost") if name in entry),
            bridges=tuple(_bridges(entry["id"], data["space"])),
            bonus_by_players=tuple(entry.get("bonus_by_players", (0, 0, 0))),
            face_down=entry.get("face_down", entry["id"] == catalogue.LOST_TEMPLE),
            only=entry.get("only", catalogue.GLASS if entry["id"] == catalogue.LOST_TEMPLE else ""),
        )
        for entry in data["space"]
    )
    top = {"from_row": spaces[catalogue.LOST_TEMPLE].row}
    stacks = _records(catalogue.TempleStack, (top | entry for entry in data["stack"]), cost=parse_cost)
    rewards = {"glass": parse_effect, "notebook": parse_effect}
    features = ("rescue_space", "guardian_space", "artifact_space", "artifact_cost")
    return catalogue.Track(
        id=side,
        name=data["name"],
        spaces=spaces,
        rows={number: catalogue.TrackRow(**_parsed(row, rewards)) for number, row in enumerate(data["row"], start=1)},
        stacks=stacks,
        arrival_points=tuple(data["arrival_points"]),
        bridges={
            token: {
                space.id: tuple(bridge for bridge in space.bridges if spaces[bridge.to].only in ("", token))
                for space in spaces.values()
            }
            for token in catalogue.TOKENS
        },
        first_tile_row=min(stack.from_row for stack in stacks.values()),
        **{name: data[name] for name in features if name in data},
    )
