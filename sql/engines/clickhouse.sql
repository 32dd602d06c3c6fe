{% set numbers_rows_freely = true %}

{# Its planner may join TID lists on the chunk alone. The rest guard against a session's own settings,
   and let the source's computed columns be found. #}
{% set select_ending %}
SETTINGS
  query_plan_optimize_join_order_limit = 0,
  cast_keep_nullable = 1,
  join_default_strictness = 'ALL',
  count_distinct_implementation = 'uniqExact',
  empty_result_for_aggregation_by_empty_set = 0,
  asterisk_include_materialized_columns = 1,
  asterisk_include_alias_columns = 1
{% endset %}
{% set ending_after_aliases = ", prefer_column_name_to_alias = 1" %}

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
