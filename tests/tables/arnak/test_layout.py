"""Whatever the position, the table offers every legal move, and shows nothing that is secret."""

from dataclasses import replace
from itertools import pairwise

import pytest

from relictable.core.chance import Rng
from relictable.core.moves import Move, parse_move
from relictable.core.setup import Setup
from relictable.games.arnak.catalogue import LOST_TEMPLE
from relictable.games.arnak.rules.decision import Decision
from relictable.games.registry import get_game
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.tables.arnak.art.cards import POINTS_X, paint_short_card
from relictable.tables.arnak.entry import ENTRY
from relictable.tables.arnak.opponents import opponent_pieces
from relictable.tables.arnak.places import START_LABEL
from relictable.tables.registry import table_for
from relictable.tabletop.art import CARD_WIDTH
from relictable.tabletop.geometry import area_of
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH
from relictable.tabletop.pictures import render_face
from relictable.tabletop.table import context_for
from tests.fit import piece_misfits
from tests.games.arnak.positions import BASE, GAME, setup_for
from tests.sights import NAMES
from tests.tables.arnak.positions import arranged

RICH = dict.fromkeys(("coin", "compass", "tablet", "arrowhead", "jewel"), 9)
EXPANDED = GAME.start(setup_for(expansion="on")).box
WITH_LEADERS = [
    ("captain", "monkey", {"hand": ["A47"], "slots": [1, 3], "idols": 1}, "play A47"),
    ("captain", "monkey", {"glass": "2b", "notebook": "1a", "assistants": ["H02"]}, "research notebook 2a"),
    (
        "falconer",
        "lizard",
        {"glass": "6b", "notebook": "5", "eagle": 4, "guardians": ["G01"]},
        "research notebook 6b, pay pilot",
    ),
    ("baroness", "lizard", {"hand": ["special-delivery"], "lasting": ["topdeck", "A37"]}, "buy I08"),
    ("professor", "monkey", {"hand": ["arnakology"]}, "play arnakology"),
    ("explorer", "monkey", {"hand": ["cartography"], "workers": ["C1"]}, "play cartography main, spend 1"),
    ("explorer", "monkey", {"hand": ["scouting"], "workers": ["C1"]}, "play scouting, discover P1 2, pay pilot"),
    ("mystic", "monkey", {"hand": ["meditation"], "ritual_cards": 3, "idols": 1}, "play meditation main"),
]


def check_layout(match, painted):
    seat = match.acting_seat()
    table, context = table_for(match), context_for(match, seat)
    layout = table.layout(context)
    pieces = {piece.key: piece for piece in layout.pieces}
    assert len(pieces) == len(layout.pieces)
    assert set(layout.unoffered(context.legal_moves)) <= {context.prompt.decline}
    for offer in layout.offers:
        assert offer.source in pieces and offer.target in (None, *pieces), offer
        assert offer.moves[0] in context.legal_moves
    assert all(button.beside in (None, *pieces) for button in layout.buttons)
    for piece in layout.pieces:
        assert 0 < piece.x < CANVAS_WIDTH and 0 < piece.y < CANVAS_HEIGHT
        meant = table.meant(context, piece.key, None)
        if isinstance(meant, Move) and context.legal_moves:
            assert meant in context.legal_moves or match.why_not(meant)
    icons = [action.icon for action in (*layout.offers, *layout.buttons) if not isinstance(action.icon, str)]
    for face in [piece.face for piece in layout.pieces] + [icon for icon in icons if icon]:
        if face.paint not in painted:
            painted.add(face.paint)
            assert not render_face(face, 0.5).isNull()
    return layout


