select id, created_at, country, cents / 100 as amount from {{ source('raw', 'orders') }}
