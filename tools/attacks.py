"""Finds the enemies' attacks in the rules, and sets each up in a fight, for pictures and for tests."""

from typing import NamedTuple

from game.content.ability_settings import settings_of
from game.content.dependencies import dependencies_of
from game.content.fighters import Character
from game.content.rules import Rules
from game.sim.ai.settings import AISettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.forecast.sections import sections_played
from game.sim.montages import Montage
from game.sim.physics.geometry import Vec, add_scaled
from game.sim.scripts.outline import harms
from game.testing import Fight
from game.testing.actor import Actor
from gas import Ability

USUAL_RANGE, LONGEST_RANGE = 70.0, 170.0
MAX_TRIES = 12


class Attack(NamedTuple):
    """One way in which a character's ability begins."""

    character: str
    ability: str
    section: str | None
    """Where it starts, if that is picked at random."""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def enemies_in(rules: Rules) -> list[str]:
    """The characters that fight the heroes of their own accord."""
    characters = rules.all(Character)
    team = characters[rules.combat.hero].team
    return [name for name, each in characters.items() if each.mind and each.team != team]


def attacks_of(rules: Rules, character: str) -> list[Attack]:
    """Its abilities that harm, other than those that start by themselves."""
    attacks: list[Attack] = []
    for ability in dependencies_of(rules, rules.get(Character, character)):
        if isinstance(ability, Ability) and not ability.triggers:
            starts = _harmful_starts(rules, ability.name)
            attacks += (Attack(character, ability.name, each) for each in starts)
    return attacks


def stage(fight: Fight, attack: Attack, direction: Vec = (1.0, 0.0)) -> Actor | None:
    """Puts the attacker at its usual range from the hero, and starts the attack. None if it is not its own.

    It changes the fighter directly, so the fight's recording is of no use afterwards.
    """
    enemy = fight.spawn(attack.character, add_scaled(fight.hero.position, direction, LONGEST_RANGE), ai=False)
    granted = next(iter(enemy.system.abilities(attack.ability)), None)
    if granted is None:
        return None
    for tag in granted.ability.requires:
        enemy.system.add_tag(tag)
    while enemy.system.playback:  # Its entrance, or the start of a phase.
        enemy.system.playback.stop()
    reach = _range_of(fight.rules, attack.character, granted.input)
    enemy.place(add_scaled(fight.hero.position, direction, reach), (-direction[0], -direction[1]))
    enemy.fighter.set_target(fight.hero.fighter)
    ready = fight.snapshot() if attack.section else None
    for tries in range(MAX_TRIES):
        for _ in range(tries):
            enemy.system.random("opening")
        enemy.use(attack.ability)
        if ready is None or enemy.section == attack.section:
            break
        fight.restore(ready)
    return enemy


def _harmful_starts(rules: Rules, ability: str) -> list[str | None]:
    settings = settings_of(rules, ability)
    if isinstance(settings, ScriptSettings):
        return [None] if harms(settings.do, rules.library) else []
    if not isinstance(settings, PlayMontageSettings):
        return []
    montage = rules.get(Montage, settings.montage)
    sections = [montage.sections[name] for name in sections_played(montage, settings)]
    swings = any(window.strike(rules, 0) for each in sections for window in each.windows.values())
    if not (swings or any(harms(hook.script, rules.library) for each in sections for hook in each.hooks())):
        return []
    usual = (each for each in settings.openings if not (each.event or each.requires or each.stick))
    starts = next((each.sections for each in usual), ())
    return [*dict.fromkeys(starts)] if len(set(starts)) > 1 else [None]


def _range_of(rules: Rules, character: str, input: str | None) -> float:
    mind = rules.get(Character, character).mind
    settings = settings_of(rules, mind) if mind else None
    attacks = settings.attacks if isinstance(settings, AISettings) else ()
    return min(next((each.range for each in attacks if each.input == input), USUAL_RANGE), LONGEST_RANGE)
