-- At most one row: the label of a sum or a remark. Its row has nothing to mine or, in a wide
-- table, is the only total and has only figures.
{% set others = "concat(%s)" % (contents or ["'x'"]) | join(", ") %}
WITH footers AS (
    SELECT {{ label }} AS label
    FROM {{ rows }}
{% if is_wide %}
    WHERE CASE WHEN regexp_full_match({{ label }}, {{ remark }}) THEN {{ others }} = '' END
    UNION ALL
    SELECT min({{ label }})
    FROM {{ rows }}
    WHERE regexp_full_match({{ label }}, {{ total }})
    HAVING count(*) = 1 AND bool_and(regexp_full_match({{ others }}, '[-0-9., ]*'))
{% else %}
    WHERE {{ contents[0] }} IS NULL AND regexp_full_match({{ label }}, {{ remark }})
{% endif %}
)

SELECT label FROM footers ORDER BY label LIMIT 1
