"""What a game implements to be played in the window: a pure function from a `Context` to a `Layout`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.events import Event
from relictable.core.game import Game, Prompt
from relictable.core.moves import Move
from relictable.core.setup import HUMAN, LEVELS, Setup
from relictable.play.chairs import Chair
from relictable.play.lookahead import Preview
from relictable.play.match import Match
from relictable.tabletop import art
from relictable.tabletop.describer import Describer
from relictable.tabletop.layout import Face, Layout, Moves, Zoom

if TYPE_CHECKING:
    from relictable.tabletop.moments import Change, Moment


@dataclass(frozen=True, slots=True)
class Countdown:
    seconds: int
    """What is left, rounded up."""
    total: int
    running: bool
    """What is being timed may be shown only while this is true."""


@dataclass(frozen=True, slots=True)
class Context:
    """All that a table may know."""

    view: Any
    viewer: int | None
    """The seat whose knowledge `view` holds; None for the public view, in which every hand is covered."""
    shown: int
    """The seat whose area lies nearest the player. It is the viewer, whenever there is one."""
    chairs: tuple[Chair, ...]
    prompt: Prompt | None
    """None once the game is over."""
    legal_moves: Moves
    """Empty unless the viewer is the person who must decide."""
    preview: Callable[[Sequence[Move]], Preview | None]
    why_not: Callable[[Move], str | None]
    selected: str | None = None
    """The key of the piece that is lifted or picked."""
    reminders: bool = True
    """False if the player would rather remember hidden cards than have them marked."""
    countdown: Countdown | None = None
    """For a person's prompt that has a time limit."""
    typed: Mapping[str, str] = field(default_factory=dict)
    """What has lately been typed, by the key of its `Field`."""
    past: Callable[[], Iterable[Sequence[Event]]] = tuple
    """The events of each move as the viewer saw them, from the latest move back."""
    favourites: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """As in the settings: under "GAME/OPTION", the values that the player has saved, by name."""
    result_withheld: bool = False
    """The game is over, but its scores are yet to be counted up. A table that shows totals hides them."""

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.kind == HUMAN]

    @property
    def asked(self) -> str:
        """The kind of the prompt; "" once the game is over."""
        return self.prompt.kind if self.prompt else ""

    def level(self, seat: int) -> str:
        """Such as "Hard"; "" for a person or the printed opponent."""
        kind = self.chairs[seat].kind
        return kind.capitalize() if kind in LEVELS else ""


def is_asked(match: Match, prompt: Prompt, viewer: int | None) -> bool:
    """Whether the person who is looking may answer."""
    return (
        bool(match.people)
        if prompt.shared
        else prompt.seat in match.people and (prompt.public or prompt.seat == viewer)
    )


def context_for(match: Match, viewer: int | None, shown: int = 0, selected: str | None = None) -> Context:
    prompt = match.prompt()
    deciding = prompt is not None and not prompt.automatic and is_asked(match, prompt, viewer)
    return Context(
        match.view(viewer),
        viewer,
        shown if viewer is None else viewer,
        match.chairs,
        prompt,
        match.legal_moves() if deciding else (),
        match.preview if deciding else lambda _: None,
        match.why_not if deciding else lambda _: None,
        selected,
        typed=match.typed,
        past=lambda: (entry.step.seen_by(viewer) for entry in match.history.backwards()),
    )


class Table(ABC):
    """It keeps no state but the game and its set-up, and holds no rule: offers come from the legal moves."""

    theme: art.Theme = art.LIBRARY_THEME
    describer: type[Describer] = Describer
    sounds: ClassVar[Mapping[str, str]] = {}
    """The effect (or "" for none) for events that name this piece, place, counter or announcement."""
    epilogue = ""
    """The label of a further button on the score sheet, which the window answers."""
    marks_recent = True
    """Whether the pieces that other seats have touched stay marked. Not where remembering them is the game."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game = game
        self.setup = setup

    @abstractmethod
    def layout(self, context: Context) -> Layout:
        """Called after every move and every change of selection, so it should take only a few milliseconds."""

    def meant(self, context: Context, source: str, target: str | None) -> Move | Moves | str | None:
        """What a drop (or, with no target, a click) that matches no offer was trying to do.

        The rules then say why the move, or the first refused one of several, is not allowed. A string is shown as
        it is. None means that the gesture meant nothing.
        """
        return None

    def zoom(self, component: str) -> Zoom | None:
        """The enlarged view of a component that the log names. Its face also shows other seats' cards in flight."""
        found = next((each for each in self.game.components() if each.id == component), None)
        return Zoom(None, found.name, found.text, found.origin) if found else None

    def legend(self) -> Sequence[Zoom]:
        """Each icon that the game uses, with its name and a sentence on what it means."""
        return ()

    def token(self, counter: str) -> Face | None:
        """The small picture (about 34 units) that flies to a counter when it grows, and from it when it is spent."""
        return None

    def moment(self, change: "Change") -> "Moment | None":
        """A short scene for something rare that has just happened."""
        return None

    def portrait(self, seat: int) -> str | art.Bust | None:
        """The icon or face for the seat's portrait on the score sheet; None gives the seat's usual face."""
        return None

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        """Fills the whole window. `area` contains the canvas, and is wider or taller unless the window is 16:9."""
        art.paint_ground(painter, area, self.theme)


@dataclass(frozen=True, slots=True)
class TableEntry:
    """How a game appears in the library."""

    game: str
    table: Callable[[Game, Setup], Table]
    paint_cover: Callable[[QPainter, QRectF], None]
    """Fills a rectangle of any shape with the game's picture, without its name."""
    theme: art.Theme
    tagline: str
    solo_label: str
    """The button that starts a solo game, such as "Play the rival"."""
    icon: str
    opponent_icon: str = ""
    """The printed opponent's portrait; "" means `icon`."""
    faces: tuple[art.Bust, ...] = ()
    """One for each seat, where the usual explorers do not suit the game."""
    computer_names: tuple[str, ...] = ("Navigator", "Geologist", "Curator", "Surveyor", "Scholar", "Collector")
    """By seat."""
    short_name: str = ""
    """The end of the game's name, which its box shows large; "" means the last word."""
    in_box_of: str = ""
    """The id of the game whose box it comes in. It then has no box of its own on the shelf."""
    solo_opponents: int = 0
    """How many computer seats a one-click game has, where there is no printed opponent; 0 means the fewest."""
    trials: tuple[Setup, ...] = ()
    """Further games for `self-test`, with parts that the default options leave out. Each gets a seed of its own."""
