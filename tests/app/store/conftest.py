import sqlite3
from contextlib import contextmanager

import pytest

from jeux.app.store.data_folder import DataFolder
from jeux.app.store.store import Store
from jeux.database import connections


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def open_store(home):
    """Each call is another window on the same data."""
    stores = []

    def opened(folder=home):
        stores.append(Store(DataFolder(folder)))
        stores[-1].flush()
        return stores[-1]

    yield opened
    for store in stores:
        store.close()


@pytest.fixture
def full_disk(monkeypatch):
    """A context in which every commit to a file fails, as SQLite's do on a full disk."""
    connect = sqlite3.connect

    class OnFullDisk(sqlite3.Connection):
        is_full = False

        def commit(self):
            path = self.execute("PRAGMA database_list").fetchone()[-1]
            if self.is_full and path:
                raise sqlite3.OperationalError("database or disk is full")
            super().commit()

    @contextmanager
    def filled():
        OnFullDisk.is_full = True
        yield
        OnFullDisk.is_full = False

    monkeypatch.setattr(
        connections.sqlite3, "connect", lambda *how, **options: connect(*how, factory=OnFullDisk, **options)
    )
    return filled
