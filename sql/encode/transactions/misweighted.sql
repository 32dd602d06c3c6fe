-- At most one row: a transaction whose rows do not agree on one whole weight.
SELECT 'sqlmine: no one whole weight for transaction number ' || CAST(id AS TEXT) AS problem, numbered.*
FROM {{ numbered }} AS numbered
WHERE unweighted_rows > 0
    OR NOT (lightest = heaviest AND lightest = floor(lightest) AND lightest BETWEEN 0 AND {{ most }})
LIMIT 1
