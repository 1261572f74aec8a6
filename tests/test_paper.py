"""Comparisons, tables and figures that go into a paper."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from baycomp import SignedRankTest
from PIL import Image

from tsrepro import InputError, compare
from tsrepro.core.scenarios import with_defaults
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published
from tsrepro.study.classification import Classification

OUTPUTS = Path(__file__).parent.parent / "outputs"
ODD = ["a_b & 5%", r"$x^2$ \input{y} #1 ~", '=<é> | [*] "q"']
rng = np.random.default_rng(0)
WIDE = pd.DataFrame(rng.normal([0.8, 0.79, 0.7], 0.03, (15, 3)).round(2), columns=["a", "b", "c"])
WIDE = WIDE.set_axis([f"{n:03}" for n in range(15)]).rename_axis("dataset")
LONG = WIDE.reset_index().melt("dataset", var_name="method", value_name="score")


def test_it_agrees_with_baycomp_ties_and_all():
    for row in compare(WIDE, 0.01).verdicts.itertuples():
        x, y = (WIDE[name].to_numpy() for name in (row.first, row.second))
        theirs = SignedRankTest.probs(x, y, rope=0.01, random_state=0)
        np.testing.assert_allclose([row.p_better, row.p_equivalent, row.p_worse], theirs, atol=1e-3)


def test_every_form_of_a_table_gives_the_same_verdicts(tmp_path):
    expected = compare(WIDE, 0.013)
    assert "a is better than c." in str(expected)
    seeds = pd.concat([LONG.assign(seed=n, score=LONG["score"] + d) for n, d in enumerate((-1, 1))])
    WIDE[["c", "a", "b"]].to_csv(tmp_path / "wide.csv", sep=";", decimal=",")
    WIDE.rename_axis("Data set name").to_excel(tmp_path / "wide.xlsx")
    seeds.rename(columns=str.title).to_csv(tmp_path / "long.csv")
    for table in (LONG, WIDE.reset_index(), *tmp_path.iterdir()):
        pd.testing.assert_frame_equal(compare(table, 0.013).verdicts, expected.verdicts)
    errors = compare(-WIDE, 0.013, lower_is_better=True)
    pd.testing.assert_frame_equal(errors.probabilities, expected.probabilities)


def test_a_papers_table_is_read_without_its_means_and_facts(tmp_path):
    table = WIDE.assign(Length=100, Type="ECG", Average=0.99, a_std=0.1)
    table.loc["Mean accuracy"] = table.iloc[0]
    table["a"] = table["a"].map("{} ± 0.01".format)
    table.reset_index().to_csv(tmp_path / "a.csv")
    for given in (tmp_path / "a.csv", WIDE.T.rename_axis(index="Method", columns=None)):
        pd.testing.assert_frame_equal(compare(given, 0.01).verdicts, compare(WIDE, 0.01).verdicts)
    assert compare(LONG.rename(columns={"score": "MSE"}), 0.01).ranks.index[0] == "c"


def test_our_results_compare_as_in_their_report():
    folder = OUTPUTS / "few_labels/quickstart"
    found = compare(folder / "results.csv", 0.01, metric="accuracy").probabilities.loc["tfc", "knn"]
    reported = pd.read_csv(folder / "comparisons.csv", index_col="against").at["knn", "evidence"]
    assert found == pytest.approx(float(reported.split()[1][:-1]), abs=0.015)


def test_one_dataset_is_judged_by_its_seeds():
    table = pd.DataFrame({"dataset": "d", "seed": [0, 1, 2], "a": [0.9, 0.91, 0.9], "b": 0.8})
    assert compare(table, 0.01).verdicts["verdict"].tolist() == ["better"]
    assert compare(table[:1], 0.01).verdicts["verdict"].tolist() == ["undecided"]


@pytest.mark.parametrize(
    "table, message",
    [
        (LONG.drop(index=17), "no score: dataset 002, method b"),
        (pd.concat([LONG, LONG[17:18]]), "given twice: dataset 002, method b"),
        (WIDE.mask(WIDE > 0.81), "no score: dataset 0"),
        (LONG.replace({"score": {0.8: np.inf}}), "not a number"),
        (LONG.replace({"dataset": {"003": ""}}), "a row has no dataset"),
        (LONG[:15], "1 methods"),
        (LONG.rename(columns={"score": "f1"}).assign(time=1), "a column called score"),
        (pd.concat([LONG.assign(metric=name) for name in "xy"]), "several metrics"),
    ],
)
def test_a_faulty_table_is_named(table, message, tmp_path):
    table.to_csv(tmp_path / "scores.csv", index=bool(table.index.name))
    with pytest.raises(InputError, match=f"scores.csv: .*{message}"):
        compare(tmp_path / "scores.csv", 0.01, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_command_writes_the_same_bytes_and_spares_its_input(command, tmp_path):
    WIDE.set_axis(ODD, axis=1).to_csv(scores := tmp_path / "ranks.csv")
    done = command("tsrepro", "compare", scores, "--rope", 0.01, "--out", tmp_path / "first")
    assert f"{ODD[0]} is better than {ODD[2]}." in done.stdout
    compare(scores, 0.01, out=tmp_path / "second")
    first, second = (
        {f.name: f.read_bytes() for f in (tmp_path / n).iterdir()} for n in ("first", "second")
    )
    assert first == second
    for name in ("matrix", "posterior", "critical_difference", "scatter", "rope"):
        assert {f"{name}.svg", f"{name}.png"} <= first.keys()
        assert b"/FontFile2" in first[f"{name}.pdf"] and b"/Type3" not in first[f"{name}.pdf"]
    with pytest.raises(InputError, match="is an input"):
        compare(scores, 0.01, out=tmp_path)


@pytest.mark.parametrize("width, inches", [("single", 3.4), ("double", 7)])
def test_figures_have_a_columns_width(width, inches, tmp_path):
    write_report(OUTPUTS / "tfc_transfer/emg", out=tmp_path, width=width)
    assert {Image.open(file).width for file in tmp_path.glob("*.png")} == {round(300 * inches)}
    box = re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", (tmp_path / "scores.pdf").read_bytes())
    assert float(box[1]) == pytest.approx(72 * inches)


def experiment(**given):
    return Classification.parse(with_defaults("few_labels/paper", {"jobs": 1} | given))


def test_another_metric_trains_nothing(outputs):
    folder = experiment(methods=["knn"]).run()
    before = set(outputs.glob(".store/*"))
    with pytest.raises(InputError, match="-p metric balanced_accuracy"):
        write_report(folder, "balanced_accuracy")
    for metric in ("balanced_accuracy", "sklearn.metrics:balanced_accuracy_score"):
        found = Published.read(experiment(methods=["knn"], metric=metric).run()).results
        values = found.set_index("metric")["value"]
        assert values[metric] == pytest.approx(values["macro_recall"])
    assert set(outputs.glob(".store/*")) == before


def test_results_never_land_on_their_input(tmp_path):
    np.savez(data := tmp_path / "arrays.npz", X=rng.normal(size=(20, 8)), y=np.arange(20) % 2)
    with pytest.raises(InputError, match="holds the input"):
        experiment(methods=["knn"], datasets=[str(data)], out_dir=str(tmp_path)).run()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs TeX, which .ci/run installs")
def test_every_table_compiles_with_a_real_tex(tmp_path, monkeypatch):
    monkeypatch.setattr("tsrepro.report.pages._drawn", lambda contents, look: {})
    arms = [{"name": "knn", "label": label} for label in ODD]
    write_report(experiment(methods=arms).run(), out=tmp_path / "report")
    compare(WIDE.set_axis(ODD, axis=1), 0.01, out=tmp_path / "comparison")
    tables = [
        *tmp_path.glob("*/*.tex"),
        *OUTPUTS.glob("[!s]*/*/*.tex"),
        *OUTPUTS.glob("su*/*/*.tex"),
    ]
    body = "\n\n".join(table.read_text(encoding="utf-8") for table in tables)
    opening = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (tmp_path / "paper.tex").write_text(
        opening.removesuffix(r"") + body + r"\end{document}", "utf-8"
    )
    line = ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(
        line, cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL, timeout=120
    )
    assert done.returncode == 0, done.stdout[-2000:]
    assert r"a\_b \& 5\%" in body and (tmp_path / "paper.pdf").stat().st_size > 50_000
