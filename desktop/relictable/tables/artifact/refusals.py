"""What a gesture that plays nothing was meant to do, so that the rules can say why not."""

from relictable.core.moves import Move, move
from relictable.games.artifact.goods import ANY_INFORMANT, COIN
from relictable.games.artifact.rules.trading import Draft
from relictable.games.artifact.rules.turn import BUY, EARN, TRADE
from relictable.games.artifact.view import View
from relictable.tables.artifact import places
from relictable.tabletop.layout import Moves
from relictable.tabletop.table import Context


def _parts(key: str | None) -> tuple[str, str]:
    kind, _, rest = (key or "").partition(":")
    return kind, rest.partition(":")[0]


def meant(context: Context, source: str, target: str | None) -> Move | Moves | str | None:
    view: View = context.view
    (kind, name), (place, there) = _parts(source), _parts(target)
    country = there if place in ("country", "team") else ""

    def trading(verb: str, good: str) -> Moves:
        return (move(verb, good),) if isinstance(view.offer, Draft) else (TRADE, move(verb, good))

    good = {"card": name, "informant": name, "team": source, places.PURSE: COIN}.get(kind)
    if good and (place == places.GIVE or (kind == "card" and target == places.DECK)):
        return trading("give", good)
    if kind in ("country", "team") and place == places.GET:
        return trading("want", good or name)
    if good and place == places.GET:
        return "What is yours goes under “You give”."
    if good and place == "seat" and kind != "informant":
        return "Put it under “You give” first, and then choose who to offer it to."
    match kind:
        case "card" if country:
            home = view.catalogue.countries[name]
            return move("return", name) if country == name else f"The {home.artifact} belongs in {home.name}."
        case places.SUPPLY | places.PURSE if country:
            return move("build", country) if kind == places.SUPPLY else "To build, drag an ARTeam piece there."
        case places.PURSE if target == places.INFORMANTS:
            return BUY
        case "informant" if country or place in ("seat", "pawn"):
            return move("play", name, country or str(int(there) + 1))
        case "informant" if target is None:
            return move("play", name)
        case "country" if target is None and context.legal_moves:
            return trading("want", name) if name in view.teams else move("build", name)
        case places.BUY if target is None:
            return BUY
        case "ask coin" | "ask informant":
            return move("want", COIN if source == "ask coin" else ANY_INFORMANT)
    return EARN if source == places.CHALLENGES and target is None else None
