import subprocess
import sys
from pathlib import Path

import pytest

GOBLIN = """
from gas import Attribute, AttributeSet


class Stats(AttributeSet):
    health = Attribute(100, minimum=0)


class Goblin(Stats):
    health = 30
"""


def test_a_plain_number_as_a_new_default_passes_mypy(tmp_path):
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", str(tmp_path), "-c", GOBLIN]
    (tmp_path / "mypy.ini").write_text("[mypy]\nfollow_imports = silent\n", encoding="utf-8")
    command += ["--config-file", str(tmp_path / "mypy.ini")]
    checked = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
