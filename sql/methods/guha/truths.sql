-- One row per category and literal that it makes true. A missing value makes none true.
SELECT category.shown AS code, literal.literal AS shown
FROM {{ literals }} AS literal
JOIN {{ categories }} AS category ON category.column_number = literal.column_number
LEFT JOIN {{ sets }} AS member
    ON member.column_number = literal.column_number
    AND member.set_size = literal.set_size
    AND member.set_key = literal.set_key
    AND member.shown = category.shown
WHERE CASE WHEN member.set_size > 0 THEN 0 ELSE 1 END = literal.is_negated
