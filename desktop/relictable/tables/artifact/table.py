"""The table of Artifact, for two to six seats."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

from relictable.core.moves import Move
from relictable.games.artifact.position import COINS
from relictable.games.artifact.rules.trading import ACCEPT, Proposal
from relictable.games.artifact.view import View
from relictable.tables.artifact import board, places, refusals, seats
from relictable.tables.artifact.answers import answer_field
from relictable.tables.artifact.art import pieces
from relictable.tables.artifact.box_table import BoxTable
from relictable.tables.artifact.challenge import challenge_pieces
from relictable.tables.artifact.describer import ArtifactDescriber
from relictable.tables.artifact.desk import desk_pieces, recap_rooms
from relictable.tables.artifact.hand import hand_pieces
from relictable.tables.artifact.legend import legend
from relictable.tables.artifact.moments import moment_for
from relictable.tables.artifact.move_names import name_of
from relictable.tables.artifact.offers import buttons_for, offers_for
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Face, Layout, Moves, Zoom, face
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context


def _bar(context: Context) -> Bar:
    view: View = context.view
    kind = context.asked
    if isinstance(view.offer, Proposal) and context.prompt and kind == "reply":
        verb = "asks the table" if view.offer.to_all else "counters" if view.offer.counters else "offers a trade"
        detail = f"{context.prompt.detail} {context.why_not(ACCEPT) or ''}".strip()
        return Bar(places.BAR, f"{context.chairs[view.offer.author].name} {verb}.", detail)
    for play in context.legal_moves:
        if play.verb == "play" and play.arg(1) and context.selected == f"informant:{play.arg()}":
            target = "player" if play.arg(1).isdigit() else "country"
            return Bar(places.BAR, f"{view.catalogue.informants[play.arg()].name}.", f"Choose a {target} to play it.")
    return Bar(places.BAR, outcome=kind in ("spend-or-earn", "spend", "trade", "roll"))


def _skip(context: Context) -> str:
    """Several computer seats in a row take a while to watch."""
    view: View = context.view
    return "Skip ahead" if context.people and view.turn not in context.people else ""


class ArtifactTable(BoxTable):
    describer = ArtifactDescriber
    epilogue = "Missed questions"
    sounds = MappingProxyType({COINS: "coin", "dice": "dice", "throw": "dice"})

    def layout(self, context: Context) -> Layout:
        view: View = context.view
        in_play = tuple(country for country in view.catalogue.countries if country not in view.blocked)
        return Layout(
            pieces=[
                *board.country_pieces(context),
                *board.pawns(context),
                *seats.seat_pieces(context),
                *hand_pieces(context),
                *seats.deck_pieces(context),
                *(challenge_pieces(context) if view.challenge else desk_pieces(context)),
            ],
            offers=offers_for(context),
            buttons=list(buttons_for(context)),
            bar=_bar(context),
            backdrop=face(
                board.paint_backdrop, CANVAS_WIDTH, CANVAS_HEIGHT, view.lap, in_play, tuple(view.catalogue.countries)
            ),
            curtain_at=(places.HAND.center().x(), places.HAND.center().y()),
            recap_rooms=recap_rooms(context),
            skip=_skip(context),
            skip_at=places.OPEN_SEA,
            typing=answer_field(context),
            name_of=partial(name_of, view),
        )

    def meant(self, context: Context, source: str, target: str | None) -> Move | Moves | str | None:
        return refusals.meant(context, source, target)

    def moment(self, change: Change) -> Moment | None:
        return moment_for(self.catalogue, change)

    def token(self, counter: str) -> Face | None:
        return face(pieces.paint_coin, 34, 34) if counter == COINS else None

    def legend(self) -> Sequence[Zoom]:
        return legend()
