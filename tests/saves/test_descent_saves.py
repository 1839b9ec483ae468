"""The descent as a player meets it: its menu, its saved game, its ending and its best times."""

import json
import shutil
from pathlib import Path

from msgspec.structs import replace

from game.app.profile import Profile
from game.saves.save_data import BestTime
from game.sim.commands import ChooseBoon, Place, ResumeDescent
from game.sim.entities.room_door import RoomDoor
from game.sim.level.descent.route import length_of
from game.sim.level.descent.saving import descent_progress

STORED = Path(__file__).parents[1] / "stored"


def go_on(person):
    """Through the first door of a room that has no fight."""
    run, number = person.run, person.run.level_state.number
    for _ in range(100):
        if run.level_state.number > number or run.outcome:
            return
        if offer := run.players[0].offer:
            person.session.command(ChooseBoon(offer[0].name))
        elif doors := [door for door in run.entities.of(RoomDoor) if door.is_open]:
            person.session.command(Place(person.hero.id, doors[0].position))
            person.press("F")
        person.app.tick()
    raise AssertionError("the room was not left")


def test_a_run_is_saved_beside_the_campaign_until_death(launch, private_home):
    private_home.mkdir(parents=True, exist_ok=True)
    shutil.copy(STORED / "first" / "progress.json", private_home)
    person = launch()
    campaign = person.game.save_data.value.saved
    person.choose("Descent", "Seed")
    person.type("12x")
    person.press("RETURN", "BACKSPACE", "RETURN")
    person.choose("New run")
    go_on(person)
    route, boons = person.run.descent.route, list(person.run.players[0].boons)

    person = launch()
    person.choose("Descent", "New run")
    person.kill(person.hero)
    person.wait(2)
    person.game.show_title()
    person.choose("Descent", "Continue")
    assert (person.run.world.seed, person.run.descent.route) == (12, route)
    assert person.run.players[0].boons[: len(boons)] == boons != []

    person.kill(person.hero)
    person.wait(90)
    on_disk = Profile(private_home).save_data.value
    assert (on_disk.descent, on_disk.saved) == (None, campaign)
    assert person.screen.results.figures["Seed"] == "12"
    person.press("RETURN")
    person.wait(12)
    assert (person.run.outcome, person.run.level_state.number) == (None, 1)


def test_a_win_keeps_its_time_and_opens_the_challenges(person, private_home):
    person.choose("Descent", "Challenges")
    assert "New run" in person.labels
    person.choose("New run")
    begun = descent_progress(person.run)
    last = length_of(person.run.rules, begun.route) - 1
    person.session.command(ResumeDescent(replace(begun, route=replace(begun.route, depth=last))))
    go_on(person)
    on_disk = Profile(private_home).save_data.value
    (time,) = on_disk.best_times
    assert (on_disk.descent, time.category, time.ticks) == (
        None,
        ("descent", "hero", "normal", 0),
        person.run.tick,
    )
    person.game.show_title()
    person.choose("Descent", "Challenges", "Frailty", "Back", "New run")
    assert person.run.descent.route.challenges == ("frailty",)


def test_two_windows_keep_the_better_of_each_time(private_home):
    first, second = Profile(private_home).save_data, Profile(private_home).save_data
    quick, slow = (BestTime("descent", "hero", "normal", 0, ticks, 1) for ticks in (100, 200))
    hard = BestTime("descent", "hero", "hard", 0, 300, 1)
    first.value.best_times, first.value.has_won_descent = [quick], True
    second.value.best_times = [slow, hard]
    first.save()
    second.save()
    merged = Profile(private_home).save_data.value
    assert (merged.best_times, merged.has_won_descent) == ([quick, hard], True)


def test_format_1_is_written_back_whole_as_format_2(tmp_path):
    def holds(new, old):
        return all(holds(new[key], old[key]) for key in old) if isinstance(old, dict) else new == old

    for release in "first", "0.2.0":
        path = Path(shutil.copy(STORED / release / "progress.json", tmp_path))
        old, store = json.loads(path.read_text()), Profile(tmp_path).save_data
        assert json.loads(path.read_text()) == old, "reading alone changes nothing"
        assert store.value.saved.progress.loot == Profile(tmp_path).save_data.value.saved.progress.loot
        store.save()
        new = json.loads(path.read_text())
        assert holds(new, old | {"format": 2})
        assert new["saved"]["progress"]["loot"]["seed"]


def test_a_pad_dials_a_seed(person):
    person.choose("Descent", "Seed")
    person.press("PAD_UP", "PAD_UP", "PAD_RB", "PAD_DOWN", "PAD_RB", "PAD_RB", "PAD_LB", "PAD_A")
    person.choose("New run")
    assert person.run.world.seed == 290
