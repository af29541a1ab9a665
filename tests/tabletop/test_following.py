"""Other seats' turns, the log, the curtain, saving and the end."""

import logging

import pytest
from PySide6.QtCore import Qt

from relictable.app.self_test.hands import settle, wait_until
from relictable.app.self_test.player import Player
from relictable.core.moves import move
from relictable.core.sentences import What, Who, sentence
from relictable.play import saves
from relictable.play.chairs import Chair
from relictable.play.match import Recap
from relictable.play.settings import Settings
from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Command
from relictable.tabletop.chrome.ending import ASSISTED
from relictable.tabletop.chrome.recap import recap_note
from relictable.tabletop.layout import Button, Layout
from relictable.tabletop.marks import RECENT_BADGE
from tests.tabletop.looking import badge, bar, chrome, colours, glows, hand, names, notice, played, zoomed
from tests.tabletop.toy_table import COLOURS, DRAW, END

Key = Qt.Key
END_TURN = Button("", (END,))
PEOPLE = ("human", "human")


def wait_for_turn(hands):
    wait_until(lambda: not hands.screen.director.waiting, "a person’s turn", 10)


def test_the_recap_tells_what_happened_and_marks_it(gems):
    hands = gems(moves=[DRAW])
    hands.push(END_TURN)
    wait_for_turn(hands)
    lines, heading, _ = chrome(hands)["@recap"].face.args
    assert " ".join(line.words for line in lines) == "Computer 2 draws a gem, sells Ruby, and ends the turn."
    assert heading == "Since your turn"
    hands.click("jade 1")
    assert "@recap" not in chrome(hands)
    assert badge(hands, "market") == RECENT_BADGE
    hands.click("market")
    assert badge(hands, "market") is None


def test_a_long_recap_keeps_the_news(qt_app):
    ruby = What("ruby", "Ruby")
    news = [sentence("{} robs {}.", Who(1), Who(0)), sentence("{} digs.", Who(1)), sentence("Round II", heading=True)]
    filler = [sentence("{} joins the market.", ruby), sentence("{} draws {} and {}.", Who(0), ruby, ruby)] * 10
    chatter = [sentence(f"{{}} buys {{}} for {price}.", Who(2), ruby) for price in range(30)]
    recap = Recap((), (*news, *filler, *chatter), follows_own_turn=False)
    lines, heading, _ = recap_note(recap, ["Ann", "Bo", "Cy"], 0, art.LIBRARY_THEME, Layout(), []).face.args
    assert lines[:2] == (("Bo robs Ann.", True, 1), ("Round II.", True, None))
    assert lines[2].seat == 2 and heading == "Before your turn (the log has more)"
    assert len(lines) <= 6


def test_a_recap_says_a_thing_once_in_each_round_and_how_often(qt_app):
    digs, rests = sentence("{} digs.", Who(1)), sentence("{} rests!", Who(2))
    recap = Recap((), (digs, rests, digs, rests, rests, sentence("Round II", heading=True), digs))
    lines, heading, _ = recap_note(recap, ["Ann", "Bo", "Cy"], 0, art.LIBRARY_THEME, Layout(), []).face.args
    assert [line.words for line in lines] == ["Bo digs (twice).", "Cy rests (3 times)!", "Round II.", "Bo digs."]
    assert heading == "Since your turn"


@pytest.mark.parametrize(("sentences", "height", "lines"), [(3, 140, 3), (4, 300, 4), (30, 300, 10)])
def test_a_recap_fills_the_first_of_a_tables_rooms_that_holds_it(qt_app, sentences, height, lines):
    recap = Recap((), tuple(sentence(f"{{}} digs at {index}.", Who(index % 2)) for index in range(sentences)))
    layout = Layout(recap_rooms=((100, 100, 460, 140), (100, 100, 460, 300)))
    note = recap_note(recap, ["Ann", "Bo", "Cy"], 2, art.LIBRARY_THEME, layout, [])
    assert (note.y, note.face.height, len(note.face.args[0])) == (100 + height / 2, height, lines)


