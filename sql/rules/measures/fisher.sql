{% from "rules/measures/saddle_point.sql" import stirling, surprise %}
{% from "rules/measures/macros.sql" import cells %}
{% set counts = "support_count, antecedent_count, consequent_count, transactions" %}
{% set block = 16 %}
{# The terms of a block from the j-th on, as multiples of that one: Horner's scheme. #}
{% macro terms_from(j) -%}
(1{% if j + 1 < block %} + (x - {{ j }}) * (y - {{ j }}) / ((w + {{ j + 1 }}) * (z + {{ j + 1 }})) * {{ terms_from(j + 1) }}{% endif %})
{%- endmacro %}
-- One row per two-by-two table, with the logarithm of Fisher's upper tail. One whose tail is
-- certain has no row.
WITH {{ cells(tables) }},

-- Terms are summed away from the mean, where they fall. Under it, that is the opposite tail.
tails AS (
    SELECT
        {{ counts }},
        CASE WHEN a * n > r * k THEN 1 ELSE 0 END AS is_upper,
        CASE WHEN a * n > r * k THEN a ELSE b + 1 END AS a0,
        CASE WHEN a * n > r * k THEN b ELSE a - 1 END AS b0,
        CASE WHEN a * n > r * k THEN c ELSE d - 1 END AS c0,
        CASE WHEN a * n > r * k THEN d ELSE c + 1 END AS d0,
        7 * sqrt(r * s * k * l / (n * n * n)) + 25 AS most_terms
    FROM cells
    WHERE a > 0 AND d > 0
),

shaped AS (
    SELECT
        tails.*,
        ln((a0 + 1) * (d0 + 1) / greatest(b0 * c0, 1)) AS slope,
        1 / (b0 + 1) + 1 / (c0 + 1) + 1 / (a0 + most_terms) + 1 / (d0 + most_terms) AS curvature,
        (a0 + b0) * (a0 + c0) / transactions AS expected_a,
        (a0 + b0) * (b0 + d0) / transactions AS expected_b,
        (c0 + d0) * (a0 + c0) / transactions AS expected_c,
        (c0 + d0) * (b0 + d0) / transactions AS expected_d
    FROM tails
),

-- Enough blocks of terms for the last to be under e^-20 of the first.
blocks AS (
    SELECT
        shaped.*,
        {{ surprise("a0", "b0", "c0", "d0") }} AS first_surprise,
        {{ stirling("(a0 + b0)") }} + {{ stirling("(c0 + d0)") }}
        + {{ stirling("(a0 + c0)") }} + {{ stirling("(b0 + d0)") }}
        - {{ stirling("(a0 + b0 + c0 + d0)") }} AS log_margins,
        unnest(range(CAST(floor(
            least(1 + (sqrt(slope * slope + 40 * curvature) - slope) / curvature, b0, c0) / {{ block }}
        ) AS INTEGER) + 1)) AS block_number
    FROM shaped
),

starts AS (
    SELECT
        blocks.*,
        a0 + {{ block }} * block_number AS w,
        b0 - {{ block }} * block_number AS x,
        c0 - {{ block }} * block_number AS y,
        d0 + {{ block }} * block_number AS z
    FROM blocks
),

-- A block is its first term times the ratios between neighbours, all as multiples of the very first.
totals AS (
    SELECT
        {{ counts }}, is_upper,
        max(log_margins - first_surprise) + ln(sum(
            CASE WHEN block_number = 0 THEN 1 ELSE exp(greatest(first_surprise - {{ surprise("w", "x", "y", "z") }}, -100)) END
            * {{ terms_from(0) }}
        )) AS log_tail
    FROM starts
    GROUP BY {{ counts }}, is_upper
)

SELECT
    {{ counts }},
    CASE WHEN is_upper = 1 THEN log_tail ELSE ln(greatest(1 - exp(greatest(log_tail, -100)), 1e-100)) END AS fisher
FROM totals
