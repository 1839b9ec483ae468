"""The root of the simulation's state, and the one door through which it changes."""

from collections.abc import Iterable, Sequence

from game.content.combat import Difficulty
from game.content.fighters import Character
from game.content.level import Level
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.bodies import Bodies
from game.sim.commands import Command
from game.sim.encounter import Encounter, direct
from game.sim.fighter import Fighter
from game.sim.geometry import Vec, between, distance
from game.sim.happenings import CueFired, Happening, Outcome, Removed, Spawned
from game.sim.inputs import NO_INPUT, Input
from game.sim.journal import Journal, cue_fields
from game.sim.melee import collect_contacts, resolve_contacts
from game.sim.movement import Movement
from game.sim.players import Player, control
from game.sim.projectiles import Projectile, fly
from game.sim.terrain import terrain_of
from game.sim.tokens import Tokens
from game.sim.vitals import Vitals
from gas import Effect, UnknownNameError, World


class Run:
    """From outside, read what you like, but call only `step` and `obey`."""

    def __init__(
        self, rules: Rules, level: Level, seed: int = 0, difficulty: str = "normal", players: int = 1
    ) -> None:
        self.rules, self.revisions = rules, {rules.revision: rules}
        self.difficulty = rules.get(Difficulty, difficulty).name
        self.authority = True
        """False on a guest, which only predicts its own hero."""
        self.world = World(seed, tick_rate=TICK_RATE, library=rules.library)
        self.world.host = self
        self.journal = Journal(self.world, rules.combat.refused_cue)
        self.bodies = Bodies()
        self.fighters: dict[int, Fighter] = {}
        self.players: list[Player] = []
        self.projectiles: list[Projectile] = []
        self.tokens = Tokens(rules.combat.attack_tokens)
        self.encounter = Encounter(next_wave_at=self.world.ticks(rules.combat.first_wave_delay))
        # Indexes, so that a tick looks only at fighters with something to do.
        self.swinging: dict[int, None] = {}
        self.stale: dict[int, Fighter] = {}
        self._dismissed: list[int] = []
        self._movement: Movement | None = None
        self.use_level(level)
        for _ in range(players):
            self.join()

    # The door

    def step(self, inputs: Sequence[Input] = (), commands: Iterable[Command] = ()) -> list[Happening]:
        """Plays one tick, with an input for each player in order, and returns what happened."""
        for command in commands:
            self.obey(command)
        for number, player in enumerate(self.players):
            if hero := self.fighters.get(player.hero):
                control(player, hero, inputs[number] if number < len(inputs) else NO_INPUT)
        self.world.advance(1)
        self._move()
        if self.swinging:
            resolve_contacts(self, collect_contacts(self))
        if self.projectiles:
            fly(self)
        direct(self)
        self._purge()
        return self.journal.take()

    def obey(self, command: Command) -> object:
        """Carries out one of the next step's commands now, which comes to the same."""
        result = command.carry_out(self)
        self._purge()
        return result

    # Reading

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def outcome(self) -> Outcome | None:
        return self.encounter.outcome

    @property
    def heroes(self) -> list[Fighter]:
        return [self.fighters[player.hero] for player in self.players if player.hero in self.fighters]

    def fighter(self, number: int) -> Fighter:
        if number not in self.fighters:
            raise UnknownNameError(f"there is no fighter {number} in the fight at tick {self.tick}")
        return self.fighters[number]

    def player_of(self, fighter: Fighter) -> Player | None:
        return next((player for player in self.players if player.hero == fighter.id), None)

    def lasting_cues(self) -> list[CueFired]:
        """The cues that are on, for a view to rebuild from after a restore."""
        cues = (cue for fighter in self.fighters.values() for cue in fighter.system.cues())
        return [CueFired(self.tick, cue.target, 0, *cue_fields(cue)) for cue in cues]

    # For the simulation itself

    def decides_for(self, fighter: Fighter | None) -> bool:
        """The one authority check: for changing another fighter, or with None, for spawning."""
        return self.authority and (fighter is None or fighter.system.authority)

    def join(self) -> int:
        start = self.level.starts[len(self.players) % len(self.level.starts)]
        level = self.rules.get(Difficulty, self.difficulty).hero_level
        if hero := self.spawn(self.rules.combat.hero, start.at, start.facing, ai=False, level=level):
            self.players.append(Player(hero.id))
        return len(self.players) - 1

    def spawn(
        self,
        character: str,
        at: Vec,
        facing: Vec | None = None,
        *,
        ai: bool = True,
        level: float | None = None,
    ) -> Fighter | None:
        mind = self.rules.get(Character, character).mind
        if not self.decides_for(None):
            return None
        if level is None:
            level = self.rules.get(Difficulty, self.difficulty).enemy_level
        nearest = min(
            (hero.position for hero in self.heroes), key=lambda hero: distance(at, hero), default=at
        )
        fighter = Fighter(self, self.world.spawn(Vitals), character, level)
        self.fighters[fighter.id] = fighter
        self.bodies.add([fighter.id])
        fighter.place((float(at[0]), float(at[1])))
        fighter.face((1.0, 0.0))
        fighter.face(facing or between(at, nearest))
        self.journal.add(Spawned, fighter.id, character)
        fighter.follow_rules()
        if ai and mind:
            fighter.system.grant(mind, level)
        return fighter

    def dismiss(self, fighter: Fighter) -> None:
        """Has a fighter leave the world at the end of this tick."""
        if fighter.id not in self._dismissed:
            self._dismissed.append(fighter.id)

    def use_level(self, level: Level) -> None:
        self.level, self.terrain = level, terrain_of(level.walls)

    def use_rules(self, rules: Rules) -> None:
        for fighter in self.fighters.values():
            if fighter.character.name not in rules.all(Character):
                self.dismiss(fighter)
        self._purge()
        self.projectiles = [
            projectile
            for projectile in self.projectiles
            if all(spec.name in rules.all(Effect) for spec in projectile.payload.specs)
        ]
        self.adopt(rules)
        self.world.use_library(rules.library)
        for fighter in list(self.fighters.values()):
            fighter.follow_rules()

    def adopt(self, rules: Rules) -> None:
        self.rules = self.revisions[rules.revision] = rules
        self.tokens.limits, self.journal.refused_cue = rules.combat.attack_tokens, rules.combat.refused_cue

    def update_bodies(self) -> None:
        while self.stale:
            self.stale.popitem()[1].update_body()

    def _move(self) -> None:
        self.update_bodies()
        if not self.fighters:
            return
        movement = self._movement
        if movement is None or movement.layout != self.bodies.layout or movement.terrain is not self.terrain:
            movement = self._movement = Movement(self.bodies, self.terrain)
        movement.step(self.tick)

    def _purge(self) -> None:
        if self._dismissed:
            # Despawning ends abilities, which may dismiss further fighters onto this same list.
            for number in self._dismissed:
                self.world.despawn(self.fighters[number].system)
                self.journal.add(Removed, number)
            for number in self._dismissed:
                self.fighters.pop(number).discard()
                self.swinging.pop(number, None)
            self.bodies.remove(self._dismissed)
            self._dismissed = []
        self.update_bodies()
