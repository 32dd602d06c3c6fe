-- One row per set of keys that a record has, the commonest first.
SELECT json_type(record) AS kind, json_keys(record) AS names
FROM {{ records }}
GROUP BY ALL
ORDER BY count(*) DESC, names ASC
