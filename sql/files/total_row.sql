-- At most one row: the label of a row of sums. It has no item or, in a wide table, only figures.
{% if empty %}
SELECT {{ label }} AS label
FROM {{ rows }}
WHERE {{ empty }} IS NULL AND regexp_full_match({{ label }}, {{ words }})
LIMIT 1
{% else %}
SELECT min({{ label }}) AS label
FROM {{ rows }}
WHERE regexp_full_match({{ label }}, {{ words }})
HAVING count(*) = 1 AND bool_and(regexp_full_match(concat('', {{ (figures or ["'x'"]) | join(", ") }}), '[-0-9., ]*'))
{% endif %}
