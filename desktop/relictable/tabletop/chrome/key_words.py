"""Instructions are written for the mouse. This puts them in words that are true at the keyboard."""

import re
from collections.abc import Sequence

_SWAPS = {
    "drag in ": "put in ",
    "drag to ": "move a card to ",
    "drag ": "move ",
    "drop ": "put ",
    "click to ": "press Enter to ",
    "click ": "choose ",
}
_OPENING = r"(?:^|(?<=[.:,\n] )|(?<=\n)|(?<= or )|(?<= and )|(?<= then ))"
# "Drop" also means to abandon, so it counts only where something is dropped on a place.
_VERB = r"(?i:drag in |drag to |drag |drop (?=[^.]* on )|click to |click )"
_OBJECT = r"(?=(?:a|an|any|the|one|it|its|them|him|her|your|what|cards|look|see)\b)"
_INSTRUCTION = re.compile(_OPENING + _VERB + _OBJECT)
_ANY_INSTRUCTION = re.compile(_OPENING + _VERB)


def for_keys(text: str, names: Sequence[str] = (), all_ours: bool = False) -> str:
    """Players' `names` are left as typed. Unless the text is `all_ours`, only the plainest instructions are changed."""

    def swap(found: re.Match[str]) -> str:
        if any(text.startswith(name, found.start()) for name in names):
            return found[0]
        words = _SWAPS[found[0].lower()]
        return words[0].upper() + words[1:] if found[0][0].isupper() else words

    return (_ANY_INSTRUCTION if all_ours else _INSTRUCTION).sub(swap, text)
