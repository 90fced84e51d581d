#pragma once

#include "app/option.hpp"

namespace svmrce {

// The options whose values have a grammar of their own.
OptionValue names_value(Names InputOptions::*names);
OptionValue filter_value();
OptionValue panels_value();
OptionValue methods_value();
OptionValue clusters_value();
OptionValue drop_value();
OptionValue weights_value();
OptionValue objective_value();

}  // namespace svmrce
