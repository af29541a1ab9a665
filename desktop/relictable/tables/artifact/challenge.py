"""The side panel during a challenge. No piece holds an answer unless it may be seen at that moment."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from relictable.core.moves import move
from relictable.core.sentences import counted
from relictable.games.artifact.catalogue import Challenge, Exam
from relictable.games.artifact.judge import recalled
from relictable.games.artifact.rules import exams
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import Sitting
from relictable.games.artifact.surprises import Pay, what_next
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tables.artifact.art import challenges, pieces
from relictable.tables.artifact.desk import heading_pieces
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, face
from relictable.tabletop.placing import cells, filling
from relictable.tabletop.table import Context

_WIDTH = 450
_ROWS = {"quiz": 4, "memory": 8}
_MOST_COLUMNS = 4
_CLAIM_WIDTH = 128
_MOST_REFUSED = 94
_UNDER_THE_RING = 166
_Z = 40
_UNTOLD = {"quiz": "Turn the card over and study the answers.", "memory": "Turn the card over and memorise the list."}
"""For a pack's card that has no story."""


def _card(card: Challenge, top: float, scenery: float, foot: str, columns: int = 1) -> tuple[Piece, QRectF]:
    """The card, and the room to write in. A long one spreads over the map."""
    rect = QRectF(1890 - _WIDTH * columns, top, _WIDTH * columns, 768 - top)
    look = filling(rect, challenges.paint_card, card, scenery, foot, top == _UNDER_THE_RING)
    head = challenges.BORDER + scenery + challenges.TITLE
    room = rect.adjusted(24, head + 4, -24, -challenges.BORDER - challenges.FOOT)
    name = f"{card.kind.capitalize()}: {card.name}"
    return Piece("challenge", *look, name, _Z, radius=18, stands_for=(card.id, "challenge")), room


def _words(key: str, rect: QRectF, text: str, size: int, typeface: art.Typeface, colour: str = art.INK) -> Piece:
    return Piece(key, *filling(rect, pieces.paint_words, text, size, colour, typeface, "centre"), text, _Z + 1)


def _surprise(view: View, node: Throwing) -> Iterator[Piece]:
    card = view.catalogue.surprise(node.card)
    yield from heading_pieces("Surprise", "")
    piece, room = _card(card, 64, 170, "A challenge with dice")
    yield piece
    yield _words(
        "story",
        QRectF(room.left(), room.top() + 8, room.width(), 76),
        card.story,
        23,
        art.Typeface.ITALIC,
        art.SOFT_INK,
    )
    yield _words("rule", QRectF(room.left(), room.top() + 86, room.width(), 190), card.text, 29, art.Typeface.BOLD)
    dice, due = node.throw.dice, what_next(card, node.throw)
    if not dice:
        yield Piece(
            "no dice", face(challenges.paint_no_dice, 184, 84), room.center().x(), room.bottom() - 102, z=_Z + 1
        )
    if isinstance(due, Pay):
        prize = face(challenges.paint_prize, 130, 46, max(due.coins, -view.seats[view.turn].coins))
        yield Piece("prize", prize, room.center().x(), room.bottom() - 26, z=_Z + 1)
    size = min(84, room.width() / max(1, len(dice)) - 10)
    for index, die in enumerate(dice):
        x, tag = room.center().x() + (index - (len(dice) - 1) / 2) * (size + 10), f"thrown:{index}"
        picture = face(pieces.paint_die, size, size, die)
        yield Piece(tag, picture, x, room.bottom() - 102, f"A die showing {die}", _Z + 1, stands_for=(tag,))


