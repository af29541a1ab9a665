"""A player who tries to cheat with the window's own menus. Each try must show nothing, or mark the game as assisted.

Killing the program is played by putting its home back as it was at that moment.
"""

import shutil
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from relictable.core.chance import Rng, derive_seed
from relictable.core.moves import move
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import get_game
from relictable.play import library, saves
from relictable.play.chairs import Chair
from relictable.play.deals import code_for
from relictable.play.home import saves_folder
from relictable.play.match import Match
from relictable.play.records import load_records
from tests import harness
from tests.endurance.secrets.twins import Leak
from tests.qt import QuickBots
from tests.seating import seated

_MOST_MOVES = 300


def _home():
    return saves_folder().parent


class _IdleBots(QuickBots):
    """The cheat makes the computer's moves too, so that the game stands still in between."""

    def ask(self, task, reply):
        pass

    def renew(self):
        pass

    def shutdown(self):
        pass


class Cheat:
    """Sits at a game against a computer, at a free choice some way into it."""

    def __init__(self, player, game_id, seed, scratch):
        self.player, self.scratch, self.rng = player, scratch, Rng(derive_seed("cheat", seed))
        self.window._bots = _IdleBots()
        self.path = library.new_path(game_id)
        options = {"wins": "4"} if game_id == "lost-legacy" else {}
        game = get_game(game_id)
        self.window.open_match(Match(game, Setup(game_id, seated(game, HUMAN, "easy"), options, seed)), self.path)
        self.play_until(self.is_free)

    @property
    def window(self):
        return self.player.window

    @property
    def match(self):
        return self.player.match

    @property
    def director(self):
        assert self.match
        return self.window.table.director

    def is_free(self, match):
        prompt = match.prompt()
        calm = match.history.state.settled and not (prompt.automatic or prompt.shared)
        return calm and prompt.seat == 0 and len(match.legal_moves()) > 1

    def play_until(self, done):
        director, match = self.director, self.match
        for _ in range(_MOST_MOVES):
            if done(match):
                return
            director.enact([harness.random_move(match.history.state, self.rng)])
        raise AssertionError("the game never came to what was wanted")

    def see_more(self):
        reveals = self.match.history.state.reveals
        self.play_until(lambda match: match.history.state.reveals > reveals)

    def copy(self):
        path = self.scratch / f"copy{saves.SUFFIX}"
        self.window.safekeeping.save_as(path)
        return path

    def open(self, path):
        self.window.open_file(path)
        return self.match

    @contextmanager
    def ending(self, killed):
        """If `killed`, nothing counts that the program does after the table last changed."""
        frozen, director = self.scratch / "frozen", self.director

        def freeze(*_):
            shutil.rmtree(frozen, ignore_errors=True)
            shutil.copytree(_home(), frozen)

        if killed:
            freeze()
            director.changed.connect(freeze)
            director.clock.changed.connect(freeze)
        yield
        if killed:
            director.changed.disconnect(freeze)
            director.clock.changed.disconnect(freeze)
        self.window.show_start()
        if killed:
            shutil.rmtree(_home())
            shutil.copytree(frozen, _home())

    def expect(self, path, assisted):
        match = self.open(path)
        assert assisted or not match.assisted, "an honest game is marked as assisted"
        if assisted and not (match.assisted and saves.read_header(self.window.table.save_path).assisted):
            raise Leak("assisted: the game is not marked")


# Any game


def reopening(cheat, killed):
    """Gives no reveal back, and costs an honest player nothing."""
    with cheat.ending(killed):
        cheat.see_more()
        seen = cheat.match.history.state
    match = saves.load(cheat.path).match
    while match.can_undo():
        match.undo()
    if match.history.state.reveals < seen.reveals:
        raise Leak("reopening: a reveal is taken back")
    cheat.expect(cheat.path, assisted=False)


def going_back(cheat, killed):
    with cheat.ending(killed):
        cheat.see_more()
        match, reveals = cheat.match, cheat.match.history.state.reveals
        for _ in range(4):
            cheat.rng.choice([cheat.window.table.undo, cheat.window.table.redo, cheat.window.table.cancel])()
        if match.history.state.reveals < reveals:
            raise Leak("undo: a reveal is taken back")
        while match.history.state.reveals >= reveals:
            cheat.window.menus["take-back"].trigger()
    cheat.expect(cheat.path, assisted=True)


