"""From a challenge pack's rows to Artifact's cards."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from relictable.core.chance import Rng, derive_seed
from relictable.core.game import Game
from relictable.core.setup import Pack, Setup
from relictable.games.artifact.catalogue import MOST_ITEMS, Exam, Item
from relictable.games.artifact.game import Artifact
from relictable.games.artifact.loading import alternatives
from relictable.play.files import MEGABYTE
from relictable.play.packs import CARD_PREFIX
from relictable.play.packs.limits import MOST_CARDS, PackError
from relictable.play.packs.sheets import COLUMNS, Row, Sheet, as_separated, read_separated

MOST_IN_A_GAME = 300
_MOST_STORED = 3 * MEGABYTE // 2
_LONGEST = {"card": 120, "kind": 120, "question": 400, "answer": 600, "story": 1200, "source": 600, "wrong": 600}
_KINDS: dict[str, Literal["quiz", "memory"]] = {"quiz": "quiz", "memory": "memory", "list": "memory"}
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!)|Err:\d{3}")

TEMPLATE = (
    ("The Rosetta Stone", "quiz", "In which year was it found?", "1799", "Soldiers dug it up near Rashid, in Egypt."),
    ("", "", "Who deciphered it?", "Jean-François Champollion|Champollion"),
    ("", "", "Which two languages are on it?", "Egyptian + Greek"),
    ("Noble gases", "memory", "", "Helium", "The first four, from the lightest."),
    ("", "", "", "Neon"),
    ("", "", "", "Argon"),
    ("", "", "", "Krypton"),
)


def template() -> Sheet:
    return Sheet([Row([*cells, *[""] * (len(COLUMNS) - len(cells))], n) for n, cells in enumerate(TEMPLATE, 2)])


def read_cards(sheet: Sheet) -> tuple[list[Exam], list[str]]:
    """The cards that are right, and every problem, in the order of the rows."""
    found: list[tuple[Row, str, str]] = []
    groups: dict[str, list[Row]] = {}
    name = tab = ""
    for row in sheet.rows:
        if row.sheet not in ("", tab):  # A card does not run on into the next sheet.
            name, tab = "", row.sheet
        name = row["card"] or name
        found += ((row, *fault) for fault in _faults_in(row))
        if name and any(row.cells):
            groups.setdefault(name, []).append(row)
        elif any(row.cells):
            found.append((row, "card", "It is blank, and there is no card above to continue."))
    if len(groups) > MOST_CARDS:
        return [], [f"It has {len(groups):,} cards, and the limit is {MOST_CARDS:,}."]
    cards = []
    for name, rows in groups.items():
        card, faults = _card(name, rows)
        found += faults
        cards += [] if faults else [card]
    found.sort(key=lambda each: (each[0].sheet, each[0].number))
    problems = [*sheet.problems, *(f"{row.place(column)}: {cause}" for row, column, cause in found)]
    return cards, problems if problems or cards else ["It has no cards under its header."]


def _kind_of(row: Row) -> Literal["quiz", "memory"] | None:
    return _KINDS.get(unicodedata.normalize("NFKC", row["kind"]).casefold().rstrip("."))


def _faults_in(row: Row) -> Iterator[tuple[str, str]]:
    if row.fault:
        yield row.faulty_column, row.fault
    for column, text in zip(COLUMNS, row.cells, strict=True):
        if len(text) > _LONGEST[column]:
            yield column, f"It has {len(text):,} characters, and the limit is {_LONGEST[column]:,}."
        elif text and _SPREADSHEET_ERROR.fullmatch(text):
            yield column, f"It holds the spreadsheet’s error {text}."
    if row["kind"] and not _kind_of(row):
        yield "kind", f"It must be quiz or memory, not “{row['kind'][:40]}”."


def _card(name: str, rows: Sequence[Row]) -> tuple[Exam, list[tuple[Row, str, str]]]:
    faults = []
    kinds = [(row, named) for row in rows if (named := _kind_of(row))]
    kind = kinds[0][1] if kinds else "quiz" if any(row["question"] for row in rows) else "memory"
    faults += [(row, "kind", f"“{name}” is already a {kind} card.") for row, other in kinds if other != kind]
    items: dict[str, tuple[Row, Item]] = {}
    story = next((row["story"] for row in rows if row["story"]), "")
    asked = [row for row in rows if row["question"] or row["answer"]]
    for row in asked:
        item = Item(row["question"], alternatives(row["answer"]), alternatives(row["wrong"]))
        if not item.accept:
            faults.append((row, "answer", "There is no answer."))
        elif kind == "quiz" and not item.prompt:
            faults.append((row, "question", "A quiz card needs a question for each answer."))
        elif kind == "memory" and item.prompt:
            faults.append((row, "question", "A memory card is a list, with no questions. Put this under story."))
        elif (first := items.setdefault((item.prompt or item.shown).casefold(), (row, item))[0]) is not row:
            faults.append((row, "question" if item.prompt else "answer", f"It repeats row {first.number}."))
    if not asked:
        faults.append((rows[0], "answer", f"“{name}” has no answers."))
    elif len(asked) > (most := MOST_ITEMS[kind]):
        faults.append((asked[most], "card", f"A {kind} card has room for {most} answers. Start another card here."))
    faults += [
        (row, "story", f"“{name}” already has another story.") for row in rows if row["story"] not in ("", story)
    ]
    source = "; ".join(dict.fromkeys(row["source"] for row in rows if row["source"]))[: _LONGEST["source"]].strip()
    card_id = f"{CARD_PREFIX}{derive_seed('pack', name):016x}"
    return Exam(card_id, kind, name, story, source, tuple(item for _, item in items.values())), faults


def rows_of(card: Exam) -> Iterator[Row]:
    for index, item in enumerate(card.items):
        name, kind, story, source = ("",) * 4 if index else (card.name, card.kind, card.story, card.source)
        yield Row([name, kind, item.prompt, "|".join(item.accept), story, source, "|".join(item.wrong)])


def as_text(cards: Sequence[Exam]) -> str:
    """The form in which a `Pack` holds them."""
    return as_separated(row for card in cards for row in rows_of(card))


def cards_in(text: str) -> list[Exam]:
    """Raises `PackError`."""
    cards, problems = read_cards(read_separated(text))
    if problems:
        raise PackError(problems)
    return cards


def with_cards(game: Game, cards: Sequence[Exam], mixed: bool) -> Artifact:
    assert isinstance(game, Artifact)
    ours = {key: card for key, card in game.catalogue.challenges.items() if mixed or not isinstance(card, Exam)}
    own = {card.id: card for card in cards}
    return Artifact(replace(game.catalogue, challenges=ours | own, pack=frozenset(own), drilling=not mixed))


def for_one_game(pack: Pack, setup: Setup) -> Pack:
    """Of a large pack, a draw in which unseen cards come first. It is stored again with every move."""
    cards = cards_in(pack.text)
    seen = {card: place for place, card in enumerate(setup.seen)}
    drawn = sorted(Rng(derive_seed("pack", setup.seed)).shuffled(cards), key=lambda card: seen.get(card.id, -1))
    kept, size = set(), 0
    for card in drawn[:MOST_IN_A_GAME]:
        size += len(json.dumps(as_text([card])))
        if size <= _MOST_STORED:
            kept.add(card.id)
    return replace(pack, text=as_text([card for card in cards if card.id in kept]))
