"""The self-test must be able to fail."""

import os
from dataclasses import replace

import pytest
from PySide6.QtCore import qWarning

from relictable.app.self_test.run import run_self_test
from relictable.tables.valhalla.table import ValhallaTable
from relictable.tabletop.layout import Piece, face, paint_nothing


def without_offers(layout):
    return replace(layout, offers=[])


def under_a_lid(layout):
    return replace(layout, pieces=[*layout.pieces, Piece("lid", face(paint_nothing, 1920, 1080), 960, 540, "Lid", 999)])


def with_a_warning(layout):
    qWarning("something is amiss")
    return layout


def with_a_fault(layout):
    raise RuntimeError("a broken table")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (without_offers, "no way to play draw"),
        (under_a_lid, "lies under 'lid'"),
        (with_a_warning, "Qt warned: something is amiss"),
        (with_a_fault, "a broken table"),
    ],
)
def test_a_spoilt_table_fails_it(qt_app, home, monkeypatch, capsys, tmp_path, spoil, message):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    layout = ValhallaTable.layout
    monkeypatch.setattr(ValhallaTable, "layout", lambda table, context: spoil(layout(table, context)))
    assert run_self_test(["valhalla"], (960, 562), tmp_path) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "failure.png").exists()
    assert (os.environ["RELICTABLE_HOME"], list(home.iterdir())) == (str(home), [])
