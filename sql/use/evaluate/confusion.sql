-- One row per segment, outcome and prediction. NULL is none of the allowed values, or no rule.
WITH judged AS (
    SELECT
{% for column in by %}
        line.{{ column }},
{% endfor %}
        max(line.weight) AS transaction_weight,
        min(CASE WHEN line.is_allowed = 1 THEN line.shown END) AS actual,
        max(CASE WHEN line.is_allowed = 1 THEN line.shown END) AS other_actual,
        min(CASE WHEN offered.place > 0 THEN offered.shown END) AS predicted
    FROM {{ marked }} AS line
    LEFT JOIN {{ offered }} AS offered ON offered.transaction_id = line.transaction_id
    GROUP BY {{ (["transaction_id"] + by) | of("line") }}
)

SELECT
    {{ "dense_rank() OVER (ORDER BY %s)" % by | join(", ") if by else 1 }} AS segment,
    actual,
    predicted,
    sum(transaction_weight) AS transactions,
    count(CASE WHEN actual <> other_actual THEN 1 END) AS with_two_values
FROM judged
GROUP BY {{ (by + ["actual", "predicted"]) | join(", ") }}
