sources:
  shop: {url: "sqlite:///shop.db"}
channels:
  hook: {webhook: "${HOOK_URL:-http://127.0.0.1/hook}"}
tables:
  orders:
    timestamp: created_at
    start: 2026-02-10
    metrics:
      rows: {type: row_count}
      total: {type: sum, column: amount, slice_by: [country], monitor: {max: 1000}}
      gated: {type: null_percent, column: email, schedule: triggered}
      columns: {type: schema}
