"""What is hidden: listing it for a replay, and dealing afresh all that one seat cannot know."""

from relictable.core.chance import Rng
from relictable.games.arnak.player import PUBLIC, Player
from relictable.games.arnak.position import Position


def hidden_piles(state: Position) -> list[tuple[int | None, str, list[str]]]:
    ground, temple = state.ground, state.temple
    piles: list[tuple[int | None, str, list[str]]] = [
        (seat, name, pile)
        for seat, player in enumerate(state.players)
        for name, pile in (("Hand", player.hand), ("Deck", player.deck))
    ]
    piles += [(state.rival.seat, "Tiles", state.rival.stack)] if state.rival else []
    shared = {
        "Item deck": state.items.deck,
        "Artifact deck": state.artifacts.deck,
        "Level I sites": ground.site_stacks[0].tiles,
        "Level II sites": ground.site_stacks[1].tiles,
        "Guardians": ground.guardian_stack,
        "Guardian on the track": [temple.guardian] * state.guardian_is_hidden(),
        "Idols for eruptions": list(ground.spare_idols[: len(state.players)]),
        "Stranded assistants": temple.stranded,
        **{f"Assistants, stack {number}": stack for number, stack in enumerate(temple.supply, 1)},
    }
    for space in state.unseen_stacks(None):
        row = state.track.spaces[space].row
        where = f"row {row}" if row in state.track.rows else "the Lost Temple"
        shared[f"Bonus tiles of {where}"] = list(temple.bonuses[space])
    piles += [(None, name, pile) for name, pile in shared.items()]
    return [(seat, name, pile[:]) for seat, name, pile in piles if pile]


def redeal_hidden(state: Position, viewer: int | None, rng: Rng) -> None:
    for seat, player in enumerate(state.players):
        if seat == viewer:
            _redeal_own_deck(player, rng)
        else:
            _redeal_other_cards(player, rng)
    for shelf in (state.artifacts, state.items):
        rng.redeal((shelf.deck, range(shelf.top_known, len(shelf.deck))))
    ground = state.ground
    for stack in ground.site_stacks:
        rng.redeal((stack.tiles, range(len(stack.tiles) - stack.known)))
    ground.spare_idols = tuple(rng.shuffled(sorted(ground.spare_idols)))
    _redeal_guardians(state, rng)
    _redeal_temple(state, viewer, rng)
    if state.rival and state.rival.stack:
        _redeal_rival_stack(state, state.rival.stack, rng)
    state.known_moves = None


def _redeal_own_deck(player: Player, rng: Rng) -> None:
    """The owner knows which cards went into each shuffle, but not their order."""
    for shuffle in sorted({batch for batch in player.batches if batch > PUBLIC}):
        rng.redeal((player.deck, [place for place, batch in enumerate(player.batches) if batch == shuffle]))


def _redeal_other_cards(player: Player, rng: Rng) -> None:
    unknown = player.hand[:]
    for card in player.shown:
        unknown.remove(card)
    hidden_places = [place for place, batch in enumerate(player.batches) if batch != PUBLIC]
    looking = player.looking
    rng.redeal((unknown, range(len(unknown))), (looking, range(len(looking))), (player.deck, hidden_places))
    player.hand = player.shown + unknown


def _redeal_guardians(state: Position, rng: Rng) -> None:
    stack, face_down = state.ground.guardian_stack, state.guardian_is_hidden()
    unknown = len(stack) - state.ground.known_guardians
    dealt = rng.shuffled(sorted(stack[:unknown] + [state.temple.guardian] * face_down))
    if face_down:
        state.temple.guardian = dealt.pop()
    stack[:unknown] = dealt


def _redeal_temple(state: Position, viewer: int | None, rng: Rng) -> None:
    temple = state.temple
    stacks = temple.supply if viewer in temple.saw_stranded else [*temple.supply, temple.stranded]
    rng.redeal(*((stack, [at for at in range(1, len(stack)) if stack[at] not in temple.buried]) for stack in stacks))
    unseen = {space: list(temple.bonuses[space]) for space in state.unseen_stacks(viewer)}
    unused = list(temple.unused_bonuses)
    rng.redeal(*((tiles, range(len(tiles))) for tiles in (*unseen.values(), unused)))
    temple.bonuses |= {space: tuple(tiles) for space, tiles in unseen.items()}
    temple.unused_bonuses = tuple(unused)


def _redeal_rival_stack(state: Position, stack: list[str], rng: Rng) -> None:
    """The top tile's back shows, so it can only be one with the same arrow."""
    tiles = state.box.rival_tiles
    top = rng.choice(sorted(tile for tile in stack if tiles[tile].arrow == tiles[stack[0]].arrow))
    stack[:] = [top, *rng.shuffled(sorted(tile for tile in stack if tile != top))]
