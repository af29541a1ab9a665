"""The table of Lost in Valhalla, for one seat against the Reaper or for two to four seats."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import Move
from relictable.games.valhalla.game import Valhalla
from relictable.games.valhalla.turns import END
from relictable.games.valhalla.view import View
from relictable.tables.valhalla import offers, places
from relictable.tables.valhalla.cards import paint_material, zoom_of
from relictable.tables.valhalla.centre import centre_pieces
from relictable.tables.valhalla.cover import paint_cover
from relictable.tables.valhalla.describer import ValhallaDescriber
from relictable.tables.valhalla.fittings import THEME, paint_backdrop
from relictable.tables.valhalla.legend import legend
from relictable.tables.valhalla.moments import moment_for
from relictable.tables.valhalla.move_names import name_of
from relictable.tables.valhalla.opponents import opponent_pieces
from relictable.tables.valhalla.own_area import own_pieces
from relictable.tables.valhalla.scenery import paint_night
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Button, Face, Layout, Moves, Zoom, face
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context, Table, TableEntry

_FACES = (
    art.Bust("#f0c8a4", "#c8601c", "#5a3c28", ("fur", "beard", "moustache", "horns", "iron cap"), hat="#aab6c4"),
    art.Bust("#f4d4b4", "#ecc860", "#2c4c7c", ("parting", "braids", "wings", "iron cap"), hat="#c8d4e0"),
    art.Bust("#e0ac84", "#d8d4cc", "#3c4a3c", ("long hair", "fur", "beard", "moustache", "iron cap"), hat="#7c8896"),
    art.Bust("#b87c54", "#2a1a14", "#7c2c28", ("long hair", "fur", "parting", "braids", "circlet")),
)


class ValhallaTable(Table):
    theme = THEME
    describer = ValhallaDescriber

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
        return offers.meant(context, source, target)

    def zoom(self, component: str) -> Zoom | None:
        assert isinstance(self.game, Valhalla)
        card = self.game.catalogue.get(component)
        return zoom_of(card) if card else None

    def legend(self) -> list[Zoom]:
        assert isinstance(self.game, Valhalla)
        return legend(self.game.catalogue)

    def token(self, counter: str) -> Face | None:
        return face(paint_material, 40, 40, counter)

    def moment(self, change: Change) -> Moment | None:
        assert isinstance(self.game, Valhalla)
        return moment_for(self.game.catalogue, change)

    def portrait(self, seat: int) -> str | art.Bust:
        return "grim-reaper" if self.setup.seats[seat] == self.game.opponent else _FACES[seat]

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        paint_night(painter, area, places.HORIZON)
        art.paint_vignette(painter, area, 0.35)


ENTRY = TableEntry(
    game=Valhalla.id,
    table=ValhallaTable,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="race for three runes",
    solo_label="Solo against the Grim Reaper",
    icon="grim-reaper",
    faces=_FACES,
    computer_names=("Jarl", "Shieldmaiden", "Skald", "Seeress"),
)
