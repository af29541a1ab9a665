"""The games that have a table, in the library's order. A new game adds its entry here."""

from relictable.core.errors import SetupError
from relictable.core.game import Game
from relictable.core.setup import HUMAN, Setup
from relictable.play.match import Match
from relictable.tables.arnak.entry import ENTRY as ARNAK
from relictable.tables.artifact.entry import ENTRY as ARTIFACT
from relictable.tables.artifact.entry import MEMORY_ENTRY as ARTIFACT_MEMORY
from relictable.tables.lost_legacy.entry import ENTRY as LOST_LEGACY
from relictable.tables.valhalla.entry import ENTRY as VALHALLA
from relictable.tabletop.table import Table, TableEntry

_ENTRIES: tuple[TableEntry, ...] = (ARNAK, VALHALLA, LOST_LEGACY, ARTIFACT, ARTIFACT_MEMORY)


def all_entries() -> tuple[TableEntry, ...]:
    return _ENTRIES


def get_entry(game_id: str) -> TableEntry:
    for entry in _ENTRIES:
        if entry.game == game_id:
            return entry
    raise SetupError(f"The game {game_id!r} has no table.")


def sample_table(game: Game) -> Table:
    """A table with no game in play, for showing components."""
    return get_entry(game.id).table(game, game.checked(Setup(game.id, (HUMAN,) * game.seat_counts[0])))


def table_for(match: Match) -> Table:
    return get_entry(match.game.id).table(match.game, match.setup)
