from collections import Counter

import pytest

from gas import GasError
from tests.gas.combined_effects import FEATURES, apply_combined, watch_features
from tests.gas.computed_effects import COMPUTED_FEATURES, check_computed, use_computed, watch_computed
from tests.gas.helpers import kinds
from tests.gas.net_helpers import Game, Mage, changes, public

LINKS = [(0, False), (100, True), (250, True)]
every_link = pytest.mark.parametrize(("latency", "bad"), LINKS)
LASTING = ["on_active", "while_active", "removed"]


@every_link
def test_an_accepted_cost_is_paid_at_once_and_never_flickers(latency, bad):
    game = Game(latency, bad)
    player = game.player
    mana, cooling = changes(player.own, "mana"), []
    player.own.on_tag("State.Cooldown", cooling.append)
    assert player.client.activate("fireball")
    assert (player.own["mana"], player.hero["mana"], player.statuses()) == (70, 100, {"fireball": "pending"})
    game.run(200)
    assert (mana, cooling, player.hero["mana"]) == ([70], [1, 0], 70)
    assert player.statuses() == {"fireball": "accepted"}


@every_link
@pytest.mark.parametrize("by_press", [False, True])
@pytest.mark.parametrize("reason", ["cost", "blocked_tag"])
def test_a_rejection_undoes_all_that_was_predicted(latency, bad, by_press, reason):
    game = Game(latency, bad)
    player, own = game.player, game.player.own
    player.hero.set_base("mana", 20) if reason == "cost" else player.hero.apply("stun")
    player.client.press("Input.fireball") if by_press else player.client.activate("fireball")
    game.run(1)
    game.run(50)
    (prediction,) = player.client.predictions
    assert (prediction.status, kinds(prediction)) == ("rejected", [reason])
    assert (own["mana"], own["speed"]) == (20 if reason == "cost" else 100, 100)
    assert not own.tags.has_any(["State.Cooldown", "State.Glow", "State.Casting"])
    assert player.heard("Glow") == LASTING
    assert (player.client.predicted, player.client.rejected) == (1, 1)


def test_observers_hear_that_a_rejected_ability_was_cancelled():
    game = Game(50)
    player, ended = game.player, []
    player.own.abilities("fireball")[0].on_end(ended.append)
    mana = changes(player.own, "mana")
    player.hero.apply("stun")
    player.client.activate("fireball")
    game.run(30)
    assert (ended, mana) == ([True], [70, 100])


@every_link
def test_where_the_results_differ_the_servers_stand(latency, bad):
    game = Game(latency, bad)
    player = game.player
    health = changes(player.own, "health")
    player.hero.set_base("power", 25)
    player.client.activate("spark")
    game.run(60)
    assert (health, player.statuses(), player.heard("Mend")) == (
        [1010, 1025],
        {"spark": "accepted"},
        ["executed"],
    )


@every_link
def test_both_sides_stamp_the_same_key_on_effects_and_cues(latency, bad):
    game = Game(latency, bad)
    player, on_server = game.player, []
    game.world.cues.on("GameplayCue.Whoosh", on_server.append)
    player.client.activate("fireball")
    (prediction,) = player.client.predictions
    assert player.own.effects("glow")[0].spec.context.prediction == prediction.key
    game.run(40)
    assert player.hero.effects("glow")[0].spec.context.prediction == prediction.key
    assert {player.cues[0].context.prediction, on_server[0].context.prediction} == {prediction.key}


def test_keys_leave_no_mark_on_a_saved_world():
    game = Game()
    game.player.client.activate("fireball")
    game.run(10)
    assert game.player.hero.effects("glow")
    assert "prediction" not in str(game.world.save()).lower()


