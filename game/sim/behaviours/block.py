"""The shield: held up, perfect at first, and worse for being mashed."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta

from game.sim import tags
from game.sim.behaviours.play_montage import PlayMontage, PlayMontageSettings
from game.sim.combat.melee import pause_for_hit
from game.sim.state.fighter import fighter_of
from gas import Event
from gas.schema import CueTag, EffectRef, Frames


class BlockSettings(PlayMontageSettings, frozen=True, kw_only=True):
    """Blocks while the input is held, and at least until the shield is up. With no input, it never ends."""

    raises: Annotated[Sequence[str], Meta(min_length=1)]
    """The sections that raise the shield. The fighter's number of `fatigue` stacks picks one."""
    recoil: str
    """The section that plays when a hit lands on the shield."""
    fatigue: EffectRef
    """The effect to apply each time the shield is raised. A perfect block removes it."""
    reward: EffectRef
    """The effect to apply to the fighter after a perfect block."""
    strain: EffectRef | None = None
    """The effect to apply to the fighter after an ordinary block. A perfect block removes it."""
    shield_cue: CueTag
    """The cue that lasts while the shield is up."""
    block_cue: CueTag
    """The cue that plays on an ordinary block."""
    perfect_cue: CueTag
    """The cue that plays on a perfect block."""
    block_pause: Frames
    """The hit-pause of an ordinary block."""
    perfect_pause: Frames
    """The hit-pause of a perfect block."""

    def named_sections(self) -> Iterable[tuple[str, str]]:
        yield from super().named_sections()
        yield from (("raises", section) for section in self.raises)
        yield "recoil", self.recoil


class Block(PlayMontage):
    """Plays the shield's montage for as long as its input is held, and answers each blocked attack."""

    settings: BlockSettings

    def activate(self) -> None:
        super().activate()
        self.apply(self.settings.fatigue)
        self.add_cue(self.settings.shield_cue)
        self.wait_for_event(tags.SUCCESSFUL_BLOCK, self.blocked, once=False)
        if self.input:
            self.every_tick(self.lower_if_released)

    def opening(self) -> str:
        stacks = sum(applied.stacks for applied in self.actor.effects(self.settings.fatigue))
        return self.settings.raises[min(stacks, len(self.settings.raises) - 1)]

    def lower_if_released(self) -> None:
        """A tap gets its whole perfect window, and a recoil plays out."""
        busy = self.playback.section_name in (*self.settings.raises, self.settings.recoil)
        if not busy and not self.actor.is_held(self.input or ""):
            self.end()

    def closed(self, name: str, cut: bool) -> None:
        player = self.fight.player_of(self.fighter)
        if player and not cut and tags.includes(self.section.windows[name].grants, tags.PERFECT_BLOCK):
            player.timing.window_closed(self.fighter)
        super().closed(name, cut)

    def blocked(self, event: Event) -> None:
        settings, perfect = self.settings, self.actor.has_tag(tags.PERFECT_BLOCK)
        hit = event.context or self.context()
        where: dict[str, Any] = {"location": hit.location, "normal": hit.normal}
        # A projectile's caster is too far off to be staggered or paused.
        attacker = event.instigator if hit.causer is None else None
        self.execute_cue(settings.perfect_cue if perfect else settings.block_cue, **where)
        self.playback.jump(settings.recoil)
        if perfect:
            self.actor.remove(settings.fatigue)
            # The reward names the attacker, so that the counter can aim at it.
            context = self.context(causer=attacker and attacker.id)
            self.actor.apply(self.spec(settings.reward, context=context))
            if attacker:
                attacker.send(tags.STAGGER, instigator=self.actor)
            self.actor.send(tags.PERFECTLY_BLOCKED, target=event.instigator)
        pause = settings.perfect_pause if perfect else settings.block_pause
        pause_for_hit(self.fighter, fighter_of(attacker), hit.ability, pause)
        if settings.strain and perfect:
            self.actor.remove(settings.strain)
        elif settings.strain:
            self.apply(settings.strain)
