from collections import Counter

import pytest

from relictable.bots.artifact.haggling import PATIENCE
from relictable.bots.registry import get_bot
from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.artifact.options import RECALL, REMEMBERED
from relictable.games.artifact.rules.trading import Proposal
from relictable.games.registry import get_game
from relictable.play.thinking import think
from tests.games.artifact.positions import match_at, seats_with

LEVELS = list(RECALL)
SELLER = {"hand": ["peru", "mali"]}


def choice(match, level):
    return str(think(match.bot_task(level)))


def asking_for_peru(coins, asker=None, third=None):
    position = {"lap": 40, **seats_with({"hand": ["peru", "peru"], **(asker or {})}, SELLER, third or {})}
    return match_at(position, "trade", "want peru", *["give coin"] * coins, "propose 2")


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_fair_price_and_counters_a_mean_one_with_a_price_that_it_would_take(level):
    assert choice(asking_for_peru(5), level) == "accept"
    match = asking_for_peru(0)
    while match.acting_seat() == 1:
        match.play(think(match.bot_task(level)))
    price = match.view(0).offer.wants.count("coin")
    assert [choice(asking_for_peru(coins), level) for coins in (price - 1, price)] == ["counter", "accept"]


@pytest.mark.parametrize("level", LEVELS)
def test_no_price_buys_a_card_that_could_end_the_game(level):
    assert choice(asking_for_peru(30, {"coins": 30, "space": 35}), level) == "refuse"
    assert choice(asking_for_peru(30, {"coins": 30}, {"space": 38, "teams": ["peru"]}), level) == "refuse"
    assert choice(asking_for_peru(30, {"coins": 30, "space": 26, "informants": ["hot-tip"] * 5}), level) == "refuse"


@pytest.mark.parametrize(
    ("seller", "good"),
    [
        ({"hand": ["peru"] * 3, "teams": ["peru"]}, "peru"),
        ({"hand": ["peru"] * 3, "teams": ["peru"]}, "team:peru"),
        ({"informants": ["hot-tip", "hot-tip"]}, "informant"),
    ],
)
def test_no_price_buys_what_it_is_about_to_win_with(seller, good):
    def reply(**changes):
        position = {"lap": 40, "quiet_turns": changes.pop("quiet_turns", 0)}
        position |= seats_with({"coins": 20, "hand": ["mali"]}, seller | changes)
        return choice(match_at(position, "trade", f"want {good}", *["give coin"] * 12, "propose 2"), "normal")

    assert (reply(space=20), reply(space=36), reply(space=20, quiet_turns=29)) == ("accept", "refuse", "refuse")


@pytest.mark.parametrize("level", LEVELS)
def test_it_returns_an_artifact_unless_that_would_win_for_the_builder(level):
    def at(builder):
        returner = {"hand": ["mexico"] * 3, "space": 37}
        return match_at({"lap": 40, **seats_with(returner, {"space": builder, "teams": ["mexico"]})})

    assert choice(at(37), level) == "return mexico" != choice(at(38), level)


def test_no_run_of_trades_leaves_it_with_the_same_goods_and_fewer_coins():
    rng, bot = Rng(1), get_bot("artifact", "easy")
    first, second = (
        {"hand": ["peru", "mali", "mali"], "teams": ["peru"]},
        {"hand": ["peru", "italy"], "teams": ["mali"]},
    )
    state, richest, deals = match_at(seats_with(first | {"coins": 20}, second)).history.state, {}, 0
    for _ in range(400):
        world = state.clone()
        world.apply(move("trade"))
        for _ in range(2 + rng.below(3)):
            edits = [each for each in world.legal_moves() if each.verb in ("give", "want")]
            world.apply(
                rng.choice([each for each in edits if each.arg().split(":")[-1] in ("peru", "mali", "italy", "coin")])
            )
        if move("propose", "2") in world.legal_moves():
            world.apply(move("propose", "2"))
            if bot.decide(world, 1, rng) == move("accept"):
                world.apply(move("accept"))
                world.step, world.known_moves, state, deals = "trade", None, world, deals + 1
                goods = (*state.players[1].hand, "/", *state.teams_of(1))
                assert state.players[1].coins > richest.get(goods, -1)
                richest[goods] = state.players[1].coins
    assert deals > 3


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_pester_a_player_who_always_refuses(level):
    state = get_game("artifact").start(Setup("artifact", (level, level), {"artifacts": "24"}, seed=2))
    bot, rng, asked = get_bot("artifact", level), Rng(2), []
    while (seat := state.acting_seat()) is not None and state.round < 20:
        node = state.stack[-1].node if state.stack else None
        if isinstance(node, Proposal) and seat == 1:
            asked += [(state.round, node.wants)] * (state.turn == 0)
        state.apply(move("refuse") if isinstance(node, Proposal) else bot.decide(state, seat, rng))
    assert len(asked) > 2 and set(Counter(when for when, _ in asked).values()) == {1}
    assert all(b - a >= PATIENCE for a, first in asked for b, second in asked if a < b and first == second)


@pytest.mark.parametrize("answering", ["typed", "table", "choice"])
@pytest.mark.parametrize(("level", "percent"), [("easy", 40), ("normal", 65), ("hard", 85)])
def test_each_level_recalls_its_share_however_it_answers(level, percent, answering):
    start = match_at({"challenges": ["seven-wonders"]}, "earn", answering=answering).history.state
    bot, earned = get_bot("artifact", level), 0
    for turns in range(100):
        state = start.clone()
        state.turns = turns
        while not state.settled:
            state.apply(bot.decide(state, 0, Rng(turns)))
        earned += state.player.coins - 8
    assert earned / 7 == pytest.approx(percent, abs=5)


def test_it_pushes_its_luck_only_while_that_pays():
    def after(*dice):
        again = ["call again"] * (len(dice) - 1)
        return choice(
            match_at({"challenges": ["packing-the-crate"], "dice": list(dice)}, "earn", "throw", *again), "easy"
        )

    assert (after(2), after(5, 4)) == ("call again", "call stop")


def test_a_hint_to_trade_names_the_terms():
    world = match_at({"step": "trade", **seats_with({"hand": ["mali", "peru"]})}).history.state
    reasons = {str(each.line[0]): each.reason for each in get_bot("artifact", "hard").weigh(world, 0, Rng(0))}
    assert reasons == {"trade": "Swap 1 Mali card and 1 Peru card with the deck.", "roll": ""}


def test_a_hint_puts_a_winning_move_first_and_a_losing_return_last():
    mine = {"hand": ["mexico"] * 3, "space": 37, "informants": ["charter-flight"]}
    world = match_at({"lap": 40, **seats_with(mine, {"space": 39, "teams": ["mexico"]})}).history.state
    weighed = get_bot("artifact", "hard").weigh(world, 0, Rng(0))
    assert [(str(each.line[0]), each.worth) for each in (weighed[0], weighed[-1])] == [
        ("play charter-flight", 1),
        ("return mexico", 0),
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_memory_game_it_remembers_just_so_many_cards(level):
    game, bot = get_game("artifact-memory"), get_bot("artifact-memory", level)

    def finds_the_twin(since):
        state = game.arrange(Setup(game.id, ("easy", "easy")), {"cards": ["peru", "peru"]})
        state.shown = [0, *range(2, 2 + since)]
        state.apply(move("flip", "2"))
        return all(bot.decide(state, 0, Rng(seed)) == move("flip", "1") for seed in range(5))

    assert finds_the_twin(REMEMBERED[level] - 1) and not finds_the_twin(REMEMBERED[level])
