"""Tables' loads and costs, their lineage, and what a team needs."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
