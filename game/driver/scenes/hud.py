"""A frame's HUD values."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.actions import Action
from game.content.resources import Resource
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.driver.build import boon_cards
from game.driver.scenes.kit import button_title, icons_of
from game.driver.scenes.strain import exhaustion, strain_effect
from game.scene import hud
from game.scene.hud import MAX_LISTED, Boss, Button, Card, Gauge, Panel, Prompt, ResourceBar, Status
from game.scene.values import MAX_TEXT, Point, Timer, amount, direction, point
from game.sim.behaviours.phases import Phases
from game.sim.level.encounter import boss_of
from game.sim.level.objective import objective_of
from game.sim.physics.geometry import distance, normalize, vector_between
from game.sim.physics.pathfinding import waypoint
from game.sim.players.hints import shown_hint
from game.sim.players.kit import kit_of
from game.sim.players.usable import touch_range_of, usable
from game.sim.rewards.loot import Loot, card_of
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Ability, AbilitySystem, Applied, Effect, Granted, Notice

_TICKS_BETWEEN_PANELS = 4
_TICKS_BETWEEN_WAYS = TICK_RATE // 4
# Of standing still, or of wandering, before the way is shown.
_IDLE_TICKS, _LOST_TICKS = TICK_RATE * 3 // 2, 12 * TICK_RATE
_ARRIVED = 40  # units from the objective


class _Price(NamedTuple):
    affordable: bool
    cost: float
    attribute: str
    paid_from: tuple[str, ...] = ()


_FREE = _Price(True, 0.0, "")


class HudValues:
    """Finds what is costly to find, and slow to change, only every few ticks."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._boss: tuple[Fighter, str, tuple[float, ...]] | None = None
        self.forget()
        run.world.observe(self._on_change, "changed")

    def forget(self) -> None:
        self._panels: dict[int, Panel] = {}
        self._prices: dict[int, dict[str, _Price]] = {}
        """By hero and ability, until an attribute that bears on it changes."""
        self._boons: dict[int, tuple[object, tuple[Card, ...]]] = {}
        self._ways: dict[int, Point | None] = {}
        self._moved_at: dict[int, int] = {}
        self._fought_at = self._run.tick

    def find_boss(self) -> None:
        """Call it when fighters have come or gone."""
        self._boss = None
        if boss := boss_of(self._run):
            running = (granted.behaviour for granted in boss.system.abilities())
            phases = [each.at for one in running if isinstance(one, Phases) for each in one.settings.phases]
            self._boss = (
                boss,
                (boss.character.title or boss.character.name)[:MAX_TEXT],
                tuple(phases[:MAX_LISTED]),
            )

    def boss(self) -> Boss | None:
        if self._boss is None or self._boss[0].id not in self._run.fighters:
            return None
        fighter, title, phases = self._boss
        system = fighter.system
        return Boss(fighter.id, title, _gauge(system, "health"), phases, _resources(self._run, system))

    def players(self) -> tuple[hud.Player, ...]:
        if self._run.encounter.name is not None:
            self._fought_at = self._run.tick
        return tuple(map(self._player, range(len(self._run.players))))

    def _player(self, number: int) -> hud.Player:
        run, player = self._run, self._run.players[number]
        hero, system, stats = run.fighters.get(player.hero), run.system_of(player), player.stats
        if number not in self._panels or run.tick % _TICKS_BETWEEN_PANELS == 0:
            if run.tick % TICK_RATE == 0:  # A cost may also follow a tag, or a guest's correction.
                self._prices.pop(player.hero, None)
            prices = self._prices.setdefault(player.hero, {})
            panel = _panel(hero, player, prices, self._boon_cards(player)) if hero else Panel()
            if panel != self._panels.get(number):  # One that stays the same object is quick to compare.
                self._panels[number] = panel
        character = hero.character if hero else run.rules.hero(player.character)
        return hud.Player(
            hero=player.hero,
            health=_gauge(system, "health"),
            resources=_resources(run, system),
            panel=self._panels[number],
            target=target.id if hero and (target := hero.target) else None,
            streak=stats.streak,
            streak_timer=_streak_timer(run, stats.streak_ends) if stats.streak else None,
            way=self._way(hero) if hero else None,
            gold=player.inventory.gold,
            character=character.name[:MAX_TEXT],
            sprite=character.sprite[:MAX_TEXT],
            livery=character.livery,
            **_offer(run, player) if player.offer else {},
        )

    def _boon_cards(self, player: Player) -> tuple[Card, ...]:
        made_from = tuple(player.boons), self._run.hero_level
        if player.hero not in self._boons or self._boons[player.hero][0] != made_from:
            self._boons[player.hero] = made_from, tuple(boon_cards(self._run, player)[-MAX_LISTED:])
        return self._boons[player.hero][1]

    def _on_change(self, notice: Notice) -> None:
        """Resources change on most ticks, so one affects only the prices that are paid from it."""
        if prices := self._prices.get(notice.actor or 0):
            is_resource = notice.subject in self._run.rules.all(Resource)
            for ability, price in list(prices.items()):
                if not is_resource or notice.subject in price.paid_from:
                    del prices[ability]

    def _way(self, hero: Fighter) -> Point | None:
        tick = self._run.tick
        if self._fought_at == tick or hero.id not in self._moved_at or hero.stick != (0, 0):
            self._moved_at[hero.id] = tick
        if tick - self._moved_at[hero.id] < _IDLE_TICKS and tick - self._fought_at < _LOST_TICKS:
            self._ways.pop(hero.id, None)
        elif hero.id not in self._ways or tick % _TICKS_BETWEEN_WAYS == 0:
            self._ways[hero.id] = _way_to_objective(hero)
        return self._ways.get(hero.id)


