"""Describes heroes and their skills for the menus."""

from game.content.actions import Action
from game.content.descriptions import describe
from game.content.level import Level
from game.content.naming import title_of
from game.content.rules import Rules
from game.driver.scenes.kit import button_title, icons_of
from game.sim.commands import Join
from game.sim.players.kit import kit_of
from game.sim.rewards.skills import hero_skills, lacking
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.view.screens.hero_picker import HeroCard
from game.view.screens.skill_rack import RackRow
from game.view.ui.skill_card import SkillCard
from gas import Ability, Granted


def kit_cards(hero: Fighter | None) -> dict[str, SkillCard]:
    """By action."""
    if hero is None:
        return {}
    actions = hero.run.rules.actions
    return {
        name: _card(hero, e.ability, e.level, price_of(e), actions[name]) for name, e in kit_of(hero).items()
    }


def sample_hero(rules: Rules, name: str | None, difficulty: str) -> Fighter:
    """As it begins a fight, in a run of its own that may be changed freely."""
    run = Run(rules, Level("sample"), difficulty=difficulty, players=0)
    run.execute(Join(hero=name))
    return run.heroes[0]


def rack_rows(hero: Fighter) -> list[RackRow]:
    # Only a granted ability knows its cost, and the real hero changes only by commands.
    sample = sample_hero(hero.run.rules, hero.character.name, hero.run.difficulty)
    rows, found = [], hero.run.players[hero.system.owner].inventory.skills
    for name, ability in hero_skills(hero.run.rules).items():
        level, missing = found.get(name, hero.level), lacking(hero, ability)
        if missing:
            price = f"Needs {missing[0]}, which this hero lacks"
        else:
            price = price_of(sample.system.grant(name, level))
        rows.append(RackRow(_card(hero, ability, level, price), usable=not missing))
    return sorted(rows, key=lambda row: row.card.title)


def hero_cards(rules: Rules, difficulty: str) -> list[HeroCard]:
    cards = []
    for name in rules.heroes:
        hero = sample_hero(rules, name, difficulty)
        pools = (
            (each, hero.system.attributes.get(f"max_{each}"))
            for each in ("health", *(r.name for r in rules.resources if r.hud == "bar"))
        )
        character = hero.character
        cards.append(
            HeroCard(
                name,
                title_of(character),
                character.description,
                hero.sprite,
                character.livery,
                " · ".join(f"{amount:.0f} {pool}" for pool, amount in pools if amount),
                tuple(card for action, card in kit_cards(hero).items() if rules.actions[action].skill),
            )
        )
    return cards


def _card(
    hero: Fighter, ability: Ability, level: float, price: str, action: Action | None = None
) -> SkillCard:
    title, icons = button_title(ability, action), icons_of(ability, action, hero.weapon if action else None)
    return SkillCard(ability.name, title, describe(hero.run.rules, ability, level), icons, price)


def price_of(granted: Granted) -> str:
    ability = granted.ability
    parts = [f"{amount:.0f} {attribute}" for attribute, amount in granted.cost.items() if amount > 0]
    if isinstance(ability.cooldown, int | float) and ability.cooldown:
        parts.append(f"{ability.cooldown:g} s cooldown")
    if ability.charges > 1:
        parts.append(f"{ability.charges} charges")
    return " · ".join(parts) or "No cost"
