-- The commonest items, as text.
SELECT spelling FROM {{ spellings }} ORDER BY popularity DESC LIMIT {{ most }}
