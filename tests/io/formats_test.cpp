#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "input_support.hpp"
#include "io/inspection.hpp"

namespace svmrce::input_test {
namespace {

using FileFormats = InputTest;

std::string bytes_of(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

TEST_F(FileFormats, EachGivesThePlainTableOrSaysThatItIsCutOff) {
  const Dataset plain = load(kPlainTable);
  for (const char* name :
       {"two_members.csv.gz", "plain.xlsx", "inline.xlsx.gz", "snappy.table", "uncompressed.table",
        "dense.h5ad.gz", "csr.h5ad.gz", "csc.h5ad.gz", "dataset.soft", "series_matrix.txt"}) {
    SCOPED_TRACE(name);
    const std::string bytes = bytes_of(fixture(name));
    ASSERT_EQ(refusal(bytes), "not refused");
    expect_same_data(load(bytes), plain);
    EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 30)), HasSubstr("cut off"));
  }
}

TEST_F(FileFormats, ASpreadsheetMayHaveSavedThemAgain) {
  const Dataset plain = load(kPlainTable);
  const std::string gct =
      "#1.3\n3\t4\t0\t1\nid\ts1\ts2\ts3\ts4\nclass\tcase\tcontrol\tcase\tcontrol\n"
      "TP53\t1.5\t2.5\t0.125\t3\nMYC\t-2\t0\t7\t8.5\nEGFR\t1200.25\t30\t4\t5\n";
  for (const std::string& original :
       {gct, bytes_of(fixture("series_matrix.txt")), bytes_of(fixture("dataset.soft"))}) {
    for (const std::string separator : {"\t", ",", ";"}) {
      std::string text = '"' + boost::replace_all_copy(original, "\"", "");
      boost::replace_all(text, "\t", '"' + separator + '"');
      boost::replace_all(text, "\n", '"' + separator + "\n\"");
      text.pop_back();
      if (separator == ";") std::replace(text.begin() + 6, text.end(), '.', ',');
      SCOPED_TRACE(text);
      ASSERT_EQ(refusal(text), "not refused");
      expect_same_data(load(text), plain);
    }
  }
  expect_same_data(load(std::string(kPlainTable) + "!series_matrix_table_end\n"), plain);
}

TEST_F(FileFormats, ClassesMayBeTypedOverASeriesAccessions) {
  const Dataset data = load(
      "!Sample_title\ta\tb\tc\td\n!Sample_geo_accession\tGSM1\tGSM2\tGSM3\tGSM4\n"
      "!series_matrix_table_begin\nID_REF\tcase\tcase\tcontrol\tcontrol\n1_at\t1\t2\t3\t4\n"
      "!series_matrix_table_end\n");
  EXPECT_EQ(data.positive, "case");
  EXPECT_EQ(data.samples.size(), 4);
}

TEST_F(FileFormats, NoCountFileIsLostForItsSpelling) {
  write("counts/a1.txt", "G1\t1\nG2\t2\nG3\t0\n__no_feature\t9\n");
  write("counts/b1.txt", "G1\t3\nG2\t4\nG3\t16777217\n__no_feature\t9\n");
  write("counts/c1.txt", "G1;5\nG2;6\nG3;0\n");
  write("counts/d1.txt", "\"G1\"\t7.0\n\"G2\"\t8e0\n\"G3\"\t0\n");
  write("counts/lengths.txt", "gene\tlength\nG1\t700\nG2\t800\nG3\t900\n");
  write("counts/scales.txt", "a1\t0.9\nb1\t1.1\nc1\t1.0\n");
  const Table table = read_table(folder / "counts", options);
  ASSERT_THAT(table.samples, ElementsAre("a1", "b1", "c1", "d1"));
  EXPECT_THAT(row_of(table.values, 1), ElementsAre(3, 4, 16777216));
  EXPECT_THAT(row_of(table.values.transposed(), 1), ElementsAre(2, 4, 6, 8));
  EXPECT_THAT(row_of(read("N_unmapped,5,5,5\nG1,10,1,9\nG2,20,0,21\n").values, 0),
              ElementsAre(10, 20));
}

