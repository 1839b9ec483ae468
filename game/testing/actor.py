"""A test's handle on one fighter."""

from game.driver import Session
from game.sim import commands
from game.sim.fighter import Fighter
from game.sim.geometry import Vec
from gas import AbilitySystem, Attempt


class Actor:
    """It finds the fighter by id, so it stays good across a restore. Every change is a recorded command."""

    def __init__(self, session: Session, number: int) -> None:
        self._session, self.id = session, number
        self.system: AbilitySystem = self.fighter.system
        """For reading. Once the fighter has left the fight, it keeps its last attributes."""

    def __repr__(self) -> str:
        return f"<{self.fighter if self.present else f'fighter {self.id}, gone'}>"

    @property
    def fighter(self) -> Fighter:
        return self._session.run.fighter(self.id)

    @property
    def present(self) -> bool:
        return self.id in self._session.run.fighters

    @property
    def alive(self) -> bool:
        return self.present and self.fighter.alive

    @property
    def position(self) -> Vec:
        return self.fighter.position

    @property
    def facing(self) -> Vec:
        return self.fighter.facing

    @property
    def target(self) -> int | None:
        """The id of the fighter that it is locked on."""
        target = self.fighter.target
        return target.id if target else None

    def __getitem__(self, attribute: str) -> float:
        return self._system()[attribute]

    def __setitem__(self, attribute: str, value: float) -> None:
        self._session.command(commands.SetAttribute(self.id, attribute, value))

    def has_tag(self, tag: str) -> bool:
        return self._system().has_tag(tag)

    def place(self, at: Vec | None = None, facing: Vec | None = None) -> None:
        self._session.command(commands.Place(self.id, at, facing))

    def apply(
        self, effect: str, source: "Actor | None" = None, values: dict[str, float] | None = None
    ) -> None:
        self._session.command(
            commands.ApplyEffect(self.id, effect, source.id if source else None, 1, values or {})
        )

    def use(self, ability: str) -> None:
        """Starts one of its abilities now, such as a chosen attack. Fails with the reasons if it cannot."""
        attempt = self._session.command(commands.UseAbility(self.id, ability))
        assert isinstance(attempt, Attempt)
        assert attempt, f"{self.fighter} cannot use {attempt}"

    def _system(self) -> AbilitySystem:
        if self.present:
            self.system = self.fighter.system
        return self.system
