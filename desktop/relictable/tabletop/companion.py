"""What a presenter keeps in step with its table, such as a hint, a lesson or the line for typing.

A companion can add tools to the bar, and can speak in a note while pointing at pieces.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Control
from relictable.tabletop.chrome.pointing import Answer, Note, arrow, note_controls, place_note, ring
from relictable.tabletop.geometry import Obstacles, area_of, bounds, centre_of, covers
from relictable.tabletop.gestures import Gesture
from relictable.tabletop.layout import Button, Offer, Piece, Point

if TYPE_CHECKING:
    from relictable.tabletop.presenter import Presenter

_POINTED_AT = 60.0


class Companion:
    key = "note"
    """Its note is the control `@KEY`, and each button `@KEY NAME`.

    The keyboard and the mouse know the toolkit's controls by how their keys start, so it must start like no other.
    """

    def __init__(self, presenter: "Presenter") -> None:
        self._presenter = presenter
        self._director = presenter.director
        self._note: Note | None = None
        self._answers: Sequence[Answer] = ()
        self.gesture: Gesture | None = None
        self._pointed: Sequence[str] = ()
        self._place: Point | None = None
        self._placed_for = art.SIGHT.text_scale
        presenter.companions.append(self)

    def follow(self) -> None:
        """The match or the curtain has changed, and the table has been laid out afresh."""

    def fit(self) -> None:
        """The controls have been rebuilt, or the window has changed size."""

    def dismiss(self) -> bool:
        """Esc was pressed. True if that closed something."""
        return False

    def tools(self) -> list[Control]:
        """For the prompt bar."""
        return []

    @property
    def speaking(self) -> bool:
        return self._note is not None

    def say(
        self,
        note: Note | None,
        answers: Sequence[Answer] = (),
        gesture: Gesture | None = None,
        point: Sequence[str] = (),
    ) -> None:
        """Takes effect when the controls are next rebuilt. `point` holds keys of pieces or of controls."""
        if (note, gesture) != (self._note, self.gesture):
            self._place = None
        self._note, self._answers, self.gesture, self._pointed = note, answers, gesture, point

    def pointed_at(self) -> list[Piece]:
        presenter, gesture = self._presenter, self.gesture
        keys = list(self._pointed)
        if gesture is not None:
            keys += gesture.ends
            keys += [
                key
                for key, control in presenter.controls.items()
                if isinstance(control.does, Offer | Button) and gesture.is_served_by(control.does)
            ]
        return [piece for key in dict.fromkeys(keys) if (piece := presenter.find(key))]

    def controls(self, obstacles: Obstacles) -> list[Control]:
        presenter, gesture, pieces = self._presenter, self.gesture, self.pointed_at()
        controls = [ring(piece) for piece in pieces]
        ends = [piece for key in (gesture.ends if gesture else ()) if (piece := presenter.find(key))]
        if len(ends) == 2:
            controls += arrow(*ends)
        if self._note is not None:
            # It stays put while it is being read, unless a button that it asks for turns up beneath it.
            resized, self._placed_for = self._placed_for != art.SIGHT.text_scale, art.SIGHT.text_scale
            if self._place is None or resized or self._hides(self._note, self._place, pieces):
                areas = [area_of(piece) for piece in pieces]
                near = centre_of(bounds(areas) if areas else presenter.layout.bar.area)
                in_the_way = [
                    (area_of(each.piece), _POINTED_AT if each.piece.key != "@arrow" else 3) for each in controls
                ]
                self._place = place_note(self._note, [*obstacles, *in_the_way], near)
            note = replace(self._note, text=presenter.worded(self._note.text, all_ours=True))
            controls += note_controls(self.key, note, self._answers, self._place)
        return controls

    def _hides(self, note: Note, place: Point, pieces: Sequence[Piece]) -> bool:
        plate = note_controls(self.key, note, (), place)[0].piece
        return any(piece.key in self._presenter.controls and covers(plate, (piece.x, piece.y)) for piece in pieces)
