import json
import pickle
import shutil

import pytest

from relictable import api
from relictable.core.chance import Rng
from relictable.core.errors import SetupError, UserError
from relictable.core.moves import move
from relictable.core.setup import Pack, Setup
from relictable.games.registry import all_games, box_of, can_be_corrected, get_game, workbench_for
from relictable.play import saves
from relictable.play.deals import code_for
from relictable.play.packs import dealt, shelf
from relictable.play.packs.challenges import MOST_IN_A_GAME, cards_in
from relictable.play.packs.corrections import Corrections, corrected, faults_in
from relictable.play.packs.limits import PackError
from relictable.play.packs.missed import missed_in
from relictable.play.packs.reading import read_pack
from relictable.play.records import records_of
from relictable.play.replay import Replay
from relictable.play.thinking import think
from tests.samples.make_packs import FOLDER


def play_on(match, moves=10_000):
    rng = Rng(1)
    while match.prompt() and match.move_count < moves:
        match.play(rng.choice(match.legal_moves()))
    return match


def names(game):
    return {each.name for each in game.components()}


@pytest.mark.parametrize(
    ("game", "file", "name"),
    [
        ("arnak", "arnak.toml", "Pack Mule"),
        ("valhalla", "valhalla.toml", "Sling"),
        ("lost-legacy", "lost-legacy.toml", "Duellist"),
        ("artifact-memory", "artifact.toml", "Muisca Raft"),
        ("artifact", "history.ods", "Spies"),
    ],
)
def test_a_game_carries_its_pack(game, file, name, tmp_path):
    path = shutil.copy(FOLDER / file, tmp_path)
    match = play_on(api.new_game(game, ["human", "hard"], {"pack": str(path)}, seed=3), 5)
    (tmp_path / file).unlink()
    assert think(pickle.loads(pickle.dumps(match.bot_task("hard")))) in match.legal_moves()
    saves.save(match, tmp_path / "game.relic")
    opened = saves.load(tmp_path / "game.relic").match
    assert name in names(opened.game) - names(get_game(game))
    assert opened.history.state == match.history.state
    assert Replay(opened).fault is None
    with pytest.raises(SetupError, match="cannot carry a pack"):
        code_for(opened.game, opened.setup, 0)
    opened.concede(0)
    assert [record.pack for record in records_of(opened)] == [match.setup.packs[0].name]


