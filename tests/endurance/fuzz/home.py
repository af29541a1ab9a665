"""The files that the program keeps for itself. Most are never refused aloud: what cannot be read is passed over."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from unittest import mock

from relictable.app.listings import saved_games, title_of, when
from relictable.app.pages.records import RecordsPage
from relictable.app.self_test.hands import settle
from relictable.app.start.dealing import new_match
from relictable.app.start.form import Form
from relictable.app.window import MainWindow
from relictable.core.errors import SetupError
from relictable.games.registry import all_games, get_game
from relictable.play import foresight, home, library, saves, seen, tallies
from relictable.play.chairs import default_chairs
from relictable.play.packs import shelf
from relictable.play.records import add_records, load_records
from relictable.play.settings import Settings, load_settings, save_settings
from relictable.tabletop import art
from tests.endurance.fuzz.mutations import Tree
from tests.endurance.fuzz.readers import SAMPLES, FileReader, play_on, spoilt_json

HOME = SAMPLES / "home-1"


class HomeFile(FileReader):
    sample: str

    def __init__(self):
        super().__init__()
        self.tree = Tree(json.loads((HOME / self.sample).read_bytes()))

    def place(self):
        return home.records_file().parent / self.sample

    def make(self, rng):
        return spoilt_json(rng, self.tree)


class SettingsFile(HomeFile):
    name, sample = "settings", "settings.json"

    def read(self, path):
        return load_settings()

    def use(self, settings, rng):
        game = rng.choice(all_games())
        form = Form(game, settings.last_setup(game), 0, settings.favourites)
        for option in (each for each in game.options if each.slots):
            for value in form.choices(option):
                form.choose(option, value)
                form.value(option), form.fault()
        saved_games(settings)
        if not rng.below(20):
            save_settings(replace(settings, as_stored=None))
            assert load_settings() == settings
            for each in self.path.parent.glob("settings.json.*"):
                each.unlink()
        if not rng.below(1000):
            window = MainWindow()
            window.grab()
            window.deleteLater()
            settle()
            art.SIGHT.adopt(100, high_contrast=False)
        return any(settings.favourites.values()) or settings.last_setups != Settings().last_setups


class Records(FileReader):
    name = "records"

    def __init__(self):
        super().__init__()
        self._tree = Tree([json.loads(line) for line in (SAMPLES / "records-1.jsonl").read_bytes().splitlines()])

    def place(self):
        return home.records_file()

    def make(self, rng):
        return spoilt_json(rng, self._tree, lambda lines: "".join(f"{json.dumps(each)}\n" for each in lines))

    def read(self, path):
        return load_records()

    def use(self, records, rng):
        tallies.as_csv(records.results).encode()
        tallies.tallies(records.results, tallies.opponent_words)
        if records.results and not rng.below(20):
            add_records([new := replace(records.results[0], id="new", name="", pack="", particulars={})])
            assert set(map(repr, load_records().results)) == set(map(repr, (*records.results, new)))
        if not rng.below(500):
            page = RecordsPage(records, "arnak", print)
            page.resize(480, 270)
            page.grab()
        return not records.unread


class CardsSeen(HomeFile):
    name, sample = "cards seen", "seen.json"

    def read(self, path):
        return seen.seen_before("artifact")

    def use(self, cards, rng):
        if not rng.below(50):
            game = get_game("artifact")
            play_on(new_match(game, default_chairs(game, ("human",) * 2), {}), rng, 2)
            seen.note_seen("artifact", ["new"])
            assert seen.seen_before("artifact")[-1] == "new"
        return bool(cards)


class DealsSeen(HomeFile):
    name, sample = "deals seen", "deals.json"

    def __init__(self):
        super().__init__()
        self._match = saves.load(SAMPLES / "saves-1" / "valhalla-mid-effect.relic").match

    def read(self, path):
        return foresight.foreseen(self._match)

    def use(self, foreseen, rng):
        if not rng.below(50):
            foresight.give_away(self._match)
            assert foresight.foreseen(self._match)
        return foreseen


class LibraryIndex(HomeFile):
    name, sample = "library index", "cache/saves-index.json"

    def __init__(self):
        super().__init__()
        home.saves_folder().mkdir(exist_ok=True)
        shutil.copy(SAMPLES / "saves-1" / "valhalla-solo.relic", home.saves_folder())
        self.path.unlink(missing_ok=True)
        with mock.patch.object(library, "_FEW", 0):
            (self._true,) = library.recent()
        self.tree = Tree(json.loads(self.path.read_bytes()))

    def read(self, path):
        return library.recent()

    def use(self, listings, rng):
        (listing,) = listings
        assert (listing.path, listing.fault) == (self._true.path, None)
        f"{title_of(listing)} {when(listing.header.saved_at)} {listing.header.names}".encode()
        return listing != self._true


class PackShelf(HomeFile):
    name, sample = "pack shelf", "packs/index.json"

    def __init__(self):
        super().__init__()
        shutil.copytree(HOME / "packs", home.packs_folder(), dirs_exist_ok=True)

    def read(self, path):
        return shelf.kept()

    def use(self, kept, rng):
        game = get_game(rng.choice(["valhalla", "artifact"]))
        with suppress(SetupError):
            shelf.packs_in_use(game.id)
            if not rng.below(200):
                new_match(game, default_chairs(game, ("human",) * 2), {})
        return bool(kept)


READERS = (SettingsFile, Records, CardsSeen, DealsSeen, LibraryIndex, PackShelf)
