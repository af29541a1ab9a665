import pytest

from relictable.games.arnak import effects as fx
from relictable.games.arnak.catalogue import ROUNDS
from relictable.games.arnak.loading import standard_catalogue
from relictable.tables.arnak import art
from relictable.tables.arnak.art.phrases import phrase_width, set_phrase
from relictable.tables.arnak.art.pictures import pictures, portraits
from relictable.tables.arnak.legend import MEANINGS
from relictable.tabletop.art import OVERDRAW, SKIES, TINTS, icon_names
from tests.tabletop.art.pixels import drawn, spill, start_qt

BOX = standard_catalogue()
CARDS = list(BOX.cards.values())
PICTURED = [*CARDS, *BOX.sites.values(), *BOX.guardians.values()]
TOKENS = [*BOX.idols.values(), *BOX.bonuses.values()]
ROWS = [row for track in BOX.tracks.values() for row in track.rows.values()]
EFFECTS = {
    *(effect for card in CARDS for effect in (card.free, card.main) if effect),
    *(tile.effect for tile in [*BOX.sites.values(), *TOKENS]),
    *(guardian.boon for guardian in BOX.guardians.values()),
    *(assistant.side(gold) for assistant in BOX.assistants.values() for gold in (False, True)),
    *(effect for row in ROWS for effect in (row.glass, row.notebook) if effect),
    *(power.effect for leader in BOX.leaders.values() for power in (*leader.blue, *leader.flight, *leader.rituals)),
    *BOX.slot_effects,
}


@pytest.fixture(autouse=True, scope="module")
def qt():
    return start_qt()


def test_every_name_has_a_picture_of_its_own():
    assert set(pictures()) == {component.id for component in PICTURED}
    pairs = {(component.name, pictures()[component.id].icon) for component in PICTURED}
    assert len(pairs) == len({name for name, _ in pairs}) == len({icon for _, icon in pairs})


def test_pictures_name_only_what_exists():
    icons = icon_names()
    for component, picture in pictures().items():
        assert picture.icon in icons and picture.tint in TINTS and picture.sky in SKIES, component


def test_every_assistant_and_leader_has_a_face_of_its_own():
    assert set(portraits()) == {*BOX.assistants, *BOX.leaders}
    assert len({bust.features for bust in portraits().values()}) == len(portraits())


def test_every_effect_and_each_of_its_parts_draws_inside_its_box():
    for effect in {node for tree in EFFECTS for node in fx.walk(tree)}:
        assert spill(art.paint_effect, 134, 53, effect) <= 2, effect


def test_different_effects_never_look_the_same():
    assert len({art.effect_phrase(effect) for effect in EFFECTS}) == len(EFFECTS)


def test_glyphs_never_look_the_same():
    assert len({drawn(art.paint_glyph, 32, 32, name).tobytes() for name in art.GLYPHS}) == len(art.GLYPHS)


def test_the_legend_explains_every_glyph():
    assert set(MEANINGS) == set(art.GLYPHS)


def test_a_cost_shows_all_that_it_asks():
    cost = fx.Cost((4, 0, 2, 0, 0), ("boot",), discard=True, idol=True)
    names = [(glyph.name, glyph.number) for glyph in art.cost_phrase(cost)]
    assert names == [("boot", None), ("discard", None), ("idol", None), ("coin", 4), ("tablet", None), ("tablet", None)]


def test_lightning_marks_exactly_the_free_actions():
    assert all((art.Glyph("lightning") in art.card_phrase(card)) == bool(card.free or card.delivers) for card in CARDS)


def test_no_card_needs_tiny_glyphs():
    for card in CARDS:
        if phrase := art.card_phrase(card):
            rows, size = set_phrase(phrase, 134, 53, 38)
            assert size >= 25, card.name
            assert all(phrase_width(row, size) <= 134.01 for row in rows), card.name


def every_piece():
    yield from ((art.paint_card, 152, 212, card) for card in CARDS)
    for site in BOX.sites.values():
        yield (art.paint_site, *art.SITE_SIZE, site) if site.level else (art.paint_camp, *art.CAMP_SIZE, site)
    for guardian in BOX.guardians.values():
        yield art.paint_guardian, *art.GUARDIAN_SIZE, guardian
        yield from ((art.paint_guardian_token, 44, 50, guardian, used) for used in (False, True))
    for assistant in BOX.assistants.values():
        yield from ((art.paint_assistant, 165, 66, assistant, *state) for state in ((False, False, 3), (True, True)))
    for tile in BOX.rival_tiles.values():
        yield from ((art.paint_rival_tile, 160, 84, tile, number + 1) for number in range(ROUNDS))
        yield art.paint_rival_chip, 40, 40, tile, True
    for location in BOX.islands["snake"].locations.values():
        yield from ((art.paint_space, 50, 80, space.travel) for space in location.spaces)
        if location.level:
            yield art.paint_undiscovered, *art.SITE_SIZE, location, BOX.idols["idol-exile"]
    for side, track in BOX.tracks.items():
        yield from ((art.paint_step, 110, 54, space.row, side) for space in track.spaces.values())
        yield from ((art.paint_price, 102, 35, cost) for space in track.spaces.values() for cost in space.costs)
        yield from ((art.paint_temple_stack, 88, 46, stack.points, 4) for stack in track.stacks.values())
    yield from ((art.paint_row_rewards, 118, 70, row) for row in ROWS)
    yield from ((art.paint_bonus_tile, 36, 36, bonus) for bonus in (None, *BOX.bonuses.values()))
    yield from ((art.paint_moon_staff, *art.STAFF_SIZE, number + 1) for number in range(ROUNDS))
    for paint in (art.paint_worker, art.paint_glass, art.paint_notebook):
        yield from ((paint, 34, 34, seat) for seat in range(4))
    yield art.paint_fear_tile, 64, 64
    yield from ((art.paint_track_guardian, 152, 52, guardian) for guardian in (None, BOX.guardians["G02"]))
    for leader in BOX.leaders.values():
        yield art.paint_leader_card, 152, 212, leader
        yield art.paint_leader_portrait, 56, 56, leader.id, 1
        yield from ((art.paint_slot, 36, 64, slot, False) for slot in leader.slots)


def test_every_piece_draws_within_its_margin():
    for piece in every_piece():
        assert spill(*piece) <= OVERDRAW, piece


def test_the_rival_tile_shows_this_rounds_action():
    green = BOX.rival_tiles["discover-green"]
    assert art.rival_phrase(green, 1)[-2:] == (art.Glyph("level1"), art.Glyph("guardian"))
    assert art.rival_phrase(green, 4)[-1] == art.Glyph("level2")
    assert art.rival_phrase(green, 5) == ("Rests this round",)


def test_the_rivals_arrow_points_the_way_it_says():
    for arrow, tail in (("left", 45), ("right", 15)):
        red = drawn(art.paint_rival_back, 60, 60, arrow)[..., 2]
        gilded = (red[12:48] > 150).sum(axis=0)
        head = 33 if arrow == "right" else 26
        assert gilded[head] > 2 * gilded[tail] > 0


@pytest.mark.parametrize(("paint", "size"), [(art.paint_island, (700, 280)), (art.paint_temple, (490, 500))])
def test_scenery_fills_its_box_and_differs_by_side(paint, size):
    bird, snake = (drawn(paint, *size, side)[10:-10, 10:-10] for side in ("bird", "snake"))
    assert bird[..., 3].min() == snake[..., 3].min() == 255
    assert abs(bird - snake).mean() > 5
