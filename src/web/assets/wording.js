// Plain names for what the command line abbreviates. Anything missing here shows as it is declared.

/** @type {Record<string, string>} */
export const ROLES = {
  data: "Expression values",
  model: "Model",
  labels: "Sample sheet with the classes",
  annotation: "Probe annotation",
  genes: "Only the genes in this file",
  groups: "Gene sets",
  network: "Gene network",
};

/** @type {Record<string, string>} */
export const METHODS = {
  rce: "SVM-RCE: clusters of genes",
  ec: "SVM-RCE-EC: ensemble clusters",
  groups: "Your gene sets",
  network: "Your gene network",
  ife: "SVM-RCE-IFE: thinned clusters",
  consensus: "Consensus of repeated selections",
  ttest: "t-test",
  rfe: "SVM-RFE: gene by gene",
  ig: "Information gain",
  mrmr: "mRMR: least redundancy",
  imrelief: "IMRelief",
  slimpls: "SlimPLS",
  osfs: "OSFS: streaming selection",
  smkl: "SMKL: multiple kernels",
};

/** @type {Record<string, string[]>} A title and an explanation. */
export const COMMANDS = {
  run: ["Find a gene panel", "And estimate how well it does on new patients."],
  compare: ["Compare methods", "Several methods and panel sizes, on the same splits."],
  tune: ["Tune the weights", "See what favouring sensitivity or specificity does."],
};

/** @type {Record<string, string[]>} */
export const TUNINGS = {
  presets: ["Try the six presets", "R1 to R6, side by side."],
  sweep: ["Sweep", "From specificity to sensitivity, in steps of 0.1."],
  search: ["Search", "Choose the weights inside each training part."],
};

/** @type {Record<string, string>} */
export const METRICS = {
  acc: "Accuracy",
  sen: "Sensitivity",
  spe: "Specificity",
  prec: "Precision",
  fm: "F-measure",
  auc: "AUC",
};

/** @type {Record<string, string>} By the option that answers it. */
export const QUESTIONS = {
  "class-column": "Which column holds the classes?",
  positive: "Which classes do you want to tell apart?",
  negative: "Which classes do you want to tell apart?",
  labels: "Which class is each sample in? Add a sample sheet that says so.",
  orientation: "Are the genes in the rows, or the samples?",
  sheet: "Which worksheet holds the expression values?",
  decimal: "Is the decimal mark a point or a comma?",
  encoding: "In which encoding was this file saved?",
};

/** @type {Record<string, string>} */
export const STATES = {
  queued: "Waiting",
  running: "Running",
  done: "Finished",
  failed: "Failed",
  cancelled: "Cancelled",
};

/** @param {string} name An option's, as the command line has it. */
export const titleOf = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/-/g, " ");

/**
 * A message of the command line, naming the page's fields and file menus in place of options.
 * @param {string} message
 */
export const inPageWords = (message) =>
  message.replace(/(^|\s)(with )?--([a-z]+(?:-[a-z]+)*)(?: FILE)?/g, (_, space, by, name) =>
    ROLES[name] ? `${space}${by ? "as " : ""}“${ROLES[name]}”` : `${space}${by || ""}“${titleOf(name)}”`
  );
