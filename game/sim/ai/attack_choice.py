"""Choosing: which attack an AI makes, and when it can begin."""

from game.sim import tags
from game.sim.ai.settings import AISettings, Attack
from game.sim.scripts.casting import is_true
from game.sim.state.fighter import Fighter
from gas import Granted
from gas.schema import matches


def claim_attack(fighter: Fighter, target: Fighter, settings: AISettings) -> Attack | None:
    """Picks one that it could make now, and takes the token for it."""
    run, gap = fighter.run, fighter.distance_to(target)
    if settings.stationary:
        attacks = [each for each in settings.attacks if can_begin(fighter, each, target)]
    elif gap > 2 * max(settings.circle_range, settings.hide_range or 0) + fighter.radius:
        attacks = [each for each in settings.attacks if each.off_screen]
    else:
        attacks = list(settings.attacks)
    possible = [each for each in attacks if _can_use(fighter, each, target, gap) for _ in range(each.weight)]
    if not possible:
        return None
    attack = fighter.system.choose("attack", possible)
    run.tokens.take(target.id, attack.token, fighter.id, run.rules.combat.attack_tokens)
    return attack


def can_begin(fighter: Fighter, attack: Attack, target: Fighter) -> bool:
    return (
        (attack.off_screen or target.has_on_screen(fighter.position))
        and not fighter.system.has_tag(tags.ROOTED)
        and fighter.distance_to(target) <= attack.range
        and (not attack.needs_sight or fighter.can_see(target))
    )


def ready_ability(fighter: Fighter, input: str) -> Granted | None:
    """One that is on this input, and could start now."""
    bound = (each for each in fighter.system.abilities() if each.input and matches(each.input, input))
    return next((granted for granted in bound if granted.check()), None)


def _can_use(fighter: Fighter, attack: Attack, target: Fighter, gap: float) -> bool:
    run = fighter.run
    return (
        (attack.within is None or gap <= attack.within)
        and run.tokens.is_free(target.id, attack.token, run.rules.combat.attack_tokens)
        and (
            attack.allies_within is None
            or any(
                is_true(attack.allies_where, fighter, each)
                and (not attack.allies_in_sight or fighter.can_see(each))
                for each in fighter.allies_within(attack.allies_within)
            )
        )
        and ready_ability(fighter, attack.input) is not None
        and is_true(attack.when, fighter, target)
    )
