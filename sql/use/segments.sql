{% import "use/macros.sql" as use %}
-- One row per segment that was mined, as text.
SELECT {{ use.stored_segment(run, "stored") }}stored.transactions FROM {{ segments }} AS stored WHERE status = 'mined'
