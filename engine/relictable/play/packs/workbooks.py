"""XLSX and ODS files, as rows of the text that their cells showed."""

import io
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, fromstring

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play.packs.archives import unpacked
from relictable.play.packs.cells import shown
from relictable.play.packs.limits import MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED, TOO_MANY_ROWS

Rows = Iterator[tuple[str, int, list[str]]]
"""Those that are not empty, each with its sheet's name and its number."""

_MOST_CHARACTERS = 2 * MOST_UNPACKED
_TABLE, _TEXT, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office")
)
_WIDTHS = (28, 10, 48, 36, 48, 24, 24)


def workbook_rows(content: bytes) -> Rows:
    """Raises `DataError`."""
    try:
        members, characters = unpacked(content), 0
        rows = _ods_rows(members["content.xml"]) if "content.xml" in members else _xlsx_rows(members)
        # One cell can be repeated, or one text shared, far beyond what the file's size suggests.
        for count, (sheet, number, cells) in enumerate(rows, 1):
            characters += sum(map(len, cells))
            require(count <= MOST_ROWS, TOO_MANY_ROWS)
            require(characters <= _MOST_CHARACTERS, "It is too large: its cells hold too much text.")
            yield sheet, number, cells
    except DataError:
        raise
    except Exception as error:  # Each layer of a workbook has faults of its own.
        cause = f"{type(error).__name__}: {error}"[:120]
        raise DataError(f"It is damaged, locked with a password, or not a workbook ({cause}).") from None


def _xlsx_rows(members: dict[str, bytes]) -> Rows:
    from relictable.play.packs.xlsx import xlsx_rows  # It imports openpyxl, which is slow.

    return xlsx_rows(members)


def _ods_rows(xml: bytes) -> Rows:
    """An ODS cell stores the very text that it showed, which spreadsheet libraries pass over for its raw value."""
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
