-- One row per name that is mined and group that it lies in or, at a coarser level, contains.
WITH listed AS (
{% for mined in depths %}
    SELECT name_{{ mined }} AS mined_name, name_{{ depth }} AS group_name FROM {{ lineage }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
)

SELECT mined_name AS name, dense_rank() OVER (ORDER BY group_name ASC) AS group_id
FROM listed
WHERE mined_name IS NOT NULL AND group_name IS NOT NULL
GROUP BY mined_name, group_name
