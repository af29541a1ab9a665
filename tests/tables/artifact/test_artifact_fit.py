"""The fullest things that the table can show."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from relictable.core.moves import move
from relictable.games.registry import get_game
from relictable.tables.artifact import places
from relictable.tables.artifact.challenge import challenge_pieces
from relictable.tables.artifact.hand import hand_pieces
from relictable.tables.registry import table_for
from relictable.tabletop.geometry import area_of
from relictable.tabletop.table import context_for
from tests.fit import piece_misfits
from tests.games.artifact.positions import match_at, seats_with

BOX = get_game("artifact").catalogue


def pieces_of(match):
    return table_for(match).layout(context_for(match, 0)).pieces


@pytest.mark.parametrize("size", [8, 10, 11, 12, 14, 15, 19, 24])
def test_every_card_of_a_full_hand_shows_its_whole_name(qt_app, size):
    for hand in (list(BOX.countries)[start : start + size] for start in (0, min(8, 24 - size), 24 - size)):
        context = context_for(match_at({}), 0)
        cards = list(hand_pieces(replace(context, view=replace(context.view, hand=tuple(hand)))))
        rooms = [QRectF(*area_of(card)).adjusted(0.1, 0.1, -0.1, -0.1) for card in cards]
        assert len(cards) == size and all(map(places.HAND.contains, rooms))
        assert not any(one.intersects(other) for one, other in combinations(rooms, 2))
        assert list(piece_misfits(cards)) == []


@pytest.mark.parametrize("kinds", [3, 8, 12])
def test_many_informants_fit_in_their_place_and_in_an_offer(qt_app, kinds):
    for start in range(0, len(BOX.informants), kinds):
        held = list(BOX.informants)[start : start + kinds]
        for moves in ([], ["trade", *(f"give {card}" for card in held)]):
            pieces = pieces_of(match_at(seats_with({"informants": held}), *moves))
            assert list(piece_misfits([piece for piece in pieces if places.SIDE.contains(piece.x, piece.y)])) == []


def test_every_challenge_fits_from_its_story_to_its_review(qt_app):
    found = []
    for card in BOX.challenges:
        match = match_at({"challenges": [card]}, "earn", study="untimed")
        while (view := match.view(0)).challenge:
            if typing := match.prompt().kind == "type":
                match.typed[f"{view.occasion}:{view.challenge.tries}"] = "A rather wrong answer"
            else:
                found += piece_misfits(list(challenge_pieces(context_for(match, 0))))
            match.play(move("miss") if typing else match.legal_moves()[-1])
    assert found == []
