"""Three ways to sit at a match and write down all that one viewer is shown: by the engine, the table and the window."""

from contextlib import contextmanager, nullcontext
from dataclasses import replace
from unittest import mock

from relictable.app.self_test.hands import settle, wait_until
from relictable.core.chance import Rng
from relictable.play import saves
from relictable.play.advice import consequences, hint_for
from relictable.play.settings import Settings
from relictable.tables.registry import table_for
from relictable.tabletop.access import voice
from relictable.tabletop.access.survey import Survey
from relictable.tabletop.director import Director
from relictable.tabletop.layout import Piece, Sheet
from relictable.tabletop.presenter import Presenter
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.sound.effects import Effects
from relictable.tabletop.sound.speaker import speaker
from relictable.tabletop.table import context_for, is_asked
from relictable.tabletop.watching import Nobody

_TRIED = 4


class AtTheEngine:
    """`look` gives what is shown, by the name of its channel. Twins are given the same seed and stray moves."""

    def __init__(self, match, viewer):
        self.match, self.viewer, self.steps = match, viewer, []

    def play(self, move):
        self.steps = [self.match.play(move)]

    def close(self):
        pass

    def look(self, seed, strays):
        match, viewer, prompt = self.match, self.viewer, self.match.prompt()
        shown = {
            "events": [step.seen_by(viewer) for step in self.steps],
            "log": [match.narrate(step, viewer) for step in self.steps],
            "recap": prompt and match.recap(prompt.seat, viewer),
            "prompt": prompt,
            "undo": (match.undo_blocker(), match.can_cancel(), match.can_redo()),
            "header": replace(saves._header_of(match), saved_at=0),
            "result": match.result(),
        }
        if prompt is None or not is_asked(match, prompt, viewer):
            return shown
        legal = match.legal_moves()
        tried = Rng(seed).shuffled(list(legal))[:_TRIED]
        shown |= {
            "legal moves": legal,
            "refusals": [match.why_not(move) for move in strays],
            "reveal marks": [match.will_reveal([move]) for move in tried],
        }
        # With the hands covered, a hint first asks the others to look away.
        if prompt.seat == viewer:
            shown |= {
                "previews": [match.preview([move]) for move in tried],
                "later refusals": [match.why_not(move, tried[:1]) for move in strays],
                "hint": (hint_for(match), [consequences(match, [move]) for move in tried]),
            }
        return shown


def _plain(value):
    """A sheet that is made when it is opened is compared apart."""
    if isinstance(value, Sheet):
        return replace(value, pieces=_plain(list(value.pieces)))
    if isinstance(value, Piece):
        return replace(value, sheet=None) if callable(value.sheet) else value
    return [_plain(each) for each in value] if isinstance(value, list) else value


class _Stage:
    """Writes down what it is asked to show, and paints nothing: faces are values."""

    def __init__(self):
        self.orders, self.motion = [], self

    def in_haste(self, _):
        return nullcontext()

    def __getattr__(self, name):
        return lambda *details: self.orders.append((name, _plain(list(details))))


@contextmanager
def _overhearing():
    words, sounds = [], []
    with (
        mock.patch.object(voice, "listening", lambda: True),
        mock.patch.object(voice, "announce", lambda _, text: words.extend(filter(None, [text]))),
        mock.patch.object(speaker(), "play", lambda effects, _: sounds.extend(effects)),
    ):
        yield words, sounds


class _Seated(AtTheEngine):
    """Among other people, the viewer uncovers their cards for their own turn, and otherwise peeks."""

    def play(self, move):
        with _overhearing() as (self.words, self.sounds):
            self.director.enact([move])
            self.steps = [next(self.match.history.backwards()).step]
            self.effects._sound()
            self.effects.stop()
            self._turn_to_viewer()

    def _turn_to_viewer(self):
        director, viewer = self.director, self.viewer
        if viewer is not None and director.curtain.in_use:
            director.uncover() if director.curtain.awaited == viewer else director.peek(viewer)
        assert director.curtain.viewer == viewer or not self.match.game.hidden_hands, "the table shows another's view"

    def look(self, seed, strays):
        return super().look(seed, strays) | {"announcements": self.words, "sounds": self.sounds}


