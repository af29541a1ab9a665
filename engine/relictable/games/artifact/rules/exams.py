"""Quiz and Memory cards: the story, the study time, the answers and the review.

The rules see no clock and no typed text, only what came of them. Every step counts as a reveal, so undo gives no
second try. All the moves are the answering seat's, even where another player is doing the ticking.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from relictable.core.events import Announced, Flipped
from relictable.core.game import Prompt, TimeLimit
from relictable.core.moves import Move, move
from relictable.core.sentences import counted
from relictable.core.stack import Question
from relictable.games.artifact.catalogue import Exam, Item, as_shown
from relictable.games.artifact.position import RULES, Position

STUDY, READY, CHECK, MISS, PASS, DONE, COLLECT = map(
    move, ("study", "ready", "check", "miss", "pass", "done", "collect")
)
FINISH_FIRST = "That cannot be done at this step of the challenge."

Mark = Literal["", "right", "wrong", "passed", "claimed"]
_DECOYS = {"quiz": 3, "memory": 2}

N = TypeVar("N", bound="Sitting")


@dataclass(frozen=True, slots=True)
class Sitting:
    """A card in hand. Each subclass is one step of the challenge."""

    card: str
    marks: tuple[Mark, ...]
    tries: int = 0
    """How many answers have been given."""
    misses: int = 0
    """Typed answers that matched nothing, and that have not been claimed as right."""
    options: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()

    @property
    def score(self) -> int:
        return sum(mark in ("right", "claimed") for mark in self.marks)

    def marked(self: N, index: int, mark: Mark) -> N:
        return replace(self, marks=(*self.marks[:index], mark, *self.marks[index + 1 :]))

    def on_to(self, step: type[N]) -> N:
        return step(self.card, self.marks, self.tries, self.misses, (), self.picks)


class Front(Sitting):
    __slots__ = ()


class Study(Sitting):
    __slots__ = ()


class Typing(Sitting):
    __slots__ = ()


class Choosing(Sitting):
    __slots__ = ()


class HandOver(Sitting):
    __slots__ = ()


class Ticking(Sitting):
    __slots__ = ()


class Review(Sitting):
    __slots__ = ()


def occasion(state: Position) -> str:
    """Tells the present challenge from every other of the game.

    It leaves out the turn, or taking a card back and drawing it on a later one would start its clock afresh.
    """
    card = state.drawn[-1]
    return f"{state.turn}:{card}:{state.drawn.count(card)}"


def put_away(state: Position, card: str) -> None:
    state.challenge_deck.append(card)


def _numbered(verb: str, indices: list[int]) -> list[Move]:
    return [move(verb, str(index + 1)) for index in indices]


def _pay(state: Position, node: Sitting) -> None:
    card = state.catalogue.exam(node.card)
    coins = state.pay(state.turn, node.score * card.rate, card.id)
    counts = node.score, len(node.marks), node.marks.count("claimed"), coins
    state.emit(Announced(state.turn, "marks", tuple(map(str, counts))))
    put_away(state, card.id)


def _decoys(state: Position, card: Exam, item: Item) -> list[str]:
    """The card's own or, failing those, other answers: first a quiz's own, then those of other cards."""
    wanted = _DECOYS[card.kind]
    right = {
        as_shown(form).casefold() for each in (card.items if card.kind == "memory" else [item]) for form in each.accept
    }
    others = (each for each in state.catalogue.challenges.values() if isinstance(each, Exam))
    found: list[str] = []
    for pool in (
        map(as_shown, item.wrong),
        (each.shown for each in card.items),
        (each.shown for exam in others for each in exam.items),
    ):
        if len(found) < wanted:
            fresh = [text for text in dict.fromkeys(pool) if text.casefold() not in right and text not in found]
            found += state.rng.shuffled(fresh)[: wanted - len(found)]
    return found


def _next_choice(state: Position, node: Sitting) -> Sitting:
    if node.tries == len(node.marks):
        return node.on_to(Review)
    card = state.catalogue.exam(node.card)
    item = card.items[node.tries]
    return replace(node.on_to(Choosing), options=tuple(state.rng.shuffled([item.shown, *_decoys(state, card, item)])))


class _Step(Question[Position, N], Generic[N]):
    kind: str
    decline: Move | None = None

    @abstractmethod
    def words(self, state: Position, card: Exam, node: N) -> tuple[str, str]:
        """The prompt's title and detail."""

    @abstractmethod
    def after(self, state: Position, node: N, move: Move) -> Sitting | None:
        """The next step; None when the challenge is over."""

    def answer(self, state: Position, node: N, move: Move, cause: str) -> None:
        if following := self.after(state, node, move):
            state.push(cause, following)

    def prompt(self, state: Position, node: N, cause: str) -> Prompt:
        words = self.words(state, state.catalogue.exam(node.card), node)
        return Prompt(state.turn, self.kind, *words, cause, self.decline, public=True, recall=True)

    def why_not(self, state: Position, node: N, move: Move) -> str:
        return FINISH_FIRST


@RULES.question(Front)
class _Reading(_Step[Front]):
    kind = "story"

    def moves(self, state: Position, node: Front) -> list[Move]:
        return [STUDY]

    def words(self, state: Position, card: Exam, node: Front) -> tuple[str, str]:
        seconds = state.ways[state.turn].seconds
        return "Read the card, then turn it over.", f"You will have {seconds} seconds." if seconds else ""

    def after(self, state: Position, node: Front, move: Move) -> Sitting:
        state.reveals += 1
        state.emit(Flipped(state.turn, node.card, "challenge"))
        return node.on_to(Study)


