"""Which of a game's cards, printed effects and rules have come up in play."""

from collections.abc import Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass

from relictable.core.events import Announced, Flipped, Moved
from relictable.core.moves import Move
from tests import harness


def _parts_of(value):
    if isinstance(value, Mapping):
        return value.items()
    if is_dataclass(value):
        return ((each.name, getattr(value, each.name)) for each in fields(value))
    return enumerate(value) if isinstance(value, tuple) else ()


class Reach:
    def __init__(self, game):
        self._rules = game.start(game.checked(harness.setups(game)[0])).rules
        self._kinds = [*self._rules.steps, *self._rules.questions]
        self._effects = {}
        self._find_effects(getattr(game, "catalogue", None), "", {})
        self._cards = {each.id for each in game.components()}
        self._informants = {each.id for each in game.components() if each.kind == "informant"}
        """Their effects are no nodes. Each counts once it has been played."""
        self._played = set()
        self._ran, self._kinds_run, self._named = set(), set(), set()
        self._game, self._dealing = game, False

    def start(self, setup):
        """Some effects come with the first hand, before any move."""
        self._dealing = True
        try:
            return self._game.start(setup)
        finally:
            self._dealing = False

    def _find_effects(self, value, path, walked):
        """An effect is a node in the catalogue that the rules can run, and that holds no other. Gives whether there
        is one in the value. Effects are known by identity, so that two cards' "draw 1" count apart."""
        if id(value) not in walked:
            found = [self._find_effects(each, f"{path}.{key}", walked) for key, each in _parts_of(value)]
            if type(value) in self._kinds and not any(found):
                self._effects[id(value)] = path.lstrip(".")
            walked[id(value)] = any(found) or id(value) in self._effects
        return walked[id(value)]

    @contextmanager
    def watching(self):
        """Counts only moves that are played with events, and so not those that a check tries on a copy."""

        def watched(run):
            def noting(state, node, *rest):
                if state.events is None and not self._dealing:
                    return run(state, node, *rest)
                events = state.events if state.events is not None else []
                self._kinds_run.add(type(node))
                self._named.add(rest[-1])  # The cause.
                if isinstance(rest[0], Move) and rest[0].verb == "play":
                    self._played.update(rest[0].args[:1])
                if id(node) in self._effects:
                    self._ran.add(id(node))
                told = len(events)
                run(state, node, *rest)
                self._note(events[told:])
                return None

            return noting

        steps, questions = dict(self._rules.steps), set(self._rules.questions.values())
        self._rules.steps.update({kind: watched(run) for kind, run in steps.items()})
        for question in questions:
            question.answer = watched(question.answer)
        try:
            yield self
        finally:
            self._rules.steps.update(steps)
            for question in questions:
                del question.answer

    def _note(self, events):
        for event in events:
            self._named.add(event.cause)
            if isinstance(event, Moved | Flipped):
                self._named.add(event.piece)
            elif isinstance(event, Announced):
                self._named.update(event.about)

    def tally(self):
        """Under cards, effects and rules, how many there are and which have not come up."""
        idle = {path for key, path in self._effects.items() if key not in self._ran}
        return {
            "cards": [len(self._cards), sorted(self._cards - self._named)],
            "effects": [len(self._effects) + len(self._informants), sorted(idle | (self._informants - self._played))],
            "rules": [len(self._kinds), sorted(kind.__name__ for kind in set(self._kinds) - self._kinds_run)],
        }
