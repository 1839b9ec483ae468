import random
import time
from itertools import islice, pairwise
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import soundfile

from game.content.paths import ASSETS
from game.view.sound.audio import EFFECT_CHANNELS, PITCH_SPREAD, Audio
from game.view.sound.ducking import EFFECTS_PEAK, MUSIC_PEAK
from game.view.sound.packed_samples import PackedSamples
from game.view.sound.samples import looped
from game.view.sound.sound_files import SoundFiles

RATE = 8820  # a fifth of the game's, for speed
EFFECT_SECONDS = 3
CALM, FIGHT = 1, 2  # tenths of full scale


@pytest.fixture(scope="module")
def assets(tmp_path_factory):
    """Effects long enough to outlast any test, and two loops that can be told apart by level."""
    folder = tmp_path_factory.mktemp("assets")
    clock = np.arange(EFFECT_SECONDS * RATE) / RATE
    strike = 0.7 * np.sin(2 * np.pi * 200 * clock) * np.exp(-3 * clock)
    sounds = {f"sounds/{name}": strike for name in ("hit_1", "hit_2", "hit_3", "hit_heavy")}
    sounds |= {"music/calm": np.full(RATE, CALM / 10), "music/fight": np.full(RATE, FIGHT / 10)}
    for name, sound in sounds.items():
        path = folder / f"{name}.ogg"
        path.parent.mkdir(exist_ok=True)
        soundfile.write(path, sound, RATE)
    return folder


@pytest.fixture
def open_audio(assets, monkeypatch):
    opened = []

    def open_with(driver, folder=assets):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        pygame.mixer.quit()
        opened.append(Audio(SoundFiles(shipped=folder)))
        return opened[-1]

    monkeypatch.setattr("game.view.sound.music_player.CROSS_FADE_SECONDS", 0.03)
    monkeypatch.setattr("game.view.sound.music_player.PIECE_SECONDS", 0.2)
    monkeypatch.setattr("game.view.sound.audio.SAMPLE_RATE", RATE)
    monkeypatch.setattr("game.view.sound.audio.BUFFER_SAMPLES", 32)
    yield open_with
    for audio in opened:
        audio.close()
    pygame.mixer.quit()


@pytest.fixture
def audio(open_audio):
    return open_audio("dummy")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("game.view.sound.audio.monotonic", lambda: clock.now)
    return clock


def waveform(voice):
    return np.asarray(voice.sound)[:, 0] / 2**15


def mixed(voices, now, seconds=0.1):
    """What the two ears get next, added up as SDL does it."""
    total = np.zeros((round(seconds * RATE), 2))
    for voice in voices:
        rest = waveform(voice)[round((now - voice.started) * RATE) :][: len(total)]
        total[: len(rest)] += np.outer(rest * voice.sound.get_volume(), [voice.left, voice.right])
    return total


def busy_channels():
    channels = (pygame.mixer.Channel(index) for index in range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


def on_the_mixer():
    return [sound for channel in busy_channels() if (sound := channel.get_sound()) is not None]


def loops_playing():
    return sorted(round(np.median(np.asarray(sound)) / 2**15 * 10) for sound in on_the_mixer())


def eventually(condition):
    """Music changes on another thread, and the mixer fades on a third."""
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.005)
    return False


def test_every_variant_is_used_but_never_twice_running(audio):
    files = [audio.play("hit", important=True).file.stem for _ in range(40)]
    assert set(files) == {"hit_1", "hit_2", "hit_3"}
    assert all(one != following for one, following in pairwise(files))


def test_a_sound_with_no_variants_repeats(audio):
    assert [audio.play("hit_heavy").file.stem for _ in range(2)] == ["hit_heavy", "hit_heavy"]


def test_sounds_with_variants_differ_a_little_in_pitch_and_others_keep_theirs(audio):
    speeds = [EFFECT_SECONDS / audio.play("hit").sound.get_length() for _ in range(10)]
    assert len(set(speeds)) > 5
    assert speeds == pytest.approx([1] * 10, abs=PITCH_SPREAD + 0.001)
    assert audio.play("hit_heavy").sound.get_length() == EFFECT_SECONDS


@pytest.mark.parametrize("shape", [(1, 1), (500, 1), (500, 2)])
def test_packing_loses_nothing_even_of_noise_at_full_scale(shape):
    noise = np.random.default_rng(0).integers(-(2**15), 2**15, shape, np.int16)
    assert np.array_equal(PackedSamples(noise).unpack(), noise)


