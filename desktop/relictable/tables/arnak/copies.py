"""Further copies of a card that lie in the open together, as a correction pack allows."""

from collections import Counter
from dataclasses import replace

from relictable.tables.arnak.keys import key, parts
from relictable.tabletop.layout import Layout


def tell_copies_apart(layout: Layout) -> None:
    """Moves name a card by its id alone, so each further copy gets a key of its own and the first one's offers."""
    seen: Counter[str] = Counter()
    for place, piece in enumerate(layout.pieces):
        first = piece.key
        seen[first] += 1
        if seen[first] > 1 and parts(first)[0] in ("row", "tray"):
            own = key(first, seen[first])
            layout.pieces[place] = replace(piece, key=own)
            layout.offers += [replace(offer, source=own) for offer in layout.offers if offer.source == first]
            layout.offers += [replace(offer, target=own) for offer in layout.offers if offer.target == first]
