"""Correct this card: its values beside a preview that follows the typing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QTimer

from relictable.app.cards import paint_component
from relictable.app.controls import DropDown, add_segments
from relictable.app.packs.editing import EditingPage, TextField
from relictable.app.surface import THEME, Picture, label, paragraph
from relictable.core.corrections import Workbench
from relictable.core.errors import UserError
from relictable.play.packs.corrections import Corrections, bench_with, corrected, faults_in
from relictable.play.packs.trials import check_playable
from relictable.play.packs.typed_values import as_typed, from_typed
from relictable.tables.registry import sample_table
from relictable.tabletop import art
from relictable.tabletop.layout import Zoom

_PAUSE_MS = 200
_PREVIEW_WIDTH = 520
_LABEL_WIDTH = 190
_BORROW_WIDTH = 170
_EFFECTS = {"free", "main", "effect", "reward", "boon", "silver", "gold", "glass", "notebook"}
_FLAGS = {"false": "No", "true": "Yes"}


def words_for(key: str) -> str:
    return {"free": "Free action", "main": "Main action"}.get(key) or key.replace("_", " ").capitalize()


def _models_for(bench: Workbench, part_id: str, key: str) -> dict[str, str]:
    """Other components' effects that would be allowed here, as they are typed, each with a name that bears it."""
    parts = bench.parts()
    part, models = parts[part_id], dict[str, str]()
    for other in parts.values():
        value = other.get(key) if key in other.values else None
        if value and other is not part and not any(faults_in(bench, part_id, part, key, value)):
            models.setdefault(as_typed(value, part.values[key]), other.title or str(other.get("name")))
    return dict(sorted(models.items(), key=lambda each: each[1]))


class CorrectingPage(EditingPage):
    """`keep` is given the whole pack. Either it or making the page may raise a `UserError`."""

    def __init__(self, written: Corrections, part_id: str, keep: Callable[[Corrections], object]) -> None:
        self._others = replace(written, cards={key: each for key, each in written.cards.items() if key != part_id})
        bench = bench_with(self._others)
        part = bench.parts().get(part_id)
        if part is None:
            raise UserError("It comes from a pack that is not in use here, or has been replaced by the one that is.")
        super().__init__("Correct this card", 1640, 780)
        self._id, self._part, self._keep = part_id, part, keep
        self._before = {key: as_typed(part.get(key), allowed) for key, allowed in part.values.items()}
        self._models = {key: _models_for(bench, part_id, key) for key in _EFFECTS & part.values.keys()}
        made = written.cards.get(part_id, {})
        self._typed = self._before | {key: as_typed(made[key], part.values[key]) for key in made if key in part.values}
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self._add_fields()
        self.add_foot(("reset", "Undo corrections", self._reset), ("confirm", "Save", self._confirm))
        self.first_focus = next(name for name in self.controls() if name.startswith("value:"))
        self._preview()

    def shut(self) -> None:
        self._pause.stop()

    def _add_fields(self) -> None:
        body, values = self.body, self._part.values
        pitch, width = min(92, (body.height() - 84) / len(values)), body.width() - _PREVIEW_WIDTH - 40 - _LABEL_WIDTH
        with self.rebuilding("fields"):
            for index, (key, allowed) in enumerate(values.items()):
                top, words, name = body.top() + index * pitch, words_for(key), f"value:{key}"
                self.add(
                    label(words, 23, art.GOLD, art.Typeface.HEADING), QRectF(body.left(), top, _LABEL_WIDTH - 10, 46)
                )
                row = QRectF(body.left() + _LABEL_WIDTH, top, width, 46)
                if allowed.shape == "flag":
                    row.setWidth(240)
                    add_segments(self, row, name, _FLAGS, self._typed[key], partial(self._pick, key), words)
                else:
                    if models := self._models.get(key):
                        row.setWidth(width - _BORROW_WIDTH - 12)
                    field = self.add(TextField(words, self._typed[key], partial(self._edit, key)), row, name)
                    field.setPlaceholderText("None")
                    field.setAccessibleDescription(allowed.about)
                    if models:
                        menu = DropDown(words, "Copy from", models, "", partial(self._pick, key))
                        self.add(menu, QRectF(row.right() + 12, top, _BORROW_WIDTH, 46), f"copy:{key}")
                self.add(
                    label(allowed.about, 20, THEME.muted, art.Typeface.BODY), QRectF(row.left(), top + 48, width, 26)
                )

    def _edit(self, key: str, text: str) -> None:
        self._typed[key], self.unsaved = text, True
        self._pause.start()

    def _pick(self, key: str, text: str) -> None:
        self._edit(key, text)
        self._add_fields()

    def _reset(self) -> None:
        self._typed, self.unsaved = dict(self._before), True
        self._add_fields()
        self._preview()

    def _written(self) -> Corrections:
        """Raises `DataError`."""
        made: dict[str, Any] = {
            key: from_typed(text, self._part.values[key], words_for(key))
            for key, text in self._typed.items()
            if text != self._before[key]
        }
        return replace(self._others, cards=self._others.cards | ({self._id: made} if made else {}))

    def _preview(self) -> None:
        """While something is wrong, the last good picture stays."""
        try:
            game = corrected(self._written())
        except UserError as error:
            self._refuse(str(error))
            return
        self._refuse("")
        listed = next((each for each in game.components() if each.id == self._id), None)
        zoom = sample_table(game).zoom(self._id) or Zoom(None, self._part.title)
        if listed and (questions := listed.fields.get("questions")):
            zoom = replace(zoom, text="\n".join(f"{each['prompt']} {each['accept'][0]}" for each in questions))
        area = self.body.adjusted(self.body.width() - _PREVIEW_WIDTH, 0, 0, 0)
        inside, height = art.inset(area, 26), min(430, 2 * zoom.face.height) if zoom.face else 0
        with self.rebuilding("preview"):
            self.add(Picture(art.paint_well, 12, 0.3), area)
            if zoom.face:
                self.add(Picture(paint_component, zoom, margin=24), inside.adjusted(0, 0, 0, height - inside.height()))
            inside.adjust(0, height + 22, 0, 0)
            title = label(zoom.title, 28, art.GOLD, art.Typeface.HEAVY, "centre")
            self.add(title, inside.adjusted(0, 0, 0, 38 - inside.height()), "title")
            words = Picture(
                art.paint_paragraph, zoom.text, 24, art.CREAM, art.Typeface.BODY, "centre", True, words=zoom.text
            )
            self.add(words, inside.adjusted(0, 46, 0, 0), "words")

    def _refuse(self, reason: str) -> None:
        for key in self._part.values:
            reason = reason.replace(f"cards.{self._id}.{key}:", f"{words_for(key)}:")
        with self.rebuilding("fault"):
            if reason:
                area = self.body.adjusted(0, self.body.height() - 84, -_PREVIEW_WIDTH - 40, 0)
                self.add(paragraph(reason, 24, art.WARNING), area, "fault")
        self.tell("It holds for new games. A game in progress keeps the cards that it began with.")
        self.controls()["confirm"].setEnabled(not reason)

    def _confirm(self) -> None:
        self._pause.stop()
        try:
            check_playable(written := self._written())
        except UserError as error:
            self._refuse(str(error))
            return
        try:
            self._keep(written)
        except UserError as error:
            self.tell(str(error))
