{{ config(materialized='ephemeral') }}
select * from {{ source('shop_app', 'orders') }}
