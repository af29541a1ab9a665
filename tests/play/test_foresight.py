from relictable.play.chairs import Chair
from relictable.play.foresight import Sitting, foreseen
from relictable.play.home import deals_file


def sit(match, moves):
    sitting = Sitting(match)
    for _ in range(moves):
        match.play(match.legal_moves()[0])
    sitting.note()
    return match


def test_only_a_game_that_has_shown_all_that_was_seen_is_not_foreseen(start):
    match = sit(start(), 4)
    assert not foreseen(match) and not foreseen(start("draw, end, draw")) and not foreseen(sit(match, 3))
    assert foreseen(start()) and foreseen(start("draw, end, draw")) and foreseen(start("draw, sell, any, end, draw"))


def test_a_second_game_gives_the_first_away_once_it_reveals_something(start):
    first = sit(start(), 6)
    second = sit(start("draw"), 1)
    assert not foreseen(first)
    sit(second, 1)
    assert foreseen(first)


def test_help_in_a_copy_gives_the_original_away(start):
    copy = start("draw")
    copy.assist()
    sit(copy, 0)
    assert foreseen(start("draw"))


def test_what_computers_play_before_a_person_has_chosen_is_no_foresight(start):
    sit(start(seats=("easy", "human")), 2)
    assert not foreseen(start(seats=("easy", "human")))


def test_another_person_comes_fresh_to_the_deal(start):
    sit(start(seats=("human", "easy")), 24)
    match = start(seats=("human", "easy"))
    assert foreseen(match)
    match.set_chair(0, Chair("Bo", "human"))
    assert not foreseen(match)


def test_a_damaged_or_unwritable_record_stops_nothing(start):
    deals_file().write_text("[")
    sit(start(), 1)
    assert foreseen(start())
    deals_file().unlink()
    deals_file().mkdir()
    sit(start(), 1)
    assert not foreseen(start())


def test_a_second_game_that_would_go_on_by_itself_gives_the_first_away(start):
    first = sit(start(seats=("human", "easy")), 6)
    sit(start("draw", seats=("human", "easy")), 1)
    assert foreseen(first)


def test_what_computers_reveal_after_an_earlier_sitting_s_choice_is_foresight(start):
    sit(start("draw, end", seats=("human", "easy")), 1)
    assert foreseen(start("draw", seats=("human", "easy")))


def test_a_game_is_marked_once_another_window_has_seen_further(start):
    match = start("draw")
    sitting = Sitting(match)
    assert not sitting.check()
    ahead = sit(start("draw"), 2)
    for move in ahead.history.moves[1:]:
        match.play(move)
    assert sitting.check() and match.assisted and not sitting.check()


def test_a_game_s_own_notes_never_mark_it(start):
    match = start()
    sitting = Sitting(match)
    while match.prompt():
        match.play(match.legal_moves()[0])
        sitting.check()
        sitting.note()
    assert not sitting.check() and not match.assisted
