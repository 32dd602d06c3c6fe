-- Every line, with those of the outcome hidden.
SELECT
    line.*,
    max(CASE WHEN line.is_allowed = 1{{ " OR regexp_matches(line.shown, %s)" % column if column }} THEN 1 ELSE 0 END)
        OVER (PARTITION BY line.transaction_id, line.name) AS is_hidden
FROM {{ named }} AS line
