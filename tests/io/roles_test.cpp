// What is a gene, a sample, the class and the patient, in tables as people make them.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/random.hpp"
#include "input_support.hpp"

namespace svmrce::input_test {
namespace {

class Roles : public InputTest {
 protected:
  static constexpr int kSamples = 70;
  static constexpr std::size_t kGenes = 60;
  using Line = Names;  // A heading and its cells.
  using Lines = std::vector<Line>;

  static Line line(const std::string& heading, const std::function<std::string(int)>& cell) {
    Line cells{heading};
    for (int s = 0; s < kSamples; ++s) cells.push_back(cell(s));
    return cells;
  }
  Line numbers(const std::string& heading, double most, int digits) {
    return line(heading,
                [&](int) { return fmt::format("{:.{}f}", most * random.uniform(), digits); });
  }
  static Line in_turn(const std::string& heading, const Names& labels) {
    return line(heading, [&](int s) { return labels[s % labels.size()]; });
  }
  static Line classes() { return in_turn("class", {"case", "control"}); }

  /// Genes with symbols for names, between other columns.
  std::string table(const Lines& before, const Lines& after = {}, bool genes_in_rows = false) {
    Lines lines{line("sample", [](int s) { return fmt::format("s{}", s); })};
    lines.insert(lines.end(), before.begin(), before.end());
    for (std::size_t g = 0; g < kGenes; ++g) {
      const std::string name =
          fmt::format("{}X{:c}{}", stem, 'A' + g % 26, g < 20 ? "" : std::to_string(g));
      lines.push_back(are_counts ? numbers(name, 10 + 50.0 * g, 0) : numbers(name, 14, decimals));
    }
    lines.insert(lines.end(), after.begin(), after.end());
    std::string text;
    for (std::size_t row = 0; row < (genes_in_rows ? lines.size() : kSamples + 1); ++row) {
      Names cells = genes_in_rows ? lines[row] : Names();
      for (std::size_t c = 0; !genes_in_rows && c < lines.size(); ++c)
        cells.push_back(lines[c][row]);
      text += fmt::format("{}\n", fmt::join(cells, ","));
    }
    return text;
  }

