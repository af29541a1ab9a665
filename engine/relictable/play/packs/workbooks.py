"""XLSX and ODS files, as grids of the text that their cells showed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play.packs.archives import unpacked
from relictable.play.packs.cells import shown
from relictable.play.packs.limits import MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED, TOO_MANY_ROWS

Grid = list[tuple[int, list[str]]]
"""The rows that are not empty, each with its number."""

_LAST_ROW = 1_048_576
_MOST_SHEETS = 100
_MOST_CHARACTERS = 2 * MOST_UNPACKED
_TABLE, _TEXT, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office")
)
_ESCAPED_CONTROL = re.compile(r"_x00[01][0-9A-F]_")
"""How Excel stores a carriage return and its like."""
_WIDTHS = (28, 10, 48, 36, 48, 24, 24)


def read_workbook(content: bytes) -> dict[str, Grid]:
    """Each sheet by its name. Raises `DataError`."""
    try:
        members = unpacked(content)
        return _gathered(_ods_rows(members["content.xml"]) if "content.xml" in members else _xlsx_rows(members))
    except DataError:
        raise
    except Exception as error:  # Each layer of a workbook has faults of its own.
        cause = f"{type(error).__name__}: {error}"[:120]
        raise DataError(f"It is damaged, locked with a password, or not a workbook ({cause}).") from None


def _gathered(rows: Iterator[tuple[str, int, list[str]]]) -> dict[str, Grid]:
    """One cell can be repeated, or one text shared, far beyond what the file's size suggests."""
    sheets: dict[str, Grid] = {}
    characters = 0
    for count, (sheet, number, cells) in enumerate(rows, 1):
        characters += sum(map(len, cells))
        require(count <= MOST_ROWS, TOO_MANY_ROWS)
        require(characters <= _MOST_CHARACTERS, "It is too large: its cells hold too much text.")
        sheets.setdefault(sheet, []).append((number, cells))
    return sheets


def _xlsx_rows(members: dict[str, bytes]) -> Iterator[tuple[str, int, list[str]]]:
    from openpyxl import load_workbook

    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and drawings, which a pack does not need.
        book = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
        require(len(book.worksheets) <= _MOST_SHEETS, f"It has more than {_MOST_SHEETS} sheets.")
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            previous = None
            for number, row in enumerate(sheet.iter_rows(1, _LAST_ROW, 1, MOST_COLUMNS), 1):
                if row is not previous:  # One tuple stands for all the rows that the file leaves out.
                    cells = ["" if each.value is None else _xlsx_cell(each.value, each.number_format) for each in row]
                    if any(cells):
                        yield sheet.title, number, cells
                previous = row


def _xlsx_cell(value: object, form: str) -> str:
    return _ESCAPED_CONTROL.sub(" ", shown(value, form))


def _ods_rows(xml: bytes) -> Iterator[tuple[str, int, list[str]]]:
    """An ODS cell stores the very text that it showed, which spreadsheet libraries pass over for its raw value."""
    from defusedxml.ElementTree import fromstring

    for table in fromstring(xml).iter(f"{_TABLE}table"):
        number = 1
        for row in table.iter(f"{_TABLE}table-row"):
            cells: list[str] = []
            for cell in row:
                repeats = min(int(cell.get(f"{_TABLE}number-columns-repeated", 1)), MOST_COLUMNS - len(cells))
                cells += [_ods_cell(cell)] * repeats
            repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
            if any(cells):
                yield from ((table.get(f"{_TABLE}name", ""), number + each, cells) for each in range(repeats))
            number += repeats


def _ods_cell(cell: Element) -> str:
    if lines := cell.findall(f"{_TEXT}p"):
        return " ".join(map(_ods_text, lines))
    values = (cell.get(f"{_OFFICE}{kind}value") for kind in ("string-", "date-", "boolean-"))
    number = cell.get(f"{_OFFICE}value")
    return next(filter(None, values), shown(float(number), "General") if number else "")


def _ods_text(node: Element) -> str:
    if node.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " "
    return (node.text or "") + "".join(_ods_text(child) + (child.tail or "") for child in node)


def as_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    """Every cell is text, and so is what is later typed into its column: 007 keeps its zeros, and nothing is run."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for letter, width in zip("ABCDEFG", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width, sheet.column_dimensions[letter].number_format = width, "@"
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                cell = sheet.cell(number, column, text)
                cell.data_type, cell.number_format = "s", "@"
    for heading in sheet[1]:
        heading.font = Font(bold=True)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
