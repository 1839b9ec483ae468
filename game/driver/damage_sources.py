"""What a player's damage came from, under the titles that they know."""

from collections import defaultdict

from game.content.bonuses import Bonus
from game.content.boons import Boon
from game.content.dependencies import all_dependencies
from game.content.gear import Affix
from game.content.naming import title_from
from game.content.rules import Rules
from game.sim.rewards.bonuses import bonuses_of
from game.sim.rewards.skills import hero_skills
from game.sim.run import Run
from gas import Ability, Entry


def damage_by_title(run: Run, player: int) -> list[tuple[str, float]]:
    """The greatest first. A boon's, a piece's or a skill's own abilities and summons count as it."""
    rules, own = run.rules, run.players[player]
    held = sorted((each.bonus for each in bonuses_of(run, own).values()), key=lambda b: isinstance(b, Affix))
    owners: list[Bonus | Ability] = [*held, *hero_skills(rules).values()]
    totals: dict[str, float] = defaultdict(float)
    for source, amount in own.stats.damage_by_source.items():
        table, _, name = source.partition(".")
        ability = rules.all(Ability).get(name) if table == Ability.table else None
        if ability and not ability.title:
            title = next((each.title for each in owners if ability in _brought_by(rules, each)), "")
        else:
            named = ability or rules.all(Boon).get(name)
            title = named.title if named else ""
        totals[title or title_from(name)] += amount
    return sorted(totals.items(), key=lambda pair: -pair[1])


def _brought_by(rules: Rules, owner: Entry) -> list[Entry]:
    return all_dependencies(rules, [owner], stop_at=Bonus)
