"""What every reader under trial has in common."""

import json
import os
from contextlib import contextmanager, nullcontext
from pathlib import Path

import tomli_w

from relictable.play.home import cache_folder
from relictable.play.saves import check_playable
from relictable.tables.registry import table_for
from relictable.tabletop.still import render_still
from relictable.tabletop.table import context_for
from tests.endurance.fuzz.mutations import spoilt_bytes

SAMPLES = Path(__file__).parents[2] / "samples"


class Reader:
    name: str

    def make(self, rng):
        """One input."""
        raise NotImplementedError

    def presented(self, given):
        """Gives what `read` takes."""
        return nullcontext(given)

    def read(self, source):
        """May raise a `UserError`, and nothing else."""
        raise NotImplementedError

    def use(self, value, rng):
        """Must not raise. Gives False if the reader passed the input over, which is a refusal without words."""


class FileReader(Reader):
    suffix = ""

    def __init__(self):
        self.path = self.place()
        self.path.parent.mkdir(parents=True, exist_ok=True)

    def place(self):
        return cache_folder() / self.name / f"input{self.suffix}"

    @contextmanager
    def presented(self, given):
        self.path.unlink(missing_ok=True)
        self.path.write_bytes(given)
        neighbours = set(os.listdir(self.path.parent))  # noqa: PTH208
        yield self.path
        assert self.path.read_bytes() == given, "reading changed the file"
        assert set(os.listdir(self.path.parent)) == neighbours, "reading changed the folder"  # noqa: PTH208


def spoilt_json(rng, tree, dumps=json.dumps):
    if rng.below(4):
        return dumps(tree.spoilt(rng)).encode()
    return spoilt_bytes(rng, dumps(tree.data).encode())


def spoilt_toml(rng, tree):
    while rng.below(4):
        try:
            return tomli_w.dumps(tree.spoilt(rng)).encode(errors="surrogatepass")
        except TypeError:  # TOML has no null.
            continue
    return spoilt_bytes(rng, tomli_w.dumps(tree.data).encode())


def play_on(match, rng, moves):
    """As the window does, which checks each position before it saves it."""
    for _ in range(moves):
        if match.prompt() is None:
            break
        step = match.play(rng.choice(match.legal_moves()))
        for sentence in match.narrate(step, step.seat):
            sentence.text(match.names)
    check_playable(match.history.state, len(match.chairs))
    match.result()


def lay_out(match, rng):
    """One in ten is painted too."""
    table, context = table_for(match), context_for(match, match.acting_seat())
    table.layout(context) if rng.below(10) else render_still(table, context, 240)
