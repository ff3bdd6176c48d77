select *, amount >= 80 as is_large from {{ ref('stg_orders') }}
