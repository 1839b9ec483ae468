"""Fight after fight on one level, until the ticks are spent or a fault is found."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from game.content.level import Level
from game.content.rules import Rules
from game.driver import Session
from game.sim.run import Run
from game.testing.soak.checked_run import CheckedRun
from game.testing.soak.fault import Fault
from game.testing.soak.monkey import monkey
from game.testing.soak.random_scripts import with_random_scripts
from game.testing.soak.shrinking import shrink

MAX_FIGHT = 100_000
SHRINKING_TICKS = 200_000
_TICKS_BETWEEN_NEWS = 500


@dataclass(frozen=True)
class Finding:
    """A fault, with the shortest session that was found to show it."""

    fault: Fault
    seed: int
    """Of the fight. A soak that starts from it finds the same."""
    found_at: int
    session: Session
    """The shrunk fight, at the tick of its fault."""


@dataclass
class Report:
    """What a soak played, and what it found."""

    ticks: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    """How the fights without a fault ended: won, lost or unfinished, and in a campaign, where."""
    finding: Finding | None = None


def soak(
    rules: Rules,
    level: Level,
    ticks: int,
    seed: int = 0,
    difficulty: str = "normal",
    *,
    hero: str | None = None,
    random_scripts: bool = False,
    random_builds: bool = False,
    shrinking_ticks: int = SHRINKING_TICKS,
    on_progress: Callable[[int], object] = lambda ticks: None,
) -> Report:
    """The fights have the seeds from `seed` up. `on_progress` is told of each further lot of ticks."""
    report = Report()
    while report.ticks < ticks and not report.finding:
        played_by = with_random_scripts(rules, seed) if random_scripts else rules
        character = hero or (rules.heroes[seed % len(rules.heroes)] if random_builds else None)
        start = partial(Session, played_by, level, seed, difficulty, hero=character)
        checked = CheckedRun(start())
        steps = islice(monkey(checked.session.run, seed, random_builds), min(ticks - report.ticks, MAX_FIGHT))
        played = -1
        while played < len(checked.steps) and not checked.fault:
            played = len(checked.steps)
            checked.play(islice(steps, _TICKS_BETWEEN_NEWS))
            on_progress(len(checked.steps) - played)
        report.ticks += len(checked.steps)
        if checked.fault:
            shrunk = shrink(checked, start, shrinking_ticks)
            report.finding = Finding(shrunk.fault or checked.fault, seed, len(checked.steps), shrunk.session)
        else:
            report.outcomes[_ending(checked.session.run, level)] += 1
        seed += 1
    return report


def _ending(run: Run, first: Level) -> str:
    outcome = run.outcome or "unfinished"
    return f"{outcome} in {run.level.name}" if first.following or first.rooms else outcome
