#pragma once

#include <string_view>

namespace orb {

/// Whether a query is sure to cost no more than a few walks through the document, as are paths whose
/// predicates look only at attributes, such as //Body[@Mass > 10]/Shape.
bool isLinearXPath(std::string_view xpath);

} // namespace orb
