"""The choices behind Set the table, with no widgets: who sits where, and with which options."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from relictable.app.naming import default_name
from relictable.app.start.dealing import new_match
from relictable.core.errors import SetupError
from relictable.core.game import Game
from relictable.core.setup import HUMAN, Option, Setup
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.packs.shelf import in_use
from relictable.play.settings import LastSetup

EMPTY = "empty"
FIRST = "first"
RANDOM = "random"
STAND_IN = "normal"


def _shared_out(option: Option, entries: list[str | None]) -> str:
    """The value of a per-seat option. A seat with no entry gets the default, or a member that is still free."""
    free = (member for member in option.members if member not in entries)
    filled = [entry or next(free, option.values[0]) for entry in entries]
    return filled[0] if len(set(filled)) == 1 else ",".join(filled)


@dataclass(slots=True)
class Place:
    kind: str = EMPTY
    typed: str = ""
    """A person's name, which is kept while the place is empty or a computer's."""


class Form:
    """`options` holds only what has been chosen, since a game's defaults may depend on the seats and on one another."""

    def __init__(
        self,
        game: Game,
        last: LastSetup | None = None,
        solo_opponents: int = 0,
        favourites: dict[str, dict[str, str]] | None = None,
    ) -> None:
        self.game = game
        self._favourites = {} if favourites is None else favourites
        self.places = [Place() for _ in range(max(2, game.seat_counts[-1]))]
        self.options = game.suggestions | {option.key: RANDOM for option in game.options if option.key == FIRST}
        self._solo_kinds = [game.opponent or STAND_IN] * (solo_opponents or max(1, game.seat_counts[0] - 1))
        if last is None:
            for place, kind in zip(self.places, (HUMAN, *self._solo_kinds), strict=False):
                place.kind = kind
            return
        self.options |= last.options
        for seat, chair in enumerate(last.chairs):
            named = chair.kind == HUMAN and chair.name != default_name(game, seat, HUMAN)
            self.places[seat] = Place(chair.kind, chair.name if named else "")

    # Chairs

    @property
    def solo(self) -> bool:
        return any(place.kind == self.game.opponent for place in self.places)

    def seated(self) -> dict[int, Chair]:
        """The chair at each place that will play, in seat order. Computers make up the numbers."""
        missing = (2 if self.solo else self.game.seat_counts[0]) - sum(place.kind != EMPTY for place in self.places)
        chairs: dict[int, Chair] = {}
        for index, place in enumerate(self.places):
            kind = place.kind
            if kind == EMPTY and missing > 0:
                kind, missing = STAND_IN, missing - 1
            if kind != EMPTY:
                typed = place.typed if kind == HUMAN else ""
                chairs[index] = Chair(typed or default_name(self.game, len(chairs), kind), kind)
        return chairs

    def chairs(self) -> tuple[Chair, ...]:
        return tuple(self.seated().values())

    def players(self) -> dict[int, Chair]:
        """The places that have a share in per-seat options: all but the printed opponent's."""
        return {index: chair for index, chair in self.seated().items() if chair.kind != self.game.opponent}

    def seat(self, index: int, kind: str) -> None:
        """The printed opponent plays one seat only: it sends the rest away, and leaves when a second player comes."""
        shares = [(option, self.shares(option)) for option in self._shared_options()]
        self.places[index].kind = kind
        others = [place for at, place in enumerate(self.places) if at != index and place.kind != EMPTY]
        players = [place for place in others if place.kind != self.game.opponent]
        leaving: list[Place] = []
        if kind == self.game.opponent:
            staying = min(players, key=lambda place: place.kind != HUMAN, default=None)
            leaving = [place for place in others if place is not staying]
        elif kind != EMPTY and players:
            leaving = [place for place in others if place.kind == self.game.opponent]
        for place in leaving:
            place.kind = EMPTY
        for option, before in shares:
            self.options[option.key] = _shared_out(option, [before.get(at) for at in self.players()])
        first = self.options.get(FIRST, RANDOM)
        if first != RANDOM and int(first) > len(self.chairs()):
            self.options[FIRST] = RANDOM

    # Options

    def offered(self, solo: bool | None = None) -> list[Option]:
        """Those that matter with the present choices."""
        solo = self.solo if solo is None else solo
        defaults = {option.key: option.values[0] for option in self.game.options}
        chosen = defaults | self.options
        return [option for option in self.game.options if option.matters(solo, chosen)]

    def withheld(self) -> str:
        """Which options are not offered, and when they would be."""
        offered, labels = self.offered(), defaultdict(list)
        for option in self.game.options:
            if option not in offered:
                labels[self.game.condition_of(option, self.solo)].append(option.label)
        return " ".join(f"Only {condition}: {', '.join(some)}." for condition, some in labels.items())

    def value(self, option: Option) -> str:
        """What the game would start with, where it has its own default or one choice brings another with it."""
        return self._value_in(option, self.options, self.setup())

    @staticmethod
    def _value_in(option: Option, options: dict[str, str], setup: Setup | None) -> str:
        chosen = options.get(option.key, option.values[0])
        settled = setup.options[option.key] if setup else chosen
        return settled if chosen != RANDOM and {chosen, settled} <= set(option.values) else chosen

    def choices(self, option: Option) -> dict[str, str]:
        """Each plain value of an option and each favourite, with its words."""
        if option.key == FIRST:
            return {RANDOM: "Drawn at random"} | {str(seat): chair.name for seat, chair in enumerate(self.chairs(), 1)}
        kept = self.favourites(option).items() if option.slots else ()
        return {value: option.words_for(value) for value in option.values} | {value: name for name, value in kept}

    def favourites(self, option: Option) -> dict[str, str]:
        """Values by the names that the player gave them. It is the settings' own, to be changed in place."""
        return self._favourites.setdefault(f"{self.game.id}/{option.key}", {})

    def selection(self, option: Option) -> list[str]:
        """The members, or the slots' choices, that are picked."""
        return [each for each in self.value(option).split(",") if each not in option.values]

    def shares(self, option: Option) -> dict[int, str]:
        """Each player's entry in a per-seat option, by place; none while its members are not being picked."""
        players = self.players()
        entries = self.selection(option) if option.members else self.value(option).split(",")
        return dict(zip(players, entries * len(players), strict=False))

    def choose(self, option: Option, value: str) -> None:
        """The latest choice wins: an earlier one that the game refuses beside it goes back to its default."""
        self.options[option.key] = value
        if self.fault() is not None:
            for key in [key for key in self.options if key not in (option.key, FIRST)]:
                rest = {each: chosen for each, chosen in self.options.items() if each != key}
                if self._checked(self.chairs(), self._mattering(rest, self.solo)) is not None:
                    self.options = rest
                    return

    def toggle(self, option: Option, member: str) -> None:
        chosen = [each for each in option.members if (each in self.selection(option)) != (each == member)]
        self.choose(option, ",".join(chosen) or option.values[0])

    def give(self, option: Option, place: int, entry: str) -> None:
        """Sets one player's share. A member that another player holds is swapped for this one's."""
        shares: dict[int, str | None] = {**dict.fromkeys(self.players()), **self.shares(option)}
        if option.members:
            shares |= {other: shares[place] for other, held in shares.items() if held == entry}
        self.choose(option, _shared_out(option, list((shares | {place: entry}).values())))

    def fill(self, option: Option, choice: str) -> None:
        """Puts a choice in its slot. Slots that have none yet take their first."""
        held = [choice, *self.selection(option)]
        picks = (next((each for each in held if each in slot.choices), slot.choices[0]) for slot in option.slots)
        self.choose(option, ",".join(picks))

    def _shared_options(self) -> list[Option]:
        """Per-seat options whose value depends on who is seated."""
        differing = (option for option in self.game.options if option.per_seat and option.key in self.options)
        return [option for option in differing if self.options[option.key] not in option.values]

    def _mattering(self, options: dict[str, str], solo: bool) -> dict[str, str]:
        return {option.key: options[option.key] for option in self.offered(solo) if option.key in options}

    # Starting

    def _setup_of(self, chairs: tuple[Chair, ...], options: dict[str, str]) -> Setup:
        return self.game.checked(Setup(self.game.id, tuple(chair.kind for chair in chairs), options))

    def _checked(self, chairs: tuple[Chair, ...], options: dict[str, str]) -> Setup | None:
        with suppress(SetupError):
            return self._setup_of(chairs, options)
        return None

    def setup(self) -> Setup | None:
        """With every option filled in; None if there is a fault."""
        return self._checked(self.chairs(), self._mattering(self.options, self.solo))

    def fault(self) -> str | None:
        """Why the game cannot start like this."""
        try:
            self._setup_of(self.chairs(), self._mattering(self.options, self.solo))
        except SetupError as error:
            return str(error)
        return None

    def remark(self) -> str:
        """What the game wants players to know of these choices or, failing that, of its computer seats."""
        game, setup = self.game, self.setup()
        levels = [level for level in game.levels if any(chair.kind == level for chair in self.chairs())]
        notes = (f"{level.capitalize()}: {note}" for level in levels if (note := game.level_notes.get(level)))
        remark = (game.remark(setup) if setup else "") or " · ".join(notes)
        return " ".join([*(f"{words}." for words in self._pack_words()), remark]).strip()

    def _pack_words(self) -> list[str]:
        return [f"{each.kind.capitalize()}: {each.name}" for each in in_use(self.game.id)]

    def remembered(self) -> LastSetup:
        return LastSetup(self.chairs(), dict(self.options))

    def match(self) -> Match:
        """Raises `SetupError`."""
        return new_match(self.game, self.chairs(), self._mattering(self.options, self.solo))

    def solo_match(self) -> Match:
        """The first person here against the printed opponent, or against computers if there is none."""
        return new_match(self.game, *self._solo_table())

    def _solo_table(self) -> tuple[tuple[Chair, ...], dict[str, str]]:
        game = self.game
        mine = next((index for index, place in enumerate(self.places) if place.kind == HUMAN), -1)
        name = self.places[mine].typed if mine >= 0 else ""
        others = (Chair(default_name(game, seat, kind), kind) for seat, kind in enumerate(self._solo_kinds, 1))
        options = self.options | ({FIRST: RANDOM} if FIRST in self.options else {})
        computers = [None] * self._solo_kinds.count(STAND_IN)
        for option in self._shared_options():
            options[option.key] = _shared_out(option, [self.shares(option).get(mine), *computers])
        chairs = (Chair(name or default_name(game, 0, HUMAN), HUMAN), *others)
        return chairs, self._mattering(options, game.opponent is not None)

    def solo_words(self) -> list[str]:
        """The options that a one-click game would use, those that differ from the defaults first."""
        chairs, options = self._solo_table()
        setup, usual = self._checked(chairs, options), self._checked(chairs, {})
        told: list[tuple[bool, str]] = []
        for option in self.offered(self.game.opponent is not None):
            value = self._value_in(option, options, setup)
            default = value == self._value_in(option, {}, usual)
            if option.per_seat and not option.members:
                value = value.partition(",")[0]  # The person's own, which comes first.
            if option.key != FIRST and not (default and (option.extra or option.members or option.per_seat)):
                words = self.choices(option).get(value, "chosen") if "," in value else option.words_for(value)
                told.append((default, f"{option.label}: {words}"))
        return [*self._pack_words(), *(words for _, words in sorted(told, key=lambda each: each[0]))]
