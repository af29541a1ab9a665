"""The games that exist. A new game adds one line here."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from relictable.core.errors import SetupError
from relictable.core.game import Game
from relictable.core.sentences import listed
from relictable.games.arnak.game import Arnak
from relictable.games.artifact.game import Artifact, ArtifactMemory
from relictable.games.lost_legacy.game import LostLegacy
from relictable.games.valhalla.game import Valhalla

if TYPE_CHECKING:
    from relictable.core.corrections import Workbench

_GAMES: dict[str, Callable[[], Game]] = {
    "arnak": Arnak,
    "valhalla": Valhalla,
    "lost-legacy": LostLegacy,
    "artifact": Artifact,
    "artifact-memory": ArtifactMemory,
}


@cache
def get_game(game_id: str) -> Game:
    if game_id not in _GAMES:
        raise SetupError(f"There is no game {game_id!r}. The games are {listed(list(_GAMES))}.")
    return _GAMES[game_id]()


def all_games() -> list[Game]:
    return [get_game(game_id) for game_id in _GAMES]


def box_of(game_id: str) -> str:
    """The game whose components it is played with."""
    return Artifact.id if game_id == ArtifactMemory.id else game_id


def _correcting(game_id: str) -> str:
    """The module beside the game's own that only a correction pack needs."""
    return f"{type(get_game(box_of(game_id))).__module__.rpartition('.')[0]}.correcting"


def can_be_corrected(game_id: str) -> bool:
    return find_spec(_correcting(game_id)) is not None


def workbench_for(game_id: str) -> "Workbench":
    if not can_be_corrected(game_id):
        raise SetupError(f"{get_game(game_id).name} takes no correction packs.")
    bench: Workbench = import_module(_correcting(game_id)).Bench()
    return bench
