{% from "encode/macros.sql" import matchable %}
-- One row per item in the source or the taxonomy, as text, and name that it is mined under.
{% if not named.depths %}
SELECT {{ matchable("labels.code") }} AS code, labels.shown AS item FROM {{ named.labels }} AS labels
{% else %}
-- 7.0 is listed as 7, unless that is another item.
WITH spellings AS (
    SELECT
        code,
        CASE
            WHEN dense_rank() OVER (PARTITION BY loose_text ORDER BY code ASC)
                + dense_rank() OVER (PARTITION BY loose_text ORDER BY code DESC) > 2 THEN exact_text
            ELSE loose_text
        END AS code_text
    FROM {{ named.spellings }}
),

pairs AS (
    SELECT spellings.code_text, levels.shown AS shown_as
    FROM spellings
    JOIN {{ named.levels }} AS levels ON levels.code = spellings.code
    {% for depth in named.depths if depth %}
    UNION ALL
    SELECT code_text, group_{{ depth }} AS shown_as FROM {{ named.groups }} WHERE group_{{ depth }} IS NOT NULL
    {% endfor %}
)

SELECT DISTINCT code_text AS code, shown_as AS item FROM pairs
{% endif %}
