"""Names in other scripts."""

from PySide6.QtGui import QTextLayout

from relictable.tabletop.art.scripts import emoji_runs, in_reading_order


def places(text, *words):
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return [line.cursorToX(text.index(word) + 1)[0] for word in words]


def test_a_sentence_that_starts_with_a_hebrew_name_runs_from_the_left(qt_app):
    words = "שרה", "12", "robs", "עמית"
    sentence = "{} {} {} {}.".format(*words)
    assert places(sentence, *words) != sorted(places(sentence, *words))
    assert (found := places(in_reading_order(sentence), *words)) == sorted(found)


def test_a_hebrew_question_is_left_alone():
    assert in_reading_order(question := "מתי נוסדה NATO, ואיפה?") == question


def test_emoji_are_kept_whole():
    assert emoji_runs("Zoë 👩🏽\u200d🚀🎲 wins") == ["Zoë ", "👩🏽\u200d🚀🎲", " wins"]
