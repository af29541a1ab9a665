"""Files that players bring: challenge packs as text and as workbooks, correction packs, and Hard's weights."""

import io
import json
import re
import tomllib
import zipfile
from functools import cache

import numpy as np

from relictable.bots.learning.lanes import HEAD_BYTES
from relictable.bots.learning.network import Network, Weights
from relictable.core.data import require
from relictable.core.setup import Setup
from relictable.games.registry import all_games, box_of, can_be_corrected, get_game, workbench_for
from relictable.play.match import Match
from relictable.play.packs import challenges, corrections, dealt, typed_values
from relictable.play.packs.encodings import decoded
from relictable.play.packs.limits import PackError
from relictable.play.packs.reading import components_in, read_pack
from tests.endurance.fuzz.mutations import Tree, spoilt_bytes, spoilt_words, words_in
from tests.endurance.fuzz.readers import SAMPLES, FileReader, Reader, lay_out, play_on, spoilt_toml
from tests.samples import make_packs
from tests.seating import seated

_FORMS = ("General", "0.00", "#,##0", "0%", "# ?/?", "0.0E+00", "d mmm yyyy", "[h]:mm:ss", '[<9]0"x";-0', "@")


def _play_with(pack, game_id, rng):
    game = get_game(game_id)
    match = Match(game, dealt(Setup(game_id, seated(game, "human", "human"), game.suggestions, rng.below(99)), (pack,)))
    play_on(match, rng, rng.below(30))
    lay_out(match, rng)


def _members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class TextSheets(FileReader):
    name, suffix = "text packs", ".csv"

    def __init__(self):
        super().__init__()
        self._tree = Tree(make_packs.sample_rows())

    def make(self, rng):
        spoilt = rng.below(2)
        rows = (row for row in (self._tree.spoilt(rng) if spoilt else self._tree.data) if isinstance(row, list))
        text = make_packs.separated(rows, rng.choice(",,;\t|"), rng.choice(["\n", "\r\n", "\r"]))
        content = text.encode(rng.choice(["utf-8"] * 5 + ["utf-8-sig", "utf-16", "cp1252"]), "replace")
        return content if spoilt else spoilt_bytes(rng, content)

    def read(self, path):
        return read_pack(path)

    def use(self, pack, rng):
        if not rng.below(4):
            assert components_in(pack)
            assert challenges.as_text(challenges.cards_in(pack.text)) == pack.text, "a save would read it otherwise"
        if not rng.below(300):
            _play_with(pack, "artifact", rng)


class Workbooks(TextSheets):
    name, suffix = "workbooks", ".xlsx"

    def __init__(self):
        super().__init__()
        self._ods = _members_of(make_packs.ods(self._tree.data[:4]))
        self._words = words_in([each.decode() for each in (*self._ods.values(), *self._xlsx("0", 1).values())])

    def _xlsx(self, form, number):
        return make_packs.lean_xlsx([self._tree.data[0][:4], ["Dig", "quiz", "When?", number]], form)

    def make(self, rng):
        if rng.below(2):
            members, names = self._ods, ["content.xml"]
        else:
            form = spoilt_words(rng, rng.choice(_FORMS), words_in(_FORMS)).replace("\ud800", "")
            members = self._xlsx(form, rng.choice([0, 7, -1.5, 1799, 45000.7, 1e20, 1e-9, 1e308]))
            names = list(members)
        name, way = rng.choice(names), rng.below(8)
        if way < 2:
            members = members | {name: spoilt_bytes(rng, members[name])}
        elif way < 4:
            members = members | {name: spoilt_words(rng, members[name].decode(), self._words).encode(errors="replace")}
        elif way < 5:
            end = rng.choice([each.end() for each in re.finditer(rb"<([\w:-]+)[^>]*>", members[name])])
            repeat = f' table:number-{rng.choice(["rows", "columns"])}-repeated="{rng.choice([-1, 0, 3, 99])}"'
            members = members | {name: members[name][: end - 1] + repeat.encode() + members[name][end - 1 :]}
        content = make_packs.zipped(members)
        return spoilt_bytes(rng, content) if way > 5 else content


