"""What a game's table declares: the pieces that lie on it, and what the player can do with them.

All measures are units of one canvas, 1920 wide and 1080 high, which the toolkit scales as a whole.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from relictable.core.moves import Move

CANVAS_WIDTH = 1920
CANVAS_HEIGHT = 1080
CORRECTING_KEY = "Ctrl+E"

Point = tuple[float, float]
Area = tuple[float, float, float, float]
"""Left, top, width and height."""
Moves = tuple[Move, ...]
Tag = str | tuple[int | None, str]
"""A name that events use: a component's id, a place or a counter; or (seat, name) for one seat's own."""


@dataclass(frozen=True, slots=True)
class Face:
    """A picture, drawn by `paint(painter, rect, *args)` once for each scale and then remembered.

    So `paint` is a module-level function (never a lambda or closure made in `layout`) that reads only its arguments.
    It may spill 24 units beyond the rectangle. Keep what changes often, such as a count, in a small face of its own.
    """

    paint: Callable[..., object]
    width: float
    height: float
    args: tuple[Hashable, ...] = ()


def face(paint: Callable[..., object], width: float, height: float, *args: Hashable) -> Face:
    return Face(paint, width, height, args)


def stock(place: str, component: str) -> str:
    """The tag of a piece that counts a place's copies of a component. They come and go as the table's `token`."""
    return f"{component} in {place}"


def paint_nothing(*_: object) -> None:
    """For a piece that is only a place to drop on or point at, its picture being part of the backdrop."""


@dataclass(frozen=True, slots=True)
class Zoom:
    """The enlarged view of a piece. Give the face at its ordinary size: the toolkit draws it larger, and sharp."""

    face: Face | None
    title: str
    text: str = ""
    origin: str = ""
    """`reconstructed` and `original` are explained in a quiet note; `printed` and "" show none."""
    component: str = ""
    """The id under which a correction pack changes it. With one, the view offers "Correct this card"."""


@dataclass(frozen=True, slots=True)
class Group:
    """Cards or tiles in a sheet, which the toolkit flows into rows."""

    heading: str
    members: tuple[Zoom, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """What opens when a pile or another seat's summary is clicked. It follows the game while it is open."""

    title: str
    groups: tuple[Group, ...] = ()
    note: str = ""
    pieces: tuple["Piece", ...] = ()
    """A free arrangement, shown above the groups. Only the pieces' positions relative to one another matter."""


@dataclass(frozen=True, slots=True)
class Piece:
    key: str
    """The same from one layout to the next, so that the piece glides. It must betray nothing hidden."""
    face: Face
    x: float
    y: float
    """The centre."""
    name: str = ""
    """What it is, in words. A piece with no name, zoom, sheet or offer is decoration, which the mouse ignores."""
    z: float = 0
    """From 0 to 999. Pieces that are level lie in the order listed."""
    turn: float = 0
    zoom: Zoom | None = None
    sheet: Sheet | Callable[[], Sheet] | None = None
    """A function, where making the sheet is worth putting off until it is opened."""
    hand: str = ""
    """Pieces that name the same hand can be reordered: the toolkit deals their positions out in the player's order."""
    follows: str = ""
    """The key of a card in a hand, with which it moves when the hand is reordered."""
    movable: bool = False
    """It can be lifted even with no offer, so that a drop can be refused with the reason."""
    lifts: Face | None = None
    """What a drag carries while the piece itself stays put, such as the top card of a deck."""
    steps: bool = False
    """Each click adds or takes one, as with coins, so both halves of a double click count."""
    suggested: bool = False
    """Marked as part of what the primary button would do, such as a proposed payment."""
    vital: bool = False
    """Choices are weighed by it, as by one's own coins, so buttons and notes keep off it."""
    radius: float | None = 11
    """The corner radius of its glow; None makes the glow follow the picture's silhouette."""
    stands_for: tuple[Tag, ...] = ()
    """Its component's id, and the places or counters that it shows.

    A `Moved` event flies a piece from and to whatever stands for its places, a `Counted` event floats "+2" over
    whatever stands for the counter, and the recap marks the pieces that its events name.
    """
    comes_from: str | Point | None = None
    goes_to: str | Point | None = None
    """The key or point that it flies in from, and away to, where no event says. Otherwise it fades."""
    badge_at: Point | None = None
    """Where a badge sits, from the centre, if its usual place at the top left would cover a label."""
    counts_at: Point = (0, 0)
    """Where tokens land, from the centre, if the counter that it stands for is only a part of it."""
    ground: Callable[[Point], bool] | None = field(default=None, compare=False)
    """Whether a point of the backdrop counts as the piece where nothing else lies, as a country does for its marker."""


