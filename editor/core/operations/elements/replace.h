#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Makes the document that world, which must be one that opens.
void replaceWorld(Transaction& edit, const World& wanted);

} // namespace orb
