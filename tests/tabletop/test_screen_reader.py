"""What a screen reader is given. tests/proofs/screen_reader.py checks that it arrives."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from relictable.app.self_test.fingers import Fingers
from relictable.app.self_test.hands import wait_until
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play.match import Match
from relictable.play.thinking import think
from relictable.tables.registry import get_entry, table_for
from relictable.tabletop.access import reader, survey
from relictable.tabletop.table import context_for
from tests.seating import seated
from tests.tabletop.toy_table import DRAW, END

Key = Qt.Key
SETUPS = [
    setup
    for game in all_games()
    for setup in (Setup(game.id, seated(game, "human", "human", "easy"), {}, 2), *get_entry(game.id).trials)
] + [Setup(game.id, ("human", game.opponent), {}, 2) for game in all_games() if game.opponent]


def everything_said_of(screen):
    return " ".join(f"{each.accessibleName()} {each.accessibleDescription()}" for each in screen.findChildren(QWidget))


def test_nothing_is_worked_out_while_no_screen_reader_is_running(gems, monkeypatch):
    monkeypatch.setattr(reader, "Survey", None)
    hands = gems()
    hands.drag("bag", "tray")
    hands.key(Key.Key_Tab)
    assert hands.screen.match.move_count and not hands.screen.reader.mirror.twins


def test_a_piece_has_a_role_a_state_a_place_and_an_action(said, holding_two):
    screen = holding_two.screen
    twins = screen.reader.mirror.twins
    jade = next(key for key, piece in screen.presenter.pieces.items() if piece.name == "jade")
    seen = QAccessible.queryAccessibleInterface(twins[jade])
    assert (seen.text(QAccessible.Text.Name), seen.role()) == ("jade", QAccessible.Role.Button)
    assert twins[jade].geometry().contains(holding_two.position(jade))
    assert QAccessible.queryAccessibleInterface(twins["@prompt"]).role() == QAccessible.Role.StaticText
    assert twins["@redo"].accessibleDescription().startswith("Unavailable")
    twins[jade].click()
    twins = screen.reader.mirror.twins
    assert screen.presenter.chooser.selected == jade and twins[jade].isChecked()
    assert twins["market"].accessibleDescription().startswith("Lit: ")
    Fingers(screen).tab_to("market")
    assert twins["market"].hasFocus()
    twins["well"].setFocus()
    assert screen.presenter.focused == "well"


def test_moves_are_told_before_the_question_and_without_their_secrets(said, gems):
    hands = gems(moves=(DRAW,))
    screen, match = hands.screen, hands.screen.match
    said.clear()
    Fingers(screen).click(
        next(key for key, each in screen.presenter.controls.items() if getattr(each.does, "moves", 0) == (END,))
    )
    wait_until(lambda: match.move_count > 2 and screen.director.deciding, "the turn to come back")
    told = " ".join(said)
    assert all(sentence.text(match.names) in told for sentence in match.log(0)[1:])
    assert told.endswith(screen.presenter.controls["@prompt"].piece.name) and "ruby" not in told


def test_the_curtain_covers_what_a_screen_reader_finds(said, gems):
    hands = gems(seats=("human", "human"), moves=(DRAW, END, DRAW, END))
    screen = hands.screen

    def known():
        said.clear()
        for key in (Key.Key_H, Key.Key_R, Key.Key_S, Key.Key_T, Key.Key_L):
            hands.key(key)
        words = everything_said_of(screen) + " ".join(said)
        return {gem for gem in ("jade", "ruby") if gem in words.lower()}

    assert known() == set()
    hands.key(Key.Key_Return)
    assert known() == {"jade"}
    screen.director.cover()
    assert "jade" not in everything_said_of(screen).lower() and known() == set()


@pytest.mark.parametrize(
    "setup", SETUPS, ids=lambda setup: "-".join([setup.game, setup.seats[1], *setup.options.values()])
)
def test_every_table_can_be_put_into_words_throughout_a_game(qt_app, setup):
    match = Match(get_game(setup.game), setup)
    table = table_for(match)
    while match.acting_seat() is not None and match.move_count < 400:
        if match.move_count % (13 if match.move_count > 40 else 3) == 0:
            for viewer in (match.acting_seat(), None):
                context = context_for(match, viewer)
                pieces = {piece.key: piece for piece in table.layout(context).pieces}
                words = table.describer(context, pieces)
                named = [piece for piece in pieces.values() if piece.name]
                assert all(words.name(piece) for piece in named) and len({words.area(piece) for piece in named}) > 1
                assert words.hand() and words.holdings(context.shown) and words.score(0)
                assert "None" not in words.subject()
        match.play(think(match.bot_task("random")))


def test_a_timed_card_is_read_out_and_then_withheld(said, heard, open_table):
    match = Match(get_game("artifact"), Setup("artifact", ("human", "easy"), {}, 1))
    while not (match.prompt().time_limit and match.acting_seat() == 0):
        match.play(think(match.bot_task("random")))
    hands = open_table(match)
    clock, presenter = hands.screen.director.clock, hands.screen.presenter
    now = [0.0]
    clock.steady = clock.wall = lambda: now[0]
    hands.key(Key.Key_Return)
    line, seconds = presenter.pieces["line:0"].name, clock.countdown().seconds
    assert line in said[-1] and said[-1].endswith(f"{seconds} seconds left.")
    hands.key(Key.Key_T)
    assert line in presenter.notice.text
    clock.pause()
    assert presenter.notice is None and line not in everything_said_of(hands.screen)
    clock.resume()
    said.clear()
    heard.clear()
    for _ in range(seconds):
        last_reading = survey.Survey(presenter).prompt()
        now[0] += 1
        clock.tick()
    assert last_reading.endswith(" 1 second left.")
    assert [each for each in said if "seconds" in each][-2:] == ["10 seconds left.", "5 seconds left."]
    assert heard == ["tick"] * 5 + ["bell"]
    assert line not in survey.Survey(presenter).prompt()
