"""What each rulebook hides, stated apart from `view` and `resample`, so that they can be checked against it.

A pool is a list of places whose pieces could be changed about without the viewer knowing.
"""

from collections import defaultdict
from dataclasses import fields
from typing import NamedTuple

from relictable.core.events import Moved
from relictable.games.arnak.player import PUBLIC


class Place(NamedTuple):
    owner: object
    pile: object
    """The name of a field of the owner, or else a key or index into it."""
    index: int | None = None

    def _whole(self):
        return self.owner[self.pile] if isinstance(self.owner, dict | list) else getattr(self.owner, self.pile)

    def get(self):
        return self._whole() if self.index is None else self._whole()[self.index]

    def put(self, piece):
        if self.index is not None:
            whole = self._whole()
            piece = type(whole)((*whole[: self.index], piece, *whole[self.index + 1 :]))
        (type(self.owner).__setitem__ if isinstance(self.owner, dict | list) else setattr)(self.owner, self.pile, piece)


def _pile(owner, pile, top=0, bottom=0):
    """Without so many places at the top and at the bottom."""
    return [Place(owner, pile, index) for index in range(top, len(Place(owner, pile).get()) - bottom)]


class Rulebook:
    """A game with none of its own is tried on its `resample` alone."""

    face_down_verbs = ()
    """Moves whose argument the other seats do not see."""

    def pools(self, state, viewer):
        """Each with a name."""
        return ()

    def tidy(self, state):
        """Restores any order that the position keeps its piles in."""

    def witnesses(self, event, before):
        """The seats that may know which piece a `Moved` or `Flipped` event is about; None means everyone."""

    def shown_without_a_word(self, view, step, viewer):
        """The parts of the view in which the step may show something that its events do not name."""
        return {part.name for part in fields(view)}


class Arnak(Rulebook):
    face_down_verbs = ("take", "return")

    def pools(self, state, viewer):
        for seat, player in enumerate(state.players):
            deck = list(zip(_pile(player, "deck"), player.batches, strict=True))
            if seat == viewer:
                for shuffle in sorted({batch for batch in player.batches if batch > 0}):
                    yield "own deck", [place for place, batch in deck if batch == shuffle]
            else:
                held = [place for place in _pile(player, "hand") if place.get() not in player.shown]
                buried = [place for place, batch in deck if batch != PUBLIC]
                yield "cards of another seat", held + _pile(player, "looking") + buried
        ground, temple = state.ground, state.temple
        for shelf in (state.items, state.artifacts):
            yield "market decks", _pile(shelf, "deck", shelf.top_known)
        for stack in ground.site_stacks:
            yield "sites", _pile(stack, "tiles", bottom=stack.known)
        asleep = [Place(temple, "guardian")] * state.guardian_is_hidden()
        yield "guardians", _pile(ground, "guardian_stack", bottom=ground.known_guardians) + asleep
        yield "idols", _pile(ground, "spare_idols")
        covered = [place for stack in range(len(temple.supply)) for place in _pile(temple.supply, stack, 1)]
        covered += _pile(temple, "stranded", 1) * (viewer not in temple.saw_stranded)
        yield "assistants", [place for place in covered if place.get() not in temple.buried]
        unseen = (s for s in temple.bonuses if state.track.spaces[s].face_down and viewer not in temple.who_saw(s))
        tiles = [place for space in unseen for place in _pile(temple.bonuses, space)]
        yield "bonus tiles", tiles + _pile(temple, "unused_bonuses")
        if state.rival and state.rival.stack:
            arrows = [state.box.rival_tiles[tile].arrow for tile in state.rival.stack]
            yield "rival tiles", _pile(state.rival, "stack", 1)
            yield "rival tiles", [each for each in _pile(state.rival, "stack") if arrows[each.index] == arrows[0]]

    def witnesses(self, event, before):
        if not isinstance(event, Moved):
            return None
        if (event.source, event.target) == ("deck", "hand"):
            return None if self._was_followed(event, before) else (event.seat,)
        return (event.seat,) if "looking" in (event.source, event.target) and self._stays_own(event) else None

    def shown_without_a_word(self, view, step, viewer):
        """The next assistant of a stack and the arrow on the rival's next tile lie open. A stack is looked through."""
        return {"supply", "stranded", "rival", *["bonuses"] * (step.seat == viewer)}

    @staticmethod
    def _stays_own(event):
        return {event.source, event.target} <= {"deck", "looking", "hand"}

    @staticmethod
    def _was_followed(event, before):
        """A card that was bought goes into the deck in plain sight."""
        player = before.players[event.seat]
        seen_going_in = (card for card, batch in zip(player.deck, player.batches, strict=True) if batch == PUBLIC)
        return event.piece in seen_going_in


