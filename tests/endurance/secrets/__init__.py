"""Nothing hidden is shown, and no menu gives it away without marking the game as assisted."""

from collections import Counter

from relictable.games.registry import all_games, get_game
from tests.endurance.secrets import cheats, viewers
from tests.endurance.secrets.twins import play_twins
from tests.endurance.trials import slices
from tests.endurance.windows import new_player, start_qt

DEPTHS = {
    "engine": (viewers.AtTheEngine, 120, 25),
    "table": (viewers.AtTheTable, 60, 5),
    "window": (viewers.AtTheWindow, 10, 1),
}
"""How the viewer sits, how many games of each there are, and how many twins are made from each."""
CHEATING_SEEDS = 4


def parts(share):
    sizes = {depth: games for depth, (_, games, _) in DEPTHS.items()} | {"cheats": CHEATING_SEEDS}
    return [
        [game.id, kind, *seeds]
        for kind, size in sizes.items()
        for game in all_games()
        for seeds in slices(share * size, 120)
    ]


def run(part):
    game_id, kind, start, stop = part
    counts = Counter()
    if kind == "cheats":
        with new_player() as player:
            for seed in range(start, stop):
                for trick in cheats.tries_for(game_id):
                    cheats.attempt(player, trick, game_id, seed)
                    counts["tries"] += 1
    else:
        start_qt()
        sitter, _, twins = DEPTHS[kind]
        first = 1000 * list(DEPTHS).index(kind)
        for seed in range(first + start, first + stop):
            counts += play_twins(get_game(game_id), seed, sitter, twins)
    return {"kind": kind, "counts": counts}


def report(results):
    totals = {kind: Counter() for kind in (*DEPTHS, "cheats")}
    for each in results:
        totals[each["kind"]].update(each["counts"])
    for depth in DEPTHS:
        total = totals[depth]
        yield (
            f"At the {depth}, {total['twins']:,} twins ({total['exchanges']:,} by an exchange) agreed in "
            f"{total['positions']:,} positions, {total['reveals']:,} of them straight after a reveal. "
            f"{total['partings']:,} parted at something that the viewer was rightly shown."
        )
    yield f"{totals['cheats']['tries']:,} tries at cheating showed nothing, or marked the game as assisted."
