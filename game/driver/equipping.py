"""What a choice at a skill rack does."""

from game.driver.session import Session
from game.sim.commands import GrantAbility
from game.sim.players.kit import kit_of
from game.sim.players.skills import hero_skills, lacking
from gas import UnknownNameError
from gas.schema import unknown


def equip_skill(session: Session, player: int, ability: str, action: str) -> None:
    """By recorded commands. If the skill is on another skill key, that key gets what this one had."""
    run = session.run
    hero, skills = run.fighter(run.player(player).hero), hero_skills(run.rules)
    keys = {name: each.input for name, each in run.rules.actions.items() if each.skill}
    if ability not in skills:
        raise UnknownNameError(unknown("hero skill", ability, skills))
    if action not in keys:
        raise UnknownNameError(unknown("skill key", action, keys))
    if missing := lacking(hero, skills[ability]):
        raise UnknownNameError(f"{ability} costs {missing[0]}, which {hero.character.name} does not have")
    kit = {name: granted.ability.name for name, granted in kit_of(hero).items() if name in keys}
    if kit.get(action) == ability:
        return
    session.command(GrantAbility(hero.id, ability, keys[action]))
    if action in kit and (source := next((name for name in kit if kit[name] == ability), None)):
        session.command(GrantAbility(hero.id, kit[action], keys[source]))
