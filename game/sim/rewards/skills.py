"""Skills as rewards, and putting them on keys."""

from collections.abc import Mapping, Sequence

from game.content.descriptions import describe
from game.content.naming import title_of
from game.content.rules import Rules
from game.scene.hud import Card, card
from game.sim import tags
from game.sim.happenings import Milestone
from game.sim.players.kit import bind, kit_of
from game.sim.rewards.dice import Dice
from game.sim.rewards.source import RewardSource, Weight
from game.sim.state.fighter import Fighter
from game.sim.state.inventory import Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Ability, AbilitySet, UnknownNameError
from gas.schema import Tag, unknown

HERO_SKILL = "Ability.HeroSkill"


class SkillSource(RewardSource, frozen=True, tag="skill", kw_only=True):
    """Gives a new skill whose cost the hero can pay, or the next level of a found skill that is on a key."""

    tag: Tag = HERO_SKILL
    """Only abilities that have this tag are rolled. The hero's starting skills never are."""
    new: Weight = 1
    """The relative chance of each skill that the player does not have yet."""
    upgrade: Weight = 1
    """The relative chance of the next level of each skill that is on a key."""

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward | None:
        if (hero := run.fighters.get(player.hero)) is None:
            return None
        found, own, in_use = player.inventory.skills, starting_skills(hero), skills_on_keys(hero).values()

        def weight(name: str) -> float:
            can_rise = name in in_use and found.get(name, 0) < run.rules.combat.levels.skill_levels
            return self.new if name not in found else self.upgrade * can_rise

        return dice.pick(
            (reward, weight(name))
            for name, skill in sorted(hero_skills(run.rules).items())
            if tags.includes(skill.tags, self.tag) and name not in own and not lacking(hero, skill)
            if (reward := Reward("skill", name)) not in rolled
        )

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        return reward.name in rules.all(Ability)

    @staticmethod
    def why_useless(run: RunState, player: Player, reward: Reward) -> str | None:
        is_mastered = player.inventory.skills.get(reward.name, 0) >= run.rules.combat.levels.skill_levels
        return "Already mastered" if is_mastered else None

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        """A new one goes on a free key, if there is one."""
        skills, name = player.inventory.skills, reward.name
        skills[name] = min(skills.get(name, 0) + 1, run.rules.combat.levels.skill_levels)
        level_found_skills(run, player)
        hero = run.fighters.get(player.hero)
        if hero and name not in (on_keys := skills_on_keys(hero)).values():
            if free := next((key for key in skill_keys(run.rules) if key not in on_keys), None):
                _put(player, hero, name, free)
            else:
                run.event_queue.add(Milestone, hero.id, "skill_needs_key", name)

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        level = player.inventory.skills.get(reward.name, 0)
        return skill_card(run.rules, run.rules.get(Ability, reward.name), level + 1, level)


def level_found_skills(run: RunState, player: Player) -> None:
    for granted in run.system_of(player).abilities():
        if granted.held and (level := player.inventory.skills.get(granted.ability.name)):
            granted.set_level(float(level))


def skill_card(rules: Rules, skill: Ability, level: int, before: int = 0) -> Card:
    """`before` is the level that it would rise from."""
    most = rules.combat.levels.skill_levels
    return card(
        skill.name,
        title_of(skill),
        describe(rules, skill, min(level, most), before or None),
        kind="skill",
        caption=("Skill",),
        icon=skill.icon or skill.name,
        rank=min(level, most),
        ranks=most,
    )


def hero_skills(rules: Rules) -> dict[str, Ability]:
    """The abilities that a rack offers."""
    return {name: each for name, each in rules.all(Ability).items() if tags.includes(each.tags, HERO_SKILL)}


def lacking(hero: Fighter, ability: Ability) -> list[str]:
    """The attributes that it costs and the hero does not have."""
    costs = ability.cost if isinstance(ability.cost, Mapping) else ()
    return [name for name in costs if name not in hero.system]


def skill_keys(rules: Rules) -> dict[str, str]:
    """By action, the input of each that can hold a skill."""
    return {name: each.input for name, each in rules.actions.items() if each.skill}


def skills_on_keys(hero: Fighter) -> dict[str, str]:
    """By action."""
    keys = skill_keys(hero.run.rules)
    return {action: granted.ability.name for action, granted in kit_of(hero).items() if action in keys}


def starting_skills(hero: Fighter) -> list[str]:
    rules, inputs = hero.run.rules, skill_keys(hero.run.rules).values()
    grants = (each for name in hero.character.ability_sets for each in rules.get(AbilitySet, name).abilities)
    return [rules.library.get(Ability, each.ability).name for each in grants if each.input in inputs]


def known_skills(player: Player, hero: Fighter) -> list[str]:
    """Those that the player may put on a key anywhere."""
    found = (name for name in player.inventory.skills if name in hero.run.rules.all(Ability))
    return list(dict.fromkeys((*starting_skills(hero), *found)))


def put_on_key(player: Player, hero: Fighter, skill: str, action: str) -> None:
    """If the skill is on another key, that key gets what this one had."""
    rules, keys, on_keys = hero.run.rules, skill_keys(hero.run.rules), skills_on_keys(hero)
    allowed = [*known_skills(player, hero), *(hero_skills(rules) if hero.run.level.racks else ())]
    if skill not in allowed:
        raise UnknownNameError(unknown("hero skill", skill, allowed))
    if action not in keys:
        raise UnknownNameError(unknown("skill key", action, keys))
    if missing := lacking(hero, rules.get(Ability, skill)):
        raise UnknownNameError(f"{skill} costs {missing[0]}, which {hero.character.name} does not have")
    if on_keys.get(action) == skill:
        return
    _put(player, hero, skill, action)
    if action in on_keys and (other := next((key for key in on_keys if on_keys[key] == skill), None)):
        _put(player, hero, on_keys[action], other)


def restore_keys(player: Player, hero: Fighter) -> None:
    """For a saved game."""
    for action, skill in player.inventory.keys.items():
        if action in skill_keys(hero.run.rules) and skill in hero.run.rules.all(Ability):
            _put(player, hero, skill, action)


def _put(player: Player, hero: Fighter, skill: str, action: str) -> None:
    player.inventory.keys[action] = skill
    level = float(player.inventory.skills.get(skill, hero.level))
    bind(hero, skill, level, hero.run.rules.actions[action].input)
