import csv
import io
from dataclasses import replace

import pytest

from relictable.games.registry import get_game
from relictable.play import tallies
from relictable.play.chairs import Chair
from relictable.play.files import SaveError
from relictable.play.home import records_file
from relictable.play.records import Record, add_records, load_records, records_of

WHOLE_GAME = "draw, end," * 12
RECORD = Record("id", 1_800_000_000, "valhalla", "Ada", "reaper", "", 2, 3, 1)


def keep_records(match):
    add_records(records_of(match))


def test_a_finished_game_gives_each_person_one_record_however_often_it_is_kept(start):
    keep_records(start("draw, end"))
    assert load_records().results == ()
    match = start(WHOLE_GAME, seats=("human", "easy", "human"))
    match.assisted = True
    keep_records(match)
    keep_records(match)
    records, result = load_records().results, match.result()
    assert [(each.name, each.score, each.place) for each in records] == [
        (f"Player {seat + 1}", result.scores[seat], result.places[seat]) for seat in (0, 2)
    ]
    assert {(each.opponent, each.assisted) for each in records} == {("easy", True)}
    assert len(records_file().read_text().splitlines()) == 2


def test_conceding_is_a_loss_with_no_best_score(start):
    match = start("draw, end")
    match.concede(0)
    keep_records(match)
    loser, winner = load_records().results
    assert (loser.won, winner.won, winner.opponent) == (False, True, "human")
    assert tallies.tally("", [loser]).best is None


def test_a_torn_or_newer_line_costs_no_other_and_stays(start):
    keep_records(start(WHOLE_GAME, seats=("human", "easy")))
    others = '{"format": 99, "id": "x"}\n[[[\n{"format": 1, "id": "torn'
    with records_file().open("a") as file:
        file.write(others)
    match = start("draw", seats=("human", "normal"))
    match.set_chair(0, Chair("Zoë 遺跡", "human"))
    match.concede(0)
    keep_records(match)
    records = load_records()
    assert ([each.name for each in records.results], records.unread) == (["Player 1", "Zoë 遺跡"], 3)
    assert others in records_file().read_text()


def test_records_that_cannot_be_written_say_why(start):
    records_file().mkdir()
    with pytest.raises(SaveError, match="It is not a file"):
        keep_records(start(WHOLE_GAME))


def test_tallies_group_games_wins_and_best_scores():
    records = [RECORD, replace(RECORD, score=1, place=2), replace(RECORD, opponent="easy", score=2, place=2)]
    assert tallies.tallies(records, tallies.opponent_words) == [
        tallies.Tally("Grim Reaper", 2, 1, 3),
        tallies.Tally("Easy computer", 1, 0, 2),
    ]
    assert tallies.ladder(get_game("valhalla"), records)[:2] == [("Grim Reaper", True), ("Easy", False)]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_a_name_like_a_formula_stays_text_in_the_export(name):
    text = tallies.as_csv([replace(RECORD, name=name, score=-2, particulars={"Temple": 'Bird, "old"'})])
    (row,) = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (row["Player"], row["Score"], row["Temple"], row["Won"]) == (f"'{name}", "-2", 'Bird, "old"', "yes")


def test_two_people_who_play_one_deal_alike_are_both_recorded(start):
    for name in ("Ada", "Bo"):
        match = start(WHOLE_GAME, seats=("human", "easy"))
        match.set_chair(0, Chair(name, "human"))
        keep_records(match)
    assert [(each.name, each.assisted) for each in load_records().results] == [("Ada", False), ("Bo", False)]


@pytest.mark.parametrize(
    ("other", "changes", "recorded"),
    [
        ("easy", [(1, "normal")], ("normal", True)),
        ("easy", [(1, "human"), (1, "easy")], ("easy", True)),
        ("easy", [(0, "normal"), (0, "human")], ("easy", True)),
        ("human", [(1, "normal")], ("human", False)),
    ],
)
def test_changing_chairs_earns_no_unassisted_win_over_a_computer(start, other, changes, recorded):
    match = start("draw, end," * 11 + "draw", seats=("human", other))
    for seat, kind in changes:
        match.set_chair(seat, Chair(match.names[seat], kind))
    match.play(match.legal_moves()[0])
    keep_records(match)
    assert [(each.opponent, each.assisted) for each in load_records().results] == [recorded]
