{% set identity = (series("by_", run.by | length) + ["shown"]) | join(", ") %}
-- One row per item of the run's source, in each segment.
SELECT {{ identity }}, max(is_allowed) AS may_offer, CAST(row_number() OVER (ORDER BY {{ identity }}) AS INTEGER) AS item_id
FROM {{ named }}
WHERE shown IS NOT NULL
GROUP BY {{ identity }}
