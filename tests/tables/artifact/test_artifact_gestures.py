"""What common turns cost in drags and clicks, as docs/artifact.md gives it, and that the shortcuts are safe."""

import pytest
from PySide6.QtCore import Qt

from relictable.app.self_test.hands import wait_until
from relictable.games.registry import get_game
from relictable.tabletop.geometry import covers
from tests.games.artifact.positions import match_at, seats_with
from tests.tables.gesturing import make
from tests.tabletop.looking import bar, played

MINE = {"hand": ["peru", "peru", "mali", "italy", "japan"], "informants": ["hot-tip", "red-tape"]}
THEIRS = {"hand": ["peru", "chile"], "space": 5}
FULL = ["peru", "peru", "mali", "mali", "italy", "italy", "japan", "japan", "chile", "chile", "egypt", "india"]
EARN, ROLL = "[Earn: take a challenge]", "[Roll the dice]"


def position(step="open", mine=(), **more):
    return {"step": step, **more, **seats_with({**MINE, **dict(mine)}, THEIRS, {"hand": ["usa"]})}


def asked():
    return match_at(position("trade", turn=2), "trade", "want mali", "give coin", "propose 1")


TURNS = {
    "build and roll": (lambda: match_at(position()), ["supply > country:peru", ROLL], "build peru, roll"),
    "buy": (lambda: match_at(position()), ["buy"], "buy"),
    "return": (
        lambda: match_at(position(mine={"hand": ["mali"] * 3, "teams": ["mali"]})),
        ["[Return the Timbuktu Book]"],
        "return mali",
    ),
    "move by an Informant": (lambda: match_at(position()), ["informant:hot-tip > pawn:0"], "play hot-tip"),
    "aim an Informant": (lambda: match_at(position()), ["informant:red-tape > seat:1"], "play red-tape 2"),
    "swap three cards": (
        lambda: match_at(position("trade")),
        ["card:mali:0", "card:italy:0", "card:japan:0", "[Swap 3 cards with the deck]"],
        "trade, give mali, give italy, give japan, exchange",
    ),
    "ask for a card for two coins": (
        lambda: match_at(position("trade")),
        ["country:peru", "purse", "purse", "[Ask the table]"],
        "trade, want peru, give coin, give coin, ask",
    ),
    "accept": (asked, ["[Accept]"], "accept"),
    "refuse": (asked, ["[Refuse]"], "refuse"),
    "counter": (asked, ["[Counter-offer]", "ask coin", "[Offer to Computer 2]"], "counter, want coin, propose 2"),
    "discard two": (
        lambda: match_at(
            position("roll", {"hand": FULL[:10], "informants": ["dealers-ledger"]}), "play dealers-ledger"
        ),
        ["card:mali:0", "card:chile:0"],
        "discard mali, discard chile",
    ),
    "a Surprise": (
        lambda: match_at(position(challenges=["broken-pot"])),
        [EARN, "[Roll]", "[Continue]"],
        "earn, throw, collect",
    ),
    "a Quiz by multiple choice": (
        lambda: match_at(position(challenges=["wandering-pharaoh"]), answering="choice"),
        [EARN, "[Turn it over]", "[I’m ready]", *(f"option:{n}:0" for n in range(4)), "[Continue]"],
        "earn, study, ready, choose 1, choose 1, choose 1, choose 1, collect",
    ),
    "the memory game": (
        lambda: match_at({}, seats=("human", "easy"), game=get_game("artifact-memory")),
        ["card:0", "card:1"],
        "flip 1, flip 2",
    ),
}


@pytest.mark.parametrize("turn", TURNS)
def test_a_common_turn_takes_these_gestures(open_table, bots, turn):
    bots.held = True
    start, gestures, moves = TURNS[turn]
    match = start()
    before, hands = match.move_count, open_table(match, size=(640, 360))
    make(hands, gestures)
    assert played(hands, before)[: moves.count(",") + 1] == moves.split(", ")


def test_a_click_starts_no_trade_before_step_a_nor_with_a_piece_that_has_another_use(open_table):
    hands = open_table(match_at(position()), size=(640, 360))
    make(hands, ["card:mali:0"])
    hands.key(Qt.Key.Key_Escape)
    make(hands, ["supply > country:peru", "informant:red-tape", "purse", "country:italy"])
    assert played(hands) == ["build peru"]


def test_quick_clicks_each_count_a_coin_but_buy_only_one_informant(open_table):
    hands = open_table(match_at(position()), size=(640, 360))
    for key in ("buy", "card:mali:0", "purse", "give:coin"):
        hands.double_click(key)
    assert played(hands) == ["buy", "trade", "give mali", *["give coin"] * 2, *["keep coin"] * 2]


def test_one_click_skips_the_waiting_for_every_computer_seat(open_table):
    hands = open_table(match_at(position("roll")), size=(640, 360), animation_speed="slow")
    assert "@skip" not in hands.screen.presenter.controls
    make(hands, [ROLL])
    hands.screen.director._pacer.slowness = 1000
    presenter = hands.screen.presenter
    assert not any(covers(piece, presenter.layout.skip_at, 30) for piece in presenter.pieces.values())
    hands.click("@skip")
    wait_until(lambda: hands.screen.director.deciding, "a person's choice", 15)
    assert "@skip" not in hands.screen.presenter.controls


NEARLY_HOME = {"lap": 40, **seats_with({"hand": ["mali"]}, {"hand": ["mali", "mali"], "space": 33, "teams": ["mali"]})}


@pytest.mark.parametrize(
    ("turn", "moves", "button", "last"),
    [
        (2, ["want mali", "give coin", "propose 1"], "Accept", "accept"),
        (1, ["give mali", "want coin"], "Offer to Computer 2", "propose 2"),
        (1, ["give mali", "want coin"], "Ask the table", "ask"),
    ],
)
def test_a_trade_that_could_lose_the_game_is_warned_of_first(open_table, bots, turn, moves, button, last):
    bots.held = True
    hands = open_table(match_at({**NEARLY_HOME, "turn": turn, "step": "trade"}, "trade", *moves), size=(640, 360))
    make(hands, [f"[{button}]"])
    assert "Computer 2 could win: 7 spaces to go, and this may bring 7." in bar(hands)
    assert played(hands)[-1] == moves[-1]
    hands.click("@anyway")
    assert played(hands)[-1] == last
