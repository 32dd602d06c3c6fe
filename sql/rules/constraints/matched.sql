-- One row per exact name that some item has, and per pattern that some item fits.
SELECT DISTINCT spelling AS exact_name, -1 AS pattern_number
FROM {{ spellings }}
WHERE {{ "spelling IN (%s)" % patterns.names | join(", ") if patterns.names else "false" }}
{% for regex in patterns.regexes %}
UNION ALL
SELECT DISTINCT '' AS exact_name, {{ loop.index0 }} AS pattern_number FROM {{ spellings }} WHERE regexp_matches(spelling, {{ regex }})
{% endfor %}
