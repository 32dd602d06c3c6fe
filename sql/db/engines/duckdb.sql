{# DuckDB's DDL and catalog. The templates are written in its dialect, so it respells nothing. #}

{% set has_temporary_scratch = true %}
{% set has_transactions = true %}
{# It counts buckets in an array, which is several times quicker than its hash table. #}
{% set cheap_groups = 0 %}
{% set rows_per_chunk = 8_000_000 %}
{% set indexes_arrays = true %}
{% set numbers_rows_freely = true %}
{% set has_double_words = true %}
{# The planner takes unnest to add no rows, and so would hash every pair of every basket in a join.
   It takes this one row for thousands. #}
{% set expect_many_rows = "CROSS JOIN (SELECT 1 FROM range(4096) WHERE range // 1 < 1) AS many" %}

{% macro create_scratch(name, select) %}
CREATE TEMP TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% macro create_view(name, select) %}
CREATE TEMP VIEW {{ name }} AS
{{ select }}
{% endmacro %}

{% macro replace_table(name, select) %}
CREATE OR REPLACE TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% set replaces_tables = true %}

{% macro relations(place) %}
SELECT table_name AS tablename, table_type <> 'VIEW' AS is_table, table_comment
FROM information_schema.tables
{% if place.catalog %}
WHERE lower(table_catalog) = lower({{ place.catalog }}) AND lower(table_schema) = lower({{ place.schema }})
    -- A temporary table would hide a result from this connection.
    OR table_catalog = 'temp'
{% elif place.schema %}
-- A lone qualifier may name a schema or an attached database.
WHERE table_catalog = current_database() AND lower(table_schema) = lower({{ place.schema }})
    OR lower(table_catalog) = lower({{ place.schema }}) AND table_schema = 'main'
{% else %}
WHERE table_catalog = 'temp' OR table_catalog = current_database() AND table_schema = current_schema()
{% endif %}
{% endmacro %}

{% macro begin_script() %}BEGIN{% endmacro %}
{% macro end_script() %}COMMIT{% endmacro %}

{% macro home(table) %}
SELECT schema_name, database_name FROM duckdb_tables() WHERE table_name = {{ table }}
{% endmacro %}

{% macro views() %}SELECT view_name AS name, sql FROM duckdb_views() WHERE NOT internal{% endmacro %}

{% macro database_file() %}
SELECT path FROM duckdb_databases() WHERE database_name = current_database()
{% endmacro %}

{% macro column_types(select) %}
DESCRIBE
{{ select }}
{% endmacro %}

{% macro transaction_id() %}SELECT txid_current() AS id{% endmacro %}

{% macro get_settings() %}
SELECT {% for name in varargs %}current_setting('{{ name }}') AS {{ name }}{{ ", " if not loop.last }}{% endfor %}
{% endmacro %}

{% macro set_setting(name, value) %}SET SESSION {{ name }} = {{ value }}{% endmacro %}
{% macro reset_setting(name) %}RESET SESSION {{ name }}{% endmacro %}

{# DuckDB gives each thread 122,880 rows at a time, and our tables are often shorter than that while
   each row leads to much work. The connection-local verify_parallelism hands out 2,048 at a time. #}
{% macro start_hints() %}
PRAGMA verify_parallelism
;
{{ optimizer("enable") }}
{% endmacro %}

{% macro end_hints() %}PRAGMA disable_verify_parallelism{% endmacro %}

{# On a small level, planning takes longer than the work. This switch is connection-local too. #}
{% macro optimizer(switch) %}PRAGMA {{ switch }}_optimizer{% endmacro %}
