import io
from datetime import date, time, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from relictable.core.errors import DataError
from relictable.play.packs.workbooks import workbook_rows
from tests.samples.make_packs import lean_xlsx, zipped

MAIN = b'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def with_cells(cells, strings=b""):
    members = lean_xlsx([])
    members["xl/sheet.xml"] = members["xl/sheet.xml"].replace(b"<sheetData>", b'<sheetData><row r="4">%b</row>' % cells)
    members["xl/words.xml"] = b"<sst %b>%b</sst>" % (MAIN, strings)
    link = b'<Relationship Id="c" Type="relationships/sharedStrings" Target="/xl/words.xml"/></Relationships>'
    members["xl/_rels/workbook.xml.rels"] = members["xl/_rels/workbook.xml.rels"].replace(b"</Relationships>", link)
    return zipped(members)


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
def test_each_kind_of_value_reads_as_it_was_shown(epoch):
    kinds = {
        "1922-11-04": (date(1922, 11, 4), "yyyy-mm-dd"),
        "13:05": (time(13, 5), "h:mm"),
        "30:00": (timedelta(hours=30), "[h]:mm"),
        "25%": (0.25, "0%"),
        "-007": (-7, "000"),
        "1,234.50": (1234.5, "#,##0.00"),
        "TRUE": (True, "General"),
        "#DIV/0!": ("#DIV/0!", "General"),
        "#VALUE!": (1e20, "yyyy"),
    }
    book = Workbook()
    book.epoch = epoch
    for column, (value, form) in enumerate(kinds.values(), 1):
        book.active.cell(1, column, value).number_format = form
    assert list(workbook_rows(saved(book))) == [("Sheet", 1, list(kinds))]


def test_cells_keep_their_places_and_hidden_sheets_are_left_out():
    book = Workbook()
    book.active["C7"], book.active["A9"], book.active["ZZ9"] = "seven", "nine", "beyond"
    book.create_sheet("Hidden").append(["unseen"])
    book["Hidden"].sheet_state = "hidden"
    book.create_sheet("More").append(["more"])
    assert list(workbook_rows(saved(book))) == [
        ("Sheet", 7, ["", "", "seven"]),
        ("Sheet", 9, ["nine"]),
        ("More", 1, ["more"]),
    ]


def test_shared_texts_and_the_results_of_formulas():
    strings = (
        b"<si><r><t>Ro</t></r><r><rPr><b/></rPr><t>setta</t></r><rPh><t>unsaid</t></rPh></si>"
        b"<si><t>one_x000D_two_x005F_x000D_</t></si>"
    )
    cells = (
        b'<c t="s"><v>1</v></c><c t="s"><v>0</v></c><c><f>1+2</f><v>3</v></c><c t="str"><f>A9</f><v>Jar</v></c>'
        b'<c><f>1+2</f></c><c t="d"><v>1922-11-04</v></c>'
    )
    texts = ["one two_x000D_", "Rosetta", "3", "Jar", "", "4 November 1922"]
    assert list(workbook_rows(with_cells(cells, strings))) == [("Cards", 4, texts)]


@pytest.mark.parametrize("cell", [b'<c t="s"><v>5</v></c>', b"<c><v>five</v></c>", b'<c r="?"><v>5</v></c>', b"<c>"])
def test_a_damaged_cell_is_refused(cell):
    with pytest.raises(DataError, match="damaged"):
        list(workbook_rows(with_cells(cell)))
