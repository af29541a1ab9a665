"""The rows of a CSV or TSV file, with the slips that are made in typing one."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from relictable.core.data import require
from relictable.play.csv_text import like_a_formula
from relictable.play.packs.limits import MOST_BYTES

_DECORATION = re.compile(r"```\w*\s*|[|: -]*\|[: ]*---[|: -]*\s*")
"""What surrounds a table that is pasted from a chat."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    typed: str
    unclosed: int | None
    """The place of a cell that opens a quotation mark and does not close it."""


def lines_in(text: str, separator: str) -> Iterator[Line]:
    """Those that are not empty. A stray quotation mark spoils only its own line, and never swallows the next."""
    csv.field_size_limit(MOST_BYTES)
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    reread = 0
    for number in count(1):
        start, unclosed = source.tell(), None
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            reread += source.tell() - start
            require(reread <= 2 * MOST_BYTES, "It has too many quotation marks that are never closed.")
            source.seek(start)
            cells, unclosed = _as_typed(source.readline().rstrip("\r\n"), separator)
        if any(cells) and not _DECORATION.fullmatch((typed := text[start : source.tell()])[:200]):
            cells = [cell[1:] if cell[:1] == "'" and like_a_formula(cell) else cell for cell in cells]
            yield Line(number, cells, typed, unclosed)


def _as_typed(line: str, separator: str) -> tuple[list[str], int | None]:
    """Quotation marks round only a part of a cell, as in `"Hamlet" is by whom?`, belong to its text."""
    end = re.escape(separator)
    cell = re.compile(rf' *+(?:"((?:[^"]|"")*+)" *{end}|((?:"[^"]*+"(?!\w))?[^{end}]*+){end})')
    found = list(cell.finditer(line + separator))
    cells = [each[2] if each[1] is None else each[1].replace('""', '"') for each in found]
    bare = enumerate(each[2] or "" for each in found)
    return cells, next((place for place, text in bare if text[:1] == '"' and text.count('"') % 2), None)


def _is_quoted(cell: str, line: Line) -> bool:
    return line.typed.count('"') >= 2 * len(line.cells) or f'"{cell}"' in line.typed


def is_cut_at_a_comma(line: Line, header: Line, answer: int) -> bool:
    """As in `Where, and when?,1799`. Prose has a space after a comma, which the file's separators lack."""
    cells, tight_commas = line.cells, "," in header.typed and ", " not in header.typed
    if not tight_commas or not any(cells[answer + 1 : answer + 2]) or _is_quoted(cells[answer], line):
        return False
    before, text, after = cells[answer - 1] if answer else "", cells[answer], cells[answer + 1]
    cut_before, cut_after = (bool(a) and f"{a}, {b}" in line.typed for a, b in ((before, text), (text, after)))
    if cut_before and "?" in text and "?" not in before:
        return True
    return cut_before != cut_after and len(cells) > len(header.cells)
