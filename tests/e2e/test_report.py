"""report.html and its figures, in a browser."""

import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from tables import planted, sheet, summary

QUICK = ["--iterations", 10, "--quiet"]
AWKWARD = ["<script>alert(1)</script>", "=1+1", 'a,"b', "<img src=x>", "{0}&amp;", "TGF-β1"]
LONG = "Porphyromonas asaccharolytica subsp. of an unusually long name, strain [h:{}]"

# Each label that leaves its figure, or runs into another.
LABEL_FAULTS = """() => [...document.querySelectorAll("figure")].flatMap((figure) => {
  const frame = figure.querySelector("svg").getBoundingClientRect();
  const labels = [...figure.querySelectorAll("text")].map(
    (text) => [text.textContent, text.getBoundingClientRect()]);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  return labels.flatMap(([name, box], i) => {
    const inside = box.left >= frame.left && box.right <= frame.right
      && box.top >= frame.top && box.bottom <= frame.bottom;
    const hit = labels.slice(0, i).filter(([, other]) =>
      shared(box, other, "left", "right") > 0 && shared(box, other, "top", "bottom") > 1.5);
    return [...(inside ? [] : ["the edge"]), ...hit.map(([other]) => other)]
      .map((other) => `${figure.id}: ${name} meets ${other}`);
  });
})"""


@pytest.fixture
def analyse(svmrce, tmp_path):
    def run(table, *options, command="run"):
        table.to_csv(tmp_path / "table.csv")
        svmrce(command, tmp_path / "table.csv", "--out", tmp_path / "out", *options)
        return tmp_path / "out"

    return run


@pytest.fixture(scope="module")
def weak(svmrce, tmp_path_factory):
    """The results of a signal so weak that the splits choose different genes."""
    folder = tmp_path_factory.mktemp("weak")
    planted(effect=1.1).to_csv(folder / "weak.csv")
    svmrce("run", folder / "weak.csv", "--out", folder / "out", "--quiet")
    return folder / "out"


def show(page, folder):
    """Opens the report, and checks all that holds for every report. Returns its opening text."""
    faults = []
    address = (folder / "report.html").as_uri()
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url == address or faults.append(request.url))
    page.goto(address)
    assert faults == []
    assert page.evaluate(LABEL_FAULTS) == []
    assert page.locator("script").count() == page.locator("style").count() == 1
    assert page.locator("[style], [src], [onclick]").count() == 0
    assert not re.search(r"\bnan\b|\binf\b", page.locator("main").inner_html())
    assert (folder / "report.html").stat().st_size < 3_000_000
    assert page.locator("figure").count() == len(figures(folder))
    for figure in (folder / "figures").iterdir():
        assert ET.parse(figure).getroot().tag == "{http://www.w3.org/2000/svg}svg"
    return page.locator("#answer").inner_text()


def figures(folder):
    return {path.stem for path in (folder / "figures").iterdir()}


def table_titled(page, title):
    return page.locator(".table").filter(has=page.locator(".caption b", has_text=title))


def column(table, title):
    place = table.locator("th").all_inner_texts().index(title) + 1
    return table.locator(f"tbody tr:visible td:nth-child({place})").all_inner_texts()


def test_opens_with_the_answer(page, weak):
    answer = show(page, weak)
    auc = summary(weak)["performance"]["auc"]
    stated = re.search(r"AUC of (\S+) \(95% interval (\S+) to (\S+)\)", answer).groups()
    assert [*map(float, stated)] == pytest.approx([auc["mean"], auc["low"], auc["high"]], abs=6e-4)
    assert "case (the positive class) from control" in answer
    assert "t-test ranking" in answer and "SVM-RFE" in answer
    assert page.locator(".alert").count() == 0
    assert figures(weak) >= {"roc", "confusion", "levels", "top_genes", "heat_map", "panel_genes"}
    assert figures(weak) >= {"frequency", "cluster_flow", "comparison"}


def test_shows_one_final_panel_and_says_what_the_score_describes(page, weak):
    assert "describe the procedure, not this one list" in show(page, weak)
    panel, table = sheet(weak, "panel"), table_titled(page, "The final panel")
    assert page.locator(".genes li").all_inner_texts() == list(panel["gene"])
    assert column(table, "Gene") == list(panel["gene"])
    assert column(table, "Selected") == [f"{share:.0%}" for share in panel["frequency"]]


