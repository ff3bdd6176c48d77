shop:
  target: test
  outputs:
    test:
      type: postgres
      host: 127.0.0.1
      port: "{{ env_var('SHOP_PORT') | as_number }}"
      user: postgres
      password: ""
      dbname: "{{ env_var('SHOP_DATABASE') }}"
      schema: marts
