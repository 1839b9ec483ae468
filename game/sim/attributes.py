"""The attributes that every fighter has. Start-up effects give them their values."""

from game.content.elites import elite_settings
from game.sim import tags
from game.sim.combat.damage import heal, take_damage
from game.sim.combat.reactions import ChainScope
from game.sim.entities.loot_droppers import drop_enemy_loot
from game.sim.entities.pickup import roll_drop
from game.sim.happenings import Died
from game.sim.state.fighter import Fighter, fighter_of
from gas import Attribute, AttributeSet, Change


class FighterAttributes(AttributeSet):
    """Its hooks turn `damage_taken` and `healing` into health, and no health into death."""

    max_health = Attribute(0, minimum=0)
    """The maximum health. When it changes, health changes by the same amount."""
    health = Attribute(0, minimum=0, maximum="max_health", keep="gap")
    """The fighter dies when its health reaches 0."""
    max_mana = Attribute(0, minimum=0)
    """The maximum mana. When it changes, mana changes by the same amount."""
    mana = Attribute(0, minimum=0, maximum="max_mana", keep="gap")
    """The resource that spells cost."""
    max_rage = Attribute(0, minimum=0)
    """The maximum rage."""
    rage = Attribute(0, minimum=0, maximum="max_rage")
    """The resource that is gained by fighting, and spent by the rage ability."""
    max_poise = Attribute(0, minimum=0)
    """The value that poise is reset to after a flinch."""
    poise = Attribute(0, minimum=0, maximum="max_poise", keep="gap")
    """Resistance to being interrupted. Hits reduce it, and the fighter flinches when it reaches 0."""
    attack_power = Attribute(0, minimum=0)
    """Multiplies the damage that the fighter deals."""
    light_damage_scale = Attribute(1, minimum=0)
    """Multiplies the damage of a hero's light attacks."""
    heavy_damage_scale = Attribute(1, minimum=0)
    """Multiplies the damage of a hero's heavy attacks."""
    skill_damage_scale = Attribute(1, minimum=0)
    """Multiplies the damage of a hero's skills and summoned allies."""
    defense_power = Attribute(0)
    """Divides the damage that the fighter takes, if it is above 0."""
    move_speed = Attribute(0, minimum=0)
    """The walking speed, in units per second."""
    attack_speed = Attribute(1, minimum=0.1, maximum=10)
    """Multiplies the speed of the fighter's attacks. It ranges from 0.1 to 10."""
    crit_chance = Attribute(0, minimum=0, maximum=1)
    """The chance that a hit is critical, from 0 to 1."""
    absorbable_damage = Attribute(0, minimum=0)
    """The damage that shield effects can still absorb. It is the sum of the modifiers with `absorbs`."""
    damage_taken = Attribute(0, minimum=0, meta=True)
    """Add to this meta attribute to deal damage. It is reset to 0 at once."""
    healing = Attribute(0, minimum=0, meta=True)
    """Add to this meta attribute to heal. It is reset to 0 at once."""

    def before_base_change(self, attribute: str, value: float) -> float | None:
        if attribute == "health" and self.actor.has_tag(tags.UNDYING):
            return max(value, self.actor.base("health") - max(self.actor["health"] - 1, 0))
        return None

    def after_change(self, attribute: str, old: float, new: float) -> None:
        if attribute == "health" and new <= 0 < old and (fighter := fighter_of(self.actor)) and fighter.alive:
            with ChainScope(fighter.run):
                _die(fighter)

    def after_execute(self, change: Change) -> None:
        if change.attribute == "damage_taken" and (fighter := fighter_of(self.actor)) and fighter.alive:
            with ChainScope(fighter.run):
                take_damage(fighter, self.actor["damage_taken"], change)
        elif change.attribute == "healing" and (fighter := fighter_of(self.actor)) and fighter.alive:
            heal(fighter, self.actor["healing"])


def _die(fighter: Fighter) -> None:
    run, character = fighter.run, fighter.character
    run.event_queue.add(Died, fighter.id)
    killer = run.world.find(run.scripts.attacker)
    try:
        # Being dead blocks abilities, so they start first. A script waits for the end of the chain to run.
        fighter.system.send(tags.DEATH, instigator=killer, target=killer)
    finally:
        fighter.system.apply(run.rules.combat.death)
    if not run.decides_for(None):
        return
    if fighter.is_enemy:
        score, drop = character.score, character.drop
        if fighter.elite and (elites := elite_settings(run.rules.library)):
            score, drop = score * (1 + elites.score * len(fighter.elite)), elites.drop or drop
        run.level_state.score += score
        if drop:
            roll_drop(fighter, drop, fighter.position)
        if fighter.loot_key:
            drop_enemy_loot(fighter, fighter.loot_key, score)
    for helper in fighter.living_summons():
        helper.system.set_base("health", 0)
