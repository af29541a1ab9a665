import io
import tracemalloc
import zipfile
from datetime import datetime, time, timedelta

import pytest
from openpyxl import load_workbook

from relictable.core.errors import DataError
from relictable.play.packs.cells import shown
from relictable.play.packs.challenges import read_cards, template
from relictable.play.packs.sheets import Row, exported, read_sheet, tidied
from tests.samples.make_packs import FOLDER, WRITERS, ods_around, sample_rows, separated

HEADER = "card,kind,question,answer\n"


def read(content, encoding=None):
    return read_cards(read_sheet(content.encode() if isinstance(content, str) else content, encoding))


CLEAN = read((FOLDER / "history.csv").read_bytes())


def test_the_sample_has_its_cards():
    cards, problems = CLEAN
    assert not problems
    assert [(card.name, card.kind, len(card.items)) for card in cards] == [
        ("The Rosetta Stone", "quiz", 3),
        ("Spies", "quiz", 2),
        ("Noble gases", "memory", 3),
    ]
    assert [item.accept for item in cards[0].items[:2]] == [("1799",), ("Jean-François Champollion", "Champollion")]
    assert cards[1].items[0].accept == ("007",)


@pytest.mark.parametrize("suffix", WRITERS)
def test_each_format_reads_alike_however_it_is_laid_out(suffix):
    assert read((FOLDER / f"history.{suffix}").read_bytes()) == CLEAN
    header, *rows = sample_rows()
    header = [f" {name.upper()} " for name in header]
    untidy = [["Year 8; history, term 1"], [], ["Notes", *header[::-1]], *(["x", *row[::-1]] for row in rows), [""] * 7]
    untidy.insert(5, [])
    assert read(WRITERS[suffix](untidy)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("separator", "ending"), [(";", "\r\n"), ("\t", "\r"), ("|", "\n")])
def test_separators_and_encodings(encoding, separator, ending):
    assert read(separated(sample_rows(), separator, ending).encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "question", "answer"),
    [
        ("cp1252", "Où?", "São Conceição"),
        ("cp1252", "«\xa0Été\xa0»\xa0?", "«\xa0été\xa0»"),
        ("mac-roman", "Où?", "François"),
        ("cp1251", "Capital?", "Москва"),
        ("cp1253", "Capital?", "Αθήνα"),
        ("cp1255", "מה בירת צרפת", "פריז"),
        ("gb18030", "中国的首都是哪里", "北京"),
        ("cp1251", "Какой город является столицей России?", "Москва"),
        ("cp1253", "Ποια είναι η πρωτεύουσα της Ελλάδας;", "Αθήνα"),
        ("cp932", "日本の首都はどこですか", "とうきょう"),
        ("utf-8", "ما هي عاصمة مصر؟", "القاهرة"),
    ],
)
def test_short_files_in_any_script(encoding, question, answer):
    ((card,), _) = read(f"{HEADER}A,quiz,{question},{answer}\n".encode(encoding))
    assert (card.items[0].prompt, card.items[0].shown) == (tidied(question), tidied(answer))


def test_the_encoding_can_be_chosen():
    assert read(f"{HEADER}A,quiz,Where?,Łódź\n".encode("cp1250"), "cp1250")[0][0].items[0].shown == "Łódź"


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        (1799.0, "General", "1799"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (2.5, "0.00", "2.50"),
        (2.5, "0", "3"),
        (-1234567, "#,##0", "-1,234,567"),
        (0.25, "0%", "25%"),
        (5, '"£"0.00', "£5.00"),
        (5551234, "000\\-0000", "555-1234"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "# ?/4", "3/4"),
        (0.5, "?/8", "4/8"),
        (0.5, "#.00", ".50"),
        (1 / 3, "General", "0.3333333333"),
        (1500000, '0.0,,"M"', "1.5M"),
        (0, '0;-0;"none"', "none"),
        (12, '[<10]"00"0;"0"0', "012"),
        (time(0, 0, 9, 580000), "ss.00", "09.58"),
        (timedelta(minutes=63, seconds=5), "[mm]:ss", "63:05"),
        (timedelta(hours=26, minutes=5), "[h]:mm:ss", "26:05:00"),
        (12, "@", "12"),
        (True, "General", "TRUE"),
        (datetime(1969, 7, 20), "dd/mm/yyyy", "20/07/1969"),
        (datetime(1969, 7, 20), "mm-dd-yy", "20 July 1969"),
        (time(20, 5), "h:mm AM/PM", "8:05 PM"),
    ],
)
def test_a_cell_reads_as_it_showed(value, form, text):
    assert shown(value, form) == text


def test_every_problem_is_listed_with_its_place():
    rows = ',,Lost?,x\nA,quizz,Who?,\nB,quiz,When, then?,1799\n,,,1800\nC,memory,,Neon\n,,,neon\nD,quiz,Open?,"yes\n'
    assert [problem.partition(":")[0] for problem in read(HEADER + rows)[1]] == [
        "Row 2, column card",
        "Row 3, column kind",
        "Row 3, column answer",
        "Row 4",
        "Row 5, column question",
        "Row 7, column answer",
        "Row 8, column answer",
    ]
    assert read("card,question,answer,Answer\n")[1] == ["Row 1: There are 2 columns called answer."]


