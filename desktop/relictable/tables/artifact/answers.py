"""What is typed in a challenge. It is judged here, and the rules get only the resulting moves."""

from collections.abc import Sequence
from functools import partial

from relictable.core.moves import Move, move
from relictable.games.artifact.catalogue import Exam
from relictable.games.artifact.judge import accepts, recalled
from relictable.games.artifact.rules import exams
from relictable.games.artifact.rules.exams import MISS, PASS, Sitting
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tabletop.layout import Field, Moves
from relictable.tabletop.placing import as_area
from relictable.tabletop.table import Context


def _judge_question(card: Exam, index: int, text: str) -> Moves:
    item = card.items[index]
    return (move("right", str(index + 1)) if accepts(item.accept, text, item.prompt) else MISS if text else PASS,)


def _judge_entries(card: Exam, node: Sitting, text: str) -> Moves | str:
    if not text:
        return "Type something from the list, or press “That’s all”."
    wanted = {index for index, mark in enumerate(node.marks) if not mark}
    spare, moves = len(card.items) - node.misses, list[Move]()
    # In the order typed, so that one long line of guesses fares no better than the same guesses one by one.
    for index in recalled([item.accept for item in card.items], text):
        if not wanted or not spare:
            break
        if index is None:
            spare -= 1
            moves.append(MISS)
        elif index in wanted:
            wanted.remove(index)
            moves.append(move("right", str(index + 1)))
    return tuple(moves) or "You have that one already."


def answer_field(context: Context) -> Field | None:
    view: View = context.view
    node = view.challenge
    if not isinstance(node, exams.Typing) or not context.legal_moves:
        return None
    card = view.catalogue.exam(node.card)
    rights: Sequence[Move] = [each for each in context.legal_moves if each.verb == "right"]
    samples = {each: card.items[int(each.arg()) - 1].shown for each in rights} | {MISS: "No idea"}
    key, area = f"{view.occasion}:{node.tries}", as_area(places.ANSWER)
    if card.kind == "quiz":
        prompt = card.items[node.tries].prompt
        return Field(key, area, prompt, partial(_judge_question, card, node.tries), samples, "Your answer")
    return Field(
        key, area, f"An entry of {card.name}", partial(_judge_entries, card, node), samples, "One from the list"
    )
