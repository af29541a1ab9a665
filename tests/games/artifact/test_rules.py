from dataclasses import replace

import pytest

from relictable.core.errors import DataError, SetupError
from relictable.core.moves import move
from relictable.core.setup import Setup
from relictable.games.artifact.catalogue import Exam, Item
from relictable.games.artifact.game import Artifact
from relictable.games.registry import get_game
from relictable.play import saves
from relictable.play.match import Match
from relictable.play.replay import Replay
from relictable.play.thinking import think
from tests.games.artifact.positions import THREE, match_at, seats_with

GAME = get_game("artifact")
EXAMS = {card.id for card in GAME.catalogue.challenges.values() if isinstance(card, Exam)}


def test_set_up_warns_of_a_full_lap_with_twelve_artifacts_and_still_gives_the_recall():
    def remark(**options):
        return GAME.remark(GAME.checked(Setup("artifact", ("human", "easy"), options)))

    assert "try Short" in remark() and "40%" in remark()
    assert remark(length="short") == remark(artifacts="24") == ""


def test_twelve_artifacts_keep_a_spread_of_numbers_and_are_too_few_for_four():
    for seed in range(20):
        state = GAME.start(Setup(GAME.id, ("human", "human"), seed=seed))
        numbers = [GAME.catalogue.countries[country].number for country in state.in_play()]
        assert [numbers.count(number) for number in range(4, 11)] == [1, 1, 2, 2, 2, 1, 1] and len(numbers) == 12
    with pytest.raises(SetupError, match="too few cards for 4 seats"):
        GAME.start(Setup(GAME.id, ("human",) * 4, {"artifacts": "12"}))


def test_unseen_cards_come_first_and_the_game_still_replays(tmp_path):
    plain = Setup(GAME.id, THREE, seed=5)
    seen = tuple(GAME.start(plain).challenge_deck[:100])
    match = Match(GAME, replace(plain, seen=seen))
    deck = match.history.state.challenge_deck
    assert (set(deck[80:130]), set(deck[130:])) == (set(seen[:50]), set(seen[50:]))
    assert match.view(0).hand == GAME.start(plain).view(0).hand
    while len(match.history.state.met()) < 2:
        match.play(think(match.bot_task()))
    saves.save(match, tmp_path / "game.relic")
    assert saves.verify(tmp_path / "game.relic") is None


def test_a_draft_is_secret_and_a_proposal_is_face_up():
    match = match_at(seats_with({"hand": ["peru", "mali"]}), "trade", "give peru", "want coin")
    assert match.view(0).offer.gives == ("peru",) and match.view(1).offer is None and match.log(1) == []
    match.play(move("ask"))
    assert match.view(None).offer.gives == ("peru",)
    assert all("peru" in match.history.state.resample(1, seed).players[0].hand for seed in range(10))


def test_the_log_names_a_drawn_card_or_informant_only_to_its_owner():
    match = match_at({"deck": ["japan"], "informants": ["red-tape"], **seats_with({"hand": ["peru"]})}, "buy")
    for text in ("trade", "give peru", "exchange"):
        match.play(move(*text.split()))
    own, others = (" ".join(line.text(match.names) for line in match.log(viewer)) for viewer in (0, 1))
    assert all(name in own and name not in others for name in ("Red Tape", "Peru", "Japan"))


def test_no_answer_can_be_undone():
    match = match_at({"challenges": ["wandering-pharaoh"]})
    for text in ("earn", "study", "ready", "miss"):
        match.play(move(text))
        assert not match.can_undo()


def test_a_card_that_is_taken_back_and_drawn_a_round_later_has_no_study_time_left():
    match = match_at({"challenges": ["wandering-pharaoh"]}, "earn", "study", "ready", seats=("human", "human"))
    for _ in range(3):
        match.take_back()
    for text in ("roll", "roll", "earn", "study"):
        match.play(move(text))
    assert match.time_left[match.prompt().time_limit.key] == 0


def test_playing_on_from_the_replay_of_an_unfinished_game_gives_no_study_time_back():
    setups = (Setup(GAME.id, THREE, {"first": "1"}, seed=seed) for seed in range(20))
    match = Match(GAME, next(each for each in setups if GAME.start(each).challenge_deck[0] in EXAMS))
    for text in ("earn", "study", "ready"):
        match.play(move(text))
    again = Replay(match).match_at(0)
    for text in ("earn", "study"):
        again.play(move(text))
    assert again.time_left[again.prompt().time_limit.key] == 0


def test_the_result_shows_each_seats_ways():
    match = match_at({}, earning="challenges,challenges,die", answering="typed,choice,typed", study="15,60,15")
    remarks = ("15 s to study, typed", "60 s to study, multiple choice", "Earned with one die")
    assert match.history.state.standings().remarks == remarks


@pytest.mark.parametrize(("kind", "options"), [("quiz", 4), ("memory", 3)])
def test_multiple_choice_falls_back_on_other_answers(kind, options):
    items = tuple(Item("?" * (kind == "quiz"), (name,)) for name in ("北京", "上海"))
    cards = {"own": Exam("own", kind, "Cities", "", "", items), **GAME.catalogue.challenges}
    game = Artifact(replace(GAME.catalogue, challenges=cards))
    match = match_at({"challenges": ["own"]}, "earn", "study", "ready", game=game, answering="choice")
    shown = match.view(0).challenge.options
    assert len(set(shown)) == options and "北京" in shown and ("上海" in shown) == (kind == "quiz")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: data["deck"].pop(), "There should be 3"),
        (lambda data: data["challenge_deck"].append("heavy-lid"), "There should be 1"),
        (lambda data: data["players"][0].update(coins=-1), "fewer than 0"),
        (lambda data: data["teams"].update(atlantis=0), "no country 'atlantis'"),
        (lambda data: data.update(over=True), "The game ends when"),
    ],
)
def test_an_impossible_position_is_refused(spoil, complaint):
    setup = Setup(GAME.id, THREE)
    data = GAME.start(setup).to_data()
    spoil(data)
    with pytest.raises(DataError, match=complaint):
        GAME.load(setup, data)


def test_the_tables_refusals_are_told_as_one_and_a_single_seats_by_name():
    def told(*moves):
        match = match_at(seats_with({"hand": ["peru"]}), "trade", "give peru", "want coin", *moves)
        return [line.text(match.names) for line in match.log(0)[1:]]

    assert told("ask", "refuse") == []
    assert told("ask", "refuse", "refuse") == told("ask", "refuse", "counter", "drop") == ["Nobody takes the offer."]
    assert told("ask", "refuse", "accept") == ["Computer 3 agrees to give 1 coin to Player 1 for 1 Peru card."]
    assert told("propose 2", "refuse") == ["Computer 2 says no."]


def test_a_recap_tells_what_came_of_a_challenge_and_of_haggling_and_not_the_steps():
    position = {"turn": 2, "challenges": ["broken-pot"], "dice": [1, 1, 2], **seats_with({}, {"hand": ["peru"]})}
    offer = "trade", "give peru", "want coin"
    haggling = *offer, "ask", "refuse", "refuse", *offer, "propose 1", "refuse", *offer, "propose 3", "accept"
    match = match_at(position, "earn", "throw", "collect", *haggling)
    assert [line.text(match.names) for line in match.recap(0, 0).sentences] == [
        "Computer 2 earns 7 coins.",
        "Computer 3 agrees to give 1 coin to Computer 2 for 1 Peru card.",
    ]
