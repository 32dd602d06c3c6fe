{% macro chance(count) %}least(test.{{ count }} * bands.typical_size / bands.all_sizes, 1e0){% endmacro %}
{% set key = ["itemset", "antecedent", "size", "given", "support_count"] %}
-- One row per pair, as rules/expected/counts.sql has it, were each item's chance of being in a basket in
-- proportion to that basket's size. The count is raised by the margin.
WITH sized AS (
    SELECT segment, band, transactions, total_size / transactions AS typical_size, sum(total_size) OVER (PARTITION BY segment) AS all_sizes
    FROM {{ bands }}
),

summed AS (
    SELECT
        {{ key | of("test") }},
        sum(bands.transactions * {{ chance("antecedent_count") }} * {{ chance("consequent_count") }}) AS by_chance,
        min(least(test.antecedent_count, test.consequent_count)) AS trials
    FROM {{ tests }} AS test
    JOIN {{ itemsets }} AS whole ON whole.itemset_id = test.itemset
    JOIN sized AS bands ON bands.segment = whole.segment
    WHERE bands.band > 0
    GROUP BY {{ key | of("test") }}
)

SELECT
    {{ key | join(", ") }},
    least({{ margin }}e0 * by_chance, CAST(trials AS DOUBLE)) AS expected,
    trials,
    -- There is no one table to test exactly.
    0 AS band_count,
    trials AS left_count,
    trials AS right_count,
    trials AS band_transactions
FROM summed
