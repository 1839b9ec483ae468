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
