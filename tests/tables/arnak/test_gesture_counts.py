"""What common turns cost in drags and clicks, as docs/arnak.md gives it, and that the shortcuts are safe."""

import pytest
from PySide6.QtCore import QRectF, Qt

from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.games.arnak.effects import RESOURCES
from relictable.play.match import Recap
from relictable.tables.arnak.top_ups import split
from relictable.tables.registry import table_for
from relictable.tabletop.chrome.recap import recap_note
from relictable.tabletop.counting import tallies
from relictable.tabletop.geometry import area_of
from relictable.tabletop.gestures import gesture_for
from relictable.tabletop.layout import Layout
from relictable.tabletop.marks import SUGGESTED_BADGE, Glow
from relictable.tabletop.moments import Cast, Change
from relictable.tabletop.table import context_for
from tests.tables.arnak.positions import arranged
from tests.tables.gesturing import make
from tests.tabletop.looking import badge, bar, glows, played

BOARD = {
    "items": ["I08", "I06"],
    "artifacts": ["A29"],
    "sites": {"P2": "S02"},
    "guardians": {"P2": "G08"},
    "bonuses": {},
    "for_hire": ["H02"],
    "level1_stack": ["S10"],
    "idols": {"P1": "idol-coin", "P3": "idol-tablet"},
}
HAND = ["B1", "B2", "B3", "B4", "F"]


def match_with(seat, board=(), **options):
    mine = {"hand": HAND, "deck": ["F"], "coin": 0, "compass": 0, **seat}
    return arranged({**BOARD, **dict(board), "seat": {"1": mine}}, **options)


def suggested(hands):
    return {key for key, piece in hands.screen.presenter.pieces.items() if piece.suggested}


def ticked(hands):
    return {key for key in hands.screen.presenter.pieces if badge(hands, key) == SUGGESTED_BADGE}


TURNS = {
    "dig with a card": ({}, ["card:F:0:0 > site:C1"], "dig C1, pay F"),
    "dig with the proposed fare": ({}, ["worker:0:0 > site:C1", "[Pay with Fear]"], "dig C1, pay F"),
    "dig with another fare": ({}, ["worker:0:0 > site:C1", "card:B2:0:0"], "dig C1, pay B2"),
    "dig and end the turn": ({}, ["worker:0:0 > site:C1", "[Pay and end turn]"], "dig C1, pay F, end"),
    "dig by clicking": ({}, ["site:C1", "[Pay with Fear]"], "dig C1, pay F"),
    "discover from the hand": ({"compass": 2}, ["card:B3:0:0 > site:P1"], "play B4, discover P1, pay B3"),
    "buy": ({"coin": 3}, ["row:I06 > own-area"], "buy I06"),
    "buy from the hand": ({"coin": 1}, ["row:I06 > own-area"], "play B1, play B2, buy I06"),
    "buy with an assistant": ({"coin": 1, "assistants": ["H01"]}, ["row:I06 > own-area"], "use H01, buy I06"),
    "buy and use an artifact": ({"compass": 3}, ["row:A29 > own-area"], "buy A29, accept"),
    "research": ({"jewel": 1}, ["glass:0 > step:1b"], "research glass 1b"),
    "research by clicking": ({"jewel": 1}, ["step:1b"], "research glass 1b"),
    "research from the hand": ({"arrowhead": 1}, ["glass:0 > step:1a"], "play B3, research glass 1a"),
    "research and recruit": (
        {"jewel": 1, "glass": "1a"},
        ["notebook:0 > step:1b", "assistant:H02 > own-area"],
        "research notebook 1b, recruit H02",
    ),
    "overcome": ({"coin": 3, "workers": ["P2"]}, ["guardian:G08 > own-area"], "play B1, overcome P2"),
    "play a card": ({}, ["card:B1:0:0 > play-area"], "play B1"),
    "use an assistant": ({"assistants": ["H01"]}, ["assistant:H01"], "use H01"),
    "slot an idol": ({"idols": 1}, ["crates > slots", "[Gain 2 tablets.]"], "idol 3"),
    "pass with nothing unused": ({"hand": []}, ["[Pass]"], "pass"),
    "pass with something unused": ({}, ["[Pass]", "[Pass anyway]"], "pass"),
    "end with no card left": ({"hand": ["F"]}, ["card:F:0:0 > site:C1"], "dig C1, pay F, end"),
}


