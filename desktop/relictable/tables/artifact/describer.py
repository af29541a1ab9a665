"""The tables of Artifact and of its memory game, in words."""

from collections import Counter

from relictable.core.sentences import counted, listed
from relictable.games.artifact.memory.state import MemoryView
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tabletop.describer import HAND, Describer
from relictable.tabletop.layout import Piece

_CHALLENGE = ("challenge", "story", "rule", "hidden", "question", "option", "line", "refused", "thrown")
_AREAS = {
    **dict.fromkeys(("country", "team"), "Map"),
    **dict.fromkeys(("pawn", "seat"), "Players"),
    **dict.fromkeys((places.GIVE, places.GET, "drop", "ask coin", "ask informant"), "Offer"),
    **dict.fromkeys((places.PURSE, places.SUPPLY, places.BUY, "informant"), "Supplies"),
    **dict.fromkeys(("legend", "die"), "Legend and dice"),
    "deck": "Decks",
    "card": HAND,
}


def _kind(piece: Piece) -> str:
    return piece.key.partition(":")[0]


class ArtifactDescriber(Describer):
    def area(self, piece: Piece) -> str:
        return _AREAS.get(_kind(piece), "Challenge" if self.context.view.challenge else "Supplies")

    def name(self, piece: Piece) -> str:
        if _kind(piece) in (places.GIVE, places.GET) and ":" in piece.key:
            return f"{self.pieces[_kind(piece)].name} {piece.name}"
        return piece.name

    def subject(self) -> str:
        view: View = self.context.view
        if view.challenge:
            said = [piece.name for piece in self.pieces.values() if _kind(piece) in _CHALLENGE and piece.name]
        else:
            said = [self._side(key) for key in (places.GIVE, places.GET) if view.offer]
        return " ".join(each if each[-1] in ".?!" else f"{each}." for each in said)

    def _side(self, well: str) -> str:
        goods = [piece.name for key, piece in self.pieces.items() if key.startswith(f"{well}:")]
        return f"{self.pieces[well].name} {listed(goods) if goods else 'nothing'}"

    def holdings(self, seat: int) -> str:
        view: View = self.context.view
        mine = view.seats[seat]
        teams = [view.catalogue.countries[country].name for country, owner in view.teams.items() if owner == seat]
        counts = counted(mine.coins, "coin"), counted(mine.informants, "Informant"), counted(mine.pieces, "spare piece")
        return f"{listed(counts)}. ARTeams: {listed(teams) if teams else 'none'}."

    def hand(self) -> str:
        view: View = self.context.view
        cards = [f"{count} {view.catalogue.countries[card].name}" for card, count in Counter(view.hand).most_common()]
        informants = [view.catalogue.informants[card].name for card in view.informants]
        return f"{listed(cards) if cards else 'No cards'}." + f" Informants: {listed(informants)}." * bool(informants)

    def score(self, seat: int) -> str:
        view: View = self.context.view
        return f"space {view.seats[seat].space} of {view.lap}"


class MemoryDescriber(Describer):
    def area(self, piece: Piece) -> str:
        return {"card": "Cards", "trophy": "Cards", "seat": "Players"}.get(_kind(piece), "Map")

    def _found(self, seat: int) -> list[str]:
        view: MemoryView = self.context.view
        return [view.catalogue.countries[card].artifact for card, finder in view.matched if finder == seat]

    def holdings(self, seat: int) -> str:
        return f"{listed(self._found(seat)) if self._found(seat) else 'No matches yet'}."

    def subject(self) -> str:
        """The log does not say where a card lies, which is the whole game."""
        return " ".join(f"{piece.name}." for piece in self.pieces.values() if _kind(piece) == "card" and piece.zoom)

    def score(self, seat: int) -> str:
        return counted(len(self._found(seat)), "match", "matches")
