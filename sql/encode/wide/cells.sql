-- One row per cell that is not empty. Its name is its column's number in five digits, then its text.
WITH spread AS (
    SELECT
        {{ columns | of("line") }},
{% if is_onehot %}
        -- Most flags are off, and joining the rest is far quicker than an array of them all.
        -- Engines limit how many arguments a function takes, hence the nesting.
        unlist(string_split(coalesce(concat(
    {% for block in range(width) | batch(4900) %}
            concat(
        {% for group in block | batch(70) %}
                concat(
            {% for number in group %}
                {% set text = "CAST(line.cell_%d AS TEXT)" % number %}
                    CASE WHEN {{ text }} NOT IN ('0', 'false', '0.0') THEN '|{{ "%05d" % number }}' || replace({{ text }}, '|', '/') ELSE '' END,
            {% endfor %}
                ''),
        {% endfor %}
            ''),
    {% endfor %}
        ''), ''), '|')) AS cell
{% else %}
        unlist([
    {% for number in range(width) %}
            '{{ "%05d" % number }}' || CAST(line.cell_{{ number }} AS TEXT){{ "," if not loop.last }}
    {% endfor %}
        ]) AS cell
{% endif %}
    FROM {{ lines }} AS line
    WHERE line.transaction_id IS NOT NULL AND line.weight > 0
)

SELECT {{ columns | of("spread") }}, CAST(cell AS TEXT) AS name
FROM spread
WHERE cell <> ''
