"""The two typefaces: Cinzel for titles and Alegreya Sans for the rest. Other scripts use the system's fonts."""

from enum import Enum
from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase


class Typeface(Enum):
    """A typeface and weight, named by its file."""

    TITLE = "cinzel-900-normal"
    HEADING = "cinzel-700-normal"
    BODY = "alegreya-sans-500-normal"
    ITALIC = "alegreya-sans-500-italic"
    BOLD = "alegreya-sans-700-normal"
    HEAVY = "alegreya-sans-800-normal"


@cache
def load_fonts() -> dict[Typeface, str]:
    """Register the fonts with Qt, once, and give each face's family name. Needs a QGuiApplication."""
    families = {}
    for face in Typeface:
        data = (files("relictable.resources") / "fonts" / f"{face.value}.ttf").read_bytes()
        names = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(data))
        families[face] = names[0] if names else QFont().family()
    return families


def font(face: Typeface, size: float) -> QFont:
    """The face at a size in logical units, unhinted so that it measures the same at every scale."""
    *_, weight, slant = face.value.split("-")
    result = QFont(load_fonts()[face])
    result.setPixelSize(max(1, round(size)))
    result.setWeight(QFont.Weight(int(weight)))
    result.setItalic(slant == "italic")
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
