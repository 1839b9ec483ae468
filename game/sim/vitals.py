"""The attributes that every fighter has. Start-up effects give them their values."""

from game.sim.damage import take_damage
from game.sim.fighter import fighter_of
from game.sim.happenings import Died
from gas import Attribute, AttributeSet, Change


class Vitals(AttributeSet):
    max_health = Attribute(0, minimum=0)
    health = Attribute(0, minimum=0, maximum="max_health", keep="gap")
    max_mana = Attribute(0, minimum=0)
    mana = Attribute(0, minimum=0, maximum="max_mana", keep="gap")
    max_rage = Attribute(0, minimum=0)
    rage = Attribute(0, minimum=0, maximum="max_rage")
    max_poise = Attribute(0, minimum=0)
    poise = Attribute(0, minimum=0, maximum="max_poise", keep="gap")
    attack_power = Attribute(0, minimum=0)
    defense_power = Attribute(0)
    move_speed = Attribute(0, minimum=0)
    attack_speed = Attribute(1, minimum=0.1, maximum=10)
    crit_chance = Attribute(0, minimum=0, maximum=1)
    damage_taken = Attribute(0, minimum=0, meta=True)

    def after_change(self, attribute: str, old: float, new: float) -> None:
        if attribute == "health" and new <= 0 < old and (fighter := fighter_of(self.actor)) and fighter.alive:
            fighter.run.journal.add(Died, fighter.id)
            self.actor.apply(fighter.run.rules.combat.death)

    def after_execute(self, change: Change) -> None:
        if change.attribute == "damage_taken" and (fighter := fighter_of(self.actor)) and fighter.alive:
            take_damage(fighter, self.actor["damage_taken"], change)
