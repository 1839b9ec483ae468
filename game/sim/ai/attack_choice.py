"""Choosing: which attack an AI makes, and when it can begin."""

from game.sim import tags
from game.sim.ai.settings import AISettings, Attack
from game.sim.state.fighter import Fighter
from gas.schema import matches


def claim_attack(fighter: Fighter, target: Fighter, settings: AISettings) -> Attack | None:
    """Picks one that it could make now, and takes the token for it."""
    run, gap = fighter.run, fighter.distance_to(target)
    if gap > 2 * settings.circle_range + fighter.radius:
        return None
    possible = [
        each for each in settings.attacks if _can_use(fighter, each, target, gap) for _ in range(each.weight)
    ]
    if not possible:
        return None
    attack = fighter.system.choose("attack", possible)
    run.tokens.take(target.id, attack.token, fighter.id, run.rules.combat.attack_tokens)
    return attack


def can_begin(fighter: Fighter, attack: Attack, target: Fighter) -> bool:
    return (
        target.has_on_screen(fighter.position)
        and not fighter.system.has_tag(tags.ROOTED)
        and fighter.distance_to(target) <= attack.range
        and fighter.can_see(target)
    )


def _can_use(fighter: Fighter, attack: Attack, target: Fighter, gap: float) -> bool:
    run = fighter.run
    return (
        (attack.within is None or gap <= attack.within)
        and run.tokens.is_free(target.id, attack.token, run.rules.combat.attack_tokens)
        and (attack.allies_within is None or bool(fighter.allies_within(attack.allies_within)))
        and any(
            granted.check()
            for granted in fighter.system.abilities()
            if granted.input and matches(granted.input, attack.input)
        )
    )
