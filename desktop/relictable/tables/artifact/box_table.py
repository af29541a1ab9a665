"""What the tables of Artifact and of its memory game share."""

from relictable.games.artifact.catalogue import Catalogue, challenge_component
from relictable.games.artifact.game import Box
from relictable.tables.artifact.art import cards, pieces
from relictable.tables.artifact.art.challenges import paint_front
from relictable.tabletop.layout import Zoom, face
from relictable.tabletop.table import Table


class BoxTable(Table):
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
