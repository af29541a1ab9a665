from dataclasses import replace

import numpy as np
import pytest

from relictable.bots.learning.course import Path, course_of
from relictable.bots.learning.lanes import HEAD_BYTES, POINT, SCORE_OFFSET, Lanes
from relictable.bots.learning.learner import Learner
from relictable.bots.learning.memory import Memory
from relictable.bots.learning.network import Network, Weights, score_in
from relictable.bots.learning.shipped import WEIGHTS, shipped_weights
from relictable.bots.learning.trainer import CHECKPOINT, CURVE, Plan, Trainer
from relictable.core.errors import DataError

TOY = replace(
    course_of("valhalla"), input_names=lambda: ("a", "b", "c"), first_outputs=(0, 0), wide=16, ceiling=0, shrinking=0
)


def row(inputs, score=0):
    return ((SCORE_OFFSET + score) * POINT).to_bytes(HEAD_BYTES, "little") + bytes(inputs)


def test_a_resumed_run_ends_exactly_as_an_unbroken_one(tmp_path):
    def train(folder, *stops, seed=1):
        trainer = Trainer(tmp_path / folder, Plan("valhalla", seed, replays=4))
        for stop in stops:
            trainer.generation(stop)
        trainer.save()
        with (tmp_path / folder / WEIGHTS).open("rb") as file:
            weights = Weights.load(file)
        return weights.games, weights.layers["first"].tobytes(), (tmp_path / folder / CURVE).read_text()

    whole = train("whole", 2, 4)
    train("broken", 2)
    Trainer(tmp_path / "broken", Plan("valhalla")).generation(3)  # Cut off before its checkpoint.
    assert train("broken", 4) == whole
    assert train("other", 2, 4, seed=2) != whole


@pytest.mark.parametrize("kept", [0, 3000])
def test_a_damaged_checkpoint_is_explained(tmp_path, kept):
    Trainer(tmp_path, Plan("valhalla")).save()
    (tmp_path / CHECKPOINT).write_bytes((tmp_path / CHECKPOINT).read_bytes()[:kept])
    with pytest.raises(DataError, match="is damaged"):
        Trainer(tmp_path, Plan("valhalla"))


def test_a_run_does_not_start_from_another_games_weights(tmp_path):
    with pytest.raises(DataError, match="not those of valhalla"):
        Trainer(tmp_path, Plan("valhalla"), shipped_weights("arnak", 5))


@pytest.mark.parametrize(("game", "outputs"), [("arnak", 5), ("valhalla", 4)])
def test_training_can_go_on_from_the_shipped_weights(game, outputs):
    shipped = shipped_weights(game, outputs)
    again = Learner(course_of(game), np.random.default_rng(0), shipped).weights(shipped.games)
    assert again.names == shipped.names
    assert all(np.array_equal(again.layers[name], layer) for name, layer in shipped.layers.items())


def test_the_learner_fits_what_no_straight_line_can_and_the_network_agrees():
    rng = np.random.default_rng(0)
    inputs, heads = rng.integers(2, size=(256, 3), dtype=np.uint8), rng.integers(2, size=256, dtype=np.uint8)
    targets = (6.0 * (inputs[:, 0] ^ inputs[:, 1]) + 3 * heads * inputs[:, 2]).astype(np.float32)
    learner = Learner(TOY, rng)
    for _ in range(900):
        learner.fit(inputs, heads, targets, 0.01)
    assert learner.predict(inputs, heads) == pytest.approx(targets, abs=0.3)
    values = Network(learner.weights(0)).values([row((1, 0, 1), score=10), row((1, 1, 0), score=-2)], 1)
    assert values == pytest.approx([19, -2], abs=0.3)


def test_a_position_has_the_same_value_alone_and_in_a_batch():
    weights = shipped_weights("arnak", 5)
    rows = [
        row(each.tobytes()) for each in np.random.default_rng(0).integers(3, size=(40, len(weights.names)), dtype="B")
    ]
    network = Network(weights)
    assert network.values(rows, 2) == [network.values([each], 2)[0] for each in rows]


def test_targets_blend_later_estimates_and_add_back_regrets():
    class Steady:
        def predict(self, inputs, heads):
            return np.full(len(inputs), 10, np.float32)

    path = Path("", [row((0, 0, 0), score) for score in (1, 3, 7)], [0, 0, 1], [9.0, 0.5, 2.0], score=8)
    # From the second row: 2 + 8. From the first: 0.5, and half each of 3 + 10 and of that.
    assert list(Memory.of([path, path]).targets(Steady(), 0.5)) == [12 - 1, 10 - 3, 0] * 2


def test_inputs_are_counted_in_their_own_bytes():
    lanes = Lanes()
    coins, cards = lanes.scale("coins", (1, 3)), lanes.one("cards")
    described = (coins[2] + 200 * cards + (SCORE_OFFSET - 5) * POINT).to_bytes(HEAD_BYTES + 3, "little")
    assert (list(described[HEAD_BYTES:]), score_in(described)) == ([1, 0, 200], -5)
    assert Lanes(lanes.names).component("a card of some pack") == 0
