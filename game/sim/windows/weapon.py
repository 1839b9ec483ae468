"""The window in which a weapon hits."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, cast

from msgspec import Meta

from game.content.fighters import SwingPath
from game.content.rules import Rules
from game.content.units import Factor
from game.sim import tags
from game.sim.combat.melee import close_hitbox, impact, open_hitbox, resolve_hit
from game.sim.combat.move_events import HEAVY, LIGHT, send_attack
from game.sim.physics.geometry import distance, from_angle
from game.sim.scripts.running import run_script
from game.sim.scripts.step import Script
from game.sim.state.fighter import Fighter
from game.sim.state.hitbox import Hitbox, WeaponHit
from game.sim.windows.base import Hook, MontagePlayer, SentHit, Strike, Window, window_progress
from gas.schema import CueTag, SentEvent, names


class WeaponWindow(Window, frozen=True, tag="weapon", kw_only=True):
    """While this window is open, a hitbox follows the `swing` and hits each hostile once."""

    swing: Annotated[str, names("swings")]
    """The path that the hitbox follows."""
    event: SentEvent = tags.MELEE_HIT
    """The event that each hit sends to the attacker. It picks which of the ability's containers applies."""
    trail: CueTag | None = None
    """The cue that draws the swing's trail."""
    weight: Literal["light", "heavy"] = "light"
    """Whether it is a light or a heavy attack, which decides its combo formula and its boons."""
    count: Annotated[int, Meta(ge=1)] = 1
    """The attack's position in its combo, counted from 1. The combo formula scales the damage by it."""
    power: Factor = 1
    """A multiplier on the weapon's base damage."""
    single: bool = False
    """Whether the hitbox stops at the first hostile that it touches."""
    on_hit: Script = ()
    """A script that runs for each unblocked hit, after the container. The victim is `target`."""

    def open(self, player: MontagePlayer, name: str) -> None:
        fighter = player.fighter
        # New rules may have dropped what a move that is under way still names.
        if swing := fighter.run.rules.all(SwingPath).get(self.swing):
            hit = WeaponHit(self._combo_tag, self.count, float(self.power))
            hitbox = Hitbox(
                player.ability.name, name, swing, fighter.position, self.event, hit, self.trail, self.single
            )
            if self.on_hit:
                hitbox.scripted, player.hit_scripts = True, {**player.hit_scripts, name: self.on_hit}
            open_hitbox(fighter, hitbox)
            send_attack(fighter, hitbox.ability, HEAVY if self.weight == "heavy" else LIGHT)

    def tick(self, player: MontagePlayer, name: str) -> None:
        for hitbox in _open_hitboxes(player, name):
            hitbox.reach = window_progress(player.playback, self.start, self.end)

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        for hitbox in _open_hitboxes(player, name):
            hitbox.closed, hitbox.reach = True, hitbox.reach if cut else 1.0
            if cut or hitbox.swept >= hitbox.reach:
                close_hitbox(player.fighter, hitbox)

    def hooks(self) -> Iterator[Hook]:
        yield from super().hooks()
        yield Hook("on_hit", self.on_hit, self.start, self.end)

    def active_frames(self) -> tuple[int, int]:
        return self.start, self.end

    def strike(self, rules: Rules, travel: float) -> Strike | None:
        if (swing := rules.all(SwingPath).get(self.swing)) is None:
            return None
        tips = [(far * x, far * y) for angle, _, far in swing.path for x, y in [from_angle(angle)]]
        nearest, farthest = min(0.0, *(x for x, _ in tips)), max(x for x, _ in tips)
        middle, step = (nearest + farthest) / 2, max(travel, 0) / 2
        radius = max(distance((middle, 0.0), tip) for tip in (*tips, (0.0, 0.0))) + swing.thickness
        # Someone straight ahead is met about half way to the moment when the weapon points farthest forward.
        share = max(range(len(tips)), key=lambda key: tips[key][0]) / (len(tips) - 1) / 2
        start = self.start + share * (self.end - self.start)
        return Strike(start, self.end, middle + step, radius + step, reach=swing.reach + travel / 2)

    def sent_hits(self) -> Iterable[SentHit]:
        return [SentHit(self.event, (self._combo_tag,), weapon_values=(tags.BASE_DAMAGE,))]

    def keys_needing_weapon(self) -> Iterable[str]:
        return ["power"] if self.power != 1 else []

    @property
    def _combo_tag(self) -> str:
        return tags.LIGHT_COUNT if self.weight == "light" else tags.HEAVY_COUNT


def strike_with_hitbox(attacker: Fighter, victim: Fighter, hitbox: Hitbox) -> None:
    """Resolves a hit, and runs its window's `on_hit` if it lands."""
    moves = attacker.system.abilities(hitbox.ability) if hitbox.scripted else ()
    move = next((cast(MontagePlayer, each.behaviour) for each in moves if each.active), None)
    # These come first, since the container may end the move.
    scope, script = (move.scope(), move.hit_scripts.get(hitbox.name, ())) if move else (None, ())
    here = impact(victim, attacker.direction_to(victim))["location"] if scope else None
    if resolve_hit(attacker, victim, hitbox.ability, hitbox.event, hitbox.hit) and scope:
        run_script(script, scope.child(target=victim, here=here, past_shield=victim))


def _open_hitboxes(player: MontagePlayer, name: str) -> list[Hitbox]:
    return [hitbox for hitbox in player.own_hitboxes() if hitbox.name == name and not hitbox.closed]
