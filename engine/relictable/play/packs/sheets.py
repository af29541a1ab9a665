"""A challenge pack's rows, from a spreadsheet however it was saved, and back into one."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, islice
from operator import itemgetter

from relictable.core.data import require
from relictable.core.sentences import listed
from relictable.play.csv_text import BYTE_ORDER_MARK, csv_text
from relictable.play.files import MEGABYTE
from relictable.play.packs.encodings import decoded
from relictable.play.packs.limits import MOST_BYTES, MOST_CARDS, MOST_ROWS, TOO_MANY_ROWS
from relictable.play.packs.separated import Line, is_cut_at_a_comma, lines_in
from relictable.play.packs.workbooks import Rows, as_xlsx, workbook_rows

Grid = list[tuple[int, list[str]]]
"""The rows that are not empty, each with its number."""

COLUMNS = ("card", "kind", "question", "answer", "story", "source", "wrong")
_OTHER_NAMES = {"title": "card", "name": "card", "topic": "card", "type": "kind", "prompt": "question"}
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_WIDEST_HEADER = 1000
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(slots=True)
class Row:
    cells: list[str]
    """One for each of `COLUMNS`."""
    number: int = 0
    sheet: str = ""
    """Its sheet's name, where several have cards."""
    fault: str = ""
    """Why it may have been split into the wrong cells."""
    faulty_column: str = ""

    def __getitem__(self, column: str) -> str:
        return self.cells[COLUMNS.index(column)]

    def place(self, column: str = "") -> str:
        row = f"Sheet “{self.sheet}”, row {self.number}" if self.sheet else f"Row {self.number}"
        return f"{row}, column {column}" if column else row


@dataclass(slots=True)
class Sheet:
    rows: list[Row] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """With its header."""
    encoding: str = ""
    """Empty for a workbook."""


def tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split()) if text else ""


def read_sheet(content: bytes, encoding: str | None = None) -> Sheet:
    """The content decides the format, whatever the file is called. Raises `DataError` if it cannot be read at all."""
    require(not content.startswith(_OLD_OFFICE), "It is an old XLS file, or has a password. Save it as XLSX or CSV.")
    if content.startswith(b"PK\x03\x04"):
        return _sheet_of(_grids_of(workbook_rows(content)), {})
    text, encoding = decoded(content, encoding)
    sheet = read_separated(text)
    sheet.encoding = encoding
    return sheet


def read_separated(text: str) -> Sheet:
    def columns_named(separator: str) -> int:
        top = islice(lines_in(text[:MEGABYTE], separator), _HEADER_WITHIN)
        return len(_header_in((line.number, line.cells) for line in top)[1])

    lines = {line.number: line for line in islice(lines_in(text, max(_SEPARATORS, key=columns_named)), MOST_ROWS + 1)}
    require(len(lines) <= MOST_ROWS, TOO_MANY_ROWS)
    return _sheet_of({"": [(number, line.cells) for number, line in lines.items()]}, lines)


def _slip_in(line: Line, header: Line, places: Sequence[int]) -> tuple[str, str]:
    """The column and the cause, if the line may have been split into the wrong cells."""
    advice, answer = "Put quotation marks round text that holds a separator.", places[COLUMNS.index("answer")]
    if line.unclosed is not None:
        column = COLUMNS[places.index(line.unclosed)] if line.unclosed in places else ""
        return column, "A quotation mark is opened and never closed."
    if any(map(str.strip, line.cells[len(header.cells) :])):
        return "", f"It has more cells than the header. {advice}"
    if is_cut_at_a_comma(line, header, answer):
        return (
            "answer",
            f"A comma seems to have cut a text in two, leaving “{tidied(line.cells[answer][:40])}”. {advice}",
        )
    return "", ""


def _columns_in(cells: Sequence[str]) -> dict[str, list[int]]:
    names = [tidied(cell[:40]).casefold().strip(" :*#'\"").removesuffix("(s)").removesuffix("s") for cell in cells]
    found: dict[str, list[int]] = {}
    for known in ({column: column for column in COLUMNS}, _OTHER_NAMES):
        taken = set(found)
        for index, name in enumerate(names):
            if name in known and known[name] not in taken:
                found.setdefault(known[name], []).append(index)
    return found


