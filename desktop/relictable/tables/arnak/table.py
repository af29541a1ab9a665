"""Lays out an Arnak position."""

from dataclasses import replace
from functools import partial
from types import MappingProxyType

from relictable.core.moves import Move
from relictable.games.arnak.catalogue import Catalogue
from relictable.games.arnak.game import Arnak
from relictable.games.arnak.view import ArnakView
from relictable.tables.arnak import art, keys, places, refusals
from relictable.tables.arnak.assistants import assistant_pieces
from relictable.tables.arnak.backdrop import paint_backdrop
from relictable.tables.arnak.board import board_pieces
from relictable.tables.arnak.buttons import buttons
from relictable.tables.arnak.copies import tell_copies_apart
from relictable.tables.arnak.describer import ArnakDescriber
from relictable.tables.arnak.fares import sensible_payment
from relictable.tables.arnak.guidance import guided_bar
from relictable.tables.arnak.hand import hand_pieces, play_area_pieces
from relictable.tables.arnak.island import island_pieces, trip_under_way
from relictable.tables.arnak.legend import legend
from relictable.tables.arnak.market import market_pieces
from relictable.tables.arnak.moments import moment_for
from relictable.tables.arnak.move_names import name_of
from relictable.tables.arnak.offers import Offers
from relictable.tables.arnak.opponents import opponent_pieces, seat_sheet
from relictable.tables.arnak.rival import rival_pieces
from relictable.tables.arnak.standing import without_scores
from relictable.tables.arnak.temple import temple_pieces
from relictable.tables.arnak.theme import RIVAL_ICON, THEME
from relictable.tables.arnak.top_ups import shared_top_up, topped_up_offers
from relictable.tables.arnak.track import shades, temple_zoom
from relictable.tables.arnak.tray import tray_for, tray_pieces
from relictable.tables.arnak.zooms import component_zoom
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    Bar,
    Face,
    Layout,
    Moves,
    Piece,
    Point,
    Zoom,
    face,
    paint_nothing,
)
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context, Table


class ArnakTable(Table):
    theme = THEME
    describer = ArnakDescriber
    sounds = MappingProxyType({"coin": "coin"} | dict.fromkeys(("worker", "glass", "notebook", "crates"), "token"))

    @property
    def catalogue(self) -> Catalogue:
        assert isinstance(self.game, Arnak)
        return self.game.catalogue

    def layout(self, context: Context) -> Layout:
        view: ArnakView = context.view
        seating = places.seating(view.box)
        layout = Layout(
            pieces=_pieces(context),
            bar=Bar(places.BAR),
            backdrop=face(paint_backdrop, CANVAS_WIDTH, CANVAS_HEIGHT, view.island, view.track, seating.play_area),
            recap_at=_recap_at(view, context.shown),
            curtain_at=centre_of(seating.hand),
        )
        if context.legal_moves:
            _add_choices(context, layout)
        tell_copies_apart(layout)
        return layout

    def meant(self, context: Context, source: str, target: str | None) -> Move | Moves | str | None:
        return refusals.meant(context.view, context.asked, source, target) if context.prompt else None

    def zoom(self, component: str) -> Zoom | None:
        return component_zoom(self.catalogue, component) or temple_zoom(self.catalogue.tracks.values(), component)

    def legend(self) -> list[Zoom]:
        return legend()

    def token(self, counter: str) -> Face | None:
        return face(art.paint_glyph, 34, 34, counter) if counter in art.GLYPHS else None

    def moment(self, change: Change) -> Moment | None:
        return moment_for(self.catalogue, change)

    def portrait(self, seat: int) -> str | None:
        return RIVAL_ICON if self.setup.seats[seat] == self.game.opponent else None


def _recap_at(view: ArnakView, seat: int) -> Point:
    """Over the end of the temple that this player has the least need of."""
    x, near_the_top = centre_of(places.TEMPLE)[0], view.track.spaces[view.seats[seat].glass].row >= 6
    return x, 880 if near_the_top else 110


def _pieces(context: Context) -> list[Piece]:
    view: ArnakView = without_scores(context.view) if context.result_withheld else context.view
    names, rival, shown = context.names, view.rival, context.shown
    levels = [context.level(seat) for seat in range(len(names))]
    if rival and shown == rival.seat:
        shown = 1 - rival.seat  # The rival has no board to sit behind.
    destination = trip_under_way(view, context.prompt)
    own_area = Piece(
        keys.OWN_AREA,
        face(paint_nothing, *places.OWN_AREA[2:]),
        *centre_of(places.OWN_AREA),
        f"{names[shown]}’s area",
        sheet=lambda: seat_sheet(view, shown, names[shown]),
        radius=14,
        badge_at=(8 - places.OWN_AREA[2] / 2, 2 - places.OWN_AREA[3] / 2),
    )
    return [
        own_area,
        *(rival_pieces(view, rival, names[rival.seat]) if rival else opponent_pieces(view, names, levels, shown)),
        *market_pieces(view),
        *island_pieces(view, names, shown, destination),
        *temple_pieces(view, names, shown),
        *assistant_pieces(view),
        *board_pieces(view, shown, names[shown], departing=bool(destination) and view.turn == shown),
        *hand_pieces(view, shown, uncovered=context.viewer == shown),
        *play_area_pieces(view, shown, choosing_target=context.selected is not None),
    ]


def _add_choices(context: Context, layout: Layout) -> None:
    offers, asked = Offers(context), context.asked
    if tray := tray_for(context.view, asked, context.legal_moves):
        layout.pieces += tray_pieces(context.view, tray)
    payment = sensible_payment(context) if asked == "pay" else ()
    layout.offers = [*offers.all(), *topped_up_offers(context, offers)]
    proposed = offers.pieces_spent(payment or shared_top_up(layout.offers, context.selected))
    layout.pieces = [replace(piece, suggested=True) if piece.key in proposed else piece for piece in layout.pieces]
    lit = {offer.target for offer in layout.offers if offer.source == context.selected}
    layout.pieces += shades(context.view.track, lit)
    layout.name_of = partial(name_of, context.view, offers.seat)
    layout.buttons = list(buttons(context, layout.pieces, payment))
    layout.bar = guided_bar(context, layout.offers)
