"""What a fogged position is worth to the seat whose turn it is."""

from dataclasses import replace

from relictable.bots.arnak.fog import BLANK, Unseen
from relictable.bots.arnak.ladder import ladder_of
from relictable.bots.arnak.planner import Deal, Planner, Prospects
from relictable.bots.arnak.prices import Asset, mean, prices_of
from relictable.bots.arnak.purse import Purse, pack
from relictable.bots.arnak.slots import filled_by
from relictable.bots.arnak.weights import POINT, Weights
from relictable.games.arnak import effects as fx
from relictable.games.arnak.catalogue import FEAR_TILE_POINTS, GUARDIAN_POINTS, PILOT_PRICE, ROUNDS
from relictable.games.arnak.player import Kit, Player
from relictable.games.arnak.rules import guardians, market, snacks
from relictable.games.arnak.rules.payment import can_pay
from relictable.games.arnak.rules.row import KINDS
from relictable.games.arnak.scoring import points_by_category
from relictable.games.arnak.state import ArnakState

_OPTION = 4
"""The little that it is worth to keep a choice open, such as a card's travel icons."""
_ARCHIVE_SHARE = 5
"""What the best artifact of an archive counts for, so that a swap is made for a better one."""
_CLOSING_SHARE = 15
"""What unspent resources count for once the last archaeologist has gone out for the last time."""


def _trips_left(state: ArnakState) -> int:
    player = state.player
    return player.home + len(snacks.unused(state)) if player.kit.snacks else player.home


