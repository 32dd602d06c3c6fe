-- One row per source row, with its transaction's number, or NULL if a part of its key is missing.
SELECT
    {{ columns | of("line") }},
{% if segments %}
    known.segment,
{% endif %}
{% if lines.is_weighted %}
    CAST(known.lightest AS BIGINT) AS weight,
{% endif %}
    -- Not the bare id: some engines fill an unmatched row with 0.
    CASE WHEN {{ none_is_null("line", keys) }} THEN known.id END AS transaction_id
FROM {{ lines }} AS line
LEFT JOIN {{ numbered }} AS known
{% for key in keys %}
    {{ "ON" if loop.first else "AND" }} known.{{ key }} = line.{{ key }}
{% endfor %}
{% for column in by %}
    AND known.{{ column }} IS NOT DISTINCT FROM line.{{ column }}
{% endfor %}
