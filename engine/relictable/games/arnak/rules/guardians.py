"""Overcoming and luring guardians. Research tokens face the one on the track as archaeologists would."""

from dataclasses import dataclass

from relictable.core.moves import Move, move
from relictable.games.arnak import effects as fx
from relictable.games.arnak.effects import CAMP, LEVEL_I
from relictable.games.arnak.position import RULES, Position
from relictable.games.arnak.rules.decision import Decision
from relictable.games.arnak.rules.discovery import use_site
from relictable.games.arnak.rules.payment import can_pay, charge, why_unpayable
from relictable.games.arnak.rules.sites import NOT_THERE, OCCUPIED, why_not_site


@dataclass(frozen=True, slots=True)
class WinGuardian:
    location: str


def faced_places(state: Position) -> list[str]:
    """The places of the guardians that the player may pay to overcome."""
    faced = state.faced_by(state.turn)
    return [*faced, state.track.guardian_space] if state.tokens_at_guardian(state.turn) else faced


def overcome_moves(state: Position) -> list[Move]:
    places = faced_places(state) if state.ground.guardians or state.temple.guardian else ()
    if not places:
        return []
    guardians = state.box.guardians
    return [move("overcome", at) for at in places if can_pay(state, guardians[state.guardian_at(at)].cost)]


def overcome(state: Position, location: str) -> None:
    guardian = state.box.guardians[state.guardian_at(location)]
    state.push(guardian.id, WinGuardian(location))
    charge(state, guardian.cost, guardian.id, destination=location)


def why_no_overcoming(state: Position, location: str) -> str:
    if fault := _why_not_faced(state, location):
        return fault
    guardian = state.box.guardians[state.guardian_at(location)]
    return why_unpayable(state, f"The {guardian.name}", guardian.cost)


def _why_not_faced(state: Position, location: str) -> str:
    if not state.guardian_at(location):
        return "There is no guardian there."
    if location in faced_places(state):
        return ""
    return "You have no research token on that guardian's space." if location in state.track.spaces else NOT_THERE


def win_guardian(state: Position, location: str) -> None:
    guardian = state.guardian_at(location)
    if location == state.track.guardian_space:
        state.reveals += state.guardian_is_hidden()
        state.temple.guardian = ""
    else:
        del state.ground.guardians[location]
    state.player.guardians.append(guardian)
    if not state.is_rival(state.turn):
        state.player.boons.append(guardian)
    state.tell("overcome", guardian)
    state.moved(guardian, location, "guardians")


@RULES.step(WinGuardian)
def _win_guardian(state: Position, node: WinGuardian, cause: str) -> None:
    win_guardian(state, node.location)


@RULES.question(fx.Overcome)
class _Overcome(Decision[fx.Overcome]):
    kind, verbs = "overcome", ("overcome",)

    def fault(self, state: Position, node: fx.Overcome, location: str) -> str:
        if node.where == "own" or not state.guardian_at(location):
            return _why_not_faced(state, location)
        if location != state.track.guardian_space:
            opposed = any(seat != state.turn for seat in state.occupants(location))
            return "An opponent's archaeologist is at that site." if opposed else ""
        if state.guardian_is_hidden():
            return "That guardian has not been revealed."
        return "" if state.reached_guardian() == [state.turn] else "An opponent has reached that guardian's row."

    def options(self, state: Position, node: fx.Overcome) -> list[Move]:
        places = sorted(state.ground.guardians) + [state.track.guardian_space] * bool(state.temple.guardian)
        return [move("overcome", at) for at in places if not self.fault(state, node, at)]

    def choose(self, state: Position, node: fx.Overcome, choice: Move, cause: str) -> None:
        win_guardian(state, choice.args[0])

    def ask(self, state: Position, node: fx.Overcome) -> str:
        return "Overcome a guardian, for free."

    def refuse(self, state: Position, node: fx.Overcome, choice: Move) -> str:
        return self.fault(state, node, choice.arg())


@RULES.question(fx.LureGuardian)
class _LureGuardian(Decision[fx.LureGuardian]):
    kind, verbs = "lure", ("lure",)

    def fault(self, state: Position, source: str, target: str) -> str:
        if source == state.track.guardian_space and state.temple.guardian:
            return "Nothing moves the guardian of the research track."
        if fault := _why_not_faced(state, source) or why_not_site(state, target, (CAMP, LEVEL_I)):
            return fault
        if state.occupants(target):
            return OCCUPIED
        return "That site has a guardian already." if target in state.ground.guardians else ""

    def options(self, state: Position, node: fx.LureGuardian) -> list[Move]:
        return [
            move("lure", source, target)
            for source in state.faced_by(state.turn)
            for target in state.island.locations
            if not self.fault(state, source, target)
        ]

    def choose(self, state: Position, node: fx.LureGuardian, choice: Move, cause: str) -> None:
        source, target = choice.args
        guardian = state.ground.guardians[target] = state.ground.guardians.pop(source)
        state.tell("lure", guardian, state.ground.sites[target])
        state.moved(guardian, source, target, cause)
        use_site(state, target)

    def ask(self, state: Position, node: fx.LureGuardian) -> str:
        return "Move a guardian that you face."

    def hint(self, state: Position, node: fx.LureGuardian) -> str:
        return "You use the empty camp or level I site that it goes to."

    def refuse(self, state: Position, node: fx.LureGuardian, choice: Move) -> str:
        return self.fault(state, choice.arg(), choice.arg(1))
