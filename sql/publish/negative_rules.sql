{% include "publish/rules.sql" %}
