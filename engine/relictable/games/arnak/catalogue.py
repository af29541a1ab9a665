"""Arnak's components as immutable records. Rules, bots and tables read them only through a `Catalogue`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from relictable.core.game import Origin
from relictable.core.shared import Shared
from relictable.games.arnak.effects import Amounts, Cost, Effect, Icons

ROUNDS = 5
ROW_PLACES = 6
HAND_SIZE = 5
WORKERS = 2
RIVAL_WORKERS = 6
MOST_ASSISTANTS = 2
PILOT_PRICE = 2
SUPPLY_STACKS = 3
IDOL_POINTS = 3
RIVAL_SPARE_IDOL_POINTS = 2
RIVAL_TEMPLE_TILE_POINTS = 6
GUARDIAN_POINTS = 5
FEAR_TILE_POINTS = -2
START = "S"
LOST_TEMPLE = "T"
GLASS, NOTEBOOK = TOKENS = ("glass", "notebook")


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    kind: str
    """One of basic, starting (a leader's), fear, item and artifact."""
    travel: Icons
    cost: int = 0
    points: int = 0
    free: Effect | None = None
    main: Effect | None = None
    single_use: bool = False
    """Playing it for its effect exiles it."""
    when_exiled: Effect | None = None
    delivers: bool = False
    """It is played on gaining an item, to take that item into the hand."""
    returns: bool = False
    """It starts every round in the hand, and so is never in the deck."""
    copies: int = 1
    origin: Origin = "printed"


@dataclass(frozen=True, slots=True)
class Site:
    """A site tile, or (level 0) a camp printed on the map."""

    id: str
    name: str
    level: int
    effect: Effect
    origin: Origin = "printed"


@dataclass(frozen=True, slots=True)
class Guardian:
    id: str
    name: str
    cost: Cost
    boon: Effect
    origin: Origin = "printed"


@dataclass(frozen=True, slots=True)
class Assistant:
    id: str
    name: str
    silver: Effect
    gold: Effect
    main: bool = False
    """Using it is a main action."""
    origin: Origin = "printed"

    def side(self, gold: bool) -> Effect:
        return self.gold if gold else self.silver


@dataclass(frozen=True, slots=True)
class Token:
    """An idol's face or a research bonus tile."""

    id: str
    name: str
    effect: Effect
    copies: int
    origin: Origin = "printed"


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for an idol on a player's board."""

    points: int
    blue: bool = False
    fear: bool = False
    """Filling it gives a Fear card."""


@dataclass(frozen=True, slots=True)
class Power:
    """An effect that is printed on a board."""

    effect: Effect
    main: bool = False


@dataclass(frozen=True, slots=True)
class Snack:
    price: Amounts
    from_round: int = 1


@dataclass(frozen=True, slots=True)
class Ritual:
    fear: int
    effect: Effect


@dataclass(frozen=True, slots=True)
class Leader:
    """A player board. The rules ask what it has, never whose it is; the base game's is one with no powers."""

    id: str
    name: str
    deck: tuple[str, ...]
    slots: tuple[Slot, ...]
    workers: int = WORKERS
    blue: tuple[Power, ...] = ()
    """The further effects of its blue slots."""
    each_round: tuple[Effect | None, ...] = (None,) * ROUNDS
    specialist: Effect | None = None
    flight: tuple[Power, ...] = ()
    """The rewards of the eagle's track, from space 1."""
    boons_as: Effect | None = None
    archive: int = 0
    restocking: Effect | None = None
    """What comes with the archive's one refill."""
    snacks: tuple[Snack, ...] = ()
    rituals: tuple[Ritual, ...] = ()
    origin: Origin = "printed"


@dataclass(frozen=True, slots=True)
class RivalTile:
    id: str
    name: str
    action: Literal["dig", "discover", "research", "overcome", "item", "artifact"]
    colour: Literal["neutral", "green", "red"]
    arrow: Literal["left", "right"]
    resource: str = ""
    most_points: bool = False
    idle_rounds: tuple[int, ...] = ()
    levels: tuple[int, ...] = ()
    guarded: tuple[bool, ...] = ()
    origin: Origin = "reconstructed"


@dataclass(frozen=True, slots=True)
class Space:
    """Room for one archaeologist."""

    id: str
    location: str
    travel: Icons


@dataclass(frozen=True, slots=True)
class Location:
    id: str
    level: int
    row: int
    column: int
    spaces: tuple[Space, ...]
    compasses: int = 0
    idols: int = 0
    """One lies face up, any others face down."""


@dataclass(frozen=True, slots=True, eq=False)
class Island(Shared):
    """One side of the map. Both mappings run left to right within a row, from the camps upwards."""

    id: str
    locations: Mapping[str, Location]
    spaces: Mapping[str, Space]


@dataclass(frozen=True, slots=True)
class Bridge:
    """One way to step up to a space."""

    to: str
    cost: Cost
    way: tuple[str, ...] = ()
    """Its number, where two bridges join the same spaces at different prices."""


@dataclass(frozen=True, slots=True)
class TrackSpace:
    id: str
    row: int
    costs: tuple[Cost, ...]
    """The price of entering it; a second one is for the bridges on its right."""
    bridges: tuple[Bridge, ...]
    """Upwards, from left to right."""
    bonus_by_players: tuple[int, ...]
    face_down: bool = False
    """Its bonus tiles are secret."""
    only: str = ""
    """The one token that may enter it, if the other may not."""

    @property
    def leads_to(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(bridge.to for bridge in self.bridges))


@dataclass(frozen=True, slots=True)
class TrackRow:
    notebook: Effect
    notebook_points: int
    glass: Effect | None = None
    """None where the magnifying glass has no space."""
    glass_points: int = 0


@dataclass(frozen=True, slots=True)
class TempleStack:
    id: str
    points: int
    cost: Cost
    from_row: int
    """The lowest row from which a magnifying glass can buy it."""


@dataclass(frozen=True, slots=True, eq=False)
class Track(Shared):
    id: str
    name: str
    spaces: Mapping[str, TrackSpace]
    rows: Mapping[int, TrackRow]
    """By row number. The start and the Lost Temple have no entry."""
    stacks: Mapping[str, TempleStack]
    arrival_points: tuple[int, ...]
    bridges: Mapping[str, Mapping[str, tuple[Bridge, ...]]]
    """By token and then by space: those that the token may cross from there."""
    first_tile_row: int
    """The lowest row from which any temple tile can be bought."""
    rescue_space: str = ""
    guardian_space: str = ""
    artifact_space: str = ""
    artifact_cost: int = 0

    def rows_climbed(self, space: str) -> int:
        """How many steps a magnifying glass has made to stand here."""
        passed = (row for number, row in self.rows.items() if number <= self.spaces[space].row)
        return sum(row.glass is not None for row in passed) + (space == LOST_TEMPLE)


@dataclass(frozen=True, slots=True, eq=False)
class Catalogue(Shared):
    """All that is in the boxes or, as an edition of that (see `editions`), all that one game is played with."""

    cards: Mapping[str, Card]
    sites: Mapping[str, Site]
    guardians: Mapping[str, Guardian]
    assistants: Mapping[str, Assistant]
    idols: Mapping[str, Token]
    bonuses: Mapping[str, Token]
    rival_tiles: Mapping[str, RivalTile]
    islands: Mapping[str, Island]
    tracks: Mapping[str, Track]
    fear: Card
    plain_board: Leader
    leaders: Mapping[str, Leader]
    starting_resources: tuple[Amounts, ...]
    slot_effects: tuple[Effect, ...]
    blocked_by_players: tuple[int, ...]
    names: Mapping[str, str]
    """The name of every card, tile and leader, by id."""
    parts: Mapping[str, str] = field(default_factory=dict)
    """For each component that is not the base game's: `expansion` or `leaders`."""
    replaces: Mapping[str, str] = field(default_factory=dict)
    """The component that each replacement takes the place of."""
    added_idols: Mapping[str, int] = field(default_factory=dict)
    """How many of the copies of a base-game idol are the expansion's."""
    expanded: bool = True
    staff_reach: int = 1
    """How many cards on each side the moon staff exiles."""

    def all_of(self, kind: str) -> list[str]:
        """The id of each copy of each card of a kind."""
        return [card.id for card in self.cards.values() if card.kind == kind for _ in range(card.copies)]

    def board(self, leader: str) -> Leader:
        return self.leaders[leader] if leader else self.plain_board

    def tiles_of(self, level: int) -> list[str]:
        return [site.id for site in self.sites.values() if site.level == level]


def every_copy(tokens: Mapping[str, Token]) -> list[str]:
    return [token.id for token in tokens.values() for _ in range(token.copies)]


def temple_part(track: str, *place: object) -> str:
    """The id by which a correction pack names a research track, or a space, row or tile of it."""
    return "-".join(map(str, (track, "temple", *place)))