@dataclass(frozen=True, slots=True)
class Outlay:
    """What a gesture spends that the player has not touched."""

    words: str
    pieces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Offer:
    """Dropping `source` on `target`, or clicking `source` if there is no target, plays `moves` in order.

    Offers that share a source and a target become buttons beside the piece. A click offer is played by one click,
    unless the piece can also be dragged or the move cannot be undone: then its button appears, and a click on that
    (or on the piece again, if it has only one click offer) plays it.
    """

    source: str
    target: str | None
    moves: Moves
    label: str
    """A few words, such as "Dig here"."""
    icon: Face | str | None = None
    """For its button: a face up to 40 high and of any width, or an icon's name."""
    direct: bool = False
    """A click on the target alone means this offer. Needless where the target has no sheet and only one source."""
    indirect: bool = False
    """A click on the target alone never means it, because that click usually means something else."""
    hint: str = ""
    """Shown on hovering over its button. With a hint and an icon, the label may be empty."""
    at_once: bool = False
    """One click plays it whatever it reveals: its source is a labelled button, or the very thing that is asked for."""
    eager: bool = False
    """The piece can mean nothing else, so one click plays it though it can be dragged too, if it can be undone."""
    warning: str = ""
    """If given, the gesture only shows it in the bar, with a button that confirms."""
    quiet: bool = False
    """It is nearly always possible, so it does not mark its source: a table full of glows would say nothing."""
    outlay: Outlay | None = None
    """Told, and its pieces ticked, while the offer is aimed at, pointed at or being confirmed."""


@dataclass(frozen=True, slots=True)
class Button:
    """A standing button: in the prompt bar, or in a row beside a piece."""

    label: str
    moves: Moves
    icon: Face | str | None = None
    primary: bool = False
    """Gold, and pressed by Enter while no piece has the focus. Never for passing."""
    warning: str = ""
    """If given, the first press shows it in the bar and a second press confirms."""
    beside: str | None = None
    """The key of the piece beside which it stands; None puts it in the bar."""
    hint: str = ""
    """Shown on hover. With a hint and an icon, the label may be empty."""


@dataclass(frozen=True, slots=True)
class Field:
    """A line to type on. The text is judged outside the rules, which get only the moves."""

    key: str
    """A new key empties the line. What was entered comes back under it in `Context.typed`."""
    area: Area
    label: str
    """For a screen reader."""
    judge: Callable[[str], Moves | str]
    """The moves that a text plays, or a remark to show instead."""
    samples: Mapping[Move, str]
    """For each move that typing can play, a text that does."""
    placeholder: str = ""


@dataclass(frozen=True, slots=True)
class Bar:
    """The prompt bar. The toolkit adds whose turn it is, Undo, Redo, Log and Cancel."""

    area: Area = (10, 784, 1900, 56)
    title: str | None = None
    detail: str | None = None
    """None keeps the prompt's own words."""
    outcome: bool = False
    """After a move of the player's own that revealed something, what came of it replaces the prompt's detail."""


@dataclass(slots=True)
class Layout:
    pieces: list[Piece] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    """The prompt's `decline` move gets a button of its own unless an offer or a button already plays it."""
    bar: Bar = Bar()
    backdrop: Face | None = None
    """The whole canvas: all that never changes in a game. It is painted over the ground, and only on resizing."""
    recap_at: Point | None = None
    """The centre of the recap note (up to 470 by 200). By default it goes where it covers least."""
    recap_rooms: tuple[Area, ...] = ()
    """Instead, panels that it may cover whole, from the smallest. It fills the first that holds all it has to tell."""
    curtain_at: Point | None = None
    """The centre of the plaque (520 by 170) that asks a person to uncover their hand. By default, below the bar."""
    skip: str = ""
    """Where no person has a say for a while, the label of a button that plays on without a pause until one has."""
    skip_at: Point = (960, 936)
    """The centre of that button. It is not in the bar, where the next question's answers would take its place."""
    favourite: tuple[str, str] | None = None
    """An option's key and a value that the player has put together. The bar offers to save it as a favourite."""
    typing: Field | None = None
    name_of: Callable[[Offer], str] | None = field(default=None, compare=False)
    """Names an offer in hints and reviews. Where it gives nothing, the label and the pieces' names are used."""

    def unoffered(self, legal_moves: Iterable[Move]) -> list[Move]:
        """The legal moves with which no offer or button starts. A table's tests expect none but `decline`."""
        actions: Sequence[Offer | Button] = [*self.offers, *self.buttons]
        offered = {action.moves[0] for action in actions}.union(self.typing.samples if self.typing else ())
        return [move for move in legal_moves if move not in offered]
