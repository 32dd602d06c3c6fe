{% macro and_bits(a, b) %}({{ a }} & {{ b }}){% endmacro %}
{% macro xor_bits(a, b) %}({{ a }} ^ {{ b }}){% endmacro %}
{% macro shift_left(a, b) %}({{ a }} << {{ b }}){% endmacro %}
{% macro has_all(a, b) %}(NOT EXISTS (SELECT 1 FROM UNNEST({{ b }}) AS wanted WHERE wanted NOT IN UNNEST({{ a }}))){% endmacro %}
{% macro has_any(a, b) %}EXISTS (SELECT 1 FROM UNNEST({{ b }}) AS wanted WHERE wanted IN UNNEST({{ a }})){% endmacro %}
{% macro numbers_below(a) %}GENERATE_ARRAY(0, {{ a }} - 1){% endmacro %}
{% macro hash_number(a) %}FARM_FINGERPRINT(CAST({{ a }} AS STRING)){% endmacro %}
{% macro collect_distinct(a) %}ARRAY_AGG(DISTINCT {{ a }}){% endmacro %}
{% macro collect_in_order(a, key) %}ARRAY_AGG({{ a }} ORDER BY {{ key }}){% endmacro %}
{% macro sortable(array) %}TO_JSON_STRING({{ array }}){% endmacro %}

{% macro unnest_join(array) %}UNNEST({{ array }}) AS unnested{% endmacro %}
{% set unnested_value = "unnested" %}

{% set replaces_tables = true %}

{# An option's value is stored as a quoted literal. #}
{% macro relations(place) %}
{% set information_schema = (place.schema_path ~ "." if place.schema else "") ~ "INFORMATION_SCHEMA" %}
SELECT listed.table_name AS tablename, JSON_VALUE(described.option_value) AS table_comment
FROM {{ information_schema }}.TABLES AS listed
LEFT JOIN {{ information_schema }}.TABLE_OPTIONS AS described
    ON described.table_name = listed.table_name AND described.option_name = 'description'
{% endmacro %}

{% macro fail_on(query) %}
SELECT ERROR(problem) AS checked FROM (
{{ query }}
) AS problems
{% endmacro %}

{% macro marked(mark) %}OPTIONS (description = {{ mark }}){% endmacro %}
