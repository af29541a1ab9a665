import pytest

from relictable.app.window import MainWindow
from relictable.core.stack import StackState
from relictable.games.arnak.position import Position as ArnakPosition
from relictable.games.lost_legacy.position import Position as LegacyPosition
from relictable.games.lost_legacy.trail import EVERYONE
from relictable.games.registry import all_games, get_game
from relictable.games.valhalla import view as valhalla_view
from relictable.games.valhalla.state import ValhallaState
from relictable.play import history, match
from relictable.play.replay import Replay
from relictable.tabletop import director, presenter
from relictable.tabletop.access.survey import Survey
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.still import render_still
from relictable.tabletop.table import context_for
from tests.app.shell import Player
from tests.endurance import secrets
from tests.endurance.secrets import cheats
from tests.endurance.secrets.twins import Leak, play_twins
from tests.endurance.secrets.viewers import AtTheEngine, AtTheTable, AtTheWindow


@pytest.fixture
def player(qt_app):
    player = Player()
    yield player
    player.quit()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_twins_are_shown_the_same(qt_app, game):
    assert play_twins(game, 1, AtTheEngine, 20)["positions"] > 30
    assert play_twins(game, 2, AtTheTable, 2)["positions"] >= 2


def test_twins_are_painted_the_same(qt_app):
    result = secrets.run(["lost-legacy", "window", 0, 1])
    assert "At the window, 1 twins" in list(secrets.report([result]))[2]


def _and_secrets(original, state_of=lambda self: self.history.state):
    return lambda self, *details: f"{original(self, *details)} {state_of(self).secrets()}"


def _wrapped(owner, name, change):
    return owner, name, change(getattr(owner, name))


def _actors_context(original):
    return lambda played, viewer, *rest: original(played, played.acting_seat(), *rest)


def _actors_thumbnail(screen, width):
    return render_still(screen.presenter.table, context_for(screen.match, screen.match.acting_seat()), width)


def _cues_from_all_events(follow):
    def planted(self, steps):
        follow(self, steps)
        self.stage.show_pieces("carried", [], [step.events for step in steps])

    return planted


PLANTS = {
    "audience": (
        "arnak",
        AtTheEngine,
        _wrapped(ArnakPosition, "moved", lambda moved: lambda *details, secret=False: moved(*details)),
    ),
    "events": ("lost-legacy", AtTheEngine, (history, "as_seen_by", lambda event, seat: event)),
    "view: .* tell the twins apart": ("valhalla", AtTheEngine, (valhalla_view, "sorted", list)),
    "view: .* no event shows it": (
        "lost-legacy",
        AtTheEngine,
        _wrapped(LegacyPosition, "show", lambda show: lambda state, token, seats: show(state, token, EVERYONE)),
    ),
    "resample": ("valhalla", AtTheEngine, (ValhallaState, "resample", lambda state, seat, seed: state.clone())),
    "undo: .* no reveal": (
        "valhalla",
        AtTheEngine,
        (StackState, "take_hidden", lambda state, pile, place=0: pile.pop(place)),
    ),
    "refusals": ("valhalla", AtTheEngine, _wrapped(match.Match, "why_not", _and_secrets)),
    "header": ("valhalla", AtTheEngine, _wrapped(match.Match, "summary", _and_secrets)),
    "hint": ("valhalla", AtTheEngine, (match, "task_for", lambda setup, state, *_: state)),
    "pieces": ("lost-legacy", AtTheTable, _wrapped(director, "context_for", _actors_context)),
    "animation": ("lost-legacy", AtTheTable, _wrapped(presenter.Presenter, "follow", _cues_from_all_events)),
    "speech": (
        "valhalla",
        AtTheTable,
        (Survey, "hand", _and_secrets(Survey.hand, lambda survey: survey._director.match.history.state)),
    ),
    "painted thumbnail": ("lost-legacy", AtTheWindow, (TableScreen, "thumbnail", _actors_thumbnail)),
}


@pytest.mark.parametrize("complaint", PLANTS)
def test_a_planted_leak_is_caught(qt_app, monkeypatch, complaint):
    game_id, sitter, plant = PLANTS[complaint]
    monkeypatch.setattr(*plant, raising=plant[1] != "sorted")
    with pytest.raises(Leak, match=f"^{complaint}"):
        play_twins(get_game(game_id), 0, sitter, 60)


@pytest.mark.parametrize("game_id", ["valhalla", *cheats.ONLY])
def test_cheating_and_killing_the_program_gains_nothing(player, game_id):
    for trick in cheats.ONLY.get(game_id, cheats.EVERYWHERE):
        cheats.attempt(player, trick, game_id, seed=1)


def test_a_note_that_waits_for_the_player_to_leave_is_caught(player, monkeypatch):
    note = MainWindow._note_foresight
    monkeypatch.setattr(MainWindow, "_note_foresight", lambda window: window.table_screen or note(window))
    cheats.attempt(player, cheats.ahead_in_a_copy, "valhalla", seed=0)
    with pytest.raises(Leak, match="not marked"):
        cheats.attempt(player, cheats.ahead_in_a_copy, "valhalla", seed=1)


def test_a_replay_that_offers_a_computer_s_view_is_caught(player, monkeypatch):
    monkeypatch.setattr(Replay, "viewers", lambda replay, open_hands=False: [0, 1, None])
    with pytest.raises(Leak, match="replay"):
        cheats.attempt(player, cheats.replaying, "valhalla", seed=0)
