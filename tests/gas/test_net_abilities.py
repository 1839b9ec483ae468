"""Charges, targeting and cue policies, between a server and its clients."""

from collections import Counter
from math import inf, nan

import msgspec
import pytest

from gas import Ability, Container, CuePolicy, DefinitionError, Effect, EffectQuery, Library, Targeting
from gas.net import Report
from gas.net.messages import Activate, ConfirmTarget, Frame, Press, Verdict
from tests.gas.aimed_abilities import ABILITY_FEATURES, use_volley
from tests.gas.helpers import kinds
from tests.gas.net_helpers import Game, public

every_link = pytest.mark.parametrize(("latency", "bad"), [(0, False), (100, True), (250, True)])


def volley(actor):
    return actor.abilities("volley")[0]


def shoot(game):
    client = game.player.client
    assert client.activate("volley")
    assert client.confirm_target(game.player.sees(game.ogre), location=[1])


def send(game, *frames):
    """Hands the server these frames, each a list of requests. Returns the reasons of its verdicts."""
    report = game.player.client.tick()
    report.frames[-1:] = [Frame(None, requests) for requests in frames]
    report.frames.extend([Frame(None)] * 12)  # With so many queued, the server plays two in one tick.
    game.player.connection.receive(msgspec.msgpack.decode(msgspec.msgpack.encode(report), type=Report))
    *_, update = (update for _ in range(15) for update in game.server.tick().values())
    return [kinds(news) for news in update.news if isinstance(news, Verdict)]


@every_link
def test_charges_and_targets_are_predicted_and_accepted(latency, bad):
    game = Game(latency, bad)
    player = game.player
    for _ in range(2):
        shoot(game)
        game.run(1)
    assert kinds(player.client.activate("volley")) == ["cooldown"]
    for _ in range(40):
        game.run(1)
        assert volley(player.own).charges == 0
    assert [each.status for each in player.client.predictions] == ["accepted"] * 4
    assert (volley(player.hero).charges, player.heard("Recoil")) == (0, ["executed"] * 2)


@every_link
def test_a_target_that_the_server_refuses_is_undone(latency, bad):
    game = Game(latency, bad)
    player, other = game.player, game.join()
    game.ogre.add_tag("State.Hidden")
    shoot(game)
    started, aimed = player.client.predictions
    assert (volley(player.own).charges, aimed.depends_on) == (1, started.key)
    while aimed.status == "pending":
        assert player.heard("Recoil") == ["executed"]
        game.run(1)
    assert (started.status, [str(each) for each in aimed.reasons]) == (
        "accepted",
        ["actor 1 has State.Hidden"],
    )
    assert (volley(player.own).charges, player.heard("Recoil")) == (2, ["executed", "undone"])
    assert (player.own.targeting, player.hero.targeting, game.ogre.effects()) == (None, None, [])
    game.run(60)
    assert (player.heard("Recoil"), other.heard("Recoil")) == (["executed", "undone"], [])
    assert player.heard("Own.Click") == ["executed"]


def test_a_target_that_the_client_refuses_is_not_sent_and_a_cancel_is():
    game = Game(50)
    player = game.player
    assert player.client.activate("volley")
    assert str(player.client.confirm_target(location=[8])) == "volley: it is too far"
    assert kinds(volley(player.own).last_refusal) == ["target"]
    assert kinds(player.own.confirm_target(location=[1])) == ["network"]
    game.run(12)
    assert (player.hero.targeting, player.client.predicted) == (volley(player.hero), 1)
    player.client.cancel_targeting()
    assert player.own.targeting is None
    game.run(6)
    assert (player.own.targeting, player.hero.targeting, volley(player.hero).charges) == (None, None, 2)


@pytest.mark.parametrize(
    ("actors", "location"),
    [
        *[([1], [nan]), ([1], [inf]), ([1], [-1]), ([1], [7]), ([1], [1, 1]), ([1], [])],
        *[([1, 1], [1]), ([2], [1]), ([0], [1]), ([2**53], [1]), (list(range(64)), [1])],
    ],
)
def test_the_server_checks_whatever_it_is_sent(actors, location):
    game = Game(0)
    hero, before = game.player.hero, public(game.ogre)
    (verdict,) = send(game, [Activate("volley", None), ConfirmTarget("volley", actors, location)])
    assert set(verdict) == {"target"}
    assert (volley(hero).charges, hero.targeting, public(game.ogre)) == (2, None, before)
    assert game.world.actors == [game.ogre, hero]


@pytest.mark.parametrize(("actors", "location"), [([1] * 65, []), ([1], [0] * 4), ([-1], None), ([1], ["x"])])
def test_a_target_past_the_limits_does_not_decode(actors, location):
    with pytest.raises(msgspec.ValidationError):
        send(Game(0), [ConfirmTarget("volley", actors, location)])


def test_a_target_that_comes_before_the_wait_is_held_for_it():
    game = Game(0)
    assert send(game, [Press("Input.volley", 0)], [ConfirmTarget("volley", [1], [1])]) == [[]]
    assert game.ogre.has_tag("State.Marked")


def test_a_target_that_nothing_waits_for_is_refused():
    assert (
        send(Game(0), [ConfirmTarget("volley", [1], [1]), ConfirmTarget("meteor", [], [])])
        == [["target"]] * 2
    )


def test_the_target_of_a_rejected_activation_does_not_reach_the_next():
    game = Game(100)
    player = game.player
    player.hero.apply(Effect("lockout", duration=4 / 60, grants=["State.Cooldown.Volley"]))
    shoot(game)
    game.run(3)
    assert player.client.activate("volley")
    game.run(20)
    assert [each.status for each in player.client.predictions] == ["rejected", "rejected", "accepted"]
    assert (player.own.targeting, game.ogre.effects()) == (volley(player.own), [])


