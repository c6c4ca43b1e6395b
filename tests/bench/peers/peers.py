"""The peers in Python. See native.js for how they are called."""

import io
import statistics
import sys
import time
from pathlib import Path

import numpy as np


def put_output(name, values):
    np.asarray(values, dtype=float).tofile(name + ".out")


def timed(work, runs=11):
    result = work()
    times = []
    while len(times) < runs and sum(times) < 3000:
        start = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - start))
    put_output("ms", statistics.median(times))
    return result


def disparity(source, target, weight):
    nodes = max(source.max(), target.max()) + 1
    strength = np.bincount(source, weight, nodes) + np.bincount(target, weight, nodes)
    others = np.bincount(source, minlength=nodes) + np.bincount(target, minlength=nodes) - 1.0
    with np.errstate(divide="ignore", invalid="ignore"):
        at_ends = [others[end] * np.log1p(-weight / strength[end]) for end in (source, target)]
    log_p = np.fmin(*at_ends)
    return log_p, np.flatnonzero(log_p < np.log(0.05) - 1e-12)


def numpy():
    source, target = (np.fromfile(name).astype(np.intp) for name in ("source", "target"))
    weight = np.fromfile("weight")

    def work():
        _, kept = disparity(source, target, weight)
        return kept, source[kept], target[kept], weight[kept]

    put_output("kept", timed(work)[0])


def polars():
    import polars as pl

    text = Path("csv").read_bytes()

    def work():
        # Fresh categories, or later runs would find their labels already numbered.
        label = pl.Categorical(pl.Categories.random())
        table = pl.read_csv(text, schema={"source": label, "target": label, "weight": pl.Float64})
        source, target = (table[end].to_physical().to_numpy().astype(np.intp) for end in ("source", "target"))
        log_p, kept = disparity(source, target, table["weight"].to_numpy())
        p = np.exp(log_p[kept])
        table[kept].with_columns(p=p, log10_p=log_p[kept] / np.log(10), p_adjusted=p).write_csv(io.BytesIO())
        return kept

    put_output("kept", timed(work))


def parquet():
    import polars as pl

    data = Path("file").read_bytes()

    def work():
        ends = pl.col("source", "target").cast(pl.Categorical(pl.Categories.random())).to_physical()
        return pl.read_parquet(data).with_columns(ends)

    put_output("weight", timed(work)["weight"])


def join():
    import polars as pl

    data = Path("file").read_bytes()
    nodes = pl.DataFrame({"id": Path("labels").read_text().split("\n")})
    put_output("x", timed(lambda: nodes.join(pl.read_csv(data), on="id", how="left", maintain_order="left"))["x"])


def betabinom():
    from scipy import stats

    w, s, k, a = (np.fromfile(name) for name in ("w", "s", "k", "a"))
    put_output("p", timed(lambda: stats.betabinom.sf(w - 1, s, 1 / a, (k - 1) / a), runs=3))


globals()[sys.argv[1]]()
