"""A frame's map, the state of its level, and its entities."""

from game.content.dependencies import dependencies_of
from game.content.fighters import Character
from game.content.level import Area, Level
from game.content.rules import Rules
from game.scene.entities import Entity
from game.scene.frame import Map, Wall
from game.scene.hud import MAX_LISTED, LevelStatus
from game.scene.values import Timer, direction, point
from game.sim.run import Run

LYING = "GameplayCue.Lying"


def map_of(run: Run) -> Map:
    level, rules = run.level, run.rules
    hero = rules.get(Character, rules.combat.hero)
    enemies = (enemy for each in (level, *level.following[:1]) for enemy in enemies_in(rules, each))
    return Map(
        name=level.name,
        title=level.title,
        mode=level.mode,
        music=level.music,
        start=level.starts[0].at,
        number=run.level_state.number,
        levels=run.level_state.number + len(level.following),
        sprites=tuple(dict.fromkeys(enemy.sprite for enemy in enemies))[:MAX_LISTED],
        hero_sprites=(hero.sprite, *hero.weapon_sprites.values())[:MAX_LISTED],
        walls=tuple(Wall(wall.corners, wall.low) for wall in level.walls),
    )


def enemies_in(rules: Rules, level: Level) -> list[Character]:
    """The enemies of every fight, and those that they summon."""
    names = {
        spawn.character for fight in level.all_encounters for wave in fight.waves for spawn in wave.spawns
    }
    placed = [character for name, character in rules.all(Character).items() if name in names]
    reached = (entry for character in placed for entry in dependencies_of(rules, character))
    return [entry for entry in reached if isinstance(entry, Character)]


def status_of(run: Run) -> LevelStatus:
    level_state, cleared_at, countdown = run.level_state, run.level_state.cleared_at, run.countdown
    delay = run.world.ticks(run.rules.combat.levels.boon_delay)
    return LevelStatus(
        fighting=run.encounter.name is not None,
        wave=run.encounter.wave,
        waves=len(run.waves),
        next_wave_at=None if countdown is None else run.tick + countdown,
        enemies=len(run.fighters) - len(run.heroes),
        score=level_state.score,
        offer_delay=None if cleared_at is None else Timer(cleared_at, cleared_at + delay),
        outcome=level_state.outcome,
    )


def entities_of(run: Run) -> dict[str, Entity]:
    level, level_state, tick, found = run.level, run.level_state, run.tick, {}
    for number, state in enumerate(run.hazards() if level.hazards else ()):
        left = state.until_idle if state.phase == "active" else state.until_active
        times = (tick - state.age, tick + left) if left else (None, None)
        found[f"hazard {number}"] = _on_area(state.area, "hazard", state.phase, state.kind, *times)
    for number, door in enumerate(level.doors):
        found[f"door {number}"] = _on_area(door.area, "door", "shut" if door in run.shut_doors else "open")
    for number, area in enumerate(level.checkpoints):
        state_name = "lit" if area.centre == level_state.checkpoint else "unlit"
        found[f"checkpoint {number}"] = Entity(area.centre, prop="checkpoint", state=state_name)
    open_exits = run.open_exits() if level.exits else []
    for number, way in enumerate(level.exits):
        state_name = "open" if way in open_exits else "shut"
        found[f"exit {number}"] = Entity(way.area.centre, prop="exit", state=state_name)
    for number, pot in enumerate(level.pots):
        found[f"pot {number}"] = Entity(
            pot.at, prop="pot", state="broken" if pot.at in level_state.broken else "whole"
        )
    for loot in run.pickups() if level.pickups or level_state.drops else ():
        at = point(loot.at)
        found[f"item {at} {loot.until}"] = Entity(
            at, cue=LYING, prop="item", name=loot.item, until=loot.until
        )
    for each in run.projectiles:
        found[f"projectile {each.id}"] = Entity(
            point(each.position), direction(each.direction), each.definition.cue
        )
    return found


def _on_area(
    area: Area, prop: str, state: str, name: str = "", since: int | None = None, until: int | None = None
) -> Entity:
    return Entity(
        area.centre, prop=prop, name=name, state=state, since=since, until=until, outline=area.corners
    )