@pytest.mark.parametrize("turn", TURNS)
def test_a_common_turn_takes_these_gestures(open_table, turn):
    seat, gestures, moves = TURNS[turn]
    hands = open_table(match_with(seat), size=(640, 360))
    make(hands, gestures)
    assert ", ".join(each for each in played(hands) if each != "flip") == moves


def test_the_cards_that_a_purchase_would_play_are_shown_first_and_come_back_with_one_undo(open_table):
    hands = open_table(match_with({"coin": 1}))
    place = hands.lift("row:I06", "own-area")
    assert suggested(hands) == {"card:B1:0:0", "card:B2:0:0"}
    assert "Buying it first uses Funding ×2." in bar(hands)
    hands.release(place)
    hands.click("@undo")
    assert played(hands) == []


@pytest.mark.parametrize(
    ("source", "costly", "free"), [("card:B3:0:0", "site:P1", "site:C1"), ("glass:0", "step:1a", "step:1b")]
)
def test_what_only_some_places_would_use_is_shown_over_those_places(open_table, source, costly, free):
    seat = {"hand": ["B3", "B4"], "compass": 2} if "card" in source else {"hand": ["B4"], "arrowhead": 1, "jewel": 1}
    hands = open_table(match_with(seat))
    hands.lift(source, costly)
    assert ticked(hands) == {"card:B4:0:0"} and " first uses Exploration." in bar(hands)
    hands.hover(free)
    assert not ticked(hands) and "first uses" not in bar(hands)


def test_a_place_that_one_click_would_pay_for_says_with_what(open_table):
    hands = open_table(match_with({"hand": ["B4"], "arrowhead": 1}))
    hands.screen.keyboard.focus("step:1a")
    presenter = hands.screen.presenter
    assert ticked(hands) == {"card:B4:0:0"}
    assert presenter.zoom_of(presenter.pieces["step:1a"]).text.endswith("This step first uses Exploration.")


def test_a_discovery_is_paid_for_at_its_site_and_not_at_the_cards(qt_app):
    match = match_with({"compass": 2})
    table, moves = table_for(match), (move("play", "B4"), move("discover", "P1"), move("pay", "B3"))
    before = Cast(table.layout(context_for(match, 0)).pieces)
    events = [event for each in moves for event in match.play(each).seen_by(0)]
    counted = tallies(table, Change(events, before, Cast(table.layout(context_for(match, 0)).pieces)))
    assert [each.cause.key for each in counted if each.change == -3] == ["site:P1"]


def test_a_crowded_recap_tells_of_research_and_not_just_of_its_price(qt_app):
    match = match_with({"arrowhead": 1})
    told = match.narrate(match.play(move("play", "B3")), 1)
    told += match.narrate(match.play(move("research", "glass", "1a")), 1)
    table = table_for(match)
    one_line = Layout(recap_rooms=((0, 0, 520, 80),))
    note = recap_note(Recap((), tuple(told), True, tuple(told)), ["Ann", "Bo"], 1, table.theme, one_line, [])
    assert [line.words for line in note.face.args[0]] == ["Ann moves the magnifying glass to row 1."]


def test_tab_stops_once_at_each_site(open_table):
    hands = open_table(match_with({}), size=(640, 360))
    hands.click("card:F:0:0")
    assert [key for key in hands.screen.keyboard.stops() if key[0] != "@"] == [f"site:C{n}" for n in range(1, 6)]


@pytest.mark.parametrize(("idols", "words"), [(0, "You can only pass."), (1, "what an idol would bring")])
def test_passing_is_called_the_only_move_only_if_it_is(qt_app, idols, words):
    match = match_with({"hand": [], "idols": idols})
    assert words in table_for(match).layout(context_for(match, 0)).bar.detail


