{% set whole = "PARTITION BY column_number" %}
{% set so_far = "PARTITION BY column_number ORDER BY amount ASC NULLS FIRST" %}
-- One row per bin of about equal frequency. A value that would overfill a bin stands alone, and
-- the other values share the bins that are left.
WITH amounts AS (
    SELECT
        column_number,
        amount,
        CAST(sum(frequency) AS DOUBLE) AS total,
        {{ chosen_by("column_number", counts) }} AS bins
    FROM {{ values }}
    WHERE amount IS NOT NULL AND column_number IN ({{ counts | join(", ") }})
    GROUP BY column_number, amount
),

marked AS (
    SELECT amounts.*, CASE WHEN total * bins > sum(total) OVER ({{ whole }}) THEN 1 ELSE 0 END AS is_alone
    FROM amounts
),

placed AS (
    SELECT
        column_number,
        amount,
        is_alone,
        sum(is_alone) OVER ({{ so_far }}) AS stretch,
        ceil(
            sum(total * (1 - is_alone)) OVER ({{ so_far }}) * (bins - sum(is_alone) OVER ({{ whole }}))
            / greatest(sum(total * (1 - is_alone)) OVER ({{ whole }}), 1)
        ) AS quantile
    FROM marked
)

SELECT column_number, is_alone, min(amount) AS low
FROM placed
GROUP BY column_number, is_alone, stretch, quantile
