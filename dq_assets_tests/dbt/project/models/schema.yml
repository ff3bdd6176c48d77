groups:
  - name: finance
    owner: {email: finance@example.com}

sources:
  - name: shop_app
    schema: raw
    tables:
      - name: orders
        identifier: raw_orders
        config:
          meta:
            dq:
              metrics: {size: row_count}

models:
  - name: fct
    config:
      alias: fct_orders
      group: finance
      meta:
        dq:
          metrics:
            nulls: {type: null_percent, column: email, monitor: {max: 5, blocking: true}}
    columns:
      - name: id
        data_tests: [unique]
  - name: mart
    columns:
      - name: id
        data_tests:
          - relationships: {name: mart_in_fct, arguments: {to: ref('fct'), field: id}}
  - name: summary
    config:
      meta:
        dagster: {asset_key: [reports, summary], owners: ["team:bi"]}
  - name: dim
    latest_version: 2
    versions:
      - v: 1
        config: {alias: dim_old}
      - v: 2
        config:
          meta:
            dq:
              metrics: {size: row_count}

exposures:
  - name: board
    type: dashboard
    url: https://bi.example.com/board
    owner: {name: Sales}
    depends_on: [ref('summary')]
