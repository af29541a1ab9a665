"""Files that describe a position: saved games, rules cases and reports of faults."""

import json
import tomllib
from functools import cached_property

from relictable.app.listings import when
from relictable.core.chance import Rng
from relictable.play import library, reports, saves
from relictable.play.case_files import read_cases
from relictable.play.cases import run_case
from relictable.play.foresight import foreseen
from relictable.play.match import Match
from relictable.play.records import records_of
from relictable.play.thinking import think
from tests.endurance.fuzz.mutations import Tree
from tests.endurance.fuzz.readers import SAMPLES, FileReader, lay_out, play_on, spoilt_json, spoilt_toml


def _as_saved(data):
    """With the header on a line of its own, as the library expects."""
    return json.dumps(data).replace(', "setup"', ',\n"setup"', 1) + "\n"


class Saves(FileReader):
    name, suffix = "saves", saves.SUFFIX

    def __init__(self):
        super().__init__()
        self._samples = sorted(SAMPLES.rglob(f"*{saves.SUFFIX}"))
        self._trees = {}

    def make(self, rng):
        key = rng.choice(self._samples), rng.below(6)
        if key not in self._trees:
            self._trees[key] = self._trees_of(*key)
        whole, position = self._trees[key]
        if position is None or not rng.below(3):
            return spoilt_json(rng, whole, _as_saved)
        return _as_saved(whole.data | {"snapshot": position.spoilt(rng)}).encode()

    def _trees_of(self, sample, stage):
        """Of the sample itself, or of an earlier moment of its game."""
        data = json.loads(sample.read_bytes())
        if stage:
            played = saves.load(sample).match
            match = Match(played.game, played.setup)
            for move in played.history.moves[: Rng(stage).below(min(played.move_count, 150) + 1)]:
                match.play(move)
            data = json.loads(saves.save(match, self.path, keep_previous=False))
        return Tree(data), data["snapshot"] and Tree(data["snapshot"])

    def read(self, path):
        if header := library.listing_of(path).header:
            when(header.saved_at)
        return saves.load(path).match

    def use(self, match, rng):
        if not rng.below(12):
            lay_out(match, rng)
        if not rng.below(25):
            match.log(0), match.undo_blocker(), foreseen(match), match.history.state.secrets()
        if (seat := match.acting_seat()) is not None:
            match.history.state.resample(seat, 0).check()
            if match.chairs[seat].kind != match.game.opponent and not rng.below(25):
                assert think(match.bot_task("easy")) in match.legal_moves()
        play_on(match, rng, 4 if rng.below(25) else 150)
        records_of(match)
        if not rng.below(25):
            saves.save(match, self.path, keep_previous=False)
            assert saves.load(self.path).match.history.state == match.history.state


class Cases(FileReader):
    name, suffix = "cases", ".toml"

    @cached_property
    def _files(self):
        games = sorted((SAMPLES.parent / "cases").iterdir())
        return [sorted(folder.glob("*.toml")) for folder in games], {}

    def make(self, rng):
        games, read = self._files
        if (path := rng.choice(rng.choice(games))) not in read:
            data = tomllib.loads(path.read_text("utf-8"))
            read[path] = [Tree(data | {"case": [each]}) for each in data["case"]] if "case" in data else [Tree(data)]
        return spoilt_toml(rng, rng.choice(read[path]))

    def read(self, path):
        return [run_case(case) for case in read_cases(path)]


class Reports(FileReader):
    name, suffix = "reports", reports.SUFFIX

    def __init__(self):
        super().__init__()
        self._tree = Tree(json.loads((SAMPLES / f"report-1{self.suffix}").read_bytes()) | {"game": None})

    def make(self, rng):
        """Without its game, which is opened as any save is."""
        return spoilt_json(rng, self._tree)

    def read(self, path):
        return reports.read_report(path)

    def use(self, report, rng):
        if not rng.below(20):
            reports.write_report(report, self.path)
            assert repr(reports.read_report(self.path)) == repr(report)


READERS = (Saves, Cases, Reports)
