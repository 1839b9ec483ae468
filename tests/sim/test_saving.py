"""State that no list mentions is saved, restored, replicated and checksummed."""

import msgspec
import pytest

from game.content.level import Level, Pot
from game.sim.registry import CODE
from game.sim.run import Run
from game.sim.snapshot import Snapshot, checksum, restore, take_snapshot
from game.sim.state.entity import Entity
from game.testing import Fight, LinkedFight
from gas import SaveError


class Lantern(Entity, kw_only=True):
    kind = "lantern"

    novelty: object = None


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lanterns")
    (folder / "assets" / "data").mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(CODE, "Lantern", Lantern)
        yield folder  # Rules are cached by folder, so these are loaded afresh, with the lantern.


OWNERS = {
    "run": lambda run: run,
    "hero": lambda run: run.heroes[0],
    "enemy": lambda run: run.fighters[max(run.fighters)],
    "entity": lambda run: run.entities.of(Lantern)[0],
}
each_owner = pytest.mark.parametrize("owner_in", OWNERS.values(), ids=OWNERS)
NOVELTY = {"marks": [(1, 2.5)]}


def staged(fight):
    fight.spawn("guardian", at=(300, 0), ai=False)
    run = fight.session.run
    run.entities.add(run, Lantern(position=(0.0, 0.0)))
    return run


@each_owner
def test_a_new_field_is_saved_restored_and_checksummed(content, owner_in):
    run = staged(Fight(content=content))
    without = take_snapshot(run)
    owner_in(run).novelty = NOVELTY
    saved = msgspec.json.decode(msgspec.json.encode(take_snapshot(run)), type=Snapshot)
    assert checksum(saved) != checksum(without)

    fresh = Run(run.rules, run.level)
    restore(fresh, saved)
    assert owner_in(fresh).novelty == NOVELTY
    restore(run, without)
    assert getattr(owner_in(run), "novelty", None) is None


@each_owner
def test_a_new_field_reaches_a_guest(content, owner_in):
    fight = LinkedFight(content=content)
    owner_in(staged(fight)).novelty = NOVELTY
    fight.run(ticks=20)
    assert owner_in(fight.guest.run).novelty == NOVELTY


def test_a_field_that_cannot_be_saved_is_refused_and_not_left_out(fight):
    fight.hero.fighter.novelty = object()
    with pytest.raises(SaveError, match="not plain data"):
        fight.checksum()
    del fight.hero.fighter.novelty


def test_an_annotated_field_is_checked_when_it_is_restored(fight):
    run = fight.session.run
    saved = take_snapshot(run)
    saved.fields["level_state"]["score"] = "high"
    with pytest.raises(msgspec.ValidationError, match="score"):
        restore(Run(run.rules, run.level), saved)


def test_what_the_map_places_is_saved_only_once_it_has_changed(new_fight):
    fight = new_fight(
        level=Level("floor", pots=tuple(Pot((100.0 * n, 0.0), "rage_stone") for n in range(50)))
    )
    whole = fight.snapshot()
    assert whole.state.entities.changed == ()
    fight.run(ticks=3)
    assert len(fight.snapshot().state.entities.changed) == 2  # The pot under the hero, and what it held.
    fight.restore(whole)
    assert [each.can_break() for each in fight.entities] == [True] * 50
