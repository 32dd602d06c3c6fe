{% set like = "postgres_results" %}
{% set longest_name = 63 %}
{% set has_transactions = true %}
{% set numbers_rows_freely = true %}
{% set packs_paths_sooner = false %}
{# Compiling a statement takes longer than it saves. Our tables need only rough statistics. And a
   small table often leads to much work, which the workers should do rather than pass up. #}
{% set settings = {
    "jit": "off",
    "default_statistics_target": "10",
    "min_parallel_table_scan_size": "64",
    "parallel_setup_cost": "100",
    "parallel_tuple_cost": "0.001",
    "enable_memoize": "off",
} %}

{% macro and_bits(a, b) %}({{ a }} & {{ b }}){% endmacro %}
{% macro xor_bits(a, b) %}({{ a }} # {{ b }}){% endmacro %}
{% macro shift_left(a, b) %}({{ a }} << CAST({{ b }} AS INTEGER)){% endmacro %}
{% macro count_bits(a) %}bit_count(CAST({{ a }} AS BIT(64))){% endmacro %}
{% macro divide(a, b) %}({{ a }} / {{ b }}){% endmacro %}
{% macro has_all(a, b) %}({{ a }} @> {{ b }}){% endmacro %}
{% macro has_any(a, b) %}({{ a }} && {{ b }}){% endmacro %}
{% macro numbers_below(a) %}ARRAY(SELECT generate_series(0, {{ a }} - 1)){% endmacro %}
{% macro split_text(a, b) %}string_to_array({{ a }}, {{ b }}){% endmacro %}
{% macro hash_number(a) %}hashint8extended({{ a }}, 0){% endmacro %}
{# IS NOT DISTINCT FROM cannot be hashed, and would make a join quadratic. #}
{% macro same_value(a, b) %}ARRAY[{{ a }}] = ARRAY[{{ b }}]{% endmacro %}
{% macro type_of(a) %}CAST(pg_typeof({{ a }}) AS TEXT){% endmacro %}
{% macro collect_distinct(a) %}array_agg(DISTINCT {{ a }}){% endmacro %}

{# In the select list, unnest would keep everything above it out of the parallel workers. #}
{% macro unnest_join(array) %}unnest({{ array }}) AS unnested (element){% endmacro %}
{% set unnested_value = "unnested.element" %}

{# Unlogged, not temporary: parallel workers cannot read a temporary table. #}
{% macro create_scratch(name, select) %}
CREATE UNLOGGED TABLE {{ name }} AS
{{ select }}
;
ANALYZE {{ name }}
{% endmacro %}

{# A dropped table keeps its disk until the commit, but one truncated here frees it at once. #}
{% macro free(name) %}TRUNCATE {{ name }}{% endmacro %}

{% macro array_types(ids) %}
SELECT oid AS id FROM pg_type WHERE typcategory = 'A' AND oid IN ({{ ids | join(", ") }})
{% endmacro %}

{# With no schema, whatever the search path shows: a result must not hide a user's table. #}
{% macro relations(place) %}
SELECT relname AS tablename, obj_description(pg_class.oid, 'pg_class') AS table_comment
FROM pg_class
JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
{% if place.schema %}
    AND nspname = {{ place.schema }}
{% else %}
    AND (nspname = ANY (current_schemas(false)) OR pg_namespace.oid = pg_my_temp_schema())
{% endif %}
{% endmacro %}

{% macro get_settings() %}
SELECT {% for name in settings %}current_setting('{{ name }}') AS {{ name }}{{ ", " if not loop.last }}{% endfor %}
{% endmacro %}

{% macro set_settings(values) %}
SELECT {% for name in values %}set_config('{{ name }}', {{ values[name] }}, true){{ ", " if not loop.last }}{% endfor %}
{% endmacro %}

{# Under a snapshot, DELETE would miss the rows of a run that finished meanwhile. #}
{% macro see_other_runs() %}SET TRANSACTION ISOLATION LEVEL READ COMMITTED{% endmacro %}

{# Otherwise a killed client's statement would run to its end, holding disk and locks.
   A server on Windows refuses the setting. #}
{% macro stop_with_client() %}SET LOCAL client_connection_check_interval = '500ms'{% endmacro %}

{% macro begin_script() %}
BEGIN
;
{{ see_other_runs() }}
{% for name in settings %}
;
SET LOCAL {{ name }} = {{ settings[name] }}
{% endfor %}
{% endmacro %}

{% macro end_script() %}COMMIT{% endmacro %}
