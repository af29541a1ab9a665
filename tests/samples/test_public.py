"""Pins the public API, the command's grammar and the games' options to public.txt.

A line that goes or changes breaks someone's program. A line that is new is a promise, to be added there by hand.
"""

import argparse
import inspect

from relictable import api
from relictable.cli.arguments import _parser, parse_arguments
from relictable.core.game import Prompt, Result
from relictable.games.registry import all_games
from relictable.play.match import Match
from relictable.play.packs import pack_options
from tests.samples.make import FOLDER

_DOCUMENTED = {
    Match: "prompt legal_moves why_not play result",
    api.State: "legal_moves apply clone resample acting_seat prompt standings result facts",
    api.Bot: "decide",
    api.Rng: "below fraction choice shuffled",
    api.Move: "verb args",
    Prompt: "seat kind title",
    Result: "scores places winners",
}
"""The members that docs/command.md and docs/writing-a-bot.md make public."""


def described(name, thing):
    if inspect.isfunction(thing):
        bare = [each.replace(annotation=each.empty) for each in inspect.signature(thing).parameters.values()]
        return f"{name}{inspect.Signature(bare)}"
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return f"{name} is a {thing.__base__.__name__}"
    return name


def api_lines():
    yield from (described(f"api.{name}", getattr(api, name)) for name in api.__all__)
    for owner, names in _DOCUMENTED.items():
        yield from (described(f"{owner.__name__}.{name}", getattr(owner, name)) for name in names.split())


def command_lines(parser, words="relictable"):
    yield words
    places = iter(range(1, 99))
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from command_lines(inner, f"{words} {name}")
        elif not isinstance(action, argparse._HelpAction):
            name = " ".join(action.option_strings) or f"argument {next(places)}"
            takes = {0: "no value", None: "a value", "+": "values", "?": "perhaps a value"}[action.nargs]
            repeats = ", repeatable" * (isinstance(action, argparse._AppendAction) or action.default == {})
            usual = ", required" if action.required else f", default {action.default!r}" * bool(action.nargs != 0)
            yield f"{words} {name}: {takes}{repeats}{usual}"


def game_lines():
    for game in all_games():
        yield f"{game.id}: {game.seat_counts[0]} to {game.seat_counts[-1]} seats of {', '.join(game.seat_kinds)}"
        for option in (*game.options, *pack_options(game.id)):
            parts = [*option.members, *(choice for slot in option.slots for choice in slot.choices)]
            yield f"{game.id} {option.key}: {', '.join(option.values)}" + f"; or of {', '.join(parts)}" * bool(parts)


def public_lines():
    return [*api_lines(), *command_lines(_parser()[0]), *game_lines()]


def test_what_is_public_is_just_what_was_promised():
    promised, found = set((FOLDER / "public.txt").read_text("utf-8").splitlines()), set(public_lines())
    assert sorted(promised - found) == [], "these promises are broken"
    assert sorted(found - promised) == [], "these are new: add them to public.txt if they are to stay for good"


def test_a_saved_game_is_opened_by_its_name_alone_and_from_the_desktop():
    assert parse_arguments(["game.relic"]).file.name == parse_arguments(["--desktop", "game.relic"]).file.name
