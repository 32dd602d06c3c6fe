-- At most one row: a transaction whose rows do not agree on one whole weight.
SELECT 'sqlmine: a weight is not one whole number' AS problem, numbered.*
FROM {{ numbered }} AS numbered
WHERE unweighted_rows > 0
    OR NOT (lightest = heaviest AND lightest = floor(lightest) AND lightest BETWEEN 0 AND {{ most }})
LIMIT 1