def _header_in(rows: Iterable[tuple[int, list[str]]]) -> tuple[int, dict[str, list[int]]]:
    """The place among these rows of the one that names most columns, and where it has them."""
    named = ((place, _columns_in(cells[:_WIDEST_HEADER])) for place, (_, cells) in enumerate(rows))
    return max((each for each in named if len(each[1]) > 1), key=lambda each: len(each[1]), default=(0, {}))


def _is_for_cards(columns: set[str]) -> bool:
    return {"card", "answer"} <= columns or len(columns & set(COLUMNS[:4])) > 2 or {"question", "answer"} <= columns


def _grids_of(rows: Rows) -> dict[str, Grid]:
    """Each sheet by its name. A workbook is slow to read, so this stops at the first card too many."""
    grids: dict[str, Grid] = {}
    cards: set[str] = set()
    for name, group in groupby(rows, itemgetter(0)):
        numbered = ((number, cells) for _, number, cells in group)
        top = list(islice(numbered, _HEADER_WITHIN))
        start, columns = _header_in(top)
        place = columns["card"][0] if {"card", "answer"} <= set(columns) else None
        grid = grids.setdefault(name, [])
        for index, (number, cells) in enumerate(chain(top, numbered)):
            grid.append((number, cells))
            if place is not None and index > start and place < len(cells) and (card := tidied(cells[place])):
                if card.casefold() != tidied(top[start][1][place]).casefold():  # A header may be repeated.
                    cards.add(card)
                require(len(cards) <= MOST_CARDS, f"It has more than {MOST_CARDS:,} cards, which is the limit.")
    return grids


def _sheet_of(grids: dict[str, Grid], lines: dict[int, Line]) -> Sheet:
    """`lines` are those of a text file, by number."""
    headers = {name: found for name, grid in grids.items() if (found := _header_in(grid[:_HEADER_WITHIN]))[1]}
    # Beside a sheet of cards, one of notes is left alone, but not one whose header is merely mistyped.
    headers = {name: each for name, each in headers.items() if _is_for_cards(set(each[1]))} or headers
    sheet = Sheet()
    if not headers:
        sheet.problems.append(f"No row names the columns. One near the top must have {listed(COLUMNS[:4])}.")
    for name, (start, columns) in headers.items():
        number, header = grids[name][start]
        top = Row([], number, name if len(headers) > 1 else "")
        faults = [f"There is no column {each}." for each in ("card", "answer") if each not in columns]
        faults += [f"There are {len(places)} columns called {each}." for each, places in columns.items() if places[1:]]
        sheet.problems += [f"{top.place()}: {fault}" for fault in faults]
        places = [columns[each][0] if each in columns else MOST_BYTES for each in COLUMNS]
        titles = [tidied(header[place]).casefold() if place < len(header) else "" for place in places]
        for number, cells in () if faults else grids[name][start + 1 :]:
            row = Row([tidied(cells[place]) if place < len(cells) else "" for place in places], number, top.sheet)
            if lines:
                row.faulty_column, row.fault = _slip_in(lines[number], lines[top.number], places)
            if row.fault or (any(row.cells) and list(map(str.casefold, row.cells)) != titles):
                sheet.rows.append(row)
    return sheet


def _table(rows: Iterable[Row]) -> list[Sequence[str]]:
    table: list[Sequence[str]] = [COLUMNS, *(row.cells for row in rows if any(row.cells))]
    return table if any(cells[-1] for cells in table[1:]) else [cells[:-1] for cells in table]


def as_separated(rows: Iterable[Row], separator: str = ",") -> str:
    return csv_text(_table(rows), separator)


def exported(rows: Iterable[Row], suffix: str) -> bytes:
    """Raises `DataError`."""
    suffix = suffix.lower()
    require(suffix in (".xlsx", ".csv", ".tsv"), "A challenge pack is exported as .xlsx, .csv or .tsv.")
    if suffix == ".xlsx":
        return as_xlsx(_table(rows))
    return (BYTE_ORDER_MARK + as_separated(rows, "\t" if suffix == ".tsv" else ",")).encode()