def test_every_kind_of_prompt_can_be_answered_on_the_table(qt_app):
    """Plays each card in a busy position, and answers whatever it asks."""
    rng, asked, painted = Rng(1), set(), set()
    mine = {"workers": ["P1"], "assistants": ["H01 exhausted", "H07"], "guardians": ["G03"], "idols": 2, "slotted": 1}
    tracks = [{"glass": "3a", "notebook": "S"}, {"glass": "7", "notebook": "2a"}, {"glass": "5a", "notebook": "2b"}]
    for card in EXPANDED.cards.values():
        if card.main or (card.free and card.id not in BASE.cards):
            cards = {"hand": [card.id, "F", "B1"], "play": ["B2"], "deck": ["B3", "B4", "F"]}
            position = {
                "seat": {"1": {**RICH, **mine, **rng.choice(tracks), **cards}},
                "sites": {"P1": "S01", "P2": "S02"},
                "guardians": {"P1": "G06"},
            }
            match = arranged(position, temple="snake", expansion="off" if card.id in BASE.cards else "on")
            match.play(
                next(move for move in reversed(match.legal_moves()) if move[0] == "play" and move.arg() == card.id)
            )
            while match.prompt().partial:
                asked.add(match.prompt().kind)
                check_layout(match, painted)
                options = [move for move in match.legal_moves() if move.verb not in ("play", "use", "boon", "idol")]
                match.play(options[0])
    for token, start, space, tiles in (
        ("glass", "3a", "4", []),
        ("glass", "6a", "7", ["bonus-exile", "bonus-coin"]),
        ("notebook", "S", "1a", []),
        ("notebook", "2a", "3a", []),
    ):
        seat = {**RICH, "idols": 1, "assistants": ["H01"], "glass": "5a", token: start}
        match = arranged({"seat": {"1": seat}, "bonuses": {space: tiles}}, temple="snake")
        match.play(Move("research", (token, space)))
        while match.prompt().partial:
            asked.add(match.prompt().kind)
            check_layout(match, painted)
            match.play(match.legal_moves()[0])
    match = arranged({"seat": {"1": {"assistants": ["H06"]}}})
    for action in (Move("use", ("H06",)), Move("skip")):
        match.play(action)
    asked.add(match.prompt().kind)
    check_layout(match, painted)
    for leader, temple, seat, moves in WITH_LEADERS:
        position = {"seat": {"1": {**RICH, "deck": [], **seat}}, "sites": {"P2": "S02"}, "items": ["I08"]}
        position |= {"idols": {"P1": "idol-coin"}, "level1_stack": ["S10", "S04"], "bonuses": {}}
        match = arranged(position | {"track_guardian": ""}, temple=temple, leaders=leader)
        for text in moves.split(","):
            check_layout(match, painted)
            match.play(parse_move(text))
        asked.add(match.prompt().kind)
        check_layout(match, painted)
    questions = match.game.start(match.setup).rules.questions.values()
    assert asked >= {question.kind for question in questions if isinstance(question, Decision)}


@pytest.mark.parametrize(
    ("seats", "temple", "leaders"),
    [
        ("human,rival", "bird", "none"),
        ("human,human,human", "snake", "none"),
        ("human,human,human,human", "bird", "none"),
        ("human,human,human,human", "lizard", "explorer,mystic,professor,falconer"),
        ("human,human", "monkey", "captain,baroness"),
    ],
)
def test_random_games_are_laid_out_whole_and_keep_their_secrets(qt_app, seats, temple, leaders):
    game, rng, painted = get_game("arnak"), Rng(2), set()
    match = Match(game, Setup("arnak", tuple(seats.split(",")), {"temple": temple, "leaders": leaders}, 3))
    while match.prompt():
        if match.acting_seat() in match.people and rng.below(3) == 0:
            layout = check_layout(match, painted)
            sheets = [piece.sheet() if callable(piece.sheet) else piece.sheet for piece in layout.pieces]
            assert all(sheet.title for sheet in sheets if sheet)
            public = table_for(match).layout(context_for(match, None, match.acting_seat()))
            known = match.view(None).seats[match.acting_seat()].hand
            face_up = [piece for piece in public.pieces if 100 <= piece.z < 300 and piece.zoom]
            assert len(face_up) == sum(card is not None for card in known)
            assert not public.offers and not public.buttons
        match.play(rng.choice(match.legal_moves()))


