"""Measures the contrast of every line of text that a window really shows, against the pixels behind it."""

import itertools
from unittest.mock import patch

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from relictable.app.self_test.hands import settle
from relictable.app.surface import Remembered
from relictable.tabletop import art
from relictable.tabletop.art import stamps, text
from relictable.tabletop.stage import Stage

# WCAG 2's large text is 24 pixels, or 18.66 if bold. A 1366×768 screen shows the canvas at this scale.
_SMALLEST_SCALE = 746 / 1080
_LARGE = {art.Typeface.BODY: 24, art.Typeface.ITALIC: 24}
_LARGE_IF_BOLD = 18.66
_SPECKS = 10
"""The percentile that counts: a star or a fleck of grain behind a letter does not make it unreadable."""


def luminance(rgb):
    channels = np.asarray(rgb) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def ratio(one, other):
    one, other = luminance(one), luminance(other)
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def _grab(window, write):
    """The window's pixels as 0xRRGGBB, with all text drawn by `write`."""
    with patch.object(text, "_write", write):
        _forget(window)
        image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint32).ravel() & 0xFFFFFF


def _forget(window):
    stamps._remembered.cache_clear()
    for widget in [window, *window.findChildren(QWidget)]:
        if isinstance(widget, Stage):
            widget.motion.finish()
            widget.draw_afresh()
            for sprite in itertools.chain(widget.sprites("table").values(), widget.sprites("controls").values()):
                if sprite.blurred:
                    sprite.sharpen()
        for picture in vars(widget).values():
            if isinstance(picture, Remembered):
                picture.forget()


def measure(window):
    """Each line in sight, with its contrast and the least that level AA allows it.

    The window is drawn twice: once with no letters, and once with each line in a colour that identifies it.
    """
    lines, write = {}, text._write

    def without_letters(painter, start, words, size, face, colour, outline):
        if outline is not None:
            write(painter, start, words, size, face, outline, outline)

    def tagged(painter, start, words, size, face, colour, outline):
        tag = (len(lines) + 1) * 0x9E3779 & 0xFFFFFF  # Far apart, so that blending cannot make one of another.
        shown = size * art.device_scale(painter) / window.height() * 1080 * _SMALLEST_SCALE
        # A line that is all but covered is not being read.
        ink = max(5, 0.03 * len(words) * (size * art.device_scale(painter)) ** 2)
        lines[tag] = words, colour, painter.opacity(), ink, 3 if shown >= _LARGE.get(face, _LARGE_IF_BOLD) else 4.5
        letters = QPainterPath()
        letters.addText(start, art.font(face, size), words)
        with art.placed(painter):
            painter.setOpacity(1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.fillPath(letters, QColor(tag))

    settle()
    behind, tags = _grab(window, without_letters), _grab(window, tagged)
    stamps._remembered.cache_clear()
    lettered = tags != behind
    behind, tags = behind[lettered, None] >> (16, 8, 0) & 0xFF, tags[lettered]
    for tag, (words, colour, opacity, pixels, least) in lines.items():
        ground = behind[tags == tag]
        # WCAG exempts what is disabled.
        if len(ground) >= pixels and colour != art.DISABLED_INK:
            inks = [QColor(each) for each in ((colour,) if isinstance(colour, str) else colour)]
            mixed = (ground + (np.array(ink.getRgb()[:3]) - ground) * ink.alphaF() * opacity for ink in inks)
            yield words, min(np.percentile(ratio(ink, ground), _SPECKS) for ink in mixed), least


def too_faint(window, floor=0):
    measured = list(measure(window))
    assert len(measured) >= 2, "No text was found."
    return sorted({f"{words!r} {found:.1f}" for words, found, least in measured if found < max(least, floor)})
