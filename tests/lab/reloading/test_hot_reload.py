import shutil
from concurrent.futures import Executor, Future

import pytest

from game.content.loader import DATA, ContentLoader
from game.content.paths import ROOT
from game.driver import Session
from game.driver.verifying import verify
from game.lab.reloading.live_content import LiveContent
from game.lab.reloading.reloader import Reloader
from game.lab.reloading.watching import Watch, files_of_map
from game.lab.tuning.refusals import RefusedError
from game.lab.tuning.saving import save
from game.sim.commands import SetAttribute, Spawn, SwapLevel
from game.sim.registry import CODE

RADIUS = ("characters", "ogre", "radius")


class AtOnce(Executor):
    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def reloader_of(live_content):
    return Reloader(live_content, lambda map_file: f"art of {map_file.stem}", AtOnce())


@pytest.fixture
def reloader(live_content):
    return reloader_of(live_content)


def reload(reloader):
    assert reloader.poll() is None, "a change must hold still first"
    return reloader.poll()


def test_a_saved_file_reaches_the_fight_and_damage_taken_stays(live_content, reloader, ogre_file, rewrite):
    session, heard = Session(live_content.rules, live_content.level), []
    live_content.listeners.append(lambda: heard.append(live_content.rules))
    ogre = session.command(Spawn("ogre", (120, 200), level=1))
    session.command(SetAttribute(ogre, "health", 170))
    session.step()

    rewrite(ogre_file, "[200, 200]", "[300, 200]")
    update, art = reload(reloader)
    live_content.apply_to(session)
    session.step()

    assert list(map(str, update.changes)) == ["effects.ogre_stats.modifiers.0.magnitude.0: 200 → 300"]
    assert (art, heard) == (None, [live_content.rules])
    assert session.run.fighter(ogre).system["health"] == 270
    assert verify(session.recording)[1] is None

    session.seek(0)
    live_content.apply_to(session)
    assert session.recording.ticks == 2, "a replay is left as it was played"


def test_a_mistake_is_placed_and_stays_until_it_is_mended(live_content, reloader, ogre_file, rewrite):
    good = live_content.rules
    rewrite(ogre_file, "radius = 12", "radios = 14")
    assert reload(reloader) is None
    assert reload(reloader) is None
    [problem] = reloader.problems
    assert (problem.file, problem.line, problem.key) == (str(ogre_file), 8, "characters.ogre.radios")
    assert "did you mean 'radius'" in problem.message
    assert live_content.rules is good

    rewrite(ogre_file, "radios", "radius")
    assert [change.new for change in reload(reloader).update.changes] == [14]
    assert not reloader.problems


def test_a_sprite_that_cannot_be_drawn_is_a_mistake(reloader, ogre_file, rewrite):
    rewrite(ogre_file, 'sprite = "guardian"', 'sprite = "guardain"')
    assert reload(reloader) is None
    assert (reloader.problems[0].line, reloader.problems[0].key) == (5, "characters.ogre.sprite")


def test_a_loose_end_is_applied_and_then_pointed_out(reloader, ogre_file, rewrite):
    rewrite(ogre_file, '= ["second"]', '= ["first"]')
    assert reload(reloader)
    assert [warning.key for warning in reloader.take_warnings()] == ["montages.slap.sections.second"]


def test_a_campaign_follows_an_edit_of_a_later_map_with_one_command(live_content, folder, rewrite):
    (folder / "levels/court.tmx").write_text((folder / "levels/yard.tmx").read_text())
    (folder / "assets/data/tour.toml").write_text('[campaigns.tour]\nlevels = ["yard", "court"]')
    live_content.adopt(live_content.read_disk())
    live_content.open_level("tour")
    reloader, session = reloader_of(live_content), Session(live_content.rules, live_content.level)
    rewrite(folder / "levels/court.tmx", 'x="64"', 'x="96"')
    assert reload(reloader).update.levels == ["court"]
    for _ in range(3):
        live_content.apply_to(session)
        session.step()
    assert session.run.level.following[0].starts[0].at[0] == 96
    assert sum(isinstance(command, SwapLevel) for _, command in session.recording.commands) == 1


def test_new_and_deleted_files_count_once_each(tmp_path):
    watch = Watch(lambda: tmp_path.glob("*.toml"))
    for change in (tmp_path / "new.toml").touch, (tmp_path / "new.toml").unlink:
        change()
        assert [watch.changed() for _ in range(3)] == [set(), {tmp_path / "new.toml"}, set()]


