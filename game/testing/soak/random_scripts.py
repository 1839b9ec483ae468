"""Random abilities, projectiles and zones, made of whatever kinds of step are registered."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import ValidationError, convert
from msgspec.structs import fields

from game.content.ability_settings import settings_of
from game.content.fighters import Character
from game.content.overrides import with_overrides
from game.content.rules import Rules
from game.sim import tags
from game.sim.ai.settings import AISettings
from game.sim.scripts.step import Step
from game.sim.steps.kinds import STEP_KINDS
from gas.schema import dotted

Table = dict[str, Any]

_EACH = 3
"""Projectiles, zones and named scripts. Each may use only earlier ones, so that all casts end."""
_DEEPEST = 2
_OPTIONAL_SHARE = 0.35
_FORMULAS = ("index + 1", "distance / 8", "3 * random()", "caster.health / target.health", "magnitude", "-1")
_CONDITIONS = ("random() < 0.7", "target.health > 20", "index < 2", f"not caster.has('{tags.ROOTED}')")
_EVENTS = (tags.DAMAGE_DEALT, tags.DAMAGE_TAKEN, tags.DEATH)
_PLACES = ("here", "caster", "target", "aim")
_AFFECTS = ("hostiles", "hostiles", "allies", "all", "fallen")


def with_random_scripts(rules: Rules, seed: int) -> Rules:
    """Every hero gets random abilities on its skill keys, and every enemy one beside each attack.

    The entries have the same names for any seed, so the rules of one can be reloaded over another's.
    """
    return with_overrides(rules, _Generator(rules, Random(seed)).overrides())


class _Generator:
    def __init__(self, rules: Rules, chance: Random) -> None:
        self._rules, self._chance = rules, chance
        self._entries: dict[str, Table] = {}
        self._made: dict[str, list[str]] = {}

    def overrides(self) -> Table:
        rules, chance = self._rules, self._chance
        slow = {"attribute": "move_speed", "op": "multiply", "magnitude": 0.7}
        self._add("effects", {"duration": 1.0, "stacking": {"limit": 2}, "modifiers": [slow]})
        # What is summoned has no random abilities, or summons would multiply without end.
        for name, each in rules.all(Character).items():
            if each.mind and not each.boss:
                self._add("characters", {"extends": name, "ability_sets": list(each.ability_sets)})
        for _ in range(_EACH):
            self._add("scripts", {"do": self._script()})
            self._add("projectiles", self._projectile())
            self._add("zones", self._zone())
        reaction = self._ability() | {"triggers": [{"event": chance.choice(_EVENTS)}], "cooldown": 2.0}
        shared = [{"ability": self._add("abilities", reaction)}]
        casts = [self._add("abilities", self._ability()) for _ in range(2 * _EACH)]
        overrides: Table = {}
        for name, character in rules.all(Character).items():
            mind = settings_of(rules, character.mind or "")
            inputs = [each.input for each in mind.attacks] if isinstance(mind, AISettings) else []
            inputs = inputs or [each.input for each in rules.actions.values() if each.skill]
            bound = [
                {"ability": cast, "input": each}
                for cast, each in zip(chance.sample(casts, len(casts)), inputs, strict=False)
            ]
            own = self._add("ability_sets", {"abilities": shared + bound})
            overrides[dotted(Character.table, name, "ability_sets")] = [*character.ability_sets, own]
        return self._entries | overrides

    def _add(self, table: str, entry: Table) -> str:
        made = self._made.setdefault(table, [])
        made.append(f"random_{len(made)}")
        self._entries[dotted(table, made[-1])] = entry
        return made[-1]

    def _ability(self) -> Table:
        chance = self._chance
        ability = {"behaviour": "script", "cooldown": chance.choice((0.5, 1.5))}
        return ability | {"settings": {"do": self._script(), "aim": chance.choice(("none", "enemy"))}}

    def _projectile(self) -> Table:
        hooks = {"on_hit": self._script(1), "on_end": self._script(_DEEPEST)}
        if self._chance.random() < _OPTIONAL_SHARE:
            return hooks | {"lob": self._chance.uniform(0.1, 1)}
        flight = self._some({"pierce": 2, "bounces": 2, "homing": 240, "returns": True})
        return (
            hooks | flight | {"speed": self._chance.uniform(150, 600), "range": self._chance.uniform(40, 300)}
        )

    def _zone(self) -> Table:
        hooks = self._some({key: self._script(_DEEPEST) for key in ("on_enter", "on_leave", "on_end")})
        options = self._some(
            {"follows": True, "arms": 0.3, "limit": 2, "affects": self._chance.choice(_AFFECTS)}
        )
        sizes = {
            "radius": self._chance.uniform(10, 90),
            "duration": self._chance.uniform(0.6, 2),
            "period": 0.5,
        }
        return hooks | options | sizes | {"on_period": self._script(_DEEPEST)}

    def _some(self, table: Table) -> Table:
        return {key: value for key, value in table.items() if self._chance.random() < _OPTIONAL_SHARE}

    def _script(self, depth: int = 0) -> list[Table | str]:
        count = self._chance.randint(1, 1 + _DEEPEST - depth) if depth <= _DEEPEST else 0
        return [self._item(depth) for _ in range(count)] or [{"kind": "hit", "damage": 1}]

    def _item(self, depth: int) -> Table | str:
        chance, values = self._chance, self._values(depth)
        if not depth and "scripts" in self._made and chance.random() < 1 / len(STEP_KINDS):
            return chance.choice(self._made["scripts"])
        while True:
            kind = chance.choice(STEP_KINDS)
            wanted = (
                each
                for each in fields(kind)
                if each.required or each.name == "do" or chance.random() < _OPTIONAL_SHARE
            )
            keys = [each.name for each in wanted if each.required or each.name in values]
            if all(key in values for key in keys):
                step = {"kind": kind.__struct_config__.tag} | {key: values[key]() for key in keys}
                if _is_sound(step, kind):
                    return step

    def _values(self, depth: int) -> dict[str, Callable[[], Any]]:
        """By a field's name, how to make up a value for it."""
        chance, made = self._chance, self._made

        def number(least: float, most: float) -> Callable[[], float | str]:
            return lambda: (
                chance.choice(_FORMULAS) if chance.random() < 0.2 else round(chance.uniform(least, most), 2)
            )

        def one_of(*options: Any) -> Callable[[], Any]:
            return lambda: chance.choice(options)

        def script() -> list[Table | str]:
            return self._script(depth + 1)

        helpers = [[name] for name in made.get("characters", ())]
        named = {
            table.removesuffix("s"): one_of(*made[table])
            for table in ("projectiles", "zones")
            if table in made
        }
        return {
            **named,
            **dict.fromkeys(("do", "otherwise"), script),
            **dict.fromkeys(("when", "where"), one_of(*_CONDITIONS)),
            **dict.fromkeys(("at", "away_from"), one_of(*_PLACES)),
            **dict.fromkeys(("to", "who"), one_of("caster", "target")),
            **dict.fromkeys(("radius", "length", "distance", "angle"), number(10, 160)),
            **dict.fromkeys(("ahead", "scatter", "width", "poise"), number(0, 40)),
            **dict.fromkeys(("damage", "amount", "value", "knockback", "pause"), number(0, 6)),
            **dict.fromkeys(("seconds", "every", "delay"), number(0, 0.5)),
            **dict.fromkeys(("times", "jumps", "limit"), one_of(1, 2)),
            **({"characters": one_of(*helpers)} if helpers and not depth else {}),
            "affects": one_of(*_AFFECTS),
            "order": one_of("nearest", "farthest", "weakest", "random"),
            "effects": one_of(made["effects"]),
            "attribute": one_of("healing", "mana", "health"),
            "unblockable": one_of(True),
            "fan": one_of([-20, 20]),
            "lasts": one_of(1.0),
            "name": one_of("tally"),
            "cue": one_of(self._rules.combat.refused_cue),
            "event": one_of(tags.STAGGER, tags.USED),
            "ability": one_of("random_0"),
            "options": lambda: [{"weight": weight, "do": script()} for weight in (1, 2)],
        }


def _is_sound(step: Table, kind: type[Step]) -> bool:
    """Whether its keys suit one another."""
    flat: Table = {key: [] if key in ("do", "otherwise") else value for key, value in step.items()}
    try:
        return "options" in step or bool(convert(flat, kind))
    except ValidationError:
        return False
