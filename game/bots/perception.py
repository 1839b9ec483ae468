"""What a player knows: what is on screen, and only once it has been there for a reaction time."""

from collections.abc import Iterator
from math import inf
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.bots.skill import Temper
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.forecast.attacks import entity_threats, montage_threats
from game.sim.forecast.blow import Blow
from game.sim.forecast.blow_finder import BlowFinder
from game.sim.forecast.moves import Move, read_move
from game.sim.montages import section_of
from game.sim.physics.geometry import Vec, add_scaled, cross, distance, dot, normalize, vector_between
from game.sim.run import Run
from game.sim.state.dangers import GroundDanger, MovingDanger
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.state.threat import Threat
from game.sim.windows.track import TrackWindow
from gas import Playback

GLANCE = 4
"""Ticks from one look to the next."""

# In a crowd, nobody follows more than the nearest few.
_ATTENTION = 10
_WORTH_WAITING = 5 * TICK_RATE
_EXPECTED_SHARE = 0.5  # of the reaction time
# A strike that travels farther than this, for more frames than this, is a charge.
_LANE_LENGTH, _LANE_FRAMES = 100.0, 16
_NEAR_MISS = 4.0


class Foe(Struct):
    """A hostile fighter that the bot has noticed."""

    fighter: Fighter
    position: Vec
    toward: Vec
    gap: float
    """From the hero's centre to the edge of its body."""
    move: Move | None = None
    frame: float = 0.0
    is_caster: bool = False

    @property
    def helpless_for(self) -> float:
        """Frames for which it must still reel, or recover from an attack."""
        move = self.move
        if move is None or any(self.frame < strike.end for strike in move.strikes) or move.shots:
            return 0.0
        return move.frames - self.frame


class ReactionRoll(Struct, frozen=True):
    """How the player takes one attack. It is drawn once, when the attack first shows."""

    noticed_at: float
    error: float
    """By how many ticks its answer will be late."""
    mixed_up: bool
    prefers_roll: bool
    greedy: bool


class Danger(Struct):
    """An attack that is on its way, as a piece of ground and a time."""

    ticks: float
    """Until it arrives."""
    lasts: float
    centre: Vec
    radius: float
    """It hits a hero whose centre is within this."""
    source: Vec
    """The direction that it comes from."""
    blockable: bool
    reaction: ReactionRoll
    threat: Threat | None = None
    """The marked ground, which stands in for the circle. `radius` is then the hero's own."""
    lane: Blow | None = None
    """Likewise, the marked path of a charge or a shot that no longer follows the hero."""

    def covers(self, point: Vec, margin: float = 0.0) -> bool:
        if self.lane:
            return self.lane.arrival(point, self.radius + margin) is not None
        if self.threat:
            return self.threat.touches(point, self.radius + margin)
        return distance(point, self.centre) < self.radius + margin


class Scene(Struct):
    """One look. It is good for this tick only: keep ids, not scenes."""

    run: Run
    hero: Fighter
    here: Vec
    foes: list[Foe]
    """Nearest first."""
    dangers: list[Danger]
    """Soonest first."""


