-- One row per item and text that a user may call it by.
WITH known AS (
    SELECT name, CAST(name AS TEXT) AS written, sum(line_count) AS line_total FROM {{ line_counts }} GROUP BY name
{% if labels %}
    UNION ALL
    SELECT shown AS name, code_text AS written, 0 AS line_total FROM {{ labels }}
{% endif %}
)

SELECT name, written AS spelling, line_total AS popularity FROM known
