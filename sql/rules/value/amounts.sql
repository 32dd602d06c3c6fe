{% from "search/positions.sql" import weighted %}
-- One row per item and transaction: the total of its lines.
WITH {% include "search/cover/held.sql" %}


SELECT
    item_id,
    word,
    own_bit,
    {{ weighted("coalesce(sum(CAST(amount AS DOUBLE)), 0)", "word", lines) }} AS line_total
FROM held
GROUP BY item_id, word, own_bit
-- Rows that will be joined lie together.
ORDER BY item_id ASC, word ASC
