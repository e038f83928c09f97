import errno
import os
from pathlib import Path

import pytest

from huescues import _files as files


def test_drafts_of_killed_processes_are_removed_and_nothing_else(tmp_path):
    for name in (".huescues-abcd_123.tmp", ".huescues-notes.tmp", "other.tmp"):
        (tmp_path / name).touch()
    files.write_atomically(tmp_path / "game", b"new")
    assert sorted(os.listdir(tmp_path)) == [".huescues-notes.tmp", "game", "other.tmp"]


def test_a_writer_whose_draft_another_process_removes_starts_again(tmp_path, monkeypatch):
    def remove_once(handle):
        monkeypatch.undo()
        (draft,) = tmp_path.iterdir()
        draft.unlink()

    monkeypatch.setattr(os, "fsync", remove_once)
    files.write_atomically(tmp_path / "game", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "game").write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"read-only.*game"):
        files.write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("failing", ["open", "replace"])
def test_a_draft_that_can_never_be_made_or_kept_is_an_error_and_no_loop(
    tmp_path, monkeypatch, failing
):
    def fail(path, *_, **__):
        Path(path).unlink(missing_ok=True)
        raise FileNotFoundError(errno.ENOENT, "No such file or directory")

    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(FileNotFoundError, match="game"):
        files.write_atomically(tmp_path / "game", b"new")
