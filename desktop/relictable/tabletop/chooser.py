"""What a click or a drop means, given the table's offers. It knows nothing of Qt, and no rule of any game."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from relictable.tabletop.layout import Button, Moves, Offer, Outlay, Piece


@dataclass(frozen=True, slots=True)
class Play:
    moves: Moves


@dataclass(frozen=True, slots=True)
class Refuse:
    reason: str


@dataclass(frozen=True, slots=True)
class Open:
    key: str


Outcome = Play | Refuse | Open | None
"""None: only the selection has changed."""


@dataclass(frozen=True, slots=True)
class Menu:
    """Offers waiting as buttons beside a piece."""

    beside: str
    offers: tuple[Offer, ...]


class Chooser:
    def __init__(self, undoable: Callable[[Moves], bool], reason: Callable[[str, str | None], str | None]) -> None:
        self._undoable = undoable
        self._reason = reason
        self._from: dict[str, list[Offer]] = {}
        self._to: dict[str, list[Offer]] = {}
        self.selected: str | None = None
        self.menu: Menu | None = None
        self.warned: Button | None = None
        """The button whose warning is showing."""
        self._taken: Offer | None = None

    def set_offers(self, offers: Sequence[Offer]) -> None:
        self._from, self._to = {}, {}
        for offer in offers:
            self._from.setdefault(offer.source, []).append(offer)
            if offer.target is not None:
                self._to.setdefault(offer.target, []).append(offer)

    def clear(self) -> bool:
        """Drops whatever was half chosen. False if there was nothing."""
        anything = (self.selected, self.menu, self.warned) != (None, None, None)
        self.selected = self.menu = self.warned = None
        return anything

    def starts(self, key: str) -> bool:
        return key in self._from

    def involves(self, key: str) -> bool:
        return key in self._from or key in self._to

    def between(self, source: str, target: str | None) -> list[Offer]:
        return [offer for offer in self._from.get(source, ()) if offer.target == target]

    def targets(self, source: str | None) -> list[str]:
        offers = self._from.get(source, ()) if source else ()
        return list(dict.fromkeys(offer.target for offer in offers if offer.target is not None))

    def able(self, with_quiet: bool = True) -> list[str]:
        """The pieces with which a move can start."""
        sources = (key for key, offers in self._from.items() if with_quiet or not all(each.quiet for each in offers))
        direct = (key for key, offers in self._to.items() if any(offer.direct for offer in offers))
        return list(dict.fromkeys([*sources, *direct]))

    def on_click(self, piece: Piece) -> list[Offer]:
        """What a click on the piece offers while nothing is selected."""
        if piece.key in self._from:
            return self.between(piece.key, None)
        offers = [offer for offer in self._to.get(piece.key, ()) if not offer.indirect]
        if direct := [offer for offer in offers if offer.direct]:
            offers = direct
        elif piece.sheet or min(len({offer.source for offer in offers}), len({offer.moves for offer in offers})) > 1:
            return []
        return list({offer.moves: offer for offer in offers}.values())

    def at(self, piece: Piece) -> list[Offer]:
        """What a click or a drop on the piece offers now."""
        return self.between(self.selected, piece.key) if self.selected else self.on_click(piece)

    def outlay_at(self, piece: Piece | None) -> Outlay | None:
        """What a click or a drop on the piece would spend besides, if there is no doubt about that."""
        outlays = {offer.outlay for offer in self.at(piece)} if piece else set()
        return outlays.pop() if len(outlays) == 1 else None

    def meaning(self, key: str) -> Hashable:
        """The same for places that lead to the very same moves, as a site and its only space do."""
        offers = self.between(self.selected, key) if self.selected else self._to.get(key, ())
        return frozenset(offer.moves for offer in offers) if offers and key not in self._from else key

    def can_lift(self, piece: Piece) -> bool:
        return piece.movable or bool(piece.hand) or bool(self.targets(piece.key))

    def lift(self, key: str) -> None:
        self.clear()
        self.selected = key

    def click(self, piece: Piece) -> Outcome:
        key, selected, menu = piece.key, self.selected, self.menu
        if selected is not None and self.between(selected, key):
            return self.drop(selected, key)
        self.clear()
        if menu and menu.beside == key and len(menu.offers) == 1:
            return self.take(menu.offers[0])
        if key == selected or (menu and menu.beside == key):
            return None
        if selected is not None and key not in self._from and (reason := self._reason(selected, key)):
            return Refuse(reason)
        return self._first_click(piece)

    def _first_click(self, piece: Piece) -> Outcome:
        key, offers = piece.key, self.on_click(piece)
        if len(offers) == 1 and offers[0].eager and self._undoable(offers[0].moves):
            return self.take(offers[0])
        if len(offers) == 1 and offers[0].at_once:
            return self.take(offers[0])
        if self.targets(key):
            self.selected = key
        elif len(offers) == 1 and not piece.sheet and self._undoable(offers[0].moves):
            return self.take(offers[0])
        elif not offers:
            if piece.sheet:
                return Open(key)
            if reason := self._reason(key, None):
                return Refuse(reason)
            self.selected = key if self.can_lift(piece) else None
        if offers or piece.sheet:
            self.menu = Menu(key, tuple(offers))
        return None

    def drop(self, source: str, target: str | None) -> Outcome:
        offers = self.between(source, target) if target else []
        self.clear()
        if len(offers) == 1:
            return self.take(offers[0])
        if target and offers:
            self.selected, self.menu = source, Menu(target, tuple(offers))
            return None
        reason = self._reason(source, target) if target else None
        return Refuse(reason) if reason else None

    def take(self, offer: Offer) -> Outcome:
        self._taken = offer
        return self.press(Button(offer.label, offer.moves, warning=offer.warning))

    @property
    def confirming(self) -> Offer | None:
        """The offer whose warning is showing."""
        return self._taken if self._taken and self.warned and self.warned.moves == self._taken.moves else None

    def press(self, button: Button) -> Outcome:
        button = replace(button, label=button.label or button.hint)  # A warning names it.
        confirmed = not button.warning or button == self.warned
        self.clear()
        if confirmed:
            return Play(button.moves)
        self.warned = button
        return None
