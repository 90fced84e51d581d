#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>

#include "core/random.hpp"
#include "input_support.hpp"
#include "io/bytes/line_reader.hpp"
#include "io/limits.hpp"
#include "io/text/cell_run.hpp"
#include "io/text/numbers.hpp"
#include "support/every_target.hpp"

namespace svmrce::input_test {
namespace {

using TextInput = InputTest;

TEST_F(TextInput, ReadsThePlainTable) {
  const Dataset data = load(kPlainTable);
  EXPECT_THAT(data.genes, ElementsAre("EGFR", "MYC", "TP53"));
  EXPECT_THAT(data.samples, ElementsAre("s1", "s2", "s3", "s4"));
  EXPECT_THAT(row_of(data.values, 0), ElementsAre(1200.25, -2, 1.5));
  EXPECT_THAT(data.subjects.labels, ElementsAre(1, 0, 1, 0));
  EXPECT_THAT(data.notes, IsEmpty());
}

TEST_F(TextInput, EveryWayOfSavingGivesTheSameData) {
  const char* const spellings[] = {
      // Semicolons, decimal commas, thousands points, a byte-order mark and CRLF.
      "\xEF\xBB\xBFsample;class;TP53;MYC;EGFR\r\ns1;case;1,5;-2;1.200,25\r\ns2;control;2,5;0;30\r\n"
      "s3;case;0,125;7;4\r\ns4;control;3;8,5;5",
      // Bare CR, quotes, spaces, a typeset minus and trailing separators.
      "\"sample\", \"class\", TP53, MYC, EGFR,\rs1, case ,1.5,\u22122,\"1,200.25\",\r"
      "s2,control,+2.5,0,3e1,\rs3,case,.125,7,4,\rs4,\"control\",3,8.5,5,\r",
      // A title, comments, empty rows, a total and a footnote.
      "Study of A, B\n\n# by hand\nsample,class,TP53,MYC,EGFR\ns1,case,1.5,-2,1200.25\n,,,,\n"
      "s2,control,2.5,0,30\n# "
      "checked\ns3,case,0.125,7,4\ns4,control,3,8.5,5\nTotal,,7,13,1239\n\nEnd\n",
      // R's write.table: spaces, and no heading above the names.
      "\"class\" \"TP53\" \"MYC\" \"EGFR\"\n\"s1\" \"case\" 1.5 -2 1200.25\n\"s2\" \"control\" 2.5 "
      "0 30\n"
      "\"s3\" \"case\" 0.125 7 4\n\"s4\" \"control\" 3 8.5 5\n",
      // An index, and annotations among the genes.
      ",age,TP53,sample,MYC,site,EGFR,class\n0,61,1.5,s1,-2,A,1200.25,case\n1,50,2.5,s2,0,B,30,"
      "control\n"
      "2,44,0.125,s3,7,B,4,case\n3,70,3,s4,8.5,A,5,control\n",
      // Genes in rows, with a class row and columns that describe genes.
      "gene\tLength\tdescription\ts4\ts3\ts2\ts1\nclass\t\t\tcontrol\tcase\tcontrol\tcase\n"
      "MYC\t900\t\"two\nlines\"\t8.5\t7\t0\t-2\nTP53\t800\ta 5\" end\t3\t0.125\t2.5\t1.5\n"
      "EGFR\t700\tx\t5\t4\t30\t1200.25\n__no_feature\t0\t\t9\t9\t9\t9\n",
      // The class row above the names.
      "class,case,control,case,control\nID,s1,s2,s3,s4\nTP53,1.5,2.5,0.125,3\nMYC,-2,0,7,8.5\n"
      "EGFR,1200.25,30,4,5\n",
      // Merged cells above the header, and a row of units.
      ",case,,control,\ngene,s1,s3,s2,s4\n,-,-,-,-\nTP53,1.5,0.125,2.5,3\nMYC,-2,7,0,8.5\nEGFR,"
      "1200.25,4,30,5\n",
      "sep=|\nsample|class|TP53|MYC|EGFR\ns1|case|1.5|-2|1200.25\ns2|control|2.5|0|30\n"
      "s3|case|0.125|7|4\ns4|control|3|8.5|5\n",
      "% Weka\n@RELATION r\n@attribute id string\n@attribute 'TP53' REAL\n@attribute MYC numeric\n"
      "@attribute EGFR integer\n@attribute class { case, 'control' "
      "}\n@data\n's1',1.5,-2,1200.25,case\n"
      "{0 s2, 1 2.5, 3 30, 4 'control'}\n% note\n{0 s3,1 0.125,2 7,3 4}\ns4, 3, 8.5, 5, "
      "'control'\n",
      "#1.3\n3\t4\t1\t1\nid\tlength\ts1\ts2\ts3\ts4\nclass\tna\tcase\tcontrol\tcase\tcontrol\n"
      "TP53\t1\t1.5\t2.5\t0.125\t3\nMYC\t2\t-2\t0\t7\t8.5\nEGFR\t3\t1200.25\t30\t4\t5\n",
  };
  const Dataset plain = load(kPlainTable);
  for (const char* spelling : spellings) {
    SCOPED_TRACE(spelling);
    ASSERT_EQ(refusal(spelling), "not refused");
    expect_same_data(load(spelling), plain);
  }
  std::string unicode_text = "\xFF\xFE";
  for (const char c : kPlainTable) unicode_text += {c == ',' ? '\t' : c, '\0'};
  expect_same_data(load(unicode_text), plain);
}

TEST_F(TextInput, RefusalsNameThePlaceAndTheCause) {
  const std::string head = "sample,class,A1,B1\ns1,case,1,2\ns2,control,3,4\ns3,case,5,6\n";
  EXPECT_THAT(refusal(head + "s4,control,1.2.3,8\n"),
              HasSubstr("data.txt, line 5, column 3 (\"A1\"): \"1.2.3\" is not a number"));
  EXPECT_THAT(refusal(head + "s4,control,7,-Inf\n"), HasSubstr("not a finite number"));
  EXPECT_THAT(refusal(head + "s4,control,7"), AllOf(HasSubstr("line 5"), HasSubstr("cut off")));
  EXPECT_THAT(refusal(head + "s4,cont"), AllOf(HasSubstr("line 5"), HasSubstr("cut off")));
  EXPECT_THAT(refusal(head + "s4,control,7,8,9\n"), HasSubstr("line 5: the row has 5 cells"));
  EXPECT_THAT(refusal(head + "\"s4,control,7,8\n"), HasSubstr("line 5: a quotation mark"));
  EXPECT_THAT(refusal(head + "s1,control,7,8\n"), HasSubstr("sample names repeat: \"s1\""));
  EXPECT_THAT(
      refusal("sample,class,A1,B1\ns1,case,1.5 ng,2\ns2,control,2.5 ng,4\ns3,case,0.5 ng,1\n"),
      HasSubstr("\"1.5 ng\" is not a number"));
  EXPECT_THAT(refusal("sample,class,A1,B1\ns1,case,1,2\ns2,case,3,4\n"),
              HasSubstr("only one class"));
  EXPECT_THAT(refusal("sample,A1,B1\ns1,1,2\ns2,3,4\n"),
              AllOf(HasSubstr("[labels]"), HasSubstr("no class column")));
  EXPECT_THAT(refusal(""), HasSubstr("is empty"));
  EXPECT_THAT(refusal("sample,class,A1\n"), HasSubstr("no rows"));
  EXPECT_THAT(refusal("\xD0\xCF\x11\xE0 binary"), HasSubstr("Save it as plain .xlsx"));
  EXPECT_THAT(refusal_of([&] { read_table(folder / "absent.csv", options); }),
              HasSubstr("No such file"));
}

TEST_F(TextInput, AmbiguityIsAQuestionThatAnOptionSettles) {
  const std::string square = ",a1,b1\nc1,1,2\nd1,3,4\n";
  EXPECT_THAT(refusal(square), HasSubstr("[orientation]"));
  options.orientation = Orientation::genes_in_rows;
  EXPECT_THAT(read(square).features, ElementsAre("c1", "d1"));

  const std::string grouped = "gene\ts1\ts2\nA1\t1,234\t12\nB1\t7\t5,678\n";
  EXPECT_THAT(refusal(grouped), HasSubstr("[decimal]"));
  EXPECT_THAT(refusal("gene\ts1\ts2\nA1\t1.234\t120\nB1\t75\t5.678\n"), HasSubstr("[decimal]"));
  options.decimal = DecimalMark::point;
  EXPECT_EQ(read(grouped).values(0, 0), 1234);
  options.decimal = DecimalMark::comma;
  EXPECT_EQ(read(grouped).values(0, 0), 1.234F);

  const std::string latin = "gene\tZo\xEB\ts2\nA1\t1\t2\nB1\t3\t4\n";
  EXPECT_THAT(refusal(latin), HasSubstr("[encoding]"));
  options.encoding = "windows-1252";
  EXPECT_EQ(read(latin).samples[0], "Zo\u00EB");
}

TEST_F(TextInput, KeepsTheSpellingOfNumericNames) {
  const Table table = read("sample,class,7157,4609,patient\n007,1,1.5,2,0100\n08,0,3,4,100\n");
  EXPECT_THAT(table.samples, ElementsAre("007", "08"));
  EXPECT_THAT(table.features, ElementsAre("7157", "4609"));
  EXPECT_THAT(table.annotations.back().values, ElementsAre("0100", "100"));
}

TEST_F(TextInput, ReadsOneUnlabelledSampleEitherWayUp) {
  for (const char* text : {"sample,TP53,MYC,EGFR\nnew,1,2,3\n", "gene,new\nTP53,1\nMYC,2\nEGFR,3\n",
                           "TP53,MYC,EGFR\n1,2,3\n", "TP53\t1\nMYC\t2\nEGFR\t3\n"}) {
    const Table table = read(text);
    EXPECT_THAT(table.features, ElementsAre("TP53", "MYC", "EGFR")) << text;
    EXPECT_THAT(row_of(table.values, 0), ElementsAre(1, 2, 3));
  }
}

TEST_F(TextInput, IgnoreRemovesWhatItNamesAndCatchesSlips) {
  options.ignore = {"MYC", "s4"};
  const Table table = read(kPlainTable);
  EXPECT_THAT(table.features, ElementsAre("TP53", "EGFR"));
  EXPECT_EQ(table.samples.size(), 3);
  options.ignore = {"MYCN"};
  EXPECT_THAT(refusal(kPlainTable), HasSubstr("--ignore names \"MYCN\""));
}

TEST_F(TextInput, LongRunsOfBlanksLoseNoValues) {
  std::string text = "gene,s1,s2,s3\nclass,case,control,NA\n,5,6,7\nEMPTY1,NA,null,NaN\n";
  for (int gene = 0; gene < 3000; ++gene) {
    text += fmt::format("G{},{},{},1\n", gene, gene < 1200 ? "" : "2.5", gene);
  }
  const Table table = read(text);
  EXPECT_EQ(std::ranges::count(table.values.row(0), 2.5F), 1800);
  EXPECT_THAT(table.values(1, 1), IsNan());
  const Dataset data = make_dataset(table, options, Merge::max);
  EXPECT_EQ(data.genes.size(), 3002);
  EXPECT_THAT(data.samples, ElementsAre("s1", "s2"));
  EXPECT_THAT(data.notes, AllOf(Contains(HasSubstr("1 sample without a class label: \"s3\"")),
                                Contains(HasSubstr("1 feature without an identifier"))));
}

TEST_F(TextInput, RefusesInputPastTheLimits) {
  EXPECT_THAT(refusal(std::string(kMaxLineBytes + 1, 'x')), HasSubstr("longer than the limit"));
  EXPECT_THAT(refusal("#1.2\n100000\t100000\n"), HasSubstr("limit of 1,000,000,000 cells"));
  EXPECT_THAT(refusal_of([&] { read_table(fixture("expands.csv.gz"), options); }),
              HasSubstr("times its size"));
}

TEST(LineReader, SplitsAnyMixOfLineEndsAcrossBuffers) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random{Seed(seed)};
    Names expected;
    std::string text;
    for (int i = 0; i < 6; ++i) {
      // Lengths near a power of two put line ends at the edges of buffers.
      const std::size_t end = (text.size() / 65536 + 1) * 65536 + 65534 + random.below(4);
      expected.emplace_back(end - text.size(), static_cast<char>('a' + i));
      text += expected.back() + std::array{"\n", "\r\n", "\r"}[random.below(3)];
    }
    LineReader reader(memory_source("text", text));
    Names lines;
    while (const auto line = reader.next()) lines.emplace_back(*line);
    RC_ASSERT(lines == expected);
  }));
}

