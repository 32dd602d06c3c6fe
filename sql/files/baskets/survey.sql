-- One row: the first line on which a quote opens an item and does not close it, and the comments.
SELECT
    max(line) AS last_line,
    min(line) FILTER (is_misquoted) AS misquoted,
    count(*) FILTER (is_comment) AS comments,
    min(line) FILTER (is_comment) AS first_comment
FROM {{ lines }}
