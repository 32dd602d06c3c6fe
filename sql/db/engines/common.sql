{# What most engines share. An engine's own file states only its differences.

   Macros hold the engine's own SQL, untranslated. A line with a lone semicolon parts statements.
   Besides these, an engine may respell any primitive in sqlmine/db/translate.py. #}

{# The longest identifier in bytes, where the engine would cut a longer one without a word. #}
{% set longest_name = none %}
{# Whether the engine replaces ${x} in a statement's text. #}
{% set has_variables = false %}
{# Whether a script is one transaction, and so never leaves scratch tables. #}
{% set has_transactions = false %}
{# Whether results are installed by CREATE OR REPLACE, and not by the macro `install`. #}
{% set replaces_tables = false %}
{# Whether scratch tables are temporary, and so in no schema. #}
{% set has_temporary_scratch = false %}
{# Up to this many pairs are counted in one pass. More are first thinned by their hash buckets. #}
{% set cheap_groups = 20_000_000 %}
{# The most rows that one statement may gather into arrays, where that cannot spill to disk. #}
{% set rows_per_chunk = none %}
{# Settings that a SELECT may carry, where the engine allows them. #}
{% set query_hints = {} %}
{# Whether picking from one long array is quicker than a join. #}
{% set indexes_arrays = false %}
{# Whether row_number() needs no ORDER BY, and runs on one machine anyway. #}
{% set numbers_rows_freely = false %}
{# Whether FP-growth's first state is quicker to build from baskets than Eclat's. #}
{% set packs_paths_sooner = true %}
{# Whether bitmaps are quicker with two words in each column, as a 128-bit integer. #}
{% set has_double_words = false %}
{# An array's type in a cursor's description, where the driver does not give arrays as lists. #}
{% set array_type_code = none %}

{# Ends each SELECT but the one that holds the user's own SQL. #}
{% macro select_ending(hints) %}{% endmacro %}

{% macro create_scratch(name, select) %}
CREATE TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% macro append(name, select) %}
INSERT INTO {{ name }}
{{ select }}
{% endmacro %}

{% macro copy(name, limit) %}SELECT * FROM {{ name }} {{ limit }}{% endmacro %}

{% macro count_rows(name) %}SELECT count(*) AS row_count FROM {{ name }}{% endmacro %}

{% macro drop(name, kind) %}DROP {{ kind }} IF EXISTS {{ name }}{% endmacro %}

{# Gives back a scratch table's space before the run ends. #}
{% macro free(name) %}DROP TABLE {{ name }}{% endmacro %}

{# The rows of a table that matters only by its name. #}
{% macro claim() %}SELECT 1 AS claimed{% endmacro %}

{# Takes away the table that marks a complete run, before the others are replaced. #}
{% macro withdraw(name, staged, mark) %}DROP TABLE IF EXISTS {{ name }}{% endmacro %}

{# Puts a staged table in a result's place. #}
{% macro install(name, staged, mark) %}
COMMENT ON TABLE {{ staged }} IS {{ mark }}
;
DROP TABLE IF EXISTS {{ name }}
;
ALTER TABLE {{ staged }} RENAME TO {{ name }}
{% endmacro %}

{# Follows FROM and a table whose arrays are unnested into many times its rows. #}
{% set expect_many_rows = "" %}

{# A SELECT as what follows FROM, in the first CTE of a statement. #}
{% macro subquery(select) %}({{ select }}){% endmacro %}

{% macro sortable(array) %}{{ array }}{% endmacro %}

{# The rest is for compiled scripts. #}
{% macro begin_script() %}{% endmacro %}
{% macro end_script() %}{% endmacro %}
{% macro wait_for_other_runs(place) %}{% endmacro %}

{# Stops a script if the staged table cannot take the result's place. #}
{% macro require_like(name, staged, mark, place, staged_place) %}{% endmacro %}

{# Stops a script if the query has rows. Each row's `problem` is text that is no number. #}
{% macro fail_on(query) %}
SELECT CAST(problem AS INTEGER) AS checked FROM (
{{ query }}
) AS problems
{% endmacro %}

{# An engine takes a comment as part of CREATE, if it has the macro `marked`, or else afterwards. #}
{% macro comment(kind, name, mark) %}COMMENT ON {{ kind }} {{ name }} IS {{ mark }}{% endmacro %}

{% macro create_marked(create, kind, name, select, mark, engine) %}
{{ create }} {{ kind }} {{ name }} {{ engine.marked(mark) if engine.marked is defined }} AS
{{ select }}
;
{{ engine.comment(kind, name, mark) if engine.marked is not defined }}
{% endmacro %}
