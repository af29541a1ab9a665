"""A screen reader cannot see into the scene, so each piece gets an unseen widget that stands for it.

Being ordinary labels and buttons, they have a role, a state, a place and an action on every platform.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QWidget

from relictable.tabletop.access.survey import Survey
from relictable.tabletop.geometry import area_of
from relictable.tabletop.layout import Piece
from relictable.tabletop.presenter import Presenter


class _Unseen:
    """It paints nothing, and leaves every key to the table."""

    def paintEvent(self, event: QPaintEvent, /) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent, /) -> None:
        event.ignore()


class _Area(_Unseen, QGroupBox):
    pass


class _Label(_Unseen, QLabel):
    pass


class _Button(_Unseen, QAbstractButton):
    def nextCheckState(self) -> None:
        """What is picked is for the table to say."""


class Mirror:
    """`press` is given the key of a piece that a screen reader has activated."""

    def __init__(self, presenter: Presenter, table: QWidget, press: Callable[[str], None]) -> None:
        self._presenter = presenter
        self._table = table
        self._press = press
        self._areas: dict[str, _Area] = {}
        self.twins: dict[str, QWidget] = {}

    def catch_up(self, survey: Survey) -> None:
        old_areas, old_twins = self._areas, self.twins
        self._areas, self.twins = {}, {}
        stale: list[QWidget] = []
        for name, pieces in survey.areas.items():
            area = self._areas[name] = old_areas.pop(name) if name in old_areas else self._new_area(name)
            area.setGeometry(self._table.rect())
            for piece in pieces:
                twin = old_twins.pop(piece.key, None)
                acts = survey.does_something(piece)
                if twin is None or twin.parent() is not area or isinstance(twin, _Button) != acts:
                    stale += [twin] if twin else []
                    twin = self._new_twin(piece.key, acts, area)
                self.twins[piece.key] = twin
                self._describe(twin, piece, survey)
            _order([self.twins[piece.key] for piece in pieces], area)
        # Under the stage, which hides them from Qt's painting.
        for area in reversed(self._areas.values()):
            area.lower()
        self.follow_focus()
        for widget in (*stale, *old_twins.values(), *old_areas.values()):
            # At once, because it may name a card that is now hidden.
            widget.setAccessibleName("")
            widget.setAccessibleDescription("")
            widget.hide()
            widget.deleteLater()

    def follow_focus(self) -> None:
        """Unless a page, or the line for typing, has it."""
        holder = self._table.window().focusWidget()
        if holder is self._table or (isinstance(holder, _Label | _Button) and self._table.isAncestorOf(holder)):
            self.twins.get(self._presenter.focused or "", self._table).setFocus()

    def key_of(self, widget: QWidget | None) -> str | None:
        return next((key for key, twin in self.twins.items() if twin is widget), None)

    def _new_area(self, name: str) -> _Area:
        area = _Area(self._table)
        area.setAccessibleName(name)
        area.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        area.show()
        return area

    def _new_twin(self, key: str, acts: bool, area: QWidget) -> QWidget:
        twin = _Button(area) if acts else _Label(area)
        twin.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if isinstance(twin, _Button):
            twin.clicked.connect(partial(self._clicked, key))
        twin.show()
        return twin

    def _clicked(self, key: str, _checked: bool = False) -> None:
        self._press(key)

    def _describe(self, twin: QWidget, piece: Piece, survey: Survey) -> None:
        presenter = self._presenter
        name, description = survey.name(piece), survey.description(piece)
        control = presenter.controls.get(piece.key)
        # Not disabled in Qt's sense, which would bar it from the focus: pressing it says why it does nothing.
        if control and control.look and control.look.state == "disabled":
            description = f"Unavailable. {description}".strip()
        if twin.accessibleName() != name:
            twin.setAccessibleName(name)
        if twin.accessibleDescription() != description:
            twin.setAccessibleDescription(description)
        twin.setGeometry(presenter.stage.to_widget_rect(area_of(piece)).toRect())
        if isinstance(twin, _Button):
            twin.setCheckable(piece.key == presenter.chooser.selected)
            twin.setChecked(twin.isCheckable())


def _order(twins: list[QWidget], area: QWidget) -> None:
    """A screen reader finds children in the order in which they are stacked."""
    if [child for child in area.children() if child in twins] != twins:
        for twin in twins:
            twin.raise_()
