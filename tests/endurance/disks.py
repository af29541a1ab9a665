"""Plays on in the real window while the disk is full, read-only or gone, or single system calls fail."""

import os
import tempfile
from collections import Counter
from contextlib import ExitStack, nullcontext
from pathlib import Path
from unittest import mock

from PySide6.QtWidgets import QApplication, QLineEdit

from relictable.app import safekeeping
from relictable.app.launch import application
from relictable.app.self_test.hands import click_widget, settle
from relictable.app.self_test.watch import watching
from relictable.core.chance import Rng, derive_seed
from relictable.play import saves
from relictable.play.home import HOME_VARIABLE, settings_file
from relictable.play.records import records_of
from tests.app.shell import Player
from tests.endurance import bad_disks, sittings
from tests.endurance.system_calls import failing_call
from tests.endurance.trials import slices

SPELLS = 500
"""Of each fault."""
FAULTS = {
    "full disk": bad_disks.full,
    "read-only folder": bad_disks.read_only,
    "vanished folder": lambda disk, rng: rng.choice([bad_disks.unplugged, bad_disks.deleted])(disk, rng),
    "failing call": lambda disk, rng: nullcontext(),
}
ENDINGS = ("move", "wait", "elsewhere", "move", "close", "wait", "move", "signal", "move", "result", "wait")
"""The fault passes, and a move or the timer finds that out; or the player, or the system, does not wait for it."""
_NOT_SAVED = "This game is not being saved"


def parts(share):
    return slices(len(FAULTS) * SPELLS * share, 200)


def run(part):
    sittings.go_offscreen()
    application()
    with tempfile.TemporaryDirectory() as disk, bad_disks.small_disk(disk), watching(logs=False) as faults:
        counts = endure(Path(disk), range(*part))
    assert not faults, "\n".join(faults)
    return counts


def endure(disk, numbers, games=None):
    counts = Counter({"on a real disk": disk.is_mount()})
    with (
        tempfile.TemporaryDirectory() as elsewhere,
        mock.patch.dict(os.environ, {HOME_VARIABLE: str(disk / "home"), "HOME": elsewhere}),
    ):
        sitting = Sitting(disk, Path(elsewhere), games)
        try:
            for number in numbers:
                fault, ending = list(FAULTS)[number % len(FAULTS)], ENDINGS[number % len(ENDINGS)]
                try:
                    told = sitting.spell(number, fault, ending)
                except Exception as error:
                    error.add_note(f"In spell {number}: {fault}, ending in {ending}.")
                    raise
                counts.update([fault, *[f"{fault} told", ending] * told])
        finally:
            sitting.quit()
    return counts


def report(results):
    counts = sum(map(Counter, results), Counter())
    assert all(counts[f"{each} told"] for each in FAULTS), "a fault never made saving fail"
    disk = "a real one" if counts["on a real disk"] else "a limit on the size of files, as no disk could be mounted"
    return [
        *(f"{each}: {counts[each]:,} spells, and saving failed in {counts[f'{each} told']:,}" for each in FAULTS),
        f"Saving resumed by itself {counts['move'] + counts['wait'] + counts['result']:,} times. The game was saved "
        f"elsewhere {counts['elsewhere']} times in play, {counts['close']} on closing "
        f"and {counts['signal']} on a signal",
        f"The full disk was {disk}",
    ]


