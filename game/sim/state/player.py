"""The people, or bots, in a run."""

from msgspec import Struct, field

from game.sim.inputs import NO_INPUT, Input
from game.sim.state.inventory import Inventory, LootState, Reward
from game.sim.state.parry_timing import ParryTiming

MAX_DAMAGE_SOURCES = 500


class PlayerStats(Struct):
    """How a player has fought so far."""

    damage_dealt: float = 0.0
    damage_taken: float = 0.0
    kills: int = 0
    blocks: int = 0
    perfect_blocks: int = 0
    streak: int = 0
    streak_ends: int = 0
    """The tick after which the streak is over, unless another hit lands."""
    best_streak: int = 0
    retries: int = 0
    damage_by_source: dict[str, float] = {}
    """In a descent, by the key path of the ability or the lasting effect that dealt it."""

    def count_damage_dealt(self, amount: float, killed: bool) -> None:
        self.damage_dealt += amount
        self.kills += killed

    def count_source(self, source: str, amount: float) -> None:
        if source in self.damage_by_source or len(self.damage_by_source) < MAX_DAMAGE_SOURCES:
            self.damage_by_source[source] = self.damage_by_source.get(source, 0.0) + amount

    def count_damage_taken(self, amount: float) -> None:
        self.damage_taken += amount
        self.streak = 0

    def count_hit(self, tick: int, lasts: int) -> None:
        self.streak = self.streak + 1 if tick <= self.streak_ends else 1
        self.streak_ends, self.best_streak = tick + lasts, max(self.best_streak, self.streak)

    def count_block(self, perfect: bool) -> None:
        self.blocks += 1
        self.perfect_blocks += perfect


class Loadout(Struct):
    """What a hero's next body takes over from its last."""

    sets: dict[str, int] = {}
    wielding: str | None = None


class Player(Struct):
    """One player's state, which outlasts each body of their hero."""

    hero: int
    """The id of the player's ability system, and of the fighter that is its body."""
    input: Input = NO_INPUT
    stats: PlayerStats = field(default_factory=PlayerStats)
    timing: ParryTiming = field(default_factory=ParryTiming)
    bodies: int = 0
    """How many bodies the hero has had. The number of the present one is the system's avatar."""
    loadout: Loadout | None = None
    """Set while the hero has no body."""
    saved_health: float = 1.0
    """The share of full health at the last checkpoint or victory in this level."""
    saved_resources: dict[str, float] = {}
    """What was left then, or at the level's start, of those that checkpoints refill."""
    boons: list[str] = []
    """Each once for every rank that it has."""
    inventory: Inventory = field(default_factory=Inventory)
    loot: LootState = field(default_factory=LootState)
    applied: dict[str, int] = {}
    """The id of the effect that each boon, worn piece and affix has put on the hero."""
    items: list[str] = []
    """Those that are kept."""
    offer: list[Reward] = []
    """What there is to choose from now."""
    offered_at: int = 0
    offered_from: str | None = None
    """The loot table that the offer was rolled from, if any."""
    highlighted: int = 0
    practised: dict[str, int] = {}
    """By a hint's text, how often the player has done as it asks."""
    character: str | None = None
    """The hero that they chose, if they did."""

    @property
    def present(self) -> bool:
        return self.loadout is None
