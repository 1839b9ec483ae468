"""Works out a move's frame data by playing it twice: on an opponent who takes it, and on one who blocks."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from game.content.ability_settings import settings_of
from game.content.fighters import Character
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.run_script import ScriptSettings
from game.sim.state.fighter import Fighter
from game.testing.moves.figures import MoveFigures
from game.testing.moves.move import Move, may_harm, montage_of
from game.testing.moves.stage import MELEE_GAP, RANGED_GAP, Stage, default_opponent
from game.testing.moves.trial import Trial
from gas import Ability, AbilitySet, GasError

_GAPS = MELEE_GAP, 4, 60, RANGED_GAP
"""It is measured from the first of these at which it hits."""
_MAX_PERFECT_BLOCK = 2 * TICK_RATE


def measure(
    rules: Rules,
    character: str,
    ability: str,
    section: str | None = None,
    difficulty: str = "normal",
    against: str | None = None,
) -> MoveFigures:
    """With no `section`, of the first in which the ability acts.

    An unknown name raises GasError. A move that fails as it plays has `trouble`, and no figures.
    """
    against = against or default_opponent(rules, character)
    move = Move(ability, character, section, is_ranged=False)
    stage = partial(Stage, rules, move, difficulty, dummies=1, against=against, frames=False)
    nothing = MoveFigures(ability=ability, section=section, against=against)
    first = stage(gap=_GAPS[0])
    try:
        trial, gap = _play_on_hit(first), _GAPS[0]
        for other in _GAPS[1:] if _is_meant_to_hit(rules, trial) else ():
            if not trial.hits and (again := _play_on_hit(stage(gap=other))).hits:
                trial, gap = again, other
        if trial.stage.problem:
            return replace(nothing, trouble=trial.stage.problem)
        if section is None and trial.then and not trial.acts:
            return measure(rules, character, ability, trial.then, difficulty, against)
        figures = _with_timing(nothing, trial)
        return _with_damage(figures, trial, _play_on_block(stage(gap=gap)), gap) if trial.hits else figures
    except GasError as error:
        return replace(nothing, trouble=str(error))


def _is_meant_to_hit(rules: Rules, trial: Trial) -> bool:
    """Python of its own may do anything, but what stays on for good is no attack."""
    ability = trial.stage.move.ability
    is_data = montage_of(rules, ability) or isinstance(settings_of(rules, ability), ScriptSettings)
    return may_harm(rules, ability, trial.section) if is_data else trial.end is not None


def _with_timing(figures: MoveFigures, trial: Trial) -> MoveFigures:
    windows = tuple(sorted(trial.windows, key=lambda span: (span.start, span.end)))
    figures = replace(figures, section=trial.section, total=trial.end, then=trial.then, windows=windows)
    acts = trial.acts or ([0] if _is_script(trial) else [])
    if not acts:
        return figures
    first, last = min(acts), max(acts)
    recovery = None if trial.end is None else max(trial.end - last, 0)
    return replace(
        figures, startup=first, active=last - first, recovery=recovery, charge=trial.lead_in or None
    )


def _is_script(trial: Trial) -> bool:
    """One that buffs or heals does so as it starts, with nothing to be seen."""
    return trial.end == 0 and isinstance(
        settings_of(trial.stage.run.rules, trial.stage.move.ability), ScriptSettings
    )


def _with_damage(figures: MoveFigures, hit: Trial, blocked: Trial | None, gap: float) -> MoveFigures:
    damage = sum(each.damage for each in hit.hits)
    return replace(
        figures,
        on_hit=hit.advantage,
        on_block=blocked.advantage if blocked and blocked.was_blocked else None,
        blockable=blocked.was_blocked if blocked else None,
        damage=round(damage, 2),
        damage_per_second=round(damage * TICK_RATE / hit.repeat_ticks, 2) if hit.repeat_ticks else None,
        hits_to_kill=ceil(round(hit.stage.dummies[0].system["max_health"] / damage, 6)),
        gap=gap,
        hits=tuple(each._replace(damage=round(each.damage, 2)) for each in hit.hits),
    )


def _play_on_hit(stage: Stage) -> Trial:
    """An opponent whose shield is always up is hit from behind."""
    victim = stage.dummies[0]
    if _is_guarding(victim):
        victim.face(stage.performer.facing)
    trial = Trial(stage)
    trial.play()
    return trial


def _play_on_block(stage: Stage) -> Trial | None:
    """An opponent with no shield borrows the usual hero's. None if there is none to borrow."""
    victim, rules = stage.dummies[0], stage.run.rules
    if not _is_guarding(victim):
        if (block := _block_of(rules, victim.character) or _block_of(rules, rules.hero(None))) is None:
            return None
        # With no input, a block lasts for good.
        victim.system.grant(block, victim.level).activate()
    for _ in range(_MAX_PERFECT_BLOCK):
        if not victim.system.has_tag(tags.PERFECT_BLOCK):
            break
        stage.step()
    trial = Trial(stage)
    trial.play(to_the_end=False)
    return trial


def _is_guarding(fighter: Fighter) -> bool:
    return fighter.system.tags.has(tags.GUARDING) or fighter.system.has_tag(tags.BLOCKING)


def _block_of(rules: Rules, character: Character) -> str | None:
    grants = (each for name in character.ability_sets for each in rules.get(AbilitySet, name).abilities)
    names = (rules.library.get(Ability, each.ability).name for each in grants if each.input)
    return next((name for name in names if isinstance(settings_of(rules, name), BlockSettings)), None)
