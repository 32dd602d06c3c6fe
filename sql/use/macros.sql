{% from "store/order.sql" import by_measure %}
{# `run` has the stored run's tables and segment columns. `baskets` has the new rows: a relation with
   `name`, some key columns, and by_0, by_1 and so on. `run.has_same_items` and
   `run.has_same_by` say which of those have the run's own types. #}

{# by_0, by_1 and so on, each followed by a comma. #}
{% macro by_columns(run, alias) -%}
{% for column in run.by %}{{ alias }}.by_{{ loop.index0 }}, {% endfor %}
{%- endmacro %}

{% macro stored_segment(run, alias) -%}
{% for column in run.by %}{{ comparable(alias ~ "." ~ column, run.has_same_by[loop.index0]) }} AS by_{{ loop.index0 }}, {% endfor %}
{%- endmacro %}

{% macro in_same_segment(run, one, other) -%}
{% for column in run.by %} AND {{ one }}.by_{{ loop.index0 }} IS NOT DISTINCT FROM {{ other }}.by_{{ loop.index0 }}{% endfor %}
{%- endmacro %}

{# Whether a stored row is in the segment whose values are spelled so. #}
{% macro is_in(run, alias, segment) -%}
true{% for column in run.by %} AND CAST({{ alias }}.{{ column }} AS TEXT) IS NOT DISTINCT FROM {{ segment[loop.index0] }}{% endfor %}
{%- endmacro %}

{# Which column of attributes an item belongs to, from 1. A basket has one value in each. #}
{% macro attribute_of(run, text) -%}
CASE{% for pattern in run.attributes %} WHEN regexp_matches({{ text }}, {{ pattern }}) THEN {{ loop.index }}{% endfor %} ELSE 0 END
{%- endmacro %}

{# The order in which rules claim an item. #}
{% macro precedence(ranking, engine) -%}
{{ by_measure(ranking) }}, confidence DESC, lift DESC, array_length(antecedent) ASC,
            {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("consequent") }} ASC
{%- endmacro %}

{# CTEs: `known` numbers the run's items from the most popular on, and `codes` says which of them
   each spelling in new rows stands for. #}
{% macro known_items(run, guard=none) -%}
known AS (
    SELECT
        {{ stored_segment(run, "stored") }}stored.item, stored.{{ "code" if run.has_codes else "item" }} AS code,
{% if run.attributes %}
        {{ attribute_of(run, "stored.item") }} AS attribute_number,
{% endif %}
        CAST(row_number() OVER (ORDER BY stored.support_count DESC, stored.item ASC{% for column in run.by %}, stored.{{ column }} ASC{% endfor %}) AS INTEGER) AS id
    FROM {{ run.items }} AS stored
{% if guard %}
    -- A later run with other segments or names would make this view wrong, so it fails instead.
    WHERE (
        SELECT CAST(CASE
            WHEN segment_columns = {{ guard }} AND (item_count = 0 OR {{ "NOT " if not run.names }}name_count > 0) THEN '1'
            ELSE 'sqlmine: create this view again for run ' || run_id
        END AS INTEGER)
        FROM {{ run.summary }}
    ) = 1
{% endif %}
),

codes AS (
{% if run.has_taxonomy %}
    SELECT {{ by_columns(run, "known") }}known.id, renamed.code
    FROM known
    JOIN {{ run.names }} AS renamed ON renamed.item = known.item
{% else %}
    SELECT {{ by_columns(run, "known") }}known.id, {{ comparable("known.code", run.has_same_items) }} AS code FROM known
{% endif %}
)
{%- endmacro %}

{# CTEs that end in `coded`: one row per new row and known item that it stands for, or with an id of 0. #}
{% macro coded(run, baskets, lines=none) -%}
spelled AS (
    SELECT
{% for column in run.by %}
        {{ comparable("line.by_%d" % loop.index0, run.has_same_by[loop.index0]) }} AS by_{{ loop.index0 }},
{% endfor %}
        {{ baskets.columns | of("line") }},
        line.name,
{% if run.has_taxonomy %}
        CASE WHEN listed.is_listed = 1 THEN listed.code ELSE {{ matchable("line.name") }} END AS code
    FROM {{ lines or baskets }} AS line
    LEFT JOIN (SELECT DISTINCT code, 1 AS is_listed FROM {{ run.names }}) AS listed ON listed.code = CAST(line.name AS TEXT)
{% else %}
        {{ comparable("line.name", run.has_same_items) }} AS code
    FROM {{ lines or baskets }} AS line
{% endif %}
    WHERE {{ none_is_null("line", baskets.key_columns) }}
),

coded AS (
    SELECT {{ by_columns(run, "spelled") }}{{ baskets.columns | of("spelled") }}, spelled.name, spelled.code,
{% if run.attributes %}
        {{ attribute_of(run, "CAST(spelled.name AS TEXT)") }} AS attribute_number,
{% endif %}
        coalesce(codes.id, 0) AS id
    FROM spelled
    LEFT JOIN codes ON codes.code = spelled.code{{ in_same_segment(run, "codes", "spelled") }}
)
{%- endmacro %}

{# CTEs: `ranked` numbers the rules, and `sides` has a row per rule and item, with `is_right`. #}
{% macro numbered_rules(run, ranking, engine) -%}
ranked AS (
    SELECT
        {{ stored_segment(run, "stored") }}stored.antecedent, stored.consequent, stored.support, stored.confidence, stored.lift,
{% for column in run.by %}
        stored.{{ column }} AS own_{{ loop.index0 }},
{% endfor %}
        row_number() OVER (ORDER BY {{ precedence(ranking, engine) }}{% for column in run.by %}, stored.{{ column }} ASC{% endfor %}) AS priority
    FROM {{ run.rules }} AS stored
),

members AS (
    SELECT {{ by_columns(run, "ranked") }}priority, 0 AS is_right, unlist(antecedent) AS member FROM ranked
    UNION ALL
    SELECT {{ by_columns(run, "ranked") }}priority, 1 AS is_right, unlist(consequent) AS member FROM ranked
),

sides AS (
    SELECT members.priority, members.is_right, known.id{{ ", known.attribute_number" if run.attributes }}
    FROM members
    JOIN known ON known.item = members.member{{ in_same_segment(run, "known", "members") }}
)
{%- endmacro %}

{# In a taxonomy, `_items` has no codes. This joins `own_codes`, where an item stands for one code. #}
{% macro with_codes(run, item) -%}
{% if run.has_labels and run.has_taxonomy %}
LEFT JOIN (SELECT item AS coded_item, min(code) AS own_code FROM {{ run.names }} GROUP BY item HAVING count(*) = 1) AS own_codes
    ON own_codes.coded_item = {{ item }}
{%- endif %}
{%- endmacro %}

{% macro code_of(run, alias) -%}
{{ "nullif(own_codes.own_code, '')" if run.has_taxonomy else alias ~ ".code" }}
{%- endmacro %}
