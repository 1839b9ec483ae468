"""Starts dialogues. Nothing in the fight waits for one, and each player's view skips lines by itself."""

from game.content.dialogues import TITLE_SECONDS, Dialogue
from game.sim.state.run_state import RunState
from game.sim.state.speech import TITLE_CARD, QueuedLine

MAX_QUEUED_LINES = 60


def unfinished_lines(run: RunState) -> list[QueuedLine]:
    return [each for each in run.queued_lines if each.end > run.tick]


def is_being_said(run: RunState, name: str) -> bool:
    return any(each.dialogue == name for each in unfinished_lines(run))


def say(run: RunState, name: str, *, again: bool = False) -> bool:
    """Returns whether it was queued. With `again`, even one that is said only once is repeated."""
    dialogue = run.rules.all(Dialogue).get(name)
    if dialogue is None or not run.decides_for(None) or is_being_said(run, name):
        return False
    if name not in run.dialogues_said:
        run.dialogues_said = (*run.dialogues_said, name)
    elif dialogue.once and not again:
        return False
    queue = [] if dialogue.interrupts else unfinished_lines(run)
    durations = {TITLE_CARD: TITLE_SECONDS} if dialogue.title else {}
    durations |= {index: line.duration for index, line in enumerate(dialogue.lines)}
    for index, seconds in durations.items():
        start = queue[-1].end if queue else run.tick
        queue.append(QueuedLine(name, index, start, start + run.world.ticks(seconds)))
    run.queued_lines = tuple(queue[:MAX_QUEUED_LINES])
    return True
