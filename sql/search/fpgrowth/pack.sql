{% import "search/masks.sql" as masks %}
-- One row per prefix and distinct path in its pattern base. Equal paths merge, as in an FP-tree.
WITH {% include occurrences ~ ".sql" %},

paths AS (
    SELECT
        parent AS itemset_id,
        max(weight) AS weight,
{% for i in range(words) %}
        bit_or({{ masks.bit("mask_bit", i, words) }}) AS mask_{{ i }}{{ "," if not loop.last }}
{% endfor %}
    FROM occurrences
    GROUP BY parent, transaction_id
)

SELECT itemset_id, {{ masks.columns(words) }}, CAST({{ counted(lines, "paths.weight") }} AS BIGINT) AS weight
FROM paths
GROUP BY itemset_id, {{ masks.columns(words) }}