def test_an_open_quotation_mark_swallows_no_rows():
    rows = 'A,quiz,"Who?,x\n,,"Next?,y\nB,quiz,"Who, then?",z\n'
    assert read(f'"My quiz\n{HEADER}{rows}')[1] == [
        f"Row {number}, column question: A quotation mark is opened and never closed." for number in (3, 4)
    ]


@pytest.mark.parametrize(
    "text",
    [
        'card,question,answer\nA,"Hamlet" is by?,x\n',
        'card\tquestion\tanswer\nA\t"Hamlet" is by?\tx\nCARD\tQuestion\tAnswer\n',
        '| card | question | answer |\n|---|:---|---|\n| A | "Hamlet" is by? | x |\n',
        'card,question,answer,story\nA, "Hamlet" is by?, x, A play\n',
    ],
)
def test_a_typed_table_keeps_its_text(text):
    (card,), problems = read(text)
    assert ([(item.prompt, item.shown) for item in card.items], problems) == ([('"Hamlet" is by?', "x")], [])


@pytest.mark.parametrize("row", ["A,Where, and when?,1799", "A,Where?,Rashid, Egypt,"])
def test_a_comma_that_pushes_the_answer_into_the_story_is_told(row):
    (problem,) = read(f"card,question,answer,story\n{row}\n")[1]
    assert problem.startswith("Row 2, column answer: A comma")


def test_a_further_sheet_is_neither_dropped_nor_joined_to_the_first():
    book, out = load_workbook(FOLDER / "history.xlsx"), io.BytesIO()
    for title, last in (("Typo", "anwser"), ("Orphan", "answer")):
        sheet = book.create_sheet(title)
        sheet.append(["card", "kind", "question", last])
        sheet.append([None, None, None, "Xenon"])
    book.active["C2"] = "In which_x000D_\nyear?"
    book.save(out)
    cards, problems = read(out.getvalue())
    assert cards[0].items[0].prompt == "In which year?"
    assert [each.partition(":")[0] for each in problems] == [
        "Sheet “Typo”, row 1",
        "Sheet “Orphan”, row 2, column card",
    ]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_exports_hold_no_formula_and_read_back(suffix):
    sheet = template()
    sheet.rows.append(Row(["=1+1", "quiz", "@SUM(A1)", "-40|007", "'=kept", "<b>x</b>", ""]))
    content = exported(sheet.rows, suffix)
    assert read(content) == read_cards(sheet)
    if suffix == ".xlsx":
        assert "f" not in {cell.data_type for row in load_workbook(io.BytesIO(content)).active for cell in row}
    else:
        assert b'"\'=1+1"' in content


def _unpacking_to(size, member="xl/sharedStrings.xml"):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(member, bytes(size))
    return out.getvalue()


_CELL = '<table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p></table:table-cell>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: _unpacking_to(21 << 20), "20 MB unpacked"),
        (
            lambda: ods_around(f'<table:table-row table:number-rows-repeated="999999999">{_CELL}</table:table-row>'),
            "rows",
        ),
        (lambda: ods_around("", '<!DOCTYPE a [<!ENTITY a "b">]>'), "damaged"),
        (lambda: (FOLDER / "history.xlsx").read_bytes()[:900], "damaged"),
        (lambda: b'a","b\n' * 50_000, "quotation marks"),
        (lambda: b"\xd0\xcf\x11\xe0 and so on", "old XLS"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(DataError, match=cause):
        read_sheet(make())


@pytest.mark.parametrize("member", ["content.xml", "[Content_Types].xml"])
def test_a_workbook_that_understates_its_size_is_not_unpacked(member):
    content = bytearray(_unpacking_to(40 << 20, member))
    declared = content.rfind(b"PK\x01\x02") + 24
    content[declared : declared + 4] = (1000).to_bytes(4, "little")
    tracemalloc.start()
    try:
        with pytest.raises(DataError, match="damaged"):
            read_sheet(bytes(content))
        assert tracemalloc.get_traced_memory()[1] < 10 << 20
    finally:
        tracemalloc.stop()


def test_a_workbook_is_read_no_further_than_the_first_card_too_many(monkeypatch):
    monkeypatch.setattr("relictable.play.packs.sheets.MOST_CARDS", 2)
    rows = [["Digs"], ["Title", "answer"], ["A", "x"], ["", "y"], ["A ", "z"], ["TITLE", "Answer"], ["B", "x"]]
    assert [card.name for card in read(WRITERS["xlsx"](rows))[0]] == ["A", "B"]
    for suffix in ("xlsx", "ods"):
        with pytest.raises(DataError, match="more than 2 cards"):
            read_sheet(WRITERS[suffix]([*rows, ["C", "x"]]))


def test_too_many_cards():
    assert read(HEADER + "".join(f"C{n},,,x\n" for n in range(5001)))[1] == [
        "It has 5,001 cards, and the limit is 5,000."
    ]
