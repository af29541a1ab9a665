"""Writes packs/history.csv again in the other formats: `python -m tests.samples.make_packs`.

The workbooks hold numbers as spreadsheets store them, so that 007 is 7 with a format.
"""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from openpyxl import Workbook

FOLDER = Path(__file__).parent / "packs"
_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_MANIFEST = (
    '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">'
    f'<manifest:file-entry manifest:full-path="/" manifest:media-type="{_ODS}"/>'
    '<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/></manifest:manifest>'
)


def sample_rows():
    return list(csv.reader(io.StringIO((FOLDER / "history.csv").read_text("utf-8"))))


def separated(rows, separator=",", ending="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


def xlsx(rows):
    book, out = Workbook(), io.BytesIO()
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text.isdecimal():
                book.active.cell(number, column, float(text)).number_format = "000" if text[0] == "0" else "General"
            elif text:
                book.active.cell(number, column, text)
    book.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return out.getvalue()


def lean_xlsx(rows, form="General"):
    """The members of the smallest workbook that holds the rows. It is far quicker to make than a usual one."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c s="1"><v>{value}</v></c>'

    schemas = "http://schemas.openxmlformats.org"
    main, links = f'xmlns="{schemas}/spreadsheetml/2006/main"', f"{schemas}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    members = {
        "[Content_Types].xml": f'<Types><Override PartName="/xl/workbook.xml" ContentType="{kind}"/></Types>',
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}"><sheets><sheet name="Cards" sheetId="1" r:id="a"/>'
        "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{links}/worksheet" '
        f'Target="sheet.xml"/><Relationship Id="b" Type="{links}/styles" Target="styles.xml"/></Relationships>',
        "xl/styles.xml": f'<styleSheet {main}><numFmts><numFmt numFmtId="164" formatCode={quoteattr(form)}/></numFmts>'
        '<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>',
        "xl/sheet.xml": f"<worksheet {main}><sheetData>{data}</sheetData></worksheet>",
    }
    return {name: text.encode() for name, text in members.items()}


def ods(rows):
    def cell(text):
        kind = f'"float" office:value="{int(text)}"' if text.isdecimal() else '"string"'
        filled = f"<table:table-cell office:value-type={kind}><text:p>{escape(text)}</text:p></table:table-cell>"
        return filled if text else "<table:table-cell/>"

    return ods_around("".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows))


def ods_around(rows_xml, prologue=""):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", _ODS, zipfile.ZIP_STORED)
        archive.writestr("META-INF/manifest.xml", _MANIFEST)
        archive.writestr(
            "content.xml",
            f'<?xml version="1.0" encoding="UTF-8"?>{prologue}<office:document-content {_SPACES} office:version="1.2">'
            f'<office:body><office:spreadsheet><table:table table:name="Cards">{rows_xml}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


WRITERS = {
    "csv": lambda rows: separated(rows).encode(),
    "tsv": lambda rows: separated(rows, "\t").encode(),
    "xlsx": xlsx,
    "ods": ods,
}

if __name__ == "__main__":
    for suffix in ("tsv", "xlsx", "ods"):
        (FOLDER / f"history.{suffix}").write_bytes(WRITERS[suffix](sample_rows()))
