{% from "encode/macros.sql" import matchable %}
-- One row per item in the source or the taxonomy, as text, and name that it is mined under.
WITH pairs AS (
{% if not named.depths or 0 in named.depths %}
    SELECT DISTINCT {{ matchable("code") }} AS code_text, {{ "name_0" if named.depths else "shown" }} AS shown_as
    FROM {{ named.lineage or named.labels }}
{% endif %}
{% for depth in named.depths if depth %}
    {{ "UNION ALL" if not loop.first or 0 in named.depths }}
    SELECT DISTINCT code_text, group_{{ depth }} AS shown_as FROM {{ named.groups }} WHERE group_{{ depth }} IS NOT NULL
{% endfor %}
)

SELECT code_text AS code, shown_as AS item FROM pairs
