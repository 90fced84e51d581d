"""The page of `svmrce serve`, used in a browser."""

import re
import shlex
import shutil

import pytest
from playwright.sync_api import expect
from tables import EXAMPLE, planted
from web_server import ENDLESS, Server, files_in

expect.set_options(timeout=30_000)


@pytest.fixture
def server(svmrce_bin, tmp_path):
    with Server(svmrce_bin, tmp_path / "store") as running:
        yield running


@pytest.fixture(autouse=True)
def opened(page, server):
    """Opens the page. No test may raise an error in it, or make it load from elsewhere."""
    errors, addresses = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(server.address)
    yield
    assert errors == []
    assert all(re.match(r"http://127\.0\.0\.1:|data:|blob:", address) for address in addresses)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add(page, *paths, button="Choose files"):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(paths)


def start(page, iterations=3):
    page.get_by_text("Advanced options").click()
    page.locator("#option-iterations").fill(str(iterations))
    press(page, "Start the analysis")


def report(page):
    return page.frame_locator("iframe").locator("body")


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    return started.value.path().read_bytes()


def command(page):
    return page.locator("pre").inner_text()


def test_the_example_takes_two_clicks_and_its_model_predicts(page, server, svmrce, tmp_path):
    press(page, "Try the example")
    expect(page.locator(".tiles")).to_contain_text("12,625")
    expect(page.get_by_role("row", name="BCR/ABL 37")).to_be_visible()
    expect(page.get_by_text("BCR/ABL (positive) against NEG")).to_be_visible()
    press(page, "Start the analysis")
    expect(report(page)).to_contain_text("all_bcrabl", timeout=300_000)

    shutil.copy(EXAMPLE, tmp_path)
    svmrce(*shlex.split(command(page))[1:], cwd=tmp_path)
    expected = files_in(tmp_path / "results")
    assert server.results(page.url.split("/")[-1]) == expected
    assert download(page, "Model") == expected["model.json"]
    assert download(page, "Excel workbook") == expected["results.xlsx"]
    assert download(page, "Figures").startswith(b"PK")
    assert page.frames[1].evaluate("[origin, document.referrer]") == ["null", ""]

    press(page, "Apply to new samples")
    expect(page.get_by_role("heading", name="Predict new samples")).to_be_visible()
    add(page, EXAMPLE)
    predicted = svmrce("predict", tmp_path / "results", EXAMPLE).stdout
    assert download(page, "Download the predictions").decode() == predicted


def test_an_excel_file_with_a_sample_sheet_and_a_rerun(page, tmp_path):
    table = planted(genes=40)
    table.drop(columns="class").to_excel(tmp_path / "study.xlsx")
    table["class"].to_csv(tmp_path / "labels.csv")
    add(page, tmp_path / "labels.csv", tmp_path / "study.xlsx")
    expect(page.get_by_label("case is positive")).to_be_checked()
    page.get_by_label("Weights", exact=True).select_option("R5")
    expect(page.get_by_label("Sensitivity", exact=True)).to_have_value("0.8")
    start(page)
    expect(report(page)).to_contain_text("study")
    assert "study.xlsx --labels labels.csv --weights R5" in command(page)

    press(page, "Rerun with changes")
    page.get_by_label("Compare methods").check()
    page.get_by_label("SVM-RCE-EC").uncheck()
    with page.expect_response(lambda reply: "0.8" in (reply.request.post_data or "")):
        page.get_by_label("Specificity", exact=True).fill("0.8")
    page.reload()
    press(page, "Start the analysis")
    expect(report(page)).to_contain_text("study")
    assert "compare study.xlsx --labels labels.csv --methods rce,ttest,rfe --iter" in command(page)


