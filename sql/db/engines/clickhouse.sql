{% set numbers_rows_freely = true %}

{# These are the defaults, which guard against a session's own settings. #}
{% set required_settings = {
    "join_default_strictness": "'ALL'",
    "count_distinct_implementation": "'uniqExact'",
    "empty_result_for_aggregation_by_empty_set": 0,
} %}
{# Its planner may join TID lists on the chunk alone. The others show the source's computed columns. #}
{% set query_hints = {
    "query_plan_optimize_join_order_limit": 0,
    "asterisk_include_materialized_columns": 1,
    "asterisk_include_alias_columns": 1,
} %}

{% macro allowed_hints() %}
SELECT name FROM system.settings WHERE name IN ('{{ query_hints | join("', '") }}') AND readonly = 0
{% endmacro %}

{% macro select_ending(hints) %}
SETTINGS {% for name, value in dict(required_settings, **hints).items() %}{{ name }} = {{ value }}{{ ", " if not loop.last }}{% endfor %}
{% endmacro %}

{# CAST fails on a NULL, and these functions pass it on. #}
{% macro convert(a, type) -%}
{% set function = {"Int32": "toInt32", "Int64": "toInt64", "Float64": "toFloat64", "String": "toString"}.get(type) %}
{{ "%s(%s)" % (function, a) if function else "CAST(%s AS Nullable(%s))" % (a, type) }}
{%- endmacro %}

{% macro type_of(a) %}replaceRegexpAll(toTypeName({{ a }}), 'LowCardinality|Nullable|[()]', ''){% endmacro %}
{% macro and_bits(a, b) %}bitAnd({{ a }}, {{ b }}){% endmacro %}
{% macro xor_bits(a, b) %}bitXor({{ a }}, {{ b }}){% endmacro %}
{% macro shift_left(a, b) %}bitShiftLeft({{ a }}, {{ b }}){% endmacro %}
{% macro count_bits(a) %}bitCount({{ a }}){% endmacro %}
{% macro divide(a, b) %}intDiv({{ a }}, {{ b }}){% endmacro %}
{% macro has_all(a, b) %}hasAll({{ a }}, {{ b }}){% endmacro %}
{% macro has_any(a, b) %}hasAny({{ a }}, {{ b }}){% endmacro %}
{% macro numbers_below(a) %}range(assumeNotNull({{ a }})){% endmacro %}
{% macro xor_all(a) %}groupBitXor({{ a }}){% endmacro %}
{% macro hash_number(a) %}sipHash64({{ a }}){% endmacro %}
{% macro collect_distinct(a) %}groupUniqArray({{ a }}){% endmacro %}

{% macro collect_in_order(a, key) %}
arrayMap(member -> member.2, arraySort(groupArray(({{ key }}, assumeNotNull({{ a }})))))
{% endmacro %}

{# A plain subquery would see even later CTEs, in place of the tables that it names. #}
{% macro subquery(select) %}view({{ select }}){% endmacro %}

{% macro create_scratch(name, select) %}
CREATE TABLE {{ name }} ENGINE = MergeTree ORDER BY tuple() AS
{{ select }}
{% endmacro %}

{# Without SYNC, the data would stay on disk for eight minutes. #}
{% macro drop(name, kind) %}DROP {{ kind }} IF EXISTS {{ name }} SYNC{% endmacro %}
{% macro free(name) %}{{ drop(name, "TABLE") }}{% endmacro %}

{% macro install(name, staged, mark) %}
ALTER TABLE {{ staged }} MODIFY COMMENT {{ mark }}
;
DROP TABLE IF EXISTS {{ name }} SYNC
;
RENAME TABLE {{ staged }} TO {{ name }}
{% endmacro %}

{% macro relations(place) %}
SELECT name AS tablename, comment AS table_comment
FROM system.tables
WHERE database = {{ place.schema or "currentDatabase() OR is_temporary" }}
{% endmacro %}

{% macro column_types(select) %}
DESCRIBE (
{{ select }}
)
{% endmacro %}

{% macro as_text(select, columns) %}
SELECT * REPLACE (
{% for column, is_array in columns.items() %}
    {% set text = "toValidUTF8(toString(%s))" % ("member" if is_array else column) %}
    {{ "arrayMap(member -> %s, %s)" % (text, column) if is_array else text }} AS {{ column }}{{ "," if not loop.last }}
{% endfor %}
)
FROM (
{{ select }}
)
{% endmacro %}

{% macro comment(kind, name, mark) %}ALTER TABLE {{ name }} MODIFY COMMENT {{ mark }}{% endmacro %}
