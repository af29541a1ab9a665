"""Colours. A colour is a string that QColor reads, and a ramp is a tuple of them, so both can be cache keys."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor

Ramp = tuple[str, ...]

INK = "#2a1c10"
SOFT_INK = "#5a4228"
OUTLINE = "#1a1208"
CREAM = "#f7ecd2"
GOLD = "#e9bf63"
WHITE = "#ffffff"
BLACK = "#000000"
HELD = "#ffe9a0"
TARGET = "#7dfbe0"
WARNING = "#ff9a7a"
DISABLED_INK = "#9a9c94"

BRASS: Ramp = ("#fbe7a8", "#d2a24a", "#8a5e22")
GILT: Ramp = BRASS[:2]
SILVER: Ramp = ("#ffffff", "#bcc6cf", "#76828e")
BRONZE: Ramp = ("#f8d9a4", "#cf904e", "#8a5224")
ICE: Ramp = ("#e4f6ff", "#8fb4d0", "#4a6a8a")
PARCHMENT: Ramp = ("#fbf1d8", "#e6d0a0")
POINTS: Ramp = ("#9160c9", "#4c2682")

# What a lit icon seems to be made of: highlight, body, shade.
TINTS: dict[str, Ramp] = {
    "gold": ("#fff3bd", "#efb63f", "#b06a1a"),
    "stone": ("#fbf3dc", "#c9b891", "#85775a"),
    "jade": ("#e2ffc4", "#5fcf8a", "#1f8560"),
    "red": ("#ffd9a0", "#f0683a", "#b02828"),
    "steel": ("#ffffff", "#bcd0e0", "#6a84a0"),
    "wood": BRONZE,
    "ghost": ("#ffffff", "#d9c8ea", "#8d78ad"),
    "rune": ("#eaffff", "#6fe8f0", "#2a8fc0"),
    "canvas": ("#fffbe8", "#efd39a", "#c08a4a"),
    "clay": ("#ffd8b4", "#dd8450", "#9c4426"),
    "leather": ("#e8b880", "#a8683a", "#6a3a1c"),
    "ivory": ("#ffffff", "#f6ecd4", "#c4b08c"),
    "obsidian": ("#cfc4ee", "#645a8c", "#2c2448"),
    "rose": ("#fff0f0", "#f59ab4", "#c04870"),
    "skin": ("#fff6dd", "#e0b780"),
}

# After Okabe and Ito, so that colour-blind players can tell them apart. Each always comes with its shape.
SEAT_COLOURS: Ramp = ("#f0a020", "#56b4e9", "#d55e00", "#009e73", "#cc79a7", "#f0e442")
SEAT_SHAPES = ("circle", "square", "triangle", "diamond", "hexagon", "star")


@dataclass(frozen=True)
class Theme:
    """The colours of one screen."""

    ground: Ramp
    panel: Ramp
    accent: str = GOLD
    muted: str = "#b8d4cc"
    text: str = CREAM
    edge: Ramp = BRASS
    paper: Ramp = PARCHMENT
    ground_texture: str = "paper"


LIBRARY_THEME = Theme(("#24504a", "#122a28", "#081412"), ("#1d3a36", "#0e211f"), accent="#efb94a")


@lru_cache(maxsize=4096)
def mix(start: str, end: str, amount: float) -> str:
    """The colour `amount` of the way from `start` to `end`."""
    a, b = QColor(start), QColor(end)
    channels = ((a.alpha(), b.alpha()), (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return "#" + "".join(f"{round(low + (high - low) * amount):02x}" for low, high in channels)


def lighten(colour: str, amount: float) -> str:
    return mix(colour, WHITE, amount)


def darken(colour: str, amount: float) -> str:
    return mix(colour, BLACK, amount)


@lru_cache(maxsize=4096)
def fade(colour: str, opacity: float) -> str:
    """The colour at an opacity from 0 to 1."""
    faded = QColor(colour)
    faded.setAlphaF(min(1.0, max(0.0, opacity)))
    return faded.name(QColor.NameFormat.HexArgb)


def shaded(colour: str) -> Ramp:
    """A ramp that makes one colour look lit from above."""
    return lighten(colour, 0.4), colour, darken(colour, 0.18)
