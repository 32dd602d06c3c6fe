-- One row: how many baskets a rule gave something.
SELECT count(*) AS answered FROM {{ table }} WHERE {{ reserved("rank") }} = 1 AND NOT is_fallback
