"""A reaction that plays a montage stays in the chain that set it off."""

import pytest

THORNS = """
[abilities.thorns]
behaviour = "perform"
triggers = [{{ event = "Shared.Event.DamageTaken" }}]
settings = {{ montage = "thorns" }}
containers."{event}" = {{ effects = ["damage"], values = {{ "SetByCaller.BaseDamage" = 1 }} }}

[montages.thorns.sections.answer]
frames = 8
{answer}

[projectiles.thorn]
speed = 200

[abilities.prick]
behaviour = "script"
settings.do = [{{ kind = "search", radius = 90, do = [{{ kind = "hit", damage = 1 }}] }}]
"""
SEARCH = '{ kind = "search", radius = 90, do = [{ kind = "hit", damage = 1 }] }'
MELEE, PROJECTILE = "Shared.Event.MeleeHit", "Shared.Event.ProjectileHit"
AREA = "Shared.Event.AreaHit"
BLAST = f'{{ radius = 90, event = "{AREA}" }}'
ANSWERS = {
    "script": (MELEE, f"notifies.hit = {{ at = 7, do = [{SEARCH}] }}"),
    "projectile": (PROJECTILE, 'notifies.hit = { at = 7, launch = "thorn" }'),
    "window": (AREA, f'windows.hit = {{ kind = "area", start = 6, end = 7, blast = {BLAST} }}'),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_two_fighters_answer_once_each_for_every_first_hit(modded, name):
    event, answer = ANSWERS[name]
    fight = modded(THORNS.format(event=event, answer=answer))
    enemy = fight.spawn("colossus", at=(80, 0), ai=False)
    enemy.fighter.face((-1, 0))
    fight.hero.fighter.face((1, 0))
    fight.hero.grant("prick")
    for each in fight.hero, enemy:
        each.grant("thorns")
    for rounds in (1, 2):
        fight.hero.use("prick")
        fight.run(120)
        assert [hit.victim for hit in fight.hits] == [enemy.id, fight.hero.id, enemy.id] * rounds
