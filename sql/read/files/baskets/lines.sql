-- One row per line of a basket file: its number and its cells, out of their quotes.
-- Lines are read whole, so that they may differ in length, and on one thread, to keep their order.
{% from "read/files/macros.sql" import strictly %}
{% set spaces = "" if is_spaced else " *" %}
WITH numbered AS (
    SELECT
        {{ skip }} + row_number() OVER () AS line,
        -- Joined files each bring a byte-order mark.
        CASE WHEN starts_with(c0, chr(65279)) THEN c0[2:] ELSE c0 END AS text
    FROM read_csv(
        {{ path }},
        columns = {c0: 'VARCHAR'}, delim = '', quote = '', escape = '',
        parallel = false, max_line_size = 32000000, buffer_size = 32000000,
        {{ strictly(is_gzip, skip) }}
    )
),

split AS (
    SELECT
        line,
        regexp_matches(text, {{ comment }}) AS is_comment,
        contains(text, '"') AND NOT is_comment AS has_quotes,
        CASE
            WHEN has_quotes THEN regexp_extract_all(
                text || {{ separator }},
                '({{ spaces }}"(?:[^"]|"")*"{{ spaces }}|[^' || {{ marks }} || ']*)[' || {{ marks }} || ']',
                1
            )
            ELSE string_split({{ "replace(text, chr(9), ' ')" if is_spaced else "text" }}, {{ separator }})
        END AS pieces
    FROM numbered
    WHERE text IS NOT NULL
)

SELECT
    line,
    is_comment,
    CASE
        WHEN has_quotes THEN list_transform(pieces, lambda piece: CASE
            WHEN starts_with(ltrim(piece), '"') THEN replace(trim(piece)[2:-2], '""', '"')
            ELSE piece
        END)
        ELSE pieces
    END AS cells,
    CASE
        WHEN has_quotes THEN len(list_filter(pieces, lambda piece:
            starts_with(ltrim(piece), '"') AND NOT regexp_full_match(piece, ' *"([^"]|"")*" *')
        )) > 0
    END AS is_misquoted
FROM split