TEST(CellRun, AgreesWithTheGeneralParserOnAnyCell) {
  on_every_target([] {
    constexpr std::string_view kLetters = "01234567890123456789..-/:e\xB5";
    Random random{Seed(2)};
    std::size_t parsed = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      Names cells(random.below(400));
      for (std::string& cell : cells) {
        cell.resize(random.below(1 + trial % 12));
        for (char& c : cell) c = kLetters[random.below(kLetters.size())];
      }
      const std::string text = fmt::format("{}", fmt::join(cells, ","));
      const CellRun run(text, ',', '.');
      ASSERT_EQ(run.count, std::ranges::count(text.substr(0, CellRun::kBytes), ','));
      for (std::size_t c = 0; c < run.count; ++c) {
        ASSERT_EQ(run.starts[c + 1] - run.starts[c], cells[c].size() + 1);
        if (run.values[c] == CellRun::kUnparsed) continue;
        ++parsed;
        ASSERT_EQ(parse_number(cells[c]), run.values[c]) << cells[c];
      }
    }
    EXPECT_GT(parsed, 30'000);
  });
}

TEST_F(TextInput, NumbersAgreeWithTheCLibrary) {
  Random random{Seed(1)};
  std::string text = "gene,s1,s2,s3\n";
  std::vector<float> expected;
  for (int gene = 0; gene < 5000; ++gene) {
    const double value =
        (random.uniform() - 0.3) * std::pow(10.0, static_cast<int>(random.below(24)) - 10);
    const std::string cell = gene % 2 ? fmt::format("{:.{}g}", value, 1 + random.below(17))
                                      : fmt::format("{:.{}f}", value, random.below(12));
    expected.push_back(static_cast<float>(std::stod(cell)));
    text += fmt::format("G{},1.5,{},1.0000000\n", gene, cell);
  }
  EXPECT_EQ(row_of(read(text).values, 1), expected);
}

}  // namespace
}  // namespace svmrce::input_test