def test_a_change_of_pitch_adds_no_noise(audio):
    voice = audio.play("hit")
    power = np.abs(np.fft.rfft(waveform(voice)[:RATE] * np.hanning(RATE))) ** 2
    pitch = round(200 * EFFECT_SECONDS / voice.sound.get_length())
    assert power[pitch - 5 : pitch + 6].sum() > 0.999 * power.sum()


def test_a_crowd_of_the_heaviest_blows_leaves_room_for_the_music(open_audio, clock, tmp_path):
    (tmp_path / "sounds").mkdir()
    for name in ("hit_finisher", "hit_crit", "slam_impact", "smash_impact", "guard_break"):
        blow, rate = soundfile.read(min((ASSETS / "sounds").glob(f"{name}*")))
        soundfile.write(tmp_path / "sounds" / f"{name}.ogg", blow[:: rate // RATE], RATE)
    audio, chance, peaks = open_audio("dummy", tmp_path), random.Random(1), []
    for _ in range(30):
        clock.now += chance.uniform(0.01, 0.2)
        for name in chance.sample(sorted(audio.sound_names), chance.randint(1, 5)):
            audio.play(name, pan=chance.uniform(-1, 1), important=chance.random() < 0.5)
        peaks.append(np.abs(mixed(audio.voices, clock.now)).max())
    assert 0.6 * EFFECTS_PEAK < max(peaks) < 1 - MUSIC_PEAK


def test_a_sound_is_not_ducked_for_others_that_have_died_down(audio, clock):
    for _ in range(10):
        audio.play("hit")
    clock.now += 2
    assert audio.play("hit").sound.get_volume() == 1


def test_a_crowd_makes_way_for_an_important_sound_and_comes_back_gradually(audio, clock):
    crowd = [audio.play("hit") for _ in range(5)]
    assert audio.play("hit_heavy", important=True).sound.get_volume() == 1
    ducked = crowd[0].sound.get_volume()
    assert 0 < ducked < 0.4
    clock.now += 2
    audio.play("hit")
    assert ducked < crowd[0].sound.get_volume() < 1.5 * ducked


def test_choosing_variants_leaves_global_randomness_alone(audio):
    before = random.getstate()
    audio.play("hit")
    assert random.getstate() == before


def test_power_is_the_same_at_every_pan(audio):
    voices = [audio.play("hit", pan=pan, volume=0.5) for pan in np.linspace(-2, 2, 17)]
    assert [voice.left**2 + voice.right**2 for voice in voices] == pytest.approx([0.25] * 17)
    assert (voices[0].right, voices[-1].left) == pytest.approx((0, 0))
    assert voices[8].left == pytest.approx(voices[8].right)


@pytest.mark.parametrize(("pan", "loud", "quiet"), [(-0.6, 0, 1), (0.6, 1, 0)])
def test_a_sound_is_loudest_in_the_speaker_that_it_is_panned_to(
    open_audio, monkeypatch, tmp_path, pan, loud, quiet
):
    """SDL's disk driver writes what the speakers would get, the left one first."""
    output = tmp_path / "speakers.raw"
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(output))
    audio = open_audio("disk")
    audio.play("hit_heavy", pan=pan)
    enough = output.stat().st_size + 2**16
    assert eventually(lambda: output.stat().st_size > enough)
    audio.close()
    pygame.mixer.quit()  # Windows lets no one read the file while SDL writes it.

    levels = np.abs(np.fromfile(output, np.int16).reshape(-1, 2).astype(int)).sum(axis=0)
    assert levels[loud] > 2 * levels[quiet]


def test_a_full_group_drops_its_own_sounds_only(audio):
    heard = [audio.play("hit", group="growls", limit=2) is not None for _ in range(3)]
    assert heard == [True, True, False]
    assert audio.play("hit", group="steps")
    assert audio.play("hit")


def test_an_important_sound_replaces_the_oldest_of_its_full_group(audio):
    outsider = audio.play("hit")
    _, newer = (audio.play("hit", group="growls", limit=2) for _ in range(2))
    urgent = audio.play("hit_heavy", group="growls", limit=2, important=True)
    assert audio.voices == [outsider, newer, urgent]


def test_with_every_channel_busy_only_important_sounds_get_in_and_they_spare_each_other(audio):
    first = audio.play("hit_heavy", important=True)
    while audio.play("hit"):
        pass
    second = audio.play("hit_heavy", important=True)
    assert [voice for voice in audio.voices if voice.important] == [first, second]
    assert len(on_the_mixer()) == EFFECT_CHANNELS


def test_stopping_sounds_frees_their_groups_and_no_effect_displaces_the_music(audio):
    audio.music("calm")
    assert eventually(lambda: loops_playing() == [CALM])
    audio.play("hit", group="growls")
    for _ in range(2 * EFFECT_CHANNELS):
        audio.play("hit", important=True)
    audio.stop_sounds()
    assert loops_playing() == [CALM]
    assert audio.play("hit", group="growls")


def test_the_old_loop_plays_on_while_the_new_one_fades_in(audio, monkeypatch):
    audio.music("calm")
    assert eventually(lambda: [channel.get_volume() for channel in busy_channels()] == [1])
    monkeypatch.setattr("game.view.sound.music_player.CROSS_FADE_SECONDS", 60)
    audio.music("fight")
    assert eventually(lambda: loops_playing() == [CALM, FIGHT])


@pytest.mark.parametrize(("own_rate", "seconds"), [(RATE, 8), (RATE, 0.1), (6000, 12), (48_000, 0.1)])
def test_a_loop_is_streamed_with_no_seam_between_its_pieces_or_at_its_end(tmp_path, own_rate, seconds):
    def tone(rate, samples):
        return 0.5 * np.sin(2 * np.pi * 50 * np.arange(samples) / rate)

    soundfile.write(file := tmp_path / "loop.wav", tone(own_rate, round(seconds * own_rate)), own_rate)
    heard = np.concatenate(list(islice(looped(file, RATE, 10_001), 25)))[:, 0] / 2**15
    assert np.abs(heard - tone(RATE, 25 * 10_001)).max() < 0.001


def test_music_goes_on_from_one_piece_to_the_next(audio):
    audio.music("calm")
    pieces = set()
    assert eventually(lambda: pieces.update(on_the_mixer()) or len(pieces) > 2)


def test_quick_changes_of_music_end_on_the_last_one_asked_for(audio):
    for name in ("calm", None, "calm", "fight", "fight"):
        audio.music(name)
    assert eventually(lambda: loops_playing() == [FIGHT])
    audio.music(None)
    assert eventually(lambda: not on_the_mixer())


def test_effects_and_music_have_separate_volumes(audio):
    audio.music("calm")
    assert eventually(on_the_mixer)
    audio.music_volume = 0.25
    audio.effect_volume = 0.5
    assert eventually(lambda: [channel.get_volume() for channel in busy_channels()] == [0.25])
    assert audio.play("hit", pan=-1).left == 0.5


def test_with_no_device_the_game_plays_on_in_silence(open_audio):
    audio = open_audio("no-such-driver")
    audio.music("calm")
    audio.music_volume = 0.5
    audio.stop_sounds()
    assert audio.silent
    assert audio.play("hit", important=True) is None


def test_quitting_pygame_silences_it(audio):
    audio.music("fight")
    pygame.quit()
    audio.music("calm")
    assert audio.play("hit") is None


@pytest.mark.parametrize("driver", ["dummy", "no-such-driver"])
def test_a_wrong_name_is_an_error_that_lists_the_right_ones(open_audio, driver):
    audio = open_audio(driver)
    with pytest.raises(LookupError, match=r"no sound is called 'hti'; there is: hit, hit_heavy"):
        audio.play("hti")
    with pytest.raises(LookupError, match=r"no music is called 'boss'; there is: calm, fight"):
        audio.music("boss")


def test_an_empty_file_is_named(open_audio, tmp_path):
    (tmp_path / "sounds").mkdir()
    soundfile.write(tmp_path / "sounds" / "hit.ogg", np.zeros(0), RATE)
    with pytest.raises(ValueError, match=r"hit\.ogg cannot be played"):
        open_audio("dummy", tmp_path).play("hit")


def test_a_damaged_file_is_named(open_audio, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "hit.ogg").write_text("not a sound")
    with pytest.raises(ValueError, match=r"hit\.ogg cannot be played"):
        open_audio("dummy", tmp_path).play("hit")
