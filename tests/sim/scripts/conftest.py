import pytest

from game.testing import Fight


@pytest.fixture
def modded(tmp_path):
    """A fight with one more data file."""

    def modded(data, **options):
        (tmp_path / "assets/data").mkdir(parents=True, exist_ok=True)
        (tmp_path / "assets/data/mod.toml").write_text(data, encoding="utf-8")
        return Fight(content=tmp_path, **options)

    return modded


@pytest.fixture
def scripted(modded):
    """A fight whose hero has the ability `spell`, which runs these steps."""

    def scripted(steps, more="", **options):
        fight = modded(
            f'{more}\n[abilities.spell]\nbehaviour = "script"\nsettings.do = [{steps}]\n', **options
        )
        fight.hero.grant("spell")
        return fight

    return scripted
