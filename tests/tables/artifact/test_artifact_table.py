from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from relictable.app.self_test.hands import wait_until
from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.artifact.catalogue import Exam, Item
from relictable.games.artifact.game import Artifact
from relictable.games.registry import get_game
from relictable.play.match import Match
from relictable.play.thinking import think
from relictable.tables.artifact import places
from relictable.tables.artifact.art import world
from relictable.tables.artifact.art.cards import picture_of
from relictable.tables.registry import table_for
from relictable.tabletop import art
from relictable.tabletop.chrome.ending import SHEET
from relictable.tabletop.pictures import CANVAS
from relictable.tabletop.table import context_for
from tests import harness
from tests.games.artifact.positions import match_at, seats_with
from tests.tabletop.looking import bar, names, notice, played

BOX = get_game("artifact").catalogue
HOLDINGS = seats_with(
    {"hand": ["peru", "peru", "mali"], "informants": ["red-tape"], "teams": ["egypt"]},
    {"hand": ["peru", "italy"], "teams": ["chile"], "space": 5},
)


def layout_of(match):
    return table_for(match).layout(context_for(match, match.acting_seat()))


def bounds(piece):
    return art.box(piece.x, piece.y, piece.face.width, piece.face.height)


def test_every_artifact_and_informant_has_a_picture_of_its_own(qt_app):
    icons = [picture_of(card).icon for card in (*BOX.countries.values(), *BOX.informants.values())]
    assert len(set(icons)) == len(icons) and set(icons) <= set(art.icon_names())


def test_no_two_countries_crowd_each_other_and_every_lap_has_its_spaces(qt_app):
    pieces = [piece for piece in layout_of(match_at({})).pieces if piece.key.startswith("country:")]
    rooms = [art.box(piece.x, piece.y - 5, max(112, piece.face.width), 68) for piece in pieces]
    assert len(rooms) == 24 and all(map(places.MAP.contains, rooms))
    assert [(first, second) for first, second in combinations(rooms, 2) if first.intersects(second)] == []
    assert all(len(set(places.track(lap))) == lap for lap in range(4, 121))


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("artifact", 2, {}),
        ("artifact", 6, {"answering": "typed,table,choice,typed,table,choice"}),
        ("artifact-memory", 6, {"match": "3"}),
    ],
)
def test_every_legal_move_is_offered_on_pieces_that_lie_on_the_canvas(qt_app, game, seats, options):
    match, rng = Match(get_game(game), Setup(game, ("human",) * seats, options, seed=3)), Rng(3)
    while (prompt := match.prompt()) and match.move_count < 350:
        layout = layout_of(match)
        keys = {piece.key for piece in layout.pieces}
        assert len(keys) == len(layout.pieces) and all(CANVAS.contains(bounds(piece)) for piece in layout.pieces)
        assert prompt.automatic or not layout.unoffered(match.legal_moves())
        assert all(offer.source in keys and offer.target in (None, *keys) for offer in layout.offers)
        match.play(think(match.bot_task()) if rng.below(2) else harness.random_move(match.history.state, rng))


def test_a_long_card_spreads_over_the_map(qt_app):
    long = Exam("long", "quiz", "Many", "", "", tuple(Item(f"Question {n}?", (str(n),)) for n in range(12)))
    game = Artifact(replace(BOX, challenges={"long": long}))
    layout = layout_of(match_at({}, "earn", "study", game=game, study="untimed"))
    lines = [bounds(piece) for piece in layout.pieces if piece.key.startswith("line:")]
    assert len(lines) == 12 and all(CANVAS.contains(line) and line.height() > 90 for line in lines)


