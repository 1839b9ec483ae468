"""The root of the simulation's state, and the one door through which it changes."""

from collections.abc import Iterable, Sequence

from game.content.combat import Difficulty
from game.content.fighters import Character
from game.content.items import Item
from game.content.level import Door, Exit, Hint, Level, Pot, Wave
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.attributes import FighterAttributes
from game.sim.combat.areas import Telegraph, markers
from game.sim.combat.melee import collect_contacts, resolve_contacts
from game.sim.commands import Command
from game.sim.entities.hazards import HazardState, hazard_states
from game.sim.entities.loot import lying, whole_pots
from game.sim.entities.projectiles import Projectile, fly
from game.sim.event_queue import EventQueue, cue_fields
from game.sim.happenings import CueFired, Happening, Outcome, Removed, Spawned
from game.sim.inputs import NO_INPUT, Input
from game.sim.level.doors import shut_doors, terrain_with
from game.sim.level.encounter import EncounterState, is_endless, waves_of
from game.sim.level.objective import Objective, objective_of
from game.sim.level.progression import Progress, open_exits, progress_of, update_level
from game.sim.limits import MAX_EFFECTS, MAX_FIGHTERS, check_capacity
from game.sim.physics.bodies import Bodies
from game.sim.physics.geometry import Vec, distance, vector_between
from game.sim.physics.movement import Movement
from game.sim.players.boons import handle_offer_input
from game.sim.players.heroes import add_player
from game.sim.players.hints import record_tutorial_action, shown_hint
from game.sim.state.effect_context import EffectContext
from game.sim.state.fighter import Fighter
from game.sim.state.level import LevelState, Loot
from game.sim.state.player import Player, apply_input
from game.sim.state.teams import Teams
from game.sim.state.tokens import Tokens
from gas import AbilitySystem, Notice, UnknownNameError, World


