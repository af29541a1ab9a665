"""What each component does, in plain words."""

from relictable.core.sentences import counted, listed
from relictable.games.arnak.catalogue import (
    GUARDIAN_POINTS,
    RIVAL_TEMPLE_TILE_POINTS,
    ROUNDS,
    WORKERS,
    Assistant,
    Card,
    Guardian,
    Leader,
    Power,
    RivalTile,
    Snack,
)
from relictable.games.arnak.wording import NUMERALS, a_or_an, amounts_words, clause, cost_words, describe

_ADVANCES = f"moves up one row or, once in the Lost Temple, takes a {RIVAL_TEMPLE_TILE_POINTS}-point tile"


def card_text(card: Card) -> str:
    lines = []
    if card.free:
        lines.append(f"Free action: {describe(card.free)}")
    if card.main:
        lines.append(f"{'Or main' if card.free else 'Main'} action: {describe(card.main)}")
    if card.single_use:
        lines.append("Playing it exiles it.")
    if card.when_exiled:
        lines.append(f"It cannot be played for an effect. If it is exiled: {describe(card.when_exiled)}")
    if card.delivers:
        lines.append("Free action, when you buy or gain an item: Take that item into your hand.")
    if card.returns:
        lines.append("It returns to your hand each round, even from exile.")
    if card.kind == "artifact":
        lines.append("Playing it from your hand costs 1 tablet.")
    return " ".join(lines) or "It has no effect, but can pay for travel or be discarded."


def guardian_text(guardian: Guardian) -> str:
    return (
        f"Overcome it for {cost_words(guardian.cost)} to score {GUARDIAN_POINTS} points. "
        f"Its boon, once a game: {describe(guardian.boon)}"
    )


def assistant_text(assistant: Assistant) -> str:
    timing = "main" if assistant.main else "free"
    return f"A {timing} action, once a round. Silver: {describe(assistant.silver)} Gold: {describe(assistant.gold)}"


def rival_tile_text(tile: RivalTile) -> str:
    if tile.action == "dig":
        text = f"The rival occupies the highest free site that offers {a_or_an(tile.resource)}."
    elif tile.action == "discover":
        plans = [
            f"round {NUMERALS[number]}, level {NUMERALS[level]}{' with a guardian' if guarded else ''}"
            for number, (level, guarded) in enumerate(zip(tile.levels, tile.guarded, strict=True), start=1)
            if number not in tile.idle_rounds
        ]
        text = f"The rival discovers a site in the lowest row that it can: {'; '.join(plans)}."
    elif tile.action == "research":
        text = f"The rival {_ADVANCES}. The top assistant of the tallest stack leaves the game."
    elif tile.action == "overcome":
        text = f"The rival takes the highest guardian that it faces. If it faces none, it {_ADVANCES}."
    else:
        text = f"The rival takes the {tile.action} worth the {'most' if tile.most_points else 'fewest'} points."
    idle = listed([NUMERALS[number] for number in tile.idle_rounds])
    return text + (f" It does nothing in round {idle}." if idle else "")


def power_words(power: Power) -> str:
    return clause(power.effect) + " (a main action)" * power.main


def income_text(leader: Leader) -> str:
    rounds: dict[str, list[str]] = {}
    for number, effect in enumerate(leader.each_round, 1):
        if effect:
            rounds.setdefault(clause(effect), []).append(NUMERALS[number])
    return " ".join(
        f"{'Each round' if len(numerals) == ROUNDS else f'In rounds {listed(numerals)}'}, {what}."
        for what, numerals in rounds.items()
    )


def specialist_text(leader: Leader) -> str:
    if not leader.specialist:
        return ""
    return f"Main action, once a round: send an archaeologist to the specialist to {clause(leader.specialist)}."


def flight_text(leader: Leader) -> str:
    if not leader.flight:
        return ""
    rewards = "; ".join(f"{space}, {power_words(power)}" for space, power in enumerate(leader.flight, 1))
    return f"Call your eagle back for the reward of its space or of an earlier one: {rewards}."


def archive_text(leader: Leader) -> str:
    if not leader.archive:
        return ""
    gift = f", and you {clause(leader.restocking)}" if leader.restocking else ""
    return f"Only you can buy the {leader.archive} artifacts of your archive. It is refilled once, when empty{gift}."


SUITCASE_TEXT = "Suitcase compasses only buy artifacts, and suitcase tablets only play them. They are spent first."


def snack_words(snack: Snack) -> str:
    price = amounts_words(snack.price) or "nothing"
    return price + (f" from round {NUMERALS[snack.from_round]}" if snack.from_round > 1 else "")


def snacks_text(leader: Leader) -> str:
    if not leader.snacks:
        return ""
    return (
        "Leave a snack on your archaeologist's site to dig or discover again; it cannot go back there this round. "
        f"Your snacks cost {listed([snack_words(snack) for snack in leader.snacks])}."
    )


def rituals_text(leader: Leader) -> str:
    if not leader.rituals:
        return ""
    rituals = "; ".join(f"{ritual.fear} to {clause(ritual.effect)}" for ritual in leader.rituals)
    return f"Fear that you exile goes to your ritual pile, and pays for rituals: {rituals}."


def leader_lines(leader: Leader) -> list[str]:
    lines = (
        f"You have {counted(leader.workers, 'archaeologist')}." if leader.workers != WORKERS else "",
        income_text(leader),
        specialist_text(leader),
        flight_text(leader),
        f"You may use a boon to {clause(leader.boons_as)} instead." if leader.boons_as else "",
        archive_text(leader),
        SUITCASE_TEXT if leader.archive else "",
        snacks_text(leader),
        rituals_text(leader),
        f"A blue idol slot can also: {'; or '.join(map(power_words, leader.blue))}.",
    )
    return [line for line in lines if line]
