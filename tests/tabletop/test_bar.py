"""The prompt bar shows all that it can of its words, in terms of the mouse or the keyboard."""

import pytest

from relictable.tabletop import art
from relictable.tabletop.chrome.bar import prompt_bar
from relictable.tabletop.chrome.key_words import for_keys
from relictable.tabletop.chrome.wording import Wording, set_words

SENTENCE = "Rival flips Research and moves the magnifying glass. "


@pytest.mark.parametrize(
    ("title", "sentences", "repeated"), [("", 3, False), ("", 9, True), ("Choose.", 2, False), ("Choose.", 7, True)]
)
def test_only_words_that_are_cut_short_are_repeated(qt_app, title, sentences, repeated):
    wording = Wording(0, "Rival", title, SENTENCE * sentences)
    controls = prompt_bar((0, 0, 1100, 56), art.LIBRARY_THEME, wording, [], [], [])
    words = next(control.piece for control in controls if control.piece.key == "@prompt")
    assert (words.zoom is not None) == repeated


def test_news_that_is_too_long_ends_with_a_whole_sentence(qt_app):
    setting = set_words(Wording(0, "Rival", "", SENTENCE * 9, is_news=True), 1100, 56, 1)
    assert setting.rows[-1][1].endswith("glass. …") and not setting.whole


def test_large_text_shrinks_before_it_is_cut(qt_app):
    short, long = (set_words(Wording(0, "Rival", "Choose.", SENTENCE * count), 1100, 84, 1.5) for count in (1, 4))
    assert short.scale == 1.5 > long.scale and long.whole
    assert " ".join(detail for _, detail in long.rows).split() == (SENTENCE * 4).split()


@pytest.mark.parametrize(
    ("for_a_mouse", "expected"),
    [
        ("Drag in what you give. Click a country.", "Put in what you give. Choose a country."),
        ("Spend them, or drag one into an offer.", "Spend them, or move one into an offer."),
        ("To play it, drop it on your discards.", "To play it, put it on your discards."),
        ("Finish your offer first, or drop it.", None),
        ("Click the Great says no. Drag racing was the answer.", None),
    ],
)
def test_instructions_are_reworded_for_keys(for_a_mouse, expected):
    assert for_keys(for_a_mouse, ["Click the Great"]) == (expected or for_a_mouse)
