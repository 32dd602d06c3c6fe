{% from "search/positions.sql" import weight_of %}
-- One row per item and transaction: the total of its lines.
WITH {% include "cover/held.sql" %}


SELECT
    name_rank,
    word,
    own_bit,
    coalesce(sum(CAST(amount AS DOUBLE)), 0){{ " * " ~ weight_of("word") if lines.is_weighted }} AS line_total
FROM held
GROUP BY name_rank, word, own_bit
-- Rows that will be joined lie together.
ORDER BY name_rank ASC, word ASC
