-- One row per item that is likely to distort the rules, up to {{ most }} of each kind.
WITH spelled AS (
    SELECT CAST(name AS TEXT) AS spelling, line_count FROM {{ line_counts }}
),

words AS (
    SELECT lower(spelling) AS word, min(spelling) AS one, max(spelling) AS other, sum(line_count) AS total
    FROM spelled
    GROUP BY lower(spelling)
    HAVING sum(line_count) >= {{ min_count }}
),

found AS (
    SELECT 'case' AS kind, one, other, total FROM words WHERE one <> other
    UNION ALL
    SELECT 'placeholder' AS kind, one, other, total
    FROM words
    WHERE trim(word) IN ('', '{{ placeholders | join("', '") }}')
{% if has_levels %}
        OR {% for word in placeholders %}word LIKE '%={{ word }}'{{ " OR " if not loop.last }}{% endfor %}

{% endif %}
    UNION ALL
    SELECT 'everywhere' AS kind, CAST(item.name AS TEXT) AS one, '' AS other, sum(level.support_count) AS total
    FROM {{ itemsets }} AS level
    JOIN {{ items }} AS item ON item.itemset_id = level.itemset_id
    WHERE level.size = 1
    GROUP BY item.name
    HAVING sum(level.support_count) = {{ transactions }}
),

ranked AS (
    SELECT
        found.*,
        count(*) OVER (PARTITION BY kind) AS suspects,
        row_number() OVER (PARTITION BY kind ORDER BY total DESC, one ASC) AS place
    FROM found
)

SELECT kind, one, other, suspects FROM ranked WHERE place <= {{ most }} ORDER BY kind ASC, place ASC