@cache
def _bench(game_id):
    bench = workbench_for(game_id)
    return bench, bench.parts()


class Corrections(FileReader):
    """Building a game is slow and trying it slower. So each value is checked, and only some packs go the whole way."""

    name, suffix = "correction packs", ".toml"

    def __init__(self):
        super().__init__()
        self._samples = [Tree(tomllib.loads(each.read_text("utf-8"))) for each in sorted(SAMPLES.glob("packs/*.toml"))]
        self._boxes = sorted({box_of(game.id) for game in all_games() if can_be_corrected(game.id)})

    def make(self, rng):
        self._rng = rng
        if not rng.below(8):
            return spoilt_toml(rng, rng.choice(self._samples))
        parts = _bench(box := rng.choice(self._boxes))[1]
        (name, part), (_, other) = (rng.choice(list(parts.items())) for _ in range(2))
        values = {key: (other if key in other.values and rng.below(2) else part).get(key) for key in part.values}
        some = {key: values[key] for key in rng.shuffled(list(values))[:2] if values[key] is not None}
        header = f'game = "{box}"\n[cards.{name}]\n'.encode()
        body = spoilt_toml(rng, Tree(some or {"name": "x"}))
        return header + re.sub(rb"(?m)^(\[+)(?=\w)", rb"\1cards.%s." % name.encode(), body)

    def read(self, path):
        if not self._rng.below(500):
            return read_pack(path)
        written = corrections.parse(decoded(path.read_bytes())[0])
        bench, parts = _bench(written.game)
        for name, values in written.cards.items():
            for key, value in values.items() if name in parts else ():
                if faults := list(corrections.faults_in(bench, name, parts[name], key, value)):
                    raise PackError(faults)
                allowed = parts[name].values[key]
                typed_values.from_typed(typed_values.as_typed(value, allowed), allowed, key)
        require(written.cards.keys() <= parts.keys(), "There is no such component.")
        if not self._rng.below(25):
            corrections.corrected(written).components()
        return None

    def use(self, pack, rng):
        if pack is not None:
            components_in(pack)
            _play_with(pack, corrections.parse(pack.text).game, rng)


class WeightsFile(Reader):
    name = "weights"

    def __init__(self):
        self._content = (SAMPLES / "weights-1.npz").read_bytes()
        self._members = _members_of(self._content)
        self._about = Tree(json.loads(np.load(io.BytesIO(self._members["about.npy"])).tobytes()))

    def make(self, rng):
        name, way = rng.choice(list(self._members)), rng.below(6)
        member = self._members[name]
        if way < 2:
            return spoilt_bytes(rng, self._content)
        if way == 2:
            member = spoilt_bytes(rng, member)
        elif way == 3:
            heading = spoilt_words(rng, member[10:64].decode(), ["f8", "U3", "b1", "O", "c8", "True", "9999999999"])
            member = member[:10] + (heading.encode(errors="replace") + member[64:128].rstrip()).ljust(117)[:117]
            member += self._members[name][127:]
        else:
            name, out = "about.npy", io.BytesIO()
            np.save(out, np.frombuffer(json.dumps(self._about.spoilt(rng)).encode(), np.uint8))
            member = out.getvalue()
        return make_packs.zipped(self._members | {name: member})

    def read(self, content):
        return Weights.load(io.BytesIO(content))

    def use(self, weights, rng):
        assert all(isinstance(name, str) for name in weights.names) and weights.games >= 0
        (value,) = Network(weights).values([bytes([1] * (HEAD_BYTES + len(weights.names)))], 0)
        assert np.isfinite(value)


READERS = (TextSheets, Workbooks, Corrections, WeightsFile)
