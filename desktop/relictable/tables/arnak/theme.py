"""Arnak's colours, and the rival's portrait. They lie outside `art`, which the start screen does not wait for."""

from relictable.tabletop.art import Theme

THEME = Theme(("#452a14", "#33200f", "#24150a"), ("#24403a", "#12241f"), ground_texture="wood")
GREEN_PANEL = ("#22453c", "#10261f")
RIVAL_ICON = "bandit"
