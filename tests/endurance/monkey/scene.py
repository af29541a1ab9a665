"""Compares what is in a table's scene with a new table's layout of the engine's view, never with the presenter's."""

from collections import Counter
from dataclasses import replace

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsPixmapItem

from relictable.tables.registry import table_for
from relictable.tabletop.layout import paint_nothing
from relictable.tabletop.pictures import render_face
from relictable.tabletop.table import context_for

_RAISED = 16
"""A card in hand rises when it is pointed at."""


class Inspector:
    def __init__(self, rng):
        self._rng = rng
        self._last = None, None, None
        self._vouched = {}

    def layout_for(self, screen, settings):
        """Whose view is shown, what is picked and whether the count is done are all that the window is asked."""
        match, director, selected = screen.match, screen.director, screen.presenter.chooser.selected
        curtain, state, countdown = director.curtain, match.history.state, director.clock.countdown()
        assert director.watching or curtain.viewer in (None, *match.people), "A computer seat’s view is shown."
        withheld = screen.presenter.result_withheld
        assert match.result() or not withheld, "The totals are kept back in mid-game."
        choices = curtain.viewer, curtain.shown, selected, director.deciding, countdown, settings.reminders, withheld
        key = *choices, match.chairs, match.ended_early, dict(match.typed), repr(settings.favourites)
        if self._last[0] is not state or self._last[1] != key:
            context = context_for(match, curtain.viewer, curtain.shown, selected)
            context = replace(
                context,
                countdown=countdown,
                reminders=settings.reminders,
                favourites=settings.favourites,
                result_withheld=withheld,
            )
            layout = table_for(match).layout(context if director.deciding else replace(context, legal_moves=()))
            self._last = state, key, layout
        return self._last[2]

    def check(self, screen, settings, dragging):
        """Gives whether the table was still, so that places and pixels could be compared as well."""
        stage, pieces = screen.stage, self.layout_for(screen, settings).pieces
        sprites = stage.sprites("table")
        assert not (odd := sprites.keys() ^ {piece.key for piece in pieces}), f"The scene differs in {sorted(odd)}."
        for piece in pieces:
            assert sprites[piece.key].face == piece.face, f"The piece {piece.key!r} has the wrong face."
        if stage.motion.busy or not stage.drawn or dragging or stage._resize_clock.isActive():
            return False
        self._check_places(stage, pieces)
        self._check_pictures(stage, [piece for piece in pieces if piece.face.paint is not paint_nothing])
        owned = {item for layer in stage._layers for sprite in stage.sprites(layer).values() for item in _items(sprite)}
        shown = (item for item in stage.scene().items() if isinstance(item, QGraphicsPixmapItem) and item.isVisible())
        strays = [item for item in shown if item not in owned and item is not stage._backdrop_item]
        assert not strays and not stage.sprites("carried"), f"Stray pictures lie at {[each.pos() for each in strays]}."
        return True

    def _check_places(self, stage, pieces):
        """The cards of a hand may lie in any order."""
        lens, sprites, slots = stage.pictures.lens, stage.sprites("table"), Counter()
        for piece in pieces:
            item = sprites[piece.key]._body
            assert item.isVisible() and item.opacity() == 1, f"The piece {piece.key!r} cannot be seen."
            places = [each for each in pieces if each.hand == piece.hand] if piece.hand else [piece]
            x, y = lens.to_canvas(item.x(), item.y())
            slack = 1 / lens.scale
            rise = slack + _RAISED * bool(piece.hand)
            near = [each for each in places if abs(each.x - x) <= slack and -slack <= each.y - y <= rise]
            assert near or piece.follows, f"The piece {piece.key!r} lies at {x:.0f}, {y:.0f}."
            slots[tuple(each.key for each in near)] += 1
        assert all(count <= len(keys) for keys, count in slots.items() if keys), "Two cards share a place in a hand."

    def _check_pictures(self, stage, pieces):
        """Drawing is dear, so a picture that is the remembered one is drawn again only now and then."""
        sprites, pictures = stage.sprites("table"), stage.pictures
        doubted = self._rng.choice(pieces) if pieces and self._rng.random() < 0.1 else None
        vouched, self._vouched = self._vouched, {}
        for piece in pieces:
            sprite = sprites[piece.key]
            pixmap, turn = sprite._body.pixmap(), 0 if sprite._body.transform().isRotating() else sprite.pose.turn
            known = pictures._pixmaps.get((piece.face, turn))
            claim = self._vouched[piece.key] = pixmap.cacheKey(), piece.face, turn, pictures.lens.scale
            if piece is doubted or not (vouched.get(piece.key) == claim or (known and known.cacheKey() == claim[0])):
                fresh = render_face(piece.face, pictures.lens.scale, turn)
                shown = pixmap.toImage().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
                _check_alike(piece.key, shown, fresh)


def _check_alike(key, shown, fresh):
    """Qt's outlines of the same letters vary a little, by up to 22 shades of 255 at a few edges. Another word, number
    or icon differs far more."""
    complaint = f"The piece {key!r} shows another picture"
    assert shown.size() == fresh.size(), f"{complaint}, of another size."
    first, second = (np.frombuffer(image.constBits(), np.uint8).astype(int) for image in (shown, fresh))
    gaps = abs(first - second)
    worst, share = gaps.max(), (gaps > 16).mean()
    assert worst <= 48 and share < 0.002, f"{complaint}: {share:.2%} of it differs, by up to {worst} shades."


def _items(sprite):
    return sprite._body, *(item for _, item in sprite._marks.values())
