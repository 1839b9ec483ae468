"""Writes a pytest file that replays a fight up to a moment, and asserts how things stand there.

Everything that comes from data or from a replay is written with `ascii`, as a literal. None of it goes into
a comment or a name.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import isfinite
from pathlib import Path
from typing import Any

from game.content.key_paths import rule_changes
from game.content.migrations import migrated
from game.driver import Session
from game.replay.records import SUFFIX
from game.sim.entities.projectile import Projectile
from game.sim.entities.zone import Zone
from game.sim.physics.geometry import Vec, distance
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from gas.schema import dotted

MAX_OTHERS, MAX_ENTITIES, MAX_HITS = 4, 4, 3
MAX_UNSAVED = 40
"""A replay that differs from the data files in more keys is of another game, and keeps its own rules."""

_HEAD = '''\
"""A moment of a recorded fight, written by Axefall's viewer. Keep the assertions that matter."""

from pathlib import Path

from pytest import approx

from game.testing import Fight


def {name}():
'''


def write_test(session: Session, saved: dict[str, Any], content: Sequence[Path], folder: Path) -> Path:
    """Of the tick that the session is at. `saved` is what the data files say. No file is overwritten."""
    recording, tick = session.recording.copy(), session.run.tick
    recording.truncate(tick)
    # A tick's commands come after its picture. Those of tick 0 bring the heroes on.
    recording.commands = [each for each in recording.commands if each[0] < max(tick, 1)]
    moment = session.fork(recording, tick)
    path = _new_files(folder, f"test_{moment.run.level.name[:40]}_tick_{tick}")
    try:
        moment.save(path.with_suffix(SUFFIX))
        body = "".join(f"    {line}\n" if line else "\n" for line in _body(moment, saved, content))
        path.write_text(_HEAD.format(name=path.stem) + body, "utf-8")
    except BaseException:
        path.unlink()
        path.with_suffix(SUFFIX).unlink()
        raise
    return path


def _new_files(folder: Path, name: str) -> Path:
    """Makes an empty test, and an empty replay beside it."""
    folder.mkdir(parents=True, exist_ok=True)
    name = re.sub(r"[^a-z0-9]+", "_", name.lower())
    for number in count(1):
        path = folder / f"{name}{f'_{number}' if number > 1 else ''}.py"
        if not any(each.exists() or each.is_symlink() for each in (path, path.with_suffix(SUFFIX))):
            break
    path.with_suffix(SUFFIX).touch(exist_ok=False)
    path.touch(exist_ok=False)
    return path


def _body(moment: Session, saved: dict[str, Any], content: Sequence[Path]) -> Iterator[str]:
    run = moment.run
    yield from _opening(run, saved, content)
    yield f"assert (fight.tick, fight.outcome) == ({run.tick}, {_literal(run.outcome)})"
    hero = run.fighters.get(run.players[0].hero)
    centre = hero.position if hero else (0.0, 0.0)
    if hero:
        yield f"assert len(fight.enemies) == {sum(map(hero.is_hostile_to, run.fighters.values()))}"
        yield from ("", "hero = fight.hero", *_fighter("hero", hero))
    others = (each for each in run.fighters.values() if each is not hero)
    seen = [each for each in others if not hero or hero.has_on_screen(each.position)]
    for other in sorted(seen, key=lambda each: distance(centre, each.position))[:MAX_OTHERS]:
        name = f"{'enemy' if hero and other.team != hero.team else 'ally'}_{other.id:d}"
        yield from ("", f"{name} = fight.actor({other.id:d})")
        yield f"assert {name}.character == {_text(other.character.name)}"
        yield from _fighter(name, other)
    yield ""
    yield from _entities("projectiles", run.entities.of(Projectile), centre)
    yield from _entities("zones", run.entities.of(Zone), centre)
    yield from _last_hits(moment)
    yield from ("", "# Play on from here, as in:", '# fight.tap("light")', "# fight.run(ticks=30)")


def _opening(run: Run, saved: dict[str, Any], content: Sequence[Path]) -> Iterator[str]:
    unsaved, options = rule_changes(run.rules.data, migrated(saved)), []
    if content:
        options.append(f"content=[{', '.join(_text(str(folder.resolve())) for folder in content)}],")
    if len(unsaved) > MAX_UNSAVED:
        yield "# Its rules are far from the data files, so it plays under its own, and tests only the code."
        options.append("current_rules=False,")
    else:
        yield "# It plays the recorded key presses under today's data files, so a change to the rules shows."
        if unsaved:
            options += [
                "# The fight was played with other values than these, which the files had. It keeps its own",
                "# for as long as the files still have these. Delete this once your changes are saved.",
                "unsaved={",
                *(f"    {_text(dotted(*each.path))}: {_literal(each.new)}," for each in unsaved),
                "},",
            ]
    replay = f'Path(__file__).with_suffix("{SUFFIX}")'
    if options:
        yield from ("fight = Fight.from_replay(", f"    {replay},", *(f"    {each}" for each in options), ")")
    else:
        yield f"fight = Fight.from_replay({replay})"


def _fighter(name: str, fighter: Fighter) -> Iterator[str]:
    system, playback = fighter.system, fighter.system.playback
    yield f'assert {name}["health"] == {_about(system["health"])}'
    yield f"assert {name}.position == {_near(fighter.position)}"
    if playback:
        move = f"{_text(playback.section_name)}, {_about(playback.position)}"
        yield f"assert ({name}.section, {name}.frame) == ({move})"
    else:
        yield f"assert {name}.section is None"
    yield from _list(f"assert sorted({name}.tags) == ", [_text(tag) for tag in sorted(system.tags)])


def _entities(kind: str, entities: Sequence[Projectile | Zone], centre: Vec) -> Iterator[str]:
    yield f"assert len(fight.{kind}) == {len(entities)}"
    nearest = sorted(range(len(entities)), key=lambda index: distance(centre, entities[index].position))
    for index in sorted(nearest[:MAX_ENTITIES]):
        yield f"assert fight.{kind}[{index}].definition.name == {_text(entities[index].definition.name)}"
        yield f"assert fight.{kind}[{index}].position == {_near(entities[index].position)}"


def _last_hits(moment: Session) -> Iterator[str]:
    records = moment.recording.records
    latest = ((tick, hit) for tick in range(len(records), 0, -1) for hit in reversed(records[tick - 1].hits))
    if not (hits := list(islice(latest, MAX_HITS))):
        yield "assert not fight.hits"
        return
    yield ""
    yield "hits = [(hit.attacker, hit.victim, hit.ability, hit.result, hit.damage) for hit in fight.hits]"
    rows = [
        f"({_literal([hit.attacker, hit.victim, hit.ability, hit.result])[1:-1]}, {_about(hit.damage)})"
        for _, hit in reversed(hits)
    ]
    yield from _list(f"assert hits[-{len(hits)}:] == ", rows)


def _list(start: str, items: Sequence[str]) -> Iterator[str]:
    if len(line := f"{start}[{', '.join(items)}]") <= 100:
        yield line
    else:
        yield from (f"{start}[", *(f"    {item}," for item in items), "]")


def _about(number: float) -> str:
    return f"approx({_literal(round(float(number), 2))}, abs=0.01)"


def _near(place: Vec) -> str:
    return f"approx(({place[0]:z.1f}, {place[1]:z.1f}), abs=0.1)"


def _text(words: str) -> str:
    """A string literal on one line, in double quotes unless it holds a quote."""
    literal = ascii(str(words))
    return literal if "'" in words or '"' in words else f'"{literal[1:-1]}"'


def _literal(value: object) -> str:
    match value:
        case None | bool() | int():
            return ascii(value)
        case float():
            return ascii(value) if isfinite(value) else f'float("{value}")'
        case list():
            return f"[{', '.join(map(_literal, value))}]"
        case dict():
            return f"{{{', '.join(f'{_text(key)}: {_literal(each)}' for key, each in value.items())}}}"
    return _text(str(value))
