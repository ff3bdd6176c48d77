{% snapshot history %}
{{ config(schema='past', unique_key='country', strategy='check', check_cols='all') }}
select * from {{ ref('countries') }}
{% endsnapshot %}
