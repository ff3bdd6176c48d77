sources:
  - name: raw
    schema: public
    tables:
      - name: orders
        config:
          loaded_at_field: created_at
          freshness:
            warn_after: {count: 12, period: hour}
            error_after: {count: 2, period: day}
        columns:
          - name: id
            data_tests: [unique, not_null]
      - name: customers

models:
  - name: sales
    data_tests:
      - unique:
          arguments: {column_name: "id || '-' || country"}
    columns:
      - name: id
        data_tests:
          - unique:
              config: {error_if: ">1"}
          - not_null:
              config: {enabled: false}
      - name: email
        data_tests:
          - unique
          - not_null:
              config: {severity: warn, tags: [contact]}
          - not_null:
              name: few_german_orders_lack_an_email
              config: {where: "country = 'DE'", warn_if: ">=2", error_if: ">5"}
      - name: status
        data_tests:
          - accepted_values:
              arguments: {values: [new, paid]}
          - accepted_values:
              arguments: {values: [new, paid, shipped]}
              config: {warn_if: ">1", error_if: ">2"}
      - name: customer_id
        data_tests:
          - relationships:
              arguments: {to: "source('raw', 'customers')", field: id}
              config: {error_if: ">3"}
          - accepted_values:
              arguments: {values: [1, 2], quote: false}
      - name: amount
        data_tests:
          - at_most:
              arguments: {most: 1000}
          - not_null:
              config: {limit: 2, error_if: ">2"}
          - at_most:
              arguments: {most: 999}
              config: {fail_calc: "coalesce(sum(amount), 0)::int", warn_if: ">1000", error_if: ">5000"}
