import shutil

import pytest

from game.app.profile import Profile


@pytest.fixture
def profile_of(tmp_path):
    """Opens a copy of the settings and the progress in a release's folder."""

    def profile_of(release):
        for name in "settings.json", "progress.json":
            shutil.copy(release / name, tmp_path)
        profile = Profile(tmp_path)
        assert profile.errors == []
        return profile

    return profile_of
