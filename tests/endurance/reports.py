"""A planted fault must leave the game saved, be explained, and give a report with which the command meets it again."""

import io
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from relictable.app import rescue
from relictable.app.launch import rescuing
from relictable.app.self_test.hands import wait_until
from relictable.cli.main import main
from relictable.games.registry import all_games
from relictable.play import saves
from relictable.play.reports import SUFFIX
from tests.endurance.plants import FOR_A_COMPUTER, PLANTS, SECRET
from tests.endurance.windows import game_at_a_choice, new_player, sit_down, start_qt


def parts(share):
    return [[game.id, seed] for seed in range(max(1, round(share))) for game in all_games()]


def run(part):
    for name in PLANTS:
        try:
            round_trip(*part, name)
        except Exception as error:
            error.add_note(f"The plant was {name}.")
            raise
    return len(PLANTS)


def report(results):
    yield (
        f"{sum(results)} planted faults of {len(PLANTS)} kinds each left the game saved and were explained. Each "
        "report reproduced its fault, and passed once that was taken out."
    )


def round_trip(game_id, seed, name):
    start_qt()
    computer = PLANTS[name] in FOR_A_COMPUTER
    match = game_at_a_choice(game_id, seed, int(computer))
    plant = PLANTS[name](match)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"sent{SUFFIX}")
        with plant.patch:
            meet(match, plant, computer, path)
            status, printed = reproduce(path)
            assert status == 1 and "The fault came again" in printed, printed
        status, printed = reproduce(path)
        assert status == 0, printed


def meet(match, plant, computer, path):
    count = match.move_count
    with new_player() as player, rescuing(window := player.window):
        plant.provoke(player, sit_down(player, match))
        wait_until(lambda: window.overlay and window.overlay.title == rescue.TITLE, "an explanation")
        assert "Your game is saved" in window.overlay.text and SECRET not in window.overlay.text
        if computer:
            wait_until(lambda: match.move_count > count, "the computer to play on")
        assert match.move_count == count or not plant.refuses
        assert saves.load(window.table.save_path).match.history.state == match.history.state
        with patch.object(rescue, "ask_to_save", lambda *arguments: arguments[-1](path)):
            player.click("confirm")


def reproduce(path):
    with redirect_stdout(io.StringIO()) as printed:
        return main(["reproduce", str(path)]), printed.getvalue()