TEST_F(FileFormats, GeneSetsInManyColumnsAreNotPairs) {
  options.groups = write("sets.csv", "one,na,A1,B1,C1,D1\ntwo,na,B1,C1,D1,A1\n");
  EXPECT_THAT(refusal("sample,class,A1,B1,C1,D1\ns1,case,1,2,3,4\ns2,control,5,6,7,8\n"),
              HasSubstr("Save it as GMT"));
}

TEST_F(FileFormats, ADataSetsSymbolsMergeNothing) {
  const Dataset data = load(bytes_of(fixture("dataset.soft")));
  EXPECT_THAT(data.symbols, ElementsAre("B", "A", "A"));
}

TEST_F(FileFormats, ASeriesWithoutValuesServesAsASampleSheet) {
  const std::string series =
      "!Series_supplementary_file\t\"ftp://geo/"
      "GSE1_counts.txt.gz\"\n!Sample_title\t\"b1\"\t\"a1\"\t\"c1\"\n"
      "!Sample_geo_accession\t\"GSM1\"\t\"GSM2\"\t\"GSM3\"\n"
      "!Sample_characteristics_ch1\t\"class: x\"\t\"age: 3\"\t\"class: x\"\n"
      "!Sample_characteristics_ch1\t\"\"\t\"class: y\"\t\"\"\n"
      "!series_matrix_table_begin\n\"ID_REF\"\t\"GSM1\"\t\"GSM2\"\t\"GSM3\"\n!series_matrix_table_"
      "end\n";
  EXPECT_THAT(refusal(series), AllOf(HasSubstr("no data rows"), HasSubstr("GSE1_counts.txt.gz")));
  options.labels = write("series.txt", series);
  EXPECT_THAT(class_labels(read("gene,a1,b1,c1\nA1,1,2,3\nB1,4,5,6\n"), options),
              ElementsAre("y", "x", "x"));
}

TEST_F(FileFormats, GctTakesItsClassesFromCls) {
  const std::string gct =
      "#1.2\t\t\n2\t3\t\nName\tDescription\ta\tb\tc\n1_at\tTP53\t1\t2\t3\n2_at\tna\t4\t\t6\n";
  write("data.cls", "3 2 1\n# control case\n0 1 0\n");
  const Dataset data = load(gct);
  EXPECT_THAT(data.subjects.labels, ElementsAre(0, 1, 0));
  EXPECT_THAT(data.symbols, ElementsAre("TP53", ""));
  options.labels = write("short.cls", "2 2 1\n# control case\n0 1\n");
  EXPECT_THAT(refusal(gct), HasSubstr("has 2 labels"));
  EXPECT_THAT(refusal(gct.substr(0, gct.find("2_at"))), HasSubstr("announces 2 rows"));
}

TEST_F(FileFormats, WorkbooksAskForTheSheetAndShowDatesAsDamage) {
  const std::string book = bytes_of(fixture("sheets.xlsx"));
  EXPECT_THAT(refusal(book), AllOf(HasSubstr("[sheet]"), HasSubstr("\"Dates\"")));
  options.sheet = "dates";
  const Table table = read(book);
  EXPECT_THAT(table.features, ElementsAre("2006-09-02", "44621", "SEPT2"));
  EXPECT_THAT(table.notes,
              Contains(HasSubstr("1 gene name into dates or numbers: 2006-09-02 (row 2)")));
  options.sheet = "Errors";
  EXPECT_THAT(refusal(book), HasSubstr("row 3, column C (\"s2\"): \"#DIV/0!\" is not a number"));
}

