from itertools import combinations

import pytest

from relictable.app.self_test.hands import wait_until
from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.valhalla.turns import END
from relictable.play.match import Match
from relictable.tables.valhalla import places
from relictable.tables.valhalla.cards import paint_card, paint_strip, picture_of
from relictable.tables.valhalla.table import ValhallaTable
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH
from relictable.tabletop.table import context_for
from tests.fit import piece_misfits
from tests.tables.valhalla.positions import GAME, SOLO, match_at

TABLES = [SOLO, ("reaper", "human"), *(("human",) * seats for seats in GAME.seat_counts)]


def layout_of(match):
    seat = match.acting_seat()
    return ValhallaTable(match.game, match.setup).layout(context_for(match, seat if seat in match.people else None))


def bounds(piece):
    return art.box(piece.x, piece.y, piece.face.width, piece.face.height)


def test_every_card_has_a_picture_of_its_own(qt_app):
    cards = list(GAME.catalogue.values())
    assert len({picture_of(card).icon for card in cards}) == len(cards)
    for card in cards:
        assert art.render(paint_card, 38, 53, card).pixelColor(19, 15).alpha() == 255


@pytest.mark.parametrize("seats", TABLES)
def test_every_legal_move_is_offered_on_pieces_that_lie_on_the_canvas(seats):
    canvas = art.box(CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2, CANVAS_WIDTH, CANVAS_HEIGHT)
    match, rng = Match(GAME, Setup(GAME.id, seats, seed=3)), Rng(3)
    while (prompt := match.prompt()) is not None:
        layout = layout_of(match)
        keys = [piece.key for piece in layout.pieces]
        assert len(set(keys)) == len(keys)
        assert all(canvas.contains(bounds(piece)) for piece in layout.pieces)
        assert prompt.automatic or not layout.unoffered(match.legal_moves())
        for offer in layout.offers:
            assert offer.source in keys and offer.target in (None, *keys)
            assert offer.moves[0] in match.legal_moves()
        match.play(rng.choice(match.legal_moves()))


@pytest.mark.parametrize("count", [5, 6, 10, 13, 21])
def test_any_number_of_cards_fits_the_area(qt_app, count):
    cards = [card.id for card in GAME.catalogue.values() if card.kind in ("item", "helpful")][-count:]
    layout = layout_of(match_at({"seat": {"1": {"cards": cards}}}))
    held = [bounds(piece) for piece in layout.pieces if piece.key.startswith("card:")]
    assert len(held) == count
    assert all(places.HOLDINGS.contains(rect) for rect in held)
    assert not any(one.intersects(other) for one, other in combinations(held, 2))
    assert not list(piece_misfits(layout.pieces))


def test_a_deck_is_dragged_to_the_play_area(open_table):
    match = match_at({"scavenge": ["hide"]})
    open_table(match).drag("deck:scavenge", places.AREA)
    assert match.view(0).areas[0].materials == ("hide",)


def test_a_card_dropped_on_a_foe_clears_that_foe(open_table):
    match = match_at({"seat": {"1": {"foes": ["draugr", "garm", "fenrir"], "cards": ["health-potion"]}}})
    open_table(match).drag("card:0:health-potion:0", "foe:0:garm:0")
    assert match.view(0).areas[0].foes == ("draugr", "fenrir")


def test_a_hammer_dropped_on_an_opponent_makes_that_one_skip(open_table):
    seat = {"foes": ["garm"], "materials": ["wood", "wood"], "cards": ["skippys-hammer", "health-potion"]}
    match = match_at({"draws_left": 0, "seat": {"1": seat}}, ("human",) * 4)
    open_table(match).drag("card:0:skippys-hammer:0", "seat:2")
    assert [area.skip for area in match.view(0).areas] == ["no", "no", "due", "no"]


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("deck:explore", places.AREA, "With 4 foes you cannot explore. Clear one first."),
        ("card:0:mjolnir:0", "foe:0:garm:0", "Mjolnir needs 1 metal and 1 wood. You have 2 wood."),
    ],
)
def test_a_refused_drop_says_why(open_table, source, target, reason):
    seat = {"foes": ["draugr", "draugr", "garm", "fenrir"], "materials": ["wood", "wood"], "cards": ["mjolnir"]}
    match = match_at({"seat": {"1": seat}})
    hands = open_table(match)
    hands.drag(source, target)
    assert match.move_count == 0
    assert hands.screen.presenter.notice.text == reason


def test_the_pointer_at_rest_on_the_play_area_enlarges_nothing(open_table):
    presenter = open_table(match_at({})).screen.presenter
    assert presenter.zoom_of(presenter.pieces[places.AREA]) is None


@pytest.mark.parametrize(
    "key", ["seat:1", "rune:1:0:50", "their foe:1:garm:0", "skip:1", places.material_key(1, "wood")]
)
def test_a_click_anywhere_on_an_opponent_opens_their_area(open_table, key):
    seat = {"runes": 1, "foes": ["garm"], "materials": ["wood"], "skip": "due"}
    hands = open_table(match_at({"seat": {"2": seat}}, ("human",) * 3))
    hands.click(key)
    presenter = hands.screen.presenter
    assert presenter.pieces[presenter.overlays.sheet].sheet().title == "Player 2"


def test_one_click_takes_an_opponents_material(open_table):
    mine = {"foes": [], "materials": ["metal"], "cards": ["raiders-hook", "sunstone"]}
    match = match_at({"draws_left": 0, "seat": {"1": mine, "2": {"materials": ["wood", "hide"]}}}, ("human",) * 2)
    hands = open_table(match)
    hands.click(places.button_key("raiders-hook"))
    hands.click(places.material_key(1, "hide"))
    assert match.view(0).areas[0].materials == ("hide",)


