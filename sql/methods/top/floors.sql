{% from "rules/measures/macros.sql" import cells %}
-- One row per segment. Where it has its {{ top }} rules, no itemset under the new floor can better them.
WITH {{ cells(rules) }},

worst AS (
    SELECT segment, max(n) AS total, min(a) AS least_support, min({{ "greatest(a - expected - 1e-6, 0) * n" if rank_by == "excess_count" else "a * n - r * k" }}) AS least_excess
    FROM cells
    GROUP BY segment
    HAVING count(*) >= {{ top }}
),

bounded AS (
    SELECT
        worst.*,
{% if rank_by == "support" %}
        least_support AS least_count
{% else %}
        -- A rule of count a exceeds chance by at most a (n - a). Rounding must not raise the floor.
        ceil(2 * least_excess / (total + sqrt(greatest(total * total * (1 + 1e-12) - 4 * least_excess, 0))) * (1 - 1e-9)) AS least_count
{% endif %}
    FROM worst
)

SELECT
    known.segment,
    known.trial,
    greatest(known.floor_count, CAST(coalesce(bounded.least_count, 0e0) AS BIGINT)) AS floor_count,
    -- A longer rule than these loses a tie, so it must be able to do strictly better.
    CAST(coalesce(CASE
{% if rank_by == "support" %}
        WHEN total > 0 THEN least_count + 1
{% else %}
        WHEN total > 0 AND least_excess >= floor(total * total / 4) THEN total + 1
        WHEN total > 0 AND least_excess >= least_count * (total - least_count) THEN least_count + 1
{% endif %}
    END, 0e0) AS BIGINT) AS longer_count,
    {{ "0e0" if rank_by != "leverage" else "greatest(known.least_leverage, coalesce(least_excess / greatest(total * total, 1), 0) * (1 - 1e-9))" }} AS least_leverage
FROM {{ floors }} AS known
LEFT JOIN bounded ON bounded.segment = known.segment