class Run:
    """From outside, read what you like, but call only `step` and `execute`."""

    def __init__(
        self, rules: Rules, level: Level, seed: int = 0, difficulty: str = "normal", players: int = 1
    ) -> None:
        self.rules, self.revisions = rules, {rules.revision: rules}
        self.difficulty = rules.get(Difficulty, difficulty).name
        self.authority = True
        """False on a guest, which only predicts its own hero."""
        self.world = World(
            seed, tick_rate=TICK_RATE, library=rules.library, context=EffectContext, max_effects=MAX_EFFECTS
        )
        self.world.host = self
        self.event_queue = EventQueue(self.world, rules.combat.refused_cue)
        self.world.observe(self._practise_event, "event")
        self.bodies = Bodies()
        self.fighters: dict[int, Fighter] = {}
        self.teams = Teams(self)
        self.players: list[Player] = []
        self.projectiles: list[Projectile] = []
        self.tokens = Tokens(rules.combat.attack_tokens)
        self.level_state, self.encounter = LevelState(), EncounterState()
        # Indexes, so that a tick looks only at fighters with something to do.
        self.swinging: dict[int, None] = {}
        self.stale: dict[int, Fighter] = {}
        self._despawning: list[int] = []
        self._movement: Movement | None = None
        self.use_level(level)
        for _ in range(players):
            self.join()

    # The door

    def step(self, inputs: Sequence[Input] = (), commands: Iterable[Command] = ()) -> list[Happening]:
        """Plays one tick, with an input for each player in order, and returns what happened."""
        for command in commands:
            self.execute(command)
        for number, player in enumerate(self.players):
            input, hero = inputs[number] if number < len(inputs) else NO_INPUT, self.fighters.get(player.hero)
            if hero and player.offer:
                handle_offer_input(self, player, input)
            elif hero and self.level_state.cleared_at is None:
                apply_input(player, hero, input)
        self.world.advance(1)
        self._move()
        if self.swinging:
            resolve_contacts(self, collect_contacts(self))
        if self.projectiles:
            fly(self)
        update_level(self)
        self.flush_despawns()
        return self.event_queue.take()

    def execute(self, command: Command) -> object:
        """Carries out one of the next step's commands now, which comes to the same."""
        result = command.execute(self)
        self.flush_despawns()
        return result

    # Reading

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def outcome(self) -> Outcome | None:
        return self.level_state.outcome

    @property
    def heroes(self) -> list[Fighter]:
        return [self.fighters[player.hero] for player in self.players if player.hero in self.fighters]

    def fighter(self, number: int) -> Fighter:
        if number not in self.fighters:
            raise UnknownNameError(f"there is no fighter {number} in the fight at tick {self.tick}")
        return self.fighters[number]

    def player(self, number: int) -> Player:
        if not 0 <= number < len(self.players):
            raise UnknownNameError(f"there is no player {number} at tick {self.tick}")
        return self.players[number]

    def system_of(self, player: Player) -> AbilitySystem:
        """It outlives the hero's bodies."""
        system = self.world.find(player.hero)
        assert system is not None
        return system

    def player_of(self, fighter: Fighter) -> Player | None:
        return next((player for player in self.players if player.hero == fighter.id), None)

    def lasting_cues(self) -> list[CueFired]:
        """The cues that are on, for a view to rebuild from after a restore."""
        cues = (cue for fighter in self.fighters.values() for cue in fighter.system.cues())
        return [CueFired(self.tick, cue.target, 0, *cue_fields(cue)) for cue in cues]

    # Reading the level. `shut_doors`, `level_state` and `encounter` are plain fields.

    @property
    def waves(self) -> tuple[Wave, ...]:
        """Of the encounter that is being fought."""
        return waves_of(self)

    @property
    def countdown(self) -> int | None:
        """In survival, the ticks until the next wave."""
        due = self.encounter.next_wave_at
        return max(due - self.tick, 0) if due is not None and is_endless(self) else None

    @property
    def boss(self) -> Fighter | None:
        return next((fighter for fighter in self.fighters.values() if fighter.character.boss), None)

    def objective(self) -> Objective | None:
        """The next place to go; None during a fight."""
        return objective_of(self)

    def open_exits(self) -> list[Exit]:
        return open_exits(self)

    def hazards(self) -> list[HazardState]:
        return hazard_states(self)

    def pickups(self) -> list[Loot]:
        return lying(self)

    def pots(self) -> list[Pot]:
        return whole_pots(self)

    def markers(self) -> list[Telegraph]:
        return markers(self.fighters.values())

    def hint(self, player: int = 0) -> Hint | None:
        return shown_hint(self, self.player(player))

    def progress(self, player: int = 0) -> Progress:
        """For a saved game. The Resume command goes on from it."""
        return progress_of(self, player)

    # For the simulation itself

    @property
    def hero_level(self) -> float:
        return self.rules.get(Difficulty, self.difficulty).hero_level

    @property
    def enemy_level(self) -> float:
        return self.rules.get(Difficulty, self.difficulty).enemy_level

    def decides_for(self, fighter: Fighter | None) -> bool:
        """The one authority check: for changing another fighter, or with None, for spawning."""
        return self.authority and (fighter is None or fighter.system.authority)

    def join(self) -> int:
        if self.decides_for(None):
            add_player(self)
        return len(self.players) - 1

    def give_item(self, player: Player, name: str) -> None:
        if name in self.rules.all(Item) and name not in player.items:
            player.items.append(name)
            system = self.system_of(player)
            system.apply(self.rules.get(Item, name).effect, system, self.hero_level)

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
        check_capacity(len(self.fighters), MAX_FIGHTERS, "fighters")
        if level is None:
            level = self.enemy_level
        places = (hero.position for hero in self.heroes)
        nearest = min(places, key=lambda place: distance(at, place), default=at)
        fighter = Fighter(self, self.world.spawn(FighterAttributes), character, level)
        self.add_fighter(fighter, at, facing or vector_between(at, nearest))
        fighter.reload_definition()
        if ai and mind:
            fighter.system.grant(mind, level)
        return fighter

    def add_fighter(self, fighter: Fighter, at: Vec, facing: Vec) -> None:
        """Gives a new fighter its place. Fighters stay in order of id, as a restore leaves them."""
        in_order = fighter.id > next(reversed(self.fighters), 0)
        self.fighters[fighter.id] = fighter
        if not in_order:
            self.fighters = dict(sorted(self.fighters.items()))
        self.bodies.add([fighter.id])
        fighter.place((float(at[0]), float(at[1])))
        fighter.face((1.0, 0.0))
        fighter.face(facing)
        self.event_queue.add(Spawned, fighter.id, fighter.character.name)

    def queue_despawn(self, fighter: Fighter) -> None:
        """Has a fighter leave the world at the end of this tick."""
        if fighter.id not in self._despawning:
            self._despawning.append(fighter.id)

    def use_level(self, level: Level) -> None:
        self.level, self.encounters = level, {fight.name: fight for fight in level.all_encounters}
        self.shut_doors: tuple[Door, ...] = shut_doors(self, self.level_state.sealed)
        self.terrain = terrain_with(self, self.shut_doors)

    def set_rules(self, rules: Rules) -> None:
        self.rules = self.revisions[rules.revision] = rules
        self.tokens.limits, self.event_queue.refused_cue = (
            rules.combat.attack_tokens,
            rules.combat.refused_cue,
        )

    def update_bodies(self) -> None:
        while self.stale:
            self.stale.popitem()[1].update_body()

    def flush_despawns(self) -> None:
        """Takes the dismissed out of the world."""
        if self._despawning:
            # Despawning ends abilities, which may dismiss further fighters onto this same list.
            for number in self._despawning:
                self.world.despawn(self.fighters[number].system)
                self.event_queue.add(Removed, number)
            self.remove_bodies(self._despawning)
            self._despawning = []
        self.update_bodies()

    def remove_bodies(self, numbers: list[int]) -> None:
        """Takes away these fighters' bodies."""
        for number in numbers:
            self.fighters.pop(number).unsubscribe()
            self.swinging.pop(number, None)
        self.bodies.remove(numbers)

    def _practise_event(self, notice: Notice) -> None:
        for player in self.players if self.level.hints else ():
            if player.hero == notice.actor:
                record_tutorial_action(self, player, notice.subject)

    def _move(self) -> None:
        self.update_bodies()
        if not self.fighters:
            return
        movement = self._movement
        if movement is None or movement.layout != self.bodies.layout or movement.terrain is not self.terrain:
            movement = self._movement = Movement(self.bodies, self.terrain, movement)
        movement.step(self.tick)