def test_a_refusal_goes_when_the_turn_comes_back(gems, bots):
    bots.held = True
    hands = gems(moves=[DRAW, END])
    wait_until(lambda: bots.question, "the question", 5)
    hands.drag("bag", "tray")
    assert notice(hands) == "It is Computer 2’s turn."
    bots.held = False
    bots.answer()
    wait_for_turn(hands)
    assert notice(hands) is None


def test_other_seats_are_paced_and_captioned_and_a_click_skips(gems, bots):
    hands = gems(moves=[DRAW, END], animation_speed="slow")
    rest = hands.screen.director._pacer._rest
    assert (played(hands, 2), rest.isActive()) == ([], True)
    bots.held = True
    hands.click((1200, 120))
    wait_until(lambda: bots.question, "the question", 1)
    assert played(hands, 2) == ["draw"]
    assert bar(hands) == "Computer 2: Computer 2 draws a gem."
    assert glows(hands) == {}
    hands.drag("bag", "tray")
    assert notice(hands) == "It is Computer 2’s turn."
    hands.hover("jade 1")
    wait_until(lambda: zoomed(hands) == "Jade", "the enlarged view", 5)


@pytest.mark.parametrize("answer", [None, move("cheat")])
def test_a_failed_bot_costs_one_legal_fallback_move(gems, bots, caplog, answer):
    bots.held = True
    hands = gems(moves=[DRAW, END, DRAW])
    with caplog.at_level(logging.WARNING):
        bots.question[1](answer)
        wait_until(lambda: played(hands, 3), "the fallback move", 5)
    assert played(hands, 3)[0] in ("sell", "end")
    assert "fallback" in caplog.text


def test_going_back_withdraws_the_bot_s_question(gems, bots):
    bots.held = True
    hands = gems(moves=[DRAW, END, DRAW])
    assert bots.question is not None
    hands.screen.take_back()
    assert (bots.question, played(hands)) == (None, ["draw"])


def test_a_chair_changes_hands_in_mid_game(gems):
    hands = gems(moves=[DRAW])
    hands.screen.change_chair(1, Chair("Bo", "human"))
    assert hand(hands) == ["None 1"]
    hands.screen.change_chair(0, Chair("Ann", "easy"))
    wait_for_turn(hands)
    assert bar(hands) == "Bo: Draw a gem"
    assert saves.load(hands.screen.save_path).match.names == ("Ann", "Bo")


def test_the_log_shows_names_as_typed_and_cards_on_hover(gems):
    hands = gems(moves=[DRAW, END, DRAW, END])
    hands.screen.change_chair(0, Chair("<b>A&B</b>", "human"))
    hands.click("@log button")
    assert {"<b>A&B</b> draws Jade.", "Computer 2 draws a gem."} <= set(names(hands))
    hands.hover(next(key for key, each in hands.screen.presenter.controls.items() if each.piece.name == "Jade"))
    wait_until(lambda: zoomed(hands) == "Jade", "the card", 5)
    hands.key(Key.Key_Escape)
    assert "@log" not in chrome(hands)


def test_the_log_pages_back_to_the_start(gems):
    hands = gems(moves=[DRAW, END] * 11)
    hands.click("@log button")
    assert ("@log 0 0" in chrome(hands), "@log 21 0" in chrome(hands)) == (False, True)
    hands.key(Key.Key_PageUp)
    assert ("@log 0 0" in chrome(hands), "@log 21 0" in chrome(hands)) == (True, False)
    hands.push(Command.LOG_ON)
    assert "@log 21 0" in chrome(hands)


def secrets_shown(hands):
    painted = colours(hands)
    wait_until(lambda: hands.screen.stage.drawn, "the pieces to be drawn")
    painted |= colours(hands)
    words = " ".join([*names(hands), *hands.screen.presenter.news.unread, zoomed(hands) or ""]).lower()
    return {gem for gem, colour in COLOURS.items() if gem and (colour in painted or gem in words)}


