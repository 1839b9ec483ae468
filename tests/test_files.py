import errno
import os
import stat
import sys

import pytest

from game.files import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


def test_a_file_is_made_and_replaced_with_nothing_left_beside_it(tmp_path):
    path = tmp_path / "save.json"
    write_atomically(path, b"first, and longer")
    write_atomically(path, b"second\n")
    assert path.read_bytes() == b"second\n"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("before", [{}, {"save.json": b"old"}])
def test_a_full_disk_changes_nothing_and_the_error_names_the_file(tmp_path, monkeypatch, before):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left") as caught:
        write_atomically(tmp_path / "save.json", b"new")
    assert caught.value.filename == str(tmp_path / "save.json")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_missing_folder_is_reported_under_the_name_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(tmp_path / "nowhere/save.json", b"")
    assert caught.value.filename == str(tmp_path / "nowhere/save.json")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")
def test_a_locked_file_is_kept_and_the_error_has_a_cause(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(PermissionError) as caught:
        write_atomically(path, b"new")
    assert caught.value.strerror
    assert caught.value.filename == str(path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@posix_only
def test_a_link_stays_a_link_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"data")
        assert reader.read() == b"data"
    assert pipe.is_fifo()
