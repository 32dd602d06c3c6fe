{% set identity = (by + keys) | join(", ") %}
-- One row per transaction. One that spans segments is a transaction in each.
WITH grouped AS (
    SELECT
{% if rows.is_weighted %}
        min(CAST(weight AS DOUBLE)) AS lightest,
        max(CAST(weight AS DOUBLE)) AS heaviest,
        count(*) - count(weight) AS unweighted_rows,
{% endif %}
{% if normal %}
        avg(CAST(context AS DOUBLE)) AS context_value,
{% endif %}
        {{ identity }}
    FROM {{ rows }} AS line
    WHERE {{ none_is_null("line", keys) }}
    GROUP BY {{ identity }}
){% if normal %},

banded AS (
    SELECT
        grouped.*,
        CAST(CASE
            WHEN context_value < {{ normal[0] }} THEN 'below'
            WHEN context_value <= {{ normal[1] }} THEN 'normal'
            WHEN context_value < 1e300 THEN 'above'
            ELSE 'unknown'
        END AS TEXT) AS {{ segments[-1] }}
    FROM grouped
){% endif %}


SELECT
    known.*,
{% if segments %}
    CAST(dense_rank() OVER (ORDER BY {{ segments | ascending }}) AS INTEGER) AS segment,
{% endif %}
    row_number() OVER () AS id
FROM {{ "banded" if normal else "grouped" }} AS known
