-- One row per sought item and word of transactions in which it occurs.
WITH {% include "search/cover/held.sql" %}


SELECT item, word, bit_or(own_bit) AS bits FROM held GROUP BY item, word
