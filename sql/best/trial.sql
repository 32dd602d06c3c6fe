{% set trial = "greatest(floor_count, %sCAST(ceil(CAST(trial AS DOUBLE) / %d) AS BIGINT))" % ("longer_count, " * is_longer, divisor) %}
{% if segments %}
-- One row per segment, with the count to search at in this round.
SELECT
    {% for column in segments.columns %}
    segments.{{ column }},
    {% endfor %}
    segments.segment,
    segments.transactions,
    greatest(coalesce({{ trial }}, 0), segments.min_count) AS min_count,
    segments.is_mined
FROM {{ segments }} AS segments
LEFT JOIN {{ floors }} AS floors ON floors.segment = segments.segment
{% else %}
-- One row: the lowest count to search at in this round, and how many segments have a lower floor.
SELECT
    coalesce(min({{ trial }}), 1) AS lowest,
    count(CASE WHEN {{ trial }} > floor_count THEN 1 END) AS unsettled
FROM {{ floors }}
{% endif %}