class Judge:
    """Compares positions within one turn. The values of different judges cannot be compared."""

    def __init__(self, state: ArnakState, unseen: Unseen, weights: Weights) -> None:
        self.last_round = state.round == ROUNDS
        self._closing = self.last_round and not (_trips_left(state) and state.player.hand)
        if self._closing:
            weights = weights._replace(unspent_share=_CLOSING_SHARE, foresight_share=0, idol=0)
        self.weights = weights
        self.prices = prices = prices_of(state.box, weights, state.player.kit.leader)
        arrivals = state.temple.arrivals
        place = arrivals.index(state.turn) if state.turn in arrivals else len(arrivals)
        self._ladder = ladder_of(prices, state.track, state.track.arrival_points[place])
        drawn = [prices.cards[card] for card in unseen.cards]
        average = Asset(mean(card.waiting for card in drawn), mean(card.use for card in drawn), 0, 0, 0)
        self.cards = prices.cards | {BLANK: average}
        self._unseen_sites = [prices.kept(mean(prices.sites[tile] for tile in tiles)) for tiles in unseen.site_tiles]
        self._digs = self._open_sites(state)
        discoveries = self._discoveries(state)
        self._planner = self._barred_planner = Planner(state, prices, self._ladder, discoveries)
        if state.temple.guardian:
            self._barred_planner = Planner(state, prices, self._ladder, discoveries, state.track.guardian_space)

    def playing_on(self, state: ArnakState, planning: bool = True) -> int:
        """The worth with the rest of the round still to be played."""
        player, weights, prices = state.player, self.weights, self.prices
        if player.passed:
            # The last round's `passing` counts printed points, which cannot be compared with the worth of playing on.
            final = prices.idols(player.idols, filled_by(player)) + self._lasting(state)
            return final if self.last_round else self.passing(state)
        worth, purse, travellers = self._means(player, _trips_left(state))
        if player.kit.snacks:
            worth -= sum(prices.kept(prices.amounts(price)) for price in snacks.unused(state).values())
        filled = filled_by(player)
        deals = self._bargains(state) if self._closing else []
        for location in guardians.faced_places(state):
            if state.guardian_at(location) == BLANK:
                worth += weights.guardian + weights.armed * (bool(player.resources[fx.ARROWHEAD]) + bool(player.home))
            elif deal := self._overcoming(state, state.guardian_at(location)):
                deals.append(deal)
        idle = prices.unspent(purse) + prices.idols(player.idols, filled)
        if planning and weights.plan_share:
            digs = tuple(dig for space, dig in self._digs if space not in state.ground.workers) if travellers else ()
            prospects = Prospects(player.glass, player.notebook, tuple(deals), travellers, digs)
            planner = self._barred_planner if state.temple.guardian else self._planner
            planned = planner.best(purse, player.idols, filled, prospects)
            worth += (planned - idle) * weights.plan_share // 100
        return worth + idle + self._lasting(state)

    def passing(self, state: ArnakState) -> int:
        """The worth if the seat did no more this round than cash in its free actions."""
        player, prices = state.player, self.prices
        if self.last_round:
            # Resources score nothing, but gathering them does no harm and may yet add up to something.
            return sum(points_by_category(state, state.turn)) * POINT + sum(player.resources)
        assets = [self.cards[card] for card in player.hand] + self._ready_assistants(player)
        cash = [asset.cash for asset in assets if asset.cash]
        worth = prices.unspent(pack(player.resources) + sum(cash)) - _OPTION * len(cash)
        if player.kit.eagle and player.kit.eagle == len(prices.board.flight):
            worth -= prices.kept(prices.eagle_step)  # At the end of its track, it would lose the next round's step.
        return worth + prices.idols(player.idols, filled_by(player)) + self._lasting(state)

    def _ready_assistants(self, player: Player) -> list[Asset]:
        return [self.prices.assistants[each.id, each.gold] for each in player.assistants if each.ready]

    def _lasting(self, state: ArnakState) -> int:
        """All that outlasts the round, but for resources and idols."""
        player, cards, ladder, ground = state.player, self.cards, self._ladder, state.ground
        worth = ladder.glass[player.glass] + ladder.notebook[player.notebook]
        worth += POINT * (
            sum(player.temple_tiles) + GUARDIAN_POINTS * len(player.guardians) + FEAR_TILE_POINTS * player.fear_tiles
        )
        for card in player.cards():
            worth += cards[card].owning
        for hired in player.assistants:
            worth += self.prices.assistants[hired.id, hired.gold].owning
        for guardian in player.boons:
            worth += self.prices.boons[guardian]
        if "fearless" not in player.lasting:
            for space, owner in ground.workers.items():
                if owner == state.turn and state.island.spaces[space].location in ground.guardians:
                    worth += self.prices.fear
            if state.temple.guardian:
                worth += self.prices.fear * state.tokens_at_guardian(state.turn)
        if player.kit.leader:
            worth += self._kit(player.kit)
        if player.idols and ladder.rows[player.glass] < ladder.last_toll_row:
            worth += self.weights.glass_row * ladder.rows[player.glass] // 2
        # A blank tile gives nothing, so the seat is credited with an average one for each that has left its stack.
        for stack, average in zip(ground.site_stacks, self._unseen_sites, strict=True):
            worth -= (len(stack.tiles) - stack.known) * average
        return worth

    def _kit(self, kit: Kit) -> int:
        prices = self.prices
        flight = kit.eagle * prices.eagle_step
        archive = max((self.cards[card].use + self.cards[card].owning for card in kit.archive), default=0)
        return (
            prices.kept(flight + prices.stowed(kit.suitcase))
            + kit.ritual_fear * prices.ritual_fear
            + archive * _ARCHIVE_SHARE // 100
        )

    def _means(self, player: Player, trips: int) -> tuple[int, Purse, int]:
        """The worth of the hand, assistants and archaeologists, the purse with their cash, and how many can travel.

        The least useful cards are set aside as fares.
        """
        weights, prices, purse = self.weights, self.prices, pack(player.resources)
        hand = sorted(self.cards[card] for card in player.hand)
        fares, lifts = hand[:trips], player.resources[fx.COIN] // PILOT_PRICE
        worth = sum(weights.worker + weights.vehicle * bool(fare.vehicles) + fare.waiting // 4 for fare in fares)
        for card in hand[trips:]:
            purse += card.cash
            worth += _OPTION * (1 + card.vehicles) + (0 if card.cash else card.waiting)
        for assistant in self._ready_assistants(player):
            purse += assistant.cash
            lifts += bool(assistant.vehicles)
            worth += (_OPTION if assistant.vehicles else -_OPTION) if assistant.cash else assistant.waiting
        if without_fare := trips - len(fares):
            lifts = min(without_fare, lifts + len(prices.travel_boons.intersection(player.boons)))
            worth += lifts * max(-weights.stranded, weights.worker + weights.vehicle - prices.pilot)
            return worth - (without_fare - lifts) * weights.stranded, purse, len(fares) + lifts
        return worth, purse, len(fares)

    def _overcoming(self, state: ArnakState, guardian: str) -> Deal | None:
        prices, cost = self.prices, state.box.guardians[guardian].cost
        other_costs = replace(cost, resources=fx.NOTHING)
        if not can_pay(state, other_costs):
            return None
        gain = GUARDIAN_POINTS * POINT + prices.boons[guardian] - prices.kept(prices.cost(other_costs))
        return pack(cost.resources), gain - prices.fear * ("fearless" not in state.player.lasting)

    def _bargains(self, state: ArnakState) -> list[Deal]:
        """The card of each kind that gives the most points for its price."""
        deals = []
        for kind in KINDS:
            if cards := [state.box.cards[card] for card in state.shelf(kind).row if card]:
                card = max(cards, key=lambda card: card.points * POINT // (card.cost + 1))
                deals.append((pack(market.price(card, market.ANY_PURCHASE)), card.points * POINT))
        return deals

    def _open_sites(self, state: ArnakState) -> list[tuple[str, Deal]]:
        """The cheapest free space of each discovered site, and what a dig there brings."""
        prices, digs = self.prices, []
        for location in state.island.locations.values():
            space = next((space for space in location.spaces if state.is_free(space.id)), None)
            if space and location.id not in state.player.kit.snacks and (site := state.ground.sites.get(location.id)):
                found, besides = prices.finds[site]
                besides += prices.fear * (location.id in state.ground.guardians)
                fare = prices.kept(prices.icons(space.travel) - prices.icons(("boot",)))
                digs.append((space.id, (found, besides - fare - self.weights.worker - self.weights.doubt)))
        return digs

    def _discoveries(self, state: ArnakState) -> list[Deal]:
        weights, player, prices = self.weights, state.player, self.prices
        places = (state.island.locations[location] for location in state.ground.idols)
        deals, filled = [], filled_by(player)
        for level, compasses, idols in sorted({(place.level, place.compasses, place.idols) for place in places}):
            found = self._unseen_sites[level - 1] + prices.kept(weights.coin)
            found += prices.idols(player.idols + idols, filled) - prices.idols(player.idols, filled)
            trip = weights.worker + level * prices.icons(("car",))
            deals.append((pack(fx.amount_of(fx.COMPASS, compasses)), found + weights.guardian + prices.fear - trip))
        return deals
