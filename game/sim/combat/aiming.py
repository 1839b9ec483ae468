"""Which way a fighter turns for a move, so that eight directions on a keyboard are enough."""

from collections.abc import Iterable

from game.content.ability_settings import settings_of
from game.content.rules import Rules
from game.sim.physics.geometry import Vec, add_scaled, distance, dot, from_angle, normalize, vector_between
from game.sim.physics.terrain import Terrain
from game.sim.state.fighter import Fighter

SCRIPT_AIM_RANGE = 320.0
"""How far a script can aim, unless its ability has an `aim_range`."""
_AIM_AHEAD = 120.0


def take_aim(
    fighter: Fighter, aim: str, reach: float | None, meant: Fighter | None = None, adjacent: float = 0
) -> Fighter | None:
    """Turns the fighter at once. Returns the enemy that it now faces on purpose, if there is one."""
    if aim == "none":
        return None
    forward = normalize(fighter.stick, fighter.facing)
    if aim == "movement":
        fighter.face(forward)
        return None
    target = meant if meant and meant.alive else fighter.target
    if fighter.aim and aim == "enemy":
        target = _assisted_target(fighter, fighter.aim, reach, 0)
    elif target is None and aim == "enemy":
        target = _assisted_target(fighter, forward, reach, adjacent)
    fighter.face(fighter.direction_to(target) if target else fighter.aim or forward)
    return target


def _assisted_target(fighter: Fighter, forward: Vec, reach: float | None, adjacent: float) -> Fighter | None:
    if (angle := _assist_angle(fighter, at_cursor=bool(fighter.aim))) is None:
        return None
    near = fighter.hostiles_within(fighter.run.rules.combat.aim_range if reach is None else reach)
    ahead = _within_angle(fighter, near, forward, angle)
    if adjacent and fighter.stick == (0, 0) and (beside := fighter.hostiles_within(adjacent)):
        return next((other for other in ahead if other in beside), beside[0])
    return next(iter(ahead), None)


def _assist_angle(fighter: Fighter, *, at_cursor: bool) -> float | None:
    """How far an attack may bend toward an enemy; None if it goes exactly where it is pointed."""
    player, combat = fighter.run.player_of(fighter), fighter.run.rules.combat
    assist = player.input.assist if player else "normal"
    if assist == "strong":
        return combat.strong_cursor_angle if at_cursor else combat.strong_aim_angle
    return None if at_cursor or assist == "off" else combat.aim_angle


def _within_angle(fighter: Fighter, others: Iterable[Fighter], forward: Vec, angle: float) -> list[Fighter]:
    straight_enough = from_angle(angle)[0]
    return [other for other in others if dot(forward, fighter.direction_to(other)) >= straight_enough]


def aimed_enemy(fighter: Fighter, reach: float) -> Fighter | None:
    """The enemy that the fighter means, without turning: its lock, or the nearest that it points toward."""
    if (locked := fighter.target) and locked.alive and not fighter.aim:
        return locked
    run, forward = fighter.run, fighter.aim or fighter.facing
    near = (run.fighters[number] for number in run.bodies.near(fighter.position, reach))
    hostile = (other for other in near if fighter.is_hostile_to(other))
    # A script may need a target, so it finds one with no assist too.
    angle = _assist_angle(fighter, at_cursor=False) or run.rules.combat.aim_angle
    ahead = _within_angle(fighter, hostile, forward, angle)
    return next(filter(fighter.can_see, sorted(ahead, key=fighter.distance_to)), None)


def enemy_in_the_way(hero: Fighter, reach: float) -> Fighter | None:
    """The nearest ahead of a player's hero, for a lunge that is aimed at no one, as at the cursor."""
    angle = hero.run.rules.combat.spacing.lunge_angle
    if not (angle and hero.run.player_of(hero)):
        return None
    return next(iter(_within_angle(hero, hero.hostiles_within(reach), hero.facing, angle)), None)


def aim_range_of(rules: Rules, ability: str) -> float:
    """How far the scripts of an ability can aim, whatever its behaviour."""
    reach: float | None = getattr(settings_of(rules, ability), "aim_range", None)
    return SCRIPT_AIM_RANGE if reach is None else reach


def aim_point(
    fighter: Fighter,
    enemy: Fighter | None,
    reach: float,
    ahead: float = _AIM_AHEAD,
    through_walls: bool = False,
) -> Vec:
    """Where it aims, within `reach`: at its cursor, else at `enemy`, else `ahead`, short of any wall."""
    start, meant = fighter.position, fighter.cursor or (enemy.position if enemy else None)
    if meant is None:
        point = add_scaled(start, fighter.aim or fighter.facing, min(ahead, reach))
        return point if through_walls else short_of_walls(fighter.run.terrain, start, point)
    if distance(start, meant) <= reach:
        return meant
    return add_scaled(start, normalize(vector_between(start, meant)), reach)


def short_of_walls(terrain: Terrain, start: Vec, end: Vec) -> Vec:
    """`end`, or a point just before the first wall on the way there."""
    wall = terrain.first_wall(start, end)
    return add_scaled(wall, normalize(vector_between(start, end)), -1.0) if wall else end
