"""Names for the moves whose labels, such as "Dig here", mean nothing away from the table."""

from dataclasses import replace

from relictable.core.moves import Move
from relictable.core.sentences import listed
from relictable.games.arnak.catalogue import LOST_TEMPLE
from relictable.games.arnak.rules.payment import PILOT
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import NUMERALS, TOKEN_NAMES, cost_words, icons_words
from relictable.tables.arnak.top_ups import split
from relictable.tables.arnak.zooms import component_zoom
from relictable.tabletop.layout import Offer

_ORDINALS = ("first", "second", "third", "fourth")


def name_of(view: ArnakView, seat: int, offer: Offer) -> str:
    """Empty where the label and the pieces' names say enough."""
    uses, rest = split(offer.moves)
    if uses:
        words = name_of(view, seat, replace(offer, moves=rest, hint=""))
        return f"Use {listed([_held(view, seat, each.arg()) for each in uses])}, then {words[0].lower()}{words[1:]}"
    action, *fare = offer.moves
    subject, hint = action.arg(), offer.hint.rstrip(".")
    match action.verb:
        case "dig":
            words = f"Dig at {_space(view, subject)}"
        case "discover":
            words = f"Discover {_space(view, subject)}"
        case "relocate":
            words = f"Move your archaeologist from {_space(view, subject)} to {_space(view, action.arg(1))}"
        case "recall":
            words = f"Bring your archaeologist home from {_space(view, subject)}"
        case "overcome":
            words = f"Overcome the {_title(view, view.guardians.get(subject) or view.track_guardian or '')}"
        case "research":
            return _research(view, action)
        case "idol":
            slot = f"slot {action.arg(1)}" if action.arg(1) else "a slot"
            return f"Put an idol in {slot}: {hint[0].lower()}{hint[1:]}"
        case "boon":
            return f"Use the {_title(view, subject)}’s boon: {hint[0].lower()}{hint[1:]}"
        case "pay":
            return "Hire a pilot" if subject == PILOT else f"Pay with {_held(view, seat, subject)}"
        case "buy":
            return f"Buy {_title(view, subject)}"
        case "temple":
            return f"Buy the temple tile that costs {cost_words(view.track.stacks[subject].cost)}"
        case "play" if view.box.cards[subject].free and view.box.cards[subject].main:
            return f"Play {_held(view, seat, subject)} as a {'main' if action.arg(1) else 'free'} action"
        case "play" | "discard" if offer.source.startswith("card:"):
            return f"{action.verb.capitalize()} {_held(view, seat, subject)}"
        case "exile" if action.arg(1) in ("hand", "play"):
            place = "hand" if action.arg(1) == "hand" else "play area"
            return f"Exile {_held(view, seat, subject)} from your {place}"
        case _:
            return ""
    words += "".join(f", paying with {_held(view, seat, pay.arg())}" for pay in fare)
    return f"{words}. {hint}" if hint else words


def _title(view: ArnakView, component: str) -> str:
    zoom = component_zoom(view.box, component)
    return zoom.title if zoom else component


def _held(view: ArnakView, seat: int, component: str) -> str:
    """Starting cards of one name differ in their travel."""
    cards, mine = view.box.cards, view.seats[seat]
    card = cards.get(component)
    others = (cards[each] for each in (*mine.hand, *mine.play) if each)
    if card and any(other.name == card.name and other.travel != card.travel for other in others):
        return f"the {card.name} that gives {icons_words(card.travel)}"
    return _title(view, component)


def _space(view: ArnakView, space_id: str) -> str:
    space = view.island.spaces[space_id]
    location = view.island.locations[space.location]
    if tile := view.sites.get(location.id):
        return f"the {_title(view, tile)}{'' if space == location.spaces[0] else ' (second space)'}"
    rows = {each.row for each in view.island.locations.values() if each.level == location.level}
    row = "" if len(rows) == 1 else " of the lower row" if location.row == min(rows) else " of the upper row"
    return f"the {_ORDINALS[location.column - 1]} level {NUMERALS[location.level]} site{row}"


def _research(view: ArnakView, action: Move) -> str:
    space = view.track.spaces[action.arg(1)]
    row = [each for each in view.track.spaces.values() if each.row == space.row]
    place = "the Lost Temple" if space.id == LOST_TEMPLE else f"row {space.row}"
    if len(row) > 1:
        place = f"the {'left' if space == row[0] else 'right' if space == row[-1] else 'middle'} space of {place}"
    words = f"Move the {TOKEN_NAMES[action.arg()]} to {place}"
    return f"{words}, for {cost_words(space.costs[int(action.arg(2)) - 1])}" if action.arg(2) else words
