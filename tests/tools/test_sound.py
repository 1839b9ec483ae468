"""Measures the committed sound files."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.content.paths import ASSETS
from game.view.sound.ducking import MUSIC_PEAK
from tools.sound import dsp
from tools.sound.baker import render_effect, write_ogg
from tools.sound.catalogue import EFFECTS, TRACKS
from tools.sound.loudness import loudness
from tools.sound.score import pitch_of, read_melody

SOUNDS, MUSIC = ASSETS / "sounds", ASSETS / "music"
BY_NAME = {effect.name: effect for effect in EFFECTS}

each_effect = pytest.mark.parametrize("name", BY_NAME)
each_track = pytest.mark.parametrize("track", TRACKS, ids=lambda track: track.file)


@cache
def read(path):
    return soundfile.read(path, dtype="float32")[0]


def variants(name):
    return [read(SOUNDS / file) for file in BY_NAME[name].files]


def share_above(sound, pitch):
    return np.sum(dsp.highpass(sound, pitch, order=4) ** 2) / np.sum(sound**2)


def tonality(sound):
    """The share of the energy above the thump that is in a few pure tones."""
    power = np.abs(np.fft.rfft(dsp.highpass(sound, 300, order=4), dsp.RATE)) ** 2
    return np.sort(power)[-100:].sum() / power.sum()


def test_the_files_are_those_of_the_catalogue_and_fit_in_eight_megabytes():
    files = {*SOUNDS.iterdir(), *MUSIC.iterdir()}
    effects = {SOUNDS / file for effect in EFFECTS for file in effect.files}
    assert files == effects | {MUSIC / track.file for track in TRACKS}
    assert sum(file.stat().st_size for file in files) < 8_000_000


@each_effect
def test_an_effect_is_clean_and_every_variant_is_at_its_level(name):
    for sound in variants(name):
        assert np.abs(sound).max() < 0.9, "close to clipping"
        assert abs(sound.mean()) < 0.002, "DC offset"
        assert max(abs(sound[0]), abs(sound[-1])) < 0.005, "a click at one end"
        assert loudness(sound) == pytest.approx(BY_NAME[name].level, abs=0.75)


@pytest.mark.parametrize("name", [name for name in BY_NAME if name.startswith("hit_") or "block" in name])
def test_an_impact_lands_within_a_frame_with_weight_that_small_speakers_can_play(name):
    for sound in variants(name):
        assert np.abs(sound[: dsp.samples(1 / 60)]).max() > 0.7 * np.abs(sound).max()
        assert 0.15 < share_above(sound, 250) < 0.9


def test_the_axe_is_bright_the_club_is_dull_and_the_shield_rings():
    axes, clubs, shields = variants("hit_axe"), variants("hit_club"), variants("block")
    assert min(share_above(axe, 2000) for axe in axes) > 4 * max(share_above(club, 2000) for club in clubs)
    assert min(map(tonality, shields)) > max(map(tonality, axes + clubs))


def test_the_unblockable_warning_stands_above_every_other_sound_where_the_ear_is_keenest():
    def keenness(name):
        return loudness(dsp.bandpass(variants(name)[0], 2000, 4000))

    # A sound is no louder in one band than in all of them, so the quiet ones need no measuring.
    margin = keenness("warning_unblockable") - 4
    loud = [effect.name for effect in EFFECTS if effect.level > margin]
    assert [name for name in loud if keenness(name) > margin] == ["warning_unblockable"]


@each_track
def test_music_is_clean_and_keeps_to_its_share_of_the_mix(track):
    loop = read(MUSIC / track.file)
    assert 45 <= len(loop) / dsp.RATE <= 80
    assert np.abs(loop).max() < MUSIC_PEAK
    assert abs(loop.mean()) < 0.001
    assert -33 < 20 * np.log10(loop.std()) < -28


@each_track
def test_music_has_no_click_or_gap_where_it_loops(track):
    loop = read(MUSIC / track.file)
    window = dsp.samples(0.02)
    end, start = loop[-window:], loop[:window]
    usual_step = np.abs(np.diff(end, axis=0)).max()
    assert np.abs(start[0] - end[-1]).max() < usual_step
    assert min(end.std(), start.std()) > loop.std() / 5


def test_baking_again_gives_the_committed_sound(tmp_path):
    write_ogg(tmp_path / "again.ogg", render_effect(BY_NAME["hit_axe"], "hit_axe_1.ogg"))
    assert np.corrcoef(read(tmp_path / "again.ogg"), read(SOUNDS / "hit_axe_1.ogg"))[0, 1] > 0.98


def test_a_file_is_rewritten_only_when_its_sound_changes(tmp_path):
    path, (first, second) = tmp_path / "tick.ogg", variants("menu_move")
    write_ogg(path, first)
    written = path.read_bytes()
    write_ogg(path, first)
    assert path.read_bytes() == written
    write_ogg(path, second)
    assert soundfile.info(path).frames == len(second)


def test_a_melody_is_read_in_equal_temperament():
    assert list(read_melody("A4:1 -:1 A3:2 | A5:4")) == [(0, 440, 1), (2, 220, 2), (4, 880, 4)]
    assert pitch_of("C#4") == pitch_of("Db4") == pytest.approx(277.18, abs=0.01)


@pytest.mark.parametrize(("melody", "complaint"), [("A4:4 | A4:3", "bar 2"), ("H4:4", "'H4' is not a note")])
def test_a_slip_in_a_melody_is_pointed_out(melody, complaint):
    with pytest.raises(ValueError, match=complaint):
        list(read_melody(melody))
