"""The store's format version, and bringing a store up to it."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect

from dq_assets.core.errors import DqError
from dq_assets.store.tables import metadata

if TYPE_CHECKING:
    from alembic.config import Config

REVISIONS = ("0001", "0002", "0003")
HEAD = REVISIONS[-1]
VERSION_TABLE = "dq_alembic_version"

_versions = Table(VERSION_TABLE, MetaData(), Column("version_num", String(32), primary_key=True))


def version(db: Connection, place: str) -> str | None:
    """Return the store's format, or None for a new store. Refuse one from a later release."""
    if not inspect(db).has_table(VERSION_TABLE):
        return None
    found: str | None = db.scalar(_versions.select())
    if found not in REVISIONS:
        raise DqError(
            f"The store at {place} has format {found}, from a newer release of dq-assets; "
            f"this one reads up to {HEAD}. Upgrade dq-assets. The store was not changed."
        )
    return found


def upgrade(db: Connection, place: str) -> None:
    found = version(db, place)
    if found is None:
        # Equal to running every migration, as a test shows, without the cost of loading alembic.
        metadata.create_all(db, checkfirst=False)
        _versions.create(db)
        db.execute(_versions.insert().values(version_num=HEAD))
    elif found != HEAD:
        from alembic import command

        command.upgrade(alembic_config(db), HEAD)


def alembic_config(db: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
