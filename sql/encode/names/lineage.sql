{% from "encode/names/macros.sql" import distinguished %}
{% set depths = range(1, prefixes | length) %}
-- One row per item and line of ancestors, as level=value. A group is known by its whole path.
WITH tree AS (
    SELECT DISTINCT
{% for depth in depths %}
        nullif(CAST(level_{{ depth }} AS TEXT), '') AS group_{{ depth }},
{% endfor %}
        CAST(level_0 AS TEXT) AS code_text
    FROM {{ taxonomy }}
),

paths AS (
    SELECT
{% for depth in depths %}
        {{ prefixes[depth] }} || group_{{ depth }} AS own_{{ depth }},
        {% for above in depths[depth:] | reverse %}coalesce(group_{{ above }}, ''){{ " || ' > ' || " if not loop.last }}{% else %}''{% endfor %} AS path_{{ depth }},
{% endfor %}
        code_text
    FROM tree
),

qualified AS (
    SELECT
{% for depth in depths %}
        {{ distinguished("own_%d" % depth, "path_%d" % depth) }} AS nearly_{{ depth }},
        path_{{ depth }},
{% endfor %}
        code_text
    FROM paths
),

named AS (
    SELECT
{% for depth in depths %}
        {{ distinguished("nearly_%d" % depth, "path_%d" % depth) }} AS group_{{ depth }},
{% endfor %}
        code_text
    FROM qualified
)

SELECT
    item.code,
{% for depth in depths %}
    -- Some engines fill an unmatched row with '', not NULL.
    nullif(named.group_{{ depth }}, '') AS name_{{ depth }},
{% endfor %}
    {{ prefixes[0] }} || item.shown AS name_0
FROM {{ labels }} AS item
LEFT JOIN named ON named.code_text = item.code_text
