"""Why each seat that is out of the round went out."""

from collections.abc import Sequence
from dataclasses import dataclass

from relictable.core.events import Announced, Event
from relictable.games.lost_legacy.catalogue import Card
from relictable.games.lost_legacy.narration import Narrator
from relictable.games.lost_legacy.view import View
from relictable.tabletop.table import Context

_BLOWS = ("fragile", "felled", "guessed", "wounded", "ambush")


@dataclass(frozen=True, slots=True)
class Knockout:
    card: Card
    """The card whose rule did it."""
    story: str


def knockouts(context: Context) -> dict[int, Knockout]:
    """By seat. One is missing only where the history does not reach back to it."""
    view: View = context.view
    untold, found = {seat for seat, each in enumerate(view.seats) if each.out}, {}
    for events in context.past() if untold else ():
        for event in events:
            if isinstance(event, Announced) and event.what == "out" and event.seat in untold:
                untold.remove(event.seat)
                found[event.seat] = Knockout(view.catalogue[event.cause], _story(context, events))
        if not untold:
            break
    return found


def _story(context: Context, events: Sequence[Event]) -> str:
    """What the move did, as far as the blow."""
    blow = next(at for at, event in enumerate(events) if isinstance(event, Announced) and event.what in _BLOWS)
    names = context.names
    return " ".join(each.text(names) for each in Narrator(context.view.catalogue).tell(events[: blow + 1]))
