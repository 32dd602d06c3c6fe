-- One row per item in the source or the taxonomy, as text, and name that it is mined under.
{% if not names.depths %}
SELECT {{ matchable("labels.code") }} AS code, labels.shown AS item FROM {{ names.labels }} AS labels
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
    FROM {{ names.taxonomy.spellings }}
),

pairs AS (
    SELECT spellings.code_text, levels.shown AS shown_as
    FROM spellings
    JOIN {{ names.taxonomy.levels }} AS levels ON levels.code = spellings.code
    {% for depth in names.depths if depth %}
    UNION ALL
    SELECT code_text, group_{{ depth }} AS shown_as FROM {{ names.taxonomy.groups }} WHERE group_{{ depth }} IS NOT NULL
    {% endfor %}
)

SELECT DISTINCT code_text AS code, shown_as AS item FROM pairs
{% endif %}
