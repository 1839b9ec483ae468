"""Measurements that need a fresh process: `python -m tools.benchmarks.probes NAME STARTED`.

Nothing of the game is imported up here, because importing it is part of what is measured.
"""

import json
import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.view.app import App

HOUR = 60 * 60 * 60
WARM_UP = HOUR // 12
MEGABYTE = 2**20
SECONDS_IN_THE_MENU = 1.5
SEEKS = 40


def launch() -> dict[str, float]:
    """Until the title menu has been drawn and has answered a key, and until the rules have loaded."""
    from game.gc_control import gc_frozen

    with gc_frozen("view"):
        import pygame

        from game.cli.options import Content
        from game.cli.window import open_window
        from game.view.screens.title import TitleScreen

    with open_window(Content(None, {}), title_first=True) as lab:
        lab.game.show_title()
        app, title = lab.app, lab.app.screens[-1]
        assert isinstance(title, TitleScreen)
        app.draw()
        app.window.present()
        first = title.menu.selected.label
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, scancode=pygame.KSCAN_DOWN, mod=0))
        app.handle_events()
        assert title.menu.selected.label != first
        seconds = {"at": time.time() - float(sys.argv[2])}
        lab.live_content.loading.then(lambda: seconds.update(loaded=time.time() - float(sys.argv[2])))
        lab.live_content.loading.then(app.quit)
        app.run()
        return seconds


def level_change() -> dict[str, float]:
    """From the menu until the first frame: the campaign, the descent, and the slowest level."""
    from game.app.descent_menu import DescentMenu
    from game.cli.options import Content
    from game.cli.window import open_window

    with open_window(Content(None, {}), uncapped=True) as lab:

        def seconds_to_start(level: str) -> float:
            start = time.perf_counter()
            lab.game.start(level)
            _frame(lab.app)
            return time.perf_counter() - start

        lab.game.show_title()
        lab.live_content.preload_level("campaign")
        time.sleep(SECONDS_IN_THE_MENU)
        whole = seconds_to_start("campaign")
        single = max(map(seconds_to_start, ("cistern", "sanctum", "throne", "gate")))
        lab.game.show_title()
        DescentMenu(lab.game).open()
        time.sleep(SECONDS_IN_THE_MENU)
        return {"campaign": whole, "level": single, "descent": seconds_to_start("descent")}


def campaign() -> dict[str, float]:
    return _played_through("campaign")


def descent() -> dict[str, float]:
    return _played_through("descent")


def _played_through(level: str) -> dict[str, float]:
    """By a hero who cannot be hurt. A level change takes two frames: one loads, and one collects garbage."""
    from game.cli.options import Content
    from game.cli.window import open_window
    from game.sim.commands import ApplyEffect

    with open_window(Content(None, {}), level, seed=0, bot="expert", uncapped=True) as lab:
        lab.game.start(level)
        run, peak, change = lab.game.fight.session.run, 0.0, 0.0
        lab.game.fight.session.command(ApplyEffect(run.players[0].hero, "unharmed"))
        while run.outcome is None:
            number, start = run.level_state.number, time.perf_counter()
            _frame(lab.app)
            if run.level_state.number != number:
                _frame(lab.app)
                change = max(change, time.perf_counter() - start)
            peak = max(peak, _megabytes())
    return {"megabytes": peak, "change": change}


def viewer() -> dict[str, float]:
    """The file named by the third argument, as soon as it is open. A seek lasts until its frame is drawn."""
    import random
    from pathlib import Path

    from game.cli.options import Content
    from game.cli.window import open_window

    with open_window(Content(None, {}), uncapped=True) as lab:
        lab.replays.open_file(Path(sys.argv[3]))
        screen, chance = lab.replays.viewer, random.Random(0)
        assert screen is not None
        peak, seeks = 0.0, []
        lab.app.run_uncapped(1)  # Loading ends with the first frame.
        for _ in range(SEEKS):
            start = time.thread_time()
            screen.seek(chance.randrange(screen.replay.last))
            lab.app.draw()
            seeks.append(time.thread_time() - start)
            peak = max(peak, _megabytes())
    return {"megabytes": peak, "median": sorted(seeks)[SEEKS // 2], "slowest": max(seeks)}


def survival() -> dict[str, float]:
    """A hero who cannot be hurt and kills at a blow, so that an hour can pass. Every tenth tick is drawn."""
    from game.cli.options import Content
    from game.cli.window import open_window
    from game.sim.commands import ApplyEffect

    content = Content(None, {"weapons.axe.base_damage": 10**6, "weapons.spear.base_damage": 10**6})
    with open_window(content, "survival", seed=0, bot="expert", uncapped=True) as lab:
        lab.game.start("survival")
        session = lab.game.fight.session
        session.command(ApplyEffect(session.run.players[0].hero, "unharmed"))
        before = 0.0
        for tick in range(HOUR + WARM_UP):
            before = _megabytes() if tick == WARM_UP else before
            lab.app.tick()
            if tick % 10 == 0:
                lab.app.draw()
        return {"grown": _megabytes() - before}


def _frame(app: "App") -> None:
    app._collect_garbage()  # as `App.run` does
    app.tick()
    app.draw()


def _megabytes() -> float:
    import psutil

    return psutil.Process().memory_info().rss / MEGABYTE


if __name__ == "__main__":
    probes = {probe.__name__: probe for probe in (launch, level_change, campaign, descent, viewer, survival)}
    print(json.dumps(probes[sys.argv[1]]()))
