{% from "search/positions.sql" import in_planes, numbered, position, words_per_stratum %}
-- One row per transaction and bit that stands for it.
{% if strata %}
WITH numbered AS (
    SELECT transaction_id, stratum, {{ position(["stratum"], [], word_bits, lines, engine) }} AS position
    FROM {{ strata }} AS member
    {{ in_planes(lines, weight_bits) }}
)
{% else %}
WITH {{ numbered(lines, word_bits, weight_bits, engine) }}
{% endif %}

SELECT
    transaction_id,
    position // {{ word_bits }}{{ " + stratum * %d" % words_per_stratum if strata }} AS word,
    CAST(1 AS BIGINT) << (position % {{ word_bits }}) AS own_bit
FROM numbered