def test_confusion_and_misclassified_samples_match_the_predictions(page, weak):
    show(page, weak)
    predictions = sheet(weak, "predictions")
    counts = predictions.groupby(["class", "predicted"]).size()
    drawn = page.locator("#figure-confusion text", has_text="n = ").all_text_contents()
    assert drawn == [f"n = {count}" for count in counts]
    wrong = (predictions["class"] != predictions["predicted"]).groupby(predictions["sample"]).mean()
    table = table_titled(page, "often misclassified")
    listed = table.locator("tbody td:first-child").all_text_contents()
    assert listed and set(listed) == set(wrong.index[wrong >= 0.5])


def test_tables_sort_and_search_through_hidden_rows(page, weak):
    show(page, weak)
    genes, table = sheet(weak, "genes"), table_titled(page, "The genes, ranked")
    assert column(table, "Gene") == list(genes["gene"][:12])
    table.get_by_role("button", name="Effect size").click()
    effects = [float(text.replace("\N{MINUS SIGN}", "-")) for text in column(table, "Effect size")]
    assert effects == pytest.approx(sorted(genes["effect_size"])[:12], abs=0.006)
    for _ in range(2):
        table.get_by_role("button", name="Gene").click()
    assert column(table, "Gene")[:3] == ["G200", "G199", "G198"]
    table.get_by_role("searchbox").fill("g137")
    assert column(table, "Gene") == ["G137"]
    table.get_by_role("searchbox").fill("")
    table.get_by_role("button", name="Show all").click()
    assert len(column(table, "Gene")) == len(genes)


def test_imbalanced_noise_is_called_chance_first(page, analyse):
    answer = show(page, analyse(planted(cases=15, controls=75, markers=0, seed=7), "--quiet"))
    assert answer.split("\n")[2] == "The result is no better than chance."
    assert "Balanced accuracy" in answer and "always naming the larger class gives 83.3%" in answer
    assert "1 or 2 samples of 'case'" in answer


def test_noise_that_passes_by_luck_is_not_taken_on_trust(page, analyse):
    folder = analyse(planted(cases=15, controls=75, markers=0, seed=1), "--quiet")
    assert re.search("no better than chance|comes close to 0.5", show(page, folder))


def test_a_batch_that_explains_the_result_comes_first(page, analyse):
    table = planted()
    table.insert(1, "site", table["class"].map({"case": "north", "control": "south"}))
    folder = analyse(table, "--batch-column", "site", *QUICK)
    assert show(page, folder).split("\n")[2] == "Batch alone explains the result."
    assert "batches" in figures(folder)


@pytest.mark.parametrize(("positive", "negative"), [("AD", "control"), ("tumour", "normal")])
def test_names_the_positive_class_however_the_labels_sort(page, analyse, positive, negative):
    table = planted().replace({"class": {"case": positive, "control": negative}})
    assert f"{positive} (the positive class)" in show(page, analyse(table, *QUICK))
    panel = table_titled(page, "The final panel")
    assert column(panel, "Higher in")[column(panel, "Gene").index("G1")] == positive


