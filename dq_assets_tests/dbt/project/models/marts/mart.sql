select id, email, country from {{ ref('fct') }}
