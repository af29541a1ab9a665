"""Unpacks a workbook, and holds it to the limits before any slower reader sees it.

Entities are refused here, so the readers may use the standard XML parser.
"""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play.files import MAX_DEPTH, MEGABYTE, TOO_DEEP
from relictable.play.packs.limits import MOST_ROWS, MOST_UNPACKED, TOO_MANY_ROWS

_MOST_MEMBERS = 2000
_MOST_ELEMENTS = 500_000
"""About twice what the largest usual pack has. It bounds the time that reading takes."""
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".emf", ".wmf", ".svm")


def unpacked(content: bytes) -> dict[str, bytes]:
    """No member is unpacked beyond the size that it declares, as a plain `read` would do if it understates it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        listed = archive.infolist()
        size = sum(member.file_size for member in listed)
        require(size <= MOST_UNPACKED, f"It is too large: the limit is {MOST_UNPACKED // MEGABYTE} MB unpacked.")
        require(len(listed) <= _MOST_MEMBERS, f"It is too large: it has more than {_MOST_MEMBERS:,} parts.")
        members = {}
        for member in listed:
            usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            require(usual, "It is compressed in a way that workbooks never are.")
            if not member.filename.lower().endswith(_PICTURES):
                with archive.open(member) as file:
                    members[member.filename] = file.read(member.file_size)
    elements = sum(each.count(b"<") - each.count(b"</") for each in members.values())
    require(elements <= _MOST_ELEMENTS, "It is too large: it has too many cells or formats. Save it as CSV.")
    rows = 0
    for xml in members.values():
        rows = _survey(xml, rows)
    return members


def _survey(xml: bytes, rows: int) -> int:
    """Adds the rows that have any text, and checks the nesting. What is not XML is left for its reader to refuse."""
    depth = 0
    texts: list[str] = []

    def start(name: str, attributes: object) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise DataError(TOO_DEEP)

    def end(name: str) -> None:
        nonlocal depth, rows
        depth -= 1
        if name.endswith("row"):
            rows += any(map(str.strip, texts))
            texts.clear()
            require(rows <= MOST_ROWS, TOO_MANY_ROWS)

    def refuse(*declaration: object) -> None:
        raise DataError("It is damaged, or not a workbook: it declares an XML entity.")

    parser = expat.ParserCreate()
    parser.ordered_attributes = parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, texts.append
    parser.EntityDeclHandler = refuse
    with suppress(expat.ExpatError):
        parser.Parse(xml, True)
    return rows
