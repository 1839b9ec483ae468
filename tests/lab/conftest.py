"""A content folder with entries of its own, so that no test depends on the shipped numbers."""

import shutil
from copy import copy

import pytest

from game.content.loader import ContentLoader
from game.lab.reloading.live_content import LiveContent
from game.lab.tuning.tuner import Tuner
from game.sim.registry import CODE

OGRE = """\
# An ogre to try things on.
tags = ["Shared.Status.Sore"]

[characters.ogre]
sprite = "guardian"
team   = "ogres"   # lined up by hand
ability_sets = ["ogre"]
radius = 12  # as wide as a guardian

[characters.big_ogre]
extends = "ogre"

# All that an ogre can do.
[ability_sets.ogre]
effects = ["ogre_stats"]
abilities = [{ ability = "slap", input = "InputTag.Attack.Light" }]

[effects.ogre_stats]
duration = "infinite"
modifiers = [
    { attribute = "max_health", op = "add", magnitude = [200, 200] },  # by level
    { attribute = "attack_power", op = "add", magnitude = 2 },
    { attribute = "move_speed", op = "add", magnitude = 50 },
]

[effects.sore]
duration = 2.0
stacking.limit = 3
grants = ["Shared.Status.Sore"]
modifiers = [{ attribute = "move_speed", op = "multiply", magnitude = 0.5 }]

[abilities.slap]
behaviour = "perform"
cooldown = 3.0
settings.montage = "slap"
containers."Shared.Event.MeleeHit" = { effects = ["damage"], values = { "SetByCaller.BaseDamage" = 10 } }

[swings.slap]
path = [[-40, 0, 60], [40, 0, 60]]

[montages.slap.sections.first]
frames = 20
windows.blade = { kind = "weapon", start = 4, end = 7, swing = "slap" }
windows.safe = { kind = "state", start = 0, end = 3, grants = ["Shared.Status.Invulnerable"] }
windows.again = { kind = "jump", start = 10, end = 20, to = { "InputTag.Attack.Light" = ["second"] } }

[montages.slap.sections.second]
frames = 12
windows.blade = { kind = "weapon", start = 2, end = 5, swing = "slap" }
"""

YARD = """\
<map version="1.8" orientation="orthogonal" width="10" height="10" tilewidth="32" tileheight="18">
 <properties><property name="mode" value="training"/></properties>
 <objectgroup id="1" name="things">
  <object id="1" type="start" x="64" y="36"><point/></object>
  <object id="2" template="pillar.tx" x="200" y="90"/>
 </objectgroup>
</map>
"""
PILLAR = '<template><object type="wall" width="32" height="18"/></template>\n'


def fill(folder):
    for name, text in {
        "assets/data/ogre.toml": OGRE,
        "levels/yard.tmx": YARD,
        "levels/pillar.tx": PILLAR,
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.fixture(scope="session")
def first_content(tmp_path_factory):
    """Reading the rules is slow, so each test gets a copy of this one, and its folder filled afresh."""
    return LiveContent(ContentLoader(CODE, fill(tmp_path_factory.mktemp("content"))), {}, "yard")


@pytest.fixture
def folder(first_content, tmp_path):
    (folder,) = first_content.loader.folders
    shutil.move(folder, tmp_path / "used")
    return fill(folder)


@pytest.fixture
def ogre_file(folder):
    return folder / "assets/data/ogre.toml"


@pytest.fixture
def open_content(folder):
    return lambda overrides={}: LiveContent(ContentLoader(CODE, folder), overrides, "yard")


@pytest.fixture
def live_content(first_content, folder):
    live_content = copy(first_content)
    live_content.listeners = []
    return live_content


@pytest.fixture
def tuner(live_content):
    return Tuner(live_content)


@pytest.fixture
def rewrite():
    def rewrite(path, old, new):
        """As careful editors save: into another file, which then takes the name."""
        assert old in path.read_text()
        draft = path.with_name(".draft")
        draft.write_text(path.read_text().replace(old, new))
        draft.replace(path)

    return rewrite
