import sys
import wave

import numpy as np
import pytest

from installer import make_sounds
from relictable.app.self_test.ears import sound_report
from relictable.app.self_test.hands import wait_until
from relictable.core.events import Announced, Counted, Flipped, Moved, Shuffled
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play.match import Match
from relictable.play.settings import Settings
from relictable.tables.registry import table_for
from relictable.tabletop.sound import speaker
from relictable.tabletop.sound.effects import effects_of
from tests.seating import seated
from tests.tabletop.toy_table import DRAW, END, GemTable


def test_the_sounds_are_those_that_the_script_makes_and_none_is_loud_or_clicks(tmp_path):
    make_sounds.write_all(tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == speaker.effect_names()
    for name in speaker.effect_names():
        with wave.open(str(tmp_path / f"{name}.wav")) as file:
            made = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
            assert file.getframerate() == speaker.RATE
        assert np.allclose(made, speaker.samples_of(name), atol=1e-4)
        assert 0.2 < np.abs(made).max() <= 0.5 and np.abs(made[[0, -1]]).max() < 0.002


def test_events_make_a_few_sounds_by_their_kind_and_a_table_can_choose_others(qt_app):
    events = [Moved(0, "a", "deck", "hand"), Moved(0, "b", "deck", "hand"), Announced(0, "pass"), Counted(0, "gold", 2)]
    assert effects_of(events, {}) == ["card", "token"]
    assert effects_of(events, {"gold": "coin", "hand": ""}) == ["coin"]
    assert effects_of([Shuffled(0, "deck"), Flipped(0, "a", "deck"), *events], {}) == ["shuffle", "flip", "card"]
    for game in all_games():
        table = table_for(Match(game, Setup(game.id, seated(game, "easy", "easy"))))
        assert set(table.sounds.values()) <= {*speaker.effect_names(), ""}


@pytest.mark.parametrize("gem", ["jade", "ruby"])
def test_a_secret_draw_sounds_the_same_whatever_it_is(gems, heard, gem):
    class Telltale(GemTable):
        sounds = {"jade": "coin"}  # noqa: RUF012

    hands = gems(table=Telltale, bag=(gem, "opal", "opal"))
    hands.drag("bag", "tray")
    wait_until(lambda: heard, "a sound")
    assert heard == ["card"]


def test_the_turn_chimes_when_it_comes_back_and_so_does_the_end(gems, heard):
    hands = gems(moves=(DRAW,))
    director = hands.screen.director
    director.play((END,))
    wait_until(lambda: "turn" in heard, "the chime")
    assert director.deciding and heard.count("turn") == 1
    while director.match.result() is None:
        director.play(director.match.legal_moves()[:1])
        wait_until(lambda: not director.waiting, "the other seat")
    wait_until(lambda: heard[-1] in ("win", "end"), "the last sound")
    assert (heard[-1] == "win") == (0 in director.match.result().winners)


def test_a_device_is_given_the_effect_at_the_chosen_volume(qt_app, monkeypatch):
    given, open_device, stream = [], speaker.open_device, speaker.Mixer.stream

    def recorded(mixer):
        inner = stream(mixer)
        frames = yield next(inner)
        while True:
            given.append(inner.send(frames))
            frames = yield given[-1]

    monkeypatch.setattr(speaker.Mixer, "stream", recorded)
    monkeypatch.setattr(speaker, "open_device", lambda mixer: open_device(mixer, dummy=True))
    monkeypatch.setattr(speaker, "_STALE_SECONDS", 60)
    loud, tick = speaker.Speaker(), speaker.samples_of("tick")
    loud.play(["win"], Settings(muted=True))
    loud.play(["tick"], Settings(volume=50))
    wait_until(lambda: np.count_nonzero(np.frombuffer(b"".join(given), np.float32)) >= np.count_nonzero(tick), "it")
    loud.close()
    assert np.allclose(np.trim_zeros(np.frombuffer(b"".join(given), np.float32)), np.trim_zeros(tick) / 4)


def test_without_the_library_it_is_silent_and_says_so_once(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    caplog.set_level("INFO")
    silent = speaker.Speaker()
    for _ in range(3):
        silent.play(["tick"], Settings())
    silent.close()
    assert [record.levelname for record in caplog.records] == ["INFO"]
    assert sound_report().startswith("Sound: none")
