"""Staged games for the table's tests."""

from relictable.core.setup import Setup
from relictable.games.valhalla.game import Valhalla
from relictable.play.match import Match

GAME = Valhalla()
SOLO = ("human", "reaper")


class Arranged(Valhalla):
    """Starts from a given position."""

    def __init__(self, position):
        super().__init__()
        self.position = position

    def start(self, setup):
        return GAME.arrange(setup, self.position)


def match_at(position, seats=SOLO):
    return Match(Arranged(position), Setup(GAME.id, seats))
