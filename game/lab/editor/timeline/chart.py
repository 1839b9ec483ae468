"""What a timeline shows of a move: its phases, and a lane for each window, notify and timed step."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.content.key_paths import KeyPath
from game.content.rules import Rules
from game.lab.editor.timeline.retiming import Phase, phases_of
from game.lab.editor.timeline.sections import SectionKey
from game.lab.editor.timeline.steps import TIMES, PlacedStep, frames_a_second, steps_of
from game.lab.inspector.timeline import Role, role_of
from game.sim import tags
from game.sim.montages import Section
from game.sim.scripts.outline import estimate
from gas import Library, TagSet

MAX_STEP_LANES = 24


class Timer(NamedTuple):
    """The key, in seconds, that says how long a step lasts."""

    path: KeyPath
    frames_a_second: float
    repeats: int = 1
    """How many times over the step lasts that long."""


class Lane(NamedTuple):
    """One row. A moment has the same start and end."""

    path: KeyPath
    kind: Literal["window", "notify", "step"]
    label: str
    detail: str
    role: Role
    start: int
    end: int
    timer: Timer | None = None

    @property
    def title(self) -> str:
        return f"{self.kind.capitalize()} {self.label}"


class Chart(NamedTuple):
    """A section, or with no `key` and no phases, a `script` ability."""

    key: SectionKey | None
    frames: int
    phases: dict[Phase, tuple[int, int]]
    lanes: list[Lane]
    uncommitted: Sequence[int] = ()
    """The active frames on which no window keeps the move from being cancelled."""

    def lane(self, path: KeyPath) -> Lane | None:
        return next((lane for lane in self.lanes if lane.path == path), None)


def chart_of(rules: Rules, ability: str, key: SectionKey | None) -> Chart:
    rate = frames_a_second(rules, key)
    steps = (_step_lane(each, rules.library, rate, not key) for each in steps_of(rules, ability, key))
    lanes = list({lane.path: lane for lane in steps if lane}.values())[:MAX_STEP_LANES]
    if key is None:
        return Chart(None, max((lane.end for lane in lanes), default=0), {}, lanes)
    section = key.read(rules)
    own = _section_lanes(section, key.path, rules.library)
    phases = phases_of(section, rules.library)
    start, end = phases.get("active", (0, 0))
    holding = [each for each in section.windows.values() if TagSet(each.grants).has(tags.COMMITTED)]
    loose = [at for at in range(start, end) if not any(each.start <= at < each.end for each in holding)]
    return Chart(key, section.frames, phases, [*own, *lanes], loose)


def _section_lanes(section: Section, path: KeyPath, library: Library) -> Iterator[Lane]:
    """In the order of the data, so that a lane stays where it is while it is dragged."""
    for name, window in section.windows.items():
        leads_to = (each for branch in window.branches() for each in branch.sections)
        detail = _detail(str(window.__struct_config__.tag), *map(_last_part, window.grants), *leads_to)
        role = "active" if window.active_frames() else role_of(window)
        yield Lane((*path, "windows", name), "window", name, detail, role, window.start, window.end)
    for name, notify in section.notifies.items():
        strikes = Section(frames=section.frames, notifies={name: notify}).active_frames(library)
        steps = (each if isinstance(each, str) else each.kind for each in notify.do)
        cue, event = (notify.cue or "").partition(".")[2], _last_part(notify.event or "")
        detail = ", ".join(dict.fromkeys(filter(None, (notify.launch, *steps, event, cue))))
        role = "active" if strikes else "wind-up"
        yield Lane((*path, "notifies", name), "notify", name, detail, role, notify.at, notify.at)


def _step_lane(step: PlacedStep, library: Library, rate: float, shows_all: bool) -> Lane | None:
    """A step has one if it takes time, or if it acts later than the notify or window that runs it."""
    described, start = step.planned.description, round(step.frame)
    if step.path is None or step.in_entity:
        return None
    acts = described.harms or described.heals or described.spawns or described.effects or described.moves
    lane = Lane(step.path, "step", step.planned.step.kind, "", "active" if acts else "other", start, start)
    repeating = max((each.lasts for each in described.nested), default=0.0)
    takes_time = described.delay or described.moves or described.nested
    for name, path, value in step.keys(*TIMES) if takes_time else ():
        if (seconds := estimate(value, library)) > 0:
            repeats = round(repeating / seconds) if name in ("every", "delay") else 1
            timer = None if isinstance(value, str) or not repeats else Timer(path, rate, repeats)
            end = start + repeats * max(round(seconds * rate), 1)
            return lane._replace(detail=f"{name} = {value}", role="recovery", end=end, timer=timer)
    return lane if acts and (shows_all or step.planned.delay) else None


def _detail(kind: str, *words: str) -> str:
    return f"{kind}: {', '.join(words)}" if words else kind


def _last_part(tag: str) -> str:
    return tag.rpartition(".")[2]
