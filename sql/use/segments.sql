-- One row per segment that was mined, as text.
SELECT {% for column in run.by %}CAST(stored.{{ column }} AS TEXT) AS by_{{ loop.index0 }}{{ ", " if not loop.last }}{% endfor %}

FROM {{ run.segments }} AS stored
WHERE stored.status = 'mined'
