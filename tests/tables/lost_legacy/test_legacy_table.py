import math
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from relictable.app.self_test.hands import wait_until
from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.play.chairs import Chair
from relictable.play.history import History
from relictable.play.match import Match
from relictable.play.replay import Replay
from relictable.play.review import scores_by_chapter
from relictable.play.settings import Settings
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import HAND_SCALE, picture_of
from relictable.tables.registry import table_for
from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.geometry import area_of
from relictable.tabletop.hands import HandOrder
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Piece, face, paint_nothing
from relictable.tabletop.table import context_for
from tests.fit import piece_misfits
from tests.games.lost_legacy.rounds import GAME, hands, match_at, random_play
from tests.sights import NAMES
from tests.tabletop.looking import bar, names, notice, played

SOLO = ("human", "normal", "normal")


def layout_of(match, viewer):
    return table_for(match).layout(context_for(match, viewer))


def own(match, card, seat=0):
    view = match.view(seat)
    return next(places.card_key(view, spot) for spot in view.seats[seat].hand if spot.card == card)


def at(match, name, viewer=0):
    return places.key_of(match.view(viewer), name)


def press(table, label):
    controls = table.screen.presenter.controls
    table.click(next(key for key, each in controls.items() if each.look and each.look.label == label))


def test_every_card_has_its_own_picture_and_its_words_fit(qt_app):
    cards = GAME.catalogue.values()
    assert len({picture_of(card).icon for card in cards}) == len(cards)
    for card in cards:
        words = f"{card.name}. {card.brief}" if card.title else card.brief
        lines, _ = art.fit_paragraph(words, 134 * HAND_SCALE, 53 * HAND_SCALE, 21, art.Typeface.BODY)
        assert " ".join(lines) == words


@pytest.mark.parametrize(
    ("deck", "seats"), [("ship", 2), ("gardens", 3), ("select", 4), ("all-jam", 5), ("all-jam", 6)]
)
def test_every_move_is_offered_on_the_canvas_and_no_piece_depends_on_a_secret(deck, seats):
    canvas, rng = art.box(CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2, CANVAS_WIDTH, CANVAS_HEIGHT), Rng(1)
    for match in random_play(deck, seats, 2, wins="2" if seats < 5 else "1"):
        prompt, layout = match.prompt(), layout_of(match, match.acting_seat())
        keys = [piece.key for piece in layout.pieces]
        assert len(set(keys)) == len(keys)
        assert all(
            canvas.contains(art.box(each.x, each.y, each.face.width, each.face.height)) for each in layout.pieces
        )
        assert prompt is None or prompt.automatic or not layout.unoffered(match.legal_moves())
        assert all(offer.source in keys and offer.target in (None, *keys) for offer in layout.offers)

        viewer = rng.choice([None, *range(seats)])
        world = History(GAME, match.setup, match.history.state.resample(viewer, 1))
        seen = context_for(match, viewer)
        dreamt = replace(context_for(Match(GAME, match.setup, history=world), viewer), past=seen.past)
        real, imagined = (
            [(each.key, each.face, each.x, each.y, each.name, each.zoom) for each in layout.pieces]
            for layout in map(table_for(match).layout, (seen, dreamt))
        )
        assert real == imagined


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_longest_names_fit_a_knockout_and_the_recap_has_room(qt_app, seats):
    chairs = ("human", *["easy"] * (seats - 1))
    match = match_at(
        hands("assault general", "ambush"), "play assault", "look hand2", seats=chairs, deck="all-jam", wins="5"
    )
    typed = [f"{NAMES[-1][:-1]}{seat}" for seat in range(seats)]
    for seat, kind in enumerate(chairs):
        match.set_chair(seat, Chair(typed[seat], kind))
    layout = layout_of(match, 0)
    assert not list(piece_misfits(layout.pieces, typed))
    panels = [places.NOTES, *(places.panel_of(seat, 0, seats) for seat in range(seats))]
    assert not any(art.box(*layout.recap_at, 470, 200).intersects(panel) for panel in panels)


