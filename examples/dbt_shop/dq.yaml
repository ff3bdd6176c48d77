sources:
  shop:
    dbt: transform # The connection is its profile's.
defaults:
  timestamp: created_at
  backfill: 60d
  notify: "${SHOP_WEBHOOK:-none}"
tables:
  raw.orders:
    metrics: {rows: row_count}
  stg_orders:
    metrics: {rows: row_count, amount: {type: sum, column: amount}}
  # fct_orders has its settings in transform/models/schema.yml.
  revenue:
    timestamp: day
    metrics: {amount: {type: sum, column: amount}}
