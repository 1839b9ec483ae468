"""A frame's map, and the state of its level."""

from functools import lru_cache

from game.content.dependencies import all_dependencies
from game.content.elites import EliteModifier
from game.content.fighters import Character
from game.content.level import Level
from game.content.rules import Rules
from game.scene.frame import Map, Wall
from game.scene.hud import MAX_LISTED, LevelStatus
from game.sim.level.descent.rooms import next_rooms
from game.sim.level.descent.route import length_of, place_of
from game.sim.level.encounter import survival_countdown, waves_of
from game.sim.run import Run
from gas import Entry


def map_of(run: Run) -> Map:
    level, rules = run.level, run.rules
    heroes = [rules.hero(player.character) for player in run.players]
    hero_sprites = (name for hero in heroes for name in (hero.sprite, *hero.weapon_sprites.values()))
    upcoming, route = next_rooms(run), run.descent and run.descent.route
    enemies = (enemy for each in (level, *upcoming) for enemy in enemies_in(rules, each))
    levels_left = sum(not each.is_epilogue for each in level.following)
    return Map(
        name=level.name,
        title=level.title,
        mode=level.mode,
        music=level.music,
        start=level.starts[0].at,
        number=run.level_state.number,
        levels=length_of(rules, route) if route else run.level_state.number + levels_left,
        caption=place_of(rules, route) if route else "Epilogue" if level.is_epilogue else "",
        upcoming=tuple(dict.fromkeys(each.name for each in upcoming)),
        sprites=tuple(dict.fromkeys(enemy.sprite for enemy in enemies))[:MAX_LISTED],
        hero_liveries=tuple(hero.livery for hero in heroes),
        hero_sprites=tuple(dict.fromkeys(hero_sprites))[:MAX_LISTED],
        walls=tuple(Wall(wall.corners, wall.low) for wall in level.walls),
    )


def enemies_in(rules: Rules, level: Level) -> list[Character]:
    """The enemies of every fight, and those that they summon."""
    spawns = [spawn for fight in level.all_encounters for wave in fight.waves for spawn in wave.spawns]
    names = {spawn.character for spawn in spawns}
    entries: list[Entry] = [character for name, character in rules.all(Character).items() if name in names]
    if any(spawn.elite for spawn in spawns):
        entries += rules.all(EliteModifier).values()
    return [character for entry in entries for character in _characters_from(rules, entry)]


@lru_cache(maxsize=64)
def _characters_from(rules: Rules, entry: Entry) -> tuple[Character, ...]:
    reached = all_dependencies(rules, [entry], stop_at=Character)
    return tuple(each for each in reached if isinstance(each, Character))


def status_of(run: Run) -> LevelStatus:
    level_state, countdown = run.level_state, survival_countdown(run)
    return LevelStatus(
        fighting=run.encounter.name is not None,
        wave=run.encounter.wave,
        waves=len(waves_of(run)),
        next_wave_at=None if countdown is None else run.tick + countdown,
        enemies=len(run.fighters) - len(run.heroes),
        score=level_state.score,
        outcome=level_state.outcome,
    )