def an_older_copy(cheat, killed):
    copy = cheat.copy()
    with cheat.ending(killed):
        cheat.see_more()
    cheat.expect(copy, assisted=True)


def the_previous_copy(cheat, killed):
    with cheat.ending(killed):
        cheat.see_more()
    cheat.path.write_text("{")
    cheat.window.open_file(cheat.path)
    cheat.player.click("confirm")
    if not cheat.match.assisted:
        raise Leak("assisted: the previous copy is not marked")


def _looking_ahead(cheat, killed, look):
    with cheat.ending(killed):
        look()
    cheat.expect(cheat.path, assisted=True)


def ahead_in_a_copy(cheat, killed):
    cheat.open(cheat.copy())
    _looking_ahead(cheat, killed, cheat.see_more)


def ahead_while_deleted(cheat, killed):
    cheat.open(cheat.copy())
    deleted = library.delete(cheat.path)
    with cheat.ending(killed):
        cheat.see_more()
    cheat.expect(library.restore(deleted), assisted=True)


def ahead_by_playing_on(cheat, killed):
    cheat.window.show_start()
    cheat.window.study.replay_file(cheat.path, lambda: None)
    if "scrubber" not in cheat.window.overlay.controls():
        cheat.player.click("confirm")
    cheat.player.press("End")
    cheat.player.click("play-on")
    _looking_ahead(cheat, killed, cheat.see_more)


def ahead_by_its_code(cheat, killed):
    cheat.see_more()
    match = cheat.match
    cheat.window.menus["deals"].trigger()
    cheat.player.type("code", code_for(match.game, match.setup, 0))
    cheat.player.click("play-code")
    assert cheat.match is not match
    _looking_ahead(cheat, killed, lambda: (cheat.play_until(cheat.is_free), cheat.see_more()))


def ahead_by_a_stand_in(cheat, killed):
    match = cheat.open(cheat.copy())
    cheat.window.table.change_chair(0, replace(match.chairs[0], kind="easy"))
    _looking_ahead(cheat, killed, cheat.see_more)


def ahead_by_conceding(cheat, killed):
    """The replay of a finished game shows everything."""
    cheat.open(cheat.copy())
    _looking_ahead(cheat, killed, lambda: cheat.window.table.concede(0))


def taking_the_other_chair(cheat, killed):
    copy = cheat.copy()
    _looking_ahead(cheat, killed, lambda: cheat.window.table.change_chair(1, Chair("Me again", HUMAN)))
    cheat.expect(copy, assisted=True)


def ahead_in_a_second_window(cheat, killed):
    first, match = cheat.player, cheat.match
    cheat.player = second = type(first)()
    try:
        second.window._bots = _IdleBots()
        cheat.open(cheat.path)
        cheat.see_more()
        first.window.table.concede(0)
    finally:
        cheat.player = first
        second.quit()
    if not match.assisted or not load_records().results[-1].assisted:
        raise Leak("assisted: the first window's game is not marked")


def replaying(cheat, killed):
    """Among computers or, every other time, among people, who may not peek at a computer either."""
    if killed:
        game = cheat.match.game
        cheat.window.open_match(Match(game, Setup(game.id, seated(game, HUMAN, HUMAN, "easy"), {}, 1)))
    cheat.see_more()
    match, table = cheat.match, cheat.window.table
    table.director.peek(len(match.chairs) - 1)
    if table.director.curtain.viewer not in (None, *match.people) or cheat.window.menus["review"].isEnabled():
        raise Leak("peek: a computer's cards can be seen")
    cheat.window.menus["replay"].trigger()
    if match.game.from_memory:
        assert "scrubber" not in cheat.window.overlay.controls(), "the replay of a memory game does not ask"
        cheat.player.click("confirm")
        assert match.assisted
    page = cheat.window.overlay
    allowed = (None,) if table.director.curtain.in_use else (None, *match.people)
    for view in page._views:
        page._choose_view(view)
        page.jump(page.length)
        if page.table.director.curtain.viewer not in allowed or "secrets" in page.controls():
            raise Leak(f"replay: it offers the view {view}")
    if page.table.match.history.state != (match.history.last_settled() or (0, None))[1]:
        raise Leak("replay: it does not end at the last settled position")


