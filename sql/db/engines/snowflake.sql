{% set array_type_code = 10 %}

{% macro has_all(a, b) %}(ARRAY_SIZE(ARRAY_EXCEPT({{ b }}, {{ a }})) = 0){% endmacro %}
{% macro has_any(a, b) %}ARRAYS_OVERLAP({{ a }}, {{ b }}){% endmacro %}
{% macro numbers_below(a) %}ARRAY_GENERATE_RANGE(0, {{ a }}){% endmacro %}
{% macro divide(a, b) %}CAST(({{ a }} - MOD({{ a }}, {{ b }})) / {{ b }} AS BIGINT){% endmacro %}
{% macro type_of(a) %}SYSTEM$TYPEOF({{ a }}){% endmacro %}
{% macro collect_distinct(a) %}ARRAY_UNIQUE_AGG({{ a }}){% endmacro %}

{# Snowflake has no count of an integer's bits, so its 63 are added up. #}
{% macro count_bits(a) %}
({% for bit in range(word_bits) %}GETBIT({{ a }}, {{ bit }}){{ " + " if not loop.last }}{% endfor %})
{% endmacro %}

{% macro unnest_join(array) %}LATERAL FLATTEN(INPUT => {{ array }}) AS unnested{% endmacro %}
{% set unnested_value = "CAST(unnested.value AS INTEGER)" %}
{% set unlisted_value = "unnested.value" %}
{% macro any_row_number() %}ROW_NUMBER() OVER (ORDER BY 0){% endmacro %}

{% macro create_scratch(name, select) %}
CREATE TRANSIENT TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% set replaces_tables = true %}

{% macro relations(place) %}
SELECT table_name AS tablename, comment AS table_comment
FROM {{ place.catalog_path ~ "." if place.catalog }}information_schema.tables
WHERE table_schema = {{ place.schema or "CURRENT_SCHEMA()" }}
{% endmacro %}

{% macro marked(mark) %}COPY GRANTS COMMENT = {{ mark }}{% endmacro %}
