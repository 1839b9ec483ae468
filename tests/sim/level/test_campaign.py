"""What a campaign adds to its levels: stronger enemies, side rooms, an epilogue, and saved lines."""

from msgspec.structs import replace

from game.content.errors import Problem
from game.content.level import Area, DialogueSpot, Encounter, Level, Spawn, Wave
from game.content.overrides import blame
from game.sim.commands import Resume
from game.sim.level.objective import objective_of
from game.sim.level.progression import Progress, progress_of
from game.testing import Fight

HERE, WEST, EAST = (Area.box(x - 50, -50, x + 50, 50) for x in (0, -300, 300))
ONE_ENEMY = (Wave((Spawn("guardian", (200, 200)),)),)
MAP = """<map orientation="orthogonal" width="12" height="12" tilewidth="32" tileheight="18">
<objectgroup id="1"><object id="1" type="start" x="64" y="108"><point/></object>
<object id="2" type="spawner" x="300" y="108"><point/>
<properties><property name="character" value="guardian"/></properties></object></objectgroup></map>"""


def folder_with(folder, campaign):
    for name, text in ("levels/pit.tmx", MAP), ("assets/data/mine.toml", campaign):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def first_enemy(fight):
    fight.run_until(lambda: fight.enemies, within=600)
    return fight.enemies[0]


def test_enemies_have_a_campaigns_effects_but_not_in_a_level_played_alone(tmp_path):
    campaign = '[campaigns.mine]\nlevels = ["pit"]\nenemy_effects.pit = ["throne_enemy"]'
    folder = folder_with(tmp_path, campaign)
    alone, within = (first_enemy(Fight(content=folder, level=name)) for name in ("pit", "mine"))
    assert within["health"] == within["max_health"] > alone["max_health"]


def test_an_optional_fight_is_neither_pointed_to_nor_waited_for():
    side = Encounter("side", ONE_ENEMY, triggers=(WEST,), optional=True)
    fight = Fight(level=Level("hall", encounters=(side, Encounter("main", ONE_ENEMY, triggers=(EAST,)))))
    assert EAST.contains(objective_of(fight.session.run).at)
    fight.command(Resume(Progress("hall", beaten=("main",))))
    assert fight.play_out(within=10) == "won"


def test_a_saved_game_is_not_sent_back_to_a_fight_that_the_map_has_gained_behind_it():
    added, old = Encounter("added", ONE_ENEMY, triggers=(WEST,)), Encounter("old", ONE_ENEMY, after="added")
    fight = Fight(level=Level("hall", encounters=(added, old)))
    fight.command(Resume(Progress("hall", beaten=("old",))))
    assert fight.play_out(within=10) == "won"


def test_lines_that_were_heard_are_not_repeated_in_a_continued_game():
    level = Level("hall", dialogues=(DialogueSpot("opening", (0, 0), HERE),))
    first, continued = Fight(level=level), Fight(level=level)
    first.run(ticks=10)
    continued.command(Resume(progress_of(first.session.run)))
    continued.run(ticks=10)
    assert first.session.run.queued_lines
    assert not continued.session.run.queued_lines


def test_the_epilogue_follows_the_last_line_with_no_boon_to_choose():
    last = Level("last", waves=ONE_ENEMY, dialogues=(DialogueSpot("farewell", (0, 0), HERE, after=""),))
    fight = Fight(level=replace(last, following=(Level("after", is_epilogue=True),)))
    run = fight.session.run
    first_enemy(fight).system.set_base("health", 0)
    fight.run_until(lambda: run.queued_lines, within=300)
    spoken = run.queued_lines[-1].end
    fight.run_until(lambda: run.level.name == "after", within=1000)
    assert fight.tick >= spoken
    assert not run.players[0].offer


def test_a_mistake_in_a_map_is_not_blamed_on_an_override():
    mistake = Problem("pit.tmx", 3, "object 2", "this spawner is outside the map")
    assert blame(mistake, {"campaigns.campaign.epilogue": "pit"}) == mistake