@RULES.question(Study)
class _Studying(_Step[Study]):
    kind = "study"
    decline = READY

    def moves(self, state: Position, node: Study) -> list[Move]:
        return [READY]

    def words(self, state: Position, card: Exam, node: Study) -> tuple[str, str]:
        timed = state.ways[state.turn].seconds
        detail = "The card is hidden when the ring runs out." if timed else "Take as long as you like."
        return f"Memorise the {'answers' if card.kind == 'quiz' else 'list'}.", detail

    def prompt(self, state: Position, node: Study, cause: str) -> Prompt:
        seconds = state.ways[state.turn].seconds
        limit = TimeLimit(occasion(state), seconds) if seconds else None
        return replace(super().prompt(state, node, cause), time_limit=limit)

    def after(self, state: Position, node: Study, move: Move) -> Sitting:
        state.reveals += 1
        answering = state.ways[state.turn].answering
        if answering == "choice":
            return _next_choice(state, node)
        return node.on_to(Typing) if answering == "typed" else node.on_to(HandOver)


@RULES.question(Typing)
class _Typing(_Step[Typing]):
    """A quiz takes one answer to each question in turn. A list takes its entries in any order."""

    kind = "type"

    def moves(self, state: Position, node: Typing) -> list[Move]:
        if state.catalogue.exam(node.card).kind == "quiz":
            return [*_numbered("right", [node.tries]), MISS, PASS]
        return [*_numbered("right", [index for index, mark in enumerate(node.marks) if not mark]), MISS, DONE]

    def words(self, state: Position, card: Exam, node: Typing) -> tuple[str, str]:
        if card.kind == "quiz":
            return f"Question {node.tries + 1} of {len(node.marks)}.", "Type your answer and press Enter."
        return "Type what you remember.", "Press Enter after each, in any order."

    def after(self, state: Position, node: Typing, move: Move) -> Sitting:
        state.reveals += 1
        quiz = state.catalogue.exam(node.card).kind == "quiz"
        if move.verb == "right":
            node = node.marked(int(move.arg()) - 1, "right")
        elif quiz:
            node = node.marked(node.tries, "wrong" if move == MISS else "passed")
        node = replace(node, tries=node.tries + (move != DONE), misses=node.misses + (move == MISS))
        return node.on_to(Review) if move == DONE or all(node.marks) or node.misses == len(node.marks) else node

    def why_not(self, state: Position, node: Typing, move: Move) -> str:
        counted_already = move in _numbered("right", [index for index, mark in enumerate(node.marks) if mark])
        return "Each answer counts only once." if counted_already else FINISH_FIRST


@RULES.question(Choosing)
class _Choosing(_Step[Choosing]):
    kind = "choose"

    def moves(self, state: Position, node: Choosing) -> list[Move]:
        return _numbered("choose", list(range(len(node.options))))

    def words(self, state: Position, card: Exam, node: Choosing) -> tuple[str, str]:
        return f"Question {node.tries + 1} of {len(node.marks)}.", "Click your answer."

    def after(self, state: Position, node: Choosing, move: Move) -> Sitting:
        state.reveals += 1
        pick = node.options[int(move.arg()) - 1]
        right = pick == state.catalogue.exam(node.card).items[node.tries].shown
        node = node.marked(node.tries, "right" if right else "wrong")
        return _next_choice(state, replace(node, tries=node.tries + 1, picks=(*node.picks, pick)))


@RULES.question(HandOver)
class _HandingOver(_Step[HandOver]):
    kind = "hand-over"

    def moves(self, state: Position, node: HandOver) -> list[Move]:
        return [CHECK]

    def words(self, state: Position, card: Exam, node: HandOver) -> tuple[str, str]:
        return "Look away from the screen.", "Another player will check your answers."

    def after(self, state: Position, node: HandOver, move: Move) -> Sitting:
        state.reveals += 1
        return node.on_to(Ticking)


@RULES.question(Ticking)
class _Ticking(_Step[Ticking]):
    kind = "tick"

    def moves(self, state: Position, node: Ticking) -> list[Move]:
        return [*_numbered("tick", list(range(len(node.marks)))), DONE]

    def words(self, state: Position, card: Exam, node: Ticking) -> tuple[str, str]:
        asks = "asks each question" if card.kind == "quiz" else "listens"
        return "Answer aloud.", f"The checker {asks}, and ticks what is right."

    def after(self, state: Position, node: Ticking, move: Move) -> Sitting | None:
        if move == DONE:
            _pay(state, node)
            return None
        index = int(move.arg()) - 1
        return node.marked(index, "" if node.marks[index] else "right")


@RULES.question(Review)
class _Reviewing(_Step[Review]):
    """Each typed answer that was refused may be claimed as one that was right."""

    kind = "review"

    def moves(self, state: Position, node: Review) -> list[Move]:
        doubted = [index for index, mark in enumerate(node.marks) if mark in ("", "wrong") and node.misses]
        return [*_numbered("claim", doubted), COLLECT]

    def words(self, state: Position, card: Exam, node: Review) -> tuple[str, str]:
        title = f"{node.score} of {len(node.marks)} right: {counted(node.score * card.rate, 'coin')}."
        return title, "If we misjudged an answer, press “I was right”." if node.misses else ""

    def after(self, state: Position, node: Review, move: Move) -> Sitting | None:
        if move == COLLECT:
            _pay(state, node)
            return None
        return replace(node.marked(int(move.arg()) - 1, "claimed"), misses=node.misses - 1)

    def why_not(self, state: Position, node: Review, move: Move) -> str:
        return "Only a typed answer that was refused can be claimed." if move.verb == "claim" else FINISH_FIRST
