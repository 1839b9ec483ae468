"""The new content under restores, hot reloads and files from strangers."""

import random
from copy import deepcopy

import msgspec
import pytest
from msgspec.structs import replace

from game.content.boons import Boon
from game.content.level import Area, Hazard, Level, Pot, Spawn, Wall, Wave
from game.content.rules import Rules
from game.sim import commands
from game.sim.inputs import PACKED_ACTIONS, Input
from game.sim.level.encounter import boss_of
from game.sim.level.progression import open_exits
from game.sim.limits import MAX_PLAYERS, LimitError
from game.sim.run import Run
from game.sim.snapshot import Snapshot, checksum, restore, take_snapshot
from game.sim.state.inventory import Reward
from gas.schema import Documents

pytestmark = pytest.mark.pinned("campaign")

EVERYONE = ("guardian", "brute", "shaman", "colossus", "weakling", "dummy_attacker")


@pytest.fixture
def crowded(halls):
    spawns = tuple(Spawn(name, (300.0 + 30 * n, 80.0 - 30 * n)) for n, name in enumerate(EVERYONE))
    return replace(
        halls,
        encounters=(replace(halls.encounters[0], waves=(Wave(spawns),)),),
        hazards=(Hazard("flames", Area.box(280, -60, 340, 60), 1, 1, during="hall"),),
        pots=(Pot((260.0, 40.0)), Pot((300.0, -40.0))),
        pickups=(replace(halls.pickups[0], at=(250.0, 0.0)),),
    )


def brawl(rules, level, seed):
    """Two heroes with every boon, in the thick of it, with the boss about to change."""
    run = Run(rules, level, seed, players=2)
    for number, hero in enumerate(run.heroes):
        run.execute(commands.Place(hero.id, (250.0, 0.0)))
        for boon in rules.all(Boon):
            run.execute(commands.GiveReward(Reward("boon", boon), number))
    run.step([Input.of(pressed=["use"])])
    while not boss_of(run):
        run.step()
    run.execute(commands.SetAttribute(boss_of(run).id, "health", 340.0))
    return run


def flail(dice):
    return [
        Input.of(
            (dice.uniform(-1, 1), dice.uniform(-1, 1)),
            pressed=dice.sample(PACKED_ACTIONS, dice.random() < 0.2),
        )
        for _ in range(2)
    ]


def test_a_run_restored_from_json_at_any_moment_goes_on_bit_for_bit(fight, crowded):
    dice = random.Random(1)
    run, copy = brawl(fight.rules, crowded, 1), Run(fight.rules, crowded, 1)
    events = {4: [commands.Leave(1)], 6: [commands.Join(1)], 10: [commands.Retry()]}
    for stretch in range(12):
        restore(copy, msgspec.json.decode(msgspec.json.encode(take_snapshot(run)), type=Snapshot))
        for tick in range(47):
            inputs, due = flail(dice), events.get(stretch, []) if tick == 5 else []
            run.step(inputs, due)
            copy.step(inputs, due)
        assert checksum(take_snapshot(copy)) == checksum(take_snapshot(run)), stretch


def test_rules_that_drop_the_new_content_can_be_swapped_in_mid_fight(fight, crowded):
    data = deepcopy(fight.rules.data)
    for table in ("boons", "hazards", "campaigns", "wave_enemies", "elite_modifiers"):
        del data[table]
    del data["characters"]["shaman"], data["characters"]["weakling"], data["abilities"]["elite_call"]
    del data["items"]["spear"], data["items"]["prism"]
    bare = Rules(Documents(data), fight.rules.code)
    dice, run = random.Random(2), brawl(fight.rules, crowded, 2)
    run.revisions[bare.revision] = bare
    for stretch in range(8):
        run.execute(commands.SwapRules((bare, fight.rules)[stretch % 2].revision))
        for _ in range(45):
            run.step(flail(dice))
        restore(run, take_snapshot(run))
    assert "shaman" not in [fighter.character.name for fighter in run.fighters.values()]
    assert boss_of(run)


