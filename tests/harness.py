"""Plays every game at random, and checks at each step what the protocol promises.

test_harness.py runs a quick slice. For a long run: python -m tests.endurance games
"""

import json
import pickle
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from relictable.core.chance import Rng, derive_seed
from relictable.core.errors import IllegalMove, SetupError
from relictable.core.moves import Move, parse_move
from relictable.core.setup import Setup
from relictable.games.registry import get_game
from relictable.play import saves
from relictable.play.arena import MOVE_LIMIT
from relictable.play.match import Match
from relictable.play.thinking import choose, task_for, think

_ONLY_LONGER = {"wins", "length", "study", "artifacts"}
"""Options that only change how long things take. At a full table they would be slow, and show nothing new."""
_WIDE = 12


@cache
def setups(game):
    """Every seat count with the default options, and every other value of every option where it matters."""
    tables = [("random",) * count for count in game.seat_counts]
    solo = [("random", game.opponent)] if game.opponent else []
    found = [_valid(game, Setup(game.id, seats)) for seats in (*tables, *solo, *(seats[::-1] for seats in solo))]
    for option in game.options:
        needed = {option.needs[0]: option.needs[1][0]} if option.needs else {}
        seatings = {True: solo, False: tables[-1:], None: [tables[0], tables[-1], *solo]}[option.solo]
        values = option.values[-2:] if option.key == "first" else option.values[1:]
        for seats in tables[:1] if option.key in _ONLY_LONGER else seatings:
            for value in (*values, *_lists(option, seats.count("random"))):
                found.append(_valid(game, Setup(game.id, seats, needed | {option.key: value})))
    return found


def _lists(option, seats):
    if option.slots:
        return [",".join(slot.choices[-1] for slot in option.slots)]
    if option.per_seat:
        return [",".join(islice(cycle(option.members or option.values), seats))]
    return [",".join(option.members[:2])] if option.members else []


def _valid(game, setup):
    """The set-up, with another option changed (six seats may need a larger deck) or else with fewer seats."""
    extras = [{}, *({option.key: value} for option in game.options for value in option.values)]
    for extra in extras:
        candidate = replace(setup, options=extra | setup.options)
        try:
            game.start(game.checked(candidate))
        except SetupError:
            continue
        return candidate
    assert len(setup.seats) > game.seat_counts[0], f"no set-up allows {setup}"
    return _valid(game, replace(setup, seats=setup.seats[1:]))


def mixed_setup(game, seed):
    """One of `setups`, with its other options drawn at random where they go together."""
    rng = Rng(derive_seed("mix", seed))
    setup = replace(rng.choice(setups(game)), seed=seed)
    mixed = replace(setup, options={option.key: rng.choice(option.values) for option in game.options} | setup.options)
    try:
        game.start(game.checked(mixed))
    except SetupError:
        return setup
    return mixed


def label(setup):
    return " ".join([setup.game, ",".join(setup.seats), *(f"{key}={value}" for key, value in setup.options.items())])


def random_move(state, rng):
    """In a half-made move with many ways to go on, such as an offer, the verb is drawn first, or it would never end."""
    moves = state.legal_moves()
    if len(moves) > _WIDE and state.prompt().partial:
        verb = rng.choice(sorted({move.verb for move in moves}))
        moves = [move for move in moves if move.verb == verb]
    return rng.choice(moves)


def play_checked(game, setup, folder, *, file_chance=0.01, bot_chance=0.005, thorough=MOVE_LIMIT):
    """Plays one game. The two slow checks, of save files and of bots, run on a sample of its positions.

    So do all the others, after the first `thorough` moves.
    """
    match = Match(game, setup)
    rng = Rng(derive_seed("harness", setup.seed))
    seen = []
    try:
        while match.prompt():
            assert match.move_count < MOVE_LIMIT, "the game does not end"
            state = match.history.state
            if match.move_count > thorough and rng.below(20):
                match.play(random_move(state, rng))
                continue
            seen += [move for move in state.legal_moves() if move not in seen]
            check_position(game, match.setup, state)
            check_refusals(state, seen, rng)
            check_resampling(state, [state.acting_seat(), rng.choice([None, *range(len(setup.seats))])], rng)
            if rng.fraction() < (file_chance if state.settled else 3 * file_chance):
                check_save_file(match, folder)
            if len(state.legal_moves()) > 1 and rng.fraction() < bot_chance:
                check_bots(match.setup, state, rng)
            check_move(match, random_move(state, rng))
        check_position(game, match.setup, match.history.state)
        check_result(match)
        check_save_file(match, folder)
        assert saves.verify(folder / "harness.relic") is None
    except Exception as error:
        last = ", ".join(map(str, match.history.moves[-6:]))
        error.add_note(f"{label(setup)}, seed {setup.seed}, after {match.move_count} moves, the last being: {last}")
        raise
    return match


