"""What the trials and their runner share."""

import importlib
import os
import tempfile


def trial(name):
    return importlib.import_module(f"tests.endurance.{name}")


def run_in_new_home(name, part):
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RELICTABLE_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        return trial(name).run(part)


def slices(total, size):
    """Cuts `range(total)`, of at least one, into pairs of start and stop."""
    total = max(1, round(total))
    return [[start, min(start + size, total)] for start in range(0, total, size)]
