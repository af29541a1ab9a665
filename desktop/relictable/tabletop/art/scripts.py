"""Names in other scripts, within English sentences."""

import re

_LEFT_TO_RIGHT_MARK = "\u200e"
_LEFTWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_LEFTWARD_RUN = re.compile(f"[{_LEFTWARD}](?:[{_LEFTWARD} \u200c\u200d-]*[{_LEFTWARD}])?")
_ENGLISH = re.compile(r"^\W*[A-Za-z]|\b[a-z]+\b")
_EMOJI = re.compile("((?:.\ufe0f\u20e3?|[\u2600-\u27bf\u2b50\U0001f000-\U0001faff][\ufe0f\u200d]*)+)")


def in_reading_order(text: str) -> str:
    """Left to itself, an English sentence that begins with an Arabic or Hebrew name would run from right to left.

    Text that is in such a language throughout, as a pack's question may be, is left alone.
    """
    if text.isascii() or not _LEFTWARD_RUN.search(text) or not _ENGLISH.search(text):
        return text
    return _LEFT_TO_RIGHT_MARK + _LEFTWARD_RUN.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)


def emoji_runs(text: str) -> list[str]:
    """Words and emoji by turns, starting with words."""
    return [text] if text.isascii() else _EMOJI.split(text)