  Random random{Seed(1)};
  bool are_counts = false;
  int decimals = 4;
  std::string stem = "KR";
};

TEST_F(Roles, ClinicalNumbersAreNotGenes) {
  for (const bool genes_in_rows : {false, true}) {
    const Dataset data = load(table({numbers("ER", 1, 0), numbers("lymph nodes", 9, 4), classes(),
                                     numbers("PSA", 30, 1), numbers("Ki67", 90, 0)},
                                    {numbers("overall survival", 12, 4),
                                     in_turn("is_tumor", {"1", "0"}), numbers("LDH", 300, 0)},
                                    genes_in_rows));
    EXPECT_EQ(data.genes.size(), kGenes);
    EXPECT_THAT(data.notes, Contains(AllOf(HasSubstr("\"PSA\""), HasSubstr("\"is_tumor\""))));
  }
  are_counts = true;
  EXPECT_EQ(load(table({classes(), numbers("nodes", 20, 0), numbers("BP", 9, 1)},
                       {in_turn("resp", {"1", "0"})}))
                .genes.size(),
            kGenes);
}

TEST_F(Roles, AnOddNameBesideTheClassLeavesAGeneWithTheGenesDigits) {
  decimals = 1;
  EXPECT_EQ(load(table({classes(), numbers("my marker", 14, 1)})).genes.size(), kGenes + 1);
  EXPECT_EQ(load(table({classes(), numbers("tumor size", 14, 1)})).genes.size(), kGenes);
}

TEST_F(Roles, AnOddNameOrOddNumbersAloneLeaveAGene) {
  const Lines before{classes(), numbers("my_marker", 14, 4), numbers("HBB", 9000, 2)};
  EXPECT_EQ(load(table(before, {numbers("copy", 14, 4), numbers("ZZZ3", 14, 1)})).genes.size(),
            kGenes + 4);
  EXPECT_EQ(load(table({classes(), numbers("HBB", 9000, 4)})).genes.size(), kGenes + 1);
  are_counts = true;
  EXPECT_EQ(load(table({classes(), numbers("A1CF", 1, 0)}, {numbers("Y_RNA", 90, 0)})).genes.size(),
            kGenes + 2);
  stem = "Krt";
  EXPECT_EQ(load(table({classes(), numbers("Aaas", 90, 0)})).genes.size(), kGenes + 1);
}

TEST_F(Roles, KeepMakesAGeneOfAnyNumbers) {
  options.keep = {"age", "PSA"};
  const Dataset data = load(table({classes(), numbers("age", 80, 0), numbers("PSA", 30, 1)}));
  EXPECT_THAT(data.genes, AllOf(Contains("age"), Contains("PSA")));
}

TEST_F(Roles, PatientsAreFoundUnderLongerHeadings) {
  for (const char* heading : {"Patient barcode", "Study subject no.", "individual:ch1"}) {
    const Dataset data =
        load(table({classes(), line(heading, [](int s) { return std::to_string(100 + s / 2); })}));
    EXPECT_EQ(std::ranges::max(data.subjects.patients) + 1, kSamples / 2) << heading;
    EXPECT_EQ(data.genes.size(), kGenes);
  }
}

TEST_F(Roles, SexAndBatchAreNeverTheClassUnasked) {
  for (const Line& lone :
       {in_turn("Patient sex", {"a", "b"}), in_turn("Sequencing batch", {"a", "b"}),
        in_turn("geschlecht", {"M", "F"})}) {
    EXPECT_THAT(refusal(table({lone})), HasSubstr("[class-column]")) << lone[0];
  }
  EXPECT_EQ(load(table({in_turn("histology", {"a", "b"})})).positive, "b");
}

TEST_F(Roles, GeoGivesTheClassUnaskedOnlyByItsWords) {
  const auto series = [](std::string_view name, std::string_view a, std::string_view b) {
    return fmt::format(
        "!Sample_geo_accession\tGSM1\tGSM2\tGSM3\tGSM4\n"
        "!Sample_characteristics_ch1\t{0}: {1}\t{0}: {2}\t{0}: {1}\t{0}: {2}\n"
        "!series_matrix_table_begin\nID_REF\tGSM1\tGSM2\tGSM3\tGSM4\n1_at\t1\t2\t3\t4\n"
        "!series_matrix_table_end\n",
        name, a, b);
  };
  EXPECT_THAT(refusal(series("scanner", "x", "y")), HasSubstr("[class-column]"));
  EXPECT_THAT(refusal(series("er", "pos", "neg")), HasSubstr("[class-column]"));
  EXPECT_EQ(load(series("origin", "tumor", "normal")).positive, "tumor");
  EXPECT_EQ(load(series("diagnosis", "x", "y")).positive, "y");
  options.labels = write("series.txt", series("scanner", "x", "y"));
  EXPECT_THAT(refusal("gene,GSM1,GSM2,GSM3,GSM4\nA1,1,2,3,4\nB1,5,6,7,8\n"),
              HasSubstr("[class-column]"));
}

TEST_F(Roles, StatisticsAndSecondMeasuresAreNotSamples) {
  const auto samples = [&](const std::string& header) {
    std::string text = "gene," + header;
    for (const char* gene : {"\nTP53", "\nMYC"}) {
      text += gene;
      for (auto i = std::ranges::count(header, ','); i >= 0; --i) text += fmt::format(",{}.5", i);
    }
    return read(text).samples;
  };
  EXPECT_THAT(samples("A,B,mean_case,SD,logFC,t,P.Value,adj.P.Val,gene_start"),
              ElementsAre("A", "B"));
  EXPECT_THAT(samples("a1.AVG_Signal,a1.Detection Pval,b1.AVG_Signal,b1.Detection Pval"),
              ElementsAre("a1.AVG_Signal", "b1.AVG_Signal"));
  EXPECT_THAT(samples("a1_fpkm,b1_fpkm,a1_count,b1_count"), ElementsAre("a1_count", "b1_count"));
  EXPECT_THAT(samples("SD_1,FC_1,T,F"), ElementsAre("SD_1", "FC_1", "T", "F"));
}

TEST_F(Roles, ALongTableIsToldToPivot) {
  std::string text = "sample,gene,value\n";
  for (int i = 0; i < 12; ++i) text += fmt::format("s{},G{},1.5\n", i / 4, i % 4);
  EXPECT_THAT(refusal(text), HasSubstr("long form"));
}

TEST_F(Roles, ASheetsHeaderMayFollowCommentsOfItsWidth) {
  options.labels = write("clinical.txt",
                         "#Patient\tSample\tKind\n#1\t1\t1\nPATIENT_ID\tSAMPLE_ID\tSAMPLE_TYPE\n"
                         "p\ts1\ttumor\np\ts2\tnormal\nq\ts3\ttumor\nq\ts4\tnormal\n");
  EXPECT_THAT(load("gene,s1,s2,s3,s4\nA1,1,2,3,4\nB1,5,6,7,8\n").subjects.patients,
              ElementsAre(0, 0, 1, 1));
}

TEST_F(Roles, ASheetThatWasNotNamedOverrulesNothing) {
  const std::string own =
      "sample,diagnosis,G1,G2\ns1,case,1,2\ns2,control,3,4\ns3,case,5,6\ns4,control,7,9\n";
  write("data.cls", "4 2 1\n# control case\n0 0 1 1\n");
  EXPECT_THAT(load(own).subjects.labels, ElementsAre(1, 0, 1, 0));
  write("data.samples.csv", "sample,class\ns1,x\ns2,x\ns3,y\ns4,y\n");
  EXPECT_THAT(refusal(own), HasSubstr("[class-column]"));
  const std::string sheet =
      write("data.samples.csv", "sample,diagnosis\ns1,case\ns2,case\ns3,case\ns4,control\n");
  EXPECT_THAT(refusal(own), HasSubstr("sample \"s2\" has \"control\", but \"data.samples.csv\""));
  options.labels = sheet;
  EXPECT_THAT(load(own).subjects.labels, ElementsAre(1, 1, 1, 0));
}

TEST_F(Roles, BothSheetsBesideAGctFileAreUsed) {
  write("data.cls", "4 2 1\n# control case\n0 0 1 1\n");
  write("data.samples.csv", "sample,patient\na,p\nb,q\nc,p\nd,q\n");
  const std::string gct = "#1.2\n1\t4\nName\tDescription\ta\tb\tc\td\n1_at\tna\t1\t2\t3\t4\n";
  EXPECT_THAT(load(gct).subjects.patients, ElementsAre(0, 1, 0, 1));
  write("data.cls", "4 2 1\n# case control\n1 1 0 0\n");
  EXPECT_THAT(refusal(gct), HasSubstr("unclear whether \"case\" is 0"));
}

}  // namespace
}  // namespace svmrce::input_test