class Sitting:
    def __init__(self, disk, elsewhere, games):
        sittings.settle_in()
        self._disk, self._other_folder, self._games = disk, elsewhere, games
        self._player = Player()
        self._favourites, self._results = set(), set()

    @property
    def _window(self):
        return self._player.window

    @property
    def _bar(self):
        return self._window.safekeeping.bar

    def quit(self):
        self._player.quit()

    def spell(self, number, fault, ending):
        """Gives whether saving the game failed."""
        rng = Rng(derive_seed("disks", number))
        self._sit_down(rng)
        window, match = self._window, self._player.match
        path = window.table.save_path
        kept = sittings.stored_line(path)
        with FAULTS[fault](self._disk, rng):
            deeds = [lambda: sittings.make_a_move(window, rng)] * rng.below(3)
            deeds.insert(rng.below(3), lambda: self._add_favourite(number))
            deeds.append(lambda: sittings.end_the_game(window) if ending == "result" else window.table.director.save())
            for deed in deeds:
                with self._failing_writes(rng) if fault == "failing call" else nullcontext():
                    deed()
                kept = self._check_during(path, kept)
            told = _NOT_SAVED in self._bar.text
            if told and ending in ("elsewhere", "close", "signal"):
                with bad_disks.read_only(self._disk) if fault == "failing call" else nullcontext():
                    path = getattr(self, f"_{ending}")(self._other_folder / f"{number}.relic", rng)
        self._results |= {each.id for each in records_of(match)}
        self._check_after(match, path, rng, by_a_move=ending == "move", told=told)
        return told

    def _sit_down(self, rng):
        if not self._window.isVisible():
            self._player.reopen()
        screen = self._window.table_screen
        if not (screen and screen.match.prompt() and screen.save_path.is_relative_to(self._disk)) or not rng.below(20):
            self._window.open_match(sittings.new_match(rng, self._games))

    def _add_favourite(self, number):
        sittings.add_favourite(self._window, str(number))
        self._favourites.add(str(number))

    def _failing_writes(self, rng):
        """One call fails in each write to the disk."""

        def failing(write):
            def attempt(*arguments, **options):
                with failing_call(rng.below(16), rng.choice(bad_disks.ERRORS)):
                    return write(*arguments, **options)

            return attempt

        patches = ExitStack()
        for module, name in ((saves, "save"), (safekeeping, "save_settings"), (safekeeping, "add_records")):
            patches.enter_context(mock.patch.object(module, name, failing(getattr(module, name))))
        return patches

    def _check_during(self, path, kept):
        """Gives the line that is safe. A folder that is deleted between two saves is noticed at the next."""
        bar, line = self._bar.text, sittings.line_of(self._window.table.match)
        if settings_file().exists():
            assert self._favourites <= sittings.stored_favourites() or "not" in bar, "a setting was lost unannounced"
        if path.exists():
            stored = sittings.stored_line(path)
            assert stored == (kept if _NOT_SAVED in bar else line), f"the bar says {bar!r}, which is not so"
            return stored
        assert line == kept or _NOT_SAVED in bar, "a move was lost unannounced"
        return kept

    def _check_after(self, match, path, rng, by_a_move, told):
        window = self._window
        if window.isVisible():
            if by_a_move and match.prompt():
                sittings.make_a_move(window, rng)
            window.safekeeping.try_again()
            assert "not" not in self._bar.text, f"the bar still says {self._bar.text!r}"
            assert self._bar.text or not told, "nothing said that saving works again"
            self._results |= {each.id for each in records_of(match)}
            assert self._favourites <= sittings.stored_favourites(), "a setting was lost"
            assert self._results <= sittings.stored_results(), "a result was lost"
        else:  # It was closed while the bar said that they could not be stored.
            self._favourites &= sittings.stored_favourites()
            self._results &= sittings.stored_results()
        assert sittings.stored_line(path) == sittings.line_of(match), "the game does not reopen at its last move"
        assert not list(self._disk.rglob("*.damaged-*")), "a good file was taken for a damaged one"

    # The endings that do not wait. Each gives the path at which the game is then saved.

    def _elsewhere(self, path, rng):
        settle()
        click_widget(self._bar.button)
        self._choose(path)
        sittings.make_a_move(self._window, rng)
        return path

    def _close(self, path, rng):
        assert not self._window.close(), "the window closed on an unsaved game"
        self._player.click("confirm")
        self._choose(path)
        assert not self._window.isVisible(), "the window stayed open"
        return path

    def _signal(self, path, rng):
        path = self._window.safekeeping.rescue()
        assert path is not None, "the game was not rescued"
        self._window.close()
        return path

    def _choose(self, path):
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit).setText(str(path))
        dialog.accept()
        settle()
