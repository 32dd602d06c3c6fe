{% set identity = (by + keys) | join(", ") %}
-- One row per transaction. One that spans segments is a transaction in each.
WITH grouped AS (
    SELECT
{% if rows.is_weighted %}
        min(CAST(weight AS DOUBLE)) AS lightest,
        max(CAST(weight AS DOUBLE)) AS heaviest,
        count(*) - count(weight) AS unweighted_rows,
{% endif %}
        {{ identity }}
    FROM {{ rows }}
    WHERE {{ keys | join(" IS NOT NULL AND ") }} IS NOT NULL
    GROUP BY {{ identity }}
)

SELECT
    grouped.*,
{% if by %}
    CAST(dense_rank() OVER (ORDER BY {{ by | join(" ASC, ") }} ASC) AS INTEGER) AS segment,
{% endif %}
    row_number() OVER () AS id
FROM grouped
