"""What common turns cost in drags and clicks, as docs/lost-legacy.md gives it, and the steps between rounds."""

import math
import re

import pytest
from PySide6.QtCore import QRectF, Qt

from relictable.app.self_test.hands import Hands, wait_until
from relictable.core.moves import move
from relictable.play.settings import load_settings
from relictable.tables.lost_legacy import places
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.coach import LessonOffer
from relictable.tabletop.geometry import area_of, covers
from tests.app.shell import Player
from tests.games.lost_legacy.rounds import hands, match_at
from tests.sights import sit_still
from tests.tables.gesturing import make
from tests.tabletop.looking import names, played

SOLO = ("human", "normal", "normal")
AMBUSHED = hands("assault general", "ambush"), "play assault", "look hand2"
MIXED = "saint,general,female-thief,swordsman,ship,old-map,investigation,curse,wound"
FAVOURITES = "lost-legacy/cards"


def take_turn(table, gestures):
    """A word in braces is a card in the first seat's hand, or a place."""

    def key(found):
        view = table.screen.match.view(0)
        held = [places.card_key(view, spot) for spot in view.seats[0].hand if spot.card == found[1]]
        return held[0] if held else places.key_of(view, found[1])

    for gesture in gestures:
        make(table, [re.sub(r"{(.+?)}", key, gesture)])


TURNS = {
    "no target": ("storyteller saint", ["{storyteller} > {pile1}"], "play storyteller"),
    "look": ("swordsman saint", ["{swordsman} > {pile2}", "[Done]"], "play swordsman, look hand2, keep"),
    "swap": ("assault saint", ["{assault} > {pile3}", "[Swap]"], "play assault, look hand3, swap hand3"),
    "aim afterwards": (
        "assault saint",
        ["{assault} > {pile1}", "{hand2}", "[No swap]"],
        "play assault, look hand2, keep",
    ),
    "curse": ("curse saint", ["{curse} > {pile2}", "[3]", "[Done]"], "play curse, name 3, look hand2, keep"),
    "rumours": (
        "false-rumors saint",
        ["{false-rumors} > {pile1}", "{wound} > {pile2}", "{curse} > {ruins1}"],
        "play false-rumors, give wound pile2, bury curse",
    ),
}


@pytest.mark.parametrize(("held", "gestures", "moves"), TURNS.values(), ids=TURNS)
def test_a_turn_takes_only_these_gestures(open_table, bots, held, gestures, moves):
    bots.held = True
    match = match_at(hands(held, "old-map", "investigation", deck=["wound", "curse"]), seats=SOLO, deck="all-jam")
    table, expected = open_table(match), moves.split(", ")
    take_turn(table, gestures)
    assert played(table)[: len(expected)] == expected and match.acting_seat() == 1


def test_a_shared_screen_adds_one_click_to_a_turn(open_table):
    table = open_table(match_at(hands("assault general", "old-map")))
    take_turn(table, ["[Uncover my cards]", "{assault} > {pile2}", "[No swap]"])
    wait_until(lambda: table.screen.director.curtain.awaited == 1, "the next person’s turn", 5)


def test_a_search_is_a_double_click_and_not_a_single_one(open_table):
    match = match_at(hands("general", "assault", "assault", ruins=["ship"], deck_count=0), "call", "call", seats=SOLO)
    table, ruin = open_table(match), places.key_of(match.view(0), "ruins1")
    table.click(ruin)
    assert played(table, 2) == []
    table.screen.cancel()
    table.double_click(ruin)
    assert played(table, 2) == ["search ruins1"]