def pieces_at_a_table_for_four(position, viewer=0):
    match = arranged(position, ("human",) * 4)
    return {piece.key: piece for piece in table_for(match).layout(context_for(match, viewer)).pieces}


def test_tokens_at_the_start_keep_their_places_and_leave_its_name_clear(qt_app):
    before = pieces_at_a_table_for_four({})
    after = pieces_at_a_table_for_four({"seat": {"1": {"glass": "1a"}}}, viewer=2)
    left, _, width, _ = area_of(before["step:S"])
    waiting = [key for key in before if key.startswith(("glass:", "notebook:")) and key != "glass:0"]
    assert len(waiting) == 7
    for key in waiting:
        assert before[key].x == after[key].x
        assert before[key].x + before[key].face.width / 2 <= left + width - START_LABEL + 0.01


def test_the_first_player_is_marked_on_the_smallest_summary(qt_app):
    view = arranged({}, ("human",) * 4).view(0)
    starting, following = (next(opponent_pieces(replace(view, first=first), "ABCD", [""] * 4, 0)) for first in (1, 2))
    assert render_face(starting.face, 1) != render_face(following.face, 1)
    assert "Starts" in starting.zoom.text and "Starts" not in following.zoom.text


def test_the_smallest_summary_shows_a_leaders_counter(qt_app):
    def summary(eagle):
        match = arranged({"seat": {"2": {"eagle": eagle}}}, ("human",) * 4, leaders="captain,falconer,mystic,explorer")
        return render_face(next(opponent_pieces(match.view(0), "ABCD", [""] * 4, 0)).face, 1)

    assert summary(1) != summary(3)


@pytest.mark.parametrize("leaders", ["none", "professor,falconer,mystic,explorer"])
def test_all_text_fits_with_twelve_cards_in_hand_and_a_full_play_area(qt_app, leaders):
    cards = sorted(BASE.all_of("artifact"), key=lambda card: -len(BASE.names[card]))
    mine = {**dict.fromkeys(RICH, 12), "hand": cards[:12], "play": BASE.all_of("item")[:14], "fear_tiles": 2}
    match = arranged({"seat": {"1": mine}}, ("human",) * 4, leaders=leaders)
    for seat in range(4):
        match.set_chair(seat, Chair(NAMES[seat], "human"))
    assert list(piece_misfits(table_for(match).layout(context_for(match, 0)).pieces, NAMES)) == []


def test_the_rival_keeps_its_portrait_on_the_score_sheet(qt_app):
    assert [table_for(arranged({})).portrait(seat) for seat in (0, 1)] == [None, ENTRY.opponent_icon]
    assert table_for(arranged({}, ("human", "human"))).portrait(1) is None


@pytest.mark.parametrize("size", range(2, 15))
@pytest.mark.parametrize("leaders", ["none", "mystic"])
def test_no_card_of_a_hand_covers_the_points_of_another(qt_app, size, leaders):
    match = arranged({"seat": {"1": {"hand": BASE.all_of("item")[:size]}}}, leaders=leaders)
    cards = [piece for piece in table_for(match).layout(context_for(match, 0)).pieces if piece.hand]
    for card, after in pairwise(cards):
        if card.face.paint is paint_short_card:
            assert after.y > card.y + 100 or card.x + card.face.width <= after.x
            continue
        _, covered = card.face.args
        shield_edge = card.x + card.face.width * ((POINTS_X - covered + 15) / CARD_WIDTH - 0.5)
        assert after.y > card.y + 50 or shield_edge <= after.x - after.face.width / 2


def test_the_steps_that_a_lifted_token_cannot_reach_are_darkened(qt_app):
    match = arranged({"seat": {"1": RICH}})

    def darkened(selected):
        pieces = table_for(match).layout(context_for(match, 0, selected=selected)).pieces
        return {piece.key.removeprefix("shade:") for piece in pieces if piece.key.startswith("shade:")}

    spaces = match.view(0).track.spaces
    assert darkened("glass:0") == {space.id for space in spaces.values() if space.row > 1} - {LOST_TEMPLE}
    assert darkened(None) == darkened("worker:0:0") == set()
