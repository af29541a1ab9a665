"""Checks that a position is one the rules can play on from, so that a damaged save is refused and not half-loaded."""

from collections import Counter
from collections.abc import Collection, Iterable

from relictable.core.data import require
from relictable.games.arnak.catalogue import (
    LOST_TEMPLE,
    RIVAL_WORKERS,
    ROUNDS,
    ROW_PLACES,
    START,
    SUPPLY_STACKS,
    TOKENS,
    every_copy,
)
from relictable.games.arnak.effects import CAMP, LEVEL_I, LEVEL_II, RESOURCES, TRAVEL_ICONS
from relictable.games.arnak.expansion_effects import BoonsAs
from relictable.games.arnak.player import PRIVATE, Player
from relictable.games.arnak.position import NOTHING_IN_FORCE, Position
from relictable.games.arnak.travel import EITHER

_MOST_RESOURCES = 999
_MOST_SPARE_ICONS = 24


def check_position(state: Position) -> None:
    _check_turn(state)
    for seat, player in enumerate(state.players):
        _check_kit(state, seat, player)
        _check_player(state, seat, player)
    _check_cards(state)
    _check_ground(state)
    _check_temple(state)
    _check_rival(state)


def check_idol_count(state: Position) -> None:
    """For stored positions only: a rules case may hand out idols without naming the discoveries that gave them."""
    owned = sum(player.idols + player.slotted for player in state.players)
    found = sum(state.island.locations[location].idols for location in state.ground.sites)
    found += sum(tile in state.box.sites for tile in state.ground.destroyed)
    require(owned <= found, "The players own more idols than have been discovered.")


def _known(things: Iterable[str], allowed: Collection[str], what: str) -> None:
    for thing in things:
        require(thing in allowed, f"{thing!r} is not {what}.")


def _among(found: Iterable[str], expected: Iterable[str], what: str, *, complete: bool) -> None:
    have, want = Counter(list(found)), Counter(list(expected))
    require(have <= want, f"There are too many {what}: {' '.join(sorted(have - want))}.")
    require(not complete or have == want, f"Some {what} are missing: {' '.join(sorted(want - have))}.")


def _check_turn(state: Position) -> None:
    seats = range(len(state.players))
    require(1 <= state.round <= ROUNDS, f"There is no round {state.round}.")
    require(state.turn in seats and state.first in seats, "The turn belongs to a seat that does not exist.")
    require(len(state.spare) <= _MOST_SPARE_ICONS, "There are too many spare travel icons.")
    _known(state.spare, (*TRAVEL_ICONS, EITHER), "a travel icon")
    require(len(state.in_force.discount) <= _MOST_SPARE_ICONS, "The next trip has too large a discount.")
    _known(state.in_force.discount, TRAVEL_ICONS, "a travel icon")
    _known(state.in_force.perks, ("guardians", "sites", "exile"), "something that a card adds to a discovery")
    if state.phase == "turns":
        require(state.acted or not state.player.passed, "It is the turn of a seat that has passed.")
        require(not state.acted or not state.is_rival(state.turn), "The rival's turn cannot be half over.")
    else:
        idle = not state.acted and not state.spare and not state.ground.workers
        idle = idle and state.in_force == NOTHING_IN_FORCE
        require(idle, "The round is over, but a turn is under way or an archaeologist is still out.")
        require(all(player.passed for player in state.players), "The round is over, but not everyone has passed.")
        require((state.phase == "over") == (state.round == ROUNDS), "The game ends after round V, and only then.")
        require(state.phase == "over" or state.player.hand, "A seat with no cards is asked which to keep.")


def _check_player(state: Position, seat: int, player: Player) -> None:
    who, spaces, board = f"Seat {seat + 1}", state.track.spaces, state.box.board(player.kit.leader)
    require(len(player.resources) == len(RESOURCES), f"{who} must have an amount of each of the five resources.")
    amounts = (*player.resources, player.fear_tiles, player.home, player.idols, player.slotted)
    require(all(0 <= amount <= _MOST_RESOURCES for amount in amounts), f"{who} has an impossible amount of something.")
    require(player.slotted <= len(board.slots), f"{who} has more slotted idols than slots.")
    require(len(player.batches) == len(player.deck), f"{who}'s deck and the record of its shuffles differ in length.")
    require(all(PRIVATE <= batch <= state.round for batch in player.batches), f"{who}'s deck has an unknown shuffle.")
    require(not player.looking or state.stack, f"{who} is looking at cards for no reason.")
    _among(player.shown, player.hand, "cards known to be in a hand", complete=False)
    _among(player.boons, player.guardians, "boons", complete=False)
    lenders = [card.id for card in state.box.cards.values() if isinstance(card.main, BoonsAs)]
    _known(player.lasting, ("fearless", "planes", "topdeck", *lenders), "an effect that lasts for a round")
    _known((player.glass, player.notebook), spaces, "a space of the research track")
    notebook_fits = player.notebook != LOST_TEMPLE and spaces[player.notebook].row <= spaces[player.glass].row
    for token, space in zip(TOKENS, (player.glass, player.notebook), strict=True):
        require(not notebook_fits or spaces[space].only in ("", token), f"{who}'s {token} cannot be on {space}.")
    require(notebook_fits, f"{who}'s notebook is too high on the research track.")
    require((player.glass == LOST_TEMPLE) == (seat in state.temple.arrivals), f"{who}'s arrival is misrecorded.")
    workers = RIVAL_WORKERS if state.is_rival(seat) else board.workers
    placed = len(state.spaces_of(seat)) + player.kit.specialist
    require(player.home + placed == workers, f"{who} must have {workers} archaeologists.")


