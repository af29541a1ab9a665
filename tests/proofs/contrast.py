"""Measures the contrast of text at every kind of prompt of every game, and on every other screen.

.venv/bin/python -m tests.proofs.contrast [app | GAME]...
"""

import os
import sys
import tempfile

from relictable.app.launch import application
from relictable.games.registry import all_games, get_game
from tests.app.shell import Player
from tests.app.sights import app_sights
from tests.contrast import too_faint
from tests.sights import table_sights


def main(wanted):
    application()
    player, count, faults = Player(), 0, 0
    player.window.resize(1366, 768)
    player.window.settings.muted = True
    for part in wanted or ["app", *(game.id for game in all_games())]:
        for name in app_sights(player) if part == "app" else table_sights(player, get_game(part)):
            count += 1
            if faint := too_faint(player.window):
                faults += 1
                print(f"{part}, {name}: {', '.join(faint)}", flush=True)
    player.quit()
    print(f"{faults} of {count} screens have text below level AA.")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RELICTABLE_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        sys.exit(main(sys.argv[1:]))
