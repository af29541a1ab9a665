"""What people type: moves, deal codes and answers."""

from functools import cache

from relictable.core.errors import IllegalMove
from relictable.core.moves import parse_move
from relictable.core.setup import Setup
from relictable.games.artifact.catalogue import Exam
from relictable.games.artifact.judge import accepts
from relictable.games.registry import all_games, get_game
from relictable.play import deals, saves
from relictable.play.match import Match
from tests.endurance.fuzz.mutations import spoilt_bytes, spoilt_words, words_in
from tests.endurance.fuzz.readers import SAMPLES, Reader, play_on
from tests.seating import seated


def _spoilt(rng, text, vocabulary):
    if rng.below(4):
        return spoilt_words(rng, text, vocabulary)
    return spoilt_bytes(rng, text.encode()).decode(errors="surrogateescape")


@cache
def _positions_in(sample):
    """By the kind of prompt, with the moves that were played in the game and their words."""
    match, kinds = saves.load(sample).match, {}
    for entry in match.history.backwards():
        kinds.setdefault(entry.prompt.kind, []).append(entry.before)
    moves = sorted(set(map(str, match.history.moves)))
    return list(kinds.values()), moves, words_in(moves)


class MoveText(Reader):
    name = "move text"

    def __init__(self):
        self._samples = sorted(SAMPLES.glob("saves-*/*.relic"))

    def make(self, rng):
        kinds, played, words = _positions_in(rng.choice(self._samples))
        self._state = rng.choice(rng.choice(kinds))
        text = str(rng.choice(self._state.legal_moves())) if rng.below(4) else rng.choice(played)
        return _spoilt(rng, text, words)

    def read(self, text):
        move, state = parse_move(text), self._state.clone()
        reason = state.why_not(move)
        try:
            state.apply(move)
        except IllegalMove:
            assert reason and state == self._state, "a refused move has no reason, or changed the position"
            raise
        assert reason is None
        return state

    def use(self, state, rng):
        state.check()


class DealCodes(Reader):
    name = "deal codes"

    def __init__(self):
        setups = ((game, Setup(game.id, seated(game, "human"), game.suggestions, 1)) for game in all_games())
        self._codes = [deals.code_for(game, game.checked(setup), 0) for game, setup in setups]
        self._words = {
            game.id: [deals._word(option.key, part) for option in game.options for part in deals._parts(option)]
            for game in all_games()
        }

    def make(self, rng):
        """Half have a check that holds, round any mixture of options."""
        if rng.below(2):
            return _spoilt(rng, rng.choice(self._codes), self._words["arnak"])
        game = rng.choice(all_games())
        letters = deals._table_word(game, rng.choice(list(deals._seatings(game)))) + deals._spelt(rng.next_word(), 7)
        if words := self._words[game.id]:
            letters += "".join(rng.choice(words) for _ in range(rng.choice([0, 1, 2, 3, 4, 9])))
        return letters + deals._check_of(letters)

    def read(self, code):
        return deals.read_code(code)

    def use(self, setup, rng):
        if not rng.below(10):
            game = get_game(setup.game)
            play_on(Match(game, setup), rng, 2)
            assert deals.read_code(deals.code_for(game, setup, setup.seats.index("human"))) == setup


class Answers(Reader):
    name = "typed answers"

    def __init__(self):
        cards = get_game("artifact").catalogue.challenges.values()
        self._items = [item for card in cards if isinstance(card, Exam) for item in card.items]
        self._words = words_in(form for item in self._items for form in item.accept)

    def make(self, rng):
        """A pack may bring any right answer, so some of those are spoilt too."""
        item = rng.choice(self._items)
        right = item.accept if rng.below(3) else [_spoilt(rng, item.accept[0], self._words)]
        return right, _spoilt(rng, rng.choice(item.accept), self._words), item.prompt

    def read(self, given):
        return accepts(*given)

    def use(self, accepted, rng):
        return accepted


READERS = (MoveText, DealCodes, Answers)
