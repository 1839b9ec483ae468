import re

import pytest

from game.checking.report import warnings_for
from game.content.paths import ROOT
from game.driver import Session
from game.lab.inspector.shapes import pending_areas
from game.sim.commands import Spawn
from game.sim.happenings import Hit
from game.sim.inputs import Input

PAGE = (ROOT / "docs/tweaking.md").read_text(encoding="utf-8")


def test_the_new_ability_joins_a_running_fight_and_does_what_the_page_says(live_content, folder):
    session = Session(live_content.rules, live_content.level)
    x, y = session.run.heroes[0].position
    ogre = session.run.fighter(session.command(Spawn("ogre", (x + 60, y))))
    session.step()

    old, new = re.search(r"```diff\n-(.*)\n\+(.*)\n```", PAGE).groups()
    hero = (ROOT / "assets/data/hero.toml").read_text(encoding="utf-8")
    (folder / "assets/data/hero.toml").write_text(hero.replace(old, new), encoding="utf-8")
    (folder / "assets/data/frost.toml").write_text(re.search(r"```toml\n(.*?)```", PAGE, re.S)[1])
    live_content.adopt(live_content.read_disk())
    live_content.apply_to(session)

    happenings = session.step(Input.of(pressed=["fireball"]))
    happenings += session.step()
    assert [blast.radius for blast in pending_areas(session.run.heroes[0])] == [90]
    for _ in range(30):
        happenings += session.step()
    [hit] = [each for each in happenings if isinstance(each, Hit)]
    assert (hit.ability, hit.victim) == ("frost_nova", ogre.id)
    assert hit.damage > 0
    assert ogre.system["move_speed"] == pytest.approx(50 * 0.4)
    assert [
        warning for warning in warnings_for(live_content.rules) if warning.file.endswith("frost.toml")
    ] == []
