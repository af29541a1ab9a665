"""Both levels use every leader's powers, where any player would."""

from dataclasses import replace

import pytest

from relictable.bots.registry import get_bot
from relictable.core.chance import Rng
from relictable.core.setup import Setup
from tests.games.arnak.positions import GAME

OUT = {"workers": ["C1", "C2"]}
DEAR_ITEMS = ["I03", "I04", "I12", "I17", "I18"]
GUARDED = {"sites": {"P1": "S10"}, "guardians": {"P1": "G08"}}
POWERS = {
    "the specialist, with no fare": ("captain", {**OUT}, {"for_hire": ["H12", "H15", "H02"]}, "specialist"),
    "exiling Hidden Fear": ("captain", {"play": ["hidden-fear"], "assistants": ["H05"]}, {}, "exile hidden-fear"),
    "the eagle, on a rich site": ("falconer", {**OUT, "eagle": 4}, {"sites": {"Q1": "T03"}}, "eagle 4"),
    "a boon for the eagle": ("falconer", {**OUT, "eagle": 0, "guardians": ["G03"]}, {}, "boon G03 falconer"),
    "Tracking before a discovery": (
        "falconer",
        {"workers": ["C1"], "eagle": 0, "hand": ["tracking", "F", "F"], "compass": 2, "glass": "2a", "notebook": "2a"},
        {"artifacts": ["A22"]},
        "take G",
    ),
    "Special Delivery": (
        "baroness",
        {**OUT, "hand": ["special-delivery"], "coin": 3},
        {"items": ["I06", "I03", "I04", "I12", "I17"]},
        "deliver hand",
    ),
    "the archive and suitcase": (
        "professor",
        {**OUT, "suitcase_compass": 4, "archive": ["A05"], "play": ["F"]},
        {"artifacts": ["A22"]},
        "buy A05",
    ),
    "a snack": ("explorer", {"workers": ["C1"], "hand": ["F"]}, {}, "dig C"),
    "a ritual": ("mystic", {"workers": ["P1", "C1"], "hand": ["meditation"], "ritual_cards": 4}, GUARDED, "ritual 4"),
    "a blue slot": ("mystic", {"workers": ["P1", "C1"], "idols": 1, "ritual_cards": 4}, GUARDED, "idol 7"),
    "the track's guardian": (
        "captain",
        {"workers": ["C1", "C2", "C3"], "glass": "4", "tablet": 3},
        {"track_guardian": "G13"},
        "overcome 4",
    ),
    "an early temple tile": (
        "baroness",
        {**OUT, "glass": "6a", "jewel": 1},
        {"round": 5, "track_guardian": ""},
        "temple 2-middle",
    ),
}


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("power", POWERS)
def test_a_power_is_used(level, power):
    leader, seat, position, wanted = POWERS[power]
    other = "mystic" if leader != "mystic" else "captain"
    setup = GAME.checked(Setup("arnak", (level, level), {"temple": "lizard", "leaders": f"{leader},{other}"}))
    seats = {"1": {"coin": 0, "hand": [], "deck": [], **seat}, "2": {"passed": True, "hand": []}}
    items = DEAR_ITEMS[: 6 - position.get("round", 1)]
    state, moves = GAME.arrange(setup, {"seat": seats, "bonuses": {}, "items": items, **position}), []
    bot = replace(get_bot("arnak", level), whim=0)  # On a whim, Easy may well do something else.
    while "pass" not in moves:
        move = bot.decide(state.resample(0, len(moves)), 0, Rng(0))
        moves.append(str(move))
        state.apply(move)
    assert any(move.startswith(wanted) for move in moves), moves
