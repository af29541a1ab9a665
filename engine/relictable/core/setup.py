"""What is decided before a game starts: the seats, the options and the seed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from relictable.core.chance import Rng, derive_seed
from relictable.core.errors import SetupError
from relictable.core.sentences import listed

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard")
"""The kinds of computer seat, from the weakest."""


@dataclass(frozen=True, slots=True)
class Slot:
    """One place of a value that is put together from several, such as one rank of a deck."""

    heading: str
    choices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made at set-up. The first value is the default. The start screen builds its controls from this."""

    key: str
    label: str
    values: tuple[str, ...]
    help: str
    members: tuple[str, ...] = ()
    """When given, a comma-separated selection of these is a value too."""
    solo: bool | None = None
    """True if it only matters against the printed opponent, False if only without; None if always."""
    per_seat: bool = False
    """A comma-separated list has an entry for each seat but the printed opponent: distinct `members`, or `values`."""
    slots: tuple[Slot, ...] = ()
    """When given, a comma-separated list with one choice from each is a value too."""
    needs: tuple[str, tuple[str, ...]] | None = None
    """It only matters while the option with this key has one of these values."""
    suggested: str = ""
    """The value that a game in the window starts with, where that is not the default for simulations and cases."""
    extra: bool = False
    """Few players change it, so it waits under More options."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What to call a value, member or choice, where capitalising it will not do."""
    about: Mapping[str, str] = field(default_factory=dict)
    """A short sentence on a value, member or choice."""

    def words_for(self, value: str) -> str:
        return ", ".join(self.words.get(each) or each.replace("-", " ").capitalize() for each in value.split(","))

    def matters(self, solo: bool, chosen: Mapping[str, str]) -> bool:
        """`solo`: the printed opponent is playing. `chosen` has every option's value."""
        return self.solo in (None, solo) and (self.needs is None or chosen[self.needs[0]] in self.needs[1])

    def check(self, value: str, seats: int) -> None:
        """`seats` leaves out the printed opponent. Raises `SetupError`."""
        fault = None if value in self.values else self._fault_in(value.split(","), seats)
        if fault:
            raise SetupError(f"The option {self.key} cannot be {value!r}. {fault}")

    def _fault_in(self, chosen: list[str], seats: int) -> str | None:
        plain = f"It can be {listed(self.values, 'or')}"
        if self.slots:
            return self._fault_in_slots(chosen, plain)
        if self.members:
            if not set(chosen) <= set(self.members):
                return f"{plain}, or a comma-separated selection of {listed(self.members)}, each at most once."
            if twice := [each for each in chosen if chosen.count(each) > 1]:
                return f"It names {twice[0]} twice, and each can be chosen at most once."
        elif not self.per_seat:
            return f"{plain}."
        elif not set(chosen) <= set(self.values):
            return f"{plain}, or a comma-separated list of these with one for each seat."
        if self.per_seat and len(chosen) != seats:
            return f"It needs one entry for each seat: {seats}, not {len(chosen)}."
        return None

    def _fault_in_slots(self, chosen: list[str], plain: str) -> str | None:
        if unknown := [each for each in chosen if not any(each in slot.choices for slot in self.slots)]:
            parts = "; ".join(listed(slot.choices, "or") for slot in self.slots)
            return f"There is no {unknown[0]!r}. {plain}, or a comma-separated list with one each of: {parts}."
        for slot in self.slots:
            if (count := sum(each in slot.choices for each in chosen)) != 1:
                found = f"{count} choices" if count else "no choice"
                return f"It has {found} for {slot.heading}, which takes one of {listed(slot.choices, 'or')}."
        return None


def first_player_option(most_seats: int) -> Option:
    values = (*(str(seat + 1) for seat in range(most_seats)), "random")
    return Option("first", "First player", values, "The seat that starts.", solo=False)


@dataclass(frozen=True, slots=True)
class Pack:
    """A player's own content. It holds the content itself, so a game never depends on a file."""

    name: str
    kind: Literal["challenges", "corrections"]
    text: str = field(repr=False)
    """CSV for challenges, and TOML for corrections."""
    mixed: bool = False
    """Challenges are shuffled in with ours, instead of taking their place."""


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    seats: tuple[str, ...]
    """The kind of each seat. The rules care only how many there are, and which is the printed opponent."""
    options: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    seen: tuple[str, ...] = ()
    """What `State.met` gave in earlier games, the oldest first. It changes the deal, so a replay needs it."""
    packs: tuple[Pack, ...] = ()
    """`play.packs.game_for` gives the game that has their components."""

    def for_seat(self, key: str, seat: int) -> str:
        """One seat's share of a `per_seat` option, in a game with no printed opponent."""
        entries = self.options[key].split(",")
        return entries[seat if len(entries) > 1 else 0]

    def rng(self) -> Rng:
        return Rng(derive_seed("deal", self.seed))

    def first_seat(self) -> int:
        """Who starts, by the `first` option. A draw has a stream of its own, so it never changes the deal."""
        first = self.options["first"]
        return Rng(derive_seed("first", self.seed)).below(len(self.seats)) if first == "random" else int(first) - 1
