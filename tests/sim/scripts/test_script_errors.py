"""A mistake in a script is refused when it is loaded, with its file, line and cause."""

import pytest

from game.content.errors import ContentError

MISTAKES = {
    '{ kind = "hti" }': "did you mean 'hit'",
    '{ kind = "hit", damge = 1 }': "did you mean 'damage'",
    '{ kind = "hit", damage = "2 * chrage" }': "column 5: unknown name 'chrage'; did you mean 'charge'",
    '{ kind = "hit", damage = "source.health" }': "unknown subject 'source'",
    '{ kind = "apply", effects = ["burn"], values = { "SetByCaller.Magnitude" = "x" } }': "unknown name 'x'",
    '{ kind = "choose", options = [{ weight = "y" }] }': "unknown name 'y'",
    '{ kind = "search", length = 5 }': "a line needs both",
    '{ kind = "move", away_from = "here" }': "distance: is missing",
    '{ kind = "set", name = "level", value = 1 }': "already has a meaning",
    '"nothing"': "unknown script 'nothing'",
    '{ kind = "repeat", times = 2, every = 1, do = ["loop"] }': "takes no time (loop -> loop)",
}


def test_each_mistake_is_reported_on_its_line(modded):
    names = [*(f"s{number}" for number in range(len(MISTAKES) - 1)), "loop"]
    lines = [f"scripts.{name}.do = [{steps}]" for name, steps in zip(names, MISTAKES, strict=True)]
    with pytest.raises(ContentError) as caught:
        modded("\n".join(lines))
    found = {each.line: str(each) for each in caught.value.problems if each.file.endswith("mod.toml")}
    for line, cause in enumerate(MISTAKES.values(), start=1):
        assert cause in found.get(line, ""), found