# Tests of memory


def _study_a_card(cheat):
    def studying(match):
        prompt = match.prompt()
        if prompt.seat == 0 and move("earn") in match.legal_moves():
            cheat.director.enact([move("earn")])
        return prompt.seat == 0 and prompt.kind == "study"

    cheat.play_until(studying)
    cheat.director.clock.pause()


def _spend(cheat, seconds):
    clock, now = cheat.director.clock, [0.0]
    clock.steady = clock.wall = lambda: now[0]
    clock.resume()
    for _ in range(seconds):
        now[0] += 1
        clock.tick()
    return clock.countdown().seconds


def _answers_are_shown(cheat):
    return any(key.startswith("line:") for key in cheat.window.table.presenter.pieces)


def reopening_a_timed_card(cheat, killed):
    _study_a_card(cheat)
    with cheat.ending(killed):
        left = _spend(cheat, 3)
        assert _answers_are_shown(cheat)
    cheat.expect(cheat.path, assisted=False)
    if _answers_are_shown(cheat) or cheat.director.clock.countdown().seconds > left:
        raise Leak("reopening: it gives more time with the card")


def studying_in_a_copy(cheat, killed):
    _study_a_card(cheat)
    cheat.open(cheat.copy())
    _looking_ahead(cheat, killed, lambda: _spend(cheat, 3))


def reading_an_older_copy(cheat, killed):
    _study_a_card(cheat)
    copy = cheat.copy()
    cheat.director.enact([move("ready")])
    cheat.open(copy)
    _looking_ahead(cheat, killed, lambda: None)


def looking_the_answers_up(cheat, killed):
    def can_read():
        cheat.window.study.show_cards("artifact")
        return "kind:quiz" in cheat.window.overlay.controls()

    _study_a_card(cheat)
    match, card = cheat.match, cheat.match.view(0).challenge.card
    zoom = cheat.window.table.presenter.table.zoom(card)
    if zoom.component or all(item.shown in zoom.text for item in match.view(0).catalogue.exam(card).items):
        raise Leak("zoom: the log's card has its answers")
    with cheat.ending(killed):
        readable = can_read()
    if readable or can_read():
        raise Leak("reference: it has the answers")
    cheat.window.close_page()
    cheat.window.start_screen.refresh()
    cheat.window.start_screen._continue._draw_table()
    if "thumbnail" in cheat.window.start_screen.controls():
        raise Leak("thumbnail: it shows the card")
    deleted = library.delete(cheat.path)
    assert can_read()
    cheat.expect(library.restore(deleted), assisted=True)


def replaying_a_marked_copy(cheat, killed):
    cheat.see_more()
    cheat.play_until(cheat.is_free)
    copy = cheat.copy()
    cheat.see_more()
    cheat.expect(copy, assisted=True)
    cheat.window.menus["replay"].trigger()
    cheat.expect(cheat.path, assisted=True)


EVERYWHERE = (
    reopening,
    going_back,
    an_older_copy,
    the_previous_copy,
    ahead_in_a_copy,
    ahead_while_deleted,
    ahead_by_playing_on,
    ahead_by_its_code,
    ahead_by_a_stand_in,
    ahead_by_conceding,
    ahead_in_a_second_window,
    taking_the_other_chair,
    replaying,
)
ONLY = {
    "artifact": (reopening_a_timed_card, studying_in_a_copy, reading_an_older_copy, looking_the_answers_up),
    "artifact-memory": (replaying_a_marked_copy,),
}


def tries_for(game_id):
    return (*EVERYWHERE, *ONLY.get(game_id, ()))


def attempt(player, trick, game_id, seed):
    """In an empty home. Odd seeds kill the program, and even ones leave the table."""
    player.window.show_start()
    player.window.settings.opened_elsewhere = ()
    shutil.rmtree(_home(), ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            trick(Cheat(player, game_id, seed, Path(scratch)), killed=bool(seed % 2))
        except Exception as error:
            error.add_note(f"{trick.__name__} in {game_id}, seed {seed}")
            raise
        finally:
            player.window.show_start()
