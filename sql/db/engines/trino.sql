{% macro shift_left(a, b) %}bitwise_left_shift({{ a }}, CAST({{ b }} AS INTEGER)){% endmacro %}
{% macro count_bits(a) %}bit_count({{ a }}, 64){% endmacro %}
{% macro divide(a, b) %}({{ a }} / {{ b }}){% endmacro %}
{% macro has_all(a, b) %}(cardinality(array_except({{ b }}, {{ a }})) = 0){% endmacro %}
{% macro has_any(a, b) %}arrays_overlap({{ a }}, {{ b }}){% endmacro %}
{% macro numbers_below(a) %}sequence(0, {{ a }} - 1){% endmacro %}
{% macro xor_all(a) %}reduce_agg({{ a }}, BIGINT '0', (x, y) -> bitwise_xor(x, y), (x, y) -> bitwise_xor(x, y)){% endmacro %}
{% macro hash_number(a) %}from_big_endian_64(xxhash64(to_big_endian_64({{ a }}))){% endmacro %}

{% macro unnest_join(array) %}UNNEST({{ array }}) AS unnested (element){% endmacro %}
{% set unnested_value = "unnested.element" %}

{# Trino keeps every name in lower case, even a quoted one. #}
{% macro relations(place) %}
SELECT table_name AS tablename, comment AS table_comment
FROM system.metadata.table_comments
WHERE catalog_name = lower({{ place.catalog or "current_catalog" }})
    AND schema_name = lower({{ place.schema or "current_schema" }})
{% endmacro %}

{% macro marked(mark) %}COMMENT {{ mark }}{% endmacro %}
