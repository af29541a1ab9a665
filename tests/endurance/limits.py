"""Past the limits of size and nesting, a reader must refuse at once. Below them, its cost must grow in proportion."""

import io
import json
import resource
import time
import tracemalloc

import numpy as np

from relictable.bots.learning.network import Weights
from relictable.core.errors import UserError
from relictable.core.moves import parse_move
from relictable.games.registry import workbench_for
from relictable.play import deals, foresight, home, library, saves, seen
from relictable.play.case_files import read_cases
from relictable.play.cases import run_case
from relictable.play.files import MEGABYTE
from relictable.play.packs import corrections, shelf
from relictable.play.packs.reading import read_pack
from relictable.play.records import load_records
from relictable.play.reports import read_report
from relictable.play.settings import load_settings
from tests.benchmarks.packs import rows_for
from tests.samples import make_packs
from tests.samples.make import FOLDER

MOST_SECONDS, MOST_MEMORY = 2, 1024 * MEGABYTE
MOST_GROWTH = 15
"""At ten times the size. The rest is room for noise: a cost that grew with the square would show as 100."""
HUGE = 3 * 1024 * MEGABYTE
_HEADER = ["card", "answer"]


def _weights(path):
    with path.open("rb") as file:
        return Weights.load(file)


def _beside_home(name):
    return lambda: home.records_file().with_name(name)


READERS = {
    "save": (_beside_home("game.relic"), lambda path: (library.listing_of(path), saves.load(path))),
    "report": (_beside_home("fault.relic-report"), read_report),
    "settings": (home.settings_file, lambda path: load_settings().lessons),
    "records": (home.records_file, lambda path: load_records().results),
    "cards seen": (home.seen_file, lambda path: seen.seen_before("artifact")),
    "deals seen": (home.deals_file, lambda path: foresight._read().deals),
    "pack shelf": (lambda: home.packs_folder() / "index.json", lambda path: shelf.kept()),
    "library index": (lambda: home.cache_folder() / "saves-index.json", lambda path: library.recent()),
    "cases": (_beside_home("cases.toml"), lambda path: [run_case(each) for each in read_cases(path)]),
    "corrections": (_beside_home("pack.toml"), read_pack),
    "corrections, untried": (_beside_home("pack.toml"), lambda path: corrections.corrected(_written(path))),
    "sheet": (_beside_home("pack.csv"), read_pack),
    "weights": (_beside_home("hard.npz"), _weights),
    "move": (_beside_home("move.txt"), lambda path: parse_move(path.read_text())),
    "deal code": (_beside_home("code.txt"), lambda path: deals.read_code(path.read_text())),
}
"""Where each reads from, and how. Those of the program's own files give nothing instead of refusing."""


def _written(path):
    return corrections.parse(path.read_text("utf-8"))


def _save(**changes):
    return json.dumps(json.loads((FOLDER / "saves-1" / "artifact-full.relic").read_bytes()) | changes)


def xlsx(rows=(_HEADER,), **more):
    return make_packs.zipped(make_packs.lean_xlsx(rows) | more)


def _long_cards(count):
    """With as many rows as the limit on elements lets in, so that the card too many comes last."""
    rows = ([f"Dig {card}", f"Trench {line}?", f"Jar {card}-{line}"] for card in range(count) for line in range(9))
    return [["card", "question", "answer"], *rows]


def _ods_row(repeats=1):
    cell = "<table:table-cell><text:p>Jar</text:p></table:table-cell>"
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>'


def _npz(**members):
    with np.load(FOLDER / "weights-1.npz") as stored:
        np.savez_compressed(out := io.BytesIO(), **{**stored, **members})
    return out.getvalue()


def _late_nesting(start, item, depth):
    """The fault comes last, after as much else as the limit of size lets in."""
    return f"{start}[{item * (MEGABYTE // 2 // len(item) - 100)}{'[' * depth}{']' * depth}]"