@pytest.mark.parametrize(("first", "second"), [("fireball", "follow_up"), ("opener", "finisher")])
@pytest.mark.parametrize(("mana", "status"), [(100, "accepted"), (20, "rejected")])
def test_a_dependent_activation_stands_or_falls_with_its_parent(first, second, mana, status):
    game = Game(250)
    player = game.player
    player.hero.set_base("mana", mana)
    player.client.activate(first)
    game.run(3)
    if second == "follow_up":
        assert player.client.activate(second)
    parent, child = player.client.predictions
    assert child.depends_on == parent.key
    while parent.status == "pending":
        game.run(1)
    assert (child.status == "rejected") == (status == "rejected")
    game.run(60)
    assert player.statuses() == {first: status, second: status}
    assert player.own["mana"] == player.hero["mana"]
    assert (player.hero["mana"] == mana) == (status == "rejected")


def test_an_independent_key_outlives_a_rejected_one():
    game = Game(250)
    game.player.hero.apply("stun")
    game.player.client.activate("fireball")
    game.player.client.activate("spark")
    game.run(60)
    assert game.player.statuses() == {"fireball": "rejected", "spark": "accepted"}


def test_a_client_waits_past_twice_the_round_trip_and_then_goes_on():
    game = Game(200)
    game.run(200)
    client, began = game.player.client, game.player.client.world.tick
    assert 0.2 <= client.round_trip <= 0.3
    game.cut = True
    game.run(100)
    assert client.waiting
    assert 12 <= client.world.tick - began <= 36
    assert kinds(client.activate("spark")) == ["network"]
    game.cut = False
    game.run(300)
    assert client.activate("spark")
    assert client.world.tick - game.world.tick <= 10


def test_expiry_and_periodic_ticks_come_on_the_same_frames_at_any_latency():
    def story(latency):
        game, seen = Game(latency), []
        game.player.client.activate("kindle")
        for _ in range(90):
            game.run(1)
            seen.append((game.player.own["health"], bool(game.player.own.effects("burn"))))
        assert game.player.heard("Burn").count("executed") == 5
        return seen

    assert story(250) == story(0)


@pytest.mark.parametrize("bad", [False, True])
def test_latency_does_not_lower_the_rate_of_fire(bad):
    def casts(latency, bad):
        game = Game(latency, bad)
        for _ in range(900):
            game.player.client.activate("spark")
            game.run(1)
        game.run(30)
        return (game.player.hero["health"] - 1000) / 10

    assert casts(0, False) == 60
    assert casts(150, bad) >= 0.97 * 60


@every_link
def test_cues_play_once_for_everyone_and_only_the_server_spawns(latency, bad):
    game = Game(latency, bad)
    player, other = game.player, game.join()
    player.client.activate("fireball")
    game.run(6)
    assert player.heard("Whoosh") == ["executed"]
    game.run(150)
    for each in (player, other):
        assert (each.heard("Whoosh"), each.heard("Glow")) == (["executed"], LASTING)
        assert [actor.owner for actor in each.client.world.actors].count("fireball") == 1
    with pytest.raises(GasError, match="only the server can spawn"):
        player.client.world.spawn(Mage)


def test_a_cue_is_not_repeated_when_the_server_gets_to_it_later():
    game = Game(50)
    game.player.client.activate("fireball")
    game.run(4)
    game.player.hero.pause(8)
    game.run(60)
    assert game.player.heard("Whoosh") == ["executed"]


def test_a_client_cannot_change_other_actors_or_its_own_outside_a_frame():
    game = Game()
    player, ogre = game.player, game.player.sees(game.ogre)
    assert kinds(player.own.activate("spark")) == ["network"]
    assert player.own.abilities("spark")[0].check()
    for actor, original in ((ogre, game.ogre), (player.own, player.hero)):
        assert actor.apply("stun").refusal.gate == "authority"
        actor.set_base("health", 1)
        actor.add_tag("State.Stunned")
        assert public(actor) == public(original)
    assert player.client.activate("scorch", target=ogre)
    assert not ogre.cues()
    game.run(90)
    assert ogre["health"] == game.ogre["health"] == 975


