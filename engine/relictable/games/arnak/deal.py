"""Sets up a game: afresh, or as it was stored."""

from typing import Any

from relictable.core.chance import Rng
from relictable.core.data import require
from relictable.core.setup import Setup
from relictable.games.arnak.board import GAP, Ground, Shelf, SiteStack, Temple
from relictable.games.arnak.catalogue import (
    RIVAL_WORKERS,
    ROW_PLACES,
    SUPPLY_STACKS,
    Catalogue,
    Island,
    Leader,
    Track,
    every_copy,
)
from relictable.games.arnak.checks import check_idol_count
from relictable.games.arnak.editions import edition_for
from relictable.games.arnak.effects import CAMP, LEVEL_I, LEVEL_II
from relictable.games.arnak.expansion_effects import Erupt
from relictable.games.arnak.options import PAIRED_ACTIONS, RIVAL, SEAT_COUNTS, leaders_of, map_of
from relictable.games.arnak.player import Kit, Player, Rival
from relictable.games.arnak.rules.archive import stock_archive
from relictable.games.arnak.rules.rounds import draw_hands
from relictable.games.arnak.rules.row import refill_row
from relictable.games.arnak.state import ArnakState

_FEWEST_SEATS = SEAT_COUNTS[0]


def _laid_out(whole: Catalogue, setup: Setup) -> tuple[Catalogue, Island, Track]:
    return edition_for(whole, setup), whole.islands[map_of(setup)], whole.tracks[setup.options["temple"]]


def restore(whole: Catalogue, setup: Setup, data: Any) -> ArnakState:
    catalogue, island, track = _laid_out(whole, setup)
    state = ArnakState.from_data(data, box=catalogue, island=island, track=track)
    require(len(state.players) == len(setup.seats), "The position and the set-up have different numbers of seats.")
    rival_seat = setup.seats.index(RIVAL) if RIVAL in setup.seats else None
    require((state.rival and state.rival.seat) == rival_seat, "The position and the set-up differ on the rival.")
    leaders = [player.kit.leader for player in state.players]
    require(leaders == leaders_of(setup), "The position and the set-up differ on the leaders.")
    state.check()
    check_idol_count(state)
    return state


def deal(whole: Catalogue, setup: Setup) -> ArnakState:
    catalogue, island, track = _laid_out(whole, setup)
    rng, seats, solo = setup.rng(), len(setup.seats), RIVAL in setup.seats
    first = setup.seats.index(RIVAL) if solo else setup.first_seat()
    state = ArnakState(
        rng=rng,
        box=catalogue,
        island=island,
        track=track,
        artifacts=Shelf(rng.shuffled(catalogue.all_of("artifact")), [GAP]),
        items=Shelf(rng.shuffled(catalogue.all_of("item")), [GAP] * (ROW_PLACES - 1)),
        fear_pile=catalogue.fear.copies,
        ground=_ground(catalogue, island, track, seats, rng),
        temple=_temple(catalogue, track, seats, rng),
        players=[
            Player(home=RIVAL_WORKERS)
            if kind == RIVAL
            else _player(catalogue, catalogue.board(leader), (seat - first) % seats, rng)
            for seat, (kind, leader) in enumerate(zip(setup.seats, leaders_of(setup), strict=True))
        ],
        rival=Rival(first, _rival_stack(catalogue, setup, rng)) if solo else None,
        first=first,
        turn=first,
    )
    state.fear_pile -= sum(player.deck.count(catalogue.fear.id) for player in state.players)
    _furnish_track(state)
    refill_row(state)
    for seat in state.turn_order():
        state.turn = seat
        stock_archive(state)
    draw_hands(state)
    return state


def _player(catalogue: Catalogue, board: Leader, place: int, rng: Rng) -> Player:
    hand = [card for card in board.deck if catalogue.cards[card].returns]
    deck = rng.shuffled([card for card in board.deck if card not in hand])
    return Player(
        resources=list(catalogue.starting_resources[place]),
        deck=deck,
        batches=[1] * len(deck),
        hand=hand,
        shown=hand[:],
        home=board.workers,
        kit=Kit(board.id, snacks=("",) * len(board.snacks)),
    )


def _furnish_track(state: ArnakState) -> None:
    track, shelf = state.track, state.artifacts
    if track.guardian_space:
        state.temple.guardian = state.ground.guardian_stack.pop(0)
    if track.artifact_space:
        state.temple.artifact = next(card for card in shelf.deck if state.box.cards[card].cost == track.artifact_cost)
        shelf.deck.remove(state.temple.artifact)
        shelf.deck = state.rng.shuffled(shelf.deck)


def _ground(catalogue: Catalogue, island: Island, track: Track, seats: int, rng: Rng) -> Ground:
    camps = [location for location in island.locations.values() if location.level == CAMP]
    unexplored = [location.id for location in island.locations.values() if location.level != CAMP]
    blocked = rng.shuffled([camp.spaces[1].id for camp in camps])[: catalogue.blocked_by_players[seats - _FEWEST_SEATS]]
    idols = rng.shuffled(every_copy(catalogue.idols))
    erupts = any(row.notebook == Erupt() for row in track.rows.values())
    return Ground(
        sites={camp.id: camp.id for camp in camps},
        idols=dict(zip(unexplored, idols, strict=False)),
        blocked=tuple(sorted(blocked)),
        site_stacks=[SiteStack(rng.shuffled(catalogue.tiles_of(level))) for level in (LEVEL_I, LEVEL_II)],
        guardian_stack=rng.shuffled(list(catalogue.guardians)),
        spare_idols=tuple(idols[len(unexplored) :]) if erupts else (),
    )


def _temple(catalogue: Catalogue, track: Track, seats: int, rng: Rng) -> Temple:
    tiles = rng.shuffled(every_copy(catalogue.bonuses))
    bonuses = {
        space.id: tuple(tiles.pop() for _ in range(count))
        for space in track.spaces.values()
        if (count := space.bonus_by_players[seats - _FEWEST_SEATS])
    }
    assistants = rng.shuffled(list(catalogue.assistants))
    height = len(assistants) // SUPPLY_STACKS - bool(track.rescue_space)
    stranded = [assistants.pop() for _ in range(seats if track.rescue_space else 0)]
    supply = [assistants[:height], assistants[height : 2 * height], assistants[2 * height :]]
    return Temple(bonuses, tuple(tiles), dict.fromkeys(track.stacks, seats), supply, stranded)


def _rival_stack(catalogue: Catalogue, setup: Setup, rng: Rng) -> list[str]:
    # Drawn even when the red tiles are chosen, so that the choice leaves the rest of the deal alone.
    red = rng.shuffled(PAIRED_ACTIONS)[: int(setup.options["difficulty"])]
    if setup.options["red"] != "random":
        red = setup.options["red"].split(",")
    tiles = catalogue.rival_tiles.values()
    return rng.shuffled([tile.id for tile in tiles if (tile.colour == "red") == (tile.action in red)])
