"""The table of New Lost Legacy, for two to six seats."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.moves import Move
from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.games.lost_legacy.game import LostLegacy
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import offers, places, refusals
from relictable.tables.lost_legacy.builder import builder_pieces, deck_offers, unsaved_deck
from relictable.tables.lost_legacy.cards import zoom_of
from relictable.tables.lost_legacy.centre import centre_pieces, verdict
from relictable.tables.lost_legacy.describer import LegacyDescriber
from relictable.tables.lost_legacy.fittings import paint_backdrop
from relictable.tables.lost_legacy.legend import legend
from relictable.tables.lost_legacy.moments import moment_for
from relictable.tables.lost_legacy.notes import notes_pieces
from relictable.tables.lost_legacy.scenery import THEME, paint_cosmos
from relictable.tables.lost_legacy.seats import seat_pieces
from relictable.tables.lost_legacy.tracker import tracker_pieces
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Layout, Moves, Zoom, face
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context, Table


class LegacyTable(Table):
    theme = THEME
    describer = LegacyDescriber

    @property
    def catalogue(self) -> Catalogue:
        assert isinstance(self.game, LostLegacy)
        return self.game.catalogue

    def layout(self, context: Context) -> Layout:
        view: View = context.view
        if view.phase == "rebuild":
            pieces = list(builder_pieces(context))
        else:
            pieces = [*centre_pieces(context), *seat_pieces(context, self.setup.seed), *notes_pieces(context)]
        people = [view.seats[seat] for seat in context.people]
        watching = bool(people) and all(seat.out for seat in people) and not view.ending
        return Layout(
            pieces=[*pieces, *tracker_pieces(view)],
            offers=[*offers.offers_for(context), *deck_offers(context)],
            buttons=list(offers.buttons_for(context)),
            bar=_bar(context),
            backdrop=face(paint_backdrop, CANVAS_WIDTH, CANVAS_HEIGHT),
            recap_at=places.recap_at(len(view.seats)),
            curtain_at=places.OWN_HAND,
            skip="Skip to the end" if watching else "",
            skip_at=places.SKIP,
            favourite=unsaved_deck(context),
        )

    def meant(self, context: Context, source: str, target: str | None) -> Move | Moves | str | None:
        return refusals.meant(context, source, target)

    def zoom(self, component: str) -> Zoom | None:
        card = self.catalogue.get(component)
        return zoom_of(card) if card else None

    def legend(self) -> list[Zoom]:
        return legend(self.catalogue)

    def moment(self, change: Change) -> Moment | None:
        return moment_for(self.catalogue, change)

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        paint_cosmos(painter, area)
        art.paint_vignette(painter, area, 0.3)


def _bar(context: Context) -> Bar:
    view: View = context.view
    prompt = context.prompt
    if view.phase == "between":
        return Bar(places.BAR, f"{verdict(context)}.")
    if prompt and prompt.kind == "search" and context.viewer is None:
        return Bar(places.BAR, detail=f"{prompt.detail} Hold P for your notes.")
    if context.asked != "play":
        return Bar(places.BAR, detail=prompt.detail if prompt else None)
    for spot in view.seats[view.turn].hand:
        if spot.card and places.card_key(view, spot) == context.selected:
            card = view.catalogue[spot.card]
            return Bar(places.BAR, f"{card.name}:", card.brief)
    if len(view.deck) < sum(not seat.out for seat in view.seats):
        return Bar(places.BAR, detail="This may be your last turn: the card that you keep sets your search order.")
    return Bar(places.BAR, detail="Drag it to its target, or to your discards. You keep the other.")
