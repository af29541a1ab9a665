"""Arnak's pictures, drawn from the catalogue's records. They follow the conventions of `relictable.tabletop.art`.

glyphs      the icon language
phrases     setting glyphs and words in a box
effects     effects and costs as phrases
pictures    which icon and sky each component has (art.toml)
cards       cards, backs and the fear tile
sites       camps, undiscovered locations, site tiles, guardians and spaces
pieces      archaeologists, research tokens, idols, tiles, assistants and the moon staff
leaders     portraits, idol slots and the pieces of the leaders' boards
rival       the rival's tiles
island      the map
temple      the research panel, its steps and bridges
"""

from relictable.tables.arnak.art.cards import (
    ARTIFACT_BACK,
    FEAR_BACK,
    ITEM_BACK,
    PLAYER_BACK,
    card_phrase,
    paint_card,
    paint_fear_tile,
    paint_short_card,
)
from relictable.tables.arnak.art.effects import cost_phrase, effect_phrase, paint_effect
from relictable.tables.arnak.art.glyphs import GLYPHS, paint_glyph
from relictable.tables.arnak.art.island import paint_island
from relictable.tables.arnak.art.leaders import (
    paint_eagle,
    paint_flight_reward,
    paint_leader_card,
    paint_leader_portrait,
    paint_ritual,
    paint_slot,
    paint_slot_effects,
    paint_snack,
    paint_suitcase,
)
from relictable.tables.arnak.art.phrases import Glyph, Phrase, Sign, paint_phrase
from relictable.tables.arnak.art.pictures import board_look
from relictable.tables.arnak.art.pieces import (
    STAFF_SIZE,
    paint_assistant,
    paint_bonus_tile,
    paint_glass,
    paint_idol,
    paint_moon_staff,
    paint_notebook,
    paint_temple_stack,
    paint_worker,
    paint_worker_outline,
)
from relictable.tables.arnak.art.rival import paint_rival_back, paint_rival_chip, paint_rival_tile, rival_phrase
from relictable.tables.arnak.art.sites import (
    CAMP_SIZE,
    GUARDIAN_SIZE,
    SITE_SIZE,
    paint_camp,
    paint_guardian,
    paint_guardian_token,
    paint_site,
    paint_space,
    paint_track_guardian,
    paint_undiscovered,
)
from relictable.tables.arnak.art.temple import (
    paint_bridge,
    paint_early_tiles,
    paint_lost_temple,
    paint_price,
    paint_row_rewards,
    paint_start_step,
    paint_step,
    paint_temple,
)

__all__ = [
    "ARTIFACT_BACK",
    "CAMP_SIZE",
    "FEAR_BACK",
    "GLYPHS",
    "GUARDIAN_SIZE",
    "ITEM_BACK",
    "PLAYER_BACK",
    "SITE_SIZE",
    "STAFF_SIZE",
    "Glyph",
    "Phrase",
    "Sign",
    "board_look",
    "card_phrase",
    "cost_phrase",
    "effect_phrase",
    "paint_assistant",
    "paint_bonus_tile",
    "paint_bridge",
    "paint_camp",
    "paint_card",
    "paint_eagle",
    "paint_early_tiles",
    "paint_effect",
    "paint_fear_tile",
    "paint_flight_reward",
    "paint_glass",
    "paint_glyph",
    "paint_guardian",
    "paint_guardian_token",
    "paint_idol",
    "paint_island",
    "paint_leader_card",
    "paint_leader_portrait",
    "paint_lost_temple",
    "paint_moon_staff",
    "paint_notebook",
    "paint_phrase",
    "paint_price",
    "paint_ritual",
    "paint_rival_back",
    "paint_rival_chip",
    "paint_rival_tile",
    "paint_row_rewards",
    "paint_short_card",
    "paint_site",
    "paint_slot",
    "paint_slot_effects",
    "paint_snack",
    "paint_space",
    "paint_start_step",
    "paint_step",
    "paint_suitcase",
    "paint_temple",
    "paint_temple_stack",
    "paint_track_guardian",
    "paint_undiscovered",
    "paint_worker",
    "paint_worker_outline",
    "rival_phrase",
]
