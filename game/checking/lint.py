"""Data that loads, but cannot do what it was written for."""

from collections.abc import Iterator

from game.content.rules import Rules
from game.sim import tags as known_to_code
from game.sim.behaviours.hit_response import has_container
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.proc import ProcSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.forecast.sections import sections_from, sections_played
from game.sim.montages import Montage
from gas import Ability, Entry, Problem, TagSet
from gas.schema import Reference, dotted, problem, unknown

Found = tuple[Entry, Reference]


def lint(rules: Rules, entries: list[Entry]) -> Iterator[Problem]:
    entries = [entry.with_formulas_marked(rules.library) for entry in entries]
    references = [(entry, found) for entry in entries for found in rules.library.references(entry)]
    yield from _unmet_tags(entries, [(entry, found) for entry, found in references if found.table == "tags"])
    yield from _unreached_sections(rules, references)
    for ability in (entry for entry in entries if isinstance(entry, Ability)):
        for event in dict.fromkeys(_needed_containers(rules, ability)):
            if not has_container(ability, event):
                message = f"has no container for {event}, so its projectile or blast does nothing"
                yield problem(dotted(Ability.table, ability.name, "containers"), message)


def _needed_containers(rules: Rules, ability: Ability) -> Iterator[str]:
    settings = ability.late_parts(rules.library).get("settings")
    if isinstance(settings, ProcSettings) and settings.blast and settings.blast.event:
        yield settings.blast.event
    elif isinstance(settings, PlayMontageSettings):
        for section in rules.get(Montage, settings.montage).sections.values():
            launched = (each.launch for each in section.notifies.values() if each.launch)
            yield from (rules.get(ProjectileDefinition, name).event for name in launched)


def _unmet_tags(entries: list[Entry], references: list[Found]) -> Iterator[Problem]:
    def used(*uses: str) -> list[str]:
        return [found.name for _, found in references if found.use in uses]

    in_code = [tag for name, tag in vars(known_to_code).items() if name.isupper() and isinstance(tag, str)]
    sides = [f"{known_to_code.HIT_REACT}.{side}" for side in ("Front", "Back", "Left", "Right")]
    cooldowns = [tag for entry in entries if isinstance(entry, Ability) for tag in entry.declared_tags()]
    needs = {
        "tested": (TagSet([*used("granted", "ability"), *cooldowns]), "is tested, but nothing grants it"),
        "awaited": (TagSet([*used("sent"), *in_code, *sides]), "is awaited, but nothing sends it"),
        "matched": (TagSet(used("ability")), "is blocked or cancelled, but no ability has it among its tags"),
    }
    for entry, found in references:
        names_a_container = len(found.path) == 2 and found.path[0] == "containers"
        is_container = names_a_container and getattr(entry, "behaviour", None) == "perform"
        use = "awaited" if is_container else found.use
        if use in needs and not needs[use][0].has(found.name):
            supply, message = needs[use]
            nearest = unknown("tag", found.name, supply).partition("; did you")[2]
            hint = f"; did you{nearest}" if nearest else ""
            yield problem("", f"{found.name} {message}{hint}").under(entry.table, entry.name, *found.path)


def _unreached_sections(rules: Rules, references: list[Found]) -> Iterator[Problem]:
    starts: dict[str, list[str]] = {}
    for entry, found in references:
        if found.table == Montage.table:
            settings = entry.late_parts(rules.library).get("settings")
            starts.setdefault(found.name, []).extend(
                sections_played(rules.get(Montage, found.name), settings)
            )
    for name, montage in rules.all(Montage).items():
        reached = starts.get(name) or sections_from(montage, list(montage.sections)[:1])
        for section in montage.sections:
            if section not in reached:
                message = "nothing reaches this section; name it in an opening, a jump window or a `next`"
                yield problem(dotted(Montage.table, name, "sections", section), message)
