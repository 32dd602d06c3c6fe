{% set is_named = false %}
-- One row per rule that passes every filter.
WITH {% include "rules/selected.sql" %}


SELECT * FROM selected
