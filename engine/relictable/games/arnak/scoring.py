"""Final scoring and its tie-breaks."""

from relictable.core.game import Result, places_by
from relictable.games.arnak.catalogue import (
    FEAR_TILE_POINTS,
    GUARDIAN_POINTS,
    IDOL_POINTS,
    LOST_TEMPLE,
    RIVAL_SPARE_IDOL_POINTS,
)
from relictable.games.arnak.position import Position

CATEGORIES = ("Research", "Temple tiles", "Idols", "Guardians", "Items and artifacts", "Fear")


def research_points(state: Position, seat: int) -> int:
    player, track = state.players[seat], state.track
    glass, notebook = (track.rows.get(track.spaces[space].row) for space in (player.glass, player.notebook))
    points = notebook.notebook_points if notebook else 0
    if player.glass == LOST_TEMPLE:
        return points + track.arrival_points[state.temple.arrivals.index(seat)]
    return points + (glass.glass_points if glass else 0)


def idol_points(state: Position, seat: int) -> int:
    player = state.players[seat]
    if state.rival and state.rival.seat == seat:
        faces = len(state.rival.faces)
        return faces * IDOL_POINTS + (player.idols - faces) * RIVAL_SPARE_IDOL_POINTS
    slots, filled = state.box.board(player.kit.leader).slots, player.filled_slots()
    empty = sum(slot.points for place, slot in enumerate(slots) if place not in filled)
    return (player.idols + player.slotted) * IDOL_POINTS + empty


def points_by_category(state: Position, seat: int) -> tuple[int, ...]:
    player, cards = state.players[seat], state.box.cards
    points = [cards[card].points for card in player.cards()]
    fear_points = sum(each for each in points if each < 0)
    return (
        research_points(state, seat),
        sum(player.temple_tiles),
        idol_points(state, seat),
        len(player.guardians) * GUARDIAN_POINTS,
        sum(points) - fear_points,
        fear_points + player.fear_tiles * FEAR_TILE_POINTS,
    )


def standings(state: Position) -> Result:
    seats, arrivals = range(len(state.players)), state.temple.arrivals
    points = [points_by_category(state, seat) for seat in seats]
    scores = tuple(map(sum, points))
    ranks: list[tuple[int, ...]] = [(score,) for score in scores]
    if state.rival is None:
        early = [len(arrivals) - arrivals.index(seat) if seat in arrivals else 0 for seat in seats]
        ranks = [(scores[seat], early[seat], research_points(state, seat)) for seat in seats]
    places = places_by(ranks)
    note = ""
    if scores.count(max(scores)) > places.count(1):
        in_temple = places.index(1) in arrivals
        note = f"The tie went to {'the earlier arrival in the Lost Temple' if in_temple else 'the better research'}."
    return Result(scores, places, tuple(zip(CATEGORIES, zip(*points, strict=True), strict=True)), note)
