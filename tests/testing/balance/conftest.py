import json

import pytest
from click.testing import CliRunner

from game.cli import main

YARD = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="8" height="8"
     tilewidth="32" tileheight="18">
 <objectgroup id="1" name="fight">
  <object id="1" type="start" x="100" y="72"><point/></object>
  <object id="2" type="spawner" x="140" y="72">
   <properties><property name="character" value="guardian"/></properties><point/>
  </object>
 </objectgroup>
</map>
"""

BOTS = '''
import os
import time

from game.bots import Bot


class Chopper(Bot):
    """Stands and swings."""

    def __init__(self, seed, player):
        super().__init__(seed, player)
        self.seed = seed
        print("A bot may print as it likes.", flush=True)

    def act(self, run, hero):
        if self.random.random() < 0.1:
            self.pad.tap("light")


class Faulty(Chopper):
    def act(self, run, hero):
        if self.seed == 1:
            raise ValueError("<b>no</b> [/luck]")
        super().act(run, hero)


class Broken(Chopper):
    def act(self, run, hero):
        raise KeyError(self.seed)


class Stalling(Chopper):
    def act(self, run, hero):
        if self.seed == 2:
            time.sleep(600)
        super().act(run, hero)


class Vanishing(Chopper):
    def act(self, run, hero):
        if self.seed == 2:
            os._exit(1)
        super().act(run, hero)
'''

# One blow decides a duel, either way.
DUEL = {
    "weapons.axe.base_damage": 10_000,
    "weapons.club.base_damage": 10_000,
    "combat.default.first_wave_delay": 0,
}


class Yard:
    """A content folder with a level of one Guardian, and a file of bots."""

    overrides = DUEL

    def __init__(self, folder):
        self.folder = folder
        (folder / "levels").mkdir()
        (folder / "levels" / "yard.tmx").write_text(YARD)
        (folder / "bots.py").write_text(BOTS)

    def bot(self, name):
        return f"{self.folder / 'bots.py'}:{name}"

    def arguments(self, *more, bot="Chopper"):
        settings = [f"--set={key}={value}" for key, value in DUEL.items()]
        bots = ["--bot", self.bot(bot)] if bot else []
        return ["balance", "yard", "--content", str(self.folder), *bots, "--runs=3", *settings, *more]

    def balance(self, *more, bot="Chopper"):
        return CliRunner().invoke(main, self.arguments(*more, bot=bot), catch_exceptions=False)

    def variants(self, *more, bot="Chopper"):
        return json.loads(self.balance("--json", *more, bot=bot).stdout)["variants"]


@pytest.fixture
def yard(tmp_path):
    return Yard(tmp_path)
