"""A component's values as lines of text, for typing corrections."""

import json
import re
from typing import Any

from relictable.core.corrections import Value
from relictable.core.data import require
from relictable.core.errors import DataError
from relictable.play.toml_text import parse_toml


def as_typed(value: Any, allowed: Value) -> str:
    if allowed.shape == "text":
        return str(value)
    return ", ".join(map(str, value)) if allowed.shape == "words" else _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(each)}' for key, each in value.items())} }}" if value else ""
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)


def from_typed(text: str, allowed: Value, name: str) -> Any:
    """Raises `DataError`."""
    if allowed.shape == "text":
        return text
    if allowed.shape == "words":
        return [each.strip() for each in text.split(",") if each.strip()]
    if allowed.shape == "number":
        require(re.fullmatch(r"[-−+]?\d{1,9}", text), f"{name}: It must be a whole number.")
        return int(text.replace("−", "-"))
    try:
        return parse_toml(f"value = {text or '{}'}")["value"]
    except (ValueError, DataError):
        raise DataError(f"{name}: A bracket, comma or quotation mark is missing or out of place.") from None
