{% import "search/masks.sql" as masks %}
{% from "encode/macros.sql" import counted %}
-- One row per prefix and distinct path in its pattern base. Equal paths merge, as in an FP-tree.
WITH {% include holdings ~ ".sql" %},

paths AS (
    SELECT
        parent AS node,
{% if lines.is_weighted %}
        weight,
{% endif %}
{% for i in range(words) %}
        bit_or({{ masks.bit("slot", i, words) }}) AS mask_{{ i }}{{ "," if not loop.last }}
{% endfor %}
    FROM holdings
    GROUP BY parent, transaction_id{{ ", weight" if lines.is_weighted }}
)

SELECT node, {{ masks.columns(words) }}, CAST({{ counted(lines, "paths") }} AS BIGINT) AS weight
FROM paths
GROUP BY node, {{ masks.columns(words) }}