def _columns(card: Exam) -> int:
    return min(_MOST_COLUMNS, -(-len(card.items) // _ROWS[card.kind]))


def _rows(card: Exam, room: QRectF) -> list[QRectF]:
    columns = _columns(card)
    grid = cells(room, len(card.items), columns, room.height() / 3, 0)
    return [cell.adjusted(12 * bool(index % columns), 0, 0, 0) for index, cell in enumerate(grid)]


def _line(index: int, row: QRectF, prompt: str, answer: str, mark: str, given: str = "", clear: float = 0) -> Piece:
    look = filling(row, challenges.paint_line, prompt, answer, given, mark, clear)
    name = " ".join(filter(None, (prompt, answer, given, f"({mark})" * (mark not in ("", "coin", "box")))))
    return Piece(f"line:{index}", *look, name, _Z + 1, radius=6)


def _rate(card: Exam) -> str:
    return f"{counted(card.rate, 'coin')} for each {'right answer' if card.kind == 'quiz' else 'one you recall'}"


def _front(card: Exam) -> Iterator[Piece]:
    piece, room = _card(card, 64, 150, _rate(card))
    yield piece
    many = counted(len(card.items), "question") if card.kind == "quiz" else f"a list of {len(card.items)}"
    story = card.story or _UNTOLD[card.kind]
    yield _words("story", room.adjusted(0, 4, 0, -44), story, 26 if card.kind == "quiz" else 30, art.Typeface.ITALIC)
    yield _words(
        "rule", QRectF(room.left(), room.bottom() - 38, room.width(), 34), f"On the back: {many}", 22, art.Typeface.BOLD
    )


def both_sides(card: Exam) -> tuple[list[Piece], list[Piece]]:
    """For a preview. Each side starts with the card itself."""
    back, room = _card(card, 64, 64 if card.kind == "quiz" else 84, _rate(card), _columns(card))
    rows = enumerate(zip(card.items, _rows(card, room), strict=True))
    return list(_front(card)), [
        back,
        *(_line(index, row, item.prompt, item.shown, "coin") for index, (item, row) in rows),
    ]


def _hidden(room: QRectF, icon: str, text: str) -> Piece:
    return Piece("hidden", *filling(room, challenges.paint_cover_note, icon, text), text, _Z + 1)


def _study(context: Context, card: Exam) -> Iterator[Piece]:
    view: View = context.view
    countdown, timed = context.countdown, view.seats[view.turn].ways.seconds is not None
    piece, room = _card(card, _UNDER_THE_RING, 64 if card.kind == "quiz" else 84, _rate(card), _columns(card))
    yield piece
    if countdown is not None:
        caption = "paused" if countdown.seconds and not countdown.running else "second" + "s" * (countdown.seconds != 1)
        ring = face(pieces.paint_ring, 176, 176, countdown.seconds, countdown.total, caption)
        yield Piece("ring", ring, places.SIDE.center().x(), 106, f"{countdown.seconds} seconds left", _Z + 2)
    elif not timed:
        yield Piece("ring", face(pieces.paint_ring, 176, 176, 0, 0, "untimed"), places.SIDE.center().x(), 106, z=_Z + 2)
    if timed and not (countdown and countdown.running):
        yield _hidden(room, "sight-disabled", "The card is covered while the clock is stopped.")
        return
    for index, (item, row) in enumerate(zip(card.items, _rows(card, room), strict=True)):
        yield _line(index, row, item.prompt, item.shown, "coin")


def _given(context: Context, index: int) -> str:
    return context.typed.get(f"{context.view.occasion}:{index}", "")


def _refused(context: Context, card: Exam, node: Sitting) -> str:
    """What was typed for a list and matched nothing."""
    entries, texts = [item.accept for item in card.items], (_given(context, index) for index in range(node.tries))
    parts = (part.strip() for text in texts if None in recalled(entries, text) for part in text.split(","))
    return ", ".join(part for part in parts if part and None in recalled(entries, part))


def _typing(context: Context, card: Exam, node: Sitting) -> Iterator[Piece]:
    left = len(card.items) - node.misses
    foot = (
        _rate(card) if card.kind == "quiz" or not node.misses else f"{node.misses} not on the list, {left} more allowed"
    )
    piece, room = _card(card, 64, 76, foot, _columns(card))
    yield piece
    room.setBottom(places.ANSWER.top() - 10)
    yield Piece("entry", *filling(places.ANSWER, art.paint_well), "Your answer", _Z + 1)
    if card.kind == "memory":
        for index, (item, row) in enumerate(zip(card.items, _rows(card, room), strict=True)):
            yield _line(index, row, "", item.shown if node.marks[index] else "", node.marks[index] or "coin")
    else:
        yield from _question(card.items[node.tries].prompt, node, room, room.height() - 60)


def _question(text: str, node: Sitting, room: QRectF, height: float) -> Iterator[Piece]:
    """With a mark for each question so far."""
    room.setLeft(room.right() - _WIDTH + 48)
    pitch = min(44, room.width() / len(node.marks))
    for index, mark in enumerate(node.marks):
        x = room.center().x() + (index - (len(node.marks) - 1) / 2) * pitch
        size = max(12, min(32, pitch - 4))
        yield Piece(
            f"mark:{index}", face(challenges.paint_mark, size, size, mark or "coin"), x, room.top() + 28, z=_Z + 1
        )
    yield _words("question", QRectF(room.left(), room.top() + 54, room.width(), height), text, 32, art.Typeface.BOLD)


def _choosing(card: Exam, node: Sitting) -> Iterator[Piece]:
    piece, room = _card(card, 64, 76, _rate(card))
    yield piece
    yield from _question(card.items[node.tries].prompt or "Which of these was on the list?", node, room, 130)
    grid = cells(room.adjusted(0, 194, 0, -6), len(node.options), 1, 88, 10)
    for index, (option, cell) in enumerate(zip(node.options, grid, strict=True)):
        yield Piece(f"option:{node.tries}:{index}", *filling(cell, challenges.paint_option, option), option, _Z + 1)


def _checking(context: Context, card: Exam, node: Sitting) -> Iterator[Piece]:
    refused = _refused(context, card, node) if card.kind == "memory" else ""
    piece, room = _card(card, 64, 44 if card.kind == "quiz" else 60, _rate(card), _columns(card))
    yield piece
    if refused:
        text = f"Not accepted: {refused}"
        height = min(_MOST_REFUSED, art.paragraph_height(text, room.width(), 19, art.Typeface.ITALIC) + 6)
        place = QRectF(room.left(), room.bottom() - height, room.width(), height)
        yield _words("refused", place, text, 19, art.Typeface.ITALIC, pieces.WRONG)
        room.setBottom(place.top())
    for index, (item, row, mark) in enumerate(zip(card.items, _rows(card, room), node.marks, strict=True)):
        if isinstance(node, exams.Ticking):
            yield _line(index, row, item.prompt, item.shown, mark or "box")
            continue
        answer = node.picks[index] if node.picks else _given(context, index) if card.kind == "quiz" else ""
        given = f"You: {answer}" if answer and mark == "wrong" else ""
        claimable = move("claim", str(index + 1)) in context.legal_moves
        yield _line(index, row, item.prompt, item.shown, mark or "wrong", given, (_CLAIM_WIDTH + 6) * claimable)
        if claimable:
            y = row.bottom() - 21 if item.prompt else row.center().y()
            button = face(art.paint_button, _CLAIM_WIDTH, 34, "I was right", None, False, "normal", 20)
            yield Piece(
                f"claim:{index}", button, row.right() - _CLAIM_WIDTH / 2, y, f"I was right: {item.shown}", _Z + 2
            )


def challenge_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    node = view.challenge
    if isinstance(node, Throwing):
        yield from _surprise(view, node)
        return
    assert node is not None
    card = view.catalogue.exam(node.card)
    yield from heading_pieces(card.kind.capitalize(), f"Up to {card.rate * len(card.items)} coins")
    # A computer's answers would only flicker past, and spoil the card.
    if isinstance(node, exams.Front) or view.turn not in context.people:
        yield from _front(card)
    elif isinstance(node, exams.Study):
        yield from _study(context, card)
    elif isinstance(node, exams.Typing):
        yield from _typing(context, card, node)
    elif isinstance(node, exams.Choosing):
        yield from _choosing(card, node)
    elif isinstance(node, exams.HandOver):
        piece, room = _card(card, 64, 150, _rate(card))
        yield piece
        name = context.chairs[view.turn].name
        room.setTop(room.top() + 96)  # For the checker's button.
        yield _hidden(room, "public-speaker", f"{name} looks away. Another player takes the mouse and checks.")
    else:
        yield from _checking(context, card, node)
