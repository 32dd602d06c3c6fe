{% from "search/positions.sql" import in_planes, position %}
-- One row per class and basket that holds its first item. Baskets are numbered afresh in each
-- class, so that its bitmaps are short and dense.
WITH {% include "search/pairs/firsts.sql" %}


SELECT
    transaction_id,
    row_start,
    last_partner,
    {{ position(["first_item"], [], words * word_bits, lines, engine) }} AS position
FROM firsts
{{ in_planes(lines, weight_bits) }}
