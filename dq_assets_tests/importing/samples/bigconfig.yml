type: BIGCONFIG_FILE
tag_definitions:
  - tag_id: KEYS
    column_selectors:
      - name: shop.main.*.*id
        exclude: shop.main.orders_copy.*
row_creation_times:
  column_selectors:
    - name: shop.*.*.created_at
saved_metric_definitions:
  metrics:
    - saved_metric_id: few_nulls
      metric_type: {predefined_metric: PERCENT_NULL}
      threshold: {type: CONSTANT, upper_bound: 0.07}
tag_deployments:
  - collection: {name: Keys}
    deployments:
      - tag_id: KEYS
        metrics:
          - saved_metric_id: few_nulls
table_deployments:
  - deployments:
      - fq_table_name: shop.main.orders
        table_metrics:
          - metric_type: {predefined_metric: COUNT_ROWS}
            group_by: [country]
            lookback:
              lookback_window: {interval_type: DAYS, interval_value: 3}
              bucket_size: HOUR
            threshold: {type: AUTO, sensitivity: NARROW, lower_bound_only: true}
          - metric_type: {predefined_metric: FRESHNESS}
        columns:
          - column_name: email
            metrics:
              - saved_metric_id: few_nulls
                conditions: ["country = 'DE' or country = 'FR'", amount > 0]
                rct_overrides: [FULL_SCAN]
                owner: ann@example.com
                schedule_frequency: {interval_type: MINUTES, interval_value: 0}
              - metric_type: {type: TEMPLATE, template_id: 7, aggregation_type: PERCENT}
          - column_name: created_at
            metrics:
              - metric_type: {predefined_metric: HOURS_SINCE_MAX_TIMESTAMP}
                threshold: {type: CONSTANT, upper_bound: 1.5}
          - column_name: status
            metrics:
              - metric_type: {predefined_metric: PERCENT_VALUE_IN_LIST}
                parameters: [{key: list, string_value: "new,paid"}]
                threshold: {type: CONSTANT, lower_bound: 1}
              - metric_type: {predefined_metric: COUNT_DISTINCT}
                threshold: {type: STDDEV, upper_bound: 2}
        colums: []
sql_rules:
  - source_name: shop
    rules:
      - rule_name: No refunds
        sql: SELECT * FROM orders WHERE amount < 0