@pytest.mark.parametrize(
    ("seat", "gestures", "leaders"),
    [
        ({"idols": 1, "coin": 1}, ["crates"], "none"),
        ({"idols": 1, "coin": 1, "hand": ["F"]}, ["crates"], "falconer"),
        ({"idols": 1, "coin": 1}, ["crates > slots"], "none"),
        ({"idols": 1, "coin": 1, "hand": ["F"]}, ["crates > slot:1"], "mystic"),
        ({"assistants": ["H09"]}, ["assistant:H09"], "none"),
        ({"hand": ["A06"], "tablet": 1, "deck": ["F", "F", "B1"]}, ["card:A06:0:0 > play-area"], "none"),
    ],
)
def test_choices_hide_neither_the_question_nor_what_the_player_has(open_table, seat, gestures, leaders):
    hands = open_table(match_with(seat, leaders=leaders), size=(640, 360))
    make(hands, gestures)
    presenter = hands.screen.presenter
    choices = [each.piece for key, each in presenter.controls.items() if key.startswith(("@tray", "@answer look"))]
    needed = [presenter.find(key) for key in ("@prompt", "seat:0", *(f"resource:{each}" for each in RESOURCES))]
    assert choices
    assert not [each.key for each in needed for c in choices if QRectF(*area_of(c)).intersects(QRectF(*area_of(each)))]


def test_the_choice_of_a_snack_stands_by_its_site_and_shows_what_else_is_spent(open_table):
    seat = {"hand": ["F", "scouting"], "coin": 3, "compass": 2, "workers": ["C1"]}
    hands = open_table(match_with(seat, leaders="explorer"))
    hands.drag("worker:0:0", "site:P3")
    tray, site = (QRectF(*area_of(hands.screen.presenter.find(key))) for key in ("@tray site:P3", "site:P3"))
    assert tray.intersects(site.adjusted(-20, -20, 20, 20))
    assert ticked(hands) == {"card:scouting:0:0"}


def test_a_discovery_keeps_the_card_that_is_its_fare_and_escape_calls_all_of_it_off(open_table):
    hands = open_table(match_with({"compass": 2, "hand": ["B3", "B4"], "coin": 2}))
    for site, moves in (("P1", ["play B4", "discover P1"]), ("P3", ["play B3", "discover P3"])):
        hands.drag("worker:0:0", f"site:{site}")
        assert played(hands) == moves
        hands.key(Qt.Key.Key_Escape)
        assert played(hands) == []


def test_a_choice_of_cards_that_cannot_be_undone_is_confirmed(open_table):
    hands = open_table(match_with({"compass": 2}))
    hands.drag("card:B1:0:0", "site:P1")
    assert played(hands) == []
    assert "Discovering it first uses Exploration, and cannot be undone." in bar(hands)
    assert len(ticked(hands)) == 1 and glows(hands)["site:P1"] == Glow.AIMED
    make(hands, ["[Discover here anyway]"])
    assert played(hands)[1:] == ["discover P1", "pay B1"]


def test_a_leaders_card_offers_all_its_effects_at_once(open_table):
    hands = open_table(match_with({"hand": ["meditation", "F"], "ritual_cards": 2}, leaders="mystic"))
    hands.drag("card:meditation:0:0", "play-area")
    lines = [", ".join(map(str, offer.moves)) for offer in hands.screen.presenter.chooser.menu.offers]
    assert lines == ["play meditation main", "play meditation, choose 1", "play meditation, choose 2"]


@pytest.mark.parametrize(("artifact", "unasked"), [("A07", True), ("A33", True), ("A08", False), ("A32", False)])
def test_an_artifact_that_gives_fear_or_reveals_is_not_used_unasked(qt_app, artifact, unasked):
    match = match_with({"compass": 6}, {"artifacts": [artifact]})
    offers = table_for(match).layout(context_for(match, 0)).offers
    assert {len(offer.moves) for offer in offers if offer.source == f"row:{artifact}"} == {1 + unasked}


@pytest.mark.parametrize("leaders", ["none", "captain,mystic", "explorer,professor", "baroness,falconer"])
def test_every_top_up_is_legal_needed_and_named(qt_app, leaders):
    match, rng, found = arranged({}, ("human", "human"), temple="monkey", leaders=leaders), Rng(4), 0
    table = table_for(match)
    while match.prompt() and match.move_count < 70:
        layout = table.layout(context_for(match, match.acting_seat()))
        for offer in {offer.moves: offer for offer in layout.offers if split(offer.moves)[0]}.values():
            found += 1
            assert split(offer.moves)[1][0] not in match.legal_moves()
            assert offer.moves[-1] in match.preview(offer.moves[:-1]).legal_moves
            assert ", then " in gesture_for(layout, offer.moves).words
        match.play(rng.choice(match.legal_moves()))
    assert found
