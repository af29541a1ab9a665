"""Pins the public API, the command's grammar and JSON, and the games' options to public.txt.

A line that goes or changes breaks someone's program. A line that is new is a promise, to be added there by hand.
"""

import argparse
import inspect
import io
import json
from contextlib import redirect_stdout

from relictable import api
from relictable.cli.arguments import _parser, parse_arguments
from relictable.cli.main import main
from relictable.core.game import Prompt, Result
from relictable.games.registry import all_games, get_game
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


def fields_in(value, path=""):
    if isinstance(value, list):
        return {field for each in value for field in fields_in(each, path)}
    if isinstance(value, dict):
        return {field for key, each in value.items() for field in (path + key, *fields_in(each, f"{path}{key}."))}
    return set()


def json_lines():
    """Of a card, only the fields that every game has."""
    for command in ("games", "sim valhalla --seats random,random --games 1", "cards valhalla"):
        with redirect_stdout(io.StringIO()) as printed:
            main([*command.split(), "--json"])
        fields = fields_in(json.loads(printed.getvalue()))
        if command.startswith("cards"):
            own = {name for each in get_game("valhalla").components() for name in each.fields}
            fields = {each for each in fields if each.partition(".")[0] not in own}
        yield from (f"relictable {command.split()[0]} --json gives {each}" for each in sorted(fields))


def public_lines():
    return [*api_lines(), *command_lines(_parser()[0]), *json_lines(), *game_lines()]


def test_what_is_public_is_just_what_was_promised():
    promised, found = set((FOLDER / "public.txt").read_text("utf-8").splitlines()), set(public_lines())
    assert sorted(promised - found) == [], "these promises are broken"
    assert sorted(found - promised) == [], "these are new: add them to public.txt if they are to stay for good"


def test_a_saved_game_is_opened_by_its_name_alone_and_from_the_desktop():
    assert parse_arguments(["game.relic"]).file.name == parse_arguments(["--desktop", "game.relic"]).file.name
