"""The application's icon, and the look of what Qt draws itself: menus, tool tips and scroll bars."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPixmap

from relictable.tabletop import art

NAME = "Relic Table"


def paint_emblem(painter: QPainter, rect: QRectF) -> None:
    """The application's icon: a brass compass on green baize. It stays inside `rect`, at any size."""
    with art.fitted(painter, rect, 128) as frame:
        tile = art.rounded(art.inset(frame, 5), 26)
        art.draw(painter, tile, art.radial(-14, -26, 110, ("#3f9068", "#164a36", "#0b2620")), art.BRASS, 6)
        art.paint_object(painter, art.box(0, 0, 92), "compass", "gold")


def application_icon() -> QIcon:
    icon = QIcon()
    for size in (32, 64, 256):
        icon.addPixmap(QPixmap.fromImage(art.render(paint_emblem, size, size)))
    return icon


def style_sheet() -> str:
    family = art.load_fonts()[art.Typeface.BODY]
    bar, menu, tip = (round(size * art.SIGHT.text_scale) for size in (15, 17, 16))
    ink, dark, panel = (
        (art.WHITE, art.BLACK, art.BLACK) if art.SIGHT.high_contrast else (art.CREAM, "#0a1816", "#142c29")
    )
    return f"""
        QMainWindow {{ background: {dark}; }}
        QMenuBar, QMenu, QToolTip {{ font-family: "{family}"; font-weight: 500; color: {ink}; }}
        QMenuBar {{ font-size: {bar}px; background: {dark}; border-bottom: 1px solid #4a3d1e; padding: 0; }}
        QMenuBar::item {{ padding: 1px 11px; background: transparent; }}
        QMenu {{ font-size: {menu}px; background: {panel}; border: 1px solid {art.BRASS[1]}; padding: 5px; }}
        QMenu::item {{ padding: 5px 22px 5px 12px; border-radius: 4px; }}
        QMenuBar::item:selected, QMenu::item:selected {{ background: {art.GOLD}; color: {art.INK}; }}
        QMenu::item:disabled {{ color: #728a84; background: transparent; }}
        QMenu::separator {{ height: 1px; background: #3c5448; margin: 5px 8px; }}
        QMenu::indicator {{ width: 8px; height: 8px; left: 6px; border-radius: 4px; }}
        QMenu::indicator:checked {{ background: {art.GOLD}; }}
        QMenu::indicator:checked:selected {{ background: {art.INK}; }}
        QToolTip {{ font-size: {tip}px; background: {panel}; border: 1px solid {art.BRASS[1]}; padding: 4px; }}
        SavingBar {{ background: {panel}; border: none; border-bottom: 1px solid {art.BRASS[1]}; padding: 3px 6px; }}
        SavingBar[alarming="true"] {{ background: #5c1a10; }}
        SavingBar * {{ font-family: "{family}"; font-size: {bar}px; font-weight: 500; color: {ink}; margin: 0 3px; }}
        SavingBar #headline {{ font-weight: 700; }}
        SavingBar QPushButton {{ background: {art.GOLD}; color: {art.INK}; border-radius: 5px; padding: 1px 12px; }}
        SavingBar QPushButton:hover {{ background: {art.HELD}; }}
        NameField, SearchField, Reader {{ background: transparent; border: none; }}
        QLineEdit, Reader {{ selection-background-color: {art.GOLD}; selection-color: {art.INK}; }}
        NameField, SearchField {{ color: {art.CREAM}; placeholder-text-color: #a3bdb6; }}
        Reader {{ color: {art.INK}; }}
        Reader QScrollBar:vertical {{ background: #222a1c10; width: 12px; border-radius: 6px; }}
        Reader QScrollBar::handle:vertical {{ background: {art.BRASS[2]}; min-height: 36px; border-radius: 6px; }}
        Reader QScrollBar::add-line, Reader QScrollBar::sub-line {{ height: 0; }}
        Reader QScrollBar::add-page, Reader QScrollBar::sub-page {{ background: none; }}
    """
