"""What the ending screen says of a fight."""

from game.content.units import TICK_RATE, format_time
from game.driver.build import build_cards
from game.saves.save_data import Statistics
from game.sim.run import Run
from game.view.screens.ending import Results


def results_of(run: Run, player: int, totals: Statistics, best: int | None) -> Results:
    """`best` is the score to beat, or None if this one does not count."""
    is_finale = run.outcome == "won" and run.level_state.number > 1
    place = "The campaign is won" if is_finale else run.level.title
    figures, caption = {}, f"{place} · {run.difficulty.replace('-', ' ')}"
    if run.level.mode == "survival":
        figures = {"Score": f"{run.level_state.score:,}", "Wave": str(run.encounter.wave)}
        if best is not None and run.level_state.score > best:
            caption = "A new best score"
        elif best:
            caption = f"Your best is {best:,}"
    figures |= {
        "Time": format_time(totals.ticks // TICK_RATE),
        "Enemies slain": f"{totals.kills:,}",
        "Damage dealt": f"{totals.damage_dealt:,}",
        "Damage taken": f"{totals.damage_taken:,}",
        "Longest combo": str(totals.best_streak),
        "Perfect blocks": f"{totals.perfect_blocks} of {totals.blocks}",
    }
    if totals.retries:
        figures["Retries"] = str(totals.retries)
    return Results(str(run.outcome), caption, figures, build_cards(run, run.players[player]))
