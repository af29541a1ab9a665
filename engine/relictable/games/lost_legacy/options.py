"""What can be chosen at set-up, and the deck that follows from it."""

from relictable.core.chance import Rng, derive_seed
from relictable.core.setup import Option, Setup, Slot, first_player_option
from relictable.games.lost_legacy.catalogue import GARDENS, ORDERS, SET_NAMES, SHIP, Catalogue

SEAT_COUNTS = range(2, 7)
SELECT, ALL_JAM, RANDOM = "select", "all-jam", "random"
MOST_SEATS_WITH_16_CARDS = 4
EXAMPLE = (
    "girl-of-fate",
    "general",
    "vampire-hunter",
    "guardian",
    "gardens",
    "old-map",
    "investigation",
    "curse",
    "ambush",
)


def options_of(catalogue: Catalogue) -> tuple[Option, ...]:
    deck = Option(
        "deck",
        "Deck",
        (SHIP, GARDENS, SELECT, ALL_JAM),
        "Either set, a mixture of 16 cards, or both sets together for up to 6 players.",
        words={SHIP: "Ship", GARDENS: "Gardens", SELECT: "Select", ALL_JAM: "All Jam"},
        about={
            SHIP: "Ship Crossing the Stars, the base set. Start here.",
            GARDENS: "Hanging Gardens, the advanced set.",
            SELECT: "Choose a card for each search order, from both sets and the expansion.",
            ALL_JAM: "Both sets together, for up to 6 players.",
        },
    )
    cards = Option(
        "cards",
        "Select deck",
        (RANDOM, "example"),
        "The Select deck: drawn at random, the rulebook’s example, or one card for each search order.",
        slots=tuple(Slot(f"search order {order}", catalogue.of_order(order)) for order in ORDERS),
        needs=("deck", (SELECT,)),
        words={"example": "Rulebook’s example"} | {card.id: card.title or card.name for card in catalogue.values()},
    )
    jam = "deck", (ALL_JAM,)
    legacy = Option(
        "legacy",
        "Lost Legacy",
        (RANDOM, SHIP, GARDENS),
        "Which of the two Lost Legacy cards All Jam uses.",
        needs=jam,
        about={name: SET_NAMES[name] for name in (SHIP, GARDENS)},
    )
    expansion = Option(
        "expansion", "Expansion", (RANDOM, "off", "on"), "Whether All Jam has the four expansion cards.", needs=jam
    )
    wins = Option(
        "wins",
        "Wins needed",
        ("1", "2", "3", "4", "5"),
        "The first to win this many rounds takes the match. With 1 there is a single round, which may be drawn.",
        suggested="3",
    )
    return deck, cards, legacy, expansion, wins, first_player_option(SEAT_COUNTS[-1])


def deck_for(catalogue: Catalogue, setup: Setup) -> tuple[str, ...]:
    """The kinds of card. A draw has a stream of its own, so it never changes the deal."""
    options, rng = setup.options, Rng(derive_seed("deck", setup.seed))
    if options["deck"] == ALL_JAM:
        drawn = {"legacy": rng.choice((SHIP, GARDENS)), "expansion": rng.choice(("off", "on"))}
        legacy, expansion = (drawn[key] if options[key] == RANDOM else options[key] for key in drawn)
        return catalogue.all_jam(legacy, expansion == "on")
    if options["deck"] != SELECT:
        return catalogue.of_set(options["deck"])
    if options["cards"] == RANDOM:
        return catalogue.random_deck(rng)
    return catalogue.deck_of(EXAMPLE if options["cards"] == "example" else options["cards"].split(","))
