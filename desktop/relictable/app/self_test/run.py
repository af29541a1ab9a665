"""`relictable self-test`: every game, played to its end through the real window."""

import secrets
import sys
import time
import traceback
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from relictable.app.launch import application
from relictable.app.self_test.ears import sound_report
from relictable.app.self_test.fingers import Fingers, press_widget
from relictable.app.self_test.hands import Hands, Stuck, click_widget, settle, wait_until
from relictable.app.self_test.home import throwaway_home
from relictable.app.self_test.player import Player
from relictable.app.self_test.watch import watching
from relictable.app.window import MainWindow
from relictable.core.errors import UserError
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import get_game
from relictable.play import saves
from relictable.play.match import Match
from relictable.tables.registry import get_entry


def run_self_test(
    game_ids: Sequence[str], size: tuple[int, int], screenshots: Path | None, keyboard: bool = False
) -> int:
    """Gives the exit status: 0 if every game was played to its score sheet with no fault, otherwise 1."""
    with throwaway_home(), watching() as faults:
        application()
        window = MainWindow()
        window.settings.animation_speed = "off"
        window.settings.muted = True
        window.resize(*size)
        window.show()
        try:
            wait_until(window.windowHandle().isExposed, "the window to appear")
            if keyboard:
                window.activateWindow()
                wait_until(window.isActiveWindow, "the window to get the keyboard")
            _Camera(window, screenshots, "start").look("screen")
            print(sound_report())
            for game_id in game_ids:
                for name, setup in _games_of(game_id).items():
                    if not faults:
                        _play(
                            window, game_id, setup, _Camera(window, screenshots, f"{game_id}-{name}"), faults, keyboard
                        )
        except (Stuck, UserError) as error:
            faults.append(str(error))
        except Exception:
            faults.append(traceback.format_exc())
        finally:
            if faults:
                _report(window, screenshots)
            window.close()
            window.deleteLater()
            settle()
    for fault in dict.fromkeys(faults):
        print(fault, file=sys.stderr)
    print("The self-test failed." if faults else "The self-test passed.")
    return 1 if faults else 0


class _Camera:
    """Saves the first sight of each kind."""

    def __init__(self, window: MainWindow, folder: Path | None, prefix: str) -> None:
        self._window, self._folder, self._prefix = window, folder, prefix
        self._seen: set[str] = set()

    def look(self, name: str) -> None:
        if self._folder is not None and name not in self._seen:
            self._seen.add(name)
            if (screen := self._window.table_screen) is not None:
                wait_until(lambda: screen.stage.drawn, "the pieces to be drawn")
            path = self._folder / f"{self._prefix}-{name}.png"
            if not self._window.grab().save(str(path), quality=80):
                raise Stuck(f"{path} could not be written.")


def _games_of(game_id: str) -> dict[str, Setup | None]:
    """By the name that their screenshots get. None is the game that the solo button starts."""
    game = get_game(game_id)
    seats = (HUMAN, HUMAN, *["easy"] * (game.seat_counts[-1] - 2))
    trials = {f"trial{number}": setup for number, setup in enumerate(get_entry(game_id).trials, 1)}
    return {"solo": None, "seats": Setup(game_id, seats, game.room_for(len(seats))), **trials}


def _play(
    window: MainWindow, game_id: str, setup: Setup | None, camera: _Camera, faults: list[str], keyboard: bool
) -> None:
    began, game = time.monotonic(), get_game(game_id)
    if setup is None:
        (press_widget if keyboard else click_widget)(window.solo_button(game_id))
    else:
        window.open_match(Match(game, replace(setup, seed=secrets.randbits(32))))
    screen = window.table_screen
    if screen is None:
        raise Stuck(f"The solo button of {game.name} opened no table.")
    match, path = screen.match, screen.save_path
    hands = Fingers if keyboard else Hands
    player = Player(screen, camera.look, faults, hands)
    player.play_to_the_end()
    if faults:
        return
    wait_until(lambda: window.table_screen is None, "the start screen")
    result = match.result()
    if result is None or path is None or saves.load(path).match.result() != result:
        raise Stuck(f"The saved game of {game.name} does not hold its result.")
    scores = ", ".join(f"{name} {score}" for name, score in zip(match.names, result.scores, strict=True))
    print(f"{game.name}: {scores}; {player.gestures} decisions by {hands.device} in {time.monotonic() - began:.0f} s.")


def _report(window: MainWindow, screenshots: Path | None) -> None:
    if screenshots is not None:
        window.grab().save(str(screenshots / "failure.png"))
    if window.table_screen is not None:
        match = window.table_screen.match
        seats = ",".join(match.setup.seats)
        options = "".join(f" --option {key}={value}" for key, value in match.setup.options.items())
        game = f"{match.game.id} --seats {seats}{options} --seed {match.setup.seed}"
        print(f"{game}, move {match.move_count}:", file=sys.stderr)
