import runpy
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("typed_program.py")


def test_a_users_program_runs_and_passes_strict_mypy(tmp_path):
    pytest.importorskip("mypy")
    runpy.run_path(str(PROGRAM))
    (tmp_path / "mypy.ini").write_text("[mypy]\nfollow_imports = silent\n", encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", str(tmp_path)]
    command += ["--config-file", str(tmp_path / "mypy.ini"), "-c", PROGRAM.read_text(encoding="utf-8")]
    checked = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
