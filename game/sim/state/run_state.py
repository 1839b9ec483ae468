"""The root of the simulation's state."""

from collections.abc import Mapping

from game.content.combat import Difficulty
from game.content.fighters import Character
from game.content.level import Door, Encounter, Level
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.event_queue import EventQueue
from game.sim.happenings import LEVEL, CueFired, Outcome, Removed, Spawned
from game.sim.limits import MAX_EFFECTS, MAX_FIGHTERS, check_capacity
from game.sim.physics.bodies import Bodies, Body
from game.sim.physics.geometry import Vec, distance, vector_between
from game.sim.physics.terrain import terrain_of
from game.sim.state.descent import DescentState
from game.sim.state.effect_context import EffectContext
from game.sim.state.entity_store import EntityStore
from game.sim.state.fighter import Fighter
from game.sim.state.glide import Glide
from game.sim.state.level import EncounterState, LevelState
from game.sim.state.personal_space import space_kept
from game.sim.state.player import Player
from game.sim.state.saving import SavedState
from game.sim.state.script_state import ScriptState
from game.sim.state.speech import QueuedLine
from game.sim.state.teams import Teams
from game.sim.state.tokens import Tokens
from gas import AbilitySystem, AttributeSet, UnknownNameError, World
from gas.schema import Table


class RunState(SavedState):
    """All that a run is at one tick, which is what its rules read and change. `Run` adds the tick."""

    # Saved by other means, or worked out from what is saved.
    __slots__ = (
        "_despawning",
        "attribute_set",
        "authority",
        "bodies",
        "encounters",
        "entities",
        "event_queue",
        "fighters",
        "level",
        "revisions",
        "rules",
        "scripts",
        "shut_doors",
        "stale",
        "swinging",
        "teams",
        "terrain",
        "world",
    )

    difficulty: str
    players: list[Player]
    level_state: LevelState
    encounter: EncounterState
    tokens: Tokens
    glides: dict[str, Glide] = Table()
    """By the id of the fighter that each carries."""
    chains: Mapping[str, dict[str, None]] = Table()
    """By id, what each chain of reactions that goes on in a later tick has set off."""
    queued_lines: tuple[QueuedLine, ...] = ()
    dialogues_said: tuple[str, ...] = ()
    descent: DescentState | None = None
    replaced_seed: int | None = None
    """The one that the run began with, if it has been reseeded."""

    def __init__(
        self, rules: Rules, level: Level, seed: int, difficulty: str, attribute_set: type[AttributeSet]
    ) -> None:
        self.difficulty = rules.get(Difficulty, difficulty).name
        self.players, self.tokens = [], Tokens()
        self.level_state, self.encounter = LevelState(), EncounterState()

        self.rules, self.revisions, self.level = rules, {rules.revision: rules}, level
        self.attribute_set = attribute_set
        self.authority = True
        """False on a guest, which only predicts its own hero."""
        self.world = World(
            seed, tick_rate=TICK_RATE, library=rules.library, context=EffectContext, max_effects=MAX_EFFECTS
        )
        self.world.host = self
        self.event_queue = EventQueue(self.world, rules.combat.refused_cue)
        self.bodies, self.entities = Bodies(), EntityStore()
        self.fighters: dict[int, Fighter] = {}
        self.teams, self.scripts = Teams(self), ScriptState()
        # `use_level` works these out.
        self.encounters: dict[str, Encounter] = {}
        self.shut_doors: tuple[Door, ...] = ()
        self.terrain = terrain_of(())
        # Indexes, so that a tick looks only at fighters with something to do.
        self.swinging: dict[int, None] = {}
        self.stale: dict[int, Fighter] = {}
        self._despawning: list[int] = []

    # Reading

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def first_seed(self) -> int:
        return self.world.seed if self.replaced_seed is None else self.replaced_seed

    @property
    def outcome(self) -> Outcome | None:
        return self.level_state.outcome

    @property
    def heroes(self) -> list[Fighter]:
        return [self.fighters[player.hero] for player in self.players if player.hero in self.fighters]

    @property
    def hero_team(self) -> str:
        return self.rules.get(Character, self.rules.combat.hero).team

    @property
    def hero_level(self) -> float:
        return self.rules.get(Difficulty, self.difficulty).hero_level

    @property
    def enemy_level(self) -> float:
        return self.rules.get(Difficulty, self.difficulty).enemy_level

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
        for player in self.players:
            if player.hero == fighter.id:
                return player
        return None

    def decides_for(self, fighter: Fighter | None) -> bool:
        """The one authority check: for changing another fighter, or with None, for spawning."""
        return self.authority and (fighter is None or fighter.system.authority)

    # Changing, from inside a tick or a command

    def spawn(
        self,
        character: str,
        at: Vec,
        facing: Vec | None = None,
        *,
        ai: bool = True,
        level: float | None = None,
        team: str | None = None,
    ) -> Fighter | None:
        ai_ability = self.rules.get(Character, character).mind
        if not self.decides_for(None):
            return None
        check_capacity(len(self.fighters), MAX_FIGHTERS, "fighters")
        if level is None:
            level = self.enemy_level
        places = (hero.position for hero in self.heroes)
        nearest = min(places, key=lambda place: distance(at, place), default=at)
        fighter = Fighter(self, self.world.spawn(self.attribute_set), character, level)
        if team and team != fighter.team:
            fighter.joined_team = team
        self.add_fighter(fighter, at, facing or vector_between(at, nearest))
        fighter.reload_definition()
        if ai and ai_ability:
            fighter.system.grant(ai_ability, level)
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

    def flush_despawns(self) -> None:
        """Takes the queued fighters out of the world."""
        if self._despawning:
            # Despawning ends abilities, which may queue further fighters onto this same list.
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

    def update_bodies(self) -> None:
        while self.stale:
            number, fighter = self.stale.popitem()
            fighter.update_body()
            self.bodies.set(number, Body.space, space_kept(self.rules, fighter.character.name))

    def set_rules(self, rules: Rules) -> None:
        self.rules = self.revisions[rules.revision] = rules
        self.event_queue.refused_cue = rules.combat.refused_cue
        self.entities.wake()

    def play_level_cue(self, cue: str | None, at: Vec | None = None, magnitude: float | None = None) -> None:
        """Executes a cue that belongs to no fighter."""
        if cue:
            self.event_queue.add(CueFired, LEVEL, cue, location=at, magnitude=magnitude)
