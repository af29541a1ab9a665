"""What the table's signs mean."""

from collections.abc import Sequence

from relictable.games.artifact.catalogue import BUILDER_SPACES
from relictable.tables.artifact.art import cards, pieces
from relictable.tabletop import art
from relictable.tabletop.layout import Face, Zoom, face


def legend() -> Sequence[Zoom]:
    def back(kind: art.CardBack) -> Face:
        return face(art.paint_card_back, 40, 54, kind)

    return (
        Zoom(face(pieces.paint_coin, 44, 44), "Coin", "Buys ARTeams and Informants, and can be traded."),
        Zoom(face(pieces.paint_number, 44, 44, 8), "Number", "The roll on which a country’s ARTeam draws a card."),
        Zoom(face(pieces.paint_team, 38, 54, 0), "ARTeam", f"Its builder moves {BUILDER_SPACES} on a return there."),
        Zoom(face(pieces.paint_team, 38, 54, 0, 1), "Returned", "The top piece is that of whoever brought it home."),
        Zoom(face(pieces.paint_held, 32, 26, 2), "Cards held", "How many of this country’s cards are in your hand."),
        Zoom(face(pieces.paint_pawn, 44, 56, 0), "Your piece", "The first to go once round the board wins."),
        Zoom(back(cards.ARTIFACT_BACK), "Artifact card", "Three that match make an artifact."),
        Zoom(back(cards.INFORMANT_BACK), "Informant", "A secret helper, played in your own turn."),
        Zoom(back(cards.CHALLENGE_BACK), "Challenge", "A Quiz, a Memory list or a Surprise, which earns coins."),
    )
