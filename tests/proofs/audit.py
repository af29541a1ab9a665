"""Takes a picture of every screen and every kind of prompt, and lists the text that does not fit its box.

    .venv/bin/python -m tests.proofs.audit [app | GAME | SAVE.relic]... [--out FOLDER] [--size 1366x768] [--scale 1.5]

Tables have the most players, with long and non-Latin names. A misfit is listed where it is first seen.
"""

import argparse
import fnmatch
import os
import re
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from relictable.app.launch import application
from relictable.games.registry import all_games, get_game
from relictable.play import saves
from tests.app.shell import Player
from tests.app.sights import app_sights
from tests.fit import misfits, zoom_misfits
from tests.sights import NAMES, around_the_table, crowded_setups, show, sit_still, table_sights


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.proofs.audit", description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help="app, a game or a saved game (default: all but saves)")
    parser.add_argument("--out", type=Path, help="the folder for the pictures (default: take none)")
    parser.add_argument("--size", default="1366x768", help="the screen, in its own pixels")
    parser.add_argument("--scale", type=float, default=1, help="the scale factor")
    parser.add_argument("--text", type=int, default=100, choices=(100, 125, 150), help="the text size")
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=["*"], metavar="NAME", help="of sights, such as '1-late*'")
    parser.add_argument("--every", action="store_true", help="every prompt, with pictures of new misfits only")
    return parser.parse_args()


def sights(player, part, options):
    if part == "app":
        yield from app_sights(player)
    elif part.endswith(saves.SUFFIX):
        show(sit_still(player, saves.load(Path(part)).match))
        yield "table"
        yield from around_the_table(player)
    else:
        game = get_game(part)
        yield from table_sights(player, game, crowded_setups(game, options.seed), options.every)


def photograph(window, path):
    if screen := window.table_screen:
        screen.stage.cut()
        for sprite in screen.stage.sprites("table").values():
            if sprite.blurred:
                sprite.sharpen()
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = window.grab()
    if menu := QApplication.activePopupWidget():
        with QPainter(picture) as painter:
            painter.drawPixmap(window.mapFromGlobal(menu.pos()), menu.grab())
    picture.save(str(path), quality=90)  # For a PNG, quality only trades size for speed.


def main(options):
    application()
    player, count, known = Player(), 0, set()
    window = player.window
    window.resize(*(round(int(side) / options.scale) for side in options.size.split("x")))
    window.settings.muted = True
    while window.settings.text_size < options.text:
        window.menus["larger"].trigger()
    for part in options.parts or ["app", *(game.id for game in all_games())]:
        for name in sights(player, part, options):
            if not any(fnmatch.fnmatch(name, pattern) for pattern in options.only):
                continue
            count += 1
            found = misfits(window, NAMES)
            if window.table_screen and not window.overlay:
                found += zoom_misfits(window.table_screen, NAMES)
            name = f"{Path(part).stem}-{re.sub(r'[^a-zA-Z0-9]+', '-', name)}"
            if fresh := [each for each in dict.fromkeys(found) if each not in known]:
                known.update(fresh)
                print(name, *fresh, sep="\n    ", flush=True)
            if options.out and (fresh or not options.every):
                photograph(window, options.out / f"{name}.png")
    player.quit()
    print(f"{len(known)} misfits in {count} sights, in {time.process_time():.0f} s of processor time.")
    return bool(known)


if __name__ == "__main__":
    chosen = arguments()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RELICTABLE_HOME": home, "QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": str(chosen.scale)}
        sys.exit(main(chosen))
