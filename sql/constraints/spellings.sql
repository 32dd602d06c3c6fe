-- One row per item and text that a user may call it by.
SELECT name, CAST(name AS TEXT) AS spelling, sum(line_count) AS popularity FROM {{ line_counts }} GROUP BY name
{% if labels %}
UNION ALL
SELECT shown AS name, code_text AS spelling, 0 AS popularity FROM {{ labels }}
{% endif %}
