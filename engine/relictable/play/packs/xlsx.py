"""The cells of an XLSX workbook. openpyxl's own reader takes several times as long, too long to refuse a large pack."""

import io
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from relictable.core.data import require
from relictable.play.packs.cells import shown
from relictable.play.packs.limits import MOST_COLUMNS

_MOST_SHEETS = 100
_LONGEST_FORMAT = 255
"""As in Excel."""
_ESCAPED = re.compile(r"_x(005F|00[01][0-9A-F])_")
"""How Excel stores a carriage return and its like, and an underscore that would be taken for one."""


def xlsx_rows(members: dict[str, bytes]) -> Iterator[tuple[str, int, list[str]]]:
    """Those of the visible sheets that are not empty, each with its sheet's name and its number."""
    path = next((to for _, kind, to in _links(members, "") if kind == "officeDocument"), "xl/workbook.xml")
    book, links = fromstring(members[path]), list(_links(members, path))
    parts = {kind: members[to] for _, kind, to in links if to in members}
    cells = _Cells(book, parts.get("sharedStrings"), parts.get("styles"))
    grids = {key: to for key, kind, to in links if kind == "worksheet"}
    require(len(grids) <= _MOST_SHEETS, f"It has more than {_MOST_SHEETS} sheets.")
    names = {
        grids[key]: sheet.get("name", "")
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for attribute, key in sheet.items()
        if attribute.endswith("}id") and key in grids and sheet.get("state", "visible") == "visible"
    }
    for to, name in names.items():
        yield from ((name, number, texts) for number, texts in cells.rows_in(members[to]) if any(texts))


def _links(members: dict[str, bytes], path: str) -> Iterator[tuple[str, str, str]]:
    """The id, kind and path of each part that this one refers to."""
    folder, name = posixpath.split(path)
    for link in fromstring(members.get(posixpath.join(folder, "_rels", f"{name}.rels"), b"<none/>")):
        to = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        yield link.attrib["Id"], link.attrib["Type"].rpartition("/")[2], to


class _Cells:
    def __init__(self, book: Element, strings: bytes | None, styles: bytes | None) -> None:
        space = book.tag.removesuffix("workbook")
        tags = (space + tag for tag in ("row", "c", "v", "is", "t", "r"))
        self._row, self._cell, self._value, self._inline, self._text, self._run = tags
        self._strings = [self._words(each) for each in fromstring(strings or b"<none/>").iterfind("{*}si")]
        self._formats = _formats_in(fromstring(styles or b"<none/>"))
        from_1904 = any(each.get("date1904") in ("1", "true") for each in book.iterfind("{*}workbookPr"))
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        self._number = cache(self._shown_number)

    def rows_in(self, sheet: bytes) -> Iterator[tuple[int, list[str]]]:
        number = 0
        for _, element in iterparse(io.BytesIO(sheet)):
            if element.tag == self._row:
                number = int(float(element.get("r", number + 1)))
                yield number, self._texts_in(element)
                element.clear()

    def _texts_in(self, row: Element) -> list[str]:
        texts: list[str] = []
        column = 0
        for cell in row.findall(self._cell):
            place = cell.get("r")
            column = column_index_from_string(place.rstrip("0123456789")) if place else column + 1
            if len(cell) and column <= MOST_COLUMNS:
                texts += [""] * (column - len(texts))
                texts[column - 1] = self._shown(cell)
        return texts

    def _shown(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(self._value)
        if kind == "inlineStr":
            return "".join(map(self._words, cell.findall(self._inline)))
        if not value:
            return ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return shown(bool(int(value)), "")
        if kind not in ("n", "d"):
            return _unescaped(value)
        form = self._formats.get(int(cell.get("s") or 0), "General")
        return shown(from_ISO8601(value), form) if kind == "d" else self._number(value, form)

    def _shown_number(self, value: str, form: str) -> str:
        number = int(value) if value.lstrip("-").isdecimal() else float(value)
        if not is_date_format(form):
            return shown(number, form)
        try:
            return shown(from_excel(number, self._epoch, is_timedelta_format(form)), form)
        except (OverflowError, ValueError):
            return "#VALUE!"

    def _words(self, string: Element) -> str:
        """Its runs of formatted text, but not its guide to pronunciation."""
        return _unescaped("".join([each.findtext(self._text, "") for each in (string, *string.findall(self._run))]))


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: "_" if found[1] == "005F" else " ", text) if "_x" in text else text


def _formats_in(styles: Element) -> dict[int, str]:
    """Each style's number format."""
    listed = (each.attrib for each in styles.iterfind("{*}numFmts/{*}numFmt"))
    own = {int(each["numFmtId"]): each["formatCode"][:_LONGEST_FORMAT] for each in listed}
    forms, used = {**BUILTIN_FORMATS, **own}, styles.iterfind("{*}cellXfs/{*}xf")
    return {index: forms.get(int(each.get("numFmtId", 0)), "General") for index, each in enumerate(used)}
