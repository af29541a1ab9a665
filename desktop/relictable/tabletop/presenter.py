"""Puts on the stage all that should be there now: the table's layout, its marks, and the toolkit's own controls."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from relictable.core.moves import Move
from relictable.play.history import Step
from relictable.tabletop.chooser import Chooser
from relictable.tabletop.chrome.bar import grown
from relictable.tabletop.chrome.controls import REVEAL_NOTE, Control
from relictable.tabletop.chrome.key_words import for_keys
from relictable.tabletop.chrome.notes import notice
from relictable.tabletop.chrome.zoom import zoom_note
from relictable.tabletop.companion import Companion
from relictable.tabletop.cues import Cues, cues_for, twin_that_left
from relictable.tabletop.depths import CARRIED, NOTES, OVERLAY
from relictable.tabletop.director import Director
from relictable.tabletop.geometry import area_of
from relictable.tabletop.hands import HandOrder
from relictable.tabletop.layout import Area, Face, Layout, Outlay, Piece, Point, Zoom, face
from relictable.tabletop.marks import PICKED_BADGE, RECENT_BADGE, REVEAL_BADGE, SUGGESTED_BADGE, Glow, paint_focus
from relictable.tabletop.news import News
from relictable.tabletop.overlays import Overlays
from relictable.tabletop.prompting import Manner, prompt_controls
from relictable.tabletop.reach import Reach
from relictable.tabletop.stage import Stage
from relictable.tabletop.table import Table

_LIFT = 12


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    beside: Area
    remedy: Control | None = None
    """A button, which keeps the notice up until it is answered."""
    quotes: bool = False
    """It repeats what the table shows, so it must go when that may have been covered."""
    refuses: bool = False
    """It says why a move was refused, which no longer holds once the player has a new decision to make."""


class Presenter:
    def __init__(self, director: Director, table: Table, stage: Stage) -> None:
        self.director = director
        self.table = table
        self.stage = stage
        self.chooser = Chooser(director.undoable, self.reason)
        self.overlays = Overlays(director, table)
        self.news = News(director, table)
        self.companions: list[Companion] = []
        self.layout = Layout()
        self.pieces: dict[str, Piece] = {}
        self.controls: dict[str, Control] = {}

        self.hovered: str | None = None
        self.pressed: str | None = None
        self.focused: str | None = None
        self.zoomed: str | None = None
        self.aimed: str | None = None
        self.carried: str | None = None
        self.notice: Notice | None = None
        self.result_withheld = False
        """The game has ended before the player's eyes, and its scores are yet to be counted up."""
        self.by_keyboard = False
        """The player last used a key, so the focus is shown even while it rests on the prompt."""

        self._hand_order = HandOrder()
        self._viewer: int | None = None
        self._picked: str | None = None
        self._revealing: set[str] = set()
        self._ticked: Outlay | None = None
        self._worded_for_keys = False
        self._from_the_top: list[Piece] = []

    # Finding

    def find(self, key: str | None) -> Piece | None:
        return self.controls[key].piece if key in self.controls else self.pieces.get(key or "")

    def reachable(self) -> list[Piece]:
        """All that can be pointed at, topmost first."""
        return self._from_the_top

    @property
    def reach(self) -> Reach:
        return Reach(self._from_the_top, self.pieces, self.chooser, self.reason)

    def reason(self, source: str, target: str | None) -> str | None:
        """Why the gesture is refused; None if it meant nothing."""
        director = self.director
        meant = self.table.meant(director.context(self.chooser.selected), source, target)
        seat = director.match.acting_seat()
        if meant is None or seat is None or director.watching:
            return None
        if not director.deciding:
            name = director.match.names[seat]
            return f"It is {name}’s turn." if director.curtain.awaited is None else f"{name} must uncover their cards."
        return meant if isinstance(meant, str) else director.why_not([meant] if isinstance(meant, Move) else meant)

    def hand_of(self, card: Piece) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.hand == card.hand]

    def reorder(self, card: Piece, place: int) -> None:
        self._hand_order.move(self.director.curtain.shown, self.hand_of(card), card.key, place)

    # What notes keep off

    def _obstacles(self) -> list[tuple[Area, float]]:
        """What a note should not hide, weighted by how much the player needs it now."""
        chooser = self.chooser
        needed = set(chooser.targets(chooser.selected) or chooser.able(with_quiet=False))

        def weight(piece: Piece) -> float:
            return 12 if piece.vital else 2.5 if piece.key in needed or piece.suggested else 1.2 if piece.hand else 0.3

        return [(area_of(piece), weight(piece)) for piece in self.pieces.values() if piece.name or piece.vital]

    def _obstacles_with_controls(self) -> list[tuple[Area, float]]:
        controls = [(area_of(each.piece), 10.0) for each in self.controls.values() if each.does]
        if self.overlays.modal:
            return controls + [(area_of(piece), 0.1) for piece in self._from_the_top if piece.zoom]
        panels = [(area_of(self.controls[key].piece), 40.0) for key in ("@prompt", "@log") if key in self.controls]
        return [*self._obstacles(), *controls, *panels]

    def _obstacles_sparing_the_hand(self) -> list[tuple[Area, float]]:
        """For a note that nobody asked to see beside a card: it may hide anything on the table sooner than the hand."""
        hand = [] if self.overlays.modal else [(area_of(each), 30.0) for each in self.pieces.values() if each.hand]
        return [*self._obstacles_with_controls(), *hand]

    # Showing

    def follow(self, steps: Sequence[Step]) -> None:
        """Catches up with the match or the curtain."""
        director = self.director
        viewer = director.curtain.viewer
        # What the last viewer could see must go at once, not fade.
        cut = viewer != self._viewer or not self.pieces
        self._viewer = viewer
        touched = (self.pieces.get(key or "") for key in (self.focused, self.hovered, self._picked))
        handled, self._picked = next((card.key for card in touched if card and card.hand), None), None
        self.chooser.clear()
        self.drop_quotation()
        if self.notice and self.notice.refuses and director.deciding:
            self.notice = None
        if cut:
            self.stage.motion.finish()
            self.overlays.sheet = self.zoomed = self.notice = None
            self.put_down()
        self.chooser.selected = self.carried
        dropped, (x, y) = self.stage.dropped("table") or (None, (0, 0))
        before = [replace(piece, x=x, y=y) if key == dropped else piece for key, piece in self.pieces.items()]
        self._lay_out()
        if self.carried not in self.pieces:
            self.put_down()
            self.chooser.selected = None
        events = [event for step in steps for event in step.seen_by(viewer)]
        cues = cues_for(self.table, before, list(self.pieces.values()), events, dropped)
        if cues.moment:
            director.allow(cues.moment.milliseconds)
        elif not steps:
            self.stage.end_moment()
        if steps and handled and (twin := twin_that_left(handled, before, list(self.pieces.values()))):
            self.stage.swap("table", handled, twin)
        if cut and director.curtain.in_use:
            unchanged = [old for old in before if old.key in self.pieces and old.face == self.pieces[old.key].face]
            self.stage.show_pieces("table", unchanged)
            self.stage.show_pieces("controls", ())
        self.news.follow(self.pieces.values())
        for companion in self.companions:
            companion.follow()
        self._show_all(cues if before else None)
        if cues.moment and self.news.note:
            self.stage.hold_back("controls", self.news.note.key, cues.moment.milliseconds)
        if cut and director.curtain.in_use:
            self.stage.draw_now("controls")

    def drop_quotation(self) -> None:
        if self.notice and self.notice.quotes:
            self.notice = None

    def refresh(self) -> None:
        """Shows a change of selection."""
        self._picked = self.chooser.selected or self._picked
        self._lay_out()
        self._show_all(Cues())

    def _lay_out(self) -> None:
        context = replace(self.director.context(self.chooser.selected), result_withheld=self.result_withheld)
        self.layout = self.table.layout(context)
        pieces = self._hand_order.arrange(context.shown, self.layout.pieces)
        self.pieces = {piece.key: piece for piece in pieces}
        if len(self.pieces) != len(pieces):
            keys = [piece.key for piece in pieces]
            raise ValueError(f"Two pieces have the key {next(key for key in keys if keys.count(key) > 1)!r}.")
        offers = self.layout.offers if context.legal_moves else ()
        self.chooser.set_offers([offer for offer in offers if not self.director.objection(offer.moves)])

    def dismiss_notes(self) -> bool:
        anything = bool(self.notice or self.news.unread)
        self.news.dismiss()
        self.notice = None
        return anything

    def _show_all(self, cues: Cues | None) -> None:
        self.stage.set_backdrop(self.layout.backdrop)
        with self.stage.in_haste(self.show_marks) if cues else nullcontext():
            self._show_pieces(cues)
            self.show_marks(look_ahead=not cues)
            self.rebuild_controls()

    def _show_pieces(self, cues: Cues | None) -> None:
        self.stage.show_pieces("table", [self._posed(piece) for piece in self.pieces.values()], cues)

    def _posed(self, piece: Piece) -> Piece:
        raised = piece.hand and (piece.suggested or piece.key in (self.hovered, self.focused, self.chooser.selected))
        return replace(piece, y=piece.y - _LIFT) if raised else piece

    def _reveals(self, piece: Piece) -> bool:
        offers = self.chooser.at(piece)
        return bool(offers) and all(self.director.will_reveal(offer.moves) for offer in offers)

    def _outlay(self) -> Outlay | None:
        if offer := self.chooser.confirming:
            return offer.outlay
        menu = self.chooser.menu
        return self.chooser.outlay_at(self.pieces.get(self.aimed or (menu.beside if menu else self.zoomed) or ""))

    def show_marks(self, look_ahead: bool = True) -> None:
        """Finding which moves would reveal something takes time; without `look_ahead` the last answer stands."""
        chooser = self.chooser
        glows = dict.fromkeys(() if chooser.selected else self.news.touched, Glow.RECENT)
        badges: dict[str, Face] = dict.fromkeys(self.news.touched, RECENT_BADGE)
        lit = chooser.targets(chooser.selected) if chooser.selected else chooser.able(with_quiet=False)
        glows |= dict.fromkeys(lit, Glow.TARGET if chooser.selected else Glow.ABLE)
        if look_ahead:
            self._revealing = {key for key in lit if key in self.pieces and self._reveals(self.pieces[key])}
        badges |= dict.fromkeys(self._revealing.intersection(lit), REVEAL_BADGE)
        self._ticked = self._outlay()
        if offer := chooser.confirming:
            glows = {offer.source: Glow.HELD, offer.target or offer.source: Glow.AIMED}
        for piece in self.pieces.values():
            if piece.suggested or (self._ticked and piece.key in self._ticked.pieces):
                glows[piece.key], badges[piece.key] = Glow.HELD, SUGGESTED_BADGE
        for key in (chooser.selected, chooser.menu and chooser.menu.beside):
            if key:
                glows[key] = Glow.HELD
        if chooser.selected and self.carried is None:
            badges[chooser.selected] = PICKED_BADGE
        if self.aimed:
            glows[self.aimed] = Glow.AIMED
        self.stage.mark("table", list(self.pieces.values()), glows, badges)

    def rebuild_controls(self) -> None:
        bar, obstacles = self.layout.bar.area, self._obstacles()
        tools = [tool for companion in self.companions for tool in companion.tools()]
        self._worded_for_keys = self.by_keyboard
        outlay = self.chooser.outlay_at(self.pieces.get(self.aimed or ""))
        manner = Manner(self.by_keyboard, self.result_withheld, outlay.words if outlay else "")
        controls = prompt_controls(
            self.director, self.table, self.layout, self.pieces, self.chooser, obstacles, tools, manner
        )
        controls += self.overlays.controls(self.pieces, bar)
        self.controls = {control.piece.key: control for control in controls}
        for companion in self.companions:
            if companion.speaking:
                self.controls |= {each.piece.key: each for each in companion.controls(self._obstacles_with_controls())}
        if self.news.unread and self.news.note is None:
            avoid = [*self._obstacles_sparing_the_hand(), (grown(bar), 30.0)]
            if "@curtain" in self.controls:
                avoid.append((area_of(self.controls["@curtain"].piece), 30))
            self.news.place_note(self.layout, avoid)
        if said := self.notice:
            added = notice(said.text, said.beside, self._obstacles_sparing_the_hand(), said.remedy)
            self.controls |= {control.piece.key: control for control in added}
        self._find_reachable()
        self.stage.set_scrim(self.overlays.modal)
        for companion in self.companions:
            companion.fit()
        self.show_pointer()

    def _find_reachable(self) -> None:
        """What has gone out of reach loses the focus and its enlarged view."""
        table = [p for p in self.pieces.values() if p.name or p.zoom or p.sheet or self.chooser.involves(p.key)]
        solid = [*table, *(control.piece for control in self.controls.values() if control.piece.name)]
        floor = OVERLAY if self.overlays.modal else -1e6
        self._from_the_top = sorted((piece for piece in solid if piece.z >= floor), key=lambda piece: piece.z)[::-1]
        keys = {piece.key for piece in self._from_the_top}
        self.focused, self.zoomed = (key if key in keys else None for key in (self.focused, self.zoomed))

    def show_pointer(self) -> None:
        """Shows what is hovered over, pressed, focused and enlarged."""
        if self._worded_for_keys != self.by_keyboard and self.controls:
            self.rebuild_controls()
            return
        if self._ticked != self._outlay():
            self.show_marks(look_ahead=False)
        pieces = [
            control.in_state("pressed" if key == self.pressed else "hover") if key == self.hovered else control.piece
            for key, control in self.controls.items()
        ]
        if self.news.note and not (self.news.hidden or self.overlays.log or any(c.speaking for c in self.companions)):
            pieces.append(self.news.note)
        if focus := self.find(self.focused or self._resting_place()):
            ring = face(paint_focus, focus.face.width, focus.face.height)
            pieces.append(Piece("@focus", ring, focus.x, self._posed(focus).y, z=NOTES + 5, turn=focus.turn))
        # The pointer rests on the button that started the clock, and that button's note would hide what is studied.
        muted = self.director.clock.running and self.zoomed in self.controls
        if not muted and (piece := self.find(self.zoomed)) and (zoom := self.zoom_of(piece)):
            avoid = self._obstacles_with_controls() if zoom.face else self._obstacles_sparing_the_hand()
            pieces.append(zoom_note(zoom, self.table.theme, area_of(piece), avoid))
        self.stage.show_pieces("controls", pieces)

    def _resting_place(self) -> str | None:
        if not self.by_keyboard or (self.layout.typing and not self.overlays.modal):
            return None
        return "@scores" if self.overlays.scores else "@sheet" if self.overlays.sheet else "@prompt"

    def show_hand(self) -> None:
        """Raises the card that is pointed at."""
        self._show_pieces(Cues())

    def worded(self, text: str, all_ours: bool = False) -> str:
        """For the mouse or the keyboard, whichever the player last used."""
        return for_keys(text, self.director.match.names, all_ours) if self.by_keyboard else text

    def zoom_of(self, piece: Piece) -> Zoom | None:
        zoom = piece.zoom
        if zoom and not zoom.component:
            zoom = replace(zoom, text=self.worded(zoom.text))
        if zoom and (outlay := self.chooser.outlay_at(piece)):
            zoom = replace(zoom, text=f"{zoom.text}\n{outlay.words}".strip())
        if zoom and piece.key in self.pieces and self._reveals(piece):
            return replace(zoom, text=f"{zoom.text}\nThe eye: {REVEAL_NOTE[0].lower()}{REVEAL_NOTE[1:]}".strip())
        return zoom

    # Carrying

    def pick_up(self, piece: Piece) -> None:
        self.chooser.lift(piece.key)
        self.carried, self.zoomed = piece.key, None
        if piece.lifts is not None:
            self.stage.show_pieces("carried", [Piece("@carried", piece.lifts, piece.x, piece.y, z=CARRIED)])
        self.refresh()

    def carry_to(self, pointer: Point, centre: Point) -> None:
        assert self.carried is not None
        self.stage.carry(
            self.stage.sprites("carried").get("@carried") or self.stage.sprites("table")[self.carried], centre
        )
        target = self.reach.target_at(self.carried, pointer, centre)
        aimed = target.key if target else None
        if aimed != self.aimed:
            self.aimed, ticked = aimed, self._ticked
            self.show_marks()
            if self._ticked != ticked:
                self.rebuild_controls()

    def put_down(self) -> None:
        self.carried = self.aimed = None
        self.stage.let_go()
        self.stage.show_pieces("carried", (), Cues())