def test_awkward_names_stay_text(page, analyse):
    table = planted(genes=25).rename(columns={f"G{i + 1}": name for i, name in enumerate(AWKWARD)})
    table = table.replace({"class": {"case": "<b>case</b>"}})
    folder = analyse(table, "--positive", "<b>case</b>", *QUICK)
    assert "<b>case</b> (the positive class)" in show(page, folder)
    assert set(AWKWARD) <= set(page.locator(".genes li").all_inner_texts())
    assert set(AWKWARD) <= set(ET.parse(folder / "figures/heat_map.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("cases", "controls", "caption"),
    [(10, 10, "all 20 samples"), (100, 1100, "all 1,200"), (60, 1340, "1,300 of the 1,400")],
)
def test_labels_fit_with_long_names_and_any_number_of_samples(
    page, analyse, cases, controls, caption
):
    table = planted(cases, controls, genes=60)
    table.columns = ["class", *map(LONG.format, range(60))]
    show(page, analyse(table, "--iterations", 3, "--clusters", "10,5,2,1", "--quiet"))
    assert caption in page.locator("#figure-heat_map figcaption").inner_text()


@pytest.mark.parametrize(
    ("command", "options", "figure", "words"),
    [
        ("run", ["--method", "ec"], "cluster_flow", "SVM-RCE-EC"),
        ("run", ["--method", "consensus"], "levels", "Substitutes"),
        ("run", ["--method", "ttest", "--panel", 1], "levels", "as genes are taken away"),
        ("run", ["--learner", "forest", "--clusters", "5,2,1"], "roc", "a random forest of 100"),
        ("run", ["--drop", 1, "--cost", 0.5], "levels", "C = 0.5"),
        ("run", ["--permutations", 19], "permutation", "p = 0.050"),
        ("compare", ["--methods", "rce,ig,mrmr", "--panel", "5,30"], "comparison", "optimistic"),
        ("tune", ["--presets"], "presets", "best of these rows is optimistic"),
        ("tune", ["--sweep"], "sweep", "best of these rows is optimistic"),
        ("tune", ["--search"], "comparison", "The weights that the search chose"),
    ],
)
def test_every_kind_of_study(page, analyse, command, options, figure, words):
    folder = analyse(planted(), *options, "--iterations", 4, "--quiet", command=command)
    show(page, folder)
    assert figure in figures(folder)
    assert words in page.locator("main").inner_text()


def test_a_single_split_claims_no_stability(page, analyse):
    folder = analyse(planted(), "--iterations", 1, "--quiet")
    assert "One split cannot show how stable" in show(page, folder)
    assert "frequency" not in figures(folder)


def test_an_empty_panel(page, analyse):
    table = planted(genes=3, markers=0)
    table.iloc[20:, 1:] = np.array(table.iloc[:20, 1:])[::-1]  # The classes have equal means.
    assert "the final panel is empty" in show(page, analyse(table, "--method", "osfs", *QUICK))


def test_gene_sets_are_ranked_by_name(page, analyse, tmp_path):
    sets = [[f"SET_{i}", "", *(f"G{10 * i + j + 1}" for j in range(10))] for i in range(20)]
    (tmp_path / "sets.gmt").write_text("".join("\t".join(line) + "\n" for line in sets))
    folder = analyse(planted(), "--method", "groups", "--groups", tmp_path / "sets.gmt", *QUICK)
    show(page, folder)
    assert column(table_titled(page, "The gene sets, ranked"), "Gene set")[0] == "SET_0"
    assert {"gene_sets", "top_sets"} <= figures(folder)


def test_probes_and_symbols_are_both_shown(page, analyse, tmp_path):
    lines = [f"G{i + 1},SYM{i // 2}" for i in range(200)]
    (tmp_path / "probes.csv").write_text("\n".join(["probe,symbol", *lines]) + "\n")
    show(page, analyse(planted(), "--annotation", tmp_path / "probes.csv", *QUICK))
    table = table_titled(page, "The final panel")
    assert column(table, "Probes")[column(table, "Gene").index("SYM0")] == "G1 and G2"


def test_several_inputs_get_an_overview_that_links_to_each(page, svmrce, tmp_path):
    inputs = tmp_path / "inputs"
    inputs.mkdir()
    planted().to_csv(inputs / "strong #1.csv")
    planted(effect=0.8).to_csv(inputs / "weak.csv")
    svmrce("run", inputs, "--out", tmp_path / "out", *QUICK)
    show(page, tmp_path / "out")
    assert figures(tmp_path / "out") == {"mean_ranks", "auc_30", "mean_effectiveness"}
    page.get_by_role("link", name="strong").first.click()
    assert page.locator("h1").inner_text() == "case versus control"


def test_the_terminal_rounds_a_tie_as_the_report_does(svmrce, tmp_path):
    planted(cases=26, controls=6).to_csv(tmp_path / "data.csv")
    done = svmrce("run", tmp_path / "data.csv", "--out", tmp_path / "out", "--iterations", 3)
    assert "larger class: 0.813" in done.stdout
    assert "majority rate is 0.813" in (tmp_path / "out/report.html").read_text()


def test_an_overview_names_each_positive_class(page, svmrce, tmp_path):
    planted().to_csv(tmp_path / "a.csv")
    planted().replace({"case": "AD"}).to_csv(tmp_path / "b.csv")
    out = tmp_path / "out"
    svmrce("run", tmp_path / "a.csv", tmp_path / "b.csv", "--out", out, "--iterations", 3)
    classes = sheet(out, "comparison")[["dataset", "positive", "negative"]].to_numpy()
    assert set(map(tuple, classes)) == {("a", "case", "control"), ("b", "AD", "control")}
    page.goto((out / "report.html").as_uri())
    assert set(page.locator("#datasets td:nth-child(2)").all_inner_texts()) == {"case", "AD"}


def test_the_same_run_gives_the_same_bytes(svmrce, base_table, tmp_path, monkeypatch):
    copies = []
    for zone in ["UTC", "NZST-12"]:
        monkeypatch.setenv("TZ", zone)
        svmrce("run", base_table, "--out", tmp_path / "out", "--force", *QUICK)
        files = [path for path in tmp_path.rglob("*") if path.suffix in {".html", ".svg", ".xlsx"}]
        copies.append({path: path.read_bytes() for path in files})
    assert len(copies[0]) == 11 and copies[0] == copies[1]
