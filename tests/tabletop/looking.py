"""What a test can see on a table."""

from PySide6.QtCore import QCoreApplication, QRect, QSize

from relictable.tabletop.marks import Glow


def played(hands, since=0):
    return [str(move) for move in hands.screen.match.history.moves[since:]]


def glows(hands):
    marks = ((key, sprite.mark("glow")) for key, sprite in hands.screen.stage.sprites("table").items())
    return {key: next(arg for arg in mark.args if isinstance(arg, Glow)) for key, mark in marks if mark}


def badge(hands, key):
    return hands.screen.stage.sprites("table")[key].mark("badge")


def chrome(hands):
    """The toolkit's own sprites, by key."""
    return hands.screen.stage.sprites("controls")


def bar(hands):
    return hands.screen.presenter.controls["@prompt"].piece.name


def notice(hands):
    return chrome(hands)["@notice"].face.args[0] if "@notice" in chrome(hands) else None


def zoomed(hands):
    return chrome(hands)["@zoom"].face.args[0].title if "@zoom" in chrome(hands) else None


def names(hands):
    """All the text that can be pointed at."""
    return [piece.name for piece in hands.screen.presenter.reachable()]


def hand(hands):
    cards = (piece for piece in hands.screen.presenter.pieces.values() if piece.hand)
    return [card.key for card in sorted(cards, key=lambda card: card.x)]


def colours(hands):
    """Every colour that is really on the screen."""
    import numpy as np
    from PySide6.QtGui import QImage

    image = hands.screen.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return {f"#{value & 0xFFFFFF:06x}" for value in np.unique(np.frombuffer(image.constBits(), np.uint32))}


class Projector:
    """Takes over a table's animation clock, so that a test can look at any instant."""

    def __init__(self, hands):
        self.stage, self.milliseconds = hands.screen.stage, 0
        self.stage.cut()
        self.stage.motion.now = lambda: self.milliseconds / 1000

    def run(self, milliseconds):
        for _ in range(0, milliseconds, 20):
            self.milliseconds += 20
            self.stage.motion.tick()
        while not self.stage.drawn:
            QCoreApplication.processEvents()

    def colour_at(self, point):
        pixel = self.stage.to_widget(point).toPoint()
        return self.stage.grab(QRect(pixel, QSize(1, 1))).toImage().pixelColor(0, 0).name()

    def picture(self):
        self.run(0)
        return self.stage.grab().toImage()
