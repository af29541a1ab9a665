"""One question to the real computer seats' process goes wrong: for a move, a hint or a review. It costs only that."""

from collections import Counter
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from relictable.app.bot_process import TIME_LIMIT, BotProcess
from relictable.app.self_test.hands import wait_until
from relictable.app.self_test.watch import watching
from relictable.games.registry import all_games
from relictable.play import saves
from relictable.play.advice import Forecasting
from relictable.play.chairs import Chair
from relictable.play.thinking import choose
from tests.endurance import misdeeds
from tests.endurance.windows import game_at_a_choice, logged, new_player, sit_down

MISDEEDS = ("hang", "throw", "be_killed", "cheat")
_MOVES_AFTER = 6
_SHORT_LIMIT = 0.3


def parts(share):
    return [[game.id, seed] for seed in range(max(1, round(2 * share))) for game in all_games()]


def run(part):
    game_id, seed = part
    for misdeed in MISDEEDS:
        for trial in (spoil_a_move, spoil_a_hint, spoil_a_review):
            trial(game_id, seed, misdeed)
    return dict.fromkeys(("moves", "hints", "reviews"), len(MISDEEDS))


def report(results):
    total = sum(map(Counter, results), Counter())
    yield (
        f"A bot hung, threw, was killed or cheated over {total['moves']} moves, each for one fallback move; over "
        f"{total['hints']} hints, each given at the next asking; and in {total['reviews']} reviews, which all finished."
    )


@contextmanager
def spoiling(misdeed):
    """The first question that it can. Only a hang is hurried, so that a busy machine adds no faults. Gives the log."""
    spoilt, work = [], BotProcess.work

    def put(process, job, reply):
        process._time_limit = 10 * TIME_LIMIT
        if not spoilt and not (misdeed == "cheat" and isinstance(job, Forecasting)):  # A forecast names no move.
            spoilt.append(job := partial(getattr(misdeeds, misdeed), job))
            process._time_limit = _SHORT_LIMIT if misdeed == "hang" else process._time_limit
        work(process, job, reply)

    asking, working = (patch.object(BotProcess, name, put) for name in ("ask", "work"))
    with asking, working, watching(logs=False) as faults, logged() as log:
        yield log
    assert not faults, "\n".join(faults)


def spoil_a_move(game_id, seed, misdeed):
    match = game_at_a_choice(game_id, seed, 1)
    match.set_chair(0, Chair("Stand-in", "easy"))
    start = match.move_count
    with new_player() as player, spoiling(misdeed) as log:
        director = sit_down(player, match).screen.director
        wait_until(lambda: match.move_count > start + _MOVES_AFTER or match.result(), "the game to go on", 120)
        director.stop()
        assert saves.load(director.autosave.path).match.history.moves == match.history.moves
    fallbacks = [line for line in log if "fallback" in line]
    assert len(fallbacks) == 1 and str(match.history.moves[start]) in fallbacks[0], f"The fallbacks were {fallbacks}."
    for count in range(start + 1, match.move_count):
        own = choose(match.setup, match.history.until(count).state, "easy", count)
        assert match.history.moves[count] == own, f"Move {count} is not the bot’s own."


def spoil_a_hint(game_id, seed, misdeed):
    match = game_at_a_choice(game_id, seed, 0)
    match.assisted, count = True, match.move_count
    with new_player() as player, spoiling(misdeed):
        screen = sit_down(player, match).screen
        for fails in (True, False):
            player.press("Ctrl+T")
            wait_until(lambda: not player.window.bots.busy, "the hint", 120)
            assert ("could not be worked out" in screen.presenter.controls["@hint"].piece.name) == fails
            player.press("Esc")
    assert match.move_count == count


def spoil_a_review(game_id, seed, misdeed):
    match = game_at_a_choice(game_id, seed, 0)
    match.play(match.legal_moves()[0])
    match.concede(0)
    with new_player() as player, spoiling(misdeed):
        player.window.study.review(match)
        wait_until(lambda: "note" in player.window.overlay.controls(), "the review", 300)
        note = player.window.control("note").accessibleName()
    assert "1 estimate failed" in note, note
