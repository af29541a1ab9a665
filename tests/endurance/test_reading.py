"""Quick slices of the trials of reading."""

import pytest

from relictable.core.errors import DataError
from tests.endurance import fuzz, limits
from tests.endurance.fuzz.readers import FileReader


@pytest.mark.parametrize("name", fuzz.READERS)
def test_a_little_fuzzing_finds_nothing(qt_app, name):
    assert fuzz.report([{"reader": name, **fuzz.fuzz(fuzz.READERS[name](), range(60))}])


def hang(path):
    while True:
        pass


def refuse_in_silence(path):
    raise DataError("")


@pytest.mark.parametrize(
    ("read", "use", "fault"),
    [
        (lambda path: 1 / 0, None, ZeroDivisionError),
        (hang, None, fuzz.Hang),
        (lambda path: path.write_text("mended"), None, AssertionError),
        (lambda path: path.with_name("other").touch(), None, AssertionError),
        (refuse_in_silence, None, AssertionError),
        (lambda path: {}, lambda value, rng: value["hand"], KeyError),
    ],
)
def test_fuzzing_catches_each_kind_of_fault(read, use, fault):
    class Faulty(FileReader):
        name = "faulty"

    reader = Faulty()
    reader.make, reader.read, reader.use = lambda rng: b"input", read, use
    with pytest.raises(BaseExceptionGroup) as caught:
        fuzz.fuzz(reader, range(1), patience=0.05)
    assert caught.group_contains(fault)


_SLOW_TO_MAKE = ("at its end", "100,001", "00 cards", "5,001", "50,000 parts", "100 MB")


@pytest.mark.parametrize("name", [each for each in limits.EXCESSES if not any(w in each for w in _SLOW_TO_MAKE)])
def test_what_passes_a_limit_is_refused(name):
    assert limits.refusal_of(*limits.EXCESSES[name])


def test_a_workbook_of_too_many_rows_is_refused_before_its_cells_are_read(monkeypatch):
    monkeypatch.setattr("relictable.play.packs.archives.MOST_ROWS", 3)
    monkeypatch.setattr("relictable.play.packs.workbooks._xlsx_rows", None)
    assert limits.refusal_of("sheet", "rows", lambda: limits.xlsx([["Dig", 1799]] * 4 + [[""]] * 9))


def test_a_missing_limit_a_slow_refusal_and_steep_growth_are_caught(monkeypatch):
    with pytest.raises(AssertionError, match="accepted"):
        limits.refusal_of("move", "at most", lambda: "dig")
    with pytest.raises(AssertionError, match="slow"):
        limits.report([{"name": "slow", "seconds": 2.1}])
    square = lambda path: bytes(path.stat().st_size ** 2)  # noqa: E731
    monkeypatch.setitem(limits.READERS, "square", (limits.READERS["move"][0], square))
    with pytest.raises(AssertionError, match="steep"):
        limits.report([{"name": "steep", **limits.growth_of("square", 100, lambda count: "x" * count)}])
