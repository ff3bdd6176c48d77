select id from {{ ref('fct') }} except select id from {{ ref('summary') }}
