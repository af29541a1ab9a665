"""The table of Lost in Valhalla, for one seat against the Reaper or for two to four seats."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import Move
from relictable.games.valhalla.catalogue import Catalogue
from relictable.games.valhalla.game import Valhalla
from relictable.games.valhalla.turns import END
from relictable.games.valhalla.view import View
from relictable.tables.valhalla import offers, places, refusals
from relictable.tables.valhalla.cards import paint_material, zoom_of
from relictable.tables.valhalla.centre import centre_pieces
from relictable.tables.valhalla.describer import ValhallaDescriber
from relictable.tables.valhalla.entry import ENTRY
from relictable.tables.valhalla.fittings import paint_backdrop
from relictable.tables.valhalla.legend import legend
from relictable.tables.valhalla.moments import moment_for
from relictable.tables.valhalla.move_names import name_of
from relictable.tables.valhalla.opponents import opponent_pieces
from relictable.tables.valhalla.own_area import own_pieces
from relictable.tables.valhalla.scenery import THEME, paint_night
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Button, Face, Layout, Moves, Zoom, face
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context, Table


class ValhallaTable(Table):
    theme = THEME
    describer = ValhallaDescriber

    @property
    def catalogue(self) -> Catalogue:
        assert isinstance(self.game, Valhalla)
        return self.game.catalogue

    def layout(self, context: Context) -> Layout:
        view: View = context.view
        shown = context.shown if view.reaper is None else 1 - view.reaper
        pieces = [*own_pieces(context, shown), *centre_pieces(view), *opponent_pieces(context, shown)]
        return Layout(
            pieces=pieces,
            offers=list(offers.offers_for(context, pieces)),
            buttons=[Button("End turn", (END,), primary=True)] if END in context.legal_moves else [],
            bar=Bar(places.BAR),
            backdrop=face(paint_backdrop, CANVAS_WIDTH, CANVAS_HEIGHT, view.reaper is not None),
            name_of=partial(name_of, context),
        )

    def meant(self, context: Context, source: str, target: str | None) -> Move | Moves | str | None:
        return refusals.meant(context, source, target)

    def zoom(self, component: str) -> Zoom | None:
        card = self.catalogue.get(component)
        return zoom_of(card) if card else None

    def legend(self) -> list[Zoom]:
        return legend(self.catalogue)

    def token(self, counter: str) -> Face | None:
        return face(paint_material, 40, 40, counter)

    def moment(self, change: Change) -> Moment | None:
        return moment_for(self.catalogue, change)

    def portrait(self, seat: int) -> str | art.Bust:
        return ENTRY.icon if self.setup.seats[seat] == self.game.opponent else ENTRY.faces[seat]

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        paint_night(painter, area, places.HORIZON)
        art.paint_vignette(painter, area, 0.35)
