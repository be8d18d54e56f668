"""What the player may have to be told about their data. The window translates it, and shows it."""

from enum import Enum

from jeux.core.language import N_


class News(Enum):
    CANNOT_SAVE = N_("Nothing can be saved for now: the disk is full or read-only. You can go on playing.")
    SAVED_AGAIN = N_("Everything is saved again.")
    RESTORED = N_(
        "Your saved games were damaged or missing, so their spare copy is used. "
        "Any damaged file is kept in the folder “damaged”."
    )
    STARTED_AFRESH = N_(
        "Your saved games were damaged, and there was no spare copy. "
        "The damaged file is kept in the folder “damaged”."
    )
    NEWER = N_(
        "Your games were saved by a newer version of Jeux, and are left as they are. "
        "Install that version to open them. You can play here, but nothing will be saved."
    )
    OLD_FILES_LEFT = N_("Some of your old files could not be read. They are left where they were.")
    NAMELESS_PROGRESS = N_(
        "Earlier stars and records are under “You”. In Players, you can say whose they are."
    )


GRAVE_NEWS = (News.RESTORED, News.STARTED_AFRESH, News.NEWER)  # these wait on a card until they are read
