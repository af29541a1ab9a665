"""What every table says of a seat."""

import pytest

from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games
from relictable.play.match import Match
from relictable.tables.registry import table_for
from relictable.tabletop.pictures import render_face
from relictable.tabletop.table import context_for
from tests.seating import seated


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_computers_panel_shows_its_level(qt_app, game):
    def panels(level):
        match = Match(game, Setup(game.id, seated(game, HUMAN, level)))
        pieces = table_for(match).layout(context_for(match, 0)).pieces
        return [piece.face for piece in pieces if piece.name.startswith(match.names[1])]

    pairs = zip(panels("easy"), panels("normal"), strict=True)
    assert any(render_face(easy, 1) != render_face(normal, 1) for easy, normal in pairs if easy != normal)
