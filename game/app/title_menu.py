"""What the title offers."""

from functools import partial
from pathlib import Path

from game.app.co_op.menu import co_op_choice
from game.app.descent_menu import DescentMenu
from game.app.flow import GameFlow
from game.content.campaigns import Campaign
from game.content.folders import is_room
from game.content.naming import title_from
from game.content.tiled.adapter import properties
from game.content.tiled.document import read_document
from game.saves.autosave import CAMPAIGN
from game.saves.descent_autosave import DESCENT
from game.view.ui.menu import MenuItem, submenu
from gas import GasError

ARENA, SURVIVAL = "arena", "survival"
MODES = {
    ARENA: "Three waves of Guardians, in two minutes.",
    SURVIVAL: "The waves never end.",
    "horde": "Five hundred of them. One of you.",
    "duel": "The Warden alone. Parry, or lose.",
    "training": "Dummies to hit, and to block.",
}


def title_choices(game: GameFlow) -> list[MenuItem]:
    """The first is always the one that a player most likely wants."""
    app = game.app
    game.save_data.refresh()
    saved = game.save_data.value.saved
    campaign = [_level(game, CAMPAIGN, "Fight through four levels to the Colossus.")]
    if saved:
        place = f"{saved.title or saved.progress.level} · {title_from(saved.difficulty)}"
        anew = campaign[0]._replace(label="Begin again", hint="Your saved game goes once you win a fight.")
        campaign = [
            MenuItem("Continue", lambda: game.after_fade(game.continue_saved), place),
            submenu("Campaign", lambda: [anew], "From the beginning."),
        ]

    return [
        *campaign,
        *_descent(game),
        _level(game, ARENA, MODES[ARENA]),
        submenu(
            "More modes", lambda: _modes(game), "Survival, the horde, a duel, training, or any one level."
        ),
        co_op_choice(game),
        *game.hooks.title_choices,
        *game.hero_choices(),
        game.difficulty_choice(),
        game.options_choice(),
        MenuItem("Quit", app.quit),
    ]


def _descent(game: GameFlow) -> list[MenuItem]:
    saved = game.save_data.value.descent
    hint = f"Saved at {saved.place}" if saved else "A new run each time, and one life."
    return [MenuItem("Descent", DescentMenu(game).open, hint)] if DESCENT in game.summary.descents else []


def _modes(game: GameFlow) -> list[MenuItem]:
    def survival_hint() -> str:
        best = game.save_data.value.best(SURVIVAL, game.difficulty)
        return (
            f" Your best on {title_from(game.difficulty)} is {best:,}." if best else " Set a score to beat."
        )

    modes = [
        _level(game, name, hint + (survival_hint() if name == SURVIVAL else ""))
        for name, hint in MODES.items()
        if name != ARENA
    ]
    return [*modes, submenu("One level", lambda: _levels(game), "Of the campaign, or one of your own.")]


def _levels(game: GameFlow) -> list[MenuItem]:
    found = game.rules().all(Campaign).get(CAMPAIGN)
    campaign = found.levels if found else ()
    maps, shipped = game.map_cache.maps, (*MODES, *(found.maps if found else ()))
    own = [name for name in maps if name not in shipped and not is_room(maps[name])]
    hints = {name: f"Level {place} of the campaign, alone." for place, name in enumerate(campaign, 1)}
    hints |= {name: f"One of your own: {name}." for name in own}
    return [_level(game, name, hint, _title(maps.get(name))) for name, hint in hints.items()]


def _title(path: Path | None) -> str:
    """Empty for a map that cannot be read, whose fault is reported when it is chosen."""
    try:
        return str(properties(read_document(path)).get("title", "")) if path else ""
    except (GasError, OSError, ValueError):
        return ""


def _level(game: GameFlow, name: str, hint: str, title: str = "") -> MenuItem:
    return MenuItem(title or title_from(name), lambda: game.after_fade(partial(game.start, name)), hint)
