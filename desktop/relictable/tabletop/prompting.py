"""Decides what the bar says, and which buttons stand in it and beside pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from relictable.tabletop import art
from relictable.tabletop.chooser import Chooser
from relictable.tabletop.chrome.bar import grown, prompt_bar
from relictable.tabletop.chrome.controls import Command, Control, Look, button, choice, enlarged, in_a_row, tray
from relictable.tabletop.chrome.ending import ASSISTED, verdict
from relictable.tabletop.chrome.key_words import for_keys
from relictable.tabletop.chrome.notes import curtain_plaque
from relictable.tabletop.chrome.wording import Wording
from relictable.tabletop.depths import CONTROLS
from relictable.tabletop.director import Director
from relictable.tabletop.geometry import Obstacles, area_of
from relictable.tabletop.layout import Button, Layout, Piece
from relictable.tabletop.table import Table


@dataclass(frozen=True, slots=True)
class Manner:
    """What shapes the bar's words besides the position."""

    by_keyboard: bool
    result_withheld: bool
    aimed_at: str
    """What dropping the carried piece here would spend besides."""


def wording(director: Director, layout: Layout, warned: Button | None, manner: Manner) -> Wording:
    match, curtain = director.match, director.curtain
    prompt = match.prompt()
    if director.watching and prompt is not None:
        told = director.last_told
        seat = told.seat if told else prompt.seat
        return Wording(seat, match.names[seat], "", director.caption() or "The game is about to begin.", is_news=True)
    if prompt is None and manner.result_withheld:
        return Wording(None, "", "The game is over.", "Now for the scores…")
    if prompt is None:
        result = match.result()
        assert result is not None
        return Wording(
            None, "", f"{verdict(result, match.names)}.", f"{result.note} {ASSISTED * match.assisted}".strip()
        )
    seat, name = prompt.seat, match.names[prompt.seat]
    if curtain.lingering:
        happened = director.caption() or "Cover your cards when you are done."
        return Wording(curtain.shown, match.names[curtain.shown], "Take a look.", happened, is_news=True)
    if director.waiting:
        told, caption = director.last_told, director.caption()
        # A person's own move needs no telling, unless it set off something that they could not foresee.
        news = told is not None and told.revealed and any(each.headline for each in match.narrate(told, None))
        if told is not None and caption and (told.seat == seat or told.seat not in match.people or news):
            return Wording(told.seat, match.names[told.seat], "", caption, is_news=True)
        if director.guide and director.guide.halts():
            return Wording(seat, name, "Waiting for you to read on.")
        return Wording(seat, name, prompt.title if prompt.automatic or seat in match.people else "Thinking…")
    if not director.deciding:
        if prompt.aside:
            return Wording(seat, name, prompt.title, prompt.detail)
        return Wording(seat, name, "The hands are covered.", "Uncover yours to act, or hold P to peek.")
    if warned is not None:
        return Wording(seat, name, f"{warned.label}?", warned.warning, alarm=True)
    if director.clock.paused:
        return Wording(seat, name, "Paused.", "Your time is kept until you go on.")
    title, detail = layout.bar.title, manner.aimed_at or layout.bar.detail
    if prompt.shared and detail is None:
        detail = director.caption(most_sentences=3) or None  # There is no recap to say how it came to this.
    told = director.last_told
    if layout.bar.outcome and detail is None and told and told.revealed and told.seat == seat:
        detail = director.caption() or None
    words = prompt.title if title is None else title, prompt.detail if detail is None else detail
    said = Wording(seat, name, *words, is_news=detail not in (None, manner.aimed_at, layout.bar.detail))
    return replace(said, seat=None, name="") if prompt.shared else said


def _standing_buttons(director: Director, layout: Layout) -> list[Button]:
    prompt = director.match.prompt()
    if prompt is None or not director.deciding:
        return []
    if prompt.decline is not None and layout.unoffered([prompt.decline]):
        return [*layout.buttons, Button("Skip", (prompt.decline,))]
    return layout.buttons


def _answers(director: Director, buttons: list[Button], warned: Button | None) -> list[Control]:
    if director.watching or (director.guide and director.match.acting_seat() is None):
        return []
    if director.match.acting_seat() is None:
        return [button("show scores", Command.SCORES, Look("Score sheet", "trophy-cup"))]
    if director.curtain.lingering:
        return [button("cover", Command.COVER, Look("Cover my cards", "sight-disabled", primary=True))]
    if director.clock.paused:
        return [button("resume", director.clock.resume, Look("Go on", "play-button", primary=True))]
    if warned is not None:
        anyway = choice("anyway", warned, director.will_reveal(warned.moves), in_bar=True)
        assert anyway.look is not None
        return [
            button("anyway", warned, replace(anyway.look, label=f"{warned.label} anyway", primary=False)),
            button("keep playing", Command.CANCEL, Look("Keep playing", primary=True)),
        ]
    # Nobody needs warning that a new deal reveals cards, and the warning would cover the round just ended.
    marked = not ((prompt := director.match.prompt()) and prompt.shared)
    answers = [
        choice(
            f"answer {' '.join(map(str, each.moves))} {index}",
            each,
            marked and director.will_reveal(each.moves),
            in_bar=True,
        )
        for index, each in enumerate(buttons)
    ]
    if director.cancel_outreaches_undo():
        answers.append(button("cancel", Command.CANCEL, Look("Cancel"), hint="Esc or a right click does the same."))
    return answers


