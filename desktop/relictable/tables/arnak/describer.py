"""Arnak's table in words."""

from functools import cached_property

from relictable.core.sentences import counted, listed
from relictable.games.arnak.view import ArnakView
from relictable.tables.arnak import keys, places
from relictable.tables.arnak.leader_board import kit_words
from relictable.tabletop.describer import HAND, Describer
from relictable.tabletop.layout import Piece

_MARKET = ("row", "staff", "exile", "fear-pile", "site-stacks")


class ArnakDescriber(Describer):
    @cached_property
    def _view(self) -> ArnakView:
        view: ArnakView = self.context.view
        return view

    @cached_property
    def _spaces_of_workers(self) -> dict[str, str]:
        out = (keys.worker_keys(self._view, seat)[0] for seat in range(len(self.names)))
        return {worker: space for workers in out for space, worker in workers.items()}

    def area(self, piece: Piece) -> str:
        kind, subject = keys.parts(piece.key)
        if piece.hand or subject == "covered":
            return HAND
        if 300 <= piece.z < 400:
            return "Choices"
        if piece.x > places.TEMPLE[0]:
            return "Assistants for hire" if piece.y > places.FOR_HIRE[1] else "Research track"
        if piece.y > places.BAR[1]:
            return "Player board"
        if kind in _MARKET or kind == keys.DECK:
            return "Card row and supply"
        left, top, width, height = places.OPPONENTS
        return "Opponents" if piece.x < left + width and piece.y < top + height else "Island"

    def name(self, piece: Piece) -> str:
        view = self._view
        kind, subject = keys.parts(piece.key)
        if kind == "site":
            return self._site(subject)
        if kind == "space" and subject in view.island.spaces:
            owner = view.workers.get(subject)
            taken = "" if owner is None else f", taken by {self.names[owner]}"
            return f"{self._site(view.island.spaces[subject].location)}: {piece.name.lower()}{taken}"
        if (space := self._spaces_of_workers.get(piece.key, "")) in view.island.spaces:
            return f"{piece.name}, at {self._site(view.island.spaces[space].location)}"
        if site := next((site for site, each in view.guardians.items() if (kind, subject) == ("guardian", each)), None):
            return f"{piece.name} at {self._site(site)}"
        if kind in ("glass", "notebook"):
            return f"{piece.name}: {self._step(getattr(view.seats[int(subject)], kind))}"
        if kind == "step":
            return self._step(subject)
        if kind == "bonus":
            place = piece.key.split(":")[2]  # A space, or on some tracks a whole row.
            return f"{piece.name}: {self._step(place) if place in view.track.spaces else f'Research row {place}'}"
        return piece.name

    def _site(self, location: str) -> str:
        """Undiscovered sites differ only in their places, so each is given its number."""
        name = self.pieces[keys.key("site", location)].name
        return name if location in self._view.sites else f"{name} {location[1:]}"

    def _step(self, space: str) -> str:
        spaces = self._view.track.spaces
        row = [each for each in spaces if spaces[each].row == spaces[space].row]
        name = self.pieces[keys.key("step", space)].name
        return f"{name}, space {row.index(space) + 1} of {len(row)}" if len(row) > 1 else name

    def holdings(self, seat: int) -> str:
        mine = self._view.seats[seat]
        resources = [piece.name for key, piece in self.pieces.items() if keys.parts(key)[0] == "resource"]
        home = f"{counted(mine.home, 'archaeologist')} at home."
        return f"{listed([*resources, counted(mine.idols, 'idol')])}. {home} {kit_words(self._view, seat)}".strip()

    def score(self, seat: int) -> str:
        return counted(sum(self._view.seats[seat].points), "point")
