"""Gem Hunt, the smallest game that uses the whole protocol. It is the example of docs/adding-a-game.md.

A turn draws one gem into a hidden hand, and may sell any gems for their value. The game ends with the bag.
"""

from dataclasses import dataclass, field, replace

from relictable.core.arranging import take_named
from relictable.core.data import decode, require
from relictable.core.events import Announced, Moved
from relictable.core.game import Component, Game, Prompt, Result, places_by
from relictable.core.moves import move
from relictable.core.sentences import What, Who, sentence
from relictable.core.setup import first_player_option
from relictable.core.stack import Frame, Question, Rulebook, StackState

VALUES = {"jade": 1, "opal": 2, "ruby": 3}
GEMS = sorted([*VALUES] * 4)
RULES = Rulebook()


@dataclass(frozen=True)
class Turn:
    """The question while no effect is pending."""


@dataclass(frozen=True)
class Sale:
    """The second step of selling: which gem."""


@dataclass(slots=True, kw_only=True)
class Hunt(StackState):
    rules = RULES

    bag: list[str]
    hands: list[list[str]]
    sold: list[list[str]]
    turn: int
    drawn: bool = False

    def acting_seat(self):
        return self.turn if self.bag or self.drawn else None

    def resting_frame(self):
        return None if self.acting_seat() is None else Frame(Turn())

    def clone(self):
        hands, sold = [hand[:] for hand in self.hands], [pile[:] for pile in self.sold]
        return replace(self, rng=self.rng.clone(), stack=self.stack[:], bag=self.bag[:], hands=hands, sold=sold)

    def view(self, seat):
        hands = tuple(tuple(hand) if owner == seat else len(hand) for owner, hand in enumerate(self.hands))
        return hands, tuple(map(tuple, self.sold)), len(self.bag)

    def resample(self, seat, seed):
        world = self.reseeded(seed)
        hidden = [world.bag, *(hand for owner, hand in enumerate(world.hands) if owner != seat)]
        world.rng.redeal(*((pile, range(len(pile))) for pile in hidden))
        return world

    def standings(self):
        scores = tuple(sum(VALUES[gem] for gem in pile) for pile in self.sold)
        return Result(scores, places_by([(score,) for score in scores]), (("Gems sold", scores),))

    def summary(self):
        return f"{len(self.bag)} gems left"

    def facts(self):
        return {"bag": self.bag, "hands": self.hands, "sold": self.sold}

    def check(self):
        gems = sorted(gem for pile in (self.bag, *self.hands, *self.sold) for gem in pile)
        require(gems == GEMS, "A gem is missing or doubled.")


@RULES.question(Turn)
class _Turn(Question):
    def moves(self, state, node):
        return [move("end" if state.drawn else "draw"), *([move("sell")] if state.hands[state.turn] else [])]

    def answer(self, state, node, chosen, cause):
        seat = state.turn
        if chosen.verb == "draw":
            state.hands[seat].append(gem := state.take_hidden(state.bag))
            state.drawn = True
            state.emit(Moved(seat, gem, "bag", "hand", audience=(seat,)))
        elif chosen.verb == "sell":
            state.push(cause, Sale())
        else:
            state.turn, state.drawn = (seat + 1) % len(state.hands), False
            state.emit(Announced(seat, "end"))

    def prompt(self, state, node, cause):
        return Prompt(state.turn, "turn", "Sell, or end your turn" if state.drawn else "Draw a gem")

    def why_not(self, state, node, chosen):
        return "You have no gem to sell." if chosen.verb == "sell" else "A turn draws exactly one gem."


@RULES.question(Sale)
class _Sale(Question):
    def moves(self, state, node):
        return [move("pick", gem) for gem in sorted(set(state.hands[state.turn]))]

    def answer(self, state, node, chosen, cause):
        state.hands[state.turn].remove(chosen.arg())
        state.sold[state.turn].append(chosen.arg())
        state.emit(Moved(state.turn, chosen.arg(), "hand", "sold"))

    def prompt(self, state, node, cause):
        # Two like gems also leave one move, but taking it unasked would tell the others that they are alike.
        return Prompt(state.turn, "sale", "Pick a gem", partial=True, automatic=len(state.hands[state.turn]) == 1)

    def why_not(self, state, node, chosen):
        return "Pick a gem that you hold."


@dataclass(frozen=True)
class _Differences:
    bag: list[str] = field(default_factory=list)
    """The first gems to be drawn."""


class GemHunt(Game):
    id, name, credits = "gem-hunt", "Gem Hunt", "An original toy."
    seat_counts = range(2, 4)
    options = (first_player_option(3),)
    hidden_hands = True

    def start(self, setup):
        setup = self.checked(setup)
        rng = setup.rng()
        hands, sold = [[] for _ in setup.seats], [[] for _ in setup.seats]
        return Hunt(rng=rng, bag=rng.shuffled(GEMS), hands=hands, sold=sold, turn=setup.first_seat())

    def load(self, setup, data):
        state = Hunt.from_data(data)
        state.check()
        return state

    def arrange(self, setup, position):
        state = self.start(setup)
        top = decode(_Differences, position, "position").bag
        state.bag[:0] = take_named(state.bag, top)
        return state

    def components(self):
        return [
            Component(gem, "gem", gem.title(), f"Sells for {value}.", 4, "original") for gem, value in VALUES.items()
        ]

    def narrate(self, events):
        return [self._tell(event) for event in events]

    def _tell(self, event):
        if isinstance(event, Announced):
            return sentence("{} ends the turn.", Who(event.seat))
        gem = What(event.piece, event.piece.title()) if event.piece else "a gem"
        return sentence("{} draws {}." if event.source == "bag" else "{} sells {}.", Who(event.seat), gem)


class GreedyBot:
    def decide(self, world, seat, rng):
        return world.legal_moves()[-1]
