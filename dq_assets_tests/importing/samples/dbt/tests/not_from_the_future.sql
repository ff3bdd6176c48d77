select * from {{ ref('sales') }} where created_at > '{{ run_started_at }}'
