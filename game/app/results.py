"""What the ending screen says of a fight."""

from game.content.units import TICK_RATE, format_time
from game.driver.build import build_cards
from game.driver.damage_sources import damage_by_title
from game.saves.descent_autosave import DescentAutosave
from game.saves.save_data import Statistics
from game.sim.level.descent.route import challenges_of, place_of
from game.sim.run import Run
from game.sim.state.descent import DescentState
from game.view.screens.ending import Results


def results_of(run: Run, player: int, totals: Statistics, best: int | None) -> Results:
    """`best` is the score to beat, or None if this one does not count."""
    if run.descent:
        return _descent_results(run, run.descent, player, totals)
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


def descent_caption(caption: str, autosave: DescentAutosave) -> str:
    """With what a win has earned."""
    time, before = autosave.time, autosave.time_before
    if autosave.is_first_win:
        return f"{caption} · challenges are open"
    if time and before and before.ticks <= time.ticks:
        return f"{caption} · your best is {format_time(before.ticks // TICK_RATE)}"
    return f"{caption} · a new best time" if time else caption


def _descent_results(run: Run, descent: DescentState, player: int, totals: Statistics) -> Results:
    route, is_won = descent.route, run.outcome == "won"
    place = "The descent is won" if is_won else place_of(run.rules, route)
    # The clock stops at the last blow, as it does for a best time.
    since_won = run.tick - descent.won_at if is_won and descent.won_at else 0
    figures = {
        "Time": format_time((totals.ticks - since_won) // TICK_RATE),
        "Seed": str(run.world.seed),
        "Enemies slain": f"{totals.kills:,}",
        "Damage dealt": f"{totals.damage_dealt:,}",
        "Damage taken": f"{totals.damage_taken:,}",
    }
    if challenges := challenges_of(run.rules, route):
        figures["Challenges"] = str(len(challenges))
    caption, build = f"{place} · {run.difficulty.replace('-', ' ')}", build_cards(run, run.players[player])
    return Results(str(run.outcome), caption, figures, build, damage_by_title(run, player))
