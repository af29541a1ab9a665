"""What the table's signs mean."""

from relictable.games.lost_legacy.catalogue import Catalogue
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import BACK, RUINS_BACK, paint_back, paint_order
from relictable.tables.lost_legacy.fittings import paint_grave, paint_watcher, paint_wins
from relictable.tabletop.layout import Zoom, face


def legend(catalogue: Catalogue) -> list[Zoom]:
    card = next(iter(catalogue.values()))
    return [
        Zoom(face(paint_order, 56, 56, "3"), "Search order", "The lowest number searches first. An X never searches."),
        Zoom(face(paint_back, *places.MINI, RUINS_BACK, None), "The Ruins", "Face-down cards that nobody holds."),
        Zoom(face(paint_back, *places.MINI, BACK, card), "Known card", "It is face down, but you can be sure of it."),
        Zoom(face(paint_watcher, 82, 38, 1), "A look", "The seat with this mark is looking at the card."),
        Zoom(face(paint_wins, 81, 28, 1, 3), "Wins", "A star for each round won. Fill them all to take the match."),
        Zoom(face(paint_grave, *places.MINI), "Out", "This player is out until the next round."),
    ]