@pytest.mark.parametrize(("policy", "mana"), [("server_only", 100), ("server_initiated", 90)])
def test_a_client_answers_only_a_server_ability_that_it_is_told_of(policy, mana):
    game = Game(0)
    ability = Ability("order", cost={"mana": 10}, network=policy, targeting=Targeting(1))
    assert game.player.hero.grant(ability).activate()
    send(game, [ConfirmTarget("order", [1], [])])
    assert game.player.hero["mana"] == mana


def test_a_local_ability_aims_through_corrections_and_takes_its_level_from_the_server():
    game = Game(50)
    player = game.player
    scout = player.hero.grant(Ability("scout", cooldown=[1, 9], network="local_only", targeting=Targeting(1)))
    game.run(12)
    assert player.client.activate("scout")
    scout.set_level(2)
    game.run(12)
    assert player.client.confirm_target(player.sees(game.ogre))
    game.run(60)
    assert (player.own.abilities("scout")[0].cooldown_remaining > 7, player.client.predicted) == (True, 0)


@every_link
@pytest.mark.parametrize("replication", ["full", "mixed"])
def test_local_cues_play_once_for_their_owner_and_for_no_one_else(latency, bad, replication):
    game = Game(latency, bad, replication=replication)
    player, other, on_server = game.player, game.join(), []
    game.world.cues.on("GameplayCue.Own.Click", on_server.append)
    player.hero.apply(Effect("hint", duration=0.5, cues=["GameplayCue.Own.Hint"]))
    for _ in range(2):
        assert player.client.activate("volley")
        game.run(6)
        assert player.client.confirm_target(location=[1])
        game.run(6)
    game.run(60)
    lasting = ["on_active", "while_active", "removed"]
    assert (player.heard("Own.Click"), len(on_server)) == (["executed"] * 2, 2)
    assert (player.heard("Own.Reticle"), player.heard("Own.Hint")) == (lasting * 2, lasting)
    assert [cue.tag for cue in other.cues] == ["GameplayCue.Recoil"] * 2


def test_an_undoable_cue_is_undone_if_the_server_accepts_the_key_but_never_plays_it():
    game = Game(100)
    player = game.player
    assert player.client.activate("volley")
    game.run(12)
    player.hero.apply(Effect("braced", duration=9, immune_to=[EffectQuery(effect="recoil")]))
    assert player.client.confirm_target(location=[1])
    game.run(40)
    assert (player.client.rejected, player.heard("Recoil")) == (0, ["executed", "undone"])


def test_a_cue_with_no_policy_is_not_undone():
    game = Game(100)
    game.player.hero.apply("stun")
    assert game.player.client.activate("meditate")
    game.run(60)
    assert (game.player.client.rejected, game.player.heard("Begin")) == (1, ["executed"])


def test_the_nearest_policy_counts_and_follows_a_change_of_rules():
    game = Game(0)
    policies = [CuePolicy("all", "GameplayCue", "local_only"), CuePolicy("b", "GameplayCue.B", "predicted")]
    entries = [
        entry
        for table in ("abilities", "effects", "montages")
        for entry in game.world.library.table(table).values()
    ]
    code = {**game.world.library.table("attribute_sets"), **game.world.library.table("code")}
    game.world.use_library(Library([*entries, *policies], code=code))
    for tag in ("GameplayCue.A", "GameplayCue.B.C"):
        game.ogre.execute_cue(tag)
    game.run(6)
    assert [cue.tag for cue in game.player.cues] == ["GameplayCue.B.C"]


def test_a_tag_has_one_policy():
    with pytest.raises(DefinitionError, match=r"cue_policies\.b\.tag.*'a' is already the policy"):
        Library([CuePolicy("a", "GameplayCue.X", "undoable"), CuePolicy("b", "gameplaycue.x", "local_only")])


@pytest.mark.parametrize("latency", [0, 100, 250])
def test_after_random_aiming_everyone_agrees_and_wrong_cues_have_been_undone(latency):
    game = Game(latency, bad=True, seed=latency)
    game.join()
    choose, on_server, seen = game.random.choice, [], set()
    game.world.cues.on("GameplayCue.Recoil", on_server.append)
    for _ in range(90):
        player = choose(game.players)
        game.ogre.set_tag_count("State.Hidden", choose([0, 0, 1]))
        use_volley(player.hero, choose, seen, player.client)
        game.run(choose([1, 2, 6]))
    game.run(300)
    assert seen == ABILITY_FEATURES
    assert any("undone" in player.heard("Recoil") for player in game.players)
    for player in game.players:
        assert [public(actor) for actor in player.client.world.actors] == list(map(public, game.world.actors))
        assert len({(each.charges, each.level) for each in (volley(player.own), volley(player.hero))}) == 1
        assert "pending" not in [prediction.status for prediction in player.client.predictions]
        heard = Counter(player.heard("Recoil"))
        assert heard["executed"] - heard["undone"] == len(on_server)


@every_link
def test_a_target_given_on_activation_is_predicted_with_it(latency, bad):
    game = Game(latency, bad)
    player, containers = game.player, {"Event.Hit": Container(["marked"])}
    player.hero.grant(Ability("mark", cooldown=9, targeting=Targeting(1), containers=containers))
    game.run(60)
    assert player.client.activate("mark", target=player.sees(game.ogre))
    assert player.own.has_tag("State.Cooldown.Mark")
    with game.world.trace("applied") as trace:
        game.run(60)
    assert (game.ogre.id, "marked") in [(notice.actor, notice.subject) for notice in trace]
    assert (player.client.rejected, player.hero.targeting) == (0, None)
