shop:
  target: "{{ env_var('SHOP_TARGET') }}"
  outputs:
    duckdb: {type: duckdb, path: shop.duckdb}
    postgres:
      type: postgres
      host: 127.0.0.1
      port: "{{ env_var('SHOP_PORT') | as_number }}"
      user: postgres
      password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}"
      dbname: "{{ env_var('SHOP_DATABASE') }}"
      schema: analytics