def test_building_buying_and_informants_are_drags_and_a_refusal_says_why(open_table):
    hands = open_table(match_at(HOLDINGS))
    hands.drag("supply", "country:chile")
    assert notice(hands) == "Chile already has an ARTeam."
    hands.drag("card:peru:0", "country:peru")
    assert "You hold 2" in notice(hands)
    hands.drag("supply", "country:peru")
    hands.drag("supply", "country:mali")
    hands.drag("purse", "deck:informants")
    hands.drag("informant:red-tape", "pawn:1")
    assert played(hands) == ["build peru", "build mali", "buy", "play red-tape 2"]
    hands.drag("supply", "country:india")
    assert notice(hands) == "An ARTeam costs 3 coins. You have 0."


def test_a_countrys_land_counts_as_its_stone(open_table):
    def land(longitude, latitude):
        x, y = world.project(longitude, latitude)
        return places.MAP.left() + x, places.MAP.top() + y

    hands = open_table(match_at(seats_with({"hand": ["mexico"] * 3})))
    hands.drag("supply", land(-103, 24))
    hands.drag("card:mexico:0", land(85, 40))
    assert notice(hands) == "The Sun Stone belongs in Mexico."
    hands.drag("card:mexico:0", land(-103, 24))
    assert played(hands) == ["build mexico", "return mexico"]
    hands.click(land(85, 40))
    assert hands.screen.presenter.chooser.selected == "country:china"


def test_a_challenges_enlarged_view_gives_its_origin(qt_app):
    table = table_for(match_at({}))
    assert [table.zoom(card).origin for card in ("wandering-pharaoh", "seven-wonders")] == ["reconstructed", "original"]


def test_the_bar_asks_for_an_informants_target_and_tells_what_came_of_it(open_table):
    mine = {"hand": ["peru"] * 2, "informants": ["search-warrant"]}
    hands = open_table(match_at({"deck": ["peru"], **seats_with(mine)}))
    hands.click("informant:search-warrant")
    assert "Choose a country" in bar(hands)
    hands.click("country:peru")
    assert "nobody holds it" in bar(hands)


def test_the_latest_return_tells_its_story_while_no_offer_can_be_made(qt_app):
    def news(step):
        match = match_at({"step": step, **seats_with({"hand": ["peru"] * 3, "teams": ["peru"]})}, "return peru")
        return [piece.name for piece in layout_of(match).pieces if piece.key == "news"]

    assert news("trade") == [] and BOX.countries["peru"].about in news("roll")[0]


def test_an_offer_is_dragged_together_and_escape_drops_all_of_it(open_table):
    hands = open_table(match_at(HOLDINGS))
    for source in ("card:mali:0", "purse", "informant:red-tape", "team:egypt"):
        hands.drag(source, "give")
    hands.drag("team:chile", "get")
    hands.drag("country:peru", "get")
    hands.click("give:coin")
    offer = hands.screen.match.view(0).offer
    assert (offer.gives, offer.wants) == (("mali", "red-tape", "team:egypt"), ("peru", "team:chile"))
    hands.key(Qt.Key.Key_Escape)
    assert played(hands) == []


def test_a_return_that_would_lose_the_game_is_warned_of_first(open_table):
    position = {"lap": 40, **seats_with({"hand": ["mexico"] * 3, "space": 37}, {"space": 39, "teams": ["mexico"]})}
    hands = open_table(match_at(position))
    hands.drag("card:mexico:0", "country:mexico")
    assert played(hands) == [] and "Computer 2 built that ARTeam" in bar(hands)
    hands.click("@anyway")
    assert hands.screen.match.result().winners == (1,)


ASKING = {"turn": 3, **seats_with({"hand": ["mali"]}, {"hand": ["mali"]}, {"hand": ["peru"]})}


def test_a_lone_person_is_not_asked_for_a_card_that_they_lack(open_table):
    hands = open_table(match_at(ASKING, "trade", "want peru", "ask"))
    wait_until(lambda: played(hands, 3)[:1] == ["refuse"], "the refusal")


