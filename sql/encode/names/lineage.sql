{% set depths = range(1, prefixes | length) %}
-- One row per item in the source and line of ancestors that it has.
SELECT
    item.code,
{% for depth in depths %}
    -- Some engines fill an unmatched row with '', not NULL.
    nullif(named.group_{{ depth }}, '') AS name_{{ depth }},
{% endfor %}
    {{ prefixes[0] }} || item.shown AS name_0
FROM {{ labels }} AS item
JOIN {{ spellings }} AS spelling ON spelling.code = item.code
LEFT JOIN {{ groups }} AS named ON named.code_text = spelling.loose_text
