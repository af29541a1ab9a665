"""The end of a game: its result is kept back until the scores have been counted up."""

from PySide6.QtCore import QObject, Qt, Signal

from relictable.tabletop.actions import Actions
from relictable.tabletop.chrome.reckoning import naming_time, reckoning
from relictable.tabletop.presenter import Presenter


class Finale(QObject):
    named = Signal()
    """The count has come to the winner, or has been skipped."""
    _counted = Signal()

    def __init__(self, presenter: Presenter, actions: Actions, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self._director = presenter.director
        self._actions = actions
        self._seen_in_play = self._stopped = False
        self._director.finished.connect(self._show_scores)
        # Queued, because a count is often cut short in the middle of showing something else.
        self._counted.connect(self._tell_result, Qt.ConnectionType.QueuedConnection)

    def stop(self) -> None:
        self._stopped = True

    def follow(self) -> None:
        """The match has changed, and is about to be shown."""
        director, presenter = self._director, self._presenter
        over = director.match.acting_seat() is None
        self._seen_in_play |= not over
        held_up = director.watching or director.guide or director.curtain.lingering
        presenter.result_withheld = over and self._seen_in_play and presenter.stage.motion.slowness > 0 and not held_up

    def _show_scores(self) -> None:
        """Those of a game that was over when it was opened are not counted up again."""
        presenter, match = self._presenter, self._director.match
        self._actions.show_scores()
        if self._seen_in_play and (result := match.result()):
            self._seen_in_play = False
            pieces = {key: control.piece for key, control in presenter.controls.items()}
            presenter.stage.play(reckoning(result, pieces, presenter.table.theme, match.people), "controls")
            presenter.stage.at_moment(naming_time(result), self._counted.emit)

    def _tell_result(self) -> None:
        if not self._stopped and self._director.match.result():
            self.named.emit()
            if self._presenter.result_withheld:
                self._presenter.result_withheld = False
                self._presenter.refresh()
