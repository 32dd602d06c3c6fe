# {{ generated }}
{% macro column(name, description, tests="not_null") %}
      - name: {{ name }}
        description: {{ description | tojson }}
{% if tests %}
        data_tests: [{{ tests }}]
{% endif %}
{%- endmacro %}
{% set count = column("support_count", "The transactions that hold all of these items.") %}
{% set support = column("support", "That count, as a share of all transactions.") %}
{% set all_confidence = column("all_confidence", "That count, over the largest count of any one of the items.") %}
version: 2

models:
  - name: {{ into }}_items
    description: One row per frequent item.
    columns:
{{ column("item", "The item, as the source has it.", "not_null" if is_segmented else "not_null, unique") }}
{{- count }}{{ support }}
  - name: {{ into }}_itemsets
    description: One row per frequent itemset.
    columns:
{{ column("items", "Its items, sorted.") }}
{{- column("size", "How many items it has.") }}
{{- count }}{{ support }}{{ all_confidence }}
  - name: {{ into }}_pairs
    description: Each frequent pair in both orders, and each frequent item paired with itself.
    columns:
{{ column("item_a", "One item.") }}
{{- column("item_b", "The other item.") }}
{{- count }}
  - name: {{ into }}_rules
    description: One row per rule.
    columns:
{{ column("antecedent", "The items on the left, sorted.") }}
{{- column("consequent", "The items on the right, sorted.") }}
{{- count }}
{{- column("antecedent_count", "The transactions that hold the left side.") }}
{{- column("consequent_count", "The transactions that hold the right side.") }}
{{- column("support", "The share of all transactions that hold both sides.") }}
{{- column("confidence", "Of the transactions with the left side, the share that hold the right.") }}
{{- column("lift", "How many times more often the sides meet than independence predicts.") }}
{{- column("leverage", "Support, less the support that independence predicts.") }}
{{- column("conviction", "How many times more often the rule would fail under independence. Infinite if it never fails, and NULL if it never could.", none) }}
{{- column("all_confidence", "The count of both sides, over the largest count of any one of their items.") }}
{{- column("collective_strength", "The odds that the sides agree, over those odds under independence. It may be infinite or NULL.", none) }}
  - name: {{ into }}_run
    description: One row, with the options and totals of the run.
    columns:
{{ column("format_version", "The version of these tables.", "not_null, unique") }}
{{- column("transactions", "The distinct transactions that were mined.") }}
{{- column("min_count", "The least count that meets the thresholds.") }}
{{- column("options", "The options, as JSON.") }}
  - name: {{ itemsets }}
    description: The frequent itemsets, before their items get their names back.
    columns:
{{ column("itemset_id", "A hash of the items. If two itemsets shared one, the results would be wrong.", "unique") }}
