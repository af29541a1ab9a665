"""Walks a window through every screen that is not a table, giving each one's name while it is shown."""

from unittest.mock import patch

from PySide6.QtCore import QPoint

from relictable.app.bot_process import BotProcess
from relictable.app.rescue import rescue
from relictable.app.self_test.hands import settle, wait_until
from relictable.app.start.options import has_picker
from relictable.app.trail import Trail
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games, can_be_corrected, get_game
from relictable.play import lessons, library, saves
from relictable.play.home import saves_folder
from relictable.play.packs import shelf
from relictable.play.packs.missed import missed_in
from relictable.play.packs.reading import read_pack
from relictable.play.records import add_records, records_of
from relictable.play.reports import Fault
from relictable.play.thinking import think
from tests.samples.make_packs import FOLDER
from tests.sights import NAMES, crowded_setups, named_match, sit_still


def _played(game, setup, moves=10_000, level="easy"):
    match = named_match(game, setup)
    while match.prompt() and match.move_count < moves:
        match.play(think(match.bot_task(level)))
    return match


def _pages(window, *names):
    for name in names:
        window.menus[name].trigger()
        yield name
        window.close_page()


def _tabs(window, prefix):
    """Presses in turn each control whose name starts so."""
    for name in [name for name in window.overlay.controls() if name.startswith(prefix)]:
        window.control(name).click()
        yield name.removeprefix(prefix)


def _within(title, sights):
    return (f"{title}-{name}" for name in sights)


def first_visit(player):
    window = player.window
    yield "start"
    yield from _pages(window, "all-games", "records", "packs", "deals", "settings", "keys", "controls", "about")


def menus(player):
    window = player.window
    for title in window.menuBar().actions():
        title.menu().popup(window.mapToGlobal(window.menuBar().actionGeometry(title).bottomLeft() + QPoint(0, 1)))
        yield title.text().replace("&", "").lower()
        title.menu().hide()


def setting_out(player):
    window, start = player.window, player.window.start_screen
    for game in all_games():
        form = start._forms[game.id]
        for index, place in enumerate(form.places):
            form.seat(index, HUMAN if index != 1 else "hard")
            place.typed = NAMES[index]
        start.pick(game.id)
        yield game.id
        for option in (None, *filter(has_picker, game.options)):
            start._open(option)
            yield f"{game.id}-{option.key if option else 'more'}"
            window.close_page()


def learning(player):
    window = player.window
    window.menus["learn"].trigger()
    yield from _within("lessons", _tabs(window, "game:"))
    for game in all_games():
        window.study.show_reference(game.id)
        yield from _within(game.id, _tabs(window, "part:"))
    window.study.take(lessons.chapters_of("arnak")[0])
    assert player.match
    yield "lesson"
    window.show_start()


def packs(player):
    window = player.window
    (broken := saves_folder().parent / "Вопросы.csv").write_text("card,question,answer\n山田,2+2?,\n", "utf-8")
    for path in (FOLDER / "history.csv", broken):
        window.packs.open_file(path)
        yield from _within(path.stem if path.stem.isascii() else "broken", _tabs(window, "view:"))
    window.packs.open_file(FOLDER / "arnak.toml")
    yield "corrections"
    for game in (each for each in all_games() if can_be_corrected(each.id)):
        window.packs.correct(game.id, max(game.components(), key=lambda each: len(each.text)).id)
        yield f"correct-{game.id}"
    kept = [shelf.keep(read_pack(FOLDER / f"{name}.toml"), name) for name in ("arnak", "valhalla", "lost-legacy")]
    kept.append(shelf.keep(read_pack(FOLDER / "history.csv"), "artifact"))
    window.packs.show_shelf()
    yield "shelf"
    player.click("remove:0")
    yield "remove"
    for entry in kept:
        shelf.remove(entry)
    window.close_page()


def looking_back(player):
    window, game = player.window, get_game("valhalla")
    for seed in range(12):
        add_records(records_of(match := _played(game, Setup(game.id, (HUMAN, game.opponent), seed=seed))))
    window.start_screen.pick(game.id)
    yield from _pages(window, "records")
    sit_still(player, match)
    jobs = []
    with patch.object(BotProcess, "work", lambda _, job, reply: jobs.append((job, reply))):
        window.menus["review"].trigger()
        yield "review-waiting"
        while jobs:
            job, reply = jobs.pop()
            reply(job())
        yield "review"
    game = get_game("lost-legacy")
    sit_still(player, _played(game, crowded_setups(game)[-1]))
    window.menus["replay"].trigger()
    wait_until(lambda: window.overlay.table.playing, "the replay")
    window.overlay.jump(12)
    yield "replay"
    window.show_start()


def in_mid_game(player):
    window = player.window
    for index, game in enumerate([*all_games(), *all_games()]):
        match = _played(game, crowded_setups(game)[0], 8)
        match.title = NAMES[index] if index < 3 else ""
        saves.save(match, library.new_path(game.id))
        if index in (3, 9):
            window.show_start()
            yield f"start-with-{index + 1}-games"
    (damaged := library.new_path("arnak")).write_text('{"format": "relic')
    yield from _pages(window, "all-games")
    window.open_file(damaged)
    yield "damaged"
    game = get_game("artifact")
    sit_still(player, _played(game, crowded_setups(game)[0], 30))
    yield from _pages(window, "chairs", "concede", "share")
    bar = window.safekeeping.bar
    bar.warn("This game is not being saved.", "The disk is full.", offers_elsewhere=True)
    yield "not-saving"
    bar.tell("")
    rescue(window, Trail(window), Fault("KeyError", "relictable.bots.arnak:choose"))
    wait_until(lambda: window.overlay, "the fault’s page")
    yield "fault"
    window.show_start()
    game = get_game("artifact")
    match = named_match(game, Setup(game.id, (HUMAN,) * 2, seed=3))
    while not any(miss.seat == 0 for miss in missed_in(match)):
        match.play(think(match.bot_task("random")))
    sit_still(player, match)
    window.table_screen.concede(0)
    settle()
    yield from _pages(window, "missed")
    window.show_start()


WALKS = {
    "first": first_visit,
    "menu": menus,
    "set-up": setting_out,
    "learn": learning,
    "packs": packs,
    "back": looking_back,
    "mid": in_mid_game,
}


def app_sights(player):
    for title, walk in WALKS.items():
        yield from _within(title, walk(player))
