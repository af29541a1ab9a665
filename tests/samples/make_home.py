"""Writes the samples of what the program keeps for itself, exports and trains: `python -m tests.samples.make_home`.

Files of a released format must never be written again.
"""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np

from relictable.bots.learning.network import LAYERS, Weights
from relictable.bots.learning.trainer import CHECKPOINT, CURVE, Plan, Trainer
from relictable.games.registry import get_game
from relictable.play import foresight, library, reports, saves, seen
from relictable.play.chairs import Chair
from relictable.play.home import HOME_VARIABLE, saves_folder
from relictable.play.packs import shelf
from relictable.play.packs.reading import read_pack
from relictable.play.packs.sheets import exported, read_sheet
from relictable.play.records import add_records, records_of
from relictable.play.settings import LastSetup, Settings, save_settings

FOLDER = Path(__file__).parent
SAVED_AT_NS = 1_800_000_000 * 10**9
"""The library's index knows a file by its time, which git does not keep."""


def every_setting():
    chairs = (Chair("Zoë", "human"), Chair("Curator", "hard"))
    option = next(each for each in get_game("lost-legacy").options if each.slots)
    return Settings(
        animation_speed="slow",
        reduced_motion=True,
        open_hands=True,
        window_geometry="AdnQywADAAAAAAAAAAAAAAAAA78AAAIxAAAAAAAAAAAAAAO/AAACMQAAAAAAAAAAAyAAAAAAAAAAAAAAA78AAAIx",
        last_setups={"arnak": LastSetup(chairs, {"temple": "snake"}), "lost-legacy": LastSetup(chairs, {"wins": "3"})},
        favourites={f"lost-legacy/{option.key}": {"Mine": ",".join(slot.choices[0] for slot in option.slots)}},
        lessons={"valhalla/Drawing": 2},
        lessons_offered=("valhalla",),
        last_game="lost-legacy",
        opened_elsewhere=("elsewhere/game.relic",),
        reminders=False,
        text_size=125,
        high_contrast=True,
        volume=75,
        muted=True,
    )


def fill_home():
    """Uses every part of the program that stores something."""
    save_settings(every_setting())
    solo, begun = (saves.load(FOLDER / "saves-1" / f"valhalla-{each}.relic").match for each in ("solo", "mid-effect"))
    add_records(records_of(solo))
    for name in ("kept", "deleted"):
        saves.save(solo, path := saves_folder() / f"{name}{saves.SUFFIX}")
        os.utime(path, ns=(SAVED_AT_NS, SAVED_AT_NS))
    library.delete(path)
    with mock.patch.object(library, "_FEW", 0):
        library.recent(), library.deleted()
    seen.note_seen("artifact", list(get_game("artifact").catalogue.challenges)[:3])
    sitting = foresight.Sitting(begun)
    while begun.move_count < 60:
        begun.play(begun.legal_moves()[0])
    sitting.note()
    foresight.give_away(solo)
    shelf.keep(replace(read_pack(FOLDER / "packs" / "history.csv"), mixed=True), "artifact")
    shelf.keep(read_pack(FOLDER / "packs" / "valhalla.toml"), "valhalla")


def write_home():
    with tempfile.TemporaryDirectory() as os.environ[HOME_VARIABLE]:
        fill_home()
        shutil.copytree(os.environ[HOME_VARIABLE], FOLDER / "home-1", ignore=shutil.ignore_patterns("*.bak"))


def write_exports():
    rows = read_sheet((FOLDER / "packs" / "history.csv").read_bytes()).rows
    rows[0].cells[4] = "=A story that looks like a formula"
    (folder := FOLDER / "exports-1").mkdir()
    for suffix in (".csv", ".tsv", ".xlsx"):
        (folder / f"history{suffix}").write_bytes(exported(rows, suffix))


def write_weights():
    shapes = ((2, 3), (3,), (2, 2), (2,), (2, 1), (1,))
    layers = [np.arange(np.prod(shape), dtype=np.int32).reshape(shape) * 512 + 512 for shape in shapes]
    Weights(("one", "two"), dict(zip(LAYERS, layers, strict=True)), 7, 10).save(FOLDER / "weights-1.npz")


def write_training_run():
    """Its layers are rounded and compressed, which keeps it small."""
    with tempfile.TemporaryDirectory() as run:
        trainer = Trainer(Path(run), Plan("valhalla", memory=20, replays=1))
        trainer.generation(2)
        trainer.save()
        (folder := FOLDER / "training-1").mkdir()
        shutil.copyfile(Path(run, CURVE), folder / CURVE)
        with np.load(Path(run, CHECKPOINT)) as stored:
            arrays = {name: each.round(1) if each.dtype.kind == "f" else each for name, each in stored.items()}
        np.savez_compressed(folder / CHECKPOINT, **arrays)


def write_report():
    """Of a planted fault, without this machine's paths, and with a move added to its inputs."""
    from relictable.app.launch import application
    from tests.endurance import plants, sittings
    from tests.endurance.reports import meet
    from tests.endurance.windows import game_at_a_choice

    sittings.go_offscreen()
    application()
    match, path = game_at_a_choice("valhalla", 0, 0), FOLDER / f"report-{reports.FORMAT}{reports.SUFFIX}"
    with tempfile.TemporaryDirectory() as os.environ[HOME_VARIABLE], (plant := plants.mouse_handler(match)).patch:
        meet(match, plant, False, path)
    report = reports.read_report(path)
    fault = replace(report.fault, details=report.fault.details.splitlines()[-1])
    moves = (str(match.legal_moves()[0]),)
    reports.write_report(replace(report, fault=fault, system={"release": "0.1.0"}, moves=moves), path)


if __name__ == "__main__":
    write_home()
    write_exports()
    write_weights()
    write_training_run()
    write_report()
