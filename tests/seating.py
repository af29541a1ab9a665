"""Matches for tests that run on every game, whatever its numbers of seats and however short it is."""

from relictable.play.thinking import think


def seated(game, *kinds):
    """These seats or, where the game needs fewer or more, the first of them or more of the last."""
    count = min(max(len(kinds), game.seat_counts[0]), game.seat_counts[-1])
    return (*kinds, *kinds[-1:] * count)[:count]


def played_on(start, moves, suits):
    """The match from `start()`, played at random for so many moves and until it `suits`; for fewer if it ends first."""
    match = start()
    while match.prompt():
        if match.move_count >= moves and suits(match):
            return match
        match.play(think(match.bot_task("random")))
    assert moves, f"No position of {match.game.name} suits."
    return played_on(start, moves // 2, suits)