def test_among_people_it_is_asked_all_the_same_and_can_be_refused_without_uncovering(open_table):
    hands = open_table(match_at(ASKING, "trade", "want peru", "ask", seats=("human", "human", "easy")))
    assert "1 Peru card" in bar(hands) and not hands.screen.director.waiting
    hands.click("@decline")
    assert played(hands, 3) == ["refuse"] and hands.screen.director.curtain.viewer is None


def test_a_computers_reply_needs_no_handover(open_table):
    hands = open_table(match_at({**HOLDINGS, "step": "trade"}, "trade", "want coin", seats=("human", "human", "easy")))
    hands.click("@uncover")
    hands.screen.director.play((move("propose", "3"),))
    wait_until(lambda: hands.screen.match.acting_seat() == 0, "the reply")
    assert hands.screen.director.curtain.viewer == 0


def test_the_memory_game_is_one_click_a_card_and_a_miss_stays_up_at_any_speed(open_table):
    game = get_game("artifact-memory")
    hands = open_table(match_at({"cards": ["chile", "peru"]}, seats=("human", "human"), game=game))
    hands.click("card:0")
    hands.click("card:1")
    assert played(hands) == ["flip 1", "flip 2"] and "Row 1, card 1: Moai" in names(hands)
    hands.key(Qt.Key.Key_Space)
    wait_until(lambda: hands.screen.match.acting_seat() == 1, "the next turn")
    assert not any("Moai" in name for name in names(hands))


def test_nothing_suggests_a_swap_with_an_empty_deck(qt_app):
    match = match_at(HOLDINGS)
    match.history.state.deck.clear()
    match.history.state.step = "trade"
    for proposed in (False, True):
        match.history.state.proposed = proposed
        assert "swap" not in match.history.state.prompt().detail
    for each in (move("trade"), move("give", "peru")):
        match.play(each)
    layout = layout_of(match)
    (swap,) = (each for each in (*layout.offers, *layout.buttons) if each.moves == (move("exchange"),))
    assert swap in layout.offers and swap.quiet and "empty" in swap.warning


def test_study_settings_are_shown_only_for_people(open_table):
    match = match_at({}, seats=("human", "hard"))
    seats = [piece.sheet().note for piece in layout_of(match).pieces if piece.key.startswith("seat:")]
    assert ["to study" in note for note in seats] == [True, False]
    match = match_at({}, seats=("human", "hard"))
    match.history.state.over = True
    match.history.state.stack.clear()
    screen = open_table(match).screen
    screen.director.finished.emit()
    assert screen.presenter.controls[SHEET].piece.face.args[0].remarks == ("15 s to study, typed", "Hard computer")


def test_cards_are_discarded_from_either_row_of_a_crowded_hand(open_table):
    ours, theirs = sorted(BOX.countries)[:10], sorted(BOX.countries)[10:17]
    trade = ("trade", *(f"want {card}" for card in theirs), "propose 2", "accept")
    hands = open_table(match_at(seats_with({"hand": ours}, {"hand": theirs}), *trade))
    pieces = hands.screen.presenter.pieces
    assert pieces[f"card:{ours[0]}:0"].y < pieces[f"card:{theirs[-1]}:0"].y - 100
    hands.click(f"card:{ours[0]}:0")
    hands.drag(f"card:{theirs[-1]}:0", places.DECK)
    assert sorted(hands.screen.match.view(0).hand) == [*ours[1:], *theirs[:-1]]


def test_the_legend_is_at_the_roll_while_its_cards_are_discarded(qt_app):
    hand = ["peru", "peru", "mali", "mali", "italy", "italy", "egypt", "egypt", "chile", "china"]
    match = match_at({"dice": [4, 4], "seat": {"1": {"hand": hand, "teams": ["mexico"]}}})

    def lit_step():
        return next(piece for piece in layout_of(match).pieces if piece.key == "legend").face.args[-1]

    assert lit_step() == 0
    match.play(move("roll"))
    assert (match.prompt().kind, lit_step()) == ("discard", 2)