def _gauge(system: AbilitySystem, attribute: str) -> Gauge:
    return _gauge_of(system[attribute], system[f"max_{attribute}"])


@lru_cache(maxsize=64)
def _gauge_of(value: float, maximum: float) -> Gauge:
    return Gauge(amount(value), amount(maximum))


def _resources(run: RunState, system: AbilitySystem) -> tuple[ResourceBar, ...]:
    """Those of which the fighter can hold any."""
    bars = []
    for name, maximum, colour in _bars(run.rules):
        if name in system and maximum in system and (most := system[maximum]):
            bars.append(ResourceBar(name, colour, _gauge_of(system[name], most)))
    return tuple(bars[:MAX_LISTED])


@lru_cache(maxsize=4)
def _bars(rules: Rules) -> list[tuple[str, str, str]]:
    return [(each.name, f"max_{each.name}", each.colour) for each in rules.resources if each.hud == "bar"]


def _streak_timer(run: RunState, end: int) -> Timer:
    return Timer(end - run.world.ticks(run.rules.combat.streak_time), end)


def _panel(hero: Fighter, player: Player, prices: dict[str, _Price], boons: tuple[Card, ...]) -> Panel:
    run, system, hint = hero.run, hero.system, shown_hint(hero.run, player)
    kit = ((run.rules.actions[name], granted) for name, granted in kit_of(hero).items())
    statuses = (
        Status(cue.tag, cue.stacks, _longest(run, (e for e in system.effects() if cue.tag in e.effect.cues)))
        for cue in system.cues()[:MAX_LISTED]
    )
    return Panel(
        buttons=tuple(
            _button(hero, action, granted, prices) for action, granted in kit if action.hud != "hidden"
        ),
        statuses=tuple(statuses),
        boons=boons,
        hint=hint.text if hint else "",
        prompt=_prompt(hero),
    )


def _button(hero: Fighter, action: Action, granted: Granted, prices: dict[str, _Price]) -> Button:
    ability, active, price, cooldown = granted.ability, granted.active, _FREE, None
    if (ability.cost or ability.extra_costs) and not active:
        price = prices[ability.name] = prices.get(ability.name) or _price_of(granted)
    stores = ability.charges > 1
    if ability.cooldown and (
        remaining := granted.cooldown_remaining or (stores and granted.recharge_remaining)
    ):
        # The cooldown may be another ability's, if they share one; it is the effect with that much time left.
        cooldown = _longest(hero.run, (each for each in hero.system.effects() if each.remaining == remaining))
    button = _plain_button(ability, action, hero.weapon, active, price)
    if cooldown:
        button = replace(button, cooldown=cooldown)
    if stores:
        charges, most = min(granted.charges, MAX_LISTED), min(ability.charges, MAX_LISTED)
        button = replace(button, charges=charges, max_charges=most)
    if action.skill and (level := hero.run.players[hero.system.owner].inventory.skills.get(ability.name)):
        button = replace(button, level=level, levels=hero.run.rules.combat.levels.skill_levels)
    if price.cost or (active and ability.cost):
        button = _with_pips(hero, granted, button)
    strain = strain_effect(hero.run.rules, ability.name)
    return _with_strain(hero, granted, strain, button) if strain else button


