{# How PostgreSQL replaces a run's results. #}

{# Rows are replaced, not tables, so that views and grants stay, and so that a reader sees either
   the old rows or the new ones at every isolation level. #}
{% macro withdraw(name, staged, mark) %}{% endmacro %}

{% macro install(name, staged, mark) %}
CREATE TABLE IF NOT EXISTS {{ name }} (LIKE {{ staged }})
;
COMMENT ON TABLE {{ name }} IS {{ mark }}
;
DELETE FROM {{ name }}
;
INSERT INTO {{ name }} SELECT * FROM {{ staged }}
;
ANALYZE {{ name }}
{% endmacro %}

{% macro wait_for_other_runs(place) %}
SELECT pg_advisory_xact_lock(hashtext('sqlmine'), hashtext({{ place.table }}))
{% endmacro %}

{% macro columns_of(place) -%}
SELECT row_number() OVER (ORDER BY attnum) AS place, attname AS name, format_type(atttypid, atttypmod) AS type
FROM pg_attribute
WHERE attrelid = {{ relation_id(place) }} AND attnum > 0 AND NOT attisdropped
ORDER BY attnum
{%- endmacro %}

{# Tables whose rows would be deleted or changed along with a result's. #}
{% macro cascades(place) %}
SELECT CAST(CAST(conrelid AS regclass) AS TEXT) AS name
FROM pg_constraint
WHERE confrelid = {{ relation_id(place) }} AND confdeltype IN ('c', 'n', 'd')
{% endmacro %}

{% macro alter_columns(name, retyped, dropped, added) %}
DELETE FROM {{ name }}
{% for column, type in retyped %}
;
ALTER TABLE {{ name }} ALTER COLUMN {{ column }} TYPE {{ type }} USING NULL
{% endfor %}
{% for column, type in dropped %}
;
ALTER TABLE {{ name }} DROP COLUMN {{ column }}
{% endfor %}
{% for column, type in added %}
;
ALTER TABLE {{ name }} ADD COLUMN {{ column }} {{ type }}
{% endfor %}
{% endmacro %}

{% macro relation_id(place) -%}
to_regclass(format('%I.%I', {{ place.schema or "current_schema()" }}, {{ place.table }}))
{%- endmacro %}

{# INSERT would cast the items to the old type without a word, and DELETE might cascade. #}
{% macro require_like(name, staged, mark, place, staged_place) %}
SELECT CAST(concat(
    'sqlmine: the column ', coalesce(new.name, old.name), ' has changed. Drop the old results.'
) AS INTEGER)
FROM ({{ columns_of(place) }}) AS old
FULL JOIN ({{ columns_of(staged_place) }}) AS new USING (place)
WHERE {{ relation_id(place) }} IS NOT NULL AND (old.name, old.type) IS DISTINCT FROM (new.name, new.type)
UNION ALL
SELECT CAST(concat('sqlmine: a foreign key would cascade to ', name) AS INTEGER)
FROM (
{{ cascades(place) }}
) AS cascading
{% endmacro %}