@pytest.mark.parametrize(("mana", "status", "power"), [(100, "accepted", 11), (0, "rejected", 10)])
def test_children_and_events_are_predicted_and_fall_with_a_rejection(mana, status, power):
    game = Game(100)
    player, heard = game.player, []
    player.own.on_event("Effect.apply", heard.append)
    player.hero.set_base("mana", mana)
    assert player.client.activate("siphon")
    assert (len(player.own.effects("leech.tether")), player.own["power"]) == (2, 11)
    game.run(15)
    assert (player.statuses()["siphon"], player.own["power"], len(heard)) == (status, power, 1)
    game.run(90)
    assert player.own.effects() == player.hero.effects() == []


def test_a_client_predicts_its_turn_and_its_shield_and_others_see_them():
    game = Game(100, replication="full")
    player, other = game.player, game.join()
    player.hero.apply("venom", game.ogre)
    game.run(20)
    assert all([player.client.activate("brace"), player.client.activate("end_turn")])
    predicted = public(player.own)
    assert 1 < player.own["block"] < 2
    assert player.own["health"] == 998
    assert player.own.abilities("brace")[0].cooldown_remaining == 1
    game.run(20)
    assert predicted == public(player.own) == public(player.hero) == public(other.sees(player.hero))
    assert other.sees(player.hero).effects("venom")[0].remaining == 1


@pytest.mark.parametrize("latency", [0, 100, 250])
def test_once_it_is_quiet_everyone_agrees_and_every_key_is_answered(latency):
    game = Game(latency, bad=True, seed=latency)
    game.join()
    choose, on_server = game.random.choice, []
    game.world.cues.on("GameplayCue", on_server.append, kinds=["executed"])
    seen, computed = watch_features(game.world), watch_computed(game.world)
    for _ in range(40):
        player = choose(game.players)
        for _ in range(3):
            apply_combined(choose(game.players).hero, choose([game.ogre, player.hero]), choose)
        for _ in range(6):
            use_computed(choose(game.players).hero, choose([game.ogre, player.hero]), choose)
        player.client.activate(choose(["brace", "end_turn"]))
        ability = choose(
            ["fireball", "follow_up", "opener", "spark", "kindle", "siphon", "predicted", "server_only"]
        )
        player.client.press(f"Input.{ability}", buffer=choose([0, 8]))
        player.client.release(f"Input.{ability}")
        choose(game.players).hero.set_base("mana", choose([0, 100, 100]))
        choose([game.ogre, player.hero]).apply(choose(["stun", "burn", "aura"]), source=game.ogre)
        game.run(choose([1, 3, 9]))
    game.run(220)
    assert seen >= FEATURES
    assert computed >= COMPUTED_FEATURES
    for player in game.players:
        assert [public(actor) for actor in player.client.world.actors] == list(map(public, game.world.actors))
        assert (
            player.client.world.save_actor(player.own)["effects"]
            == game.world.save_actor(player.hero)["effects"]
        )
        check_computed(player.own)
        assert "pending" not in [prediction.status for prediction in player.client.predictions]
        starts, ends = (
            Counter(c.tag for c in player.cues if c.kind == kind) for kind in ("on_active", "removed")
        )
        assert starts == ends
        others = [cue.tag for cue in on_server if cue.target != player.hero.id]
        assert [c.tag for c in player.cues if c.kind == "executed" and c.target != player.hero.id] == others


@every_link
def test_a_release_reaches_the_server_though_the_client_wrongly_foresaw_a_block_on_input(latency, bad):
    game = Game(latency, bad)
    player = game.player
    player.client.press("Input.beam")
    game.run(30)
    player.hero.apply("stun")
    assert player.client.activate("meditate")
    game.run(1)
    player.client.release("Input.beam")
    game.run(40)
    health = player.hero["health"]
    game.run(20)
    assert (player.statuses()["meditate"], player.hero["health"]) == ("rejected", health)
    assert health < 1000