@lru_cache(maxsize=256)
def _plain_button(
    ability: Ability, action: Action, weapon: str | None, active: bool, price: _Price
) -> Button:
    return Button(
        action.name,
        button_title(ability, action),
        icons_of(ability, action, weapon),
        action.keys[0][:MAX_TEXT] if action.keys else "",
        action.hud == "weapons",
        active,
        price.affordable,
        price.cost,
        price.attribute,
        drains=((ability.settings or {}).get("fuel") or "") if active else "",
    )


def _with_pips(hero: Fighter, granted: Granted, button: Button) -> Button:
    """A cost in a resource that has no bar is shown as the uses that are left."""
    system, resources = hero.system, hero.run.rules.all(Resource)
    costs = granted.cost if button.active and granted.ability.cost else {button.cost_attribute: button.cost}
    for name, cost in costs.items():
        if cost > 0 and name in resources and resources[name].hud == "pips" and name in system:
            left, most = (int(min(system[each] / cost, MAX_LISTED)) for each in (name, f"max_{name}"))
            return replace(button, cost=0.0, charges=left, max_charges=most)
    return button


def _with_strain(hero: Fighter, granted: Granted, effect: Effect, button: Button) -> Button:
    assert effect.stacking
    limit = int(min(hero.run.rules.library.scale(effect.stacking.limit or 0, granted.level), MAX_LISTED))
    if rest := _longest(hero.run, exhaustion(hero.system, granted.ability, effect)):
        return replace(button, cooldown=rest, strain=limit, max_strain=limit)
    stacks = sum(each.stacks for each in hero.system.effects(effect.name))
    return replace(button, strain=min(stacks, limit), max_strain=limit)


def _price_of(granted: Granted) -> _Price:
    """Of several costs, the first that cannot be paid is shown, or else the first."""
    owed = granted.cost
    costs = {attribute: cost for attribute, cost in owed.items() if cost > 0}
    unpaid = [reason.attribute for reason in granted.check().reasons if reason.kind == "cost"]
    shown = min(costs, key=lambda attribute: attribute not in unpaid, default="")
    return _Price(not unpaid, amount(costs.get(shown, 0.0)), shown, tuple(owed))


def _longest(run: RunState, effects: Iterable[Applied]) -> Timer | None:
    times = max(((e.remaining, e.duration) for e in effects if e.remaining and e.duration), default=None)
    if times is None:
        return None
    remaining, duration = (round(seconds * TICK_RATE) for seconds in times)
    return Timer(run.tick + remaining - duration, run.tick + remaining)


def _offer(run: RunState, player: Player) -> dict[str, Any]:
    loot, delay = run.rules.all(Loot).get(player.offered_from or ""), run.rules.combat.levels.boon_delay
    return {
        "offer": tuple(card_of(run, player, reward) for reward in player.offer),
        "highlighted": player.highlighted,
        "offer_title": loot.title[:MAX_TEXT] if loot else "",
        "offer_delay": Timer(player.offered_at, player.offered_at + run.world.ticks(delay)),
    }


def _prompt(hero: Fighter) -> Prompt | None:
    thing = usable(hero)
    if isinstance(thing, Fighter):
        return Prompt("Use" if thing.alive else "Revive", point(thing.position))
    if thing is None or touch_range_of(hero.run, thing):
        return None
    return Prompt((thing.prompt(hero.run) or "")[:MAX_TEXT], point(thing.position))


def _way_to_objective(hero: Fighter) -> Point | None:
    """The direction in which to walk, round whatever is between."""
    objective = objective_of(hero.run)
    if objective is None or distance(hero.position, objective.at) < _ARRIVED:
        return None
    step = waypoint(hero.run.terrain, hero.position, objective.at, hero.radius) or objective.at
    return direction(normalize(vector_between(hero.position, step)))
