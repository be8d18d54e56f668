"""The names under which settings are stored. They are part of the database's format."""

WINDOW_SIZE = "window"
COMPANY = "company"
LAST_FOLDER = "folder"


def of_preference(name: str) -> str:
    return f"preference {name}"


def of_setup(game_id: str) -> str:
    return f"setup {game_id}"
