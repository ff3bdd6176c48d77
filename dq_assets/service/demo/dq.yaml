# The dq-assets demo. Edit it freely: a running server follows along.
sources:
  shop: {url: "sqlite:///demo-shop.db"}

defaults:
  backfill: 8w

tables:
  orders:
    owner: sales-data
    tags: [revenue]
    timestamp: created_at
    metrics:
      profile: profile # every column, and the number of rows
      hourly_rows: {type: row_count, interval: hour, evaluation_delay: 10m}
      revenue: {type: sum, column: amount, slice_by: [country]}
      duplicate_ids: {type: duplicate_count, column: id, monitor: {max: 0, severity: error}}

  # These are views of orders, so a fault there and what it does to them are one incident.
  shipments:
    owner: logistics
    timestamp: ordered_at
    metrics:
      rows: {type: row_count}

  country_revenue:
    owner: finance
    tags: [revenue]
    timestamp: day
    evaluation_delay: 0
    metrics:
      total: {type: sum, column: revenue}

  daily_revenue:
    owner: finance
    tags: [revenue]
    timestamp: day
    evaluation_delay: 0
    metrics:
      revenue: {type: max, column: revenue}

  invoices: # loaded each night, so its windows wait for that
    owner: finance
    timestamp: issued_at
    metrics:
      rows: {type: row_count}
      largest: {type: max, column: total, monitor: {max: 1000}} # too tight, as the report shows

  page_views:
    owner: web
    timestamp: viewed_at
    interval: minute
    backfill: 3h
    lookback: 0
    metrics:
      rows: {type: row_count}

  payments:
    owner: finance
    tags: [revenue]
    timestamp: paid_at
    schedule: triggered # dq trigger payments --wait, or Run Now in the explorer
    metrics:
      rows: {type: row_count}
      total: {type: sum, column: amount}

  customers: # no timestamp, so each poll reads the whole table
    polling_interval: hour
    metrics:
      size: {type: row_count}
      columns: {type: schema}
