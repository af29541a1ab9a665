"""Twin games, which differ only in what one viewer cannot know. While they look alike, all that is shown must agree."""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import fields, is_dataclass, replace

from relictable.core.chance import Rng, derive_seed
from relictable.core.errors import SetupError
from relictable.core.events import Flipped, Moved
from relictable.core.setup import HUMAN
from relictable.play.chairs import Chair
from relictable.play.history import History
from relictable.play.match import Match
from tests import harness
from tests.endurance.games import with_tastes
from tests.endurance.secrets.rulebooks import exchanged, rulebook_of
from tests.games.arnak.positions import rich

_MOST_MOVES = 400
_TWIN_MOVES = 6
_STRAYS = 6


class Leak(AssertionError):
    pass


def play_twins(game, seed, sitter, most):
    """Plays one game at random, and then twins from some of its positions. Gives its counts."""
    rng, counts, rulebook = Rng(derive_seed("twins", seed)), Counter(), rulebook_of(game)
    match, choose = _start(game, seed, rng)
    while match.prompt() and match.move_count < _MOST_MOVES:
        before = match.history.state
        _check_audiences(rulebook, before, match.play(choose(before, rng)))
    # Kinds of question are drawn evenly, or the rare ones would hardly be met.
    kinds = {}
    for back, entry in enumerate(match.history.backwards(), 1):
        kinds.setdefault((entry.prompt.kind, entry.step.move.verb), []).append(match.move_count - back)
    for _ in range(most):
        point = rng.choice(rng.choice(list(kinds.values())))
        try:
            _play_from(match, point, sitter, rng, counts)
        except Exception as error:
            error.add_note(f"{harness.label(match.setup)}, seed {seed}, from move {point}")
            raise
    return counts


def _start(game, seed, rng):
    setup = harness.mixed_setup(game, seed)
    people = replace(setup, seats=tuple(kind if kind == game.opponent else HUMAN for kind in setup.seats))
    with suppress(SetupError):
        setup = game.checked(people)
    if game.id == "arnak" and seed % 2:
        setup = game.checked(setup)
        return Match(game, setup, history=History(game, setup, rich(setup))), with_tastes(rng)
    return Match(game, setup), harness.random_move


def _seat(match, point, rng):
    """A viewer, and chairs for them: alone among computers, or among other people."""
    free = [seat for seat, chair in enumerate(match.chairs) if chair.kind != match.game.opponent]
    acting = match.history.until(point).state.acting_seat()
    viewer = rng.choice([*free, *[acting] * (acting in free), *[None] * (len(free) > 1)])
    people = free if viewer is None or rng.below(2) else [viewer]
    kinds = {seat: HUMAN if seat in people else "easy" for seat in free}
    return viewer, [Chair(chair.name, kinds.get(seat, chair.kind)) for seat, chair in enumerate(match.chairs)]


def _play_from(match, point, sitter, rng, counts):
    rulebook, (viewer, chairs) = rulebook_of(match.game), _seat(match, point, rng)
    real, twin = (Match(match.game, match.setup, chairs, match.history.until(point)) for _ in range(2))
    state = real.history.state
    slight = exchanged(rulebook, state, viewer, rng) if rng.below(2) else None
    pool, twin.history.state = slight or ("secrets", state.resample(viewer, rng.next_word()))
    who = f"{'an onlooker' if viewer is None else f'seat {viewer}'}, with changed {pool},"
    if twin.view(viewer) != real.view(viewer):
        raise Leak(f"view: {who} can tell the twins apart")
    if twin.history.state.resample(viewer, 1) != state.resample(viewer, 1):
        raise Leak(f"resample: {who} is dealt another world")
    counts.update(["twins", *["exchanges"] * bool(slight)])

    script = match.history.moves[point : point + _TWIN_MOVES]
    with closing(sitter(real, viewer)) as one, closing(sitter(twin, viewer)) as other:
        _compare(one, other, rng, match.history.moves, who)
        counts["positions"] += 1
        for move in script:
            if (answer := _matching(rulebook, real, twin, move, viewer)) is None:
                return
            one.play(move)
            other.play(answer)
            if real.view(viewer) != twin.view(viewer):
                _check_parting(rulebook, one, other, f"{who} learns something from {move}")
                counts["partings"] += 1
                return
            _compare(one, other, rng, match.history.moves, f"{who} after {move}")
            counts.update(["positions", *["reveals"] * one.steps[0].revealed])


def _matching(rulebook, real, twin, move, viewer):
    """The twin's move that looks like this one; None if making it has shown that the twins differ."""
    legal = twin.legal_moves()
    if move in legal:
        return move
    if move.verb in rulebook.face_down_verbs and real.acting_seat() != viewer:
        return next((each for each in legal if each.verb == move.verb), None)
    return None


def _check_audiences(rulebook, before, step):
    for event in step.events:
        allowed = rulebook.witnesses(event, before) if isinstance(event, Moved | Flipped) else None
        if allowed is not None and (event.audience is None or not set(event.audience) <= set(allowed)):
            raise Leak(f"audience: too many are told of {event}")


def _check_parting(rulebook, one, other, what):
    """The twins no longer look alike, so the viewer must have been shown something, by right and for good."""
    viewer, step = one.viewer, one.steps[0]
    if step.seat == viewer and not step.revealed:
        raise Leak(f"undo: {what}, which is no reveal")
    if step.seen_by(viewer) == other.steps[0].seen_by(viewer):
        views = one.match.view(viewer), other.match.view(viewer)
        parts = (part.name for part in fields(views[0]) if part.compare)
        changed = {name for name in parts if getattr(views[0], name) != getattr(views[1], name)}
        if extra := changed - rulebook.shown_without_a_word(views[0], step, viewer):
            raise Leak(f"view: {what}, in {sorted(extra)}, though no event shows it")


def _compare(one, other, rng, played, who):
    seed, strays = rng.next_word(), [rng.choice(played) for _ in range(_STRAYS)]
    first, second = one.look(seed, strays), other.look(seed, strays)
    for channel, shown in first.items():
        if shown != second.get(channel):
            raise Leak(f"{channel}: {who} is shown {_difference(shown, second.get(channel))}")


def _difference(first, second):
    if is_dataclass(first) and type(first) is type(second):
        first, second = (
            [getattr(each, part.name) for part in fields(each) if part.compare] for each in (first, second)
        )
    if isinstance(first, list | tuple) and isinstance(second, list | tuple) and len(first) == len(second):
        return _difference(*next(pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]))
    return f"{first!r:.600} or else {second!r:.600}"
