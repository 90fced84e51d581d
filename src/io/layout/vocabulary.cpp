#include "io/layout/vocabulary.hpp"

#include <algorithm>
#include <unordered_map>

#include "io/text/words.hpp"

namespace svmrce {
namespace {

// Spelt as `plain_key` gives them. No current gene symbol may stand here: SET and MAX are genes.
constexpr std::pair<Heading, std::string_view> kHeadingWords[] = {
    {Heading::index, "idx index unnamed0 row rowid rownumber rownum no nr number"},
    {Heading::any_id, "id name names rowname rownames identifier accession"},
    {Heading::sample_id,
     "sample samples sampleid sampleids samplename samplenames sampleno samplenumber barcode "
     "samplebarcode geoaccession gsm run array arrayid specimen specimenid cellid"},
    {Heading::gene_id,
     "gene genes geneid geneids probe probes probeid probeset probesetid probename idref feature "
     "features featureid ensembl ensemblid ensemblgeneid ensgene entrez entrezid entrezgene "
     "entrezgeneid ncbigene ncbigeneid transcript transcriptid trackingid targetid mirna mirnaid "
     "protein proteinid "
     "otu otuid asv taxon metabolite geneaccessionnumber hybridizationref compositeelementref"},
    {Heading::symbol,
     "symbol symbols genesymbol genesymbols genename genenames hugosymbol hgncsymbol mgisymbol "
     "externalgenename geneshortname prgenesymbol featurename"},
    {Heading::gene_detail,
     "chr chrom chromosome seqnames start end stop strand length genelength efflength "
     "effectivelength width gccontent biotype genetype genebiotype description "
     "genedescription genetitle locus position taxonomy gweight basemean logfc log2fc "
     "log2foldchange foldchange lfcse aveexpr logcpm pvalue pval padj adjpval qvalue fdr"},
    {Heading::total,
     "total totals grandtotal sum mean average median nofeature ambiguous toolowaqual notaligned "
     "alignmentnotunique nunmapped nmultimapping nnofeature nambiguous eweight"},
    {Heading::class_label, "class classes classlabel label labels target y"},
    {Heading::likely_class,
     "group groups condition diagnosis disease diseasestate diseasestatus phenotype status outcome "
     "response treatment agent tissue tissuetype sampletype samplegroup casecontrol category "
     "subtype genotype genotypevariation infection celltype relapse"},
    {Heading::patient,
     "patient patients patientid patientno patientnumber patientcode individual individualid "
     "subject subjectid donor donorid participant participantid person personid caseid animal "
     "animalid mouseid pair pairid bcrpatientbarcode"},
    {Heading::batch, "batch batchid batchnumber plate plateid"},
    {Heading::sample_detail,
     "age ageyears ageatdiagnosis sex gender bmi weight height race ethnicity stage grade smoking "
     "time timepoint day date year dose replicate rep lane rin split fold cohort site center "
     "centre survival survivaltime os ostime osstatus osmonths rfs dfs pfs event vitalstatus "
     "libsize librarysize normfactors sizefactor purity order runorder injectionorder notes "
     "comment comments"},
};

bool has_numbered_prefix(std::string_view key, std::string_view prefixes) {
  const auto letters = static_cast<std::size_t>(std::ranges::find_if(key, is_digit) - key.begin());
  return letters < key.size() && is_one_of(key.substr(0, letters), prefixes);
}

/// For a heading of several words, such as "Study subject no." or "Sequencing batch".
Heading kind_by_words(std::string_view heading) {
  const std::string lower = lowered(heading);
  const auto words = words_of(lower);
  if (words.size() < 2) return Heading::unknown;
  const std::string_view first = words.front(), last = words.back();
  constexpr std::string_view kPeople = "patient pt subject donor individual participant person";
  const bool is_id = is_one_of(last, "id ids identifier no nr num number code barcode name");
  if (is_one_of(words[words.size() - 2], kPeople) && is_id) return Heading::patient;
  if (has_word(lower, "batch")) return Heading::batch;
  if (first == "gene" && heading_kind(last) == Heading::gene_detail) return Heading::gene_detail;
  const bool is_detail =
      is_one_of(first, "age days sex gender date") ||
      is_one_of(last, "status stage grade age days months years sex gender date");
  return is_detail ? Heading::sample_detail : Heading::unknown;
}

}  // namespace

Heading heading_kind(std::string_view heading) {
  static const auto kinds = [] {
    std::unordered_map<std::string_view, Heading> map;
    for (const auto& [kind, words] : kHeadingWords) {
      for (const std::string_view word : pieces_of(words, " ")) map.emplace(word, kind);
    }
    return map;
  }();
  if (heading.starts_with('!')) return Heading::sample_detail;  // A line of GEO's header.
  // R's GEOquery adds the channel to a characteristic.
  if (heading.ends_with(":ch1") || heading.ends_with(".ch1")) heading.remove_suffix(4);
  if (heading.size() > 40) return Heading::unknown;
  if (heading == "#") return Heading::index;
  if (heading.ends_with("_class")) return Heading::class_label;
  // Nearly every gene and probe has a digit, and is settled here.
  if (std::ranges::any_of(heading, is_digit) && !heading.starts_with("log2") &&
      !heading.starts_with("Unnamed")) {
    return Heading::unknown;
  }
  const std::string key = plain_key(heading);
  const auto found = kinds.find(key);
  if (found != kinds.end()) return found->second;
  // A unit may follow: "Age (years)".
  const std::size_t bracket = heading.find(" (");
  if (bracket != std::string_view::npos) return heading_kind(heading.substr(0, bracket));
  return kind_by_words(heading);
}

bool has_clinical_word(std::string_view heading) {
  return has_word(
      heading,
      "age sex gender batch survival os pfs dfs rfs dss pfi dfi follow followup time day "
      "days weeks month months year years status stage grade score size risk outcome "
      "response responder event death died dead alive relapse recurrence metastasis "
      "class label diagnosis treatment therapy");
}

Names named_annotations(const InputOptions& options) {
  Names names = {options.class_column, options.patient_column, options.batch_column,
                 options.split_column};
  std::erase(names, "");
  return names;
}

bool looks_like_gene(std::string_view name) {
  const std::string key = plain_key(name);
  return name.ends_with("_at") || key.starts_with("hsamir") || key.starts_with("mmumir") ||
         key.starts_with("affx") ||
         has_numbered_prefix(key,
                             "ensg enst ensmusg ensmust ensrnog ensdarg fbgn wbgene ilmn cg mimat "
                             "nm g gene probe otu asv loc linc znf slc rpl rps tmem");
}

bool looks_like_sample(std::string_view name) {
  const std::string key = plain_key(name);
  return (key.starts_with("tcga") && key.size() >= 10) || key.starts_with("gtex") ||
         key.ends_with("bam") ||
         has_numbered_prefix(key,
                             "gsm srr err drr srx samn s sample patient subject donor tumor tumour "
                             "normal control ctrl case treated untreated");
}

}  // namespace svmrce
