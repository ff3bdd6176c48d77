sources:
  - name: raw
    tables:
      - name: orders

models:
  - name: fct_orders
    config:
      meta:
        dq:
          metrics:
            rows: {type: row_count, monitor: {blocking: true}}