class Valhalla(Rulebook):
    def pools(self, state, viewer):
        for name in state.decks:
            yield name, _pile(state.decks, name, state.face_up * (name == "explore"))

    def shown_without_a_word(self, view, step, viewer):
        return set()


class LostLegacy(Rulebook):
    face_down_verbs = ("bury",)

    def pools(self, state, viewer):
        """The cards of one deal or shuffle that are still on the table, and about which the viewer has no clue."""
        trail, batches = state.trail, defaultdict(list)
        eyes, hinted = 1 << (8 if viewer is None else viewer), {clue.token for clue in trail.clues}
        origins = [0] * trail.size + [number for number, mix in enumerate(trail.mixes, 1) for _ in mix]
        for token in (*state.deck, *state.ruins, *(token for hand in state.hands for token in hand)):
            if not trail.seen_by[token] & eyes and token not in hinted:
                batches[origins[token]].append(Place(trail, "faces", token))
        return [("face-down cards", places) for places in batches.values()]

    def witnesses(self, event, before):
        private = event.target.startswith(("hand", "ruins")) if isinstance(event, Moved) else before.phase != "search"
        return (event.seat,) if private else None

    def shown_without_a_word(self, view, step, viewer):
        """Everything is turned up when a round ends, and the next round's cards are chosen openly."""
        return super().shown_without_a_word(view, step, viewer) if view.ending else set()


class Artifact(Rulebook):
    face_down_verbs = ("discard", "give", "want", "keep", "forgo")

    def pools(self, state, viewer):
        offering = any(hasattr(frame.node, "gives") for frame in state.stack)
        others = [player for seat, player in enumerate(state.players) if seat != viewer and not offering]
        yield "artifacts", _pile(state, "deck") + [place for each in others for place in _pile(each, "hand")]
        held = [place for each in others for place in _pile(each, "informants")]
        yield "informants", _pile(state, "informant_deck") + held
        yield "challenges", _pile(state, "challenge_deck")

    def tidy(self, state):
        for player in state.players:
            player.hand.sort()
            player.informants.sort()

    def witnesses(self, event, before):
        if not isinstance(event, Moved):
            return None
        if "deck" in (event.source, event.target) or event.source == "informants":
            return (event.seat,)
        informant = before.catalogue.informants.get(event.cause)
        return (event.seat, int(event.source.partition(":")[2])) if informant and informant.effect == "seize" else None

    def shown_without_a_word(self, view, step, viewer):
        """Of two dice only the sum is told. The answers to choose from are put in front of everyone."""
        return {"dice", "challenge"}


class Memory(Rulebook):
    def pools(self, state, viewer):
        unturned = (place for place in _pile(state, "cards") if place.index not in state.shown)
        yield "face-down cards", [place for place in unturned if place.get() not in state.found]

    def shown_without_a_word(self, view, step, viewer):
        return set()


_RULEBOOKS = {
    "arnak": Arnak(),
    "valhalla": Valhalla(),
    "lost-legacy": LostLegacy(),
    "artifact": Artifact(),
    "artifact-memory": Memory(),
}


def rulebook_of(game):
    return _RULEBOOKS.get(game.id, Rulebook())


def exchanged(rulebook, state, viewer, rng):
    """A pool's name, and the position with two of its pieces exchanged; None if nothing is hidden.

    Dice and shuffles to come stay the same, so that it can go on looking alike through a reveal.
    """
    twin = state.clone()
    pools = [(name, places) for name, places in rulebook.pools(twin, viewer) if len({p.get() for p in places}) > 1]
    if not pools:
        return None
    name, places = rng.choice(pools)
    # Pools are listed from what is held or lies on top, which is the first to matter.
    one = rng.choice(places[: rng.choice((2, len(places)))])
    other = rng.choice([place for place in places if place.get() != one.get()])
    first, second = one.get(), other.get()
    one.put(second)
    other.put(first)
    rulebook.tidy(twin)
    twin.known_moves = None
    # Everyone knows that a fare being paid can be paid.
    return (name, twin) if twin.legal_moves() and twin != state else None