def test_an_edited_template_changes_the_walls_and_the_art(live_content, reloader, folder, rewrite):
    session = Session(live_content.rules, live_content.level)
    rewrite(folder / "levels/pillar.tx", "</template>", "")
    assert reload(reloader) is None
    assert reloader.problems

    rewrite(folder / "levels/pillar.tx", 'width="32" height="18"/>', 'width="64" height="18"/></template>')
    assert reload(reloader).art == "art of yard"
    live_content.apply_to(session)
    assert any(max(x for x, _ in wall.corners) == 264 for wall in session.run.level.walls)


def test_a_file_outranks_an_unsaved_edit_of_the_same_key_but_not_set(open_content, ogre_file, rewrite):
    live_content = open_content({"abilities.slap.cooldown": 1.0})
    reloader, mass = reloader_of(live_content), ("characters", "ogre", "mass")
    live_content.edit({RADIUS: 20, mass: 5})
    rewrite(ogre_file, "radius = 12", "radius = 15")
    rewrite(ogre_file, "cooldown = 3.0", "cooldown = 9.0")
    update = reload(reloader).update

    assert (update.dropped, update.held) == ([RADIUS], [("abilities", "slap", "cooldown")])
    assert live_content.edits == {mass: 5}
    assert live_content.rules.data["characters"]["ogre"]["radius"] == 15
    assert live_content.rules.data["abilities"]["slap"]["cooldown"] == 1


@pytest.mark.parametrize("name", ["draft.toml", "axe.toml"])
def test_the_game_starts_without_a_file_that_has_a_mistake_and_takes_it_once_mended(folder, rewrite, name):
    draft = folder / DATA / name
    shipped = ROOT / DATA / name
    draft.write_text(
        (shipped.read_text("utf-8") if shipped.exists() else "") + "[effects.new]\nduraton = 1\n", "utf-8"
    )
    live_content = LiveContent(ContentLoader(CODE, folder), {}, "yard", skip_bad_files=True)
    reloader = reloader_of(live_content)
    assert "did you mean 'duration'" in str(reloader.problems[0])
    assert "ogre" in live_content.rules.data["characters"]
    assert "axe" in live_content.rules.data["weapons"]
    with pytest.raises(RefusedError, match="left out"):
        save(live_content, {})

    rewrite(draft, "duraton", "duration")
    reload(reloader)
    assert (reloader.problems, live_content.rules.data["effects"]["new"]) == ((), {"duration": 1})


def test_a_level_that_was_read_ahead_is_read_again_if_its_map_has_changed(tmp_path):
    text = (ROOT / "levels/arena.tmx").read_text(encoding="utf-8")
    text = text.replace('source="', f'source="{(ROOT / "levels").as_posix()}/')
    live_content, file = LiveContent(ContentLoader(CODE), {}, "arena"), tmp_path / "mine.tmx"
    file.write_text(text, encoding="utf-8")
    live_content.preload_level(str(file))
    live_content.open_level(str(file))
    ready = live_content.level.walls
    live_content.open_level(str(file))
    assert live_content.level.walls is ready

    file.write_text(text + "\n", encoding="utf-8")
    live_content.open_level(str(file))
    assert live_content.level.walls is not ready


def test_a_replacement_that_looks_like_a_patch_is_pointed_out_and_then_patches(
    live_content, reloader, folder, rewrite
):
    shipped, file = live_content.rules.data["abilities"]["fireball"], folder / DATA / "MINE.TOML"
    file.write_text("[abilities.fireball]\ncooldown = 0.5\n")
    assert reload(reloader)
    [warning] = reloader.take_warnings()
    assert (warning.file, warning.key) == (str(file), "abilities.fireball")

    rewrite(file, "cooldown", 'extends = "fireball"\ncooldown')
    assert reload(reloader)
    assert reloader.take_warnings() == []
    assert live_content.rules.data["abilities"]["fireball"] == shipped | {"cooldown": 0.5}


def test_a_shipped_tileset_is_watched_until_the_folder_has_its_own(live_content, folder, rewrite):
    (folder / "levels/yard.tmx").rename(yard := folder / "levels/yard.TMX")
    rewrite(yard, " <objectgroup", '<tileset firstgid="1" source="temple/tiles.tsx"/><objectgroup')
    live_content.open_level("yard")
    reloader = reloader_of(live_content)
    assert ROOT / "levels/temple/tiles.png" in files_of_map(yard)

    (folder / "levels/temple").mkdir()
    shutil.copy(ROOT / "levels/temple/tiles.tsx", folder / "levels/temple")
    assert reload(reloader).art == "art of yard"
    assert ROOT / "levels/temple/tiles.tsx" not in files_of_map(yard)