_JSON = ("save", "report", "settings", "cards seen", "deals seen", "pack shelf", "library index")
_ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
EXCESSES = {
    **{f"{each} of 3 GB": (each, "large", lambda: HUGE) for each in (*_JSON, "records", "cases", "corrections")},
    **{f"{each} nested a million deep": (each, "nested", lambda: "[" * 10**6) for each in _JSON},
    "save nested at its end": ("save", "nested", lambda: f"[{'[],' * 1_390_000}{'[' * 40}{']' * 40}]"),
    "save of 50,001 moves": ("save", "moves", lambda: _save(moves=["roll"] * 50_001)),
    "record nested a million deep": ("records", "", lambda: "[" * 10**6),
    **{
        f"{each} {what}": (each, "nested", make)
        for each in ("cases", "corrections")
        for what, make in {
            "nested 200,000 deep": lambda: "a = " + "[" * 200_000,
            "nested at its end": lambda: _late_nesting("a = ", "1,", 40),
            "with a key of 200,000 parts": lambda: "a" + ".a" * 200_000 + " = 1",
            "with such a key in a table": lambda: "a = { a" + ".a" * 200_000 + " = 1 }",
            "with such a key in quotes": lambda: "a" + '."="' * 100_000 + " = 1",
        }.items()
    },
    "cases that share too much": ("cases", "large", lambda: f"seats = {['x'] * 40_000}\n" + "[[case]]\n" * 30_000),
    "sheet of 3 GB": ("sheet", "large", lambda: HUGE),
    "CSV of 100,001 rows": ("sheet", "rows", lambda: "card,answer\n" + "Dig,Jar\n" * 100_000),
    "CSV of 5,001 cards": ("sheet", "cards", lambda: make_packs.separated(rows_for(5001))),
    "XLSX of 100,001 rows": ("sheet", "rows", lambda: xlsx([["Dig"]] * 100_001)),
    "CSV of 24,000 cards": ("sheet", "cards", lambda: make_packs.separated(rows_for(24_000))),
    "XLSX of 7,500 cards": ("sheet", "cards", lambda: xlsx(rows_for(7500))),
    "XLSX of 5,001 long cards": ("sheet", "cards", lambda: xlsx(_long_cards(5001))),
    "ODS of 11,000 cards": ("sheet", "cards", lambda: make_packs.ods(rows_for(11_000))),
    "XLSX of 5,001 cards": ("sheet", "cards", lambda: make_packs.xlsx(list(rows_for(5001)))),
    "ODS of 5,001 cards": ("sheet", "cards", lambda: make_packs.ods(list(rows_for(5001)))),
    "XLSX of 100 MB unpacked": ("sheet", "large", lambda: xlsx(more=bytes(100 * MEGABYTE))),
    "XLSX of 50,000 parts": ("sheet", "large", lambda: xlsx(**dict.fromkeys(map(str, range(50_000)), b""))),
    "XLSX of 5 million elements": ("sheet", "large", lambda: xlsx(more=b"<a>" + b"<a/>" * 5 * 10**6)),
    "XLSX nested 400,000 deep": ("sheet", "nested", lambda: xlsx(**{"xl/styles.xml": b"<a>" * 400_000})),
    "ODS of 100,001 rows": ("sheet", "rows", lambda: make_packs.ods_around(_ods_row() * 100_001)),
    "ODS with a row repeated": ("sheet", "rows", lambda: make_packs.ods_around(_ods_row(10**12))),
    "ODS nested 100,000 deep": ("sheet", "nested", lambda: make_packs.ods_around("<table:table>" * 100_000)),
    "ODS of entities": ("sheet", "entity", lambda: make_packs.ods_around("&e9;", f"<!DOCTYPE a [{_ENTITIES}]>")),
    "weights of 100 MB unpacked": ("weights", "large", lambda: _npz(first=np.zeros(100 * MEGABYTE, np.int8))),
    "move of 10 MB": ("move", "at most", lambda: "dig " * 2_500_000),
    "deal code of 10 MB": ("deal code", "too long", lambda: "7HY0" * 2_500_000),
}
"""The reader, a word of its refusal, and what makes the content. A number stands for so many zero bytes."""


