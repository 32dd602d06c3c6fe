{% from "search/positions.sql" import numbered %}
-- One row per transaction and bit that stands for it.
WITH {{ numbered(lines, word_bits, weight_bits, engine) }}

SELECT
    transaction_id,
    position // {{ word_bits }} AS word,
    CAST(1 AS BIGINT) << (position % {{ word_bits }}) AS own_bit
FROM numbered