def test_a_look_is_answered_beside_the_card(open_table):
    match = match_at(hands("assault general", "old-map"), "play assault", "look hand2", seats=SOLO)
    presenter = open_table(match).screen.presenter
    card = presenter.pieces[places.key_of(match.view(0), "hand2")]
    answers = [each.piece for each in presenter.controls.values() if each.piece.name in ("Swap", "No swap")]
    assert len(answers) == 2 and all(math.dist((card.x, card.y), (each.x, each.y)) < 320 for each in answers)


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_look_hides_no_name_and_no_other_seat(open_table, seats):
    others = ("old-map", "old-map", "investigation", "investigation", "investigation")[: seats - 1]
    position, kinds = hands("assault general", *others), ("human", *["normal"] * (seats - 1))
    match = match_at(position, "play assault", "look hand2", seats=kinds, deck="all-jam")
    screen = open_table(match).screen
    for seat in range(1, seats):
        match.history.rewind(1)
        screen.director.enact([move("look", f"hand{seat + 1}")])
        presenter = screen.presenter
        card = presenter.pieces[places.key_of(match.view(0), f"hand{seat + 1}")]
        panels = [places.panel_of(other, 0, seats) for other in range(seats) if other != seat]
        plates = [QRectF(*area_of(presenter.pieces[f"nameplate:{other}"])) for other in range(seats)]
        for piece in (card, presenter.controls[f"@tray {card.key}"].piece):
            assert not any(QRectF(*area_of(piece)).intersects(plate) for plate in plates)
        assert not any(QRectF(*area_of(card)).intersects(panel) for panel in panels)


def test_enter_skips_to_the_end(open_table):
    table = open_table(match_at(*AMBUSHED, seats=SOLO, wins="3"), animation_speed="slow")
    table.key(Qt.Key.Key_Return)
    assert table.screen.director._pacer.skipping


def test_the_offer_of_a_lesson_makes_way_for_a_drawn_card(open_table, bots):
    bots.held = True
    match = match_at({**hands("general", "old-map ambush", deck=["swordsman"]), "turn": 2}, seats=SOLO[:2])
    screen = open_table(match).screen
    LessonOffer(screen.presenter, lambda: None)
    screen.presenter.rebuild_controls()
    screen.director.enact([move("play", "ambush")])
    wait_until(lambda: screen.director.deciding, "the draw", 5)
    note = QRectF(*area_of(screen.presenter.controls["@invitation"].piece))
    cards = [QRectF(*area_of(piece)) for piece in screen.presenter.pieces.values() if piece.hand]
    assert len(cards) == 2 and not any(map(note.intersects, cards))


def test_no_button_takes_the_place_of_skip_and_the_knockout_is_still_told(open_table):
    table = open_table(match_at(*AMBUSHED, seats=SOLO, wins="3"), animation_speed="slow")
    presenter = table.screen.presenter
    skip = presenter.controls["@skip"].piece
    table.push(Command.SKIP)
    wait_until(lambda: not table.screen.director.waiting, "the end of the round", 15)
    assert not any(covers(each.piece, (skip.x, skip.y), 40) for each in presenter.controls.values() if each.does)
    assert presenter.pieces["grave:0"].name.endswith("Computer 2 springs the Ambush and takes Player 1’s card.")
    make(table, ["[Next round]"])
    assert not any("is out" in name for name in names(table))


def test_onlookers_are_told_what_put_a_seat_out(open_table):
    table = open_table(match_at(hands("swordsman general", "ambush"), "play swordsman", "look hand2"))
    story = "Player 1 looks at Player 2’s card. Swordsman defeats Player 2’s card."
    assert f"Player 2 is out. {story}" in names(table)


def test_one_click_recalls_a_favourite_and_a_broken_one_is_left_out(open_table):
    match = match_at(*AMBUSHED, seats=SOLO[:2], wins="3")
    table = open_table(match, favourites={FAVOURITES: {"Broken": "saint,dragon", "<b>Mine": MIXED}})
    make(table, ["[Change the deck]", "named deck:3"])
    assert "<b>Mine, chosen" in names(table) and "Broken" not in names(table)
    assert "Save as a favourite" not in names(table)
    make(table, ["[Next round]"])
    assert ",".join(match.view(0).cards) == MIXED


def test_a_deck_built_between_rounds_can_be_saved(home, qt_app):
    player = Player()
    table = Hands(sit_still(player, match_at(*AMBUSHED, seats=SOLO[:2], wins="3")))
    make(table, ["[Change the deck]", *map(places.choice_key, ("saint", "curse", "wound")), "[Save as a favourite]"])
    shown, stored = names(table), load_settings().favourites[FAVOURITES]
    player.quit()
    assert "Favourite 1, chosen" in shown and stored == {"Favourite 1": MIXED}
