-- One row per row of a text file, under the columns' own names, with their values converted.
{% from "read/files/spellings.sql" import converted %}
SELECT
{% for name, stored, conversion in columns %}
    {{ converted("stored." ~ stored, conversion) }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }} AS stored
