"""Spark with two executors, each in a process of its own."""

from contextlib import contextmanager

from tests.support.engines.servers import start_spark
from tests.support.engines.warehouse import Warehouse


class Cluster(Warehouse):
    def load(self, baskets, table="lines"):
        super().load(baskets, table)
        # Only sqlmine's own tasks count.
        self.before = self.tasks_done()

    def after_a_test(self):
        after = self.tasks_done()
        busy = {name for name in after if after[name] > self.before.get(name, 0)}
        assert busy == {"0", "1"}, f"Both executors must take part, not only {busy}."

    def tasks_done(self):
        """{executor: tasks}. The web UI is off, so this asks the store behind it."""
        context = self.db.sparkContext._jsc.sc()
        context.listenerBus().waitUntilEmpty()
        listed = context.statusStore().executorList(True)
        executors = map(listed.apply, range(listed.size()))
        return {each.id(): each.completedTasks() for each in executors}


@contextmanager
def start_spark_cluster():
    with start_spark("local-cluster[2,1,1024]", **{"spark.executor.memory": "1g"}) as spark:
        yield Cluster(spark.db, spark.dialect, spark.url)
