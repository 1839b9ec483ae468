"""Asks this system's own shell what a printed command means."""

import json
import subprocess
import sys

from game.shell import command_line

_ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"


def words_of(line):
    """The words that a program receives when `line` is pasted into sh, or into cmd.exe on Windows."""
    command = f"{command_line(sys.executable, '-S', '-c', _ECHO)} {line}"
    return json.loads(subprocess.run(command, shell=True, capture_output=True, check=True).stdout)
