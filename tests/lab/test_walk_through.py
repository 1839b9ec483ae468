"""docs/tweaking.md, followed in a real window with real keys and a real mouse."""

from functools import partial

import pygame

from game.checking.report import warnings_for
from game.content.paths import own_content_folder
from game.sim.happenings import Swept
from game.sim.montages import Montage
from game.view.app import Screen
from tools.tour.steps import ADDED_FRAMES, JUMPS, SPELL, Tour, start_game

X_KEYS = {"LCTRL": "ctrl", "RETURN": "Return", "ESCAPE": "Escape", "SPACE": "space"}


class KeyLog(Screen):
    def __init__(self):
        self.presses, self.text = 0, ""

    def on_event(self, event):
        self.presses += event.type == pygame.KEYDOWN
        self.text += event.text if event.type == pygame.TEXTINPUT else ""


class RealTour(Tour):
    """Each input goes through the X server, and is waited for."""

    def __init__(self, lab, display):
        super().__init__(lab)
        self.window, self.log = lab.app.window._window, KeyLog()
        self.send = partial(display.send_until, lab.app)
        lab.app.overlays.append(self.log)
        display.focus(self.window)

    def send_keys(self, chord):
        keys = [X_KEYS.get(key, key.lower() if len(key) == 1 else key) for key in chord.split("+")]
        total = self.log.presses + len(keys)
        self.send(lambda: self.log.presses >= total and self.keys_are_up, "key", "+".join(keys))

    def send_text(self, text):
        self.log.text = ""
        self.send(lambda: self.log.text == text and self.keys_are_up, "type", "--delay", 1, text)

    def send_motion(self, pixel):
        scale = self.window.size[0] / self.app.window.shown.width
        place = round(pixel.x * scale), round(pixel.y * scale)
        self.send(
            lambda: pygame.mouse.get_pos() == place, "mousemove", "--window", self.window.handle, *place
        )

    def send_button(self, *, down):
        self.send(lambda: pygame.mouse.get_pressed()[0] == down, "mousedown" if down else "mouseup", 1)

    @property
    def keys_are_up(self):
        return not self.app.controls.keys_down


def first_sweep(session):
    """The tick in which the hero's blade first moves."""
    session.seek(0)
    hero = session.run.heroes[0].id
    while not any(isinstance(each, Swept) and each.actor == hero for each in session.step()):
        assert session.replaying
    return session.run.tick


def swing_and_try_to_roll(tour):
    """Presses roll as soon as the blade moves. Returns the ticks in which it moved, from the attack."""
    fight, moved = tour.lab.game.fight, []
    began = fight.run.tick
    tour.press("J")
    while tour.hero.system.playback.ability_name == "axe_light":
        if any(isinstance(each, Swept) for each in fight.happened):
            moved.append(fight.run.tick - began)
            tour.send_keys("SPACE")
        tour.tick()
    assert tour.hero.system.playback.ability_name == "roll"
    tour.play_until(lambda: tour.hero_is_free)
    return moved


def test_a_new_spell_and_a_longer_wind_up_are_made_replayed_saved_and_found_again(x_display, shipped):
    with start_game() as lab:
        tour = RealTour(lab, x_display)
        tour.open_the_editor()
        tour.make_the_spell()
        tour.back_to_the_fight()
        assert len(tour.cast_at_a_crowd()) == JUMPS + 1
        tour.swing_at_an_enemy()
        tour.open_the_editor()
        tour.open_move("axe light_1")
        tour.lengthen_the_wind_up()

        what_if = tour.ask_what_if().what_if
        was, now = (each.damage_by_ability[SPELL] for each in what_if.summaries)
        assert was == now > 0
        assert "axe_light" in what_if.first_outcome_change.what
        assert first_sweep(what_if.watch()) == first_sweep(what_if.before) + ADDED_FRAMES

        tour.press("ESCAPE")
        tour.press("F2")
        tour.save()
        assert not lab.live_content.edits
    assert {path.stem for path in own_content_folder().rglob("*.toml")} == {SPELL, "tuned"}

    with start_game() as lab:
        tour = RealTour(lab, x_display)
        assert not warnings_for(lab.live_content.rules)
        blade = shipped.get(Montage, "axe").sections["light_1"].windows["blade"]
        moved = swing_and_try_to_roll(tour)
        assert moved == [frame + ADDED_FRAMES + 1 for frame in range(blade.start, blade.end)]
        hits = tour.cast_at_a_crowd()
        assert len({hit.victim for hit in hits}) == len(hits) == JUMPS + 1