@pytest.mark.parametrize("count", [4, 5, 9, 14])
def test_every_discard_shows_its_number_and_lies_on_its_panel(count):
    quiet = [card for card in GAME.catalogue.of_set("ship") if card != "ship"]
    pile = GAME.catalogue.copies_of(quiet)[:count]
    match = match_at({"seat": {"2": {"pile": pile}}}, seats=("human", *["easy"] * 5), deck="all-jam")
    discards = [piece for piece in layout_of(match, 0).pieces if "’s discard" in piece.name]
    assert len(discards) == count
    assert all(places.panel_of(1, 0, 6).contains(QRectF(*area_of(piece))) for piece in discards)
    assert all(math.dist((one.x, one.y), (other.x, other.y)) >= 24 for one, other in combinations(discards, 2))


def test_a_look_is_one_drag_and_stays_until_it_is_put_down(open_table):
    match = match_at(hands("swordsman general", "old-map", "ship"), seats=SOLO)
    table = open_table(match)
    table.drag(own(match, "swordsman"), places.seat_key(2))
    assert played(table) == ["play swordsman", "look hand3"] and "Computer 3’s card: Lost Legacy" in names(table)
    press(table, "Done")
    assert "Computer 3 holds the Lost Legacy." in names(table)


def test_a_curse_is_dropped_on_a_player_and_then_given_its_number(open_table):
    match = match_at(hands("curse wound", "storyteller"), seats=SOLO, deck="gardens")
    table = open_table(match)
    table.drag(own(match, "curse"), places.seat_key(1))
    press(table, "7")
    assert played(table)[:3] == ["play curse", "name 7", "look hand2"]


def test_a_curse_warns_of_a_number_that_nobody_can_hold():
    position = {"seat": {"1": {"hand": ["curse", "wound"]}, "2": {"hand": ["storyteller"], "pile": ["adventurer"]}}}
    hints = {each.label: each.hint for each in layout_of(match_at(position, "play curse", deck="gardens"), 0).buttons}
    assert (hints["3"], hints["7"]) == ("Every 3 is face up already", "Storyteller")


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("ship", "pile1", "The Ship Crossing the Stars can never be played or discarded."),
        ("assault", "ruins1", "Assault needs an opponent’s card, not a Ruins card."),
        ("assault", "pile3", "That player is out of the round."),
    ],
)
def test_a_refused_drop_says_why(open_table, card, target, reason):
    match = match_at({"seat": {"1": {"hand": ["ship", "assault"]}, "3": {"out": True}}}, seats=SOLO)
    table = open_table(match)
    table.drag(own(match, card), at(match, target))
    assert (notice(table), played(table)) == (reason, [])


def test_reminders_can_be_turned_off(open_table, bots):
    bots.held = True
    moves = "play investigation", "look ruins1", "keep"
    table = open_table(match_at(hands("investigation general", ruins=["ship"]), *moves, seats=SOLO))
    assert "Ruins card 1 is the Lost Legacy." in names(table)
    table.screen.apply_settings(Settings("off", reminders=False))
    assert [name for name in names(table) if "Lost Legacy" in name] == ["Lost Legacy: 0 of 1 face up"]


def test_two_people_never_see_each_others_cards_or_peeks(open_table):
    position = hands("investigation general", "swordsman", "old-map", ruins=["ship"], deck=["ambush"])
    match = match_at(position, seats=("human", "human", "easy"))
    table = open_table(match)

    def on_show():
        log = [line.text(match.names) for line in table.screen.presenter.overlays.log_sentences()]
        words = " ".join(text for text in (*names(table), *log) if "face up" not in text)
        return {name for name in ("General", "Swordsman", "Lost Legacy") if name in words}

    assert on_show() == set()
    table.push(Command.UNCOVER)
    table.drag(own(match, "investigation"), at(match, "ruins1"))
    assert on_show() == {"General", "Lost Legacy"}
    press(table, "No swap")
    wait_until(lambda: table.screen.director.curtain.awaited == 1, "the second person’s turn")
    assert on_show() == set()
    table.push(Command.UNCOVER)
    assert on_show() == {"Swordsman"}


def test_on_a_shared_screen_seats_stay_put_and_the_drawn_card_lies_on_either_side():
    sides = set()
    for seed in range(12):
        match = Match(GAME, Setup(GAME.id, ("human",) * 3, seed=seed))
        match.play(move("draw"))
        layouts = [{piece.key: piece.x for piece in layout_of(match, viewer).pieces} for viewer in (0, 1, None)]
        assert len({tuple(xs[places.seat_key(seat)] for seat in range(3)) for xs in layouts}) == 1
        view = match.view(0)
        sides.add(layouts[0][places.card_key(view, view.seats[0].hand[1])] > places.MIDDLE)
    assert sides == {False, True}


