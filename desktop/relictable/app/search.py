"""How what is typed in a search field is looked for."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")


def _folded(text: str) -> str:
    if not text.isascii():
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return text.casefold()


def matches(wanted: str, *texts: str) -> bool:
    """Whether the texts hold every word of a search, whatever its case, accents and style of apostrophe."""
    whole = _folded(" ".join(texts))
    return all(word in whole for word in _folded(wanted).split())
