import pytest

from game.content.errors import ContentError
from game.driver.scenes.poses import pose_of

MOVE = """
[abilities.move]
behaviour = "perform"
settings = {{ montage = "move" }}

[montages.move.sections.draw]
frames = 60
next = "loose"
{windows}

[montages.move.sections.loose]
frames = 16
notifies.release = {{ at = 2, do = [{{ kind = "launch", projectile = "arrow" }}] }}

[projectiles.arrow]
on_hit = [{{ kind = "modify", attribute = "mana", amount = "-100 * charge", to = "caster" }}]
"""
CHARGE = 'windows.charge = { kind = "charge", start = 0, end = 60, release_to = "loose" }\n'
LOOP = 'windows.loop = { kind = "loop", start = 0, end = 60, when = "caster.mana > 50" }\n'


@pytest.fixture
def holding(modded):
    """A fight whose hero has begun to hold the move."""

    def holding(windows):
        fight = modded(MOVE.format(windows=windows))
        fight.spawn("guardian", at=(100, 0), ai=False)
        fight.hero.grant("move", "use")
        fight.hold("use")
        return fight

    return holding


def charge_of_the_shot(fight):
    fight.hero["mana"] = 100
    fight.run_until("Shared.Event.ProjectileHit")
    return (100 - fight.hero["mana"]) / 100


@pytest.mark.parametrize(("ticks", "charge"), [(1, 0), (31, 0.5), (61, 1)])
def test_the_charge_is_the_share_of_the_window_that_was_held(holding, ticks, charge):
    fight = holding(CHARGE)
    fight.run(ticks)
    fight.release("use")
    fight.run()
    assert fight.hero.section == "loose"
    assert charge_of_the_shot(fight) == pytest.approx(charge)


def test_a_charge_shows_and_is_restored(holding):
    fight = holding(CHARGE)
    fight.run(16)
    saved = fight.snapshot()
    fight.run(90)
    fight.restore(saved)
    assert pose_of(fight.hero.system.playback).charge == 0.25
    fight.release("use")
    assert charge_of_the_shot(fight) == pytest.approx(0.25)


def test_a_loop_holds_a_full_charge_until_it_is_let_go(holding):
    fight = holding(CHARGE + LOOP)
    fight.run(190)
    assert fight.hero.section == "draw"
    fight.release("use")
    assert charge_of_the_shot(fight) == 1


@pytest.mark.parametrize("why", ["let go", "no mana"])
def test_a_loop_finishes_its_turn_and_goes_on(holding, why):
    fight = holding(LOOP)
    fight.run(71)
    if why == "let go":
        fight.release("use")
    else:
        fight.hero["mana"] = 0
    assert fight.run_until(lambda: fight.hero.section == "loose") == 50


@pytest.mark.parametrize("to", ['"loose"', '{ "InputTag.Target.Right" = ["loose"] }'])
def test_a_jump_waits_for_its_condition(holding, to):
    fight = holding(
        f'windows.out = {{ kind = "jump", start = 0, end = 60, when = "caster.mana < 5", to = {to} }}'
    )
    sections = []
    for mana in (100, 0):
        fight.hero["mana"] = mana
        fight.tap("next")
        fight.run(3)
        sections.append(fight.hero.section)
    assert sections == ["draw", "loose"]


def test_a_section_that_jumps_to_itself_takes_time(holding):
    fight = holding('windows.again = { kind = "jump", start = 0, end = 60, to = "draw" }')
    fight.run(100)
    assert fight.hero.section == "draw"


@pytest.mark.parametrize(
    ("windows", "message"),
    [
        (CHARGE.replace("loose", "lose"), "release_to.*'loose'"),
        (LOOP.replace("caster.mana", "charg"), "when.*'charge'"),
    ],
)
def test_a_slip_is_reported_with_its_line(holding, windows, message):
    with pytest.raises(ContentError, match=rf"mod\.toml:9.*{message}"):
        holding(windows)
