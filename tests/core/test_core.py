from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

import pytest

from relictable.core.chance import Rng, derive_seed
from relictable.core.data import decode, encode
from relictable.core.errors import DataError, IllegalMove, SetupError
from relictable.core.events import Counted, Moved, as_seen_by
from relictable.core.game import places_by
from relictable.core.moves import move, parse_move
from relictable.core.sentences import What, Who, sentence, spanned
from relictable.core.setup import Option, Setup, Slot


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.next_word(), rng.next_word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_shuffles_are_even():
    rng = Rng(1)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6 and all(880 < count < 1120 for count in counts.values())


def test_a_redeal_keeps_no_trace_of_the_true_order():
    one, other = ["a", "known", "b", "c"], ["c", "known", "a", "b"]
    for pile in (one, other):
        Rng(5).redeal((pile, [0, 2, 3]))
    assert one == other and one[1] == "known"


def test_derived_seeds_keep_their_parts_apart():
    assert derive_seed(1, 23) != derive_seed(12, 3)


def test_move_text():
    assert parse_move("  dig   C3 ") == move("dig", "C3")
    for text in ("", "  ", "x" * 201):
        with pytest.raises(IllegalMove):
            parse_move(text)


def test_only_the_audience_learns_a_piece():
    event = Moved(0, "ruby", "bag", "hand", audience=(0,))
    assert [as_seen_by(event, seat).piece for seat in (0, 1, None)] == ["ruby", None, None]
    assert as_seen_by(Counted(0, "coins", 2), None) == Counted(0, "coins", 2)


def test_level_seats_share_a_place():
    assert places_by([(5, 1), (9, 0), (5, 1), (5, 0)]) == (2, 1, 2, 4)


def test_a_span_of_one_number_is_that_number():
    assert [spanned(range(2, 5)), spanned([1, 2], "–"), spanned(range(2, 3))] == ["2 to 4", "1–2", "2"]


def test_a_name_is_never_read_as_a_template():
    assert sentence("{} buys {}.", Who(0), What("x", "Whip")).text(["{0} <b>"]) == "{0} <b> buys Whip."


@dataclass
class Crate:
    size: int
    side: Literal["bird", "snake"] = "bird"
    labels: tuple[str, ...] = ()
    owner: int | None = None
    goods: dict[str, int] = field(default_factory=dict)


def test_data_round_trips():
    crate = Crate(2, "snake", ("a",), 1)
    assert decode(Crate, encode(crate), "crate") == crate


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ([], "crate must be a table"),
        ({}, "lacks the entry 'size'"),
        ({"size": True}, "crate.size must be a whole number"),
        ({"size": 1, "sise": 1}, "unknown entry 'sise'"),
        ({"size": 1, "side": "cat"}, "'bird' or 'snake'"),
        ({"size": 1, "labels": ["a", 2]}, r"crate.labels\[1\] must be text"),
        ({"size": 1, "labels": ["\ud800"]}, "broken character"),
        ({"size": 1, "goods": {"\ud800": 1}}, "crate.goods holds a broken character"),
    ],
)
def test_bad_data_names_its_place(data, words):
    with pytest.raises(DataError, match=words):
        decode(Crate, data, "crate")


def test_an_option_takes_a_selection_of_its_members():
    option = Option("tiles", "Tiles", ("random",), "", members=("a", "b", "c"))
    option.check("c,a", 2)
    for value in ("a,a", "a,d", ""):
        with pytest.raises(SetupError, match="tiles cannot be"):
            option.check(value, 2)


HEROES = Option("heroes", "Heroes", ("none",), "", members=("a", "b", "c"), per_seat=True)
PACES = Option("paces", "Pace", ("slow", "fast"), "", per_seat=True)
DECK = Option("deck", "Deck", ("random",), "", slots=(Slot("the top", ("a", "b")), Slot("the foot", ("c", "d"))))


@pytest.mark.parametrize(
    ("option", "good", "bad", "words"),
    [
        (HEROES, "c,a", "a,a", "names a twice"),
        (HEROES, "none", "a,b,c", "each seat: 2, not 3"),
        (PACES, "fast,fast", "fast,slow,slow", "each seat: 2, not 3"),
        (PACES, "fast", "fast,quick", "slow or fast"),
        (DECK, "d,a", "a", "no choice for the foot, which takes one of c or d"),
        (DECK, "random", "a,b,c", "2 choices for the top"),
        (DECK, "b,c", "b,x", "There is no 'x'"),
    ],
)
def test_a_value_made_of_parts_is_checked_part_by_part(option, good, bad, words):
    option.check(good, 2)
    with pytest.raises(SetupError, match=words):
        option.check(bad, 2)


def test_a_single_value_is_every_seats():
    setup = Setup("any", ("human",) * 2, {"one": "fast", "each": "slow,fast"})
    assert [setup.for_seat(key, seat) for key in setup.options for seat in (0, 1)] == ["fast", "fast", "slow", "fast"]


@pytest.mark.parametrize(
    ("seats", "options", "words"),
    [
        (("human",), {}, "takes 2 to 3 seats, not 1"),
        (("human", "wizard"), {}, "no seat kind 'wizard'"),
        (("human", "easy"), {"colour": "red"}, "no option 'colour'"),
        (("human", "easy"), {"first": "3"}, "only 2 seats"),
    ],
)
def test_a_wrong_setup_is_refused(toy, seats, options, words):
    with pytest.raises(SetupError, match=words):
        toy.checked(Setup(toy.id, seats, options))
