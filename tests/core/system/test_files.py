import errno
import io
import os
import stat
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


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links and file modes")


@posix_only
@pytest.mark.parametrize("is_there", [True, False])
def test_a_save_goes_through_a_symbolic_link(tmp_path, is_there):
    link, target = tmp_path / "link.jeux", tmp_path / "elsewhere" / "game.jeux"
    target.parent.mkdir()
    link.symlink_to("elsewhere/game.jeux")
    if is_there:
        target.write_text("old")
    jeux.start("morris").save(link)
    assert (link.is_symlink(), jeux.read(target)[0].game) == (True, "morris")


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_save_keeps_the_files_permissions(tmp_path, mode):
    path = tmp_path / "game.pgn"
    path.touch()
    path.chmod(mode)
    jeux.start("chess").save(path)
    assert (stat.S_IMODE(path.stat().st_mode), len(jeux.read(path))) == (mode, 1)


@posix_only
def test_a_pipe_and_a_loop_of_links_are_left_as_they_are(tmp_path):
    pipe, loop = tmp_path / "pipe.jeux", tmp_path / "loop.jeux"
    os.mkfifo(pipe)
    loop.symlink_to(loop)
    for path in (pipe, loop):
        with pytest.raises(jeux.BadFile, match="cannot be written"):
            write_whole(path, "text")
    assert (pipe.is_fifo(), loop.is_symlink(), len(list(tmp_path.iterdir()))) == (True, True, 2)


@pytest.mark.parametrize("path", [None, 3, b"game.pgn", ["game.pgn"], io.StringIO()])
def test_what_is_no_path_is_a_bad_file(path):
    for use in (jeux.read, jeux.start("chess").save):
        with pytest.raises(jeux.BadFile, match=f"not by {type(path).__name__}"):
            use(path)
