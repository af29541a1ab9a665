"""`relictable games` and `relictable cards`."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from relictable.cli.output import DONE, print_json, print_table
from relictable.core.data import encode
from relictable.core.game import Component, Game
from relictable.core.sentences import spanned
from relictable.games.registry import all_games, get_game
from relictable.play.packs import pack_options


def list_games(arguments: Namespace) -> int:
    if arguments.json:
        print_json([_described(game) for game in all_games()])
        return DONE
    for game in all_games():
        print(f"{game.id}: {game.name}, {spanned(game.player_counts)} players")
        print(f"  Seats: {', '.join(game.seat_kinds)}")
        for option in (*game.options, *pack_options(game.id)):
            selection = f", or a selection of {','.join(option.members)}" if option.members else ""
            print(f"  {option.key}={'|'.join(option.values)}{selection}\n      {option.help}")
    return DONE


def _described(game: Game) -> dict[str, Any]:
    options = [
        {
            "key": option.key,
            "label": option.label,
            "default": option.values[0],
            "values": option.values,
            "members": option.members,
            "help": option.help,
        }
        for option in (*game.options, *pack_options(game.id))
    ]
    return {
        "id": game.id,
        "name": game.name,
        "players": game.player_counts,
        "seat_kinds": game.seat_kinds,
        "options": options,
    }


def list_cards(arguments: Namespace) -> int:
    return print_components(get_game(arguments.game).components(), arguments.json)


def print_components(components: Sequence[Component], as_json: bool) -> int:
    if as_json:
        cards = [encode(component) for component in components]
        for card in cards:
            card.update(card.pop("fields"))
        print_json(cards)
    else:
        rows = [(each.id, each.kind, each.name, str(each.copies), each.origin, each.text) for each in components]
        print_table([("id", "kind", "name", "copies", "origin", "text"), *rows])
    return DONE