def _check_kit(state: Position, seat: int, player: Player) -> None:
    who, kit = f"Seat {seat + 1}", player.kit
    _known([kit.leader], ("", *state.box.leaders), "a leader")
    board = state.box.board(kit.leader)
    _among(map(str, kit.slots), map(str, range(len(board.slots))), "idols in slots", complete=False)
    require(len(kit.slots) == (player.slotted if kit.leader else 0), f"{who}'s idol slots are misrecorded.")
    require(board.specialist or not kit.specialist, f"{who} has no specialist.")
    require(0 <= kit.eagle <= len(board.flight), f"{who}'s eagle cannot be on space {kit.eagle}.")
    require(len(kit.archive) <= board.archive, f"{who} has too many artifacts in an archive.")
    _known(kit.archive, state.box.all_of("artifact"), "an artifact")
    require(len(kit.suitcase) == len(RESOURCES), f"{who}'s suitcase must have an amount of each resource.")
    for amounts, allowed, what in (
        (kit.suitcase, board.archive, "suitcase"),
        ((kit.ritual_cards, kit.ritual_tiles), board.rituals, "ritual pile"),
    ):
        most = _MOST_RESOURCES if allowed else 0
        require(all(0 <= amount <= most for amount in amounts), f"{who} cannot have that in a {what}.")
    require(len(kit.snacks) == len(board.snacks), f"{who} must have {len(board.snacks)} snacks.")
    _known(kit.snacks, ("", *state.island.locations, *board.deck), "a place for a snack")
    for card in player.deck + player.hand:
        if card in state.box.cards and state.box.cards[card].returns:
            require(card in player.shown, f"{card!r} is never in a deck, so everyone knows where it is.")


def starting_cards(state: Position) -> list[str]:
    """Those that the players of this game began with, but for Fear."""
    people = (player for seat, player in enumerate(state.players) if not state.is_rival(seat))
    return [card for player in people for card in state.box.board(player.kit.leader).deck if card != state.box.fear.id]


def _check_cards(state: Position) -> None:
    catalogue, fear = state.box, state.box.fear
    found = [card for player in state.players for card in player.cards()] + state.exiled
    for kind, places in (("artifact", state.round), ("item", ROW_PLACES - state.round)):
        shelf = state.shelf(kind)
        require(len(shelf.row) == places, f"In round {state.round} the row has {places} places for {kind}s.")
        require(shelf.deck or not shelf.top_known, f"The empty {kind} deck has no top card to know.")
        on_shelf = shelf.deck + [card for card in shelf.row if card]
        _known(on_shelf, catalogue.all_of(kind), f"an {kind}")
        found += on_shelf
    require(0 <= state.fear_pile <= fear.copies, "The Fear pile has an impossible size.")
    expected = [card for kind in ("item", "artifact", "fear") for card in catalogue.all_of(kind)]
    expected += starting_cards(state)
    for player in state.players:
        found += [*player.kit.archive, *[fear.id] * player.kit.ritual_cards]
    found += [state.temple.artifact] * bool(state.temple.artifact)
    _among(found + [fear.id] * state.fear_pile, expected, "cards", complete=True)


