"""Which piece a point of the canvas means, to a hover, a click or a drop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from relictable.tabletop.chooser import Chooser
from relictable.tabletop.geometry import covers, distance
from relictable.tabletop.layout import Piece, Point, paint_nothing

_DROP_SLACK = 14


@dataclass(frozen=True, slots=True)
class Reach:
    """Good until the table next changes."""

    from_the_top: Sequence[Piece]
    """All that can be pointed at, the toolkit's controls included."""
    pieces: Mapping[str, Piece]
    """All of the table's own, by key."""
    chooser: Chooser
    reason: Callable[[str, str | None], str | None]
    """Why a drop of one piece on another is refused."""

    def piece_at(self, point: Point) -> Piece | None:
        return next((piece for piece in self.from_the_top if covers(piece, point)), None) or self._owner_of(point)

    def clicked_at(self, point: Point) -> Piece | None:
        """Like a drop, a second click reaches a lit target under other pieces; but a piece that can act is picked."""
        piece, selected = self.piece_at(point), self.chooser.selected
        if piece and selected and piece.key in self.pieces and not self.chooser.starts(piece.key):
            return self._target_under(selected, point) or piece
        return piece

    def target_at(self, source: str, pointer: Point, card: Point) -> Piece | None:
        """The legal target under the pointer or, failing that, near it or under the carried piece's middle."""
        if under := self._target_under(source, pointer):
            return under
        # A drop squarely on something that refuses it must not slide on to a neighbour.
        if self._refuser_under(source, pointer):
            return None
        targets = self._targets(source)
        if (owner := self._owner_of(pointer)) in targets:
            return owner
        near = [piece for piece in targets if covers(piece, pointer, _DROP_SLACK) or covers(piece, card)]
        return min(near, key=lambda piece: distance(piece, pointer), default=None)

    def refuser_at(self, source: str, point: Point) -> Piece | None:
        """The piece that has a reason to give for refusing a drop here."""
        if under := self._refuser_under(source, point):
            return under
        if (owner := self._owner_of(point)) and self.reason(source, owner.key):
            return owner
        # A mere place to drop on is out of the mouse's reach while nothing may go there, but it still says why.
        bare = (piece for piece in self.pieces.values() if piece.face.paint is paint_nothing)
        return next((piece for piece in bare if covers(piece, point) and self.reason(source, piece.key)), None)

    def _owner_of(self, point: Point) -> Piece | None:
        return next((piece for piece in self.from_the_top if piece.ground and piece.ground(point)), None)

    def _targets(self, source: str) -> list[Piece]:
        return [self.pieces[key] for key in self.chooser.targets(source) if key in self.pieces]

    def _target_under(self, source: str, point: Point) -> Piece | None:
        under = (piece for piece in self._targets(source) if covers(piece, point))
        return max(under, key=lambda piece: (piece.z, -piece.face.width * piece.face.height), default=None)

    def _refuser_under(self, source: str, point: Point) -> Piece | None:
        under = (piece for piece in self.from_the_top if piece.key in self.pieces and covers(piece, point))
        return next((piece for piece in under if piece.key != source and self.reason(source, piece.key)), None)