def test_the_rules_follow_a_correction():
    game = corrected(Corrections("arnak", cards={"B1": {"free": "+1 jewel"}}))
    state = game.arrange(Setup("arnak", ("human", "human")), {"seat": {"1": {"hand": ["B1"]}}})
    state.apply(move("play", "B1"))
    assert state.facts()["seat"]["1"]["jewel"] == 1
    assert next(each.text for each in game.components() if each.id == "B1") == "Free action: Gain 1 jewel."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('game = "chess"', "no game 'chess'"),
        ('game = "arnak"\n[cards.I01\n', "line 2"),
        ('game = "arnak"\n[cards.Ostrich]\ncost = 1', "Did you mean I02"),
        ('game = "arnak"\n[cards.I01]\ncost = "2"\nprice = 1\nmain = "fly"', "3 problems"),
        ('game = "arnak"\n[cards.C1]\neffect = "activate(camp)"', "cannot be played from there"),
        ('game = "arnak"\n[cards.I01]\nmain = "(((((((exile)))))))"', "nested more than 6"),
        ('game = "arnak"\n[cards.I01]\nmain = "+99 coin"', "more than 12"),
        ('game = "arnak"\n[cards.idol-coin]\ncopies = 0\n[cards.idol-tablet]\ncopies = 0', "needs 12 idols"),
        ('game = "arnak"\n[cards.mystic]\nslots = [{ points = 1 }]', "exactly 5"),
        ('game = "valhalla"\n[cards.rune]\nper_seat = 1', "need 6 runes"),
        ('game = "valhalla"\n[replace]\nscavenge = []', "not a material"),
        ('game = "lost-legacy"\n[cards.ship]\ncopies = 2', "only one Lost Legacy"),
        ('game = "valhalla"\n[cards.fenrir]\neffect = ["fly", "lose gold"]\nreward = ["swim"]', "3 problems"),
        ('game = "lost-legacy"\n[cards.swordsman]\norder = "9"\neffect = { do = "fly" }\ntraits = ["x"]', "3 problems"),
        ('game = "lost-legacy"\n[cards.swordsman]\neffect = { do = "look", at = [] }', "one or more"),
        ('game = "lost-legacy"\n[cards.swordsman]\neffect = { do = "look", at = ["hand"], up_to = 2 }', "only with"),
        ('game = "artifact"\n[cards.hot-tip]\neffect = "x"\n[cards.seven-wonders]\nentries = ["a", "A"]', "2 problems"),
        ('game = "arnak"\n[cards.falconer]\nflight = [{}, {}, {}, {}]', "flight: Entry 4 lacks effect"),
        ('game = "arnak"\n[cards.I01]\nmain = "+\uff19\uff19 coin"', "more than 12"),
        ('game = "arnak"\n[cards.i01]\ncost = 1', "Did you mean I01"),
        ('game = "arnak"\n[cards.I01]\nname = “Mule”', "not curly"),
        ('game = "artifact"\n[cards.peru]\nnumber = 13', "from 2 to 12"),
        ('game = "artifact"\n[replace]\ncountries = []', "needs 24 countries"),
        ('game = "arnak"\n' + "a." * 50_000 + "b = 1", "nested"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_correction_is_refused_with_the_reason(text, reason, tmp_path):
    (tmp_path / "bad.toml").write_text(text, "utf-8")
    with pytest.raises(UserError, match=reason):
        read_pack(tmp_path / "bad.toml")


def test_a_game_without_a_workbench_refuses_corrections(toy, tmp_path):
    assert [can_be_corrected(each) for each in ("valhalla", "artifact-memory", toy.id)] == [True, True, False]
    (tmp_path / "gems.toml").write_text('game = "gem-hunt"\ncards.ruby.name = "Garnet"')
    with pytest.raises(api.UserError, match="Gem Hunt takes no correction packs"):
        read_pack(tmp_path / "gems.toml")


@pytest.mark.parametrize("game", sorted({box_of(game.id) for game in all_games() if can_be_corrected(game.id)}))
def test_every_printed_value_is_one_that_a_pack_may_give(game):
    bench = workbench_for(game)
    values = ((name, part, key) for name, part in bench.parts().items() for key in part.values if key in part.entry)
    assert [(name, key) for name, part, key in values if any(faults_in(bench, name, part, key, part.get(key)))] == []


def test_a_save_that_names_a_file_does_not_read_it(tmp_path):
    saves.save(api.new_game("valhalla", ["human", "human"]), path := tmp_path / "game.relic")
    stored = json.loads(path.read_text("utf-8"))
    stored["setup"]["options"]["pack"] = str(FOLDER / "valhalla.toml")
    path.write_text(json.dumps(stored))
    with pytest.raises(UserError, match="no option 'pack'"):
        saves.load(path)


def test_a_pack_for_another_game_is_refused():
    for file in ("history.csv", "lost-legacy.toml"):
        with pytest.raises(SetupError, match="not Lost in Valhalla"):
            api.new_game("valhalla", ["human", "human"], {"pack": str(FOLDER / file)})
    with pytest.raises(PackError):
        cards_in("card,answer\n")


@pytest.mark.parametrize("mix", ["off", "on"])
def test_alone_or_mixed(mix):
    options = {"pack": str(FOLDER / "history.csv"), "mix": mix, "length": "short"}
    drawn = play_on(api.new_game("artifact", ["human", "human"], options), 400).history.state.met()
    assert [card.startswith("pack-") for card in drawn[:3]] == [True, mix == "off", True]


def test_a_game_takes_only_part_of_a_large_pack_and_the_unseen_first():
    pack = Pack("Large", "challenges", "card,answer\n" + "".join(f"C{n},x\n" for n in range(2 * MOST_IN_A_GAME)))

    def taken(seen):
        return tuple(card.id for card in cards_in(dealt(Setup("artifact", (), seen=seen), (pack,)).packs[0].text))

    first = taken(())
    assert len(first) == MOST_IN_A_GAME
    assert set(first).isdisjoint(taken(first))


def test_missed_questions_are_each_persons_own(tmp_path):
    (tmp_path / "one.csv").write_text("card,question,answer\nSums,1+1?,2\n,2+2?,4\n,3+3?,6\n")
    match = api.new_game("artifact", ["human", "human"], {"pack": str(tmp_path / "one.csv")})
    for text in ("earn", "study", "ready", "right 1", "miss", "miss", "claim 3"):
        match.play(api.parse_move(text))
    match.note_typed(f"{match.view(0).occasion}:1", "5")
    match.play(move("collect"))
    assert [(each.seat, each.question, each.answer, each.given) for each in missed_in(match)] == [(0, "2+2?", "4", "5")]


def test_the_shelf_uses_one_pack_of_a_kind_and_loses_none():
    first = shelf.keep(Pack("Box", "corrections", 'game = "artifact"\n'), "artifact")
    second = shelf.keep(Pack("Box", "corrections", 'game = "artifact"\nname = "x"\n'), "artifact")
    shelf.keep(Pack("Sums", "challenges", "card,answer\nA,1\n"), "artifact")
    assert [each.name for each in shelf.in_use("artifact")] == ["Box 2", "Sums"]
    assert shelf.in_use("artifact-memory") == [second]
    shelf.remove(second)
    assert [each.file for each in shelf.kept() if each.kind == "corrections"] == [first.file]


def test_a_stored_game_with_packs_still_opens():
    path = FOLDER / "with-packs.relic"
    assert saves.verify(path) is None
    assert {"Spies", "Muisca Raft"} <= names(saves.load(path).match.game)
