"""Measurements that need a fresh process: `python -m tools.benchmarks.probes NAME STARTED`.

Nothing of the game is imported up here, because importing it is part of what is measured.
"""

import json
import sys
import time

HOUR = 60 * 60 * 60
WARM_UP = HOUR // 12
MEGABYTE = 2**20


def launch() -> dict[str, float]:
    """Until the title menu has been drawn and would take a key."""
    from game.cli.options import Content
    from game.cli.window import open_window

    with open_window(Content(None, {})) as lab:
        lab.game.show_title()
        lab.app.draw()
        lab.app.window.present()
        return {"at": time.time() - float(sys.argv[2])}


def level_change() -> dict[str, float]:
    """The slowest of the campaign's levels, from choosing it until its first frame."""
    from game.cli.options import Content
    from game.cli.window import open_window

    slowest = 0.0
    with open_window(Content(None, {}), rushed=True) as lab:
        for level in ("gate", "cistern", "sanctum", "throne"):
            start = time.perf_counter()
            lab.game.start(level)
            lab.app.rush(1)
            slowest = max(slowest, time.perf_counter() - start)
    return {"seconds": slowest}


def campaign() -> dict[str, float]:
    from game.cli.options import Content
    from game.cli.window import open_window

    with open_window(Content(None, {}), "campaign", seed=0, bot="expert", rushed=True) as lab:
        lab.game.start("campaign")
        peak = 0.0
        while lab.game.fight.session.run.outcome is None:
            lab.app.rush(60)
            peak = max(peak, _megabytes())
    return {"megabytes": peak}


def survival() -> dict[str, float]:
    """A hero who cannot be hurt and kills at a blow, so that an hour can pass. Every tenth tick is drawn."""
    from game.cli.options import Content
    from game.cli.window import open_window
    from game.sim.commands import ApplyEffect

    content = Content(None, {"weapons.axe.base_damage": 10**6, "weapons.spear.base_damage": 10**6})
    with open_window(content, "survival", seed=0, bot="expert", rushed=True) as lab:
        lab.game.start("survival")
        session = lab.game.fight.session
        session.command(ApplyEffect(session.run.players[0].hero, "unharmed"))
        before = 0.0
        for tick in range(HOUR + WARM_UP):
            before = _megabytes() if tick == WARM_UP else before
            lab.app.tick()
            if tick % 10 == 0:
                lab.app.draw()
        recording = _size_of(session.recording.frames[WARM_UP:]) / MEGABYTE
        return {"grown": _megabytes() - before, "recording": recording}


def _megabytes() -> float:
    import psutil

    return psutil.Process().memory_info().rss / MEGABYTE


def _size_of(root: object) -> int:
    from msgspec import Struct, structs

    seen, waiting, size = set(), [root], 0
    while waiting:
        if id(item := waiting.pop()) not in seen:
            seen.add(id(item))
            size += sys.getsizeof(item)
            waiting += (
                structs.astuple(item)
                if isinstance(item, Struct)
                else item
                if isinstance(item, list | tuple)
                else ()
            )
    return size


if __name__ == "__main__":
    probes = {probe.__name__: probe for probe in (launch, level_change, campaign, survival)}
    print(json.dumps(probes[sys.argv[1]]()))
