"""A content folder lies over the shipped content, entry by entry."""

import shutil
from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner

from game.bots import make_bot
from game.checking.report import warnings_for
from game.cli import main
from game.content import loader
from game.content.boons import Boon
from game.content.campaigns import Campaign
from game.content.errors import ContentError
from game.content.level import Level
from game.content.loader import DATA, ContentLoader
from game.content.overrides import with_overrides
from game.content.paths import LEVELS, ROOT
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.sim.registry import CODE
from gas import Ability

OLD_INIT = Path(__file__).parents[1] / "stored" / "0.1.0" / "init"
PATCH = '[abilities.fireball]\nextends = "fireball"\ncooldown = 0.5\n'
PIT = """\
<map orientation="orthogonal" width="4" height="1" tilewidth="32" tileheight="18">
 <properties><property name="mode" value="training"/></properties>
 <tileset firstgid="1" source="temple/tiles.tsx"/>
 <layer width="4" height="1"><data encoding="csv">1,1,1,1</data></layer>
 <objectgroup><object type="start" x="64" y="9"><point/></object></objectgroup>
</map>
"""


def test_a_file_named_like_a_shipped_one_changes_only_its_own_entries(mod, shipped):
    rules = mod('[campaigns.campaign]\nlevels = ["gate", "throne"]', "campaign.toml").rules()
    assert rules.get(Campaign, "campaign").levels == ("gate", "throne")
    assert rules.all(Boon) == shipped.all(Boon)


def test_an_entry_is_taken_away_by_name(mod, shipped):
    first, *others = shipped.all(Boon)
    assert list(mod(f'[remove]\nboons = ["{first}"]').rules().all(Boon)) == others


def test_whole_copies_of_the_shipped_files_change_nothing(tmp_path, shipped):
    shutil.copytree(ROOT / DATA, tmp_path / DATA)
    assert ContentLoader(CODE, tmp_path).rules().revision == shipped.revision


def test_a_folder_from_an_old_init_plays_after_new_files_tags_and_entries_have_shipped(tmp_path, monkeypatch):
    data = shutil.copytree(ROOT / DATA, tmp_path / DATA)
    monkeypatch.setattr(loader, "ROOT", tmp_path)
    text = (data / "fireball.toml").read_text(encoding="utf-8")
    text = text.replace("tags = [", 'tags = ["Shared.Status.Newly", ', 1)
    text += '\n[effects.newly]\nduration = "infinite"\ngrants = ["Shared.Status.Newly"]\n'
    (data / "fireball.toml").write_text(text, encoding="utf-8")
    (data / "new.toml").write_text(
        '[effects.newer]\nextends = "newly"\nremoves = ["Shared.Status.Newly"]\n'
        '[boons.newest]\ntitle = "New"\ndescription = "New."\neffect = "newer"\n'
    )
    folder = ContentLoader(CODE, OLD_INIT)
    rules = folder.rules()
    assert "newest" in rules.all(Boon)
    assert warnings_for(rules) == []
    session = Session(rules, folder.level("arena", rules), 1, "normal", make_bot("expert", 1))
    session.play_out(400)
    assert session.run.players[0].stats.damage_dealt > 0


def test_a_patch_takes_set_and_travels_in_a_replay(mod, shipped, tmp_path):
    rules = mod(PATCH).rules({"abilities.fireball.cost.mana": 1})
    expected = shipped.get(Ability, "fireball").replace(cooldown=0.5, cost={"mana": 1})
    assert rules.get(Ability, "fireball") == expected

    session = Session(rules, Level("floor"), 1, "normal", make_bot("random", 1))
    session.play_out(120)
    session.save(tmp_path / "fight.axr")
    recording = read_replay(tmp_path / "fight.axr", CODE)
    assert verify(recording)[1] is None
    assert Session.of(recording).run.rules.get(Ability, "fireball") == expected


def test_set_can_patch_an_entry_too(shipped):
    rules = with_overrides(shipped, {"abilities.fireball": {"extends": "fireball", "cooldown": 0.5}})
    assert rules.get(Ability, "fireball") == shipped.get(Ability, "fireball").replace(cooldown=0.5)


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("effects.damage.executions.0.constants.critical_multipler", "critical_multiplier"),
        ("effects.fireball_hit.executions.0.constants.light_stp", "light_step"),
        ("montages.fireball.sections.cats.frames", "cast"),
        ("montages.fireball.sections.cast.notifies.relase.at", "release"),
    ],
)
def test_set_refuses_a_misspelt_key_that_would_load_and_do_nothing(shipped, key, meant):
    with pytest.raises(ContentError, match=f"override: {key}: .*did you mean '{meant}'"):
        with_overrides(shipped, {key: 5})


def test_set_cannot_put_a_table_among_the_tags(shipped):
    with pytest.raises(ContentError, match="name a table, an entry and a key"):
        with_overrides(shipped, {"tags.0": {"a": 1}})


def test_set_adds_constants_for_another_calculation_and_parts_with_new_names(shipped):
    execution = "effects.fireball_hit.executions.0"
    changes = {f"{execution}.constants.{name}": 1 for name in ("near", "far", "least")}
    changes |= {
        f"{execution}.calculation": "thrown_damage",
        "montages.fireball.sections.cast.notifies.x.at": 1,
    }
    assert warnings_for(with_overrides(shipped, changes)) == []


def test_extensions_are_read_in_any_letter_case(mod, tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/pit.TMX").write_text(PIT)
    (tmp_path / "behaviours.PY").write_text("from gas import Behaviour\nCODE = {'plain': Behaviour}")
    folder = mod('[abilities.plain]\nbehaviour = "plain"', "MINE.Toml")
    rules = folder.rules()
    assert "plain" in rules.all(Ability)
    assert folder.level("pit", rules).name == "pit"


@pytest.mark.parametrize(
    ("place", "link"), [("levels", "temple"), ("levels/deep", "../temple"), ("anywhere", "temple")]
)
def test_a_map_is_drawn_with_a_shipped_tileset(tmp_path, place, link):
    (tmp_path / place).mkdir(parents=True)
    (tmp_path / place / "pit.tmx").write_text(PIT.replace("temple", link))
    arguments = ["preview", tmp_path / place / "pit.tmx", "--tiles-only", "--png", tmp_path / "pit.png"]
    assert CliRunner().invoke(main, list(map(str, arguments))).exit_code == 0
    drawn, sheet = (pygame.image.load(file) for file in (tmp_path / "pit.png", LEVELS / "temple/tiles.png"))
    assert drawn.get_at((9, 9)) == sheet.get_at((9, 9))