def check_position(game, setup, state):
    state.check()
    prompt, moves = state.prompt(), list(state.legal_moves())
    assert state.summary() and state.facts()
    assert (prompt is None) == (not moves) == (state.result() is not None), "a legal move must exist until the end"
    if prompt:
        assert prompt.seat == state.acting_seat() and prompt.title
        assert len(set(moves)) == len(moves), "a move is listed twice"
        assert prompt.decline is None or prompt.decline in moves, "the way to decline is not legal"
        assert not prompt.automatic or len(moves) == 1, "an automatic prompt has a choice"
        assert prompt.automatic or setup.seats[prompt.seat] != game.opponent, "the printed opponent is asked to choose"
    for move in moves:
        assert parse_move(str(move)) == move, f"{move!r} does not parse back"
        assert state.why_not(move) is None
    if state.settled:
        loaded = game.load(setup, json.loads(json.dumps(state.to_data())))
        assert loaded == state and list(loaded.legal_moves()) == moves, "the position does not round-trip"


def check_refusals(state, seen, rng):
    """Tries moves that were legal at other times, and mangled ones."""
    one, other = rng.choice(seen), rng.choice(seen)
    legal = rng.choice(state.legal_moves())
    mangled = [Move(legal.verb, other.args), Move(one.verb), Move(legal.verb, ("?", "-1")), Move(one.verb, ("99",))]
    before = state.clone()
    for move in (one, other, *mangled, Move("nonsense")):
        if move not in state.legal_moves():
            assert state.why_not(move), f"{move} is refused without a reason"
            try:
                state.apply(move)
            except IllegalMove:
                assert state == before, f"the refused {move} changed the position"
            else:
                raise AssertionError(f"{move} is not listed, but was played")


def check_resampling(state, seats, rng):
    before = state.clone()
    for seat in seats:
        first, second = rng.next_word(), rng.next_word()
        world = state.resample(seat, first)
        if seat == seats[-1]:
            world.check()
        assert world.view(seat) == state.view(seat), f"resampling changed the view of seat {seat}"
        assert world.prompt() == state.prompt(), f"the prompt depends on what seat {seat} cannot know"
        if seat == state.acting_seat():
            assert list(world.legal_moves()) == list(state.legal_moves()), "resampling changed the legal moves"
        assert world != state, "resampling must at least replace the seed"
        assert world.resample(seat, second) == state.resample(seat, second), f"a secret reaches seat {seat}'s resample"
    assert state == before, "resampling changed the original"


def check_move(match, move):
    """The match plays on a clone, and search plays without events: neither may make a difference."""
    state, seat = match.history.state, match.acting_seat()
    twin, described = state.clone(), repr(state)
    assert twin == state, "a clone differs"
    world = state.resample(seat, match.move_count)
    step = match.play(move)
    assert repr(state) == described, "a clone shares something with its original"
    twin.apply(move)
    after = match.history.state
    assert twin == after and list(twin.legal_moves()) == list(after.legal_moves()), "events change the outcome"

    world.apply(move)
    if not step.revealed and world.reveals == state.reveals:
        assert world.view(seat) == after.view(seat), f"{move} showed something hidden, yet can be undone"
    for viewer in (None, *range(len(match.chairs))):
        for sentence in match.narrate(step, viewer):
            text = sentence.text(match.names)
            assert text.strip() and "None" not in text and "{" not in text, f"a broken sentence: {text}"


def check_save_file(match, folder):
    path = folder / "harness.relic"
    saves.save(match, path, keep_previous=False)
    opened = saves.load(path)
    assert opened.notice is None
    assert opened.match.history.state == match.history.state, "the save does not round-trip"
    assert opened.match.history.moves == match.history.moves


def check_bots(setup, state, rng):
    twin = state.resample(state.acting_seat(), rng.next_word())
    assert pickle.loads(pickle.dumps(state)) == state, "a pickled copy differs"
    for level in get_game(setup.game).levels:
        move = choose(setup, state, level, 0)
        assert move in state.legal_moves(), f"{level} chose the illegal {move}"
        assert think(task_for(setup, twin, level, 0)) == move, f"{level}'s move depends on what it cannot know"


def check_result(match):
    result = match.result()
    assert len(result.scores) == len(result.places) == len(match.chairs)
    assert result.winners or len(set(result.places)) == 1, "nobody wins, yet it is not a draw"
    totals = tuple(map(sum, zip(*(points for _, points in result.sheet), strict=True)))
    assert totals == result.scores, "the score sheet does not add up"
