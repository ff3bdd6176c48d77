select created_at::date as day, country, sum(amount) as amount
from {{ ref('fct_orders') }}
group by all
