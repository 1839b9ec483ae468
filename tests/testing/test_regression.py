import pytest

from game.sim.combat import damage
from game.testing import Fight, assert_replays
from gas import GasError

PIT = """<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="18">
<objectgroup id="1">
 <object id="1" type="start" x="100" y="72"><point/></object>
 <object id="2" type="spawner" x="140" y="72">
  <properties><property name="character" value="imp"/></properties><point/>
 </object>
</objectgroup></map>"""


@pytest.fixture
def recorded(tmp_path):
    """A fight with commands and a restore in it, and the tick of its one hit."""
    fight = Fight(seed=4)
    guardian = fight.spawn("guardian", at=(36, 0), ai=False)
    guardian["max_health"] = 10_000
    fight.hero.apply("unharmed")
    fight.run(ticks=5)
    saved = fight.snapshot()
    fight.tap("roll")
    fight.run(ticks=40)
    fight.restore(saved)
    fight.tap("light")
    fight.run(ticks=70)
    fight.save_replay(tmp_path / "fight.axr")
    return tmp_path / "fight.axr", fight.hits[0].tick


@pytest.mark.parametrize("current_rules", [False, True])
def test_an_unchanged_game_replays(recorded, current_rules):
    assert assert_replays(recorded[0], current_rules=current_rules) is None


def test_a_change_to_the_numbers_is_named_by_tick_and_field(recorded):
    path, tick = recorded
    with pytest.raises(
        AssertionError, match=rf"current rules.* tick {tick}: hit on guardian 2: was "
    ) as failure:
        assert_replays(path, current_rules=True, overrides={"weapons.axe.base_damage": 777})
    assert str(failure.value).endswith(
        f"axefall replay {path} --current-rules --set weapons.axe.base_damage=777"
    )


def test_a_change_to_the_code_is_named_by_tick_and_field(recorded, monkeypatch):
    path, tick = recorded
    monkeypatch.setattr(damage, "side_hit", lambda facing, toward: "Back")
    with pytest.raises(
        AssertionError, match=rf"recorded rules.* tick {tick}: guardian 2 now .*HitReact.Back"
    ):
        assert_replays(path)


def test_a_replay_that_could_not_fail_is_refused(fight, tmp_path):
    fight.save_replay(tmp_path / "empty.axr")
    with pytest.raises(GasError, match="holds no ticks"):
        assert_replays(tmp_path / "empty.axr")


def test_overrides_are_never_silently_ignored(recorded):
    with pytest.raises(TypeError, match="current_rules=True"):
        assert_replays(recorded[0], overrides={"weapons.axe.base_damage": 777})


def test_a_forgotten_content_folder_is_pointed_out(tmp_path):
    data = tmp_path / "assets" / "data"
    data.mkdir(parents=True)
    (data / "imp.toml").write_text('characters.imp = { extends = "guardian" }')
    (tmp_path / "pit.tmx").write_text(PIT)
    fight = Fight(content=tmp_path, level=tmp_path / "pit.tmx")
    fight.run_until(lambda: fight.enemies)
    fight.save_replay(tmp_path / "imp.axr")
    with pytest.raises(AssertionError, match=r"recorded with characters\.imp, .* `content=`"):
        assert_replays(tmp_path / "imp.axr", current_rules=True)