@pytest.mark.parametrize(
    ("position", "status", "hint"),
    [
        ({"draws_left": 2}, "Affordable", "Craft after you have drawn"),
        ({"draws_left": 0}, "No use now", "Drop a card on its target"),
        ({"turn": 2}, "Affordable", ""),
    ],
)
def test_the_notes_beside_the_items_follow_the_turn(position, status, hint):
    seat = {"materials": ["metal", "wood"], "cards": ["mjolnir", "sunstone"]}
    faces = {piece.key: piece.face for piece in layout_of(match_at({**position, "seat": {"1": seat}})).pieces}
    assert (faces["status:mjolnir"].args[0], faces["holdings note"].args[0]) == (status, hint)


def test_an_item_dropped_without_materials_says_so(open_table):
    hands = open_table(match_at({"seat": {"1": {"foes": ["garm"], "cards": ["mjolnir"]}}}))
    hands.drag("card:0:mjolnir:0", "foe:0:garm:0")
    assert hands.screen.presenter.notice.text.endswith("You have no materials.")


def test_one_click_on_its_button_uses_a_card_that_reveals(open_table):
    match = match_at({"seat": {"1": {"cards": ["sunstone"]}}})
    open_table(match).click(places.button_key("sunstone"))
    assert len(match.view(0).decks[0].face_up) == 2


def test_spending_one_of_two_copies_moves_no_card(open_table):
    seat = {"foes": ["garm"], "cards": ["health-potion", "mjolnir", "health-potion"]}
    match = match_at({"seat": {"1": seat}})
    before = {piece.key: piece.x for piece in layout_of(match).pieces}
    open_table(match).click(places.button_key("health-potion"))
    after = {piece.key: piece.x for piece in layout_of(match).pieces if piece.key.startswith("card:")}
    assert len(after) == 2
    assert after.items() <= before.items()


@pytest.mark.parametrize(
    ("target", "labels"),
    [("seat:1", {"Give Garm", "Give Draugr"}), ("foe:0:garm:0", {"Give to Player 2", "Give to Player 3"})],
)
def test_giving_a_foe_away_asks_only_what_the_drop_left_open(open_table, target, labels):
    seat = {"foes": ["garm", "draugr"], "materials": ["hide"], "cards": ["lokis-mask"]}
    hands = open_table(match_at({"draws_left": 0, "seat": {"1": seat}}, ("human",) * 3))
    hands.drag("card:0:lokis-mask:0", target)
    assert {offer.label for offer in hands.screen.presenter.chooser.menu.offers} == labels


def test_a_deck_dropped_while_a_card_asks_its_question_says_why(open_table):
    hands = open_table(match_at({"seat": {"1": {"foes": ["garm", "draugr"], "cards": ["health-potion"]}}}))
    hands.click(places.button_key("health-potion"))
    hands.drag("deck:items", (places.foe_x(2), places.CARD_Y))
    assert "foe" in hands.screen.presenter.notice.text


def test_what_lies_under_a_drop_is_enlarged_only_once_the_pointer_moves(open_table):
    hands = open_table(match_at({"scavenge": ["hide"], "seat": {"1": {"foes": ["garm"]}}}))
    presenter, x = hands.screen.presenter, places.foe_x(0)
    hands.drag("deck:scavenge", (x, places.CARD_Y))
    hands.screen._pointer.look_again()
    hands.screen._pointer._zoom()
    assert (presenter.hovered, presenter.zoomed) == ("foe:0:garm:0", None)
    hands.hover((x, places.CARD_Y + 40))
    wait_until(lambda: presenter.zoomed == "foe:0:garm:0", "the enlarged view", 5)


@pytest.mark.parametrize("target", ["seat:1", "their foe:1:garm:0"])
def test_a_foe_cannot_be_given_to_a_full_opponent_and_the_table_says_so(open_table, target):
    mine = {"foes": ["fenrir"], "materials": ["hide"], "cards": ["lokis-mask"]}
    full = {"foes": ["garm", "draugr", "draugr", "berserker"]}
    hands = open_table(match_at({"draws_left": 0, "seat": {"1": mine, "2": full}}, ("human",) * 4))
    hands.drag("card:0:lokis-mask:0", target)
    assert hands.screen.presenter.notice.text == "They already have 4 foes, and nobody can have more."


def test_a_recap_too_long_to_fit_still_tells_of_a_rune(open_table):
    rune = GAME.catalogue.of_kind("rune")[0]
    position = {"turn": 2, "explore": [rune.id], "scavenge": ["metal", "amber", "metal", "wood", "hide"]}
    busy = {"3": {"cards": ["sunstone", "shipwreck"]}, "4": {"cards": ["odins-raven", "dwarven-smith"]}}
    match = match_at({**position, "seat": busy}, ("human",) * 4)
    draws = iter(["explore", "items", "scavenge", "items", "scavenge", "items"])
    while match.acting_seat() != 0:
        other = [legal for legal in match.legal_moves() if legal.verb == "use" or legal == END]
        match.play(other[0] if other else move("draw", next(draws)))
    lines, heading, _ = open_table(match).screen.presenter.news.note.face.args
    assert "the log has more" in heading
    assert f"Player 2 draws {rune.name}" in " ".join(line.words for line in lines)


def test_no_words_are_cut_short_on_a_card_shown_as_a_tile(qt_app, monkeypatch):
    spare = {}

    def measure(painter, rect, text, size, colour, style, *_, floor=None):
        spare[text] = min(spare.get(text, 999), rect.width() - art.text_width(text, floor or size, style))

    monkeypatch.setattr(art, "paint_text", measure)
    for card in GAME.catalogue.of_kind("item"):
        art.render(paint_strip, 274, 94, card, 2, True)
    assert spare["Opponent skips"] >= 0
    assert min(spare.values()) >= 0
