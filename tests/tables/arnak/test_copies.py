"""A correction pack can give a card several copies, which may then lie side by side."""

import pytest

from relictable import api
from relictable.core.chance import Rng
from relictable.play.history import History
from relictable.play.match import Match
from tests.games.arnak.positions import BASE, eager_move
from tests.tables.arnak.test_layout import RICH, check_layout


@pytest.mark.parametrize("leaders", ["none", "professor,baroness"])
def test_each_copy_can_be_bought_and_is_listed_while_in_its_deck(qt_app, tmp_path, leaders):
    pack = tmp_path / "copies.toml"
    cards = [card for kind in ("item", "artifact") for card in BASE.all_of(kind)]
    counts = "".join(f"[cards.{card}]\ncopies = {6 * (int(card[1:]) <= 8)}\n" for card in cards)
    pack.write_text(f'game = "arnak"\nname = "Copies"\n{counts}', encoding="utf-8")
    dealt = api.new_game("arnak", ["human"] * 2, {"pack": str(pack), "leaders": leaders}, seed=3)
    game, setup, rng, painted, twins = dealt.game, dealt.setup, Rng(1), set(), 0
    match = Match(game, setup, history=History(game, setup, game.arrange(setup, {"seat": {"1": RICH, "2": RICH}})))
    while match.prompt() and match.move_count < 150:
        if not match.prompt().automatic:
            layout = check_layout(match, painted)
            view, pieces = match.view(0), {piece.key: piece for piece in layout.pieces}
            for kind, shelf in (("item", view.items), ("artifact", view.artifacts)):
                assert sum(len(group.members) for group in pieces[f"deck:{kind}"].sheet().groups) == shelf.deck_size
            for piece in layout.pieces:
                if piece.key.startswith("row:") and piece.key.count(":") == 2:
                    own, first = (
                        [(offer.target, offer.moves) for offer in layout.offers if offer.source == key]
                        for key in (piece.key, piece.key.rpartition(":")[0])
                    )
                    assert own == first
                    twins += bool(own)
        match.play(eager_move(match.history.state, rng))
    assert twins