def _check_ground(state: Position) -> None:
    catalogue, ground, island = state.box, state.ground, state.island
    _known([*ground.workers, *ground.blocked], island.spaces, "a space of the island")
    _known([*ground.sites, *ground.idols, *ground.guardians], island.locations, "a location of the island")
    _known(ground.guardians, ground.sites, "a discovered site, so no guardian can be there")
    second_spaces = [space.id for location in island.locations.values() for space in location.spaces[1:]]
    _among(ground.blocked, second_spaces, "blocked spaces", complete=False)
    camps = catalogue.tiles_of(CAMP)
    require(all(ground.sites.get(camp) == camp for camp in camps), "The camps are printed on the map and cannot move.")
    require(len(ground.site_stacks) == LEVEL_II, "There must be two stacks of site tiles.")
    for level in (CAMP, LEVEL_I, LEVEL_II):
        tiles = [tile for at, tile in ground.sites.items() if island.locations[at].level == level]
        if level != CAMP:
            stack = ground.site_stacks[level - 1]
            require(0 <= stack.known <= len(stack.tiles), "More site tiles are known than their stack holds.")
            tiles += stack.tiles + [tile for tile in ground.destroyed if tile in catalogue.tiles_of(level)]
        _among(tiles, catalogue.tiles_of(level), "site tiles", complete=True)
    # In the middle of a discovery a location has lost its idol and has no site yet.
    _among([*ground.sites, *ground.idols], island.locations, "sites or idols", complete=state.settled)
    for space, seat in ground.workers.items():
        usable = space not in ground.blocked and island.spaces[space].location not in ground.idols
        require(usable and 0 <= seat < len(state.players), f"No such archaeologist can stand on {space}.")
    _among([*ground.idols.values(), *ground.spare_idols], every_copy(catalogue.idols), "idols", complete=False)
    won = [guardian for player in state.players for guardian in player.guardians]
    _known(ground.destroyed, (*catalogue.tiles_of(LEVEL_I), *catalogue.guardians), "something that can be destroyed")
    won += [guardian for guardian in (*ground.destroyed, state.temple.guardian) if guardian in catalogue.guardians]
    require(0 <= ground.known_guardians <= len(ground.guardian_stack), "Too many of the guardians are known.")
    _among([*ground.guardian_stack, *ground.guardians.values(), *won], catalogue.guardians, "guardians", complete=True)


def _check_temple(state: Position) -> None:
    temple, track, seats = state.temple, state.track, len(state.players)
    _among(temple.bonuses, track.spaces, "spaces for bonus tiles", complete=False)
    require(LOST_TEMPLE in temple.bonuses, "The Lost Temple has no stack of bonus tiles.")
    tiles = [tile for tiles in temple.bonuses.values() for tile in tiles] + list(temple.unused_bonuses)
    _among(tiles, every_copy(state.box.bonuses), "bonus tiles", complete=False)
    _among(temple.tiles, track.stacks, "stacks of temple tiles", complete=True)
    require(all(0 <= left <= seats for left in temple.tiles.values()), "A temple stack has an impossible size.")
    points = [stack.points for stack in track.stacks.values() for _ in range(seats - temple.tiles[stack.id])]
    taken = [each for player in state.players for each in player.temple_tiles]
    _among(map(str, taken), map(str, points), "temple tiles", complete=False)
    _among(map(str, temple.arrivals), map(str, range(seats)), "arrivals in the Lost Temple", complete=False)
    require(len(temple.supply) == SUPPLY_STACKS, f"There must be {SUPPLY_STACKS} stacks of assistants.")
    for seat in temple.saw_bonuses:
        require(seat in temple.arrivals, "Only a seat in the Lost Temple can have seen its bonus tiles.")
    require(all(0 <= seat < seats for seat in temple.saw_stranded), "An unknown seat has seen the stranded assistants.")
    _known(temple.saw_stacks, track.spaces, "a space of the research track")
    _known(temple.buried, state.box.assistants, "an assistant")
    _known([temple.guardian], ("", *(state.box.guardians if track.guardian_space else ())), "this track's guardian")
    _known([temple.artifact], state.box.all_of("artifact") if track.artifact_space else [""], "this track's artifact")
    if temple.guardian:
        row = track.spaces[track.guardian_space].row
        past = [seat for seat, player in enumerate(state.players) if track.spaces[player.glass].row > row]
        require(all(map(state.is_rival, past)), "Nobody can be above a guardian that still bars the track.")
    hired = [each.id for player in state.players for each in player.assistants]
    waiting = [assistant for stack in (*temple.supply, temple.stranded) for assistant in stack]
    _among(hired + waiting, state.box.assistants, "assistants", complete=state.rival is None)


def _check_rival(state: Position) -> None:
    rival, tiles = state.rival, state.box.rival_tiles
    if rival is None:
        return
    require(rival.seat == state.first, "The rival always starts.")
    _known(rival.stack + rival.used, tiles, "one of the rival's tiles")
    roles = [tiles[tile].action + tiles[tile].resource for tile in rival.stack + rival.used]
    _among(roles, {tile.action + tile.resource for tile in tiles.values()}, "rival tiles", complete=True)
    player = state.players[rival.seat]
    require(player.passed == (not rival.stack), "The rival passes when its tiles are used up, and only then.")
    require(not player.hand and not player.deck, "The rival has no hand or deck.")
    extras = (player.assistants, player.boons, player.slotted, player.fear_tiles, player.notebook != START)
    require(not any(extras), "The rival has no assistants, boons, idol slots, fear tiles or notebook.")
    _among(rival.faces, state.box.idols, "idol faces", complete=False)
    require(len(rival.faces) <= player.idols, "The rival has more idol faces than idols.")
    _known(rival.note[:1], ("left", "right"), "a direction")
