{% set has_variables = true %}

{% macro and_bits(a, b) %}({{ a }} & {{ b }}){% endmacro %}
{% macro xor_bits(a, b) %}({{ a }} ^ {{ b }}){% endmacro %}
{% macro has_all(a, b) %}(size(array_except({{ b }}, {{ a }})) = 0){% endmacro %}
{% macro has_any(a, b) %}arrays_overlap({{ a }}, {{ b }}){% endmacro %}
{% macro numbers_below(a) %}sequence(0, {{ a }} - 1){% endmacro %}
{% macro hash_number(a) %}xxhash64({{ a }}){% endmacro %}
{# These numbers have gaps, but need no shuffle. #}
{% macro any_row_number() %}monotonically_increasing_id(){% endmacro %}
{% macro collect_distinct(a) %}collect_set({{ a }}){% endmacro %}

{% macro collect_in_order(a, key) %}
transform(sort_array(collect_list(struct({{ key }} AS k, {{ a }} AS v))), member -> member.v)
{% endmacro %}

{# Keys and bitmaps are random, so encoding and compressing them is wasted time. #}
{% macro create_scratch(name, select) %}
CREATE TABLE {{ name }} USING parquet
OPTIONS ('compression' = 'uncompressed', 'parquet.enable.dictionary' = 'false') AS
{{ select }}
{% endmacro %}

{# The same for a table that is to become a result, where that differs. #}
{% macro create_staged(name, select) %}
CREATE TABLE {{ name }} USING parquet AS
{{ select }}
{% endmacro %}

{# No query can read the catalog, so comments are looked up one table at a time. #}
{% macro relations(place) %}SHOW TABLES{{ " IN " ~ place.schema_path if place.schema }}{% endmacro %}
{% macro describe(name) %}DESCRIBE TABLE EXTENDED {{ name }}{% endmacro %}

{% macro fail_on(query) %}
SELECT raise_error(problem) AS checked FROM (
{{ query }}
) AS problems
{% endmacro %}

{# A script cannot read a comment, so it stops where a table's columns are not the result's. #}
{% macro require_like(name, staged, mark, place, staged_place) %}
CREATE TABLE IF NOT EXISTS {{ name }} COMMENT {{ mark }} AS SELECT * FROM {{ staged }} LIMIT 0
;
INSERT INTO {{ name }} BY NAME SELECT * FROM {{ staged }} LIMIT 0
{% endmacro %}

{% macro marked(mark) %}COMMENT {{ mark }}{% endmacro %}