class Perception:
    """It reads places, poses and projectiles, and never an AI, a token or a random stream."""

    def __init__(self, temper: Temper, random: Random) -> None:
        self._temper, self._random = temper, random
        self._seen_since: dict[int, int] = {}
        self._casters: set[int] = set()
        self._reactions: dict[tuple[int, bool], ReactionRoll] = {}
        self._earlier_reactions = self._reactions
        self._blows: dict[int, str] = {}
        """By fighter, the section that it is attacking with."""
        self._earlier_blows = self._blows
        self.notices_in: float = GLANCE
        """Ticks until an attack that is already showing sinks in, if that is before the next glance."""

    def look(self, run: Run, hero: Fighter) -> Scene:
        scene = Scene(run, hero, hero.position, [], [])
        self._earlier_reactions, self._reactions = self._reactions, {}
        self._earlier_blows, self._blows = self._blows, {}
        tick, seen_before, self._seen_since = run.tick, self._seen_since, {}
        for fighter, position in _nearest_on_screen(run, scene.here):
            if hero.is_hostile_to(fighter):
                since = self._seen_since[fighter.id] = seen_before.get(fighter.id, tick)
                foe = self._watch(scene, fighter, position)
                if tick - since >= self._temper.reaction:
                    scene.foes.append(foe)
        for entity in run.entities.implementing(Entity.moving_danger):
            moving = entity.moving_danger(run)
            if moving and moving.team != hero.team and hero.has_on_screen(moving.position):
                self._follow(scene, moving)
        for threat in entity_threats(run):
            if threat.team != hero.team and hero.has_on_screen(threat.origin):
                self._mark(scene, threat)
        for entity in run.entities.implementing(Entity.ground_danger):
            # The navigator keeps off the map's own hazards, and off whatever lasts long.
            ground = None if entity.static else entity.ground_danger(run)
            if (
                ground
                and ground.damages
                and ground.spares != hero.team
                and hero.has_on_screen(ground.area.centre)
            ):
                self._avoid(scene, ground)
        self.notices_in, showing, scene.dangers = GLANCE, scene.dangers, []
        for danger in showing:
            if (wait := danger.reaction.noticed_at - tick) <= 0:
                scene.dangers.append(danger)
            elif wait < self.notices_in:
                self.notices_in = wait
        scene.dangers.sort(key=lambda danger: danger.ticks)
        return scene

    def _watch(self, scene: Scene, fighter: Fighter, position: Vec) -> Foe:
        offset = vector_between(scene.here, position)
        foe = Foe(fighter, position, normalize(offset), distance(scene.here, position) - fighter.radius)
        if playback := fighter.system.playback:
            foe.move = read_move(scene.run.rules, section_of(playback), fighter.level)
            foe.frame = playback.position
            if foe.move.strikes or foe.move.shots:
                self._blows[fighter.id] = playback.section_name
                if not self._see_lanes(scene, foe, foe.move, playback):
                    self._foresee(scene, foe, foe.move, playback.rate)
            for threat in montage_threats(fighter, playback):
                self._mark(scene, threat)
        foe.is_caster = fighter.id in self._casters
        return foe

    def _see_lanes(self, scene: Scene, foe: Foe, move: Move, playback: Playback) -> bool:
        """Whether its move is a charge, or a shot whose aim is locked. A circle would misjudge those."""
        fighter, body = foe.fighter, scene.hero.radius
        charges = move.travel > _LANE_LENGTH and any(e.end - e.start > _LANE_FRAMES for e in move.strikes)
        locks = (each.end for each in section_of(playback).windows.values() if isinstance(each, TrackWindow))
        is_locked = bool(move.shots) and foe.frame >= min(locks, default=inf)
        blows = BlowFinder(scene.run).of_move(fighter, playback) if charges or is_locked else []
        for blow in blows:
            arrival = blow.arrival(scene.here, body + _NEAR_MISS)
            ticks = blow.ticks if arrival is None else arrival
            source = (-blow.direction[0], -blow.direction[1])
            reaction = self._reaction(scene, (fighter.id, is_locked), shown_for=foe.frame / playback.rate)
            if (arrival or 0) > -GLANCE:
                danger = Danger(max(ticks, 0), GLANCE, blow.origin, body, source, blow.blockable, reaction)
                danger.lane = blow
                scene.dangers.append(danger)
        return bool(blows)

    def _foresee(self, scene: Scene, foe: Foe, move: Move, rate: float) -> None:
        fighter, body = foe.fighter, scene.hero.radius
        frozen = max(fighter.system.paused_until - scene.run.tick, 0)
        facing = (-foe.toward[0], -foe.toward[1]) if foe.frame < move.tracks_until else fighter.facing
        for strike in move.strikes:
            if foe.frame < strike.end:
                ticks, lasts = frozen + (strike.start - foe.frame) / rate, (strike.end - strike.start) / rate
                centre = add_scaled(foe.position, facing, strike.ahead)
                blockable = not fighter.system.has_tag(tags.UNBLOCKABLE)
                reaction = self._reaction(scene, (fighter.id, False), shown_for=foe.frame / rate)
                scene.dangers.append(
                    Danger(ticks, lasts, centre, strike.radius + body, foe.toward, blockable, reaction)
                )
        for shot in () if move.strikes else move.shots:
            self._casters.add(fighter.id)
            if foe.frame < shot.frame and scene.hero.can_see(fighter):
                definition = shot.definition
                coming = MovingDanger(
                    fighter.id,
                    fighter.team,
                    foe.position,
                    (-foe.toward[0], -foe.toward[1]),
                    definition.radius,
                    definition.speed,
                    definition.range,
                    blockable=not tags.includes(definition.tags, tags.UNBLOCKABLE),
                )
                delay = frozen + (shot.frame - foe.frame) / rate
                self._expect(scene, coming, delay, foe.gap + fighter.radius - definition.muzzle, scene.here)

    def _mark(self, scene: Scene, threat: Threat) -> None:
        source = normalize(vector_between(scene.here, threat.origin), scene.hero.facing)
        # A shield is no answer to what goes on, or to what comes down on the hero from no side.
        is_aside = distance(scene.here, threat.origin) > 2 * scene.hero.radius
        blockable = threat.blockable and is_aside and not threat.lasts
        reaction = self._reaction(scene, (threat.owner, False), shown_for=threat.ticks_waited)
        ticks, body = threat.ticks_left, scene.hero.radius
        scene.dangers.append(
            Danger(ticks, threat.lasts, threat.origin, body, source, blockable, reaction, threat)
        )

    def _avoid(self, scene: Scene, ground: GroundDanger) -> None:
        if ground.until_active is None or ground.until_idle is None or ground.until_idle > _WORTH_WAITING:
            return
        centre, lasts = ground.area.centre, ground.until_idle - ground.until_active
        radius = distance(centre, ground.area.corners[0]) + scene.hero.radius
        reaction = self._reaction(scene, (0, False), shown_for=ground.age)
        if not ground.until_active:
            # There is no moment to wait for, and nobody raises a shield to the fire that they stand in.
            reaction = replace(reaction, error=0.0, mixed_up=False)
        scene.dangers.append(
            Danger(ground.until_active, lasts, centre, radius, scene.hero.facing, False, reaction)
        )

    def _follow(self, scene: Scene, moving: MovingDanger) -> None:
        offset = vector_between(moving.position, scene.here)
        flight = dot(offset, moving.direction)
        is_near = abs(cross(moving.direction, offset)) < 2 * (moving.radius + scene.hero.radius)
        if 0 < flight < moving.range + scene.hero.radius and is_near:
            passes = add_scaled(moving.position, moving.direction, flight)
            if scene.run.terrain.can_see(moving.position, passes):
                self._expect(scene, moving, 0.0, flight, passes)

    def _expect(self, scene: Scene, moving: MovingDanger, delay: float, flight: float, passes: Vec) -> None:
        """It sets off in `delay` ticks, and after `flight` units is at `passes`, nearest to the hero."""
        radius, pace = moving.radius + scene.hero.radius, moving.speed / TICK_RATE
        ticks, source = delay + max(flight - radius, 0.0) / pace, (-moving.direction[0], -moving.direction[1])
        reaction = self._reaction(scene, (moving.owner, True), shown_for=GLANCE / 2)
        scene.dangers.append(Danger(ticks, radius / pace, passes, radius, source, moving.blockable, reaction))

    def _reaction(self, scene: Scene, key: tuple[int, bool], shown_for: float) -> ReactionRoll:
        """`key` is the attacker and whether it shoots: a cast and its projectile are one attack."""
        temper, random = self._temper, self._random
        reaction = self._reactions.get(key) or self._earlier_reactions.get(key)
        if reaction is None:
            # A blow that follows straight on from another is expected, so it is seen sooner.
            follows = self._earlier_blows.get(key[0]) not in (None, self._blows.get(key[0]))
            needed = temper.reaction * (_EXPECTED_SHARE if follows else 1)
            delay = inf if random.random() < temper.lapses else needed - min(shown_for, GLANCE)
            quirks = (random.random() < share for share in (temper.mix_ups, temper.dodges, temper.greed))
            reaction = ReactionRoll(scene.run.tick + delay, random.gauss(0, temper.jitter), *quirks)
        self._reactions[key] = reaction
        return reaction


def _nearest_on_screen(run: Run, here: Vec) -> Iterator[tuple[Fighter, Vec]]:
    (width, height), bodies = run.rules.combat.screen, run.bodies
    xs, ys = bodies.xs, bodies.ys
    across, down = xs - here[0], ys - here[1]
    for row in (across * across + down * down).argsort(kind="stable")[: 1 + _ATTENTION].tolist():
        position = xs.item(row), ys.item(row)
        if abs(position[0] - here[0]) <= width / 2 and abs(position[1] - here[1]) <= height / 2:
            yield run.fighters[bodies.ids[row]], position
