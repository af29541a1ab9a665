"""Turns a fresh game into the position that a rules case describes.

Whatever a case names is put in its place. All that it does not name stays, or goes back, where it belongs.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from relictable.core.arranging import by_seat
from relictable.core.data import decode, require
from relictable.games.arnak.board import GAP
from relictable.games.arnak.catalogue import LOST_TEMPLE, ROUNDS, ROW_PLACES, START, every_copy
from relictable.games.arnak.checks import starting_cards
from relictable.games.arnak.effects import RESOURCES
from relictable.games.arnak.player import Hired, Kit
from relictable.games.arnak.position import Position


@dataclass(frozen=True)
class _Seat:
    coin: int | None = None
    compass: int | None = None
    tablet: int | None = None
    arrowhead: int | None = None
    jewel: int | None = None
    hand: list[str] | None = None
    deck: list[str] | None = None
    play: list[str] = field(default_factory=list)
    fear_tiles: int = 0
    workers: list[str] = field(default_factory=list)
    idols: int = 0
    slotted: int = 0
    guardians: list[str] = field(default_factory=list)
    boons: list[str] | None = None
    assistants: list[str] = field(default_factory=list)
    glass: str = START
    notebook: str = START
    temple_tiles: list[int] = field(default_factory=list)
    lasting: list[str] = field(default_factory=list)
    passed: bool = False
    slots: list[int] | None = None
    specialist: bool = False
    eagle: int | None = None
    suitcase_compass: int = 0
    suitcase_tablet: int = 0
    archive: list[str] | None = None
    restocked: bool = False
    snacks: list[str] | None = None
    ritual_cards: int = 0
    ritual_tiles: int = 0


@dataclass(frozen=True)
class _Rival:
    stack: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    faces: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Differences:
    round: int = 1
    turn: int | None = None
    acted: bool = False
    seat: dict[str, _Seat] = field(default_factory=dict)
    rival: _Rival | None = None
    artifacts: list[str] | None = None
    items: list[str] | None = None
    artifact_deck: list[str] | None = None
    item_deck: list[str] | None = None
    exiled: list[str] = field(default_factory=list)
    fear_pile: int | None = None
    sites: dict[str, str] = field(default_factory=dict)
    idols: dict[str, str] = field(default_factory=dict)
    guardians: dict[str, str] = field(default_factory=dict)
    blocked: list[str] | None = None
    level1_stack: list[str] = field(default_factory=list)
    level2_stack: list[str] = field(default_factory=list)
    guardian_stack: list[str] = field(default_factory=list)
    bonuses: dict[str, list[str]] | None = None
    temple_tiles: dict[str, int] = field(default_factory=dict)
    for_hire: list[str] = field(default_factory=list)
    supply: list[list[str]] | None = None
    stranded: list[str] = field(default_factory=list)
    arrivals: list[int] | None = None
    track_artifact: str | None = None
    track_guardian: str | None = None
    spare_idols: list[str] = field(default_factory=list)


def arrange(state: Position, position: Mapping[str, Any]) -> None:
    wanted = decode(_Differences, position, "position")
    seats = by_seat(wanted.seat, len(state.players), _Seat())
    require(1 <= wanted.round <= ROUNDS, f"There is no round {wanted.round}.")
    state.round, state.acted = wanted.round, wanted.acted
    state.turn = state.turn if wanted.turn is None else wanted.turn - 1
    state.artifacts.deck += [card for player in state.players for card in player.kit.archive]
    for seat, each in enumerate(seats):
        _arrange_seat(state, seat, each)
    _arrange_market(state, wanted)
    _arrange_starting_cards(state, wanted)
    _arrange_ground(state, wanted)
    _arrange_temple(state, wanted)
    _arrange_assistants(state, wanted)
    if wanted.rival:
        _arrange_rival(state, wanted.rival)
    state.known_moves = None
    state.check()


def _without(things: Iterable[str], taken: Iterable[str]) -> list[str]:
    rest = list(things)
    for thing in taken:
        if thing in rest:
            rest.remove(thing)
    return rest


def _hired(text: str) -> Hired:
    name, *marks = text.split() or [""]
    require(set(marks) <= {"gold", "exhausted"}, f"{text!r}: an assistant can be marked gold or exhausted.")
    return Hired(name, "gold" in marks, "exhausted" not in marks)


def _arrange_seat(state: Position, seat: int, wanted: _Seat) -> None:
    player, counts = state.players[seat], (wanted.slotted, wanted.ritual_cards)
    require(all(0 <= count < 100 for count in counts), f"Seat {seat + 1} has an impossible amount of something.")
    for resource, name in enumerate(RESOURCES):
        if (amount := getattr(wanted, name)) is not None:
            player.resources[resource] = amount
    if wanted.hand is not None:
        player.hand = wanted.hand
    if wanted.deck is not None:
        player.deck, player.batches = wanted.deck, [1] * len(wanted.deck)
    player.home -= len(wanted.workers)
    state.ground.workers |= dict.fromkeys(wanted.workers, seat)
    player.assistants = [_hired(text) for text in wanted.assistants]
    for name in ("play", "fear_tiles", "idols", "slotted", "guardians", "glass", "notebook", "temple_tiles"):
        setattr(player, name, getattr(wanted, name))
    unused = [] if state.is_rival(seat) else wanted.guardians[:]
    player.boons = unused if wanted.boons is None else wanted.boons
    player.lasting, player.passed = wanted.lasting, wanted.passed
    player.home -= wanted.specialist
    if wanted.slots is not None:
        require(player.kit.leader, "Only a leader chooses slots. For anyone else, give `slotted`.")
        player.slotted = len(wanted.slots)
    player.kit = _kit(player.kit, wanted)


def _kit(dealt: Kit, wanted: _Seat) -> Kit:
    slots = range(wanted.slotted) if wanted.slots is None else sorted(number - 1 for number in wanted.slots)
    stowed = {"compass": wanted.suitcase_compass, "tablet": wanted.suitcase_tablet}
    return Kit(
        leader=dealt.leader,
        slots=tuple(slots) if dealt.leader else (),
        specialist=wanted.specialist,
        eagle=dealt.eagle if wanted.eagle is None else wanted.eagle,
        suitcase=tuple(stowed.get(name, 0) for name in RESOURCES),
        archive=dealt.archive if wanted.archive is None else tuple(wanted.archive),
        restocked=wanted.restocked,
        snacks=dealt.snacks if wanted.snacks is None else tuple(wanted.snacks),
        ritual_cards=wanted.ritual_cards,
        ritual_tiles=wanted.ritual_tiles,
    )


def _arrange_market(state: Position, wanted: _Differences) -> None:
    state.exiled = wanted.exiled[:]
    owned = [card for player in state.players for card in player.cards()]
    owned += _arrange_artifacts_aside(state, wanted, owned)
    for shelf, row, top, places in (
        (state.artifacts, wanted.artifacts or [], wanted.artifact_deck, state.round),
        (state.items, wanted.items or [], wanted.item_deck, ROW_PLACES - state.round),
    ):
        rest = _without(shelf.row + shelf.deck, owned + state.exiled + row + (top or []))
        shelf.row = row + [rest.pop(0) if rest else GAP for _ in range(places - len(row))]
        if top == []:
            state.exiled += rest
            rest = []
        shelf.deck = (top or []) + rest


def _arrange_artifacts_aside(state: Position, wanted: _Differences, owned: list[str]) -> list[str]:
    """Settles the archives and the artifact on the track, and gives all their cards."""
    temple, deck = state.temple, state.artifacts.deck
    deck += [temple.artifact] * bool(temple.artifact)
    archives = {int(number) - 1: seat.archive for number, seat in wanted.seat.items() if seat.archive is not None}
    aside = [card for archive in archives.values() for card in archive]
    aside += [wanted.track_artifact] if wanted.track_artifact else []
    named = owned + aside + wanted.exiled + (wanted.artifacts or []) + (wanted.artifact_deck or [])

    def kept_or_replaced(card: str) -> str:
        """The dealt card, unless the case needs it elsewhere."""
        alike = (each for each in reversed(deck) if state.box.cards[each].cost == state.box.cards[card].cost)
        aside.append(next((each for each in (card, *alike, *deck) if each not in named + aside), ""))
        require(aside[-1], "No artifact is left for an archive or for the research track.")
        return aside[-1]

    temple.artifact = wanted.track_artifact or (temple.artifact and kept_or_replaced(temple.artifact))
    for seat, player in enumerate(state.players):
        if seat not in archives:
            player.kit = replace(player.kit, archive=tuple(map(kept_or_replaced, player.kit.archive)))
    return aside


def _arrange_starting_cards(state: Position, wanted: _Differences) -> None:
    """Basic and starting cards that nobody holds go to exile, and Fear cards to their pile."""
    fear, cards = state.box.fear, state.box.cards
    held = [card for player in state.players for card in player.cards()] + state.exiled
    basics = Counter(starting_cards(state))
    surplus = Counter(held) - basics
    for seat, player in enumerate(state.players):
        named = wanted.seat.get(str(seat + 1), _Seat())
        # A basic card that the case put elsewhere must not also stay where the deal left it.
        for pile in [player.deck] * (named.deck is None) + [player.hand] * (named.hand is None):
            for card in [card for card in pile if card in basics and surplus[card] > 0]:
                pile.remove(card)
                held.remove(card)
                surplus[card] -= 1
        player.batches = [1] * len(player.deck)
        known = player.shown if named.hand is None else [card for card in cards if cards[card].returns]
        player.shown = [card for card in known if card in player.hand]
    state.exiled += (basics - Counter(held)).elements()
    state.fear_pile = fear.copies - held.count(fear.id) - sum(each.kit.ritual_cards for each in state.players)
    if wanted.fear_pile is not None:
        require(0 <= wanted.fear_pile <= state.fear_pile, f"The Fear pile can hold at most {state.fear_pile} cards.")
        state.exiled += [fear.id] * (state.fear_pile - wanted.fear_pile)
        state.fear_pile = wanted.fear_pile


def _arrange_ground(state: Position, wanted: _Differences) -> None:
    ground = state.ground
    ground.sites |= wanted.sites
    ground.guardians = dict(wanted.guardians)
    spare = _without([*ground.idols.values(), *ground.spare_idols], [*wanted.idols.values(), *wanted.spare_idols])
    unexplored = [location for location in ground.idols if location not in wanted.sites]
    bare = [at for at in unexplored if at not in wanted.idols]
    require(len(bare) <= len(spare), "Too few idols are left for the undiscovered sites.")
    ground.idols = {at: spare.pop(0) for at in bare} | wanted.idols
    ground.spare_idols = (*wanted.spare_idols, *spare) if ground.spare_idols else ()
    if wanted.blocked is not None:
        ground.blocked = tuple(sorted(wanted.blocked))
    for stack, top in zip(ground.site_stacks, (wanted.level1_stack, wanted.level2_stack), strict=True):
        stack.tiles = top + _without(stack.tiles, [*top, *ground.sites.values()])
    won = [guardian for player in state.players for guardian in player.guardians]
    placed = [*wanted.guardian_stack, *ground.guardians.values(), *won]
    temple = state.temple
    rest = _without([temple.guardian] * bool(temple.guardian) + ground.guardian_stack, placed)
    if wanted.track_guardian is not None:
        temple.guardian = wanted.track_guardian
    elif temple.guardian:
        require(rest, "No guardian is left for the research track.")
        temple.guardian = rest[0]
    ground.guardian_stack = wanted.guardian_stack + _without(rest, [temple.guardian])


def _arrange_temple(state: Position, wanted: _Differences) -> None:
    temple = state.temple
    if wanted.bonuses is not None:
        temple.bonuses = {LOST_TEMPLE: ()} | {space: tuple(tiles) for space, tiles in wanted.bonuses.items()}
        laid = [tile for tiles in temple.bonuses.values() for tile in tiles]
        temple.unused_bonuses = tuple(_without(every_copy(state.box.bonuses), laid))
    for points in (points for player in state.players for points in player.temple_tiles):
        stacks = [stack.id for stack in state.track.stacks.values() if stack.points == points]
        require(stacks, f"No temple tile is worth {points} points.")
        temple.tiles[max(stacks, key=temple.tiles.__getitem__)] -= 1
    temple.tiles |= wanted.temple_tiles
    inside = [seat + 1 for seat, player in enumerate(state.players) if player.glass == LOST_TEMPLE]
    temple.arrivals = [number - 1 for number in (inside if wanted.arrivals is None else wanted.arrivals)]


def _arrange_assistants(state: Position, wanted: _Differences) -> None:
    temple = state.temple
    hired = [each.id for player in state.players for each in player.assistants]
    tops = wanted.supply or [[assistant] for assistant in wanted.for_hire]
    named = hired + wanted.stranded + [assistant for stack in tops for assistant in stack]
    rest = _without([assistant for stack in (temple.stranded, *temple.supply) for assistant in stack], named)

    def topped_up(top: list[str], size: int) -> list[str]:
        return top + [rest.pop(0) for _ in range(min(size - len(top), len(rest)))]

    temple.stranded = topped_up(wanted.stranded, len(temple.stranded))
    if wanted.supply is not None:
        temple.supply = wanted.supply
        # With the rival, assistants leave the game. Without, the unnamed ones must lie somewhere.
        temple.stranded += rest if state.rival is None else []
    else:
        tops += [[] for _ in temple.supply[len(tops) :]]
        temple.supply = [topped_up(top, len(stack)) for top, stack in zip(tops, temple.supply, strict=False)]
        temple.supply[0] += rest


def _arrange_rival(state: Position, wanted: _Rival) -> None:
    rival, tiles = state.rival, state.box.rival_tiles
    require(rival, "position.rival needs a rival among the seats.")
    assert rival is not None
    named = wanted.stack + wanted.used
    for tile in named:
        require(tile in tiles, f"{tile!r} is not one of the rival's tiles.")
    roles = {(tiles[tile].action, tiles[tile].resource) for tile in named}
    rest = [tile for tile in rival.stack if (tiles[tile].action, tiles[tile].resource) not in roles]
    rival.stack, rival.used, rival.faces = wanted.stack + rest, wanted.used, wanted.faces
    state.players[rival.seat].passed = not rival.stack
