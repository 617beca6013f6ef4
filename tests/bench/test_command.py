"""How `shortfuse bench` shares out its jobs, on a chip that answers at once."""

from shortfuse.tools.commands import bench
from shortfuse.tools.lab.bench import jobs


class Instant:
    emulated = True

    def run(self, job, on_done):
        game = job.fields["cases"][0]["game"]
        for _ in range(job.steps):
            on_done(job.part)
        return {game: {"table": len(game)}} if job.part == "heap" else {job.part: game}


def test_each_game_gets_the_readings_of_its_own_jobs():
    readings = bench._measure(Instant(), ["boom", "explosiv"], ["heap", "cursor"], jobs.Plan(emulated=True))
    assert readings == {
        "boom": {"heap": {"table": 4}, "times": "boom"},
        "explosiv": {"heap": {"table": 8}, "times": "explosiv"},
    }


def test_progress_hears_of_every_measure():
    job = jobs.times_job("explosiv", ["cursor", "menus", "heap"], jobs.Plan(emulated=True))
    steps = []
    bench._run_side_by_side(Instant(), [job, job], lambda: steps.append(1))
    assert len(steps) == 4
