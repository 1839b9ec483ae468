"""The order of a tick, and the only way in which a run changes."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.content.level import Level
from game.content.rules import Rules
from game.sim.attributes import FighterAttributes
from game.sim.combat.forced_movement import step_glides
from game.sim.combat.melee import collect_contacts, resolve_contacts
from game.sim.combat.reactions import once_per_chain
from game.sim.commands import Command
from game.sim.happenings import Happening
from game.sim.inputs import NO_INPUT, Input
from game.sim.level.descent.rooms import begin_descent, update_descent
from game.sim.level.loading import use_level
from game.sim.level.progression import update_level
from game.sim.physics.movement import Movement
from game.sim.players.heroes import add_player
from game.sim.players.hints import record_tutorial_event
from game.sim.players.input_handling import apply_input
from game.sim.rewards.offers import handle_offer_input
from game.sim.scripts.running import close_budget
from game.sim.state.run_state import RunState
from game.sim.windows.weapon import strike_with_hitbox


class Run(RunState):
    """The simulation. From outside, read what you like, but call only `step` and `execute`."""

    __slots__ = ("_movement",)

    def __init__(
        self, rules: Rules, level: Level, seed: int = 0, difficulty: str = "normal", players: int = 1
    ) -> None:
        super().__init__(rules, level, seed, difficulty, FighterAttributes)
        self._movement: Movement | None = None
        self.world.trigger_guard = partial(once_per_chain, self)
        self.world.observe(lambda notice: record_tutorial_event(self, notice), "event")
        if level.mode != "descent" and (level.rooms or level.room):
            begin_descent(self, level)
        else:
            use_level(self, level)
        for _ in range(players):
            add_player(self)

    def step(self, inputs: Sequence[Input] = (), commands: Iterable[Command] = ()) -> list[Happening]:
        """Plays one tick, with an input for each player in order, and returns what happened."""
        for command in commands:
            self.execute(command)
        self._apply_inputs(inputs)
        self.world.advance(1)
        if self.glides:
            step_glides(self)
        self._move_bodies()
        if self.swinging:
            resolve_contacts(self, collect_contacts(self), strike_with_hitbox)
        self.entities.step(self, "combat")
        update_level(self)
        if self.descent:
            update_descent(self, self.descent)
        self.flush_despawns()
        close_budget(self)
        return self.event_queue.take()

    def execute(self, command: Command) -> object:
        """Carries out one of the next step's commands now, which comes to the same."""
        result = command.execute(self)
        self.flush_despawns()
        close_budget(self)
        return result

    def _apply_inputs(self, inputs: Sequence[Input]) -> None:
        for number, player in enumerate(self.players):
            input, hero = inputs[number] if number < len(inputs) else NO_INPUT, self.fighters.get(player.hero)
            if hero and player.offer:
                handle_offer_input(self, player, input)
            elif hero and self.level_state.cleared_at is None:
                apply_input(player, hero, input)

    def _move_bodies(self) -> None:
        self.update_bodies()
        if not self.fighters:
            return
        movement, spacing = self._movement, self.rules.combat.spacing
        if movement is None or not movement.is_for(self.bodies, self.terrain, spacing):
            movement = self._movement = Movement(self.bodies, self.terrain, spacing, movement)
        movement.step(self.tick)
