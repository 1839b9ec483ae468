"""Numbers that an effect needs and is not given, and numbers that are given and never used."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.boons import Boon
from game.content.combat import GameSettings
from game.content.dependencies import all_dependencies
from game.content.fighters import Character, Weapon
from game.content.gear import Affix, Gear
from game.content.hazards import HazardDefinition
from game.content.items import Item
from game.content.key_paths import KeyPath, value_at
from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.proc import ProcSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.forecast.sections import sections_played
from game.sim.montages import Montage, Section
from game.sim.registry import CODE
from gas import Ability, Effect, Entry, Execution, Problem, SetByCaller
from gas.schema import dotted, lineage, matches, problem, unknown


class Inputs(NamedTuple):
    """What a calculation reads."""

    names: tuple[str, ...]
    """Constants and captures."""
    values: tuple[str, ...]
    """Set-by-caller numbers that have no default."""


_DAMAGE = "attack_power", "defense_power", "crit_chance", "critical_multiplier", "light_step", "heavy_step"
INPUTS = {
    CODE["damage"]: Inputs(_DAMAGE, (tags.BASE_DAMAGE,)),
    CODE["thrown_damage"]: Inputs((*_DAMAGE, "near", "far", "least"), (tags.BASE_DAMAGE,)),
}
"""Of the game's own calculations. Nothing is known of a content folder's."""


def missing_numbers(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    numbers = _Numbers(rules)
    for entry in entries:
        if isinstance(entry, Effect):
            found = _misspelt_inputs(rules, entry)
        elif not isinstance(entry, Ability):
            found = numbers.unmet(entry)
        elif entry.behaviour is None or rules.library.code(entry.behaviour) in CODE.values():
            found = numbers.unmet_in_ability(entry)
        else:
            continue  # Code of its own may supply any number.
        yield from (each.under(entry.table, entry.name) for each in found)
    yield from numbers.ignored_powers(entries)


def _inputs(rules: Rules, execution: Execution) -> Inputs | None:
    return INPUTS.get(rules.library.code(execution.calculation)) if execution.calculation else None


def _misspelt_inputs(rules: Rules, effect: Effect) -> Iterator[Problem]:
    for index, execution in enumerate(effect.executions):
        if (inputs := _inputs(rules, execution)) is None:
            continue
        for table, given in ("constants", execution.constants), ("captures", execution.captures):
            for name in (name for name in given if name not in inputs.names):
                message = f"{execution.calculation} never reads it: {unknown('name', name, inputs.names)}"
                yield problem(dotted("executions", index, table, name), message)


class _Numbers:
    """Follows set-by-caller numbers from where they are supplied to the effects that need them."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._needs: dict[str, dict[str, str]] = {}
        givers: list[Entry] = [
            e for kind in (Character, Boon, Gear, Affix, Item, GameSettings) for e in rules.all(kind).values()
        ]
        self._unarmed = set(all_dependencies(rules, givers, stop_at=Weapon))
        """What a fighter can have other than through a weapon."""
        self._armed = set(all_dependencies(rules, rules.all(Weapon).values(), stop_at=Character))

    def unmet(self, entry: Entry) -> Iterator[Problem]:
        """In the effects that an entry applies, other than through a container."""
        supplied = entry.values if isinstance(entry, HazardDefinition) else ()
        advice = (
            "add it to `values`" if isinstance(entry, HazardDefinition) else "nothing here can supply one"
        )
        for found in self._rules.library.references(entry):
            is_applied = found.path[0] != "containers" and found.path[-1] != "consumes" and not found.use
            if found.table == Effect.table and is_applied:
                yield from self._lacking(found.name, supplied, dotted(*found.path), advice)

    def unmet_in_ability(self, ability: Ability) -> Iterator[Problem]:
        yield from self.unmet(ability)
        for tag in _required([ability.cooldown]):
            yield problem("cooldown", f"needs a number for {tag}, and nothing here can supply one")
        for event, from_code in dict.fromkeys(self._events(ability)):
            keys = {key.lower(): key for key in ability.containers}
            if key := next((keys[each] for each in lineage(event) if each in keys), None):
                container = ability.containers[key]
                for index, effect in enumerate(container.effects):
                    place = dotted("containers", key, "effects", index)
                    supplied = [*container.values, *from_code]
                    yield from self._lacking(
                        str(effect), supplied, place, "add it to the container's `values`"
                    )

    def ignored_powers(self, entries: list[Entry]) -> Iterator[Problem]:
        players: dict[KeyPath, list[Ability]] = {}
        for ability in (each for each in entries if isinstance(each, Ability)):
            if ability in self._unarmed or ability in self._armed:
                for place in self._powers(ability):
                    players.setdefault(place, []).append(ability)
        for place, abilities in players.items():
            if self._armed.isdisjoint(abilities):
                why = f"it multiplies a weapon's base damage, and no weapon grants {abilities[0].name!r}"
                advice = f"set {tags.BASE_DAMAGE} in that ability's container instead"
                yield problem(dotted(Montage.table, *place), f"is ignored: {why}; {advice}")

    def _powers(self, ability: Ability) -> Iterator[KeyPath]:
        """Where each `power` that it plays is written, which may be in a montage that its own extends."""
        settings = ability.late_parts(self._rules.library).get("settings")
        if not isinstance(settings, PlayMontageSettings):
            return
        montages = self._rules.data[Montage.table]
        for section_name, section in self._sections(settings).items():
            for name, window in section.windows.items():
                for field in window.keys_needing_weapon():
                    montage, key = settings.montage, ("sections", section_name, "windows", name, field)
                    while value_at(montages[montage], key) is None:
                        montage = montages[montage]["extends"]
                    yield montage, *key

    def _events(self, ability: Ability) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Those that are known to apply a container, each with the numbers that the behaviour adds."""
        settings = ability.late_parts(self._rules.library).get("settings")
        if ability.behaviour is None:
            yield from ((event, ()) for event in ability.containers)
        elif isinstance(settings, ProcSettings):
            awaited = [trigger.event for trigger in ability.triggers if trigger.event]
            under = [key for key in ability.containers if any(matches(key, event) for event in awaited)]
            yield from ((event, (tags.MAGNITUDE,)) for event in (*awaited, *under))
            if settings.blast and settings.blast.event:
                yield settings.blast.event, ()
        elif isinstance(settings, PlayMontageSettings):
            armed = ability not in self._unarmed
            for section in self._sections(settings).values():
                for window in section.windows.values():
                    for hit in window.sent_hits():
                        yield hit.event, (*hit.values, *(hit.weapon_values if armed else ()))
                for notify in section.notifies.values():
                    if notify.launch:
                        yield self._rules.get(ProjectileDefinition, notify.launch).event, ()
                    if notify.event:
                        yield notify.event, ()

    def _sections(self, settings: PlayMontageSettings) -> dict[str, Section]:
        montage = self._rules.get(Montage, settings.montage)
        return {name: montage.sections[name] for name in sections_played(montage, settings)}

    def _lacking(self, effect: str, supplied: Iterable[str], key: str, advice: str) -> Iterator[Problem]:
        if effect not in self._needs:
            self._needs[effect] = self._needed_by(effect)
        given = {tag.lower() for tag in supplied}
        for tag, needer in self._needs[effect].items():
            if tag.lower() not in given:
                yield problem(
                    key, f"effect {needer!r} needs a number for {tag}, or the fight stops; {advice}"
                )

    def _needed_by(self, first: str) -> dict[str, str]:
        """By tag, the effect that needs it. An effect passes its numbers on to those that it sets off."""
        needs: dict[str, str] = {}
        waiting, seen = [first], {first}
        for name in waiting:
            effect = self._rules.get(Effect, name)
            own = _required([effect.duration, *(modifier.magnitude for modifier in effect.modifiers)])
            for inputs in filter(None, (_inputs(self._rules, each) for each in effect.executions)):
                own += inputs.values
            needs = dict.fromkeys(own, name) | needs
            for found in self._rules.library.references(effect):
                is_applied = found.path[0] != "immune_to" and not found.use
                if found.table == Effect.table and is_applied and found.name not in seen:
                    seen.add(found.name)
                    waiting.append(found.name)
        return needs


def _required(magnitudes: Iterable[object]) -> list[str]:
    return [each.tag for each in magnitudes if isinstance(each, SetByCaller) and each.default is None]
