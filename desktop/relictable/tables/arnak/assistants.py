"""The assistants who work for nobody yet: those for hire, and those stranded on the track."""

from collections.abc import Iterator
from dataclasses import replace

from relictable.games.arnak.effects import Borrow
from relictable.games.arnak.player import Hired
from relictable.games.arnak.view import ArnakView
from relictable.tables.arnak import art, places
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.zooms import assistant_zoom, groups
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Piece, Sheet, Zoom, face


def assistant_pieces(view: ArnakView) -> Iterator[Piece]:
    yield from _for_hire(view)
    if view.stranded:
        yield _stranded(view)


def _for_hire(view: ArnakView) -> Iterator[Piece]:
    left, top, width, _ = places.FOR_HIRE
    gold = isinstance(view.question, Borrow) and view.question.gold  # They show the side that is to be borrowed.
    for index, stack in enumerate(view.supply):
        x, y = left + 8 + (width - 16) * (index + 0.5) / len(view.supply), top + 68
        if not stack or not stack[0]:
            yield Piece(key("no-assistant", index), face(shared.paint_slot, 146, 58), x, y)
            continue
        assistant, zoom = view.box.assistants[stack[0]], assistant_zoom(view.box, Hired(stack[0]))
        buried = "".join(f" The {view.box.names[each]} is number {n}." for n, each in enumerate(stack[1:], 2) if each)
        yield Piece(
            key("assistant", assistant.id),
            face(art.paint_assistant, 148, 60, assistant, gold, False, min(3, len(stack) - 1)),
            x,
            y,
            f"{assistant.name}, for hire",
            z=20,
            zoom=replace(zoom, text=f"{zoom.text}\nThis stack holds {len(stack)}.{buried}"),
            movable=True,
            stands_for=(assistant.id, "supply"),
            badge_at=(-70, 26),
        )


def _stranded(view: ArnakView) -> Piece:
    top_id = view.stranded[0]
    assert top_id is not None
    left, top, width, height = places.step_area(view.track, view.track.spaces[view.track.rescue_space])
    name = "Stranded assistants"
    text = f"{len(view.stranded)} waiting. A magnifying glass that arrives here looks at them all and rescues one."
    picture = face(art.paint_assistant, 112, 46, view.box.assistants[top_id], False, False, len(view.stranded) - 1)
    return Piece(
        "stranded",
        picture,
        left + width - 64,
        top + height / 2 - 1,
        name,
        z=15,
        zoom=Zoom(assistant_zoom(view.box, Hired(top_id)).face, name, text),
        sheet=lambda: Sheet(name, groups(view.box, ("Known to be there", view.stranded)), text),
        stands_for=("stranded",),
    )
