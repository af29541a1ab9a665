"""The questions that each person missed in a game of Artifact."""

from collections.abc import Sequence
from dataclasses import dataclass

from relictable.games.artifact.rules.exams import COLLECT, DONE, Review, Ticking
from relictable.games.artifact.view import View
from relictable.play.csv_text import BYTE_ORDER_MARK, csv_text
from relictable.play.match import Match


@dataclass(frozen=True, slots=True)
class Miss:
    seat: int
    card: str
    question: str
    """Empty for an entry of a list."""
    answer: str
    given: str
    """Empty if nothing was typed or picked, or it is no longer known."""


def missed_in(match: Match) -> list[Miss]:
    """In the order of play. An answer that was claimed as right is no miss."""
    misses, people = [], {*match.people, *match.conceded}
    for entry in reversed(list(match.history.backwards())):
        if entry.step.seat not in people or entry.step.move not in (COLLECT, DONE):
            continue
        view: View = entry.before.view(None)
        if isinstance(sitting := view.challenge, Review | Ticking):
            card = view.catalogue.exam(sitting.card)
            for index, (item, mark) in enumerate(zip(card.items, sitting.marks, strict=True)):
                typed = match.typed.get(f"{view.occasion}:{index}", "") if item.prompt else ""
                if mark not in ("right", "claimed"):
                    given = sitting.picks[index] if sitting.picks else typed
                    misses.append(Miss(entry.step.seat, card.name, item.prompt, item.shown, given))
    return misses


def as_csv(misses: Sequence[Miss], names: Sequence[str]) -> str:
    rows = [(names[each.seat], each.card, each.question, each.answer, each.given) for each in misses]
    return BYTE_ORDER_MARK + csv_text([("Player", "Card", "Question", "Answer", "Given"), *rows])
