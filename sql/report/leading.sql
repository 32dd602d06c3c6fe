{% from "report/macros.sql" import shown_segments %}
{% from "store/order.sql" import best_first %}
-- One row per item, pair or rule that is among the best of its segment, best first.
WITH
{% if by %}
{{ shown_segments(segments, by, most_segments) }},
{% endif %}

candidates AS (
    SELECT
{% for column in columns %}
        stored.{{ column }},
{% endfor %}
        {{ "shown.sqlmine_segment" if by else "1 AS sqlmine_segment" }}
    FROM {{ table }} AS stored
{% for column in by %}
    {{ "JOIN largest AS shown ON" if loop.first else "AND" }}
        stored.{{ column }} IS NOT DISTINCT FROM shown.{{ column }}
{% endfor %}
{% if kind == "pairs" %}
    WHERE stored.item_a < stored.item_b
{% endif %}
)

{% if by %}
, ranked AS (
    SELECT
        *,
        row_number() OVER (
            PARTITION BY sqlmine_segment ORDER BY {{ best_first(kind, ranking, engine) }}
        ) AS place,
        count(*) OVER (PARTITION BY sqlmine_segment) AS segment_rows
    FROM candidates
)

SELECT *
FROM ranked
WHERE place <= {{ limit }}
ORDER BY sqlmine_segment, place
{% else %}
SELECT *
FROM candidates
ORDER BY {{ best_first(kind, ranking, engine) }}
LIMIT {{ limit }}
{% endif %}
