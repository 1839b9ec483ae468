"""Text in any language: how it is drawn, and that measuring agrees."""

import random
import unicodedata

import pygame
import pytest

from game.view.ui import fallback_font, glyphs, text, text_layout, widgets

LATIN = (
    "àáâãäåæçèéêëìíîïðñòóôõöøœùúûüýþÿß"
    "ăąćčďđęěğġģħīįıķĺļľłńňņőŕřśşšșťțūůűųźżž"
    "ạảấầẩẫậắằẳẵặẹẻẽếềểễệỉĩịọỏốồổỗộơớờởỡợụủũưứừửữựỳỵỷỹ"
)
LETTERS = sorted(set(LATIN + LATIN.upper() + "İẞ"))
PUNCTUATION = "‘’‚“”„‹›«»–—…•¡¿€£§©"  # noqa: RUF001
OTHER_SCRIPTS = "ЖЩЫЯжщыяйёΔΣΩβλά"
ODDITIES = "ﬁ½王の왕😀\0\t\ud800\xa0\xad\u200b\u0301\u0323\u0e34"


@pytest.fixture(autouse=True)
def fresh_pictures():
    yield
    for cached in glyphs.glyph, text.render, text_layout.width_of, text_layout.ellipsize, text_layout.wrapped:
        cached.cache_clear()


def pixels(words, size="small"):
    picture = text.render(words, size=size)
    return picture.size, pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("size", ["small", "bold", "large"])
def test_latin_letters_and_punctuation_each_have_a_picture_in_the_pixel_font(size, monkeypatch):
    monkeypatch.setattr(fallback_font, "draw", lambda character, _: pytest.fail(f"{character} is missing"))
    plain = {unicodedata.normalize("NFD", letter)[0] for letter in LETTERS}
    # The capital eth and the D with a stroke are one shape in any font.
    characters = {*LETTERS, *plain, *PUNCTUATION, "?", glyphs.MISSING} - {"Ð"}
    assert len({pixels(each, size) for each in characters}) == len(characters)


def test_a_letter_and_its_accents_are_drawn_alike_composed_or_not():
    words = "".join(LETTERS) + OTHER_SCRIPTS
    assert pixels(unicodedata.normalize("NFD", words)) == pixels(words)


def test_special_spaces_are_spaces_and_invisible_characters_take_no_room():
    assert pixels("a\xa0b\u202fc\u200bd\xade\ufeff") == pixels("a b cde")


@pytest.mark.parametrize("size", ["small", "large"])
def test_cyrillic_and_greek_need_none_of_the_systems_fonts(size, monkeypatch):
    monkeypatch.setattr(fallback_font, "SYSTEM_FONTS", ())
    characters = OTHER_SCRIPTS + "?" + glyphs.MISSING
    assert len({pixels(each, size) for each in characters}) == len(characters)
    assert pixels("王", size) == pixels(glyphs.MISSING, size)


def test_what_the_bundled_font_lacks_comes_from_the_system():
    if not any(name.startswith(("dejavusans", "arialunicode")) for name in pygame.font.get_fonts()):
        pytest.skip("needs DejaVu Sans or Arial Unicode")
    assert len({pixels(each) for each in ("ა", "ბ", glyphs.MISSING)}) == 3


def test_the_fallback_font_works_again_after_pygame_has_quit():
    before = pixels("Ж")
    pygame.quit()
    assert pixels("Я") != before


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("anchor", ["topleft", "center", "bottomright"])
def test_an_accent_does_not_move_the_line(size, anchor):
    plain, accented = (pygame.Surface((200, 100)) for _ in range(2))
    place = text.write(plain, "ETAGE", size=size, **{anchor: (100, 50)})
    assert text.write(accented, "ÉTAGE", size=size, **{anchor: (100, 50)}) == place
    below, above = place.move(0, 1), place.move_to(bottom=place.top)
    for area, alike in (below, True), (above, False):
        first, second = (pygame.image.tobytes(each.subsurface(area), "RGB") for each in (plain, accented))
        assert (first == second) == alike


def test_a_key_cap_shows_the_accent():
    caps = [widgets.key_cap(label) for label in "UÜÙÚ"]
    assert len({pygame.image.tobytes(cap, "RGBA") for cap in caps}) == 4
    assert len({cap.size for cap in caps}) == 1


@pytest.mark.parametrize("seed", range(4))
def test_measuring_wrapping_and_shortening_agree_with_drawing(seed):
    rng = random.Random(seed)
    alphabet = [*rng.sample(LETTERS, 20), *PUNCTUATION, *OTHER_SCRIPTS, *ODDITIES, *"abc..      "]
    for _ in range(40):
        words = "W" + "".join(rng.choices(alphabet, k=rng.randrange(40)))
        words, width = unicodedata.normalize(rng.choice(["NFC", "NFD"]), words), rng.randrange(40, 150)
        assert text_layout.width_of(words) == text.render(words).width
        lines = text_layout.wrapped(words, width)
        shortened = (
            text_layout.ellipsize(words, width),
            text_layout.ellipsize(words, width, True),
            text_layout.ellipsize_middle(words, width),
        )
        assert max(text.render(each).width for each in (*lines, *shortened)) <= width
        assert "".join("".join(lines).split()) == "".join("".join(glyphs.characters(words)).split())


def test_a_line_never_breaks_between_a_letter_and_its_accent():
    letter = "ẹ\N{COMBINING ACUTE ACCENT}"
    assert text_layout.wrapped(letter * 4, text_layout.width_of(letter * 2)) == (letter * 2,) * 2
