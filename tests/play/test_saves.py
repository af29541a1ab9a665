import json
import os
from pathlib import Path

import pytest

from relictable.core.chance import Rng
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import library
from relictable.play.chairs import Chair
from relictable.play.files import MAX_BYTES, backup_of, make_folder
from relictable.play.match import Match
from relictable.play.saves import SaveError, load, read_header, save, verify
from tests.seating import seated

MID_EFFECT = "draw, end, draw, end, draw, sell"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoë 遺跡" / "game.relic"


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes, indent=1))


def test_a_game_reopens_in_mid_effect_with_its_log_and_undo(start, path):
    match = start(f"{MID_EFFECT}, any, sell")
    match.set_chair(1, Chair('Zoë "\n遺跡', "easy"))
    save(match, path)
    again = load(path).match
    assert (again.history.state, again.chairs, again.setup) == (match.history.state, match.chairs, match.setup)
    for _ in range(3):
        again.undo()
        match.undo()
    assert again.history.state == match.history.state and again.log(0) == match.log(0)
    assert verify(path) is None


def test_concession_and_assistance_are_kept(start, path):
    match = start("draw")
    match.take_back()
    match.concede(1)
    save(match, path)
    again = load(path).match
    assert again.assisted and again.result() == match.result() and read_header(path).finished


@pytest.mark.parametrize(
    ("moves", "reason"), [(["draw", "fly"], "Move 2 (fly) does not replay"), (["draw"], "does not reach")]
)
def test_a_game_resumes_when_its_earlier_moves_no_longer_replay(start, path, moves, reason):
    match = start(MID_EFFECT)
    save(match, path)
    edit(path, moves=moves)
    again = load(path).match
    assert again.history.state == match.history.state
    again.undo()
    assert reason in again.undo_blocker() and reason in verify(path)
    again.play(move("end"))
    assert len(again.log(0)) == 1
    save(again, path)
    assert load(path).match.history.state == again.history.state


def test_a_game_resumes_before_a_pending_step_that_no_longer_plays(start, path):
    save(start(MID_EFFECT), path)
    edit(path, moves_after=["fly"])
    opened = load(path)
    assert opened.match.move_count == 5 and "Move 6 (fly)" in opened.notice and verify(path) == opened.notice


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b'{"format": 1, "hea', "damaged", id="cut short"),
        pytest.param(b"\xff\xfe\x00", "UTF-8", id="binary"),
        pytest.param(b"[1]", "not a Relic Table saved game", id="other JSON"),
        pytest.param(b'{"format": 2}', "newer release", id="newer"),
        pytest.param(b'{"format": 1}', "lacks the entry", id="bare"),
        pytest.param(b"[" * 200_000, "nested", id="very deep"),
        pytest.param(b"[" * 40 + b"]" * 40, "nested", id="deep"),
        pytest.param(b"1" * 9000, "far too long", id="long number"),
        pytest.param(b" " * (MAX_BYTES + 1), "too large", id="large"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(tmp_path, content, words):
    path = tmp_path / "bad.relic"
    path.write_bytes(content)
    with pytest.raises(SaveError, match=words) as caught:
        load(path)
    assert caught.value.backup is None and path.read_bytes() == content and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("links", [True, False])
def test_the_previous_copy_is_offered_and_the_damaged_file_kept(start, path, monkeypatch, links):
    if not links:
        monkeypatch.setattr(os, "link", fail)
    save(start("draw"), path)
    save(start("draw, end"), path)
    path.write_text("oops")
    with pytest.raises(SaveError) as caught:
        load(path)
    assert load(caught.value.backup).match.move_count == 1
    save(start("draw, end, draw"), path)
    assert [load(each).match.move_count for each in (path, backup_of(path))] == [3, 1]
    assert path.with_name("game.relic.damaged-1").read_text() == "oops" and len(list(path.parent.iterdir())) == 3


def fail(*arguments):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_write_says_why_and_keeps_the_game(start, path, monkeypatch, owner, call):
    save(start("draw"), path)
    monkeypatch.setattr(owner, call, fail)
    with pytest.raises(SaveError, match="The disk is full"):
        save(start("draw, end"), path)
    assert load(path).match.move_count == 1


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list) and key != "moves":
            yield from places(data[key])


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_any_value_anywhere_is_refused_or_plays_on(game, tmp_path):
    path, rng = tmp_path / "game.relic", Rng(1)
    match = Match(game, Setup(game.id, seated(game, "human", "human"), game.suggestions))
    while match.move_count < 25 and match.prompt():
        match.play(rng.choice(match.legal_moves()))
    save(match, path)
    text, refused = path.read_text(), 0
    for _ in range(300):
        data = json.loads(text)
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice([None, True, -1, 0, 7, 10**30, float("inf"), "", "x", [], [[]], {}])
        path.write_text(json.dumps(data))
        try:
            again = load(path).match
        except SaveError:
            refused += 1
            continue
        for _ in range(20):
            if again.prompt():
                again.play(rng.choice(again.legal_moves()))
        again.log(None)
    assert 150 < refused < 300


def test_the_library_lists_the_latest_first_and_survives_damage(start):
    assert library.recent() == []
    old, done, hurt, junk = (library.new_path("gem-hunt") for _ in range(4))
    save(start("draw, end"), old)
    save(start("draw, end," * 12), done)
    for _ in range(2):
        save(start(), hurt)
    for number, path in enumerate((old, done, backup_of(hurt))):
        edit(path, header=json.loads(path.read_text())["header"] | {"saved_at": number})
    hurt.write_text("{")
    junk.write_bytes(b"\xff")

    assert [each.path for each in library.recent()] == [hurt, done, old, junk]
    assert [each.path for each in library.recent(finished=True)] == [done]
    assert [bool(each.fault) for each in library.recent(finished=False)] == [True, False]
    header = library.recent(limit=3)[-1].header
    assert (header.game_name, header.summary, header.turn) == ("Gem Hunt", "11 gems left", "Player 2")


def test_a_header_is_read_from_the_first_line_alone(start, path):
    save(start(), path)
    path.write_bytes(path.read_bytes().splitlines()[0] + b"\nunread}\n")
    assert read_header(path).summary == "12 gems left"


def test_a_save_that_is_cut_off_anywhere_is_listed_as_damaged(start, path):
    whole = save(start("draw"), path).encode()
    for length in range(1, len(whole) - 1):
        path.write_bytes(whole[:length])
        assert "its end is missing" in library.listing_of(path).fault


def test_a_game_too_large_to_reopen_does_not_replace_its_last_save(start, path):
    match = start("draw")
    save(match, path)
    match.typed = {"answer": "x" * MAX_BYTES}
    with pytest.raises(SaveError, match="too large"):
        save(match, path)
    assert load(path).match.typed == {}


def test_a_file_in_place_of_a_folder_is_named_as_the_cause(tmp_path):
    (tmp_path / "games").touch()
    with pytest.raises(SaveError, match="A file is where the folder should be"):
        make_folder(tmp_path / "games")
