"""All that is on the table now, in words and in reading order. It has only what the presenter is showing."""

from collections.abc import Iterable
from functools import cached_property

from relictable.core.sentences import counted, listed
from relictable.tabletop.chrome.ending import verdict
from relictable.tabletop.describer import HAND
from relictable.tabletop.layout import Piece
from relictable.tabletop.presenter import Presenter
from relictable.tabletop.table import Countdown

_ROW_HEIGHT = 90
_MOST_MOVES_READ = 16
"""Enough for five other seats to turn over three cards each."""
_PROMPT = "Prompt"
_PLATES = ("@bar", "@tray", "@answers")
"""They only hold other controls."""


def in_reading_order(pieces: Iterable[Piece]) -> list[Piece]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if not rows or piece.y - rows[-1][0].y > _ROW_HEIGHT / 2:
            rows.append([])
        rows[-1].append(piece)
    return [piece for row in rows for piece in sorted(row, key=lambda piece: piece.x)]


class Survey:
    """Good until the table next changes."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._director = presenter.director
        self._context = presenter.director.context(presenter.chooser.selected)
        self._describer = presenter.table.describer(self._context, presenter.pieces)

    @cached_property
    def areas(self) -> dict[str, list[Piece]]:
        """The hand, the rest of the table from the player's edge to the far one, and then the toolkit's own."""
        presenter = self._presenter
        reachable = presenter.reachable()
        table: dict[str, list[Piece]] = {}
        for piece in reachable:
            if piece.key in presenter.pieces:
                table.setdefault(self._describer.area(piece), []).append(piece)

        def rank(name: str) -> tuple[bool, float, float]:
            pieces = table[name]
            depth = sum(piece.y for piece in pieces) / len(pieces)
            return name != HAND, -(depth // (3 * _ROW_HEIGHT)), min(piece.x for piece in pieces)

        areas = {name: in_reading_order(table[name]) for name in sorted(table, key=rank)}
        keys = {piece.key for piece in reachable}
        for key, control in presenter.controls.items():
            if key in keys and not key.startswith(_PLATES):
                areas.setdefault(self._area_of_control(key), []).append(control.piece)
        return areas

    def _area_of_control(self, key: str) -> str:
        presenter = self._presenter
        if presenter.overlays.modal:
            return "Score sheet" if presenter.overlays.scores else "Sheet"
        if key != "@log button" and key.startswith(("@log", "@earlier", "@later", "@close LOG")):
            return "Log"
        if any(key.startswith(f"@{each.key}") for each in presenter.companions if each.speaking):
            return "Note"
        return "Choices" if key.startswith(("@offer", "@row", "@inside")) else _PROMPT

    def area_of(self, key: str | None) -> str | None:
        return next((name for name, pieces in self.areas.items() if any(each.key == key for each in pieces)), None)

    # One piece

    def name(self, piece: Piece) -> str:
        named = self._describer.name(piece) if piece.key in self._presenter.pieces else piece.name
        return named or (piece.zoom.title if piece.zoom else self._describer.area(piece))

    def does_something(self, piece: Piece) -> bool:
        presenter = self._presenter
        if control := presenter.controls.get(piece.key):
            return control.does is not None
        return bool(piece.sheet or piece.hand) or presenter.chooser.involves(piece.key)

    def description(self, piece: Piece) -> str:
        """What its marks show, and then what its enlarged view says."""
        presenter, chooser = self._presenter, self._presenter.chooser
        parts = []
        if chooser.selected and (offers := chooser.between(chooser.selected, piece.key)):
            labels = [*dict.fromkeys(each.label or each.hint for each in offers)]
            parts.append(f"Lit: {listed(labels, 'or').rstrip('.')}.")
            # A lone offer is played with no button, whose note would have said what else it spends.
            if len(offers) == 1 and offers[0].label:
                parts.append(offers[0].hint)
        elif not chooser.selected and piece.key in chooser.able():
            parts.append("A move starts here.")
            if len(offers := chooser.on_click(piece)) == 1 and len(offers[0].moves) > 1:
                parts.append(offers[0].hint)
        if piece.suggested:
            parts.append("Part of the proposed payment.")
        if piece.key in presenter.news.touched:
            parts.append("Changed since your turn.")
        if any(piece in each.pointed_at() for each in presenter.companions if each.speaking):
            parts.append("The note points at it.")
        if piece.sheet:
            parts.append("The I key opens it.")
        if zoom := presenter.zoom_of(piece):
            parts += [f"{zoom.title}." * (zoom.title not in self.name(piece)), *zoom.text.splitlines()]
        return " ".join(part for part in dict.fromkeys(parts) if part.strip("."))

    # What the keys read out

    def resources(self) -> str:
        seat = self._context.shown
        return f"{self._describer.names[seat]}: {self._describer.holdings(seat)}"

    def hand(self) -> str:
        if self._context.viewer is None and self._director.match.game.hidden_hands:
            return "The hands are covered."
        return f"{self._describer.names[self._context.shown]}’s hand: {self._describer.hand()}"

    def scores(self) -> str:
        match = self._director.match
        if result := match.result():
            heading, scores = verdict(result, match.names), list(map(str, result.scores))
        else:
            heading, scores = match.summary(), [self._describer.score(seat) for seat in range(len(match.names))]
        return " ".join([f"{heading}.", *(f"{name}: {each}." for name, each in zip(match.names, scores, strict=True))])

    def question(self) -> str:
        return self._presenter.controls["@prompt"].piece.name

    def subject(self) -> str:
        return self._describer.subject()

    def prompt(self) -> str:
        """With the time that is left, and any note."""
        presenter, countdown = self._presenter, self._context.countdown
        time = [time_left(countdown)] if countdown else []
        return " ".join(filter(None, [self.question(), self.subject(), *time, *notes(presenter)]))

    def last_moves(self) -> str:
        recap, names = self._director.recap(), self._director.match.names
        told = " ".join(each.in_prose(names) for each in recap.in_full[-_MOST_MOVES_READ:]) if recap else ""
        return told or self._director.caption() or "Nothing has happened yet."


def time_left(countdown: Countdown) -> str:
    return f"{counted(countdown.seconds, 'second')} left."


def notes(presenter: Presenter) -> list[str]:
    """What hints and lessons are saying."""
    plates = (presenter.controls.get(f"@{each.key}") for each in presenter.companions if each.speaking)
    return [plate.piece.name for plate in plates if plate]
