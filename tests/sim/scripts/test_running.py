"""Scripts run in order, now and later."""

METEOR = """{ kind = "group", at = "aim", do = [
    { kind = "wait", seconds = 0.5 },
    { kind = "search", radius = 70, cue = "GameplayCue.Blast.Slam", do = ["strike"] },
] }"""
STRIKE = '[scripts.strike]\ndo = [{ kind = "hit", damage = "30 - distance / 2", effects = ["burn"] }]'


def test_a_delayed_script_strikes_where_it_was_aimed_and_survives_a_restore(scripted):
    fight = scripted(METEOR, STRIKE)
    aimed, beside, far = (
        fight.spawn("guardian", at=at, ai=False) for at in [(200, 0), (200, 40), (200, 150)]
    )
    fight.hero.use("spell")
    fight.run(29)
    saved = fight.snapshot()
    assert not fight.hits
    fight.run(1)
    assert [hit.victim for hit in fight.hits] == [aimed.id, beside.id]
    assert fight.hits[0].damage == 3 * fight.hits[1].damage
    assert (aimed.stacks("burn"), far.stacks("burn")) == (1, 0)
    after = fight.checksum()
    fight.restore(saved)
    fight.run(1)
    assert fight.checksum() == after


def test_a_waiting_script_goes_on_without_what_new_rules_have_dropped(scripted, modded):
    steps = """{ kind = "wait", seconds = 0.1 }, "gone", { kind = "cue", cue = "GameplayCue.Gone" },
        { kind = "event", event = "Mod.Gone" }, { kind = "remove", effects = ["gone"] },
        { kind = "hit", damage = "5 + caster.has('Mod.Gone')", effects = ["gone"], tags = ["Mod.Gone"] }"""
    gone = 'tags = ["Mod.Gone", "GameplayCue.Gone"]\neffects.gone.duration = 1\nscripts.gone.do = []'
    fight = scripted(steps, gone)
    dummy = fight.spawn("dummy", at=(60, 0))
    fight.hero.use("spell")
    fight.session.use_rules(modded("").rules)
    fight.restore(fight.snapshot())
    fight.run(10)
    assert [hit.victim for hit in fight.hits] == [dummy.id]


def test_an_override_reaches_into_a_step(scripted):
    steps = '{ kind = "search", radius = 10, do = [{ kind = "hit", damage = 1 }] }'
    fight = scripted(steps, overrides={"abilities.spell.settings.do.0.radius": 90})
    fight.spawn("dummy", at=(60, 0))
    fight.hero.use("spell")
    assert len(fight.hits) == 1
