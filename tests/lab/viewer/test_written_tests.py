"""A test that the viewer writes runs outside the game."""

import runpy

from game.bots import make_bot
from game.cli.options import Content
from game.cli.window import open_window
from game.content.level import Level
from game.content.paths import own_content_folder
from game.driver import Session
from game.sim.commands import Spawn


def test_it_passes_for_a_fight_that_was_played_with_the_users_own_folder(no_devices, private_home):
    (folder := own_content_folder() / "assets/data").mkdir(parents=True)
    (folder / "tuned.toml").write_text('[weapons.axe]\nextends = "axe"\nbase_damage = 77\n')
    with open_window(Content(None, {}), "training") as lab:
        session = Session(lab.live_content.rules, Level("floor"), 1, "normal", make_bot("expert", 1))
        session.command(Spawn("guardian", (40, 0), ai=False))
        while not any(record.hits for record in session.recording.records):
            session.step()
        lab.replays.write_test(session)
    (path,) = (private_home / "tests").glob("*.py")
    runpy.run_path(str(path))[path.stem]()
