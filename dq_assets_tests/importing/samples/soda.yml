variables:
  LARGE: "900"

filter orders [first]:
  where: customer_id = 1

configurations for orders:
  missing values for note: [n/a, ""]
  valid values for status: [new, paid]

checks for orders:
  - row_count > 0
  - row_count = 1000
  - row_count between (999 and 1003)
  - row_count != 0
  - row_count:
      warn: when not between 1000 and 1002
      fail: when > 1100
  - row_count same as orders_copy
  - missing_count(email) = 0:
      name: Every order has an email
      attributes: {owner: sales, tags: [contact]}
  - missing_count(note) < 3
  - missing_percent(email) < 0.3
  - missing_percent(email) <= 0.3%
  - missing_percent(amount):
      warn: when between 0.01 and 1
      fail: when > 1
  - missing_percent(email) = 0:
      filter: country = 'XX'
  - missing_count(email) = 0:
      missing regex: "^none"
  - invalid_count(status) = 0
  - invalid_count(status) = 0:
      valid values: [Paid]
  - invalid_count(country) = 0:
      invalid values: [de, "it''s"]
  - invalid_count(country) <= 2:
      valid length: 2
      valid regex: "^[A-Z]+$"
  - invalid_percent(email) < 1:
      valid format: email
  - invalid_count(code) = 0:
      valid format: positive decimal
  - invalid_count(amount) = 0:
      valid min: 1
      valid max: 1000
  - invalid_count(amount) = 0:
      valid min: -100
      include null: true
  - valid_count(status) >= 1000
  - duplicate_count(id) = 0
  - duplicate_count(id) < 2
  - duplicate_count(id, country) = 0
  - duplicate_count(email) = 0:
      filter: country = 'DE' or country = 'FR'
  - duplicate_percent(id) <= 0.1
  - min(amount) >= 1
  - max(amount) < 1000
  - max(amount) <= 1000
  - avg(amount) between 500 and 501
  - sum(amount) = 500500
  - min(amount) > 0:
      valid min: 0.5
  - max_length(country) = 2
  - avg_length(email) > 15
  - stddev(amount) < 289
  - stddev_pop(amount) < 288.7
  - percentile(amount, 0.5) = 500
  - freshness(created_at) < 1d6h
  - freshness(created_at):
      warn: when > 12h
      fail: when > 2d
  - freshness(created_on) < 1d
  - values in (customer_id) must exist in customers (id)
  - values in (customer_id, country) must exist in customers (id, country)
  - values in (status) must not exist in customers (country)
  - failed rows:
      name: Not too large
      fail condition: amount > ${LARGE} + 100
  - failed rows:
      fail query: |
        SELECT * FROM orders  -- refunds
        WHERE amount < 0;
      warn: when > 0
      fail: when > 5
  - spread < 1000:
      spread expression: max(amount) - min(amount)
  - countries = 2:
      countries query: SELECT count(DISTINCT country) FROM orders

checks for orders [first]:
  - row_count = 500
  - missing_percent(email) < 0.5
  - duplicate_count(id) = 0
  - values in (customer_id) must exist in customers (id)
  - avg(amount) > 500:
      filter: status = 'new' or status = 'paid'

for each dataset T:
  datasets:
    - order%
    - exclude orders_copy
  checks:
    - missing_count(id) = 0

checks:
  - failed rows:
      name: Orders have customers
      fail query: SELECT id FROM orders WHERE customer_id NOT IN (SELECT id FROM customers)
