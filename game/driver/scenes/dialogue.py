"""A frame's spoken lines."""

from game.content.dialogues import Dialogue, Speaker
from game.scene.dialogue import SpokenLine
from game.scene.values import Timer
from game.sim.players.dialogue import unfinished_lines
from game.sim.run import Run
from game.sim.state.speech import TITLE_CARD, QueuedLine


def spoken_lines(run: Run) -> tuple[SpokenLine, ...]:
    if not run.queued_lines or run.queued_lines[-1].end <= run.tick:
        return ()
    return tuple(filter(None, (_described(run, each) for each in unfinished_lines(run))))


def _described(run: Run, queued: QueuedLine) -> SpokenLine | None:
    """None if a reload has taken it away."""
    dialogue, time = run.rules.all(Dialogue).get(queued.dialogue), Timer(queued.start, queued.end)
    if dialogue is None or not TITLE_CARD <= queued.line < len(dialogue.lines):
        return None
    if queued.line == TITLE_CARD:
        return SpokenLine(time, dialogue.subtitle, dialogue.title, is_title_card=True)
    line = dialogue.lines[queued.line]
    if line.speaker is None:
        return SpokenLine(time, line.text)
    speaker = run.rules.get(Speaker, line.speaker)
    return SpokenLine(
        time, line.text, speaker.title, portrait=speaker.portrait, by_hero=speaker.hero, colour=speaker.colour
    )
