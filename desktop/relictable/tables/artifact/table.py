"""The table of Artifact, for two to six seats."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

from relictable.core.moves import Move
from relictable.core.setup import HUMAN
from relictable.games.artifact.catalogue import BUILDER_SPACES, Catalogue, challenge_component
from relictable.games.artifact.game import Box
from relictable.games.artifact.position import COINS
from relictable.games.artifact.rules.trading import ACCEPT, Proposal
from relictable.games.artifact.view import View
from relictable.tables.artifact import board, places, refusals, seats
from relictable.tables.artifact.art import cards, pieces
from relictable.tables.artifact.art.challenges import paint_front
from relictable.tables.artifact.challenge import answer_field, challenge_pieces
from relictable.tables.artifact.describer import ArtifactDescriber
from relictable.tables.artifact.desk import desk_pieces, recap_rooms
from relictable.tables.artifact.moments import moment_for
from relictable.tables.artifact.move_names import name_of
from relictable.tables.artifact.offers import buttons_for, offers_for
from relictable.tabletop import art
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Bar, Face, Layout, Moves, Zoom, face
from relictable.tabletop.moments import Change, Moment
from relictable.tabletop.table import Context, Table


class BoxTable(Table):
    """What the two games' tables share."""

    theme = pieces.THEME

    @property
    def catalogue(self) -> Catalogue:
        assert isinstance(self.game, Box)
        return self.game.catalogue

    def zoom(self, component: str) -> Zoom | None:
        """A Challenge card shows only its front."""
        card = self.catalogue.countries.get(component) or self.catalogue.informants.get(component)
        if card is not None:
            return cards.zoom_of(card)
        challenge = self.catalogue.challenges.get(component)
        if challenge is None:
            return None
        front = face(paint_front, cards.WIDTH, cards.HEIGHT, challenge)
        listed = challenge_component(challenge)
        return Zoom(front, challenge.name, listed.text, "" if component in self.catalogue.pack else listed.origin)


def _bar(context: Context) -> Bar:
    view: View = context.view
    kind = context.prompt.kind if context.prompt else ""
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
    people = [chair.kind == HUMAN for chair in context.chairs]
    return "Skip ahead" if any(people) and not people[view.turn] else ""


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
                *seats.hand_pieces(context),
                *seats.deck_pieces(context),
                *(challenge_pieces(context) if view.challenge else desk_pieces(context)),
            ],
            offers=list(offers_for(context)),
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
        def back(kind: art.CardBack) -> Face:
            return face(art.paint_card_back, 40, 54, kind)

        return (
            Zoom(face(pieces.paint_coin, 44, 44), "Coin", "Buys ARTeams and Informants, and can be traded."),
            Zoom(face(pieces.paint_number, 44, 44, 8), "Number", "The roll on which a country’s ARTeam draws a card."),
            Zoom(
                face(pieces.paint_team, 38, 54, 0), "ARTeam", f"Its builder moves {BUILDER_SPACES} on a return there."
            ),
            Zoom(
                face(pieces.paint_team, 38, 54, 0, 1), "Returned", "The top piece is that of whoever brought it home."
            ),
            Zoom(
                face(pieces.paint_held, 32, 26, 2), "Cards held", "How many of this country’s cards are in your hand."
            ),
            Zoom(face(pieces.paint_pawn, 44, 56, 0), "Your piece", "The first to go once round the board wins."),
            Zoom(back(cards.ARTIFACT_BACK), "Artifact card", "Three that match make an artifact."),
            Zoom(back(cards.INFORMANT_BACK), "Informant", "A secret helper, played in your own turn."),
            Zoom(back(cards.CHALLENGE_BACK), "Challenge", "A Quiz, a Memory list or a Surprise, which earns coins."),
        )
