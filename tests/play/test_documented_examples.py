import re
from pathlib import Path

from relictable import api
from relictable.play.case_files import parse_cases
from relictable.play.cases import run_case
from relictable.play.packs.corrections import corrected, parse

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found
    return found


def test_the_example_cases_hold(toy):
    for page in ("rules-cases.md", "adding-a-game.md", "arnak-cases.md", "valhalla.md", "artifact.md"):
        for text in examples(page, "toml"):
            assert [fault for case in parse_cases(text) for fault in run_case(case)] == []


def test_the_example_corrections_make_a_game():
    assert [corrected(parse(text)).id for text in examples("packs.md", "toml")] == ["arnak", "valhalla"]


def test_every_link_leads_to_a_file_and_a_heading():
    def headings(page):
        titles = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
        return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}

    broken = []
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (heading and heading not in headings(target)):
                broken.append(f"{page.name}: {file}#{heading}")
    assert broken == []


def test_the_api_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = examples("command.md", "python")
    names = {}
    exec(example, names)
    assert api.open_game("game.relic").result() == names["match"].result() is not None


def test_the_public_names_are_documented():
    page = (DOCS / "command.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if f"`{name}" not in page] == []