def test_an_edited_mind_takes_effect_and_a_weapon_returns_with_its_definition(new_fight, crowded):
    fight = new_fight(level=replace(crowded, encounters=()), invulnerable=True)
    run, shipped = fight.session.run, fight.rules
    data = deepcopy(shipped.data)
    data["abilities"]["guardian_mind"]["settings"]["attacks"] = []
    del data["items"]["spear"], data["items"]["prism"], data["effects"]["carry_spear"]
    edited = Rules(Documents(data), shipped.code)
    run.revisions[edited.revision] = edited
    fight.hero.place((250, 0))
    fight.tap("use")
    guardian = fight.spawn("guardian", at=(300, 0))
    fight.run(ticks=5)
    run.execute(commands.SwapRules(edited.revision))
    fight.run(ticks=240)
    assert fight.hero.fighter.weapon == "axe"
    assert not fight.events.where(actor=guardian, tag="Shared.Event.MeleeHit")
    run.execute(commands.SwapRules(shipped.revision))
    assert fight.hero.fighter.weapon == "spear"
    fight.run_until("Shared.Event.MeleeHit", on=guardian, within=240)


def test_an_edit_that_removes_the_fight_and_buries_the_hero_leaves_the_level_winnable(new_fight, halls):
    fight = new_fight(level=replace(halls, following=(replace(halls, name="second"),)))
    run = fight.session.run
    fight.hero.place((250, 0))
    fight.run_until(lambda: fight.enemies)
    walls = (*halls.walls, Wall(Area.box(200, -50, 300, 50).corners))
    fight.command(commands.SwapLevel(replace(halls, encounters=(), doors=(), walls=walls)))
    assert fight.hero.position == (0, 0)
    fight.enemies[0]["health"] = 0
    fight.run_until(lambda: open_exits(run))
    fight.command(commands.SwapLevel(replace(halls, name="second", title="Edited")))
    assert (run.level.name, run.level.following[0].title) == ("halls", "Edited")


@pytest.mark.parametrize(
    "level",
    [
        {"name": "../../secret"},
        {"name": "a", "music": "/etc/x"},
        {"name": "a", "starts": []},
        {"name": "a", "starts": [{"at": [1e300, 0]}]},
        {"name": "a", "walls": [{"corners": [[0, 0]]}]},
        {"name": "a", "waves": [{"spawns": [{"character": "guardian", "at": [0, 0]}] * 5001}]},
        {"name": "a", "following": [{"name": "b", "following": [{"name": "c"}]}]},
    ],
)
def test_a_level_out_of_bounds_is_refused(level):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(level, Level)


@pytest.mark.parametrize(
    "command",
    [
        {"type": "Place", "actor": 1, "at": [float("nan"), 0]},
        {"type": "Spawn", "character": "guardian", "at": [0, 0], "level": 1e30},
        {"type": "SetAttribute", "actor": 1, "attribute": "health", "value": float("inf")},
        {"type": "Leave", "player": -1},
    ],
)
def test_a_command_out_of_bounds_is_refused(command):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(command, commands.AnyCommand)


def test_players_fighters_and_projectiles_are_capped(fight, monkeypatch):
    for _ in range(MAX_PLAYERS - 1):
        fight.command(commands.Join())
    with pytest.raises(LimitError, match="at most 8 players"):
        fight.command(commands.Join())
    monkeypatch.setattr("game.sim.state.run_state.MAX_FIGHTERS", MAX_PLAYERS)
    with pytest.raises(LimitError, match="fighters"):
        fight.spawn("guardian", at=(90, 0))
    monkeypatch.setattr("game.sim.state.entity_store.MAX_ENTITIES", 0)
    fight.tap("fireball")
    fight.run(ticks=12)
    assert fight.activations.where(ability="fireball")
    assert not fight.projectiles
