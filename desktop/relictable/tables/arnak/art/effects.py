"""Effects and costs in the icon language."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak import effects as fx
from relictable.games.arnak import expansion_effects as xfx
from relictable.games.arnak.effects import RESOURCES, Amounts, Cost, Effect
from relictable.tables.arnak.art.phrases import Glyph, Phrase, Sign, paint_phrase, spell
from relictable.tabletop.art import INK

LEVEL_GLYPHS = ("camp", "level1", "level2")
CURRENCIES = {"item": "coin", "artifact": "compass"}
MINUS = "−"
OR: Phrase = ("/", Sign.BREAK)
_THEN: Phrase = (Sign.BREAK,)
_COUNTED = {"guardians": "guardian", "idols": "idol", "workers": "worker", "items": "item", "artifacts": "artifact"}
_FORFEITS: dict[str, Phrase] = {
    "snack": spell("snack"),
    "boon": ("Spend", Glyph("guardian")),
    "slotted idol": ("Slotted", Glyph("idol")),
}
_PERKS: dict[str, Phrase] = {
    "guardians": ("1 of 2", Glyph("guardian")),
    "sites": ("1 of 2", Glyph("site")),
    "exile": (Glyph("idol_exile"),),
}

_FIXED: dict[type[Effect], Phrase] = {
    fx.Upgrade: spell("upgrade"),
    fx.Pass: spell("pass"),
    fx.Fear: spell("fear"),
    fx.Discard: spell("discard"),
    fx.Exile: spell("exile"),
    fx.Unslot: ("Unslot", Glyph("idol")),
    fx.ExileRightmostItem: (Glyph("exile"), "last", Glyph("item")),
    fx.Salvage: ("Take exiled", Glyph("item")),
    fx.SendToCampTwice: (Glyph("worker"), "to", Glyph("camp"), Sign.BREAK, "use twice"),
    fx.Recall: (Glyph("worker"), "home"),
    fx.LureGuardian: ("Move", Glyph("guardian"), Sign.BREAK, "use", *spell("camp", "level1")),
    fx.FreeNotebookStep: (Glyph("notebook"), "+1 row"),
    fx.Recruit: spell("silver"),
    fx.Rescue: spell("rescue"),
    fx.Promote: spell("gold"),
    fx.SwapAssistant: ("Swap", Glyph("assistant")),
    xfx.FearToHand: (Glyph("fear"), "to hand"),
    xfx.CopyItem: ("Use any", Glyph("item"), Sign.BREAK, "in the row"),
    xfx.IdolEffect: spell("idol_effect"),
    xfx.SlotEffect: (Glyph("idol"), "slot effect"),
    xfx.ReadyGuardian: spell("ready"),
    xfx.RecruitOrPromote: (Glyph("silver"), "/", Glyph("gold")),
    xfx.BorrowBoth: ("Borrow", Sign.BREAK, *spell("silver", "gold")),
    xfx.TrackArtifact: spell("artifact"),
    xfx.Erupt: spell("erupt"),
    xfx.AdvanceEagle: spell("eagle"),
    xfx.ExchangeArchive: ("Swap", *spell("archive", "artifact")),
    xfx.PerformRitual: spell("ritual"),
}


def _joined(phrases: Iterable[Phrase], between: Phrase) -> Phrase:
    result: Phrase = ()
    for phrase in phrases:
        result += (*between, *phrase) if result else phrase
    return result


def _amounts(amounts: Amounts, numbered_from: int = 3) -> Phrase:
    """Tokens one by one, except that a larger sum of money is one token with a number on it."""
    phrase: Phrase = ()
    for name, amount in zip(RESOURCES, amounts, strict=True):
        numbered = amount >= (numbered_from if name in CURRENCIES.values() else 4)
        phrase += (Glyph(name, amount),) if numbered else (Glyph(name),) * amount
    return phrase


def _discount(saved: Phrase) -> Phrase:
    return (MINUS, *saved) if saved else ()


def _price_off(kinds: tuple[str, ...], discount: int) -> Phrase:
    if len(kinds) > 1:
        return (Sign.BREAK, f"{MINUS}{discount}") if discount else ()
    return _discount((Glyph(CURRENCIES[kinds[0]], discount),) if discount else ())


def _levels(levels: tuple[int, ...]) -> Phrase:
    return spell("site") if len(levels) == len(LEVEL_GLYPHS) else spell(*(LEVEL_GLYPHS[level] for level in levels))


def _activation(effect: fx.Activate) -> Phrase:
    if effect.where == "row":
        return ("Use", *_levels(effect.levels), Sign.BREAK, "in", Glyph("worker"), "row")
    verb = {"any": "Use", "empty": "Use empty", "own": "Use your", "occupied": "Use taken"}[effect.where]
    fee = _amounts(effect.level_two_fee, 2)
    sites = _levels(effect.levels) * effect.count
    return (verb, *sites, *((Sign.BREAK, Glyph("level2"), "costs", *fee) if fee else ()))


def cost_phrase(cost: Cost) -> Phrase:
    extras = ("discard",) * cost.discard + ("idol",) * cost.idol
    return (*spell(*cost.travel, *extras), *_amounts(cost.resources))


def effect_phrase(effect: Effect) -> Phrase:
    match effect:
        case fx.Steps(parts):
            return _joined(map(effect_phrase, parts), _THEN)
        case fx.Choose((first, xfx.ExileSelf() as second), 1):
            return (*in_one_row(first), *OR, *effect_phrase(second))
        case fx.Choose(options, 1):
            return _joined(map(effect_phrase, options), OR)
        case fx.Choose(options, count):
            return (f"Any {count} of", Sign.BREAK, *_joined(map(terse_phrase, options), ()))
        case fx.Trade(fx.NO_COST, reward):
            return effect_phrase(reward)
        case fx.Trade(cost, reward):
            # A break inside the reward would leave part of it looking free.
            return (*cost_phrase(cost), Sign.YIELDS, Sign.BREAK, *in_one_row(reward))
        case fx.Gain(amounts):
            return _amounts(amounts)
        case fx.GainPer(per, resource, limit):
            each: Phrase = (Glyph(RESOURCES[resource]), "per", Glyph(_COUNTED[per]))
            return (*each, Sign.BREAK, f"up to {limit}") if limit else each
        case fx.Travel(icons):
            return spell(*icons)
        case fx.ThisRound("fearless"):
            return (Glyph("guardian"), Glyph("fear", struck_out=True))
        case fx.ThisRound("planes"):
            return ("All travel", Glyph("plane"))
        case fx.ThisRound("topdeck"):
            return (Glyph("item"), "atop deck")
        case fx.Draw(count, bottom):
            return (*spell("draw") * count, *(("bottom",) if bottom else ()))
        case fx.Look(most, bottom):
            return (Glyph("look"), f"{'bottom' if bottom else 'top'} {most}", Sign.BREAK, Glyph("draw"), "keep 1")
        case fx.Buy(kinds, discount, exiled=True):
            return (*effect_phrase(fx.Buy(kinds, discount)), Sign.BREAK, "use, then", Glyph("exile"))
        case fx.Buy(kinds, discount):
            return (*(("Buy",) if len(kinds) == 1 else ()), *spell(*kinds), *_price_off(kinds, discount))
        case fx.Browse(kind, discount):
            return (Glyph("look"), "top", Glyph(kind), Sign.BREAK, *effect_phrase(fx.Buy((kind,), discount)))
        case fx.FreeCard(kind, "bottom"):
            return spell(f"free_{kind}")
        case fx.FreeCard(kind, place):
            return ("Free", Glyph(f"free_{kind}"), Sign.BREAK, "to hand" if place == "hand" else "atop deck")
        case fx.Send(travel, dig_only=True):
            return ("Dig", *_discount(spell(*travel)))
        case fx.Send(travel, compasses):
            saved = (*spell(*travel), *((Glyph("compass", compasses),) if compasses else ()))
            return (Glyph("worker"), *_discount(saved))
        case fx.Activate():
            return _activation(effect)
        case fx.Relocate(levels, origins):
            start = () if origins == fx.ANY_LEVEL else _levels(origins)
            return ("Move", Glyph("worker"), Sign.BREAK, *start, "to", *_levels(levels))
        case fx.Scout(level):
            return ("Use top", Glyph(LEVEL_GLYPHS[level]))
        case fx.Overcome("own"):
            return spell("overcome")
        case fx.Overcome():
            return (Glyph("overcome"), Sign.BREAK, "if unopposed")
        case fx.Research(discount):
            return (Glyph("research"), *_discount(_amounts(discount)))
        case fx.Refresh(count):
            return spell("refresh") * count
        case fx.Borrow(bury=True):
            return ("Use", Glyph("bury"))
        case fx.Borrow(gold, paired=paired):
            side, other_side = spell("gold", "silver") if gold else spell("silver", "gold")
            return ("Borrow", side, *(("then", other_side) if paired else ()))
    return _expansion_phrase(effect)


def in_one_row(effect: Effect) -> Phrase:
    return tuple(mark for mark in effect_phrase(effect) if mark is not Sign.BREAK)


def _expansion_phrase(effect: Effect) -> Phrase:
    match effect:
        case xfx.Tiers(counting, thresholds, options):
            tiers = ((f"{least}:", *in_one_row(each)) for least, each in zip(thresholds, options, strict=True))
            return (Glyph(_COUNTED[counting]), *_joined(tiers, _THEN))
        case xfx.PickByRows(thresholds, options):
            rows = "/".join(map(str, thresholds))
            return (Glyph("glass"), rows, Sign.BREAK, f"1–{len(thresholds)}", *_joined(map(effect_phrase, options), ()))
        case xfx.IfAlone(alone, otherwise):
            return ("Alone", *effect_phrase(alone), Sign.BREAK, "else", *effect_phrase(otherwise))
        case xfx.Forfeit(piece, reward):
            return (*_FORFEITS[piece], Sign.YIELDS, *_THEN * (piece != "snack"), *in_one_row(reward))
        case xfx.ExileSelf(reward):
            return (Glyph("exile_self"), Sign.YIELDS, *in_one_row(reward))
        case xfx.Sift(times):
            return (f"{times}×", *spell("draw", "discard"))
        case xfx.SortTop(most, exiles):
            return (Glyph("look"), f"top {most}", Sign.BREAK, *spell("exile") * exiles, "/", Glyph("draw"))
        case xfx.DrawAndDrop(count, reward):
            return (*spell("draw") * count, Sign.BREAK, Glyph("discard"), Sign.YIELDS, *in_one_row(reward))
        case xfx.ExileFromRow(leftmost_item=True):
            return (Glyph("exile"), "first", Glyph("item"))
        case xfx.ExileFromRow(fx.NOTHING, fx.NOTHING):
            return (Glyph("exile"), "in the row")
        case xfx.ExileFromRow(for_item, for_artifact):
            item = (*spell("exile", "item"), Sign.YIELDS, *_amounts(for_item))
            return (*item, *OR, *spell("exile", "artifact"), Sign.YIELDS, *_amounts(for_artifact, 2))
        case xfx.NextTrip(icons):
            return ("Next", Glyph("worker"), Sign.BREAK, *_discount(spell(*icons)))
        case xfx.OnDiscovery(perk):
            return _PERKS[perk]
        case xfx.BoonsAs(other):
            return (Glyph("guardian"), "boons", Sign.BREAK, "give", *effect_phrase(other))
        case xfx.Stow(amounts):
            return spell(*(f"suitcase {name}" for name, n in zip(RESOURCES, amounts, strict=True) for _ in range(n)))
    return _FIXED[type(effect)]


def terse_phrase(effect: Effect) -> Phrase:
    """For a space too small for a verb."""
    return tuple(mark for mark in in_one_row(effect) if mark not in ("Use", "Buy"))


def paint_effect(painter: QPainter, rect: QRectF, effect: Effect, largest: float = 38) -> None:
    """An effect in one or two rows of glyphs no taller than `largest`."""
    paint_phrase(painter, rect, effect_phrase(effect), INK, largest)


def paint_cost(painter: QPainter, rect: QRectF, cost: Cost, ink: str = INK, largest: float = 38) -> None:
    paint_phrase(painter, rect, cost_phrase(cost), ink, largest)