def test_a_geo_file_with_several_labels_becomes_questions(page, tmp_path):
    values = planted(cases=12, controls=24, genes=40).drop(columns="class").T
    values.columns = [f"GSM{i}" for i in range(100, 136)]
    hostile = "<img src=x onerror=alert(1)>"
    facts = {
        "!Sample_geo_accession": values.columns,
        "!Sample_characteristics_ch1": [
            f"lesion: {s}" for s in ["late, treated", "early", hostile] for _ in range(12)
        ],
        "!Sample_characteristics_ch2": [f"flank: {s}" for s in ["left", "right", "both"] * 12],
    }
    lines = ["\t".join([key, *(f'"{cell}"' for cell in cells)]) for key, cells in facts.items()]
    path = tmp_path / "GSE1_series_matrix.txt"
    path.write_text(
        '!Series_title\t"A study"\n'
        + "\n".join(lines)
        + "\n!series_matrix_table_begin\n"
        + values.to_csv(sep="\t", index_label="ID_REF")
        + "!series_matrix_table_end\n"
    )
    add(page, path)
    expect(page.get_by_text("Which column holds the classes?")).to_be_visible()
    expect(page.locator(".question")).to_contain_text("early (12)")
    press(page, "lesion")
    page.get_by_label("late, treated is positive").check()
    expect(page.get_by_text("First settle what is open")).to_be_visible()
    page.get_by_label(f"{hostile} is negative").check()
    expect(page.get_by_text("Left out 12 samples")).to_be_visible()
    assert page.locator("main img").count() == 0
    start(page)
    expect(report(page)).to_contain_text(hostile)
    assert f"--positive 'late, treated' --negative '{hostile}'" in command(page)


def test_gene_sets_choose_their_method(page, base_table, tmp_path):
    sets = tmp_path / "sets.gmt"
    members = ("\t".join(f"G{g + 1}" for g in range(s * 10, s * 10 + 10)) for s in range(8))
    sets.write_text("".join(f"set{s}\t\t{genes}\n" for s, genes in enumerate(members)))
    add(page, base_table, sets)
    expect(page.get_by_label("Method", exact=True)).to_have_value("groups")
    start(page)
    expect(report(page)).to_contain_text("set0")


def test_a_cohort_with_fewer_genes_leads_to_a_rerun_on_those(page, base_table, tmp_path):
    planted(seed=2).iloc[:, ::2].to_csv(tmp_path / "cohort.csv")
    add(page, base_table)
    start(page)
    press(page, "Apply to new samples")
    expect(page.get_by_role("heading", name="Predict new samples")).to_be_visible()
    add(page, tmp_path / "cohort.csv")
    expect(page.locator(".alert")).to_contain_text("this table as “Only the genes in this file”")

    page.go_back()
    press(page, "Rerun with changes")
    expect(page.get_by_role("heading", name="Find a small gene panel")).to_be_visible()
    add(page, tmp_path / "cohort.csv")
    page.get_by_label("What cohort.csv holds").select_option(label="Only the genes in this file")
    press(page, "Start the analysis")
    press(page, "Apply to new samples")
    expect(page.get_by_text("Validated on 40 of 40")).to_be_visible()


def test_a_bad_file_and_a_bad_option_are_explained(page, server, base_table, tmp_path):
    bad = tmp_path / "bad.csv"
    table = planted(genes=40).astype(object)
    table.iloc[4, 7] = "1.2.3"
    table.to_csv(bad)
    add(page, bad)
    expect(page.locator(".alert")).to_contain_text(re.compile(r"as it isbad\.csv.*1\.2\.3"))
    expect(page.get_by_role("button", name="Start the analysis")).to_be_hidden()

    press(page, "Remove bad.csv")
    expect(page.locator(".files li")).to_have_count(0)
    assert server.uploads() == []
    add(page, base_table)
    start(page, iterations="many")
    expect(page.locator(".alert")).to_contain_text("“Iterations” must be a whole number")


def test_a_run_shows_its_curve_and_is_cancelled_and_deleted(page, server, base_table):
    server.submit(base_table, ENDLESS)
    page.get_by_role("link", name="Runs").click()
    page.get_by_role("link", name="base").click()
    page.reload()
    expect(page.get_by_text("of 100000 splits")).to_be_visible()
    expect(page.locator(".curve")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Cancel")
    expect(page.locator(".state")).to_have_text("Cancelled")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.get_by_text("There are none yet")).to_be_visible()


def test_it_works_by_keyboard_on_a_narrow_screen(page, base_table):
    def tab_to(name):
        target = page.get_by_role("button", name=name)
        expect(target).to_be_enabled()
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent") == name:
                break
        expect(target).to_be_focused(timeout=1000)

    page.set_viewport_size({"width": 768, "height": 900})
    with page.expect_file_chooser() as chooser:
        tab_to("Choose files")
        page.keyboard.press("Enter")
    chooser.value.set_files(base_table)
    tab_to("Start the analysis")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    page.keyboard.press("Enter")
    expect(report(page)).to_contain_text("base")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
