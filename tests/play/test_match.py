import pickle
from dataclasses import replace

import pytest

from relictable.core.errors import IllegalMove, SetupError
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.registry import get_game
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.thinking import think
from tests import toy as gem_hunt

BAG = ("ruby", "jade", "opal", "opal")
TWO_IN_HAND = "draw, end, draw, end, draw"


def told(match, sentences):
    return [sentence.text(match.names) for sentence in sentences]


def test_an_illegal_move_changes_nothing_and_says_why(start):
    match = start()
    with pytest.raises(IllegalMove, match="no gem to sell"):
        match.play(move("sell"))
    assert match.move_count == 0 and match.history.state == start().history.state


def test_a_fault_in_the_rules_leaves_the_position_whole(start, monkeypatch):
    match = start()
    monkeypatch.setattr(gem_hunt.Hunt, "emit", lambda self, event: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        match.play(move("draw"))
    assert match.history.state == start().history.state


def test_the_log_and_recap_keep_to_the_viewers_knowledge(start):
    match = start("draw, end, draw, end", bag=BAG)
    assert told(match, match.log(0))[::2] == ["Player 1 draws Ruby.", "Player 2 draws a gem."]
    assert told(match, match.log(None))[::2] == ["Player 1 draws a gem.", "Player 2 draws a gem."]
    recap = match.recap(0, 0)
    assert told(match, recap.sentences) == ["Player 2 draws a gem.", "Player 2 ends the turn."]
    assert recap.events[0].piece is None and match.recap(0, 1).events[0].piece == "jade"


def test_looking_ahead_shows_nothing_hidden(start):
    match = start("draw, end, draw, end", bag=BAG)
    sale = [move("sell"), move("pick", "ruby")]
    assert match.will_reveal([*sale, move("draw")]) and not match.will_reveal(sale)
    assert not match.will_reveal([move("end"), move("draw")])
    assert match.preview([move("draw")]) is None and match.preview([move("end")]) is None
    assert match.preview(sale[:1]).legal_moves == (move("pick", "ruby"),)
    assert match.preview(sale).view == (((), 1), (("ruby",), ()), 10)
    assert match.why_not(move("pick", "jade"), after=sale[:1]) == "Pick a gem that you hold."
    assert match.move_count == 4


def test_a_preview_does_not_go_into_another_seats_turn(start):
    match = start(TWO_IN_HAND)
    assert match.preview([move("end")]).legal_moves == ()
    assert match.preview([move("end"), move("sell")]) is None


def test_undo_skips_automatic_steps_and_redo_plays_them(start):
    match = start("draw, sell, pick ruby", bag=BAG)
    sold = match.history.state
    match.undo()
    assert match.move_count == 1 and match.can_redo()
    assert [str(step.move) for step in match.redo()] == ["sell", "pick ruby"]
    assert match.history.state == sold and not match.can_redo() and not match.assisted


def test_another_move_forgets_the_redo(start):
    match = start("draw, sell, any")
    match.undo()
    match.play(move("end"))
    assert not match.can_redo()


@pytest.mark.parametrize(
    ("moves", "seats", "blocker"),
    [
        ("", ("human", "human"), "There is nothing to undo."),
        ("draw", ("human", "human"), "Undo stops where something was revealed or rolled. Player 1 draws a gem."),
        ("draw, end", ("human", "human"), "Undo stops at Player 1’s move."),
        ("draw, end", ("human", "easy"), "It is Computer 2’s turn."),
        ("draw, end," * 12, ("human", "human"), "The game is over."),
    ],
)
def test_undo_says_what_stopped_it(start, moves, seats, blocker):
    match = start(moves, seats)
    assert match.undo_blocker() == blocker and not match.can_undo()
    with pytest.raises(IllegalMove):
        match.undo()


def test_cancel_drops_only_a_half_made_move(start):
    match = start(f"{TWO_IN_HAND}, sell")
    assert match.cancel() and match.history.state == start(TWO_IN_HAND).history.state
    assert not match.cancel() and not match.can_redo()


def test_cancel_never_goes_past_a_reveal(start, monkeypatch):
    prompt = gem_hunt.Hunt.prompt
    monkeypatch.setattr(gem_hunt.Hunt, "prompt", lambda self: replace(prompt(self), partial=self.drawn))
    match = start("draw, sell")
    assert match.cancel() and match.move_count == 1
    assert not match.cancel()


def test_taking_back_keeps_the_shuffle_and_marks_the_game(start):
    match = start("draw, end, draw, end", ("human", "easy"))
    before = match.history.state
    match.take_back()
    assert match.move_count == 1 and match.assisted
    match.take_back()
    assert not match.can_take_back()
    for verb in ("draw", "end", "draw", "end"):
        match.play(move(verb))
    assert match.history.state == before


def test_conceding_ends_a_duel_whatever_the_score(start):
    match = start("draw, sell, any")
    match.concede(0)
    assert match.prompt() is None and match.legal_moves() == ()
    assert match.result().winners == (1,) and match.result().note == "Player 1 conceded."
    with pytest.raises(IllegalMove, match="over"):
        match.play(move("end"))


def test_conceding_ends_a_game_with_no_person_left(start):
    match = start(seats=("human", "easy", "easy"))
    match.concede(0)
    assert match.result().places == (3, 1, 1)


def test_a_computer_plays_on_for_a_seat_that_conceded_but_cannot_win(start):
    match = start(seats=("human",) * 3)
    match.concede(0)
    assert match.chairs[0] == Chair("Player 1", "normal")
    while prompt := match.prompt():
        match.play(think(match.bot_task()) if prompt.seat == 0 else match.legal_moves()[0])
    assert match.result().scores[0] > 0 and match.result().places == (3, 1, 1)


def test_a_chair_changes_hands(start):
    match = start()
    match.set_chair(0, Chair("<b>Zoë", "easy"))
    assert match.bot_task().level == "easy" and match.people == (1,) and match.setup.seats == ("human", "human")
    for chair in (Chair("A", "reaper"), Chair(" ", "human"), Chair("x" * 41, "human")):
        with pytest.raises(SetupError, match="Seat 1"):
            match.set_chair(0, chair)


def test_the_printed_opponent_keeps_its_chair():
    match = Match(get_game("valhalla"), Setup("valhalla", ("human", "reaper")))
    with pytest.raises(SetupError, match="can be reaper"):
        match.set_chair(1, Chair("Me", "human"))


def test_a_bot_task_is_the_same_whatever_is_hidden(start):
    one, other = (start("draw, end", bag=bag).bot_task() for bag in (["ruby"], ["jade"]))
    assert pickle.loads(pickle.dumps(one)) == other
