"""Each game's moments, found in games that Easy plays."""

from functools import cache

import pytest
from PySide6.QtCore import Qt

from relictable.app.self_test.hands import settle, wait_until
from relictable.core.events import Announced, Flipped
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import get_game
from relictable.play.match import Match
from relictable.play.thinking import think
from relictable.tables.registry import table_for
from relictable.tabletop.chrome.ending import ending_controls, verdict
from relictable.tabletop.chrome.reckoning import naming_time, reckoning
from relictable.tabletop.cues import cues_for
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH
from relictable.tabletop.table import context_for
from tests.games.lost_legacy import rounds
from tests.tabletop.looking import Projector, bar

SETUPS = {
    "arnak": Setup("arnak", (HUMAN, "easy"), seed=1),
    "valhalla": Setup("valhalla", (HUMAN, get_game("valhalla").opponent), seed=2),
    "lost-legacy": Setup("lost-legacy", (HUMAN, "easy", "easy", "easy"), seed=4),
    "artifact": Setup("artifact", (HUMAN, "easy", "easy"), {"length": "short"}, 1),
}


def announces(what):
    return lambda step: any(isinstance(event, Announced) and event.what == what for event in step.events)


KINDS = {
    "discovery": ("arnak", lambda step: any(isinstance(event, Flipped) for event in step.events)),
    "guardian": ("arnak", announces("overcome")),
    "reaper": ("valhalla", lambda step: step.move.verb == "reap"),
    "search": ("lost-legacy", announces("search")),
    "legacy": ("lost-legacy", announces("found")),
    "return": ("artifact", announces("return")),
}


@cache
def whole_game(game):
    match, steps = Match(get_game(game), SETUPS[game]), []
    while match.acting_seat() is not None:
        steps.append(match.play(think(match.bot_task("easy"))))
    return match, steps


def just_before(kind):
    game, happens = KINDS[kind]
    match = Match(get_game(game), SETUPS[game])
    for step in whole_game(game)[1]:
        if happens(step):
            return match, step.move
        match.play(step.move)
    raise AssertionError(f"The game of {game} has no {kind}.")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("viewer", [0, None])
def test_a_moment_is_short_and_tells_its_news_within_the_canvas(qt_app, kind, viewer):
    match, move = just_before(kind)
    table = table_for(match)
    before = table.layout(context_for(match, viewer)).pieces
    events = match.play(move).seen_by(viewer)
    after = table.layout(context_for(match, viewer)).pieces
    moment = cues_for(table, before, after, events).moment
    assert 1000 < moment.milliseconds < 2300
    assert {*moment.hides, *moment.waits} <= {piece.key for piece in (*before, *after)}
    telling = [each for each in moment.flights if each.tells]
    assert telling
    for each in telling:
        pause = max((leg for leg in each.legs if leg.to.opacity), key=lambda leg: leg.milliseconds).to
        assert each.face.width / 2 <= pause.x <= CANVAS_WIDTH - each.face.width / 2
        assert each.face.height / 2 <= pause.y <= CANVAS_HEIGHT - each.face.height / 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_moment_leaves_the_table_as_it_should_be(open_table, kind):
    match, move = just_before(kind)
    hands = open_table(match, size=(640, 360), animation_speed="normal")
    hands.screen.director.stop()
    film = Projector(hands)
    items = len(film.stage.scene().items())
    hands.screen.presenter.follow([match.play(move)])
    film.run(700)
    assert len(film.stage.scene().items()) > items + 5
    film.run(2800)
    assert not film.stage.motion.busy
    hands.check_scene()
    # Only the shade is left unseen.
    assert sum(not item.opacity() for item in film.stage.scene().items()) == 1


@pytest.mark.parametrize("game", SETUPS)
def test_the_running_totals_end_on_the_scores(qt_app, game):
    match = whole_game(game)[0]
    result, theme = match.result(), table_for(match).theme
    controls = ending_controls(result, match.names, (None,) * len(match.names), False, theme)
    moment = reckoning(result, {control.piece.key: control.piece for control in controls}, theme, match.people)
    totals = [each for each in moment.flights if each.face.args == (0,)][: len(result.scores)]
    shown = [[each.face, *(leg.then.keywords["face"] for leg in each.legs if leg.then)] for each in totals]
    assert tuple(faces[-1].args[0] for faces in shown) == result.scores
    assert moment.hides["@verdict"] > max(each.milliseconds for each in totals)
    assert moment.milliseconds < 5000


def just_ended(open_table, game):
    """A table that has seen the last move played, and has not begun to count."""
    match, (*earlier, last) = Match(get_game(game), SETUPS[game]), whole_game(game)[1]
    for step in earlier:
        match.play(step.move)
    hands = open_table(match, size=(640, 360), animation_speed="normal")
    director, film = hands.screen.director, Projector(hands)
    director.stop()
    director.changed.emit([match.play(last.move)])
    return hands, film


@pytest.mark.parametrize("skipped", [False, True])
def test_neither_the_bar_nor_a_sound_tells_the_result_before_it_is_counted(open_table, heard, skipped):
    hands, film = just_ended(open_table, "valhalla")
    match, director = hands.screen.match, hands.screen.director

    def told():
        settle()
        return verdict(match.result(), match.names) in bar(hands), bool({"win", "end"} & set(heard))

    wait_until(lambda: heard, "the last move's sound")
    assert told() == (False, False)
    director.finished.emit()
    film.run(round(naming_time(match.result())) - 100)
    assert told() == (False, False)
    if skipped:
        hands.key(Qt.Key.Key_Escape)
    else:
        film.run(140)
    assert told() == (True, True)
    assert hands.screen.presenter.overlays.scores


def test_arnaks_shields_keep_the_totals_back_until_they_are_counted(open_table):
    hands, film = just_ended(open_table, "arnak")
    match, director = hands.screen.match, hands.screen.director

    def told():
        settle()
        panels = (hands.screen.presenter.pieces[f"seat:{seat}"] for seat in (0, 1))
        return [
            (str(score) in panel.face.args, f"{score} points" in panel.zoom.text)
            for panel, score in zip(panels, match.result().scores, strict=True)
        ]

    assert told() == [(False, False)] * 2
    director.finished.emit()
    film.run(round(naming_time(match.result())) - 100)
    assert told() == [(False, False)] * 2
    film.run(140)
    assert told() == [(True, True)] * 2


@pytest.mark.parametrize("copy", [0, 1])
def test_of_a_pair_in_lost_legacy_the_dragged_copy_goes_to_the_discards(open_table, copy):
    match = rounds.match_at(rounds.hands("assault assault", "old-map", "ship"), seats=(HUMAN, "easy", "easy"))
    hands = open_table(match, animation_speed="normal")
    film, pieces = Projector(hands), hands.screen.presenter.pieces
    key = [key for key, piece in pieces.items() if piece.hand][copy]
    dragged = film.stage.sprites("table")[key]
    hands.drag(key, "seat:0")
    film.stage.cut()
    (shown,) = (key for key, sprite in film.stage.sprites("table").items() if sprite is dragged)
    assert "discard" in hands.screen.presenter.pieces[shown].name
