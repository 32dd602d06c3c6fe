{% from "measures/macros.sql" import cells, measure %}
-- One row per segment. Where it has its {{ top }} rules, no itemset under the new floor can better them.
WITH {{ cells(rules) }},

worst AS (
    SELECT segment, max(n) AS size, min(a) AS least_support, min({{ measure("leverage") }}) AS lowest
    FROM cells
    GROUP BY segment
    HAVING count(*) >= {{ top }}
)

SELECT
    known.segment,
    known.trial,
    greatest(known.floor_count, CAST(coalesce(
{% if rank_by == "support" %}
        worst.least_support,
{% else %}
        -- A rule of support m has a leverage of at most m (1 - m). Rounding must not raise the floor.
        ceil(2 * worst.size * worst.lowest / (1 + sqrt(greatest(1 - 4 * worst.lowest, 0) + 1e-12)) * (1 - 1e-9)),
{% endif %}
        0e0
    ) AS BIGINT)) AS floor_count,
    {{ "0e0" if rank_by == "support" else "greatest(known.least_leverage, coalesce(worst.lowest, 0) * (1 - 1e-9))" }} AS least_leverage
FROM {{ floors }} AS known
LEFT JOIN worst ON worst.segment = known.segment