def test_reordering_a_hand_does_not_put_the_next_drawn_card_on_a_known_side():
    order, blank = HandOrder(), face(paint_nothing, 10, 10)
    kept, gone, drawn = (Piece(key, blank, 0, 0, hand="own") for key in ("kept", "gone", "drawn"))
    order.move(0, [kept, gone], "gone", 0)
    assert order.arrange(0, [kept, gone]) == [gone, kept]
    assert order.arrange(0, [drawn, kept]) == [drawn, kept]


def test_the_curtain_waits_with_word_of_what_a_look_did(open_table):
    table = open_table(match := match_at(hands("swordsman general", "ambush"), seats=("human", "human", "easy")))
    table.push(Command.UNCOVER)
    table.drag(own(match, "swordsman"), places.seat_key(1))
    assert table.screen.director.curtain.lingering and "Player 2 is out" in bar(table)


def test_a_player_who_is_out_skips_to_the_end_which_then_waits_for_one_click(open_table):
    position = hands("assault general", "ambush")
    match = match_at(position, "play assault", "look hand2", seats=SOLO, wins="3")
    table = open_table(match, animation_speed="slow")
    table.push(Command.SKIP)
    wait_until(lambda: not table.screen.director.waiting, "the end of the round", 15)
    assert match.prompt().kind == "between" and match.prompt().seat != 0 and "round" in bar(table)
    press(table, "Change the deck")
    table.click(places.choice_key("night-watch"))
    press(table, "Next round")
    assert match.view(0).round == 2 and "night-watch" in match.view(0).cards


def test_the_bar_keeps_to_the_headlines_of_a_long_last_move(open_table):
    table = open_table(match := match_at(hands("assault general", "ambush"), seats=SOLO[:2], wins="3"))
    table.drag(own(match, "assault"), places.seat_key(1))
    wait_until(lambda: not table.screen.director.waiting, "the end of the round")
    assert "is the last one in" in bar(table) and "discards" not in bar(table)


def test_a_recap_tells_nothing_of_the_round_before():
    match = match_at(hands("assault general", "ambush"), "play assault", "look hand2", seats=SOLO, wins="3")
    while match.view(0).round == 1 or match.prompt().seat != 0:
        match.play(match.legal_moves()[0])
    told = [each.text(match.names) for each in match.recap(0, 0).sentences]
    log = [each.text(match.names) for each in match.log(0)]
    assert told and len(told) < len(log) - log.index("Round 2")


def test_a_review_does_not_count_the_search_as_a_round():
    match = Match(GAME, Setup(GAME.id, SOLO, {"wins": "1"}, seed=0))
    while match.prompt():
        match.play(match.legal_moves()[0])
    assert "The Search Phase" in [each.text(match.names) for each in match.log(None)]
    assert [name for name, _ in scores_by_chapter(Replay(match))] == ["First round"]


def test_the_old_map_may_be_dropped_on_the_ruins_that_it_adds_to(open_table):
    match = match_at(hands("old-map general"), seats=SOLO)
    table = open_table(match)
    table.drag(own(match, "old-map"), at(match, "ruins1"))
    assert played(table) == ["play old-map"]


def test_the_bar_tells_a_person_what_their_own_look_set_off(open_table, bots):
    bots.held = True
    match = match_at(hands("assault general", "ambush"), seats=SOLO)
    table = open_table(match)
    table.drag(own(match, "assault"), places.seat_key(1))
    assert "Computer 2 springs the Ambush and takes Player 1’s card." in bar(table) and "Player 1 is out." in bar(table)


def test_there_is_no_skipping_while_another_person_is_in():
    match = match_at(hands("assault general", "ambush"), "play assault", "look hand2", seats=("human", "easy", "human"))
    assert not layout_of(match, None).skip


def test_a_forced_play_goes_to_the_thinking_process_like_any_other(open_table, bots):
    bots.held = True
    match = match_at(hands("ship assault"), seats=("normal", "human"))
    table = open_table(match)
    assert len(match.legal_moves()) == 1 and bots.question is not None
    bots.answer()
    wait_until(lambda: played(table), "the play")
    assert played(table)[0] == "play assault"
