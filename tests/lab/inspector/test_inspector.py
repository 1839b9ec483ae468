import pytest

from game.driver import Session
from game.lab.inspector.inspection import Inspection
from game.lab.inspector.shapes import HitShapes, pieces, script_shapes
from game.lab.inspector.timeline import timeline_of
from game.sim.commands import ApplyEffect, Spawn, UseAbility
from gas import Ability, Effect, Modifier, Stacking


class Watched:
    def __init__(self, live_content):
        self.session = Session(live_content.rules, live_content.level)
        self.inspection, self.shapes = Inspection(self.session.run), HitShapes()
        x, y = self.inspection.hero.position
        self.ogre = self.session.command(Spawn("ogre", (x + 40, y), level=1))
        self.play(1)
        self.inspection.pick_actor(1)

    def play(self, ticks):
        for _ in range(ticks):
            happenings = self.session.step()
            self.inspection.see(happenings)
            self.shapes.see(happenings, self.session.run.tick)

    def page(self, title):
        while self.inspection.page.title != title:
            self.inspection.turn_page(1)
        return {item.label: item for item in self.inspection.items()}


@pytest.fixture
def watched(live_content):
    return Watched(live_content)


def test_an_effect_shows_in_attributes_tags_and_effects(watched):
    for _ in range(2):
        watched.session.command(ApplyEffect(watched.ogre, "sore"))
    watched.play(30)
    speed = dict(watched.page("stats")["move_speed"].details)
    assert list(speed) == ["base", "ogre_stats", "sore", "current"]
    assert (speed["base"], speed["ogre_stats"]) == ("0", "+ 50")
    assert float(speed["current"]) == watched.inspection.fighter.system["move_speed"] < 50
    assert watched.page("tags")["Shared.Status.Sore"].value == "sore"
    assert watched.page("effects")["sore ×2"].value == "1.50 s"


def test_a_move_shows_its_frames_its_shape_its_hit_and_why_it_cannot_repeat(watched):
    watched.session.command(UseAbility(watched.ogre, "slap"))
    watched.play(8)
    timeline = timeline_of(watched.inspection.fighter.system.playback)
    assert [span[1:] for span in (*timeline.phases, *timeline.windows)] == [
        ("wind-up", 0, 4),
        ("active", 4, 7),
        ("recovery", 7, 20),
        ("invulnerable", 0, 3),
        ("combo", 10, 20),
    ]
    corners = [corner for swept in watched.shapes.sweeps for piece in pieces(swept) for corner in piece]
    assert watched.inspection.fighter.position[0] - min(x for x, _ in corners) == pytest.approx(64, abs=1)

    watched.play(30)
    watched.session.command(UseAbility(watched.ogre, "slap"))
    assert "cooldown" in watched.page("abilities")["slap"].note.lower()
    [hit] = watched.page("hits").values()
    assert {("BaseDamage", "10"), ("attack_power", "2")} <= set(hit.details)

    watched.session.seek(2)
    assert not watched.page("hits")
    watched.play(30)
    assert list(watched.page("hits").values()) == [hit]


def test_inspecting_everyone_changes_nothing(watched):
    watched.session.command(Spawn("guardian", (200, 260)))
    watched.play(40)
    before, states = watched.session.checksum(), []
    for _ in watched.session.run.fighters:
        watched.inspection.pick_actor(1)
        pages = {page.title: watched.page(page.title) for page in watched.inspection.pages}
        states += [pages["AI"]["state"].value] if pages["AI"] else []
    assert len(states) == 1
    assert watched.session.checksum() == before


def test_formulas_scaled_numbers_and_clocks_are_shown_as_they_apply(watched):
    system, turn = watched.inspection.fighter.system, "Shared.Status.Sore"
    faster = Modifier("move_speed", "add", "target.attack_power * 3")
    system.apply(Effect("haste", [faster], duration=3, clock=turn, stacking=Stacking(limit=[2, 5])), level=2)
    system.apply(Effect("drip", duration=9, period=[1, 0.5]), level=2)
    system.grant(Ability("bash", cooldown=1, cooldown_clock=turn)).activate()
    effects = watched.page("effects")
    terms = {("  target.attack_power * 3", "6"), ("    target.attack_power", "2")}
    assert terms <= set(watched.page("stats")["move_speed"].details)
    assert {*terms, ("stacks", "1 of 5"), ("lasts", f"3 {turn} steps")} <= set(effects["haste"].details)
    assert effects["haste"].value == f"3 {turn} steps"
    assert ("every", "0.5 s") in effects["drip"].details
    assert watched.page("abilities")["bash"].value == f"cooldown 1 {turn} step"


def test_a_cast_shows_its_steps_formulas_and_shape(new_fight):
    hit = {"kind": "hit", "damage": "2 + distance / 10"}
    script = [{"kind": "search", "length": 90, "width": 20, "do": [hit, hit | {"when": "index > 0"}]}]
    fight = new_fight(overrides={"abilities.ray": {"behaviour": "script", "settings": {"do": script}}})
    run = fight.session.run
    inspection, enemy = Inspection(run), fight.spawn("guardian", at=(50, 0), ai=False)
    fight.hero.grant("ray")
    fight.hero.use("ray")
    fight.run()
    while inspection.page.title != "cast":
        inspection.turn_page(1)
    _, landed, skipped = inspection.items()
    assert (landed.label.strip(), landed.value) == ("hit", f"guardian {enemy.id}")
    assert {("damage", "7"), ("distance", "50")} <= {(key.strip(), value) for key, value in landed.details}
    assert "`when` is false" in skipped.note
    ((corners, _),) = script_shapes(run, run.scripts.searches)
    assert corners == [(0, -10), (90, -10), (90, 10), (0, 10)]
