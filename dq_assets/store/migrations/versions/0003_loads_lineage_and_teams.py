"""Tables' loads and costs, their lineage, and what a team needs."""

from alembic import op
from sqlalchemy import JSON

from dq_assets.store.ddl import optional

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("dq_outbox", *optional(thread=JSON))
    with op.batch_alter_table("dq_triggers") as triggers:
        triggers.add_column(*optional(refusals=JSON))
        triggers.drop_constraint("dq_triggers_user_id", type_="unique")
        triggers.create_index("dq_triggers_by_user_id", ["user_id"])