def _tools(director: Director) -> list[Control]:
    blocker, redo = director.undo_blocker(), director.can_redo()
    undo = Look("Undo", "anticlockwise-rotation", state="disabled" if blocker else "normal")
    tools = [
        button("undo", Command.UNDO, undo, hint=blocker or ""),
        button("redo", Command.REDO, Look("", "clockwise-rotation", state="normal" if redo else "disabled"), "Redo"),
        button("log button", Command.LOG, Look("", "scroll-unfurled"), "Log"),
    ]
    if director.watching:
        return tools[-1:]
    if director.clock.running:
        tools.insert(0, button("pause", director.clock.pause, Look("", "pause-button"), "Pause"))
    if director.curtain.in_use and director.deciding and director.curtain.viewer is not None:
        tools.insert(0, button("cover", Command.COVER, Look("", "sight-disabled"), "Cover my cards"))
    return tools


def prompt_controls(
    director: Director,
    table: Table,
    layout: Layout,
    pieces: Mapping[str, Piece],
    chooser: Chooser,
    obstacles: Obstacles,
    more_tools: Sequence[Control],
    manner: Manner,
) -> list[Control]:
    bar = grown(layout.bar.area)
    rows: dict[str | None, list[Button]] = {None: []}
    for each in _standing_buttons(director, layout):
        rows.setdefault(each.beside if each.beside in pieces else None, []).append(each)
    in_bar = rows.pop(None)
    answers = [] if manner.result_withheld else _answers(director, in_bar, chooser.warned)
    words = wording(director, layout, chooser.warned, manner)
    if manner.by_keyboard and not words.is_news:
        words = replace(words, detail=for_keys(words.detail, director.match.names))
    controls = prompt_bar(layout.bar.area, table.theme, words, answers, [*more_tools, *_tools(director)], obstacles)
    if layout.skip and director.waiting and not director.watching:
        skip = button("skip", Command.SKIP, Look(layout.skip, "play-button", primary=True), height=50)
        controls += enlarged([skip.at(*layout.skip_at, CONTROLS + 20)], layout.skip_at, art.SIGHT.text_scale)

    trays = {
        str(key): [choice(f"row {key} {n}", each, director.will_reveal(each.moves)) for n, each in enumerate(row)]
        for key, row in rows.items()
    }
    if (menu := chooser.menu) and menu.beside in pieces:
        offers = [choice(f"offer {n}", each, director.will_reveal(each.moves)) for n, each in enumerate(menu.offers)]
        if pieces[menu.beside].sheet and chooser.selected in (None, menu.beside):
            offers.append(button("inside", Command.LOOK_INSIDE, Look("Look inside"), height=50))
        piece, offers = pieces[menu.beside], offers + trays.pop(menu.beside, [])
        if piece.hand and len(offers) == 1 and offers[0].width <= piece.face.width:
            # Above a hand it would hide the bar's words or a lit place, so a lone button lies on its card.
            spot = piece.x, piece.y - piece.face.height / 5
            controls += enlarged(in_a_row(offers, spot, CONTROLS + 30), spot, art.SIGHT.text_scale)
        else:
            trays[menu.beside] = offers
    # The menu of a card in hand is soon gone, and may lie on the bar. Other buttons must leave the question readable.
    fleeting = not rows and all(pieces[key].hand for key in trays)
    taken = [*obstacles, (bar, 4.0 if fleeting else 90.0)]
    taken += [(area_of(each.piece), 40.0) for each in controls if each.does]
    for depth, (key, buttons) in enumerate(trays.items()):
        plate, *placed = tray(f"tray {key}", buttons, area_of(pieces[key]), taken, CONTROLS + 30 + 2 * depth, bar)
        controls += [plate, *placed]
        taken.append((area_of(plate.piece), 60))

    if (seat := director.curtain.awaited) is not None and not director.curtain.peeking:
        at = layout.curtain_at or (bar[0] + bar[2] / 2, bar[1] + bar[3] + 115)
        prompt = director.match.prompt()
        no = button("decline", director.decline, Look(prompt.aside), height=48) if prompt and prompt.aside else None
        controls += curtain_plaque(seat, director.match.names[seat], table.theme, at, no)
    return controls