def _records(count):
    first = json.loads((FOLDER / "records-1.jsonl").read_bytes().splitlines()[0])
    return "".join(json.dumps(first | {"id": str(number)}) + "\n" for number in range(count))


def _corrections(count):
    cards = (name for name, part in workbench_for("arnak").parts().items() if "name" in part.values)
    return 'game = "arnak"\n' + "".join(f'cards.{next(cards)}.name = "New"\n' for _ in range(count))


_CASE = '[[case]]\nmoves = ["draw scavenge"]\nexpect.over = false\n'
_KEPT = {"file": "a.csv", "name": "Digs", "kind": "challenges", "game": "artifact"}
GROWTH = {
    "a save's moves": ("save", 2000, lambda count: _save(moves=["roll"] * count)),
    "settings": ("settings", 100, lambda count: json.dumps({"lessons": dict.fromkeys(range(count), 1)})),
    "records": ("records", 500, _records),
    "cards seen": ("cards seen", 500, lambda count: json.dumps({"games": {"artifact": ["card"] * count}})),
    "deals seen": ("deals seen", 100, lambda count: json.dumps({"deals": dict.fromkeys(range(count), "all")})),
    "packs on the shelf": ("pack shelf", 20, lambda count: json.dumps({"packs": [_KEPT] * count})),
    "cases": ("cases", 50, lambda count: 'game = "valhalla"\n' + _CASE * count),
    "corrected cards": ("corrections, untried", 15, _corrections),
    **{
        f"cards in {suffix.upper()}": ("sheet", 200, lambda count, write=write: write(list(rows_for(count))))
        for suffix, write in make_packs.WRITERS.items()
        if suffix != "tsv"
    },
}
"""The reader, the usual number of things, and what makes a file of so many."""


def parts(share):
    return [["excess", name] for name in EXCESSES] + [["growth", name] for name in GROWTH]


def run(part):
    kind, name = part
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    return {"name": name, **(refusal_of(*EXCESSES[name]) if kind == "excess" else growth_of(*GROWTH[name]))}


def _placed(reader, content):
    """Gives a function that reads it."""
    place, read = READERS[reader]
    (path := place()).parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        if isinstance(content, int):
            file.truncate(content)
        else:
            file.write(content.encode() if isinstance(content, str) else content)
    return lambda: read(path)


def refusal_of(reader, word, make):
    read = _placed(reader, make())
    began = time.process_time()
    try:
        assert not read(), "it was accepted"
    except UserError as refusal:
        assert word in str(refusal).rpartition("/")[2], refusal
    return {"seconds": time.process_time() - began}


def growth_of(reader, usual, make):
    (little_time, little_memory), (time_, memory) = (_cost_of(_placed(reader, make(usual * n))) for n in (1, 10))
    return {"usual": usual, "time": time_ / little_time, "memory": memory / little_memory}


def _cost_of(read):
    """The least processor time of three, once all is imported, and the peak of what Python allocates."""
    assert read()
    times = []
    for _ in range(3):
        began = time.process_time()
        read()
        times.append(time.process_time() - began)
    tracemalloc.start()
    try:
        read()
        return min(times), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def report(results):
    refusals = sorted((each for each in results if "seconds" in each), key=lambda each: -each["seconds"])
    growths = [each for each in results if "usual" in each]
    slow = [each for each in refusals if each["seconds"] > MOST_SECONDS]
    steep = [each for each in growths if max(each["time"], each["memory"]) > MOST_GROWTH]
    assert not slow + steep, slow + steep
    slowest = "; ".join(f"{each['name']}, {each['seconds']:.2f} s" for each in refusals[:4])
    return [
        f"{len(refusals)} inputs past a limit were refused within 1 GB. The slowest: {slowest}",
        *(
            f"{each['name']}, {each['usual']:,} to {10 * each['usual']:,}: "
            f"{each['time']:.1f}× the time, {each['memory']:.1f}× the memory"
            for each in growths
        ),
    ]
