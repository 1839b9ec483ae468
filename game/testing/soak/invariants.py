"""What must be true after every tick, whatever was pressed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, isfinite

from game.content.units import TICK_RATE
from game.sim.attributes import FighterAttributes
from game.sim.happenings import Activated, CueFired, Happening, Removed
from game.sim.montages import section_of
from game.sim.physics.geometry import length
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.testing.soak.fault import Fault
from gas import Granted

LINGERING_TICKS = 10 * TICK_RATE
"""How long an ability may run, or a loose tag stay, with nothing to keep it going."""

# Heroes are looked at every tick and the others in turn, so that a crowd costs no more than a duel.
_OTHERS_A_TICK = 2
_MAX_LEFT_BEHIND = 2
_ROUNDING = 1e-6

Givers = dict[str, list[str]]
"""For each of a fighter's tags, what grants it."""


class Invariants:
    """It must see every tick of a run, from the first."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._cues: dict[int, set[tuple[str, int]]] = {}
        """By fighter, the lasting cues that a view has been told to show."""
        self._since: dict[int, dict[str, int]] = {}
        """By fighter, when each ability or loose tag was first seen with nothing to keep it going."""

    def faults(self, happenings: Sequence[Happening]) -> Iterator[Fault]:
        run = self._run
        for happening in happenings:
            self._note(happening)
        for gone in (happening.actor for happening in happenings if isinstance(happening, Removed)):
            self._since.pop(gone, None)
            if gone not in run.fighters and (cues := self._cues.pop(gone, None)):
                yield Fault("leftover cue", f"fighter {gone} has gone, and {min(cues)[0]} was never removed")
        for _, kind, holder in run.tokens.held:
            if holder not in run.fighters or not run.fighters[holder].alive:
                yield Fault("leftover token", f"fighter {holder} is dead, and holds a {kind} token")
        everyone = run.bodies.ids
        turns = range(run.tick * _OTHERS_A_TICK, (run.tick + 1) * _OTHERS_A_TICK) if everyone else ()
        others = (run.fighters[everyone[turn % len(everyone)]] for turn in turns)
        for fighter in dict.fromkeys([*run.heroes, *others]):
            running = [granted for granted in fighter.system.abilities() if granted.active]
            givers = {tag: fighter.system.who_grants(tag) for tag in fighter.system.tags}
            yield from _bounds(fighter)
            yield from _body(fighter)
            yield from _leftovers(fighter, [granted.ability.name for granted in running], givers)
            yield from self._wrong_cues(fighter)
            yield from self._lingering(fighter, running, givers)

    def _note(self, happening: Happening) -> None:
        match happening:
            case CueFired(kind="on_active"):
                self._cues.setdefault(happening.actor, set()).add((happening.tag, happening.key))
            case CueFired(kind="removed"):
                self._cues.get(happening.actor, set()).discard((happening.tag, happening.key))
            case Activated():
                self._since.get(happening.actor, {}).pop(happening.ability, None)

    def _wrong_cues(self, fighter: Fighter) -> Iterator[Fault]:
        shown, real = self._cues.get(fighter.id, set()), {(cue.tag, cue.key) for cue in fighter.system.cues()}
        for tag, _ in sorted(shown - real):
            yield Fault("leftover cue", f"{tag} on {fighter} has ended, and was never removed")
        for tag, _ in sorted(real - shown):
            yield Fault("missing cue", f"{tag} is on {fighter}, and was never announced")

    def _lingering(self, fighter: Fighter, running: list[Granted], givers: Givers) -> Iterator[Fault]:
        system, player = fighter.system, self._run.player_of(fighter)
        windows = section_of(system.playback).windows.values() if system.playback else ()
        # Presses can keep one combo going for ever.
        pressing = (
            player
            and player.input.pressed
            and any(branch.input for each in windows for branch in each.branches())
        )
        kinds = {each.ability.name: "stuck ability" for each in running if not (pressing or _may_last(each))}
        kinds |= {tag: "leftover tag" for tag, names in givers.items() if "loose" in names}
        before = self._since.get(fighter.id, {})
        since = self._since[fighter.id] = {name: before.get(name, self._run.tick) for name in kinds}
        for name, tick in since.items():
            if self._run.tick - tick >= LINGERING_TICKS:
                yield Fault(kinds[name], f"{fighter} has had {name} since tick {tick}")


def _may_last(granted: Granted) -> bool:
    ability, system, input = granted.ability, granted.actor, granted.input
    return (
        ability.starts == "on_grant"
        or any(trigger.tag_present and system.has_tag(trigger.tag_present) for trigger in ability.triggers)
        or (input is not None and (system.is_held(input) or granted.toggles))
    )


def _bounds(fighter: Fighter) -> Iterator[Fault]:
    values = dict(fighter.system.attributes)
    for name, attribute in FighterAttributes.attributes.items():
        least, most = attribute.minimum, 0 if attribute.meta else attribute.maximum
        least = values[least] if isinstance(least, str) else -inf if least is None else least
        most = values[most] if isinstance(most, str) else inf if most is None else most
        if not (isfinite(values[name]) and least <= values[name] <= most):
            detail = f"{name} of {fighter} is {values[name]:g}, not in {least:g} to {most:g}"
            yield Fault("out of bounds", detail)
    if values["max_health"] > 0 and fighter.alive != (values["health"] > 0):
        state = "alive" if fighter.alive else "dead"
        yield Fault("out of bounds", f"{fighter} is {state} with {values['health']:g} health")


def _body(fighter: Fighter) -> Iterator[Fault]:
    x, y = fighter.position
    if not (isfinite(x + y) and abs(length(fighter.facing) - 1) < _ROUNDING):
        yield Fault("out of bounds", f"{fighter} is at {fighter.position} and faces {fighter.facing}")
    elif fighter.run.terrain.clearance((x, y)) < 0:
        yield Fault("in a wall", f"{fighter} is at ({x:.0f}, {y:.0f})")


def _leftovers(fighter: Fighter, running: list[str], givers: Givers) -> Iterator[Fault]:
    system = fighter.system
    for tag, names in givers.items():
        if not names:
            yield Fault("leftover tag", f"{fighter} has {tag}, which nothing grants")
    for hitbox in fighter.hitboxes:
        if hitbox.ability not in running:
            detail = f"{hitbox.ability} of {fighter} has ended with its weapon window open"
            yield Fault("leftover window", detail)
    # One lasting gift from an ability may be meant; a pile of them is a leak.
    endless = (applied for applied in system.effects() if applied.remaining is None)
    piles = Counter((applied.spec.name, applied.spec.context.ability) for applied in endless)
    for (effect, ability), count in piles.items():
        if ability is not None and count > _MAX_LEFT_BEHIND:
            yield Fault("leftover effect", f"{ability} has left {effect} on {fighter} {count} times")