class AtTheTable(_Seated):
    def __init__(self, match, viewer):
        super().__init__(match, viewer)
        settings, self.stage, self.words, self.sounds = Settings(), _Stage(), [], []
        self.director = Director(match, None, settings, Nobody(), None)
        self.presenter = Presenter(self.director, table_for(match), self.stage)
        self.effects = Effects(self.director, self.presenter.table.sounds, settings, self.director)
        self.director.changed.connect(self.presenter.follow)
        self.director.clock.follow(by_a_move=True)
        self._turn_to_viewer()
        if not self.presenter.pieces:
            self.presenter.follow([])

    def close(self):
        self.director.stop()
        self.director.changed.disconnect()

    def look(self, seed, strays):
        presenter, rng = self.presenter, Rng(seed)
        pieces, layout = presenter.pieces, presenter.layout
        shown = super().look(seed, strays) | {
            "pieces": _plain(list(pieces.values())),
            "layout": replace(layout, pieces=[], typing=layout.typing and replace(layout.typing, judge=None)),
            "animation": [order for order in self.stage.orders if order[:1] == ("show_pieces",)],
            "sheets": [_plain(piece.sheet()) for piece in pieces.values() if callable(piece.sheet)],
            "names of moves": [layout.name_of(offer) for offer in layout.offers if layout.name_of],
            "speech": self._speech(),
        }
        if self.viewer is not None and not rng.below(4):
            still = presenter.table.layout(context_for(self.match, None))
            shown["thumbnail"] = _plain(still.pieces), still.backdrop
        named = [key for key, piece in pieces.items() if piece.name]
        picked = rng.choice(presenter.chooser.able() or named)
        shown["refused gestures"] = [presenter.reason(picked, key) for key in (None, *rng.shuffled(named)[:12])]
        presenter.chooser.lift(picked)
        presenter.overlays.log = not rng.below(4)
        presenter.refresh()
        presenter.chooser.clear()
        presenter.overlays.log = False
        shown["marks and controls"], self.stage.orders = self.stage.orders, []
        return shown

    def _speech(self):
        survey = Survey(self.presenter)
        twins = {area: [(survey.name(p), survey.description(p)) for p in some] for area, some in survey.areas.items()}
        return twins, survey.resources(), survey.hand(), survey.scores(), survey.prompt(), survey.last_moves()


class AtTheWindow(_Seated):
    def __init__(self, match, viewer):
        super().__init__(match, viewer)
        self.screen = TableScreen(match, table_for(match), None, Settings(animation_speed="off"), Nobody())
        self.director, self.effects = self.screen.director, self.screen._effects
        self.director.start = lambda: None  # The trial makes every move.
        self.director.clock.follow = lambda by_a_move: None  # Twins could not keep the same time.
        self.screen._look_away = lambda: None  # The twin takes the focus, which would end a peek.
        self.screen.resize(640, 360)
        with _overhearing() as (self.words, self.sounds):
            self.screen.show()
            wait_until(lambda: self.screen.playing and self.screen.stage.drawn, "the table")
            self._turn_to_viewer()
        self.screen.toggle_log()

    def close(self):
        self.screen.shutdown()
        self.screen.close()
        self.screen.deleteLater()
        settle()

    def look(self, seed, strays):
        stage = self.screen.stage
        stage.cut()
        for sprite in stage._depths:
            if sprite.blurred:  # Tilted pieces are otherwise sharpened one by one, in spare moments.
                sprite.sharpen()
        pictures = {"window": stage.grab().toImage(), "painted thumbnail": self.screen.thumbnail(240)}
        return super().look(seed, strays) | pictures