TEST_F(FileFormats, AFolderOfCountFilesIsOneDataSet) {
  write("htseq/a1.htseq.txt", "G1\t1\nG2\t2\nG3\t0\n__no_feature\t9\n");
  write("htseq/b1.htseq.txt", "G2\t4\nG1\t3\nG3\t0\n__no_feature\t9\n");
  write("htseq/sheet.csv", "file,class\nb1.htseq.txt,case\na1.htseq.txt,control\n");
  EXPECT_THAT(list_inputs({folder / "htseq"}, options), ElementsAre(folder / "htseq"));
  const Dataset data = make_dataset(read_table(folder / "htseq", options), options, Merge::max);
  EXPECT_THAT(data.samples, ElementsAre("a1", "b1"));
  EXPECT_THAT(row_of(data.values, 1), ElementsAre(3, 4, 0));
  EXPECT_THAT(data.subjects.labels, ElementsAre(0, 1));
  write("htseq/c1.htseq.txt", "G1\t1\nG2\t2\n");
  EXPECT_THAT(refusal_of([&] { read_table(folder / "htseq", options); }),
              HasSubstr("c1.htseq.txt: its 2 genes"));

  for (const char* name : {"star/a_ReadsPerGene.out.tab", "star/b_ReadsPerGene.out.tab"}) {
    write(name, "N_unmapped\t5\t5\t5\nN_noFeature\t1\t9\t1\nG1\t10\t1\t9\nG2\t20\t0\t21\n");
  }
  const Table star = read_table(folder / "star", options);
  EXPECT_THAT(star.samples, ElementsAre("a", "b"));
  EXPECT_THAT(row_of(star.values, 1), ElementsAre(10, 20));
  EXPECT_THAT(star.notes, Contains(HasSubstr("--strand reverse")));
  options.strand = Strand::reverse;
  EXPECT_THAT(row_of(read_table(folder / "star", options).values, 1), ElementsAre(9, 21));
}

TEST_F(FileFormats, AFolderStandsForItsTablesButNotTheirSheets) {
  for (const char* name : {"b.tsv", "a.csv", ".hidden.csv", "notes.md"}) write(name, kPlainTable);
  write("a.samples.csv", "sample,patient\ns1,p\ns2,p\ns3,q\ns4,r\n");
  write("broken.csv", "");
  EXPECT_THAT(list_inputs({folder}, options),
              ElementsAre(folder / "a.csv", folder / "b.tsv", folder / "broken.csv"));
  EXPECT_THAT(
      make_dataset(read_table(folder / "a.csv", options), options, Merge::max).subjects.patients,
      ElementsAre(0, 0, 1, 2));
  EXPECT_EQ(data_name("data/colon.v2.CSV.gz"), "colon.v2");
  EXPECT_EQ(data_name("data/counts/"), "counts");
}

TEST_F(FileFormats, InspectionReportsWhatARunWouldAsk) {
  const Table table =
      read("sample,er,node,G1,G1\ns1,a,x,1,NA\ns2,a,y,3,4\ns3,b,x,5,6\ns4,b,y,7,0.1\n");
  auto json = nlohmann::json::parse(inspection_json(table, options, Merge::max));
  EXPECT_EQ(json["samples"], 4);
  EXPECT_EQ(json["genes"], 2);
  EXPECT_EQ(json["missing"]["cells"], 1);
  EXPECT_EQ(json["scale"]["min"], 0.1);
  EXPECT_EQ(json["columns"][1]["levels"]["y"], 2);
  EXPECT_EQ(json["problem"]["option"], "class-column");
  EXPECT_EQ(json["problem"]["answers"].get<Names>(), (Names{"er", "node"}));
  EXPECT_THAT(inspection_text(table, options, Merge::max), HasSubstr("--class-column"));

  options.class_column = "er";
  json = nlohmann::json::parse(inspection_json(table, options, Merge::max));
  EXPECT_FALSE(json.contains("problem"));
  EXPECT_EQ(json["classes"]["a"], 2);
  EXPECT_EQ(json["merged_genes"], 1);
}

TEST_F(FileFormats, AnExportReadsBackTheSameAndHoldsNoFormula) {
  for (const char* text :
       {"gene\t=1+1\t@b\tc,d\te\nstatus\t-1\t1\t-1\t1\ndonor\t1\t1\t2\t2\n-A1\t0.1\t-2e-"
        "9\t3\t4\nB\"1\t5\t6\t7\t123456.789\n",
        "1.5,9.5,7.5,case\n2.5,8.5,3.5,control\n3.5,1.5,4.5,case\n0.5,2.5,6.5,control\n"}) {
    const Table table = read(text);
    export_table(table, options, folder / "clean.csv");
    const std::string clean = bytes_of(folder / "clean.csv");
    EXPECT_THAT(clean, testing::Not(testing::ContainsRegex("[,\n\"][=@]|,-A")));
    expect_same_data(load(clean), make_dataset(table, options, Merge::max));
  }
  EXPECT_THAT(refusal_of([&] { export_table(read(kPlainTable), options, folder / "data.txt"); }),
              HasSubstr("is an input file"));
}

}  // namespace
}  // namespace svmrce::input_test
