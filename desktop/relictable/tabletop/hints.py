"""The Hint button: the strongest level's choice, from the player's own knowledge, with a reason and runners-up."""

from relictable.play.advice import Advice, Weighed, amount_words, consequences, hint_for, outlook_words
from relictable.tabletop.chrome.controls import Control, Look, button
from relictable.tabletop.chrome.pointing import Answer, Note
from relictable.tabletop.companion import Companion
from relictable.tabletop.gestures import gesture_for
from relictable.tabletop.pacer import Thinker
from relictable.tabletop.presenter import Presenter

_ICON = "light-bulb"
_RUNNERS_UP = 2
_MOST_SENTENCES = 3
_ROOMY_BAR = 1500


class Hints(Companion):
    key = "hint"

    def __init__(self, presenter: Presenter, bots: Thinker) -> None:
        super().__init__(presenter)
        self._bots = bots

    def tools(self) -> list[Control]:
        if self._presenter.layout.typing:
            return []
        label = "Hint" if self._presenter.layout.bar.area[2] >= _ROOMY_BAR else ""
        look = Look(label, _ICON, state="normal" if self._director.deciding else "disabled")
        return [button("ask for a hint", self.ask, look, "Hint", "Shows a strong move. The result counts as assisted.")]

    def ask(self) -> None:
        match = self._director.match
        if self.dismiss():
            return
        if not self._director.deciding:
            self._tell("A hint needs a decision of yours, with your cards uncovered.")
        elif len(match.legal_moves()) == 1:
            self._tell("There is only one thing that you can do here.")
        elif warnings := self._warnings():
            answers = [Answer("close", "Cancel", self.dismiss), Answer("show", "Show the hint", self._think, True)]
            self.say(Note(_ICON, "Hint", " ".join(warnings)), answers)
            self._presenter.rebuild_controls()
        else:
            self._think()

    def _warnings(self) -> list[str]:
        match, warnings = self._director.match, []
        prompt = match.prompt()
        if prompt and prompt.public and self._director.curtain.in_use:
            warnings.append("A hint can give away what only you have seen, so ask the others to look away.")
        if not match.assisted:
            warnings.append("After a hint, this game’s result counts as assisted in the records.")
        return warnings

    def follow(self) -> None:
        self.say(None)

    def dismiss(self) -> bool:
        if not self.speaking:
            return False
        if self._director.deciding:
            self._bots.cancel()
        self.say(None)
        self._presenter.rebuild_controls()
        return True

    def _tell(self, text: str, close: str = "Close") -> None:
        self.say(Note(_ICON, "Hint", text), [Answer("close", close, self.dismiss)])
        self._presenter.rebuild_controls()

    def _think(self) -> None:
        self._tell("Thinking…", "Cancel")
        self._bots.work(hint_for(self._director.match), self._show)

    def _show(self, advice: Advice | None) -> None:
        if not self.speaking:
            return
        if advice is None or not advice.weighed:
            self._tell(
                "There is no hint for this." if advice else "The hint could not be worked out. The log says why."
            )
            return
        match, presenter, best = self._director.match, self._presenter, advice.weighed[0]
        match.assist()
        self._director.save()
        presenter.chooser.clear()
        presenter.refresh()
        gesture = gesture_for(presenter.layout, best.line)
        reason = [*consequences(match, best.line)[: _MOST_SENTENCES - bool(best.reason)], best.reason]
        outlook = [outlook_words(advice.measure, best.worth, advice.stake)] if advice.measure else []
        others = {gesture_for(presenter.layout, each.line).words: each for each in advice.weighed[:0:-1]}
        runners_up = sorted(
            (each for each in others.items() if each[0] != gesture.words), key=lambda each: -each[1].worth
        )
        small = "\n".join(f"Or: {words}, {_behind(advice, each)}." for words, each in runners_up[:_RUNNERS_UP])
        note = Note(_ICON, "Hint", " ".join(filter(None, [*reason, *outlook])), gesture.words, small)
        self.say(note, [Answer("close", "Close", self.dismiss)], gesture)
        presenter.rebuild_controls()


def _behind(advice: Advice, other: Weighed) -> str:
    gap = advice.gap(other.line[0])
    return f"about {amount_words(advice.measure, gap)} worse" if gap and advice.measure else "about as good"
