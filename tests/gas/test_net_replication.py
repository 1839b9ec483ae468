import random

import msgspec
import pytest

from gas import GasError, World
from gas.net import Client, ProtocolError, Report, Update
from gas.net.messages import Activate, Frame, Press
from tests.gas.helpers import kinds
from tests.gas.net_helpers import LIBRARY, Game, changes, public


def holding(actor):
    return actor.has_tag("State.Holding")


def is_running(actor, ability):
    return any(granted.active for granted in actor.abilities(ability))


@pytest.mark.parametrize(
    ("policy", "at_once", "on_owner", "on_server"),
    [
        ("predicted", True, True, True),
        ("local_only", True, True, False),
        ("server_initiated", False, True, True),
        ("server_only", False, False, True),
    ],
)
def test_a_policy_says_where_a_pressed_ability_runs(policy, at_once, on_owner, on_server):
    game = Game(100, bad=True)
    player, other = game.player, game.join()
    player.client.press(f"Input.{policy}", buffer=2)
    game.run(1)
    assert is_running(player.own, policy) == at_once
    game.run(25)
    assert (is_running(player.own, policy), is_running(player.hero, policy)) == (on_owner, on_server)
    assert holding(player.own)
    assert (holding(other.sees(player.hero)), other.sees(player.hero).abilities()) == (on_server, [])
    game.run(80)
    assert not holding(player.own)
    assert (player.heard("Begin"), player.heard("Hold")) == (
        ["executed"],
        ["on_active", "while_active", "removed"],
    )
    assert other.heard("Begin") == ["executed"] * on_server


def test_a_local_ability_keeps_its_fields_timers_and_effects_through_corrections():
    game = Game(250, bad=True)
    player = game.player
    speed = changes(player.own, "speed")
    assert player.client.activate("local_only")
    for _ in range(40):
        player.hero.apply("burn")
        game.run(1)
    assert player.own.abilities("local_only")[0].behaviour.beats == 40
    game.run(40)
    assert (speed, holding(player.own), player.client.predicted) == ([200, 100], False, 0)


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("meteor", "not_granted"),
        ("reward", "network"),
        ("server_only", "network"),
        ("server_initiated", "network"),
        ("local_only", "network"),
        ("opener", "cost"),
    ],
)
def test_the_server_refuses_what_a_client_may_not_start(ability, reason):
    game = Game(0)
    player = game.player
    player.hero.set_base("mana", 0)
    report, before = player.client.tick(), public(player.hero)
    report.frames[-1] = Frame(None, [Activate(ability, None)], [ability])
    player.connection.receive(report)
    (update,) = [update for _ in range(3) for update in game.server.tick().values()]
    assert [kinds(verdict) for verdict in update.news] == [[reason]]
    assert public(player.hero) == before


@pytest.mark.parametrize(
    ("mode", "to_owner", "to_others"),
    [("full", True, True), ("mixed", True, False), ("minimal", False, False)],
)
def test_effects_follow_the_mode_and_all_else_reaches_everyone(mode, to_owner, to_others):
    game = Game()
    player, other = game.player, game.join()
    game.server.replicate(player.hero, mode)
    copies = player.own, other.sees(player.hero)
    speeds, tags = [changes(copy, "speed") for copy in copies], []
    copies[1].on_tag("State.Glow", tags.append)
    player.hero.apply("glow")
    game.run(30)
    assert [bool(copy.effects("glow")) for copy in copies] == [to_owner, to_others]
    assert [public(copy) for copy in copies] == [public(player.hero)] * 2
    game.run(90)
    assert (speeds, tags) == ([[80, 100]] * 2, [1, 0])
    assert player.heard("Glow") == other.heard("Glow") == ["on_active", "while_active", "removed"]


def test_a_replicas_effects_do_not_run_on_the_client():
    game = Game(replication="full")
    player, ogre = game.player, game.player.sees(game.ogre)
    game.ogre.apply("burn")
    game.run(12)
    game.cut = True
    game.run(100)
    assert (ogre["health"], len(ogre.effects("burn")), game.ogre["health"]) == (995, 1, 975)
    assert player.heard("Burn").count("executed") == 1


def test_a_late_joiner_gets_the_present_and_none_of_the_past():
    game = Game(bad=True)
    game.player.client.activate("spark")
    game.run(30)
    game.ogre.apply("glow").set_remaining(60)
    late = game.join()
    assert [public(actor) for actor in late.client.world.actors] == list(map(public, game.world.actors))
    assert [(cue.tag, cue.kind) for cue in late.cues] == [("GameplayCue.Glow", "while_active")]


def test_a_despawned_actor_leaves_the_client_with_its_cues():
    game = Game(bad=True)
    game.ogre.apply("glow")
    game.run(20)
    ogre = game.player.sees(game.ogre)
    game.world.despawn(game.ogre)
    game.world.despawn(game.player.hero)
    game.run(30)
    assert (ogre.removed, game.player.heard("Glow")[-1]) == (True, "removed")
    assert (game.player.own, game.player.client.world.actors) == (None, [])


def test_a_montage_can_be_read_on_a_replica_as_it_plays():
    game = Game()
    seen, positions = game.join().sees(game.player.hero), []
    game.player.client.activate("fireball")
    for _ in range(40):
        game.run(1)
        if seen.playback:
            positions.append(seen.playback.position)
    assert positions[0] <= 3
    assert positions == [min(positions[0] + step, 12) for step in range(len(positions))]
    assert (len(positions), seen.playback) == (12, None)


def test_an_update_holds_only_what_has_changed():
    game = Game(0)
    game.ogre.set_base("mana", 5)
    (update,) = [update for _ in range(3) for update in game.server.tick().values()]
    assert {actor: list(parts) for actor, parts in update.actors.changed.items()} == {
        game.ogre.id: ["attributes"]
    }


def test_an_actor_takes_one_client_at_a_time():
    game = Game(0)
    player = game.player
    player.client.press("Input.spark")
    game.run(3)
    with pytest.raises(GasError, match="already has a client"):
        game.server.connect(player.hero)
    game.server.disconnect(player.connection)
    assert not player.hero.is_held("Input.spark")
    assert game.server.connect(player.hero).actor is player.hero


@pytest.mark.parametrize(
    "spoil",
    [
        lambda report: Report(10**6, report.first, report.frames),
        lambda report: Report(report.heard, report.first + 50, report.frames),
        lambda report: Report(report.heard, report.first, [Frame(None)] * 200),
        lambda report: Report(report.heard, report.first, [Frame(None, [Press("not a tag", 0)])] * 9),
    ],
)
def test_an_impossible_report_is_refused_whole(spoil):
    game = Game(0)
    with pytest.raises(ProtocolError):
        game.player.connection.receive(spoil(game.player.client.tick()))
    assert game.player.client.activate("fireball")
    game.run(30)
    assert game.player.hero["mana"] == 70


def test_a_damaged_update_is_taken_or_refused_but_nothing_else_is_raised(mutated):
    game = Game(0, replication="full")
    game.player.client.activate("fireball")
    game.player.client.activate("kindle")
    game.run(2)
    game.ogre.apply("burn")
    game.server.disconnect(game.player.connection)
    connection = game.server.connect(game.player.hero)
    game.ogre.apply("mend", source=game.ogre)
    update, chance, refused = msgspec.to_builtins(game.server.tick()[connection]), random.Random(1), 0
    for _ in range(400):
        try:
            damaged = msgspec.convert(mutated(update, chance), Update, str_keys=True)
            Client(World(library=LIBRARY)).receive(damaged)
        except (ProtocolError, msgspec.ValidationError):
            refused += 1
    assert 200 < refused < 400
