import errno
import os
from pathlib import Path

import pytest

import jeux
from jeux.core.system.files import LARGEST_FILE, read_bytes, write_whole


def test_a_file_is_replaced_and_nothing_is_left_beside_it(tmp_path):
    path = tmp_path / "Noël à Évian.jeux"
    write_whole(path, "a much longer text")
    write_whole(path, "é\n")
    assert (read_bytes(path), list(tmp_path.iterdir())) == ("é\n".encode(), [path])


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_write_that_fails_leaves_the_old_text(tmp_path, monkeypatch, call):
    def full_disk(*_arguments):
        raise OSError(errno.ENOSPC, "No space left")

    path = tmp_path / "game.jeux"
    write_whole(path, "old")
    monkeypatch.setattr(os, call, full_disk)
    with pytest.raises(jeux.BadFile, match=r"game\.jeux cannot be written: No space left"):
        write_whole(path, "new")
    assert (read_bytes(path), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    def refuse_once(method):
        usual = getattr(Path, method)

        def refuse(*_arguments):
            monkeypatch.setattr(Path, method, usual)
            raise PermissionError(errno.EACCES, "In use")

        monkeypatch.setattr(Path, method, refuse)

    refuse_once("replace")
    write_whole(tmp_path / "game.jeux", "new")
    refuse_once("open")
    assert read_bytes(tmp_path / "game.jeux") == b"new"


def test_half_a_character_does_not_stop_a_save(tmp_path):
    write_whole(tmp_path / "game.jeux", "Zo\ud83d")
    assert read_bytes(tmp_path / "game.jeux") == b"Zo?"


@pytest.mark.parametrize("name", ["missing/game.jeux", "folder", "nul\0.jeux"], ids=repr)
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    (tmp_path / "folder").mkdir()
    with pytest.raises(jeux.BadFile, match="cannot be read"):
        read_bytes(tmp_path / name)
    with pytest.raises(jeux.BadFile, match="cannot be written"):
        write_whole(tmp_path / name, "text")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.parametrize("size", [0, LARGEST_FILE])
def test_a_file_is_read_whole_up_to_the_limit(tmp_path, size):
    with (tmp_path / "games.pgn").open("wb") as file:
        file.truncate(size)
    assert len(read_bytes(tmp_path / "games.pgn")) == size