def test_the_curtain_hides_every_hand_until_its_owner_uncovers_it(gems):
    hands = gems(PEOPLE, moves=[DRAW, END, DRAW, END], animation_speed="slow")
    hands.click("@log button")
    assert (secrets_shown(hands), glows(hands).get("bag")) == (set(), None)
    hands.drag("bag", "tray")
    assert notice(hands) == "Player 1 must uncover their cards."
    hands.push(Command.UNCOVER)
    hands.drag("bag", "tray")
    hands.key(Key.Key_Tab)
    hands.key(Key.Key_Tab)
    hands.screen.stage.motion.finish()
    assert secrets_shown(hands) == {"jade", "opal"}
    hands.key(Key.Key_Right)
    hands.push(END_TURN)
    assert secrets_shown(hands) == set(), "the cards must go at once, and not fade"
    hands.key(Key.Key_Return)
    hands.screen.stage.motion.finish()
    assert secrets_shown(hands) == {"ruby"}


def test_holding_a_key_peeks(gems):
    hands = gems(PEOPLE, moves=[DRAW, END, DRAW, END])
    for key, gem in ((Key.Key_P, "jade"), (Key.Key_2, "ruby")):
        hands.hold(key, True)
        assert secrets_shown(hands) == {gem}
        hands.hold(key, False)
        assert secrets_shown(hands) == set()
    hands.hold(Key.Key_P, True)
    hands.screen.clearFocus()
    assert secrets_shown(hands) == set()


def test_a_computer_s_hand_cannot_be_peeked_at(gems):
    hands = gems(("human", "easy", "human"), moves=[DRAW, END, DRAW, END])
    hands.hold(Key.Key_2, True)
    assert secrets_shown(hands) == set()


def test_a_private_look_stays_until_it_is_dismissed(gems):
    hands = gems(PEOPLE)
    hands.push(Command.UNCOVER)
    hands.screen.director.play((DRAW, END))
    assert secrets_shown(hands) == {"jade"}
    hands.push(Command.COVER)
    assert (secrets_shown(hands), hands.screen.director.curtain.awaited) == (set(), 1)


def test_open_hands_need_no_handover(gems):
    hands = gems(PEOPLE, moves=[DRAW, END, DRAW])
    hands.screen.apply_settings(Settings(animation_speed="off", open_hands=True))
    assert secrets_shown(hands) == {"ruby"}
    hands.perform(END_TURN)
    assert (secrets_shown(hands), hands.button_for(Command.UNCOVER)) == ({"jade"}, None)


def test_the_thumbnail_is_the_public_view(holding_two):
    image = holding_two.screen.thumbnail(480)
    assert image.pixelColor(80, 230).name() == COLOURS[None]


def test_every_change_is_saved_even_in_mid_effect(holding_two):
    holding_two.click("@row market 0")
    assert saves.load(holding_two.screen.save_path).match.prompt().kind == "sale"
    holding_two.key(Key.Key_Escape)
    assert saves.load(holding_two.screen.save_path).match.move_count == 5


def test_play_goes_on_after_a_failed_save(gems, tmp_path):
    blocker = tmp_path / "folder"
    blocker.write_text("not a folder")
    hands = gems(path=blocker / "game.relic")
    assert "Cannot write" in hands.screen.director.unsaved
    hands.drag("bag", "tray")
    assert played(hands) == ["draw"]
    blocker.unlink()
    hands.screen.shutdown()
    assert saves.load(blocker / "game.relic").match.move_count == 1


def test_conceding_ends_with_the_score_sheet_and_rematch(holding_two):
    screen, asked = holding_two.screen, []
    screen.rematch_requested.connect(lambda: asked.append("rematch"))
    screen.take_back()
    screen.concede(0)
    wait_until(lambda: "@scores" in chrome(holding_two), "the score sheet", 5)
    sheet = screen.presenter.controls["@scores"].piece.name
    assert sheet == "Computer 2 wins. Player 1 0, Computer 2 0. Player 1 conceded. " + ASSISTED
    holding_two.push(Command.CLOSE)
    assert "Market" in names(holding_two)
    holding_two.push(Command.SCORES)
    holding_two.push(Command.REMATCH)
    settle()
    assert asked == ["rematch"]


@pytest.mark.parametrize("seats", [("human", "easy"), ("human", "human", "easy")])
def test_a_whole_game_by_mouse(gems, seats):
    hands, sights = gems(seats), []
    Player(hands.screen, sights.append, []).play_to_the_end()
    assert hands.screen.match.result() is not None
    assert ("scores" in sights, "curtain" in sights) == (True, seats.count("human") > 1)
