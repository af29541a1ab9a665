"""How Arnak appears in the library."""

from relictable.core.game import Game
from relictable.core.setup import HUMAN, Setup
from relictable.tables.arnak.cover import paint_cover
from relictable.tables.arnak.theme import RIVAL_ICON, THEME
from relictable.tabletop.table import Table, TableEntry


def _table(game: Game, setup: Setup) -> Table:
    # Imported here so that the start screen does not wait for it.
    from relictable.tables.arnak.table import ArnakTable

    return ArnakTable(game, setup)


ENTRY = TableEntry(
    game="arnak",
    table=_table,
    paint_cover=paint_cover,
    theme=THEME,
    tagline="explore, build a deck, research",
    solo_label="Solo against the rival",
    icon="mayan-pyramid",
    opponent_icon=RIVAL_ICON,
    trials=(
        Setup("arnak", (HUMAN,) * 3, {"temple": "monkey", "leaders": "captain,baroness,explorer", "staff": "red"}),
        Setup("arnak", (HUMAN,) * 3, {"temple": "lizard", "leaders": "falconer,professor,mystic"}),
    ),
)
