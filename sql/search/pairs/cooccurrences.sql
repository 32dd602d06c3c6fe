{% import "search/pairs/cells.sql" as cells with context %}
{# Where each cell has a bucket to itself, the engine can count the buckets in a plain array. #}
{% set cell = "occurrences.bucket" if bucket_count and not buckets else "occurrences.cell" %}
-- One row per frequent cell of the co-occurrence table.
WITH {{ cells.occurrences() }}

SELECT {{ cell }} AS cell, {{ counted(lines) }} AS support_count
FROM occurrences
{% if buckets %}
JOIN {{ buckets }} AS full_enough ON full_enough.bucket = occurrences.bucket
{% endif %}
GROUP BY {{ cell }}
HAVING {{ cells.are_enough(min_count, lines) }}
