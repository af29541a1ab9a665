"""The rows of the ladder, with their targets."""

from dataclasses import dataclass, replace
from functools import cache

from relictable.bots.registry import get_bot

FRESH_SEED = 100_000
"""No level was trained or tuned on the seeds from here up to 900,000."""


@dataclass(frozen=True)
class Rung:
    game: str
    seats: str
    """The first is the one that is measured. The seats are rotated, but not against a printed opponent."""
    games: int
    options: tuple[str, ...] = ("",)
    """As `key=value key=value`. Several take turns, deal by deal."""
    label: str = ""
    wins: float | None = None
    """The least share of wins."""
    mean: tuple[float, float] | None = None
    ahead: bool = False
    """Its 95% interval must lie above what each of its opponents wins."""
    same_recall: bool = False
    seed: int = FRESH_SEED

    @property
    def kinds(self) -> list[str]:
        return self.seats.split(",")

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.game, self.seats, self.label)))

    def bot(self, level: str):
        return _with_normal_recall(level) if self.same_recall else get_bot(self.game, level)


@cache
def _with_normal_recall(level: str):
    return replace(get_bot("artifact", level), recall=get_bot("artifact", "normal").recall)


_BIRD = {"label": "Bird"}
_LEADERS = {"options": ("temple=monkey leaders=random", "temple=lizard leaders=random"), "label": "Leaders"}
_STEPS = ("hard,normal", "normal,easy", "easy,random")

RUNGS = (
    Rung("arnak", "hard,rival", 200, ("difficulty=5",), "Bird, difficulty 5", wins=0.5, mean=(75, 200)),
    Rung("arnak", "hard,rival", 200, ("difficulty=0",), "Bird, difficulty 0", wins=0.9, mean=(75, 200)),
    Rung("arnak", "hard,normal", 200, **_BIRD, wins=0.7, mean=(75, 200)),
    Rung("arnak", "hard,normal", 200, **_LEADERS, wins=0.6),
    Rung("arnak", "hard,hard", 100, **_BIRD, mean=(75, 200)),
    Rung("arnak", "hard,normal", 100, ("temple=snake",), "Snake", ahead=True),
    Rung("arnak", "hard,normal,normal,normal", 100, **_BIRD, ahead=True),
    Rung("arnak", "normal,easy", 200, **_BIRD, wins=0.7),
    Rung("arnak", "normal,easy", 200, **_LEADERS, wins=0.6),
    Rung("arnak", "easy,easy", 200, **_BIRD, mean=(40, 50)),
    *(Rung("valhalla", seats, 2000, ahead=True) for seats in _STEPS),
    Rung("valhalla", "hard,reaper", 1000),
    Rung("valhalla", "hard,normal,normal,normal", 1000, ahead=True),
    # Lost Legacy was tuned on seeds from 1,000,000.
    Rung("lost-legacy", "hard,random", 2000, wins=0.74, seed=0),
    Rung("lost-legacy", "hard,random,random,random", 2000, wins=0.44, seed=0),
    Rung("lost-legacy", "hard,normal", 600, ahead=True, seed=0),
    *(Rung("lost-legacy", seats, 2000, ahead=True, seed=0) for seats in _STEPS[1:]),
    *(Rung("artifact", seats, 400, ahead=True) for seats in _STEPS),
    *(Rung("artifact", seats, 1000, label="equal recall", ahead=True, same_recall=True) for seats in _STEPS[:2]),
    *(Rung("artifact-memory", seats, 400, ahead=True) for seats in _STEPS),
)

DECISION_SECONDS = {"easy": 0.2, "normal": 0.5, "hard": 2}
"""At the 95th percentile."""
HARD_TURN_SECONDS = 5
HARD_GAME_SECONDS = {"arnak": 15, "lost-legacy": 0.5}
