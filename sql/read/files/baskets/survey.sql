-- One row: the last line, the first on which a quote is left open, and the comments.
SELECT
    max(line) AS last_line,
    (SELECT cells FROM {{ lines }} ORDER BY line DESC LIMIT 1) AS last_cells,
    min(line) FILTER (is_misquoted) AS misquoted,
    count(*) FILTER (is_comment) AS comments,
    min(line) FILTER (is_comment) AS first_comment
FROM {{ lines }}
