{% import "use/macros.sql" as use %}
{% from "encode/macros.sql" import matchable %}
-- One row per item of the run{{ " in one segment" if segment }}, as text, with its code if it has a label.
SELECT DISTINCT {{ matchable("stored.item") }} AS spelling{{ ", %s AS code_text" % matchable("stored.code") if has_codes }}
FROM {{ run.items }} AS stored
{% if segment %}
WHERE {{ use.is_in(run, "stored", segment) }}
{% endif %}
