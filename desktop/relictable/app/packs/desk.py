"""What the window does with packs: opening, keeping, exporting and correcting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from relictable.app.dialogs import ask_to_open, ask_to_save
from relictable.app.packs.challenges import SPREADSHEETS, ChallengesPage, Draft
from relictable.app.packs.contents import CorrectionsPage
from relictable.app.packs.correcting import CorrectingPage
from relictable.app.packs.grid import ProblemList
from relictable.app.packs.shelf import Errands, ShelfPage, game_name
from relictable.app.pages.page import Message, Page
from relictable.core.errors import UserError
from relictable.core.setup import Pack
from relictable.games.registry import box_of
from relictable.play.files import write_safely
from relictable.play.packs import CORRECTIONS_SUFFIX, QUIZZED, SHEET_SUFFIXES, challenges, corrections, shelf
from relictable.play.packs.corrections import Corrections
from relictable.play.packs.limits import PackError, read_bytes
from relictable.play.packs.reading import name_of, read_pack
from relictable.play.packs.sheets import exported, read_separated, read_sheet
from relictable.play.packs.shelf import Kept

if TYPE_CHECKING:
    from relictable.app.window import MainWindow

_PACKS = f"Packs ({' '.join(f'*{suffix}' for suffix in (*SHEET_SUFFIXES, CORRECTIONS_SUFFIX))})"
_OWN_BOX = "My box"
_UNOPENED = "This pack cannot be opened"


class PackDesk:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def show_shelf(self, news: str = "") -> None:
        errands = Errands(
            self.browse,
            lambda: self._edit_challenges(Draft("My challenges", challenges.template()), new=True),
            self._ask_for_template,
            self._window.study.show_cards,
            lambda entry: self._window.attempt(_UNOPENED, partial(self._open_kept, entry)),
            self._ask_to_export,
            self._ask_to_remove,
            lambda entry, used: self._change(partial(shelf.update, replace(entry, in_use=used))),
        )
        self._window.show_page(ShelfPage(errands, news))

    def _change(self, action: Callable[[], object]) -> bool:
        done = self._window.attempt("The packs cannot be changed", action)
        self._window.start_screen.pick(self._window.start_screen.game_id)
        return done

    # Opening

    def browse(self) -> None:
        ask_to_open(self._window, "Open a pack", Path.home(), _PACKS, self.open_file)

    def open_file(self, path: Path) -> None:
        try:
            if path.suffix.lower() == CORRECTIONS_SUFFIX:
                pack = read_pack(path)
                written = corrections.parse(pack.text)
                use = partial(self._window.attempt, "The pack cannot be kept", partial(self._use, pack, written.game))
                self._window.show_page(CorrectionsPage(pack.name, written, use))
            else:
                content = read_bytes(path)
                self._edit_challenges(Draft(name_of(path), read_sheet(content), content))
        except PackError as error:
            page = Page(_UNOPENED, 1400, min(700, 120 + 60 * len(error.problems)))
            page.add(ProblemList(error.problems), page.body, "problems")
            page.add_buttons()
            self._window.show_page(page)
        except UserError as error:
            named = path.suffix.lower() == CORRECTIONS_SUFFIX
            self._window.show_page(Message(_UNOPENED, str(error) if named else f"Cannot read {path}. {error}"))

    def _open_kept(self, entry: Kept) -> None:
        text = entry.pack().text
        if entry.kind == "challenges":
            self._edit_challenges(Draft(entry.name, read_separated(text), mixed=entry.mixed), over=entry)
        else:
            back = partial(self._reopen, entry.file)
            correct = partial(self.correct, entry.game, back=back, over=entry)
            page = CorrectionsPage(entry.name, corrections.parse(text), None, correct)
            self._window.show_page(page)
            page.closed.connect(self.show_shelf)

    def _reopen(self, file: str) -> None:
        for entry in (each for each in shelf.kept() if each.file == file):
            self._window.attempt(_UNOPENED, partial(self._open_kept, entry))

    def _edit_challenges(self, draft: Draft, new: bool = False, over: Kept | None = None) -> None:
        page = ChallengesPage(draft, lambda pack, play: self._use(pack, QUIZZED, over, play), editing=new)
        from_shelf = isinstance(self._window.overlay, ShelfPage)
        self._window.show_page(page)
        if from_shelf:
            page.closed.connect(self.show_shelf)

    def _use(self, pack: Pack, game_id: str, over: Kept | None = None, play: bool = False) -> None:
        window, entry = self._window, shelf.keep(pack, game_id, over)
        window.start_screen.pick(game_id)
        window.close_page()
        if play:
            window.leave_for(partial(window.start_screen.play_alone, game_id))
        elif window.table_screen is not None:
            window.table_screen.notify(f"New games will use {entry.name}.")

    # Correcting

    def correct(
        self, game_id: str, component: str, back: Callable[[], object] | None = None, over: Kept | None = None
    ) -> None:
        """Into the game's correction pack that is in use, or else a new one."""
        window = self._window
        entry = over or next((each for each in shelf.in_use(game_id) if each.kind == "corrections"), None)

        def keep(written: Corrections) -> None:
            pack = Pack(entry.name if entry else _OWN_BOX, "corrections", written.as_text())
            news = ""
            if written.changed():
                news = f"It is in {shelf.keep(pack, game_id, entry).name}, which new games will use."
            elif entry:  # An empty pack would only set results apart.
                shelf.remove(entry)
            window.start_screen.pick(window.start_screen.game_id)
            window.close_page()
            if news and window.table_screen is not None:
                window.show_page(page := Message("Correction saved", f"{news} This game keeps its own cards."))
                if back is not None:
                    page.closed.connect(back)
            elif back is not None:
                back()

        def show() -> None:
            written = corrections.parse(entry.pack().text) if entry else Corrections(box_of(game_id), _OWN_BOX)
            window.show_page(page := CorrectingPage(written, component, keep))
            if back is not None:
                page.closed.connect(back)

        window.attempt("This card cannot be corrected", show)

    # Files

    def _write(self, content: Callable[[str], bytes], path: Path) -> None:
        if self._window.attempt("Nothing was exported", lambda: write_safely(path, content(path.suffix))):
            self.show_shelf(f"Saved as {path.name}.")

    def _ask_for_template(self) -> None:
        write = partial(self._write, partial(exported, challenges.template().rows))
        ask_to_save(self._window, "Save a template", "Challenges.xlsx", SPREADSHEETS, write)

    def _ask_to_export(self, entry: Kept) -> None:
        def content(suffix: str) -> bytes:
            text = entry.pack().text
            return exported(read_separated(text).rows, suffix) if entry.kind == "challenges" else text.encode()

        suffix, kinds = (".xlsx", SPREADSHEETS) if entry.kind == "challenges" else (".toml", "TOML (*.toml)")
        ask_to_save(self._window, "Export the pack", entry.name + suffix, kinds, partial(self._write, content))

    def _ask_to_remove(self, entry: Kept) -> None:
        def remove() -> None:
            if self._change(partial(shelf.remove, entry)):
                self.show_shelf(f"{entry.name} is removed.")

        text = (
            f"{entry.name}, for {game_name(entry)}, will leave this list. Saved games that use it keep their own copy."
        )
        self._window.show_page(page := Message("Remove this pack?", text, ("Remove", remove), grave=True))
        page.closed.connect(self.show_shelf)
