import pytest

from relictable.games.artifact.threats import threat_of
from tests.games.artifact.positions import match_at, seats_with

THREE_CARDS = ["usa", "italy", "japan"]


def threat(to_go, gives, gets=("coin",), mine=(), theirs=(), third=()):
    """Mexico's artifact moves 3, and Chile's 5."""
    me, them = {"hand": ["mexico", "chile"], **dict(mine)}, {"hand": THREE_CARDS, "space": 40 - to_go, **dict(theirs)}
    view = match_at({"lap": 40, **seats_with(me, them, {"hand": [], **dict(third)})}).view(0)
    return threat_of(view, 1, tuple(gives), tuple(gets))


@pytest.mark.parametrize(
    ("gives", "holdings", "reach"),
    [
        (["mexico"], {"theirs": {"teams": ["mexico"]}}, 6),
        (["mexico"], {"third": {"teams": ["mexico"]}}, 3),
        (["mexico"], {}, 6),
        (["mexico", "team:mexico"], {"mine": {"teams": ["mexico"]}}, 6),
        (["mexico"], {"theirs": {"teams": ["mexico"]}, "gets": ["team:mexico"]}, 3),
        (["chile", "mexico"], {}, 8),
        (["chile", "mexico"], {"theirs": {"hand": [*THREE_CARDS, "peru"]}}, 14),
        (["team:mexico"], {"mine": {"teams": ["mexico"]}}, 3),
        (["hot-tip"], {"mine": {"informants": ["hot-tip", "charter-flight"]}}, 2),
        (["informant"], {"mine": {"informants": ["hot-tip", "charter-flight"]}}, 3),
        (["mexico"], {"theirs": {"informants": ["red-tape"]}}, 9),
    ],
)
def test_a_threat_reaches_as_far_as_the_goods_could_carry_the_partner(gives, holdings, reach):
    assert threat(reach, gives, **holdings) and not threat(reach + 1, gives, **holdings)


def test_there_is_no_threat_in_what_cannot_complete_an_artifact():
    assert not threat(1, ["mexico"], mine={"hand": ["mexico", "mexico"]})
    assert not threat(1, ["mexico"], theirs={"hand": ["usa"]})
    assert not threat(1, ["mexico"], gets=["usa", "italy"])
    assert not threat(1, ["coin"], gets=["usa"], theirs={"informants": ["hot-tip"]})


def test_a_threat_is_the_same_whatever_the_partner_really_holds():
    ready = {"hand": ["mexico", "mexico", "usa"], "informants": ["charter-flight"]}
    assert threat(8, ["mexico"], theirs=ready) == threat(8, ["mexico"], theirs={"informants": ["forgery"]}) == (8, 6)
